"""The public API, as a program uses it."""

import subprocess
import sys
import threading
from dataclasses import replace
from itertools import pairwise

import numpy as np
import psutil
import pytest

import offscribe
from offscribe import AudioError, IncompleteError, OffscribeError, Recognizer, UsageError, Vocabulary
from offscribe_recognizer.core.files import asset
from offscribe_recognizer.families.whisper.decoder import WhisperDecoder
from tests.pipelines import tamper
from tests.sounds import CONDITIONS, music, noise
from tests.speech import RATE, SENTENCES, error_rate, say, silence, talk, write


@pytest.fixture(scope="module")
def recognizer():
    with Recognizer("tiny", device="cpu") as opened:
        yield opened


def words_of(transcript):
    return [word for segment in transcript.segments for word in segment.words]


def test_a_file_becomes_timed_sentences(recognizer, tmp_path):
    path = write(tmp_path / "talk.flac", np.concatenate([music(8), talk()]))
    transcript = recognizer.transcribe(str(path))
    assert error_rate(" ".join(SENTENCES), transcript.text) < 0.05
    assert (transcript.language, transcript.devices, transcript.warnings) == ("en", ("cpu",), ())
    starts = 8 + np.cumsum([0, *(len(talk([text])) / RATE for text in SENTENCES[:-1])])
    assert [segment.start for segment in transcript.segments] == pytest.approx(starts, abs=0.3)
    assert all(a.start <= a.end <= b.start and 0 < a.probability <= 1 for a, b in pairwise(words_of(transcript)))
    assert tuple(recognizer.stream(path)) == transcript.segments


def test_the_sample_recording_is_understood(recognizer):
    assert "stays on your own computer" in recognizer.transcribe(asset("sample.ogg")).text


@pytest.mark.parametrize("condition", CONDITIONS)
def test_hard_to_hear_speech_is_transcribed(recognizer, condition):
    transcript = recognizer.transcribe(CONDITIONS[condition](talk(SENTENCES[:4], pause=2)), language="English")
    assert error_rate(" ".join(SENTENCES[:4]), transcript.text) < 0.3


@pytest.mark.parametrize("vad", ["normal", "sensitive", "off"])
def test_no_words_are_made_up(recognizer, vad):
    for outcome in recognizer.transcribe_many([silence(0), silence(3), noise(4), np.full(100, np.nan)], vad=vad):
        assert (outcome.transcript.text, outcome.transcript.language, outcome.transcript.complete) == ("", None, True)


def test_no_word_stretches_over_a_pause(recognizer):
    first = say(SENTENCES[0])
    words = words_of(recognizer.transcribe(np.concatenate([first, silence(15), say(SENTENCES[2])])))
    assert len(words) > 15
    assert all(word.end < len(first) / RATE + 0.3 or word.start > len(first) / RATE + 14.7 for word in words)


def test_the_first_speech_does_not_decide_the_language(recognizer, monkeypatch):
    greeting, detect = say(SENTENCES[0]), WhisperDecoder._language_odds

    def german_greeting(self, batch, attempts):
        pairs = zip(attempts, detect(self, batch, attempts), strict=True)
        return [{"de": 0.9, "en": 0.1} if odds and len(a.samples) < 5 * RATE else odds for a, odds in pairs]

    monkeypatch.setattr(WhisperDecoder, "_language_odds", german_greeting)
    samples = np.concatenate([greeting, silence(25), talk(SENTENCES[1:5])])
    detected = recognizer.transcribe(samples)
    assert detected.language == "en"
    assert detected.segments == recognizer.transcribe(samples, language="en").segments


def test_the_prompt_reaches_every_window(recognizer):
    line = say("Please give the letter to Katherine.")
    samples = np.concatenate([line, silence(25), line])
    for name in ("Catherine", "Kathryn"):
        assert recognizer.transcribe(samples, initial_prompt=f"I asked {name}. {name} said yes.").text.count(name) == 2


def test_one_bad_source_stops_no_other(recognizer, tmp_path):
    good = str(write(tmp_path / "good.wav", say(SENTENCES[0])))
    missing, stereo, done = recognizer.transcribe_many([tmp_path / "gone.mp3", np.zeros((9, 2)), good])
    assert isinstance(missing.error, AudioError)
    assert "gone.mp3" in str(missing.error)
    assert isinstance(stereo.error, AudioError)
    assert (done.source, error_rate(SENTENCES[0], done.transcript.text)) == (good, 0)


