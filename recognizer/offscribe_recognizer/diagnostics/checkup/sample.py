"""Runs the sample on each device and, where the result is wrong, looks for the node at which it goes wrong."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from offscribe_recognizer.core.errors import Cancelled, OffscribeError
from offscribe_recognizer.core.options import Precision, Setup
from offscribe_recognizer.core.progress import Listener
from offscribe_recognizer.diagnostics.apart import in_child, what_happened
from offscribe_recognizer.diagnostics.checkup.findings import Finding, ok, problem, warning
from offscribe_recognizer.diagnostics.checkup.installation import check_directml
from offscribe_recognizer.diagnostics.inspection.looking import Wanted, inspect_graphs
from offscribe_recognizer.diagnostics.inspection.text import trouble_lines
from offscribe_recognizer.diagnostics.speech import SAMPLE_TEXT, Reading, reading_of, sample_window, word_error
from offscribe_recognizer.diagnostics.watcher import Watcher
from offscribe_recognizer.engine.fallback import GpuPlan
from offscribe_recognizer.engine.protocols import Decoding
from offscribe_recognizer.engine.recovery import OpenOn
from offscribe_recognizer.families.whisper.layouts import read_model
from offscribe_recognizer.families.whisper.sherpa.checkpoint import SherpaCheckpoint
from offscribe_recognizer.models.store import LocalModel
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.failures import Failure, Fault, Heartbeat, classify, message_of
from offscribe_recognizer.runtime.gpu import loaded_directml

_MOST_ERROR = 30  # points; the smallest model misses about one word of the sample
_WRONG_NUMBERS = (Failure.NOT_FINITE, Failure.WRONG_RESULT)
_DRIVER = "Update the graphics driver, or use the device cpu."
_GPU_REMEDIES = {Failure.OUT_OF_MEMORY: "Close programs that use the GPU, or choose a smaller model or the device cpu."}
_OTHER_MODEL = "Get the model again, or use another. If all models fail, reinstall Offscribe."


@dataclass(frozen=True)
class _Run:
    reading: Reading = ()
    seconds: float = 0.0
    fault: Fault | None = None
    directml: Path | None = None


class SampleRuns:
    def __init__(self, model: LocalModel, setup: Setup, open_on: OpenOn, watcher: Watcher) -> None:
        self._model, self._open_on, self._watcher = model, open_on, watcher
        self._setup = Setup(model_dir=setup.model_dir, threads=setup.threads, workers=1, batch=1)
        self._expected: Reading = (tuple(SAMPLE_TEXT.split()),)
        self._cpu_works = False

    def check(self, gpus: list[Gpu]) -> Iterator[Finding]:
        yield from self._on(None, "auto")
        has_fp16 = not isinstance(read_model(self._model.folder), SherpaCheckpoint)
        for gpu in gpus:
            findings = list(self._on(gpu, "fp16" if has_fp16 else "fp32"))
            yield from findings
            if has_fp16 and findings[-1].details:  # wrong numbers, which fp32 may cure. A reset is not provoked twice.
                yield from self._on(gpu, "fp32")

    def _on(self, gpu: Gpu | None, precision: Precision) -> Iterator[Finding]:
        name = f"{self._model.name} on " + (f"{gpu.id} in {precision}" if gpu else "cpu")
        self._watcher.step(f"Running {name}", None)
        attempt = GpuPlan(gpu, precision, 1, compare=self._cpu_works) if gpu else None
        try:
            run = in_child(partial(_run, self._open_on, attempt, self._setup), self._watcher)
        except Fault as fault:
            run = _Run(fault=fault)
        except Cancelled:
            raise
        except OffscribeError as error:
            yield problem("Sample", f"{name}: {error}", _OTHER_MODEL)
            return
        if run.directml:
            yield check_directml(run.directml)
        yield self._judged(name, run, gpu, precision)

    def _judged(self, name: str, run: _Run, gpu: Gpu | None, precision: Precision) -> Finding:
        if run.fault and run.fault.failure not in _WRONG_NUMBERS:
            remedy = _GPU_REMEDIES.get(run.fault.failure, _DRIVER) if gpu else f"Close other programs. {_OTHER_MODEL}"
            return problem("Sample", f"{name} {what_happened(run.fault)}", remedy)
        error = 100.0 if run.fault else word_error(self._expected, run.reading)
        if gpu is None and not run.fault:  # from here on, the CPU's reading is the measure
            self._expected, self._cpu_works = run.reading, True
        if error <= _MOST_ERROR:
            return ok("Sample", f"{name} is right, in {run.seconds:.1f} s")
        text = f"{name} " + (
            what_happened(run.fault) if run.fault else f"gets {min(error, 100):.0f}% of the words wrong"
        )
        details, found = self._trace(gpu, precision)
        if gpu is None and not run.fault and not found:
            return warning("Sample", text, f"That is usual for a model made for another language. Else: {_OTHER_MODEL}")
        remedy = _OTHER_MODEL if not (gpu and self._cpu_works) else _DRIVER
        return problem("Sample", text, f"Use --precision fp32. {remedy}" if precision == "fp16" else remedy, details)

    def _trace(self, gpu: Gpu | None, precision: Precision) -> tuple[list[str], bool]:
        self._watcher.step("Looking for the first wrong node", None)
        try:
            graphs = inspect_graphs(self._model, gpu, precision, Wanted(trace=True), self._watcher)
        except Fault as fault:
            return [f"while tracing, it {what_happened(fault)}"], False
        for graph in graphs:
            if graph.trace:
                return [f"graph {graph.listing.name}", *trouble_lines(graph.trace, gpu.id if gpu else "cpu")], True
        return ["no single graph is wrong: the error builds up, or lies in how they are run together"], False


def _run(open_on: OpenOn, attempt: GpuPlan | None, setup: Setup, listener: Listener, heartbeat: Heartbeat) -> _Run:
    try:
        engine = open_on(attempt, setup, listener, heartbeat)
        began = time.perf_counter()
        result = engine.submit(sample_window(), Decoding(language="en")).result()
    except OffscribeError:
        raise
    except Exception as error:
        fault = error if isinstance(error, Fault) else Fault(classify(error), message_of(error))
        return _Run(fault=fault, directml=loaded_directml())
    return _Run(reading_of([result]), time.perf_counter() - began, None, loaded_directml())
