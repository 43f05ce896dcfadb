"""Whatever GPUs this computer has. docs/internals/engine.md says how to give it a software one."""

import os

import pytest

from offscribe import Recognizer
from offscribe_recognizer.engine.fallback import WORKS, GpuHistory
from offscribe_recognizer.models.store import models_folder
from offscribe_recognizer.runtime.devices import list_gpus, named_gpu
from tests.speech import say

# Where the software adapter is asked for, its absence is a failure.
WANTED = ["webgpu"] if os.environ.get("ORT_WEBGPU_EP_ALLOW_SOFTWARE_ADAPTER") else []
DEVICES = sorted({*WANTED, *(gpu.id for gpu in list_gpus() if not gpu.problem)})


def heard(device, precision):
    with Recognizer("tiny", device=device, precision=precision) as recognizer:
        transcript = recognizer.transcribe(say("Nobody knew why."), language="en", tail_paddings=300, vad="off")
    return [word for segment in transcript.segments for word in segment.words], transcript.devices


@pytest.mark.timeout(900)
@pytest.mark.parametrize("precision", ["fp16", "fp32"])
@pytest.mark.parametrize("device", DEVICES)
def test_the_cpus_words(tiny, device, precision):
    if (gpu := named_gpu(device)).software:  # spare it the first-use comparison, which would take minutes
        GpuHistory(models_folder(None)).record(tiny, gpu, precision, WORKS)
    (expected, _), (words, (ran_on,)) = heard("cpu", "fp32"), heard(device, precision)
    assert ran_on.startswith(f"{device} (")
    assert ran_on.endswith(f", {precision})")
    assert len(words) == 3
    assert [word.word for word in words] == [word.word for word in expected]
    assert [word.end for word in words] == pytest.approx([word.end for word in expected], abs=0.05)