def test_a_stream_can_be_left_early(recognizer):
    stream = recognizer.stream(np.tile(talk(pause=0.8), 50), language="mixed")  # short windows, to be quick
    assert "train" in next(stream).text
    stream.close()
    assert "train" in recognizer.transcribe(say(SENTENCES[0])).text


def test_a_stream_does_not_pass_failure_off_as_silence(recognizer, monkeypatch):
    tamper(monkeypatch, lambda _, heard: replace(heard, words=[]))
    with pytest.raises(IncompleteError) as caught:
        list(recognizer.stream(say(SENTENCES[0])))
    assert caught.value.transcript.warnings[0].end > 2


def test_lack_of_memory_is_one_clear_error(recognizer, monkeypatch):
    monkeypatch.setattr("offscribe_recognizer.families.whisper.decoder.log_mel", lambda *_: np.empty(2**60, np.uint8))
    with pytest.raises(offscribe.DeviceError, match="Not enough memory"):
        recognizer.transcribe(say(SENTENCES[0]))


@pytest.mark.parametrize("options", [{"language": "Elvish"}, {"language": "yue"}, {"beam_size": 0}, {"vad": "loud"}])
def test_wrong_options_are_refused_at_the_call(recognizer, options):
    with pytest.raises(UsageError):
        recognizer.stream("talk.mp3", **options)


def test_closing_lets_go_of_the_graphs_at_once_so_that_windows_can_delete_them():
    script = (
        "import gc, psutil; gc.disable()\n"
        "from offscribe import Recognizer; from offscribe_recognizer.core.files import asset\n"
        "with Recognizer('tiny', device='cpu') as kept: kept.transcribe(asset('sample.ogg'), initial_prompt='Hi')\n"
        "print([file.path for file in psutil.Process().open_files() if 'graphs' in file.path])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_a_closed_recognizer_says_so():
    with Recognizer("tiny") as closed:
        pass
    with pytest.raises(UsageError, match="closed"):
        closed.transcribe(silence(1))


def test_the_library_loads_nothing_of_the_app_and_exits_unclosed():
    script = (
        "import sys; from offscribe import *; from offscribe_recognizer.core.files import asset;"
        "print(next(Recognizer('tiny').stream(asset('sample.ogg'))).text);"
        "sys.exit(sorted({'offscribe_app', 'torch', 'PySide6', 'sqlite3', 'onnx'} & set(sys.modules)) or 0)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    assert "Welcome" in run.stdout


@pytest.mark.parametrize("options", [{"language": 5}, {"initial_prompt": ["Ana"]}, {"vocabulary": "names.txt"}])
def test_options_of_the_wrong_type_are_refused_at_the_call(recognizer, options):
    with pytest.raises(UsageError, match=next(iter(options))):
        recognizer.stream("talk.mp3", **options)


def test_a_vocabulary_is_taken_as_it_was_meant():
    meant = Vocabulary(("Offscribe",), (("of", "off"),))
    assert Vocabulary("Offscribe", {"of": "off"}) == Vocabulary(["Offscribe"], [["of", "off"]]) == meant
    with pytest.raises(UsageError, match="pairs"):
        Vocabulary(corrections=("of", "to"))


def ended(threads):
    for thread in threads:
        thread.join(30)
    return threads and not any(thread.is_alive() for thread in threads)


def test_closing_ends_an_unfinished_stream_and_lets_go_of_its_file(tmp_path):
    path = write(tmp_path / "long.flac", np.tile(talk(SENTENCES[:1], pause=21), 20))
    before = set(threading.enumerate())
    with Recognizer("tiny", device="cpu", low_memory=True) as recognizer:
        stream = recognizer.stream(path, language="en")
        next(stream)
        started = set(threading.enumerate()) - before
    assert ended(started)
    assert str(path) not in [file.path for file in psutil.Process().open_files()]
    with pytest.raises(OffscribeError, match="closed"):
        list(stream)


def test_a_forgotten_recognizer_frees_its_model_once_its_stream_is_done():
    before = set(threading.enumerate())
    stream = Recognizer("tiny", device="cpu").stream(say(SENTENCES[0]), language="en")
    started = set(threading.enumerate()) - before
    assert "train" in "".join(segment.text for segment in stream)
    assert ended(started)
