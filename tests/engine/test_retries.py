"""The engine with the real model: batching, retries, and speech that must not go missing."""

import threading
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from offscribe_recognizer.audio.cutting import WindowCutter
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import ignore
from offscribe_recognizer.engine.protocols import Decoding
from offscribe_recognizer.engine.workers import WorkerEngine
from offscribe_recognizer.families.whisper import decoder, retries
from offscribe_recognizer.families.whisper.decoder import WhisperDecoder
from offscribe_recognizer.families.whisper.features import FULL, default_tail, log_mel, padded_frames
from offscribe_recognizer.families.whisper.fused import FusedNetwork
from offscribe_recognizer.families.whisper.loading import open_cpu_engine
from offscribe_recognizer.families.whisper.retries import MOST_ATTEMPTS
from offscribe_recognizer.families.whisper.thinning import DOUBLINGS, thin
from offscribe_recognizer.runtime.kernels import instruction_set
from offscribe_recognizer.transcript.parts import SPEECH_FAILED
from tests.pipelines import tamper
from tests.speech import RATE, SENTENCES, error_rate, say, silence, talk

ENGLISH = Decoding(language="en")
SHORTENED = replace(ENGLISH, tail_paddings=1000)  # as on the stock graphs, which leaves room for more padding


@pytest.fixture
def engine(model):
    with closing(open_cpu_engine(model, Setup(), ignore)) as opened:
        yield opened


@pytest.fixture
def log(monkeypatch):
    """Every attempt that the model finished, with what it heard."""
    entries = []
    tamper(monkeypatch, lambda attempt, heard: entries.append((attempt, heard)) or heard)
    return entries


def window_of(samples, vad="normal"):
    cutter = WindowCutter(vad, longest=29.5)
    (window,) = [*cutter.push(samples), *cutter.finish()]
    return window


def text_of(result):
    return "".join(word.word for word in result.words)


def fail_encoding(monkeypatch, when, error):
    calls = []

    def failing(*arguments):
        features = log_mel(*arguments)
        calls.append(features.shape[1])
        if when(features):
            raise error
        return features

    monkeypatch.setattr(decoder, "log_mel", failing)
    return calls


def test_padding_follows_the_ladder(network):
    assert [padded_frames(seconds * RATE, 1000) for seconds in (1, 5, 6, 11, 30)] == [1500, 1500, 2000, 3000, 3000]
    assert default_tail(network.dimensions) == 1000
    assert default_tail(replace(network.dimensions, width=1024)) == FULL
    assert default_tail(replace(network.dimensions, width=1280, mels=128, encoder_layers=32)) == 500


@pytest.mark.parametrize("decoding", [Decoding(), Decoding(language="en", beam_size=3, prompt="A short story.")])
def test_a_result_does_not_depend_on_its_batch(engine, decoding):
    windows = [window_of(say(sentence)) for sentence in SENTENCES[:4]]
    alone = [engine.submit(window, decoding).result() for window in windows]
    together = [engine.submit(window, decoding) for window in reversed(windows)]
    assert [future.result() for future in reversed(together)] == alone
    assert error_rate(" ".join(SENTENCES[:4]), "".join(map(text_of, alone))) < 0.1


def test_a_window_takes_the_place_of_each_that_ends(model, monkeypatch):
    if instruction_set() == "stock":
        pytest.skip("needs the fused operators")
    short, long = window_of(say(SENTENCES[0])), window_of(talk(SENTENCES[:6]))
    ended, together, step, gate = [], [], FusedNetwork.step_together, threading.Event()

    def counted(self, steps, count):
        gate.wait()  # until all are waiting
        together.append(len(steps))
        return step(self, steps, count)

    monkeypatch.setattr(FusedNetwork, "step_together", counted)
    work = [
        (long, ENGLISH),
        (short, Decoding(beam_size=3)),
        (short, replace(ENGLISH, prompt="Hello.")),
        (short, ENGLISH),
    ]
    with closing(open_cpu_engine(model, Setup(workers=1, batch=2), ignore)) as engine:
        futures = [engine.submit(*each) for each in work]
        for future in futures:
            future.add_done_callback(ended.append)
        gate.set()
        results = [future.result() for future in futures]
        assert [futures.index(future) for future in ended[:3]] == [1, 2, 3]
        assert max(together) == 2
        assert results == [engine.submit(*each).result() for each in work]


