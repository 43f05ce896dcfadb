"""Runs a command in the project's own environment, which it sets up in .venv first: python dev.py pytest"""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import venv
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
# For the tests: what Qt needs, a sound server, a desktop to dictate into, and qemu to present a processor without VNNI.
DEBIAN_PACKAGES = """
fonts-dejavu-core git libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libgssapi-krb5-2 libpulse0 libva-drm2
libva2 libxkbcommon0 libxrandr2 pulseaudio pulseaudio-utils qemu-user
dbus-daemon libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0 openbox x11-xkb-utils
xdotool xvfb
"""


def why_unsupported() -> str:
    """Where constraints.txt has no wheels. pip would try to compile them, and fail with a page of other errors."""
    macos, (library, libc) = platform.mac_ver()[0], platform.libc_ver()
    if not (3, 11) <= sys.version_info[:2] <= (3, 14) or sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "Offscribe needs Python 3.11 to 3.14, not free-threaded: ONNX Runtime has no wheels for this one."
    if sys.maxsize < 2**32:
        return "Offscribe needs a 64-bit Python."
    if macos and platform.machine() != "arm64":
        return "On a Mac, Offscribe needs Apple silicon and a Python made for it: ONNX Runtime has no wheels for Intel."
    if macos and _numbers(macos) < (14,):
        return "Offscribe needs macOS 14 or later: PyAV has no wheels for this one."
    least = "2.34" if platform.machine() == "x86_64" else "2.39"
    if sys.platform == "linux" and (library != "glibc" or _numbers(libc) < _numbers(least)):
        return f"On this processor, Offscribe needs glibc {least} or later: PySide6 has no wheels for this Linux."
    return ""


def _numbers(version: str) -> "tuple[int, ...]":  # in quotes, as an old Python must get as far as the message
    return tuple(int(part) for part in version.split(".")[:2])


def install_system_packages(packages: "list[str]") -> None:
    """On Debian and its kin. Other systems have what Qt needs, and the tests that lack the rest skip."""
    if not shutil.which("apt-get") or not packages:
        return
    listing = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package} ${Provides}\n"]
    lines = subprocess.run(listing, capture_output=True, text=True, check=True).stdout.splitlines()
    present = {name.strip(",") for line in lines if line.startswith("installed") for name in line.split()}
    if missing := [package for package in packages if package not in present]:
        print(f"Installing with apt-get: {' '.join(missing)}", file=sys.stderr)
        apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        # Never at the cost of another package, such as a desktop's own sound server.
        install = ["install", "--yes", "--no-install-recommends", "--no-remove", *missing]
        subprocess.call([*apt, "update"], stdout=sys.stderr)
        if subprocess.call([*apt, *install], stdout=sys.stderr):
            print("That failed, so some tests may skip or fail.", file=sys.stderr)


def set_up(*, tools: bool) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes())
    stamp = ENVIRONMENT / f"installed-{'tools' if tools else 'program'}"
    if stamp.exists() and stamp.read_text() == wanted.hexdigest():
        return
    print(f"Installing into {ENVIRONMENT}. This takes a minute or two, once.", file=sys.stderr)
    if not any(PROGRAMS.glob("pip*")):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    # Not compiled ahead: most of it is never imported. The rest is compiled on first use, whatever the shell says.
    pip = [PROGRAMS / "python", "-m", "pip", "install", "--quiet", "--no-compile", "-c", "constraints.txt"]
    steps = [["-e", ".[dev]"], ["--no-deps", "piper-tts"]] if tools else [["-e", "."]]  # see pyproject.toml
    if any(subprocess.call([*pip, *step], cwd=ROOT, stdout=sys.stderr) for step in steps):
        sys.exit("The installation failed: see pip's message above.")
    stamp.write_text(wanted.hexdigest())


def main() -> int:
    if reason := why_unsupported():
        sys.exit(reason)
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    program, *arguments = sys.argv[1:]
    tools = not program.startswith("offscribe")
    packages = DEBIAN_PACKAGES.split() if tools else []
    install_system_packages([] if find_spec("ensurepip") else ["python3-venv"])
    with ThreadPoolExecutor() as beside:  # apt and pip each use one core
        system = beside.submit(install_system_packages, packages)
        set_up(tools=tools)
        system.result()
    path = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    environment = {**os.environ, "PATH": path, "PYTHONDONTWRITEBYTECODE": ""}
    process = subprocess.Popen([PROGRAMS / program, *arguments], env=environment)
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:  # the command hears it too, and ends in its own way
            continue


if __name__ == "__main__":
    sys.exit(main())
