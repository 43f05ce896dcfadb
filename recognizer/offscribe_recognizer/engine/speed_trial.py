"""A brief timing of an engine, by which `auto` chooses between an integrated GPU and the CPU."""

import math
import time
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, wait

from offscribe_recognizer.core.errors import Code
from offscribe_recognizer.core.files import asset
from offscribe_recognizer.core.windows import Piece, Window
from offscribe_recognizer.engine.protocols import Decoding, Engine, Model

_WINDOWS = 4  # enough for batches and workers to count
_TICK_SECONDS = 0.25
_COMPILING_SECONDS = 60.0


class SpeedCode(Code):
    GPU_SLOWER = "{gpu} is slower than the CPU with {model}, so the CPU does the work from now on."
    SLOWER_WITH = "slower than the CPU with {model}"  # in the list of devices


def sample_window() -> Window:
    import soundfile  # most runs time nothing

    samples = soundfile.read(asset("sample.ogg"), dtype="float32")[0]
    return Window(0, samples, (Piece(0, len(samples)),), ((0, len(samples)),))


def seconds_taken(engine: Engine, model: Model, tick: Callable[[], None], limit: float = math.inf) -> float:
    """For a few sentences, or infinity once past `limit`. `tick` is called meanwhile, and may raise to stop it."""
    languages = model.capabilities.languages
    decoding = Decoding(language="en" if "en" in languages else min(languages), draft=True)
    window, began = sample_window(), time.perf_counter()
    unfinished = {engine.submit(window, decoding) for _ in range(_WINDOWS)}
    while unfinished:
        tick()
        finished, unfinished = wait(unfinished, _TICK_SECONDS, FIRST_EXCEPTION)
        for future in finished:
            future.result()
        if time.perf_counter() - began > limit:
            return math.inf
    return time.perf_counter() - began


def beats(gpu: Engine, cpu_seconds: float, model: Model, tick: Callable[[], None]) -> bool:
    """A GPU's first pass also compiles its shaders, so it gets a second unless it has won already."""
    first = seconds_taken(gpu, model, tick, cpu_seconds + _COMPILING_SECONDS)
    return first < cpu_seconds or (first < math.inf and seconds_taken(gpu, model, tick, cpu_seconds) < cpu_seconds)
