"""Each failure of a GPU, in a real child with the real model, ends in the complete transcript."""

import sys
import time
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import psutil
import pytest

from offscribe import Recognizer
from offscribe_recognizer.core.errors import Message
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.engine.fallback import WORKS, GpuFallback, GpuHistory
from offscribe_recognizer.engine.process import HangLimits
from offscribe_recognizer.engine.protocols import Decoding
from offscribe_recognizer.engine.recovery import RecoveringEngine
from tests.gpu.faults import Sabotage
from tests.gpu.stand_in import STAND_IN, spoken_windows, text_of
from tests.speech import SENTENCES, error_rate, talk

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="stops and kills a process with signals")

AT_LOAD, SECOND_WINDOW = None, 1
ENDINGS = ("minutes late.", "to the rain.")
QUICK = Decoding(language="en", tail_paddings=100)
FP16, FP32 = "cpu:0 (Stand-in, fp16)", "cpu:0 (Stand-in, fp32)"


def own_children():
    """All but the sound server, which serves every test."""
    return [child for child in psutil.Process().children() if child.name() != "pulseaudio"]


class Run:
    def __init__(self, model, folder, faults, limits=HangLimits(), precision="auto", known=True):  # noqa: B008
        self.history, self.notices = GpuHistory(folder), []
        if known and any(when is not AT_LOAD for _, when in faults):
            for each in ("fp16", "fp32"):
                self.history.record(model, STAND_IN, each, WORKS)
        setup = Setup(model_dir=folder, precision=precision)
        sabotage = Sabotage(model, folder / "processes", tuple(faults))
        fallback = GpuFallback(sabotage, setup)
        fallback.start([STAND_IN])
        with closing(RecoveringEngine(sabotage, fallback, setup, self._note, limits)) as engine:
            results = [engine.submit(window, QUICK).result() for window in spoken_windows(2)]
        assert all(map(str.endswith, map(text_of, results), ENDINGS))
        assert not any(result.warnings for result in results)
        assert not own_children()
        self.devices = [result.device for result in results]
        self.processes = [" ".join(line[1:]) for line in sabotage.lines()]
        self.remembered = {(trial.precision, trial.outcome) for trial in self.history.failures(STAND_IN)}

    def _note(self, event):
        if isinstance(event, Message):
            self.notices.append(str(event).removeprefix("The GPU (Stand-in) "))


def test_out_of_memory_takes_smaller_batches_then_the_cpu(tiny, tmp_path):
    faults = [("memory", SECOND_WINDOW), *[("memory", AT_LOAD)] * 3]
    run = Run(tiny, tmp_path, faults, precision="fp32")
    assert run.processes == ["fp32 8", "fp32 4", "fp32 2", "fp32 1", "cpu 0"]
    assert run.devices == [FP32, "cpu"]
    assert run.notices[2:] == [
        "ran out of memory (error 8007000E), so the work continues in smaller batches.",
        "ran out of memory (error 8007000E), so the work continues on the CPU.",
    ]
    assert not run.remembered


def test_rejected_at_load_then_nan_in_the_file(tiny, tmp_path):
    run = Run(tiny, tmp_path, [("rejected", AT_LOAD), ("nan", SECOND_WINDOW)], known=False)
    assert run.devices == [FP32, "cpu"]
    assert run.notices == [
        "could not run the model (error 80070057), so the work continues in full precision.",
        "gave invalid numbers, so the work continues on the CPU.",
    ]
    assert run.remembered == {("fp16", "rejected"), ("fp32", "not_finite")}


def test_nan_at_load_then_an_unknown_error_in_the_file(tiny, tmp_path):
    run = Run(tiny, tmp_path, [("nan", AT_LOAD), ("unknown", SECOND_WINDOW)], known=False)
    assert run.devices == [FP32, "cpu"]
    assert run.remembered == {("fp16", "not_finite"), ("fp32", "rejected")}


def test_rejected_in_the_file_carries_on_in_fp32(tiny, tmp_path):
    assert Run(tiny, tmp_path, [("rejected", SECOND_WINDOW)]).devices == [FP16, FP32]


def test_wrong_results_without_any_nan_are_caught_before_the_file(tiny, tmp_path):
    run = Run(tiny, tmp_path, [("wrong", AT_LOAD)])
    assert run.devices == [FP32, FP32]
    assert run.notices == ["gave other results than the CPU, so the work continues in full precision."]
    assert run.history.outcome(tiny, STAND_IN, "fp32") == WORKS
    assert run.history.outcome(tiny, replace(STAND_IN, driver="2"), "fp32") is None


@pytest.mark.parametrize(
    ("fault", "limits", "words"),
    [
        ("lost", HangLimits(), "was reset (error 887A0006)"),
        ("killed", HangLimits(), "crashed"),
        ("stopped", HangLimits(idle=2), "stopped responding"),
    ],
)
def test_a_loss_gets_one_new_process_then_the_cpu(tiny, tmp_path, fault, limits, words):
    run = Run(tiny, tmp_path, [(fault, AT_LOAD), (fault, SECOND_WINDOW)], limits, "fp32", known=False)
    assert run.processes == ["fp32 8", "fp32 4", "cpu 0"]
    assert run.devices == [FP32, "cpu"]
    assert run.notices == [f"{words}, so it is tried once more.", f"{words}, so the work continues on the CPU."]
    assert {precision for precision, _ in run.remembered} == {"fp16", "fp32"}


def test_a_call_that_never_returns_is_a_hang_although_the_process_lives(tiny, tmp_path):
    run = Run(tiny, tmp_path, [("blocked", SECOND_WINDOW)], HangLimits(idle=2), "fp32")
    assert run.devices == [FP32, FP32]
    assert run.notices == ["stopped responding, so it is tried once more."]
    assert not run.remembered


def test_a_loss_during_sleep_does_not_count(tiny, tmp_path, monkeypatch):
    """The clock jumps an hour as each of the first two processes starts."""
    log, now = tmp_path / "processes", time.time
    hours = lambda: min(2, len(log.read_text().splitlines())) if log.exists() else 0  # noqa: E731
    monkeypatch.setattr(
        "offscribe_recognizer.engine.process.time",
        SimpleNamespace(time=lambda: now() + 3600 * hours(), monotonic=time.monotonic),
    )
    run = Run(tiny, tmp_path, [("lost", 0), ("lost", 0)], precision="fp32")
    assert run.processes == ["fp32 8"] * 3
    assert run.notices == ["was interrupted while the computer slept, and now carries on."] * 2
    assert not run.remembered


def test_a_recording_is_complete_although_its_child_is_killed_with_windows_in_hand(monkeypatch, caplog):
    monkeypatch.setattr("offscribe_recognizer.engine.recovery.candidate_gpus", lambda setup: [STAND_IN])
    spoken, heard, children = (*SENTENCES, *SENTENCES[:7]), [], []  # three windows, in batches of two
    with Recognizer("tiny", precision="fp32", low_memory=True) as recognizer:
        for segment in recognizer.stream(talk(spoken), language="en"):
            if not heard:
                children = own_children()
                children[0].kill()
            heard.append(segment.text)
        assert own_children() not in ([], children)
    assert caplog.messages == ["The GPU (Stand-in) crashed, so it is tried once more."]
    assert error_rate(" ".join(spoken), " ".join(heard)) < 0.1
