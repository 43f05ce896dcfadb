"""Where the build reads and writes."""

import runpy
from pathlib import Path

PACKAGING = Path(__file__).resolve().parents[1]
ROOT = PACKAGING.parent
SOURCE_ROOTS = [str(ROOT / "app"), str(ROOT / "recognizer")]
RECOGNIZER = ROOT / "recognizer/offscribe_recognizer"
BUILD = ROOT / "build"
DIST = ROOT / "dist"
FOLDER = DIST / "Offscribe"
LICENCES = "LICENCES.txt"

VERSION: str = runpy.run_path(str(RECOGNIZER / "__init__.py"))["__version__"]
SETUP = DIST / f"Offscribe-{VERSION}-setup.exe"
PORTABLE = DIST / f"Offscribe-{VERSION}-portable.zip"

# PyInstaller's record of a file: its place in the bundle, its source and its kind.
Entry = tuple[str, str, str]


class BuildError(SystemExit):
    """Ends the build with one message."""


def version_numbers(version: str = VERSION) -> tuple[int, ...]:
    """The four numbers that Windows wants: 1.2rc1 gives 1.2.0.0."""
    release = version[: len(version) - len(version.lstrip("0123456789."))].strip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]
