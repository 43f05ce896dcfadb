"""Which model live text uses when the user has not said: the best on this computer that keeps up."""

import json
import platform
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from pathlib import Path

from offscribe_recognizer import __version__
from offscribe_recognizer.audio.cutting import UtteranceCutter, cut_windows
from offscribe_recognizer.audio.recording import open_recording
from offscribe_recognizer.core.errors import DeviceError, ModelError
from offscribe_recognizer.core.files import asset, write_atomically
from offscribe_recognizer.core.options import MIXED, Options, Setup
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.engine.protocols import Decoding
from offscribe_recognizer.models.catalogue import SPEECH_MODELS
from offscribe_recognizer.models.choice import suits
from offscribe_recognizer.models.store import installed_models, is_automatic, models_folder
from offscribe_recognizer.pipeline.pipeline import Pipeline
from offscribe_recognizer.pipeline.pool import result_of

_FIRST_MODEL = "base"  # downloaded if none is here
_MOST_SECONDS = 0.6  # for a sentence; with the pause that ends it, its text then comes in about a second
_KEPT_SECONDS = 7 * 86_400
_GPU_ADVANTAGE = 4  # a small model leaves a GPU mostly idle, so a large one costs less than its size suggests
_COSTS = {model.name: model.cost for model in SPEECH_MODELS}  # they only decide what is worth timing


def live_setup(setup: Setup, options: Options, borrow: Callable[[Setup], AbstractContextManager[Pipeline]]) -> Setup:
    """The set-up for live text, with its model named. Models that might keep up are borrowed and timed."""
    # Two workers, so that final text never waits for a draft, and all other threads to make each one quick.
    # Utterances come one by one, so a larger batch would only cost memory.
    setup = replace(setup, workers=setup.workers or 2, batch=setup.batch or 1)
    if setup.model and not is_automatic(setup.model):
        return setup
    names = live_candidates(setup.model_dir, options) or [_FIRST_MODEL]
    if len(names) == 1:
        return replace(setup, model=names[0])
    timings, timed = LiveTimings(setup), None
    while (name := timings.best(names)) != timed:
        try:
            with borrow(replace(setup, model=name)) as pipeline:
                timings.note(name, _sentence_seconds(pipeline), on_gpu=pipeline.device != "cpu")
            timed = name
        except (DeviceError, ModelError):
            if name == names[0]:
                raise
            names = names[: names.index(name)]
    return replace(setup, model=name)


def live_candidates(model_dir: Path | None, options: Options) -> list[str]:
    """The models here that can do what is asked, from worst to best."""
    here, language = installed_models(model_dir), None if options.language == MIXED else options.language
    return [
        model.name
        for model in sorted(SPEECH_MODELS, key=lambda model: model.quality_in(language))
        if model.name in here and suits(model, options, language) and (language or not model.english_only)
    ]


class LiveTimings:
    """Each model's best time of the last week. A busy moment therefore misleads only until the next try."""

    def __init__(self, setup: Setup) -> None:
        self._file = models_folder(setup.model_dir) / "live-timings.json"
        self._key = f"{__version__} {platform.node()} {setup.device} {setup.precision} {setup.threads}"
        self._entries: dict[str, tuple[float, bool, float]] = {}  # seconds, whether on a GPU, when
        with suppress(OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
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
            return self._entries[name][0] <= _MOST_SECONDS
        guesses = (
            seconds * _COSTS[name] / _COSTS[timed] / (_GPU_ADVANTAGE if on_gpu else 1)
            for timed, (seconds, on_gpu, _) in self._entries.items()
        )
        return any(guess <= 1.25 * _MOST_SECONDS for guess in guesses)


def _sentence_seconds(pipeline: Pipeline) -> float:
    cutter = UtteranceCutter(longest=pipeline.capabilities.window_seconds)
    with open_recording(asset("sample.ogg"), None) as recording:
        window = next(window for window in cut_windows(recording.blocks(), cutter) if window.end > 3)
    for _ in range(2):  # the first run also allocates, and on a GPU compiles
        began = time.perf_counter()
        result_of(pipeline.engine.submit(window, Decoding(language="en", draft=True, urgent=True)), Monitor())
        if (seconds := time.perf_counter() - began) <= _MOST_SECONDS:
            break
    return seconds
