"""`doctor`: runs all checks in order, and itself checks the installation. It downloads nothing.

Any library may be the broken one, so this module imports none, and loads each other check only when its turn comes.
"""

import importlib
import platform
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib import metadata
from pathlib import Path

from offscribe_recognizer import __version__
from offscribe_recognizer.core.errors import Cancelled
from offscribe_recognizer.core.files import asset
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import Monitor, Progress, Stage
from offscribe_recognizer.diagnostics.findings import Finding, ok, problem, warning
from offscribe_recognizer.diagnostics.messages import DoctorCode, RemedyCode

Check = Callable[[], Iterable[Finding]]

_LIBRARIES = ("numpy", "av", "soundfile", "onnx", "tokenizers", "psutil", "xxhash", "filelock", "regex")
_ASSETS = ("sample.ogg", "reading.ogg", "style.qss")
# Each of these installs the one package `onnxruntime`, over the files of any other.
_RUNTIMES = re.compile(r"onnxruntime(-(directml|windowsml|gpu|openvino|qnn|rocm|migraphx|webgpu|silicon|training))?")
_OLDEST_RUNTIME = (1, 24)
_REINSTALL = RemedyCode.REINSTALL()


def run_checks(setup: Setup, monitor: Monitor, transcripts_folder: Path, check_microphone: Check) -> list[Finding]:
    checks: dict[str, Check] = {
        "Installation": check_installation,
        "Runtime": check_runtime,
        "Processor": partial(_check_hardware, setup),
        "Microphone": check_microphone,
        "Disk": partial(_check_disks, setup, transcripts_folder),
        "Models": partial(_check_models, setup, monitor),
    }
    findings: list[Finding] = []
    for topic, check in checks.items():
        monitor(Progress(Stage.DIAGNOSING, f"Checking the {topic.lower()}"))
        try:
            findings.extend(check())
        except Cancelled:
            raise
        except Exception as error:  # a broken installation is what this is for, so the other checks go on
            text = DoctorCode.CHECK_FAILED(type=type(error).__name__, cause=str(error))
            findings.append(problem(topic, text, _REINSTALL))
    return findings


def check_installation() -> Iterator[Finding]:
    code = DoctorCode.FROZEN_VERSION if getattr(sys, "frozen", False) else DoctorCode.PYTHON_VERSION
    yield ok("Installation", code(version=__version__, python=platform.python_version(), system=platform.platform()))
    for library in _LIBRARIES:
        if cause := _import_error(library):
            yield problem("Installation", DoctorCode.LIBRARY_BROKEN(library=library, cause=cause), _REINSTALL)
    if cause := _import_error("PySide6.QtCore"):
        yield warning("Installation", DoctorCode.QT_BROKEN(cause=cause), _REINSTALL)
    if missing := [name for name in _ASSETS if not asset(name).is_file()]:
        yield problem("Installation", DoctorCode.ASSETS_MISSING(files=", ".join(missing)), _REINSTALL)


def check_runtime() -> Iterator[Finding]:
    if len(packages := _runtime_packages()) > 1:
        listed = ", ".join(f"{name} {version}" for name, version in packages.items())
        kept = next((name for name in packages if name != "onnxruntime"), "onnxruntime")
        remedy = RemedyCode.KEEP_ONE_RUNTIME(packages=" ".join(packages), kept=kept)
        yield problem("Runtime", DoctorCode.RUNTIME_CONFLICT(packages=listed), remedy)
    if cause := _import_error("onnxruntime", "InferenceSession"):
        remedy = RemedyCode.REINSTALL_ON_WINDOWS() if sys.platform == "win32" else _REINSTALL
        yield problem("Runtime", DoctorCode.RUNTIME_BROKEN(cause=cause), remedy)
        return
    import onnxruntime

    version, providers = onnxruntime.__version__, onnxruntime.get_available_providers()
    names = ", ".join(provider.removesuffix("ExecutionProvider") for provider in providers)
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < _OLDEST_RUNTIME:
        yield problem("Runtime", DoctorCode.RUNTIME_TOO_OLD(version=version), RemedyCode.UPDATE_RUNTIME())
    else:
        yield ok("Runtime", DoctorCode.RUNTIME(version=version, providers=names))
    if "DmlExecutionProvider" in providers:
        from offscribe_recognizer.runtime.devices import bundled_directml

        if not bundled_directml().is_file():
            yield problem("Runtime", DoctorCode.DIRECTML_MISSING(path=bundled_directml()), _REINSTALL)


def _runtime_packages() -> dict[str, str]:
    named = ((re.sub(r"[_.]", "-", each.name or "").lower(), each) for each in metadata.distributions())
    return dict(sorted((name, each.version) for name, each in named if _RUNTIMES.fullmatch(name)))


def _import_error(module: str, attribute: str = "__name__") -> str | None:
    try:
        getattr(importlib.import_module(module), attribute)
    except Exception as error:  # a native library can fail in any way
        return " ".join(str(error).split())[:200] or type(error).__name__
    return None


def _check_hardware(setup: Setup) -> Iterator[Finding]:
    from offscribe_recognizer.diagnostics.hardware_checks import check_gpus, check_processor

    yield from check_processor()
    yield from check_gpus(setup.model_dir)


def _check_disks(setup: Setup, transcripts_folder: Path) -> Iterator[Finding]:
    from offscribe_recognizer.diagnostics.hardware_checks import check_disk
    from offscribe_recognizer.models.store import models_folder

    yield check_disk(DoctorCode.MODELS_FOLDER, models_folder(setup.model_dir))
    yield check_disk(DoctorCode.TRANSCRIPTS_FOLDER, transcripts_folder)


def _check_models(setup: Setup, monitor: Monitor) -> Iterator[Finding]:
    from offscribe_recognizer.diagnostics.model_checks import check_models

    return check_models(setup, monitor)
