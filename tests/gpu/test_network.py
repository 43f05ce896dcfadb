"""The static graphs, on the CPU provider, against the dynamic ones."""

from contextlib import closing

import numpy as np
import pytest

from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import ignore
from offscribe_recognizer.engine.protocols import Decoding
from offscribe_recognizer.engine.workers import WorkerEngine
from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.decoder import WhisperDecoder
from offscribe_recognizer.families.whisper.gpu_memory import SHORT_ROOM
from offscribe_recognizer.families.whisper.loading import open_cpu_engine, open_cpu_network
from offscribe_recognizer.families.whisper.network import batch_of
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.models.store import fetch_model
from offscribe_recognizer.runtime.gpu import GpuCall, GpuDevice
from tests.checkpoints import SHAPES, write_checkpoint
from tests.gpu.stand_in import spoken_windows, static_network, text_of

EXACT = Setup(precision="fp32", threads=1)


def transcribe(engine, windows, decoding):
    return [future.result() for future in [engine.submit(window, decoding) for window in windows]]


def static_engine(model, precision):
    checkpoint = Checkpoint(model.folder)
    return WorkerEngine(lambda: WhisperDecoder(static_network(checkpoint, precision), Tokens(checkpoint)))


def times_of(result):
    return [time for word in result.words for time in (word.start, word.end)]


@pytest.fixture(scope="module")
def engines(tiny):
    with closing(open_cpu_engine(tiny, EXACT, ignore)) as dynamic, closing(static_engine(tiny, "fp32")) as static:
        yield dynamic, static


@pytest.mark.parametrize(
    "decoding",
    [
        Decoding(tail_paddings=500),
        Decoding(
            language="en", beam_size=3, prompt="Some notes on trains, windows and the weather.", tail_paddings=500
        ),
        Decoding(language="en", tail_paddings=0),
    ],
    ids=["greedy", "beams and a prompt", "no padding"],
)
def test_the_same_words_at_the_same_times(engines, decoding):
    for expected, result in zip(*(transcribe(engine, spoken_windows(2), decoding) for engine in engines), strict=True):
        assert len(result.words) > 5
        assert (text_of(result), result.language) == (text_of(expected), "en")
        assert times_of(result) == pytest.approx(times_of(expected), abs=0.021)
        assert result.scores.avg_logprob == pytest.approx(expected.scores.avg_logprob, abs=1e-3)
        assert result.device == "cpu:0 (Stand-in, fp32)"


def test_fp16_gives_the_same_words(tiny, engines):
    windows, decoding = spoken_windows(3)[2:], Decoding(language="en", tail_paddings=500)
    with closing(static_engine(tiny, "fp16")) as half:
        (expected,), (result,) = (transcribe(engine, windows, decoding) for engine in (engines[0], half))
    assert text_of(result) == text_of(expected)
    assert times_of(result) == pytest.approx(times_of(expected), abs=0.05)


def drive(network, prompt_length, steps):
    """Random tokens and parents through three windows of two beams, one of which retires early."""
    random, sizes = np.random.default_rng(1), network.dimensions
    batch, suppress = network.open_batch(500, beams=2), np.zeros(sizes.vocabulary, np.float32)
    suppress[::2] = -np.inf
    for _ in range(3):
        batch.add(random.normal(size=(sizes.mels, 500)).astype(np.float32))
    seen = [batch.begin(random.integers(5000, size=(3, 1), dtype=np.int32), 0, [7, 8])]
    seen.append(batch.begin(random.integers(5000, size=(3, prompt_length), dtype=np.int32), prompt_length - 3, [9]))
    for step in range(steps):
        tokens, parents = (random.integers(most, size=(3, 2), dtype=np.int32) for most in (5000, 2))
        ids, logprobs = batch.step(tokens, parents, suppress, 3)
        assert (ids[1:] % 2).all()
        seen.append(logprobs[1:])
        if step == 2:
            batch.retire(0)
    return [*seen, 100 * batch.attention(2, random.integers(2, size=steps).tolist(), 200)]


@pytest.mark.parametrize(
    ("shape", "prompt_length"), [("turbo", SHORT_ROOM - 13), ("distil", SHORT_ROOM + 5), ("fine-tune", 3)]
)
def test_other_shapes_of_model_and_a_cache_that_grows(tmp_path, shape, prompt_length):
    model = fetch_model(str(write_checkpoint(tmp_path / shape, **SHAPES[shape])), tmp_path / "models")
    static = static_network(Checkpoint(model.folder), windows=8)
    expected = drive(open_cpu_network(model, EXACT, ignore), prompt_length, steps=19)
    for _ in range(2):  # the second batch gets the first one's buffers, as they were left
        for part, wanted in zip(drive(static, prompt_length, steps=19), expected, strict=True):
            np.testing.assert_allclose(part, wanted, atol=2e-3)


def test_weights_go_up_once_and_a_token_brings_back_two_numbers(tiny, monkeypatch):
    moved, upload, fetch = [], GpuDevice.upload, GpuCall.fetch
    monkeypatch.setattr(
        GpuDevice, "upload", lambda d, values, *rest: moved.append(values.size) or upload(d, values, *rest)
    )
    network = static_network(Checkpoint(tiny.folder))
    suppress = np.zeros(network.dimensions.vocabulary, np.float32)
    for frames, windows in ((500, 1), (1000, 2)):
        batch = network.open_batch(frames, beams=1)
        for _ in range(windows):
            batch.add(np.zeros((80, frames), np.float32))
        batch.begin(np.zeros((windows, 1), np.int32), 0, [0])
        batch.step(np.zeros((windows, 1), np.int32), None, suppress, 1)
    assert sum(moved) * 4 == pytest.approx((tiny.folder / "model.safetensors").stat().st_size, rel=0.01)
    returned = []
    monkeypatch.setattr(GpuCall, "fetch", lambda call: returned.extend(fetch(call)) or returned)
    batch.step(np.zeros((2, 1), np.int32), None, suppress, 1)
    assert [part.size for part in returned] == [2, 2]


def test_constant_weights_give_the_same_numbers_and_are_not_uploaded_again(tmp_path):
    checkpoint = Checkpoint(write_checkpoint(tmp_path / "model"))
    sound = np.resize(spoken_windows(1)[0].samples, 29 * 16_000)
    networks, tokens = [static_network(checkpoint, constant_weights=form) for form in (False, True)], Tokens(checkpoint)
    prompt = np.array([tokens.start_sequence()], np.int32)
    as_inputs, as_constants = (batch_of(network, sound).begin(prompt, 0, range(100)) for network in networks)
    assert as_constants == pytest.approx(as_inputs, abs=1e-4)
    uploaded = [any("encoder.layers" in weight.names[0] for weight in network._weights) for network in networks]
    assert uploaded == [True, False]
