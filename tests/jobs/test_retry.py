"""Who speaks in a range that failed and is tried again."""

from dataclasses import replace

import pytest

from offscribe_app.library import Library
from offscribe_app.services import retry
from offscribe_app.services.jobs import Order
from offscribe_app.services.model_host import ModelHost
from offscribe_app.services.queue import JobQueue
from offscribe_app.services.retry import missing_speech
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.transcript.parts import SPEECH_FAILED, TranscriptWarning
from tests import speech
from tests.jobs.client import falls_idle, running
from tests.library.samples import segment, transcript
from tests.speakers import voices
from tests.speakers.graphs import speaker_models

GAP = "gap"


def spoken_by(speakers):
    whole = transcript(*["Some words here."] * len(speakers))
    said = list(zip(whole.segments, speakers, strict=True))
    return replace(
        whole,
        segments=tuple(replace(one, speaker=name) for one, name in said if name != GAP),
        warnings=tuple(TranscriptWarning(SPEECH_FAILED, "", one.start, one.end) for one, name in said if name == GAP),
    )


@pytest.mark.parametrize(
    ("edited", "retried", "expected"),
    [
        pytest.param(["Ana", "Bo", GAP, "Bo"], [1, 2, 1, 2], ["Ana"], id="renamed"),
        pytest.param([GAP, "Speaker 1", "Speaker 2"], [1, 2, 1], ["Speaker 2"], id="numbered anew"),
        pytest.param(["Ana", "Ana", GAP, GAP], [1, 2, 1, 2], ["Ana", "Ana"], id="merged"),
        pytest.param([GAP, "Speaker 1", GAP], [1, 2, 3], ["Speaker 2", "Speaker 3"], id="new voices"),
        pytest.param([None, None, GAP, GAP], [1, 2, 1, 3], [None, None], id="labels removed"),
        pytest.param([GAP, GAP], [1, 2], ["Speaker 1", "Speaker 2"], id="no text yet"),
        pytest.param(["Ana", GAP, "Ana", GAP, "Bo"], [None] * 5, ["Ana", None], id="unheard"),
    ],
)
def test_retried_speech_gets_the_names_in_use(edited, retried, expected):
    again = spoken_by([number and f"Speaker {number}" for number in retried])
    assert [found.speaker for _, found in missing_speech(spoken_by(edited), again)] == expected


def test_a_channel_gets_back_what_it_said_while_the_other_spoke():
    first = replace(segment("I was saying that we should leave.", 0), speaker="Speaker 1")
    second = replace(segment("No, wait.", 0.13), speaker="Speaker 2")
    retried = replace(transcript(), segments=(first, second), options=Options(speakers="channels"))
    failed = TranscriptWarning(SPEECH_FAILED, "", 0, first.end)
    edited = replace(retried, segments=(replace(first, speaker="Ana"),), warnings=(failed,))
    assert [(found.speaker, found.text) for _, found in missing_speech(edited, retried)] == [("Speaker 2", second.text)]


def retried_speakers(path, said, gap, setup):
    """Of a transcript that lacks sentence `gap`, and was given its speakers only afterwards."""
    parts = [replace(segment("Corrected.", start + 0.5), speaker=name) for start, _, name in said]
    del parts[gap]
    failed = TranscriptWarning(SPEECH_FAILED, "Failed.", *said[gap][:2])
    plain = replace(transcript(), duration=said[-1][1], warnings=(failed,))
    with (
        Library.open() as library,
        ModelHost() as host,
        running(JobQueue(library, host, lambda event: None, history=True)) as queue,
    ):
        number = queue.adopt(path, plain, Order(setup, plain.options))
        entry = queue.job(number).entry
        library.transcripts.splice(entry.id, 0, 0, parts)
        queue.retry(number)
        assert falls_idle(queue, 120)
        assert queue.job(number).entry.complete
        return {one.speaker for one in library.transcripts.load(entry.id).segments if "Corrected" not in one.text}


def test_speakers_that_were_added_later_are_found_again(tmp_path):
    samples, said = voices.conversation(voices.CAST[:4])
    setup = Setup(model="tiny", device="cpu", speaker_models=speaker_models())
    assert retried_speakers(speech.write(tmp_path / "talk.wav", samples), said, 2, setup) == {"linda"}


def test_a_call_goes_by_its_channels(tmp_path):
    call = speech.write(tmp_path / "call.wav", voices.call()[:, : 11 * speech.RATE].T)
    said = [(0.2, 4.0, "linda"), (4.0, 7.4, "john"), (7.4, 11.0, "linda")]
    assert retried_speakers(call, said, 2, Setup(model="tiny", device="cpu")) == {"linda"}


def test_missing_speaker_models_are_not_downloaded_for_it(tmp_path, monkeypatch):
    samples, said = voices.conversation(("linda",) * 3)
    opened = []
    monkeypatch.setattr("offscribe_recognizer.pipeline.labelling.TurnFinder", opened.append)
    setup = Setup(model="tiny", device="cpu")
    assert retried_speakers(speech.write(tmp_path / "talk.wav", samples), said, 1, setup) == {"linda"}
    assert not opened


def test_the_work_of_a_merge_grows_with_the_length_and_not_with_its_square(monkeypatch):
    compared, holds = [], retry._holds
    monkeypatch.setattr(retry, "_holds", lambda *arguments: compared.append(1) or holds(*arguments))
    again = replace(spoken_by(["Speaker 1"] * 400), options=Options(speakers="channels"))
    assert len(missing_speech(spoken_by(["Ana", GAP] * 200), again)) == 200
    assert len(compared) < 2000
