"""Chooses the engine for a set-up."""

from dataclasses import replace
from functools import partial

from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import Listener
from offscribe_recognizer.engine.child import serve_if_child
from offscribe_recognizer.engine.child.vigil import Patience
from offscribe_recognizer.engine.fallback import Attempt, Route, candidates
from offscribe_recognizer.engine.protocols import Engine
from offscribe_recognizer.engine.recovery import RecoveringEngine
from offscribe_recognizer.engine.tunings import tuning_for
from offscribe_recognizer.families.whisper.cpu import open_cpu_engine
from offscribe_recognizer.families.whisper.layouts import read_model
from offscribe_recognizer.families.whisper.sherpa.model import SherpaModel
from offscribe_recognizer.models.store import LocalModel
from offscribe_recognizer.runtime.heartbeat import Heartbeat


def open_engine(model: LocalModel, setup: Setup, listener: Listener) -> Engine:
    serve_if_child()  # in a frozen program of someone else's, which would otherwise start itself without end
    if isinstance(described := read_model(model.folder), SherpaModel):
        described.check_precision(setup.precision)
    route, gpus = Route(model, setup), candidates(setup)
    if tuning := tuning_for(model, setup):
        route, gpus = Route(model, tuning.applied(setup)), list(filter(tuning.is_for, gpus))
        setup = setup if tuning.gpu else tuning.applied(setup)  # after a GPU's failure, the CPU takes its usual set-up
    if notice := route.start(gpus):
        listener(notice)
    if gpus and setup.precision == "fp16":  # the route has noted it, and the CPU has no fp16 to fall back on
        setup = replace(setup, precision="auto")
    if route.attempt or setup.isolated:
        return RecoveringEngine(partial(open_on, model), route, setup, listener, Patience())
    return open_on(model, None, setup, listener, Heartbeat())


def open_on(
    model: LocalModel, attempt: Attempt | None, setup: Setup, listener: Listener, heartbeat: Heartbeat
) -> Engine:
    if isinstance(described := read_model(model.folder), SherpaModel):
        from offscribe_recognizer.families.whisper.sherpa.opening import open_sherpa_engine

        return open_sherpa_engine(described, attempt, setup, listener, heartbeat)
    if attempt is None:
        return open_cpu_engine(model, setup, listener)
    from offscribe_recognizer.families.whisper.gpu import open_gpu_engine  # onnx is slow to import

    return open_gpu_engine(model, attempt, setup, listener, heartbeat)
