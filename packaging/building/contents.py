"""What goes into the bundle, and what PyInstaller finds that stays out."""

import os
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path, PureWindowsPath

from building.layout import ROOT, Entry
from building.libraries import VISUAL_CPP, file_version, imports_of, is_library

_OF_OTHER_SYSTEMS = [
    f"offscribe_app.platform.keyboard.{name}"
    for name in ("portal", "wayland", "x11", "x11_clipboard", "x11_connection")
]
EXCLUDED_MODULES = [
    *_OF_OTHER_SYSTEMS,
    *("hf_xet", "huggingface_hub", "mpmath", "sympy"),  # required by tokenizers and the runtime, for other uses
    "_wmi",  # `platform` can hang in it on a busy computer, and does without it
    *("pytest", "setuptools", "tkinter", "yaml"),
    *("PySide6.QtOpenGL", "PySide6.QtPdf", "PySide6.QtQml", "PySide6.QtQuick"),
]
_QT_PLUGINS = {"qwindows", "qmodernwindowsstyle", "qsvgicon", "qsvg", "qico", "ffmpegmediaplugin", "windowsmediaplugin"}
_UNUSED = (
    *("api-ms-win-*.dll", "ucrtbase.dll"),  # parts of Windows
    *("*.exe", "*.lib", "*.pyi", "opencc/clib/include/*", "opencc/clib/lib/*"),
    "onnxruntime/capi/onnxruntime.dll",  # for C programs; the .pyd holds the whole runtime
    "sherpa_onnx/lib/sherpa-onnx-c*-api.dll",
    "pyside6/opengl32sw.dll",
)


def own_modules() -> list[str]:
    """All of them, because verbs and model families are imported by name."""
    files = (place for _, place in _own_files() if place.suffix == ".py")
    names = (".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files)
    return [name for name in names if name not in _OF_OTHER_SYSTEMS]


def own_data() -> list[tuple[str, str]]:
    return [(str(path), str(place.parent)) for path, place in _own_files() if path.suffix not in (".py", ".pyc", ".so")]


def _own_files() -> Iterator[tuple[Path, Path]]:
    """Each with its place in the bundle."""
    for folder in (ROOT / name for name in ("app/offscribe_app", "recognizer/offscribe_recognizer", "assets", "docs")):
        yield from ((path, path.relative_to(folder.parent)) for path in sorted(folder.rglob("*")) if path.is_file())


def needed(entries: list[Entry]) -> list[Entry]:
    kept = [entry for entry in _with_one_visual_cpp(entries) if not _is_unused(entry)]
    return _without_idle_qt(kept)


def _place(entry: Entry) -> str:
    return PureWindowsPath(entry[0]).as_posix().lower()


def _name(entry: Entry) -> str:
    return PureWindowsPath(entry[0]).name.lower()


def _is_unused(entry: Entry) -> bool:
    place = _place(entry)
    if place.startswith("pyside6/plugins/"):
        return Path(place).stem not in _QT_PLUGINS
    if place.startswith("pyside6/translations/"):  # Qt's are loaded only together with ours
        ours = (path.name.lower() for path in (ROOT / "assets/translations").glob("*.qm"))
        return _name(entry).replace("qtbase_", "offscribe_") not in ours
    if Path(entry[1]).is_relative_to(os.environ["SYSTEMROOT"]):
        return not VISUAL_CPP.fullmatch(_name(entry))
    return any(fnmatch(place, pattern) for pattern in _UNUSED)


def _with_one_visual_cpp(entries: list[Entry]) -> list[Entry]:
    """Several packages bring the runtime. The first copy to load serves all, and an older one crashes newer code."""
    copies = sorted((entry for entry in entries if VISUAL_CPP.fullmatch(_name(entry))), key=_version_of)
    newest = {_name(entry): (_name(entry), entry[1], "BINARY") for entry in copies}
    return [*(entry for entry in entries if entry not in copies), *newest.values()]


def _version_of(entry: Entry) -> tuple[int, int]:
    return file_version(Path(entry[1]))


def _without_idle_qt(entries: list[Entry]) -> list[Entry]:
    """Qt's libraries that only a plug-in which was left out would load."""
    idle = {_name(entry): entry for entry in entries if fnmatch(_place(entry), "pyside6/qt6*.dll")}
    waiting = [entry for entry in entries if _place(entry).startswith("pyside6/") and _name(entry) not in idle]
    while waiting:
        if is_library(source := Path(waiting.pop()[1])):
            waiting += [idle.pop(name) for name in imports_of(source) if name in idle]
    return [entry for entry in entries if entry not in idle.values()]
