"""Which model live text uses when the user has not said: the best on this computer that keeps up."""

import json
import platform
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from offscribe_recognizer import __version__
from offscribe_recognizer.audio.cutting import UtteranceCutter
from offscribe_recognizer.audio.reading import open_recording
from offscribe_recognizer.core.errors import DeviceError, ModelError
from offscribe_recognizer.core.files import asset, write_atomically
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Listener, ignore
from offscribe_recognizer.core.windows import Window
from offscribe_recognizer.engine.protocols import Decoding
from offscribe_recognizer.models.catalogue import named_model
from offscribe_recognizer.models.store import list_models, models_folder
from offscribe_recognizer.pipeline.live.utterances import result_of
from offscribe_recognizer.pipeline.pipeline import Pipeline

FIRST_MODEL = "base"  # downloaded if none is here
MOST_SECONDS = 0.6  # for a sentence; with the pause that ends it, its text then comes in about a second
_KEPT_SECONDS = 7 * 86_400
# From worst to best, with a rough cost against tiny's. It only decides what is worth timing.
_COSTS = {
    "tiny": 1, "tiny.en": 1, "base": 2, "base.en": 2, "distil-small.en": 8, "small": 6, "small.en": 6,
    "distil-medium.en": 25, "medium": 30, "medium.en": 30, "distil-large-v2": 45, "large-v1": 60,
    "distil-large-v3": 45, "distil-large-v3.5": 45, "large-v2": 60, "turbo": 45, "large-v3": 60,
}  # fmt: skip
_GPU_ADVANTAGE = 4  # a small model leaves a GPU mostly idle, so a large one costs less than its size suggests


def open_live_pipeline(setup: Setup, options: Options, listener: Listener = ignore) -> Pipeline:
    # Two workers, so that final text never waits for a draft, and all other threads to make each one quick.
    # Utterances come one by one, so room for a batch would only cost memory.
    setup = replace(setup, workers=setup.workers or 2, batch=setup.batch or 1)
    names = [setup.model] if setup.model else candidates(setup.model_dir, options) or [FIRST_MODEL]
    if len(names) == 1:
        return Pipeline(replace(setup, model=names[0]), listener)
    timings = Timings(setup)
    name = timings.best(names)
    while True:
        try:
            pipeline = _timed(replace(setup, model=name), listener, timings)
        except (DeviceError, ModelError):
            if name == names[0]:
                raise
            names = names[: names.index(name)]
            name = timings.best(names)
            continue
        name = timings.best(names)
        if name == pipeline.model.name:
            return pipeline
        pipeline.close()


def candidates(model_dir: Path | None, options: Options) -> list[str]:
    """The models here that can do what is asked, from worst to best."""
    here = {model.name for model in list_models(model_dir) if model.installed}
    models = filter(None, (named_model(name) for name in _COSTS if name in here))
    return [
        model.name
        for model in models
        if (options.language == "en" or not model.english_only) and (options.task != "translate" or model.translates)
    ]


class Timings:
    """Each model's best time of the last week. A busy moment therefore misleads only until the next try."""

    def __init__(self, setup: Setup) -> None:
        self._file = models_folder(setup.model_dir) / "live-timings.json"
        self._key = f"{__version__} {platform.node()} {setup.device} {setup.precision} {setup.threads}"
        self._entries: dict[str, tuple[float, bool, float]] = {}  # seconds, whether on a GPU, when
        with suppress(OSError, ValueError, TypeError, KeyError, AttributeError):
            stored = json.loads(self._file.read_bytes())[self._key]
            self._entries = {
                name: (float(seconds), bool(on_gpu), when)
                for name, (seconds, on_gpu, when) in stored.items()
                if name in _COSTS and 0 <= time.time() - when < _KEPT_SECONDS
            }

    def best(self, names: list[str]) -> str:
        return next((name for name in reversed(names) if self._may_keep_up(name)), names[0])

    def note(self, name: str, seconds: float, *, on_gpu: bool) -> None:
        if name not in self._entries or seconds < self._entries[name][0]:
            self._entries[name] = (seconds, on_gpu, time.time())
            with suppress(OSError):  # it is only timed again next time
                write_atomically(self._file, json.dumps({self._key: self._entries}).encode())

    def _may_keep_up(self, name: str) -> bool:
        if name in self._entries:
            return self._entries[name][0] <= MOST_SECONDS
        guesses = (
            seconds * _COSTS[name] / _COSTS[timed] / (_GPU_ADVANTAGE if on_gpu else 1)
            for timed, (seconds, on_gpu, _) in self._entries.items()
        )
        return any(guess <= 1.25 * MOST_SECONDS for guess in guesses)


def _timed(setup: Setup, listener: Listener, timings: Timings) -> Pipeline:
    pipeline = Pipeline(setup, listener)
    try:
        window = _sentence()
        seconds = _seconds_for(pipeline, window)
        if seconds > MOST_SECONDS:  # the first run also allocates, and on a GPU compiles
            seconds = _seconds_for(pipeline, window)
    except BaseException:
        pipeline.close()
        raise
    timings.note(pipeline.model.name, seconds, on_gpu=pipeline.device != "cpu")
    return pipeline


def _seconds_for(pipeline: Pipeline, window: Window) -> float:
    began = time.perf_counter()
    result_of(pipeline.engine.submit(window, Decoding(language="en", draft=True)))
    return time.perf_counter() - began


def _sentence() -> Window:
    cutter = UtteranceCutter()
    with open_recording(asset("sample.ogg"), None) as recording:
        return next(window for block in recording.blocks() for window in cutter.push(block) if window.end > 3)
