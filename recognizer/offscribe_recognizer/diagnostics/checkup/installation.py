"""Offscribe's own parts. Nothing here needs them to load, so it can say which one does not."""

import importlib
import platform
import re
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from offscribe_recognizer import __version__
from offscribe_recognizer.core.files import asset
from offscribe_recognizer.diagnostics.checkup.findings import Finding, ok, problem, warning

REINSTALL = "Reinstall Offscribe."
_LIBRARIES = ("numpy", "av", "soundfile", "onnx", "tokenizers", "psutil", "xxhash", "filelock", "regex")
_ASSETS = ("sample.ogg", "reading.ogg", "style.qss")
# Each of these installs the one package `onnxruntime`, over the files of any other.
_RUNTIMES = re.compile(r"onnxruntime(-(directml|windowsml|gpu|openvino|qnn|rocm|migraphx|webgpu|silicon|training))?")
_OLDEST_RUNTIME = (1, 24)


def check_installation() -> Iterator[Finding]:
    how = "installed program" if getattr(sys, "frozen", False) else f"Python {platform.python_version()}"
    yield ok("Installation", f"Offscribe {__version__}, {how}, {platform.platform()}")
    for library in _LIBRARIES:
        if error := _import_error(library):
            yield problem("Installation", f"the library {library} does not load ({error})", REINSTALL)
    if error := _import_error("PySide6.QtCore"):
        yield warning("Installation", f"Qt does not load, so there is no window ({error})", REINSTALL)
    if missing := [name for name in _ASSETS if not asset(name).is_file()]:
        yield problem("Installation", f"files are missing: {', '.join(missing)}", REINSTALL)


def check_runtime() -> Iterator[Finding]:
    packages = _runtime_packages()
    if len(packages) > 1:
        kept = next((name for name in packages if name != "onnxruntime"), "onnxruntime")
        yield problem(
            "Runtime",
            f"conflicting packages overwrite each other: {', '.join(f'{n} {v}' for n, v in packages.items())}",
            f"Run `pip uninstall {' '.join(packages)}`, then `pip install {kept}`.",
        )
    if error := _import_error("onnxruntime", "InferenceSession"):
        needs = " If that does not help, install Microsoft's Visual C++ runtime." if sys.platform == "win32" else ""
        yield problem("Runtime", f"ONNX Runtime does not load ({error})", REINSTALL + needs)
        return
    import onnxruntime

    version, providers = onnxruntime.__version__, onnxruntime.get_available_providers()
    names = ", ".join(provider.removesuffix("ExecutionProvider") for provider in providers)
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < _OLDEST_RUNTIME:
        yield problem("Runtime", f"ONNX Runtime {version} is too old", "Install 1.24.4 or later.")
    else:
        yield ok("Runtime", f"ONNX Runtime {version}, with {names}")
    if "DmlExecutionProvider" in providers:
        from offscribe_recognizer.runtime.devices import bundled_directml

        if not bundled_directml().is_file():
            yield problem("Runtime", f"{bundled_directml()} is missing", REINSTALL)


def check_directml(loaded: Path) -> Finding:
    from offscribe_recognizer.runtime.devices import bundled_directml

    own = bundled_directml()
    if own.is_file() and loaded.samefile(own):
        return ok("Runtime", f"its own DirectML.dll was loaded, {loaded}")
    return problem("Runtime", f"{loaded} was loaded in place of {own}, and may be too old", REINSTALL)


def _runtime_packages() -> dict[str, str]:
    named = ((re.sub(r"[_.]", "-", each.name or "").lower(), each) for each in metadata.distributions())
    return dict(sorted((name, each.version) for name, each in named if _RUNTIMES.fullmatch(name)))


def _import_error(module: str, attribute: str = "__name__") -> str | None:
    try:
        getattr(importlib.import_module(module), attribute)
    except Exception as error:  # a native library can fail in any way
        return " ".join(str(error).split())[:200] or type(error).__name__
    return None
