"""The steps that make the installer."""

import shutil
import subprocess
import sys

from installer_check.bench import DIST, ROOT, SCRIPTS, require
from installer_check.wine import USER

_FOLDERS = "app", "assets", "benchmarks", "docs", "packaging", "recognizer", "tests", "tools"
_FILES = "LICENSE", "README.md", "THIRD-PARTY-NOTICES.md", "constraints.txt", "pyproject.toml"


def prepare(bench):
    """Everything that needs the network happens here, outside Wine."""
    set_up_wine(bench)
    shutil.rmtree(bench.source / "build/pyinstaller", ignore_errors=True)
    copy_checkout(bench.source)
    install_windows_packages(bench.work / "python", "installer")
    tools = bench.work / "tools"
    _run("uv", "venv", "--quiet", "--allow-existing", "--seed", "--python", sys.executable, tools)
    _install("--python", tools, "--extra", "dev")
    _run("uv", "pip", "install", "--quiet", "--no-deps", "--python", tools, "--editable", ".")
    python = tools / "bin/python"
    _run(python, "-m", "offscribe", "models", "get", "base", "--model_dir", bench.source / "build/downloads")
    shutil.rmtree(bench.media, ignore_errors=True)
    _run("env", f"PYTHONPATH={ROOT}", python, SCRIPTS / "installer_check/media.py", bench.media)
    _run(python, "-m", "tests.speakers.voices", bench.media / "voices")


def set_up_wine(bench):
    _run(SCRIPTS / "setup", bench.folder)
    _run(SCRIPTS / "setup-installer", bench.folder, USER)


def copy_checkout(target):
    for name in _FOLDERS:
        shutil.rmtree(target / name, ignore_errors=True)
        if (ROOT / name).exists():
            shutil.copytree(ROOT / name, target / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in _FILES:
        shutil.copy2(ROOT / name, target)


def freeze(bench):
    copy_checkout(bench.source)
    shutil.rmtree(bench.source / "dist", ignore_errors=True)
    log = bench.work / "freeze.log"
    with log.open("wb") as output:
        command = bench.work / "python/python.exe", "packaging/build.py", "--only", "freeze"
        status = bench.builder.start(*command, folder=bench.source, output=output, errors=output).wait()
    bench.builder.stop()
    require(status == 0, f"{log.read_text(errors='replace')[-3000:]}\nThe whole log is {log}.")


def pack(bench):
    copy_checkout(bench.source)
    _run(sys.executable, bench.source / "packaging/build.py", "--only", "pack", *["--quick"] * bench.quick)
    DIST.mkdir(exist_ok=True)
    for file in (bench.built("setup.exe"), bench.built("portable.zip"), bench.source / "dist/SHA256SUMS.txt"):
        shutil.copy2(file, DIST)
    subprocess.run(["sha256sum", "--check", "--quiet", "SHA256SUMS.txt"], cwd=DIST, check=True)


def install_windows_packages(python, extra):
    target = python / "Lib/site-packages"
    windows = "--python-platform", "windows", "--python-version", "3.12", "--target", target
    _install(*windows, "--extra", extra)
    if extra == "dev":  # see pyproject.toml
        _run("uv", "pip", "install", "--quiet", "--no-deps", "-c", "constraints.txt", *windows, "piper-tts")


def _install(*options):
    _run("uv", "pip", "install", "--quiet", "--exact", "-r", "pyproject.toml", "-c", "constraints.txt", *options)


def _run(*command):
    subprocess.run(command, cwd=ROOT, check=True)
