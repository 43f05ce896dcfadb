"""From the frozen folder to the files that are handed out. This part runs on any system."""

import hashlib
import os
import shutil
import subprocess
import sys
import zipfile
from importlib import import_module
from pathlib import Path, PureWindowsPath

from building.layout import (
    BUILD,
    DIST,
    FOLDER,
    PACKAGING,
    PORTABLE,
    ROOT,
    SETUP,
    SOURCE_ROOTS,
    VERSION,
    BuildError,
    version_numbers,
)
from building.setup_texts import language_lines

MOST_SETUP_BYTES = 300_000_000
_INCOMPRESSIBLE = ".safetensors"


def pack(sign: str | None, quick: bool) -> None:
    environment = dict(os.environ)
    if sign:
        from building.signing import sign_all, signed_nsis  # only this needs more than a bare Python

        sign_all(FOLDER, sign)
        environment["NSISDIR"] = str(signed_nsis(_makensis(), BUILD / "nsis", sign))
    files = sorted(path.relative_to(FOLDER) for path in FOLDER.rglob("*") if path.is_file())
    _make_setup(files, sign, quick, environment)
    _make_portable(files, quick)
    (DIST / "SHA256SUMS.txt").write_text("".join(map(_checksum_line, (SETUP, PORTABLE))), "utf-8", newline="\n")
    for path in (SETUP, PORTABLE):
        print(f"{path}: {path.stat().st_size / 1e6:.0f} MB")
    if SETUP.stat().st_size > MOST_SETUP_BYTES:
        raise BuildError(f"The installer is larger than {MOST_SETUP_BYTES // 1_000_000} MB.")


def _make_setup(files: list[Path], sign: str | None, quick: bool, environment: dict[str, str]) -> None:
    (BUILD / "installed.txt").write_text(installed_list(files), "utf-16-le", newline="\r\n")
    definitions = {
        "VERSION": VERSION,
        "VERSION_NUMBERS": ".".join(map(str, version_numbers())),
        "KILOBYTES": sum((FOLDER / file).stat().st_size for file in files) // 1024,
        "COMPRESSOR": "zlib" if quick else "lzma",
        "ICON": BUILD / "offscribe.ico",
        "INSTALLED_LIST": BUILD / "installed.txt",
        "SETUP": SETUP,
        **({"SIGN": sign} if sign else {}),
    }
    sys.path[:0] = SOURCE_ROOTS  # the Python that packs need not have Offscribe installed
    suffixes = sorted(import_module("offscribe_recognizer.audio.filetypes").MEDIA_SUFFIXES)
    script = [
        *(f"!define {name} `{value}`" for name, value in definitions.items()),
        *_macro("CopyFiles", [line for file in files for line in _copying(file)]),
        *_macro("AddToMediaMenus", [f'!insertmacro AddToMenu "SystemFileAssociations\\{each}"' for each in suffixes]),
        *_macro("Languages", list(language_lines(ROOT / "assets/translations"))),
        f'!addincludedir "{PACKAGING / "installer"}"',
        '!include "offscribe.nsi"',
    ]
    (BUILD / "setup.nsi").write_text("\n".join(script) + "\n", "utf-8-sig")
    subprocess.run([_makensis(), "-WX", "-V2", BUILD / "setup.nsi"], env=environment, check=True)


def installed_list(files: list[Path]) -> str:
    """What the uninstaller removes, in order: the files, then the folders from the inside out, marked with a \\."""
    folders = sorted({folder for file in files for folder in file.parents[:-1]}, reverse=True)
    lines = [*map(PureWindowsPath, files), *(f"{PureWindowsPath(folder)}\\" for folder in folders)]
    return "".join(f"{line}\n" for line in lines)


def _copying(file: Path) -> list[str]:
    return [
        f"SetCompress {'off' if file.suffix == _INCOMPRESSIBLE else 'auto'}",
        f'SetOutPath "{PureWindowsPath("$INSTDIR", file.parent)}"',
        f'File "{FOLDER / file}"',
    ]


def _macro(name: str, lines: list[str]) -> list[str]:
    return [f"!macro {name}", *lines, "!macroend"]


def _makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise BuildError("makensis was not found: install NSIS 3.08 or later.")


def _make_portable(files: list[Path], quick: bool) -> None:
    with zipfile.ZipFile(PORTABLE, "w", zipfile.ZIP_DEFLATED, compresslevel=1 if quick else 6) as archive:
        archive.write(PACKAGING / "frozen/portable.txt", f"{FOLDER.name}/portable.txt")
        for file in files:
            stored = zipfile.ZIP_STORED if file.suffix == _INCOMPRESSIBLE else None
            archive.write(FOLDER / file, FOLDER.name / file, stored)


def _checksum_line(path: Path) -> str:
    with path.open("rb") as file:
        return f"{hashlib.file_digest(file, 'sha256').hexdigest()}  {path.name}\n"
