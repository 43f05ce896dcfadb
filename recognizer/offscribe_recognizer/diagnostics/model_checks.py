"""`doctor`'s checks of the models: their files, and a run of the sample on each device."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from offscribe_recognizer.core.errors import Cancelled, Message, ModelError, OffscribeError
from offscribe_recognizer.core.options import Precision, Setup
from offscribe_recognizer.core.progress import Monitor, Progress, Stage
from offscribe_recognizer.diagnostics.findings import Finding, ok, problem, warning
from offscribe_recognizer.diagnostics.inspection.report import InspectOptions, anomaly_lines, inspect_graphs
from offscribe_recognizer.diagnostics.messages import DoctorCode, RemedyCode, fault_message
from offscribe_recognizer.diagnostics.speech import SAMPLE_TEXT, WindowWords, sample_window, word_error, words_of
from offscribe_recognizer.engine.child import ChildContext
from offscribe_recognizer.engine.process import ChildProcess
from offscribe_recognizer.engine.protocols import Decoding, GpuPlan, Model
from offscribe_recognizer.engine.tunings import tuning_for
from offscribe_recognizer.families import open_model
from offscribe_recognizer.models import store
from offscribe_recognizer.models.disk import Receipt, size_text
from offscribe_recognizer.runtime.devices import Gpu, bundled_directml, list_gpus
from offscribe_recognizer.runtime.failures import Failure, Fault, classify, message_of
from offscribe_recognizer.runtime.gpu import loaded_directml

_MOST_ERROR = 30  # points; the smallest model misses about one word of the sample
_WRONG_NUMBERS = (Failure.NOT_FINITE, Failure.WRONG_RESULT)
_OTHER_MODEL = RemedyCode.OTHER_MODEL()


def check_models(setup: Setup, monitor: Monitor) -> Iterator[Finding]:
    """The sample runs with the model in use, or else with any that is intact."""
    intact = []
    try:
        for listed in store.list_models(setup.model_dir):
            if listed.installed or listed.disk_bytes:
                yield (finding := check_model_files(listed))
                intact += [listed.name] if finding.level == "ok" else []
        chosen = store.single_model(setup.model, setup.model_dir)
        if chosen not in intact and not Path(chosen).is_absolute():
            if setup.model or not intact:
                yield warning("Models", DoctorCode.MODEL_NOT_READY(model=chosen), RemedyCode.GET_MODEL(model=chosen))
            if not intact:
                return
            chosen = intact[0]
        model = open_model(store.fetch_model(chosen, setup.model_dir))
    except ModelError as error:
        yield problem("Models", error.message, RemedyCode.CHOOSE_MODEL())
        return
    if tuning := tuning_for(model.local, setup):
        code = DoctorCode.TUNED_TO_GPU if tuning.gpu else DoctorCode.TUNED_TO_CPU
        yield ok("Models", code(model=model.local.name, gpu=tuning.gpu, precision=tuning.precision))
    yield from SampleCheck(model, setup, monitor).run([gpu for gpu in list_gpus() if not gpu.problem])


def check_model_files(listed: store.ListedModel) -> Finding:
    name, folder = listed.name, listed.folder
    remedy = (RemedyCode.REPLACE_MODEL if listed.repository else RemedyCode.REMOVE_MODEL)(model=name)
    if folder is None:
        return warning("Models", DoctorCode.MODEL_INCOMPLETE(model=name), remedy)
    try:
        open_model(store.LocalModel(name, "", folder, folder))  # not `fetch_model`, which downloads what is damaged
    except ModelError as error:
        return problem("Models", DoctorCode.MODEL_FAILS(model=name, problem=error.message), remedy)
    if (receipt := Receipt.load(folder)) and (damaged := receipt.damaged_files(folder, thorough=True)):
        return problem("Models", DoctorCode.MODEL_DAMAGED(model=name, file=damaged[0]), remedy)
    return ok("Models", DoctorCode.MODEL(model=name, size=size_text(listed.disk_bytes)))


@dataclass(frozen=True)
class _SampleResult:
    words: WindowWords = ()
    seconds: float = 0.0
    fault: Fault | None = None
    directml: Path | None = None  # the DirectML.dll that the child loaded


class SampleCheck:
    """Transcribes the sample on each device and, where the result is wrong, looks for the first wrong node."""

    def __init__(self, model: Model, setup: Setup, monitor: Monitor) -> None:
        self._model, self._monitor = model, monitor
        self._setup = Setup(model_dir=setup.model_dir, threads=setup.threads, workers=1, batch=1)
        self._expected: WindowWords = (tuple(SAMPLE_TEXT.split()),)
        self._cpu_works = False

    def run(self, gpus: list[Gpu]) -> Iterator[Finding]:
        yield from self._check(None, "auto")
        for gpu in gpus:
            for precision in self._model.precisions(on_gpu=True):
                yield from (findings := list(self._check(gpu, precision)))
                # Only wrong numbers are traced, and only those may fp32 cure. A reset must not be provoked twice.
                if not findings[-1].details:
                    break

    def _check(self, gpu: Gpu | None, precision: Precision) -> Iterator[Finding]:
        code = DoctorCode.GPU_RUN if gpu else DoctorCode.CPU_RUN
        run = code(model=self._model.local.name, device=gpu and gpu.id, precision=precision)
        self._monitor(Progress(Stage.DIAGNOSING, f"Running {run}"))
        plan = GpuPlan(gpu, precision, 1, compare=self._cpu_works) if gpu else None
        try:
            with ChildProcess() as child:
                result = child.call(partial(_transcribe_sample, self._model, plan, self._setup), self._monitor)
        except Fault as fault:
            result = _SampleResult(fault=fault)
        except Cancelled:
            raise
        except OffscribeError as error:
            yield problem("Sample", DoctorCode.MODEL_FAILS(model=run, problem=error.message), _OTHER_MODEL)
            return
        if result.directml:
            yield _check_directml(result.directml)
        yield self._assess(run, result, gpu, precision)

    def _assess(self, run: Message, result: _SampleResult, gpu: Gpu | None, precision: Precision) -> Finding:
        if fault := result.fault:
            text = DoctorCode.SAMPLE_FAILED(run=run, failure=fault_message(fault))
            if fault.failure not in _WRONG_NUMBERS:
                return problem("Sample", text, _remedy_for(fault.failure, gpu))
        else:
            error = word_error(self._expected, result.words)
            if gpu is None:  # from here on, the CPU's words are the reference
                self._expected, self._cpu_works = result.words, True
            if error <= _MOST_ERROR:
                return ok("Sample", DoctorCode.SAMPLE_RIGHT(run=run, seconds=result.seconds))
            text = DoctorCode.SAMPLE_WRONG(run=run, percent=min(error, 100))
        details, found = self._trace(gpu, precision)
        if gpu is None and not fault and not found:
            return warning("Sample", text, RemedyCode.OTHER_LANGUAGE(otherwise=_OTHER_MODEL))
        remedy = RemedyCode.DRIVER_OR_CPU() if gpu and self._cpu_works else _OTHER_MODEL
        if precision == "fp16":
            remedy = RemedyCode.USE_FP32(otherwise=remedy)
        return problem("Sample", text, remedy, details)

    def _trace(self, gpu: Gpu | None, precision: Precision) -> tuple[list[str], bool]:
        """The lines for the report, and whether a wrong graph was found."""
        self._monitor(Progress(Stage.DIAGNOSING, "Looking for the first wrong node"))
        try:
            graphs = inspect_graphs(self._model, gpu, precision, InspectOptions(trace=True), self._monitor)
        except Fault as fault:
            return [f"while tracing, it {fault_message(fault)}"], False
        for graph in graphs:
            if graph.trace:
                return [f"graph {graph.listing.name}", *anomaly_lines(graph.trace, gpu.id if gpu else "cpu")], True
        return ["no single graph is wrong: the error builds up, or lies in how they are run together"], False


def _transcribe_sample(model: Model, plan: GpuPlan | None, setup: Setup, context: ChildContext) -> _SampleResult:
    """In the child. A fault is returned and not raised, so that the parent still learns which DirectML was loaded."""
    try:
        engine = model.open_engine(plan, setup, context.listener, context.heartbeat)
        began = time.perf_counter()
        result = engine.submit(sample_window(), Decoding(language="en")).result()
    except OffscribeError:
        raise
    except Exception as error:
        fault = error if isinstance(error, Fault) else Fault(classify(error), message_of(error))
        return _SampleResult(fault=fault, directml=loaded_directml())
    return _SampleResult(words_of([result]), time.perf_counter() - began, None, loaded_directml())


def _check_directml(loaded: Path) -> Finding:
    own = bundled_directml()
    if own.is_file() and loaded.samefile(own):
        return ok("Runtime", DoctorCode.OWN_DIRECTML(path=loaded))
    return problem("Runtime", DoctorCode.OTHER_DIRECTML(path=loaded, own=own), RemedyCode.REINSTALL())


def _remedy_for(failure: Failure, gpu: Gpu | None) -> Message:
    if gpu is None:
        return RemedyCode.CLOSE_PROGRAMS(otherwise=_OTHER_MODEL)
    return RemedyCode.FREE_GPU_MEMORY() if failure is Failure.OUT_OF_MEMORY else RemedyCode.DRIVER_OR_CPU()
