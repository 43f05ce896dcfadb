import numpy as np
import onnxruntime
import pytest

from offscribe_recognizer.runtime.devices import Gpu, is_installed
from offscribe_recognizer.runtime.failures import Failure, Fault, Heartbeat, NotFinite, classify
from offscribe_recognizer.runtime.gpu import GpuDevice
from tests.gpu.stand_in import STAND_IN


@pytest.mark.parametrize(
    ("code", "failure"),
    [
        ("887A0005", Failure.DEVICE_LOST),
        ("887a0006", Failure.DEVICE_LOST),
        ("8007000E and then 887A0005", Failure.DEVICE_LOST),
        ("CUDA failure 719:", Failure.DEVICE_LOST),
        ("8007000E", Failure.OUT_OF_MEMORY),
        ("CUDA failure 2:", Failure.OUT_OF_MEMORY),
        ("CUDA failure 209:", Failure.REJECTED),
        ("80070057", Failure.REJECTED),
        ("80004005", Failure.OTHER),
    ],
)
@pytest.mark.parametrize(("words", "code_page"), [("Ungültig", "cp1252"), ("参数错误", "gbk"), ("Ошибка", "cp1251")])
def test_codes_decide_in_any_language(code, failure, words, code_page):
    message = f"Exception(3) tid(1a4) {code} {words}"
    with pytest.raises(UnicodeDecodeError) as undecodable:
        message.encode(code_page).decode()
    assert classify(undecodable.value) == classify(RuntimeError(message)) == failure


def test_errors_without_a_code():
    assert classify(MemoryError()) == Failure.OUT_OF_MEMORY
    assert classify(NotFinite()) == Failure.NOT_FINITE


def test_a_real_allocation_that_fails():
    with pytest.raises(Fault) as fault:
        GpuDevice(STAND_IN, np.float32, Heartbeat()).zeros(2**25, 2**25)
    assert fault.value.failure == Failure.OUT_OF_MEMORY


@pytest.mark.skipif(is_installed("cuda"), reason="needs a runtime without CUDA")
@pytest.mark.filterwarnings("ignore:Specified provider")
def test_the_runtime_never_takes_the_cpu_silently(monkeypatch):
    monkeypatch.setattr(onnxruntime, "preload_dlls", lambda: None)
    with pytest.raises(Fault) as fault:
        GpuDevice(Gpu(kind="cuda", name="Absent"), np.float32, Heartbeat())
    assert fault.value.failure == Failure.CANNOT_START
