"""A made-up family, added as docs/architecture.md says: a package and a row of the catalogue."""

import json
import sys
import threading
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice
from types import SimpleNamespace

import pytest

from offscribe import Recognizer, UsageError
from offscribe_recognizer.engine.protocols import Capabilities, Decoding
from offscribe_recognizer.engine.results import Findings, TimedWord, window_result
from offscribe_recognizer.engine.workers import WorkerEngine
from offscribe_recognizer.models import catalogue
from offscribe_recognizer.transcript.parts import Scores
from tests.checkpoints import write_checkpoint
from tests.gpu.stand_in import spoken_windows
from tests.speech import talk


@dataclass
class ToyAttempt:
    window: object
    kind: int = 0


def toy_attempts(window, decoding):
    words = yield ToyAttempt(window)
    return window_result(window, Findings(words, scores=Scores(0, 0, 1, 0), language="en"), "cpu")


class ToyDecoder:
    """Says one word for each window."""

    device, batch = "cpu", 2

    def __init__(self, on_batch=lambda windows: None):
        self._on_batch = on_batch

    def planner(self):
        return toy_attempts

    def decode(self, attempts, wanted):
        windows = [attempt.window for attempt in islice(attempts, self.batch)]
        self._on_batch([window.index for window in windows])
        return enumerate([TimedWord(" Beep.", 0, len(window.samples), 1.0)] for window in windows)

    def interrupt(self):
        pass


@dataclass
class ToyModel:
    local: object
    capabilities = Capabilities(
        languages=frozenset({"en"}), translates=False, prompts=False, beams=False, window_seconds=8
    )

    def precisions(self, *, on_gpu):
        return [] if on_gpu else ["fp32"]

    def check(self, setup):
        pass

    def prompt(self, options, language):
        return ""

    def open_engine(self, plan, setup, listener, heartbeat):
        return WorkerEngine(ToyDecoder)


@pytest.fixture
def toy(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "offscribe_recognizer.families.toy", SimpleNamespace(open_model=ToyModel))
    row = replace(catalogue.MODELS[0], name="toy", repository="somebody/toy", family="toy")
    monkeypatch.setattr("offscribe_recognizer.models.files.MODELS", (*catalogue.MODELS, row))
    folder = write_checkpoint(tmp_path / "toy")
    (folder / "config.json").write_text(json.dumps({"model_type": "toy_v1"}))
    with Recognizer(folder, device="cpu") as recognizer:
        yield recognizer


def test_the_pipeline_cuts_windows_to_the_familys_length(toy):
    transcript = toy.transcribe(talk())
    words = [word for segment in transcript.segments for word in segment.words]
    assert {word.word for word in words} == {" Beep."}
    assert len(words) >= transcript.duration / 8
    assert max(word.end - word.start for word in words) <= 8


@pytest.mark.parametrize(
    "options", [{"beam_size": 2}, {"initial_prompt": "Hello"}, {"task": "translate"}, {"language": "de"}]
)
def test_what_the_family_cannot_do_is_refused(toy, options):
    with pytest.raises(UsageError, match="toy"):
        toy.transcribe(talk(), **options)


def test_an_urgent_window_waits_only_for_the_batch_that_is_running():
    batches, running, release = [], threading.Event(), threading.Event()

    def on_batch(indices):
        batches.append(indices)
        running.set()
        release.wait()

    windows = spoken_windows(5)
    with closing(WorkerEngine(lambda: ToyDecoder(on_batch))) as engine:
        futures = [engine.submit(windows[0], Decoding())]
        running.wait()
        futures += [engine.submit(window, Decoding(urgent=window.index == 4)) for window in windows[1:]]
        release.set()
        assert [future.result().index for future in futures] == [0, 1, 2, 3, 4]
    assert batches == [[0], [4], [1, 2], [3]]
