"""Loads a model's prepared graphs, building them first if need be."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from offscribe_recognizer.core.errors import Code, DeviceError, ModelError
from offscribe_recognizer.core.progress import Listener, Progress, Stage
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.models.prepared import discard, prepared
from offscribe_recognizer.models.store import LocalModel
from offscribe_recognizer.runtime.failures import Failure, classify, one_line_of

T = TypeVar("T")

Build = Callable[[Path, Callable[[float], None]], None]  # fills a folder, and reports the share that is done


class LoadingCode(Code):
    UNLOADABLE = "{model}: the model does not load ({cause}); use another model."


class _Unloadable(ModelError):
    """The runtime refuses the prepared graphs, which building them again may cure."""


def load_prepared(model: LocalModel, variant: str, build: Build, load: Callable[[Path], T], listener: Listener) -> T:
    def progress(done: float) -> None:
        listener(Progress(Stage.PREPARING, model.name, done, 1.0))

    def attempt() -> T:
        folder = prepared(model, variant, lambda draft: build(draft, progress), listener)
        try:
            return load(folder)
        except Exception as error:
            if classify(error) is Failure.OUT_OF_MEMORY:
                raise DeviceError(EngineCode.OUT_OF_MEMORY()) from error
            raise _Unloadable(LoadingCode.UNLOADABLE(model=model.name, cause=one_line_of(error))) from error

    try:
        return attempt()
    except _Unloadable:
        discard(model, variant)
    return attempt()
