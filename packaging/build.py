"""Builds the Windows programs, their installer and the portable zip into dist/. build.cmd sets up Python for it."""

import argparse
import os
import subprocess
import sys

from building.layout import BUILD, DIST, FOLDER, PACKAGING, BuildError
from building.packing import pack


def freeze() -> None:
    if sys.platform != "win32":
        raise BuildError("Freezing needs Windows. On Linux, run packaging/wine/check.")
    spec = PACKAGING / "offscribe.spec"
    places = "--workpath", BUILD / "pyinstaller", "--distpath", DIST
    subprocess.run([sys.executable, "-m", "PyInstaller", "--noconfirm", *places, spec], check=True)
    subprocess.run([FOLDER / "offscribe.exe", "--offscribe-setup", "self-test"], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("freeze", "pack"), help="one half; packing runs on any system")
    parser.add_argument("--quick", action="store_true", help="compress less")
    signing = "signs the file whose name is appended to it (default: the variable SIGNING_COMMAND)"
    parser.add_argument("--sign", metavar="COMMAND", default=os.environ.get("SIGNING_COMMAND"), help=signing)
    arguments = parser.parse_args()
    try:
        if arguments.only != "pack":
            freeze()
        if arguments.only != "freeze":
            pack(arguments.sign, arguments.quick)
    except subprocess.CalledProcessError as error:
        raise BuildError(f"The build failed with status {error.returncode}; the cause is above.") from error


if __name__ == "__main__":
    main()
