"""Signing. Smart App Control blocks each unsigned DLL and .pyd that a program loads, not only the program."""

import re
import shutil
import subprocess
from pathlib import Path

import pefile

from building.layout import BuildError
from building.libraries import is_library


def sign_all(folder: Path, command: str) -> None:
    """What its maker has signed stays as it is."""
    for path in sorted(filter(is_library, folder.rglob("*"))):
        if not is_signed(path):
            subprocess.run(f'{command} "{path}"', shell=True, check=True)
            if not is_signed(path):
                raise BuildError(f"The signing command left {path} unsigned. It must sign the file in place.")


def is_signed(path: Path) -> bool:
    with pefile.PE(data=path.read_bytes(), fast_load=True) as image:
        return image.OPTIONAL_HEADER.DATA_DIRECTORY[pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_SECURITY"]].Size > 0


def signed_nsis(makensis: str, copy: Path, command: str) -> Path:
    """A copy of NSIS's files in which the plug-ins are signed, since the installer unpacks and loads them."""
    about = subprocess.run([makensis, "-HDRINFO"], capture_output=True, text=True, check=False).stdout
    if not (folder := re.search(r"NSISDIR=([^,\r\n]+)", about)):
        raise BuildError("makensis does not say where its plug-ins are.")
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(folder[1], copy)
    for plugins in copy.glob("Plugins/*-unicode"):
        sign_all(plugins, command)
    return copy