def test_thinned_silence_gives_the_words_of_the_whole(engine, network, log):
    result = engine.submit(window_of(say(SENTENCES[0])), Decoding(language="en")).result()
    assert error_rate(SENTENCES[0], text_of(result)) == 0 and len(log) == 1
    for seconds, most in ((0, 430), (3, 520), (22, 1250), (29.5, 1500)):
        sound = np.random.default_rng(0).normal(0, 0.1, int(seconds * RATE) + 1).astype(np.float32) * bool(seconds)
        kept, _, dense = thin(log_mel(sound, 80, FULL), network.dimensions)
        assert (kept[: int(seconds * 50)] == np.arange(int(seconds * 50))).all() and len(kept) <= most
        assert len(kept[:dense]) + len(kept[dense:]) * 2**DOUBLINGS == pytest.approx(1500, abs=4)


def test_a_real_loop_is_cured_by_more_padding(engine, log):
    futures = [engine.submit(window_of(say(text)), replace(ENGLISH, tail_paddings=50)) for text in SENTENCES]
    results = [future.result() for future in futures]
    assert any(attempt.frames == 500 and not heard.ended for attempt, heard in log), "no loop to cure"
    assert error_rate(" ".join(SENTENCES), "".join(map(text_of, results))) < 0.1
    assert not any(result.warnings for result in results)


def test_a_runtime_error_is_retried_with_more_padding(engine, monkeypatch):
    calls = fail_encoding(monkeypatch, lambda features: features.shape[1] < FULL, RuntimeError("bad shape"))
    result = engine.submit(window_of(say(SENTENCES[0])), SHORTENED).result()
    assert calls == [1500, FULL]
    assert error_rate(SENTENCES[0], text_of(result)) == 0


@pytest.mark.parametrize("error", [MemoryError(), RuntimeError("DmlCommandRecorder 887A0005")])
def test_padding_is_not_tried_on_what_it_cannot_cure(engine, monkeypatch, error):
    calls = fail_encoding(monkeypatch, lambda _: True, error)
    assert engine.submit(window_of(say(SENTENCES[0])), SHORTENED).exception() is error
    assert calls == [1500]


def test_what_keeps_failing_is_reported_with_its_time(engine, monkeypatch):
    calls = fail_encoding(monkeypatch, lambda _: True, RuntimeError("bad shape"))
    window = window_of(np.concatenate([silence(10), talk(SENTENCES[:6])]))
    result = engine.submit(window, ENGLISH).result()
    assert len(calls) <= MOST_ATTEMPTS
    assert {warning.code for warning in result.warnings} == {SPEECH_FAILED}
    assert "bad shape" in result.warnings[0].message
    assert (result.warnings[0].start, result.warnings[-1].end) == pytest.approx((window.start, window.end), abs=0.01)


def test_temperature_follows_padding_and_is_seeded(engine, monkeypatch, log):
    tamper(monkeypatch, lambda attempt, heard: replace(heard, ended=attempt.temperature > 0))
    window = window_of(say(SENTENCES[0]))
    result = engine.submit(window, SHORTENED).result()
    assert [(attempt.frames, attempt.temperature) for attempt, _ in log] == [(1500, 0), (FULL, 0), (FULL, 0.2)]
    assert result.scores.temperature == 0.2
    assert engine.submit(window, SHORTENED).result() == result


def test_speech_that_comes_back_empty_is_never_silence(engine, monkeypatch):
    tamper(monkeypatch, lambda _, heard: replace(heard, words=[]))
    result = engine.submit(window_of(say(SENTENCES[0])), ENGLISH).result()
    assert [warning.code for warning in result.warnings] == [SPEECH_FAILED]


