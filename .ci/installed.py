"""Installs the program outside the checkout and transcribes with it.

Once from a built wheel, on the oldest supported runtime (that of the last DirectML wheel), and once from a git URL.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

from platformdirs import user_cache_path

ROOT = Path(__file__).resolve().parents[1]
OLDEST_RUNTIME = "1.24.4"
CHECK = """
import os, sys, offscribe, onnxruntime
from offscribe_recognizer.core.files import asset, shipped_folder
from offscribe_recognizer.runtime.kernels import instruction_set
assert instruction_set() != "stock" or os.uname().machine != "x86_64", "the fused operators do not load"
assert offscribe.__file__.startswith(os.environ["PYTHONPATH"]), offscribe.__file__
assert (shipped_folder() / "docs/images/interview.png").is_file()
for precision in ("int8", "fp32"):
    with offscribe.Recognizer("tiny", device="cpu", precision=precision) as recognizer:
        assert "your own computer" in recognizer.transcribe(asset("sample.ogg"), beam_size=2).text
assert sys.argv[1] in ("any", onnxruntime.__version__), onnxruntime.__version__
"""


def pip(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments, "--no-deps"], check=True)


def check(target: Path, runtime: str) -> None:
    work = target.with_name(f"{target.name}-work")  # a user's folder, with scripts named like our source folders
    work.mkdir()
    for name in ("app", "recognizer"):
        (work / f"{name}.py").write_text("raise SystemExit('the wrong module was imported')")
    models = user_cache_path("offscribe-tests") / "models"
    variables = {"PYTHONPATH": target, "OFFSCRIBE_HOME": target / "home", "OFFSCRIBE_MODELS": models}
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    subprocess.run([sys.executable, "-c", CHECK, runtime], cwd=work, env=environment, check=True)
    for out, command in (("script", [target / "bin/offscribe"]), ("module", [sys.executable, "-m", "offscribe"])):
        arguments = ["transcribe", ROOT / "assets/sample.ogg", "--model", "tiny", "-o", out]
        subprocess.run([*command, *arguments], cwd=work, env=environment, check=True)
        assert "your own computer" in (work / out / "sample.txt").read_text("utf-8")
    print(f"Installed from {target.name}, on runtime {runtime}: it transcribes.")


with tempfile.TemporaryDirectory() as scratch:
    from_wheel, from_git = Path(scratch, "wheel"), Path(scratch, "git")
    pip("wheel", ROOT, "--wheel-dir", scratch)
    (wheel,) = Path(scratch).glob("*.whl")
    assert all(name.startswith("offscribe") for name in ZipFile(wheel).namelist())
    pip("install", wheel, f"onnxruntime=={OLDEST_RUNTIME}", "--target", from_wheel)
    check(from_wheel, OLDEST_RUNTIME)
    pip("install", f"git+{ROOT.as_uri()}", "--target", from_git)
    check(from_git, "any")
