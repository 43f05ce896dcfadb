"""Where Offscribe's time goes: processor time by stage, on one core, and how much of it needs the GIL."""

import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any
from unittest.mock import patch

from onnxruntime import InferenceSession

from benchmarks.material import Material
from offscribe import Recognizer
from offscribe_recognizer.audio.vad import SpeechDetector
from offscribe_recognizer.families.whisper import decoder, timing
from offscribe_recognizer.families.whisper.fused import FusedNetwork

_STAGES = (
    ("speech detection", SpeechDetector, "probabilities"),
    ("log-mel", decoder, "log_mel"),
    ("encoder", FusedNetwork, "encode"),
    ("decoder", FusedNetwork, "decode"),
    ("choosing tokens", FusedNetwork, "choose"),
    ("word times", timing, "token_spans"),
)


def time_by_stage(model: str, material: Material) -> dict[str, float]:
    """Shares of the whole. The last is all time outside ONNX Runtime, and so the most that can hold the GIL."""
    spent: dict[str, float] = Counter()

    def timed(stage: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def run(*arguments: Any) -> Any:
            began = time.thread_time()
            result = function(*arguments)
            spent[stage] += time.thread_time() - began
            return result

        return run

    runs = (("runtime", InferenceSession, name) for name in ("run", "run_with_iobinding"))
    with Recognizer(model, device="cpu", threads=1) as recognizer, ExitStack() as patches:
        for stage, owner, name in (*_STAGES, *runs):
            patches.enter_context(patch.object(owner, name, timed(stage, getattr(owner, name))))
        began = time.process_time()
        list(recognizer.transcribe_many(material.files, language="en"))
        total = time.process_time() - began
    in_python = total - spent.pop("runtime")
    spent["reading, search and the rest"] = total - sum(spent.values())
    spent["of all these, Python and NumPy"] = in_python
    return {stage: seconds / total for stage, seconds in spent.items()}