@pytest.mark.parametrize("dropped", [0, 1, 2])
def test_a_dropped_sentence_is_decoded_again(engine, monkeypatch, dropped):
    window = window_of(talk(SENTENCES[2:5]))
    edges = np.cumsum([0, *(len(talk([text])) for text in SENTENCES[2:5])]) - RATE // 2

    def drop(attempt, heard):
        rest = [word for word in heard.words if not edges[dropped] <= word.end < edges[dropped + 1]]
        return replace(heard, words=rest) if len(attempt.samples) == len(window.samples) else heard

    tamper(monkeypatch, drop)
    assert error_rate(" ".join(SENTENCES[2:5]), text_of(engine.submit(window, ENGLISH).result())) < 0.07


def test_a_true_repetition_is_kept(engine):
    result = engine.submit(window_of(talk([SENTENCES[3]] * 5)), ENGLISH).result()
    assert text_of(result).count("Friday") == 5
    assert not result.warnings


def test_an_urgent_window_goes_before_a_full_pool_and_a_failed_step_spares_its_neighbours(model, monkeypatch):
    if instruction_set() == "stock":
        pytest.skip("needs the fused operators")
    short, long = window_of(say(SENTENCES[0])), window_of(talk(SENTENCES[:4]))
    step, full, sent, ended = FusedNetwork.step_together, threading.Event(), threading.Event(), []

    def failing_together(self, steps, count):
        if len(steps) > 1 and full.is_set():
            raise RuntimeError("bad shape")
        if len(steps) > 1:
            full.set()
            sent.wait()
        return step(self, steps, count)

    monkeypatch.setattr(FusedNetwork, "step_together", failing_together)
    with closing(open_cpu_engine(model, Setup(workers=1, batch=2), ignore)) as engine:
        futures = [engine.submit(long, ENGLISH), engine.submit(long, ENGLISH)]
        assert full.wait(60)
        futures.append(engine.submit(short, replace(ENGLISH, urgent=True)))
        for future in futures:
            future.add_done_callback(ended.append)
        sent.set()
        first, second, _ = (future.result() for future in futures)
        assert ended[0] is futures[2]
        assert first == second == engine.submit(long, ENGLISH).result()


def test_closing_cancels_what_is_unfinished(engine):
    futures = [engine.submit(window_of(talk(SENTENCES[:6])), ENGLISH) for _ in range(12)]
    engine.close()
    assert all(future.done() for future in futures)
    assert futures[-1].cancelled()


def test_a_fault_in_a_result_fails_its_window_and_spares_the_engine(engine, monkeypatch):
    window = window_of(say(SENTENCES[0]))
    with monkeypatch.context() as patch:
        patch.setattr(retries, "window_result", lambda *_: 1 / 0)
        assert isinstance(engine.submit(window, ENGLISH).exception(60), ZeroDivisionError)
    assert "train" in text_of(engine.submit(window, ENGLISH).result(60))


@pytest.mark.parametrize("pauses", [True, False])
def test_text_that_does_not_fit_beside_the_prompt_is_decoded_in_parts(network, tokens, log, pauses):
    network.dimensions = replace(network.dimensions, text_positions=72)  # as a script of many tokens a word finds it
    window = window_of(talk(SENTENCES[1:5], pause=0))
    if not pauses:
        window = replace(window, speech=((0, len(window.samples)),))
    with closing(WorkerEngine(lambda: WhisperDecoder(network, tokens))) as engine:
        result = engine.submit(window, replace(ENGLISH, prompt=" ".join(SENTENCES[6:]))).result()
    assert log[0][1].out_of_room
    assert not any(attempt.temperature for attempt, _ in log)
    assert error_rate(" ".join(SENTENCES[1:5]), text_of(result)) < 0.07
    assert not result.warnings


@pytest.mark.parametrize("hiss", [0, 3e-5])
def test_a_lone_word_is_heard_with_detection_off(engine, hiss):
    samples = np.concatenate([silence(10), say("Hello."), silence(17)])
    samples += np.random.default_rng(0).normal(0, hiss, len(samples)).astype(np.float32)
    (word,) = engine.submit(window_of(samples, "off"), ENGLISH).result().words
    assert (error_rate("Hello", word.word), word.start) == (0, pytest.approx(10, abs=0.4))


