"""Which device is taken, what is remembered, and what users are shown."""

import json
import shutil
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from offscribe_app.main import main
from offscribe_recognizer.core.errors import DeviceError, UsageError
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.engine import speed_trial
from offscribe_recognizer.engine.fallback import FILE_NAME, WORKS, GpuFallback, GpuHistory, candidate_gpus
from offscribe_recognizer.engine.listing import list_devices
from offscribe_recognizer.engine.recovery import ChildEngine, open_engine
from offscribe_recognizer.families import open_model
from offscribe_recognizer.families.whisper.checkpoint import Dimensions
from offscribe_recognizer.families.whisper.gpu_memory import windows_that_fit, windows_with_beams
from offscribe_recognizer.runtime import devices, dxgi
from offscribe_recognizer.runtime.failures import Failure, Fault
from tests.gpu.idle import IdleModel

GB = 2**30
LARGE = Dimensions(128, 1280, 51866, 32, 20, 32, 20, 448, ((7, 0),) * 10)
# A laptop whose screen is on the integrated GPU.
LAPTOP = [
    dxgi.Adapter(0, "Intel UHD Graphics", 8 * GB, discrete=False, software=False, preferred=False, driver="30.0.1.1"),
    dxgi.Adapter(1, "Radeon RX 6600", 4 * GB, discrete=True, software=False, preferred=True, driver="31.0.1.2"),
    dxgi.Adapter(2, "Microsoft Basic Render Driver", 8 * GB, discrete=False, software=True, preferred=False, driver=""),
]


@pytest.fixture
def adapters(monkeypatch):
    """Windows with DirectML and nothing else. Tests may change the list."""
    present = list(LAPTOP)
    monkeypatch.setattr(dxgi, "adapters", lambda: present)
    monkeypatch.setattr(devices, "is_installed", lambda kind: kind == "directml")
    monkeypatch.setattr(devices, "bundled_directml", lambda: Path(__file__))
    return present


def started(model, folder, **choices):
    setup = Setup(model_dir=folder, **choices)
    fallback = GpuFallback(open_model(model), setup)
    notice = fallback.start(candidate_gpus(setup))
    return fallback, notice and str(notice)


@pytest.mark.parametrize(("device", "taken"), [("auto", 1), ("directml", 1), ("directml:0", 0)])
def test_the_discrete_gpu_is_preferred(tiny, tmp_path, adapters, device, taken):
    fallback, notice = started(tiny, tmp_path, device=device)
    assert (fallback.plan.gpu.id, fallback.plan.precision, notice) == (f"directml:{taken}", "fp16", None)


@pytest.mark.parametrize("software", [LAPTOP[2], replace(LAPTOP[0], name="llvmpipe (LLVM 20)")])
def test_auto_never_takes_a_software_adapter(tiny, tmp_path, adapters, software):
    adapters[:] = [software]
    fallback, notice = started(tiny, tmp_path)
    assert (fallback.plan, notice) == (None, None)