def test_a_loop_on_hiss_is_neither_text_nor_failed_speech(engine, log):
    hiss = np.random.default_rng(0).normal(0, 3e-5, 29 * RATE).astype(np.float32)
    result = engine.submit(window_of(hiss, "off"), Decoding(language="nn")).result()
    assert any(heard.words for _, heard in log), "nothing was made up"
    assert (result.words, result.warnings) == ((), ())


def test_speech_that_the_detector_missed_is_kept_with_detection_off(engine):
    window = replace(window_of(say(SENTENCES[0]), "off"), speech=(), certain=())
    assert error_rate(SENTENCES[0], text_of(engine.submit(window, ENGLISH).result())) == 0


def plain(heard):
    return replace(heard, words=[replace(word, text=" " + word.letters.lower()) for word in heard.words])


def test_text_without_capitals_or_punctuation_is_decoded_again_from_a_capital(engine, monkeypatch, log, tokens):
    tamper(monkeypatch, lambda attempt, heard: heard if attempt.capital else plain(heard))
    window = window_of(say(SENTENCES[4]))
    assert text_of(engine.submit(window, ENGLISH).result()).strip() == SENTENCES[4]
    assert [attempt.capital for attempt, _ in log] == [False, True]
    assert text_of(engine.submit(window, replace(ENGLISH, prompt="all in small letters")).result()).islower()
    banned = set(tokens.uncapitalised())
    assert [tokens.encode(word)[0] in banned for word in (" the", " это", " The", " Это", " 12")] == [1, 1, 0, 0, 0]


@pytest.mark.parametrize(
    ("certain", "logprob", "kept"), [(True, -0.9, True), (False, -0.9, False), (False, -0.2, True)]
)
def test_a_model_that_never_reports_silence_must_be_sure_where_the_detector_is_not(
    engine, monkeypatch, certain, logprob, kept
):
    scores = {"no_speech_prob": 1e-10, "avg_logprob": logprob}
    tamper(monkeypatch, lambda _, heard: replace(heard, scores=replace(heard.scores, **scores)))
    window = window_of(say("Thank you."))
    result = engine.submit(replace(window, certain=window.speech if certain else ()), ENGLISH).result()
    assert (bool(result.words), result.warnings) == (kept, ())


@pytest.mark.parametrize("word", ["Yes.", "Yeah."])
def test_one_word_from_the_first_sample_to_the_last_is_heard(engine, log, word):
    sound = say(word)
    loud = np.flatnonzero(np.abs(sound) > 0.02 * np.abs(sound).max())
    window = window_of(sound[loud[0] : loud[-1]])
    result = engine.submit(window, ENGLISH).result()
    assert error_rate(word, text_of(result)) == 0 and result.words[0].start < 0.15
    assert len(log[0][0].samples) - len(window.samples) == 0.3 * RATE


def test_a_translated_sentence_is_not_spliced_but_decoded_again_whole(engine, monkeypatch):
    window, first = window_of(talk(SENTENCES[:3], 0.8)), []

    def one_sentence_around_the_second(attempt, heard):
        if first:
            return heard
        first.append(heard)
        kept = heard.words[: len(SENTENCES[0].split())] + heard.words[-len(SENTENCES[2].split()) :]
        return replace(heard, words=[replace(word, text=" blurred") for word in kept])

    tamper(monkeypatch, one_sentence_around_the_second)
    text = text_of(engine.submit(window, replace(ENGLISH, task="translate")).result())
    assert "blurred" not in text and error_rate(" ".join(SENTENCES[:3]), text) < 0.15


def test_a_sentence_said_twice_in_a_short_window_is_decoded_again_in_a_longer_one(engine, monkeypatch):
    tamper(monkeypatch, lambda attempt, heard: replace(heard, words=heard.words * (1 + (attempt.frames < FULL))))
    assert error_rate(SENTENCES[0], text_of(engine.submit(window_of(say(SENTENCES[0])), SHORTENED).result())) == 0