def test_a_model_that_does_not_fit_runs_on_the_cpu_unless_the_gpu_is_named(tiny, tmp_path, adapters):
    adapters[:] = [replace(LAPTOP[1], memory=GB // 4)]
    fallback, notice = started(tiny, tmp_path)
    assert fallback.plan is None
    assert notice == "The GPU (Radeon RX 6600) has too little memory for tiny, so the CPU does the work."
    assert started(tiny, tmp_path, device="directml:1")[0].plan.windows == 1


def test_the_batch_is_sized_to_the_memory():
    assert [windows_that_fit(LARGE, "fp16", size * GB) for size in (3, 5, 6, 12)] == [0, 2, 4, 8]
    assert windows_that_fit(LARGE, "fp32", 6 * GB) == 0
    assert [windows_with_beams(LARGE, 8, beams) for beams in (1, 5, 16)] == [8, 2, 1]


@pytest.mark.parametrize(
    ("device", "words"),
    [
        ("directml:7", r"no device directml:7: .*\(cpu, directml:0, directml:1\)"),
        ("directml:2", "software adapter"),
        ("cuda", "CUDA is not installed: .*onnxruntime-gpu"),
        ("webgpu", "WebGPU is not installed"),
    ],
)
def test_a_device_that_is_not_there_is_an_error(adapters, device, words):
    with pytest.raises(DeviceError, match=words):
        candidate_gpus(Setup(device=device))


def test_a_missing_dll_is_named(tiny, tmp_path, adapters, monkeypatch):
    monkeypatch.setattr(devices, "bundled_directml", lambda: tmp_path / "DirectML.dll")
    fallback, notice = started(tiny, tmp_path)
    assert fallback.plan is None
    assert "DirectML.dll is missing" in notice


def test_int8_means_the_cpu(adapters):
    assert candidate_gpus(Setup(precision="int8")) == []
    with pytest.raises(UsageError, match="only on the CPU"):
        candidate_gpus(Setup(precision="int8", device="directml"))


def test_a_failure_is_remembered_until_the_driver_changes_or_the_user_asks_again(tiny, tmp_path, adapters):
    adapters[:] = [LAPTOP[1]]
    started(tiny, tmp_path)[0].failed(Fault(Failure.WRONG_RESULT))
    fallback, _ = started(tiny, tmp_path)
    assert fallback.plan.precision == "fp32"
    fallback.failed(Fault(Failure.REJECTED))
    fallback, notice = started(tiny, tmp_path)
    assert fallback.plan is None
    assert "choose directml:1 to try it again" in notice
    adapters[:] = [replace(LAPTOP[1], driver="32.0.0.0")]
    assert started(tiny, tmp_path)[0].plan.precision == "fp16"
    adapters[:] = [LAPTOP[1]]
    assert started(tiny, tmp_path, device="directml:1")[0].plan.precision == "fp16"
    assert started(tiny, tmp_path)[0].plan.precision == "fp16"


def test_the_comparison_is_made_once_for_each_runtime(tiny, tmp_path, adapters, monkeypatch):
    fallback, _ = started(tiny, tmp_path)
    assert fallback.plan.compare
    fallback.opened()
    assert not started(tiny, tmp_path)[0].plan.compare
    monkeypatch.setattr("offscribe_recognizer.engine.fallback.runtime_version", lambda kind: "99")
    assert started(tiny, tmp_path)[0].plan.compare


@given(failures=st.lists(st.sampled_from(Failure), min_size=7, max_size=7))
def test_the_fallback_ends_at_the_cpu_after_two_resets_at_most(tiny, tmp_path_factory, failures):
    fallback, met = GpuFallback(open_model(tiny), Setup(model_dir=tmp_path_factory.mktemp("models"))), []
    fallback.start([devices.Gpu(kind="directml", name="Radeon", memory=8 * GB, discrete=True)])
    while fallback.plan:
        met.append(failures.pop())
        notice = fallback.failed(Fault(met[-1]))
    assert str(notice).endswith("continues on the CPU.")
    assert sum(failure in (Failure.DEVICE_LOST, Failure.HUNG, Failure.CRASHED) for failure in met) <= 2


def test_version_1_of_the_history_is_read(tmp_path, adapters, monkeypatch):
    shutil.copy(Path(__file__).with_name("devices-1.json"), tmp_path / FILE_NAME)
    monkeypatch.setattr("offscribe_recognizer.engine.fallback.runtime_version", lambda kind: "1.24.4")
    monkeypatch.setattr("offscribe_recognizer.engine.fallback.__version__", "0.1.0")
    (trial,) = GpuHistory(tmp_path).failures(devices.named_gpu("directml"))
    assert (trial.model, trial.precision, trial.outcome) == ("tiny", "fp16", "wrong_result")


@pytest.mark.parametrize(
    ("content", "outcome"), [("{", WORKS), ('{"version": 1, "trials": [3]}', WORKS), ('{"version": 2}', None)]
)
def test_a_damaged_history_is_replaced_and_a_newer_one_left_alone(tiny, tmp_path, adapters, content, outcome):
    (tmp_path / FILE_NAME).write_text(content)
    gpu, kept = devices.named_gpu("directml"), GpuHistory(tmp_path)
    kept.record(tiny, gpu, "fp16", WORKS)
    assert kept.outcome(tiny, gpu, "fp16") == outcome


def test_the_command_lists_each_device_and_why_it_is_unusable(tiny, tmp_path, adapters, capsys):
    started(tiny, tmp_path)[0].failed(Fault(Failure.NOT_FINITE))
    assert main(["devices", "--model-dir", str(tmp_path)]) == 0
    rows = {line.split()[0]: " ".join(line.split()[1:]) for line in capsys.readouterr().out.splitlines()}
    assert rows["cpu"].endswith("GB ready")
    assert rows["directml:1"] == (
        "Radeon RX 6600 DirectML 4.0 GB ready, chosen by auto; gave invalid numbers with tiny in fp16"
    )
    assert rows["directml:2"].endswith("unusable; it is a software adapter, not a GPU")
    assert main(["devices", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)["devices"]
    assert [each["device"] for each in listed if each["usable"]] == ["cpu", "directml:0", "directml:1"]


def test_without_a_gpu_nothing_slow_is_imported():
    script = (
        "import sys, offscribe_recognizer.api, offscribe_recognizer.families.whisper; sys.exit('onnx' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize(
    ("seconds", "taken"), [({"cpu": [2], "gpu": [9, 1]}, "gpu"), ({"cpu": [2], "gpu": [9, 3]}, "cpu")]
)
def test_an_integrated_gpu_is_timed_against_the_cpu_once(tiny, tmp_path, adapters, monkeypatch, seconds, taken):
    """A GPU's first pass compiles its shaders, and does not count."""
    clock, submit = [0], ChildEngine.submit
    costs = {device: iter(np.repeat(passes, 4)) for device, passes in seconds.items()}

    def slow_submit(engine, *arguments):
        clock[0] += next(costs[engine.device])
        return submit(engine, *arguments)

    monkeypatch.setattr(ChildEngine, "submit", slow_submit)
    monkeypatch.setattr(speed_trial, "time", SimpleNamespace(perf_counter=lambda: clock[0]))
    adapters[:], events = [LAPTOP[0]], []
    with closing(open_engine(IdleModel(tiny), Setup(model_dir=tmp_path), events.append)) as engine:
        assert engine.device == taken
    assert sum("is slower than the CPU" in str(event) for event in events) == (taken == "cpu")
    fallback, notice = started(tiny, tmp_path)
    assert (bool(fallback.plan), fallback.needs_timing, notice) == (taken == "gpu", False, None)
    assert list_devices(tmp_path)[1].notes == (("slower than the CPU with tiny",) if taken == "cpu" else ())
    for choice in ({"device": "directml"}, {"precision": "fp16"}):
        fallback, _ = started(tiny, tmp_path, **choice)
        assert fallback.plan and not fallback.needs_timing
    adapters[:] = [replace(LAPTOP[0], driver="31")]
    assert started(tiny, tmp_path)[0].needs_timing
    adapters[:] = [LAPTOP[1]]
    assert not started(tiny, tmp_path)[0].needs_timing
