"""Offscribe's names clash with nobody's scripts, and not with each other."""

import ast
import subprocess
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[2]

IN_A_CHILD = """
from offscribe_recognizer.core.files import asset
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.pipeline.pipeline import Pipeline
from offscribe_recognizer.pipeline.requests import Request
with Pipeline(Setup(model="tiny", device="cpu", isolated=True)) as pipeline:
    print(list(pipeline.run([Request(asset("sample.ogg"))]))[-1][1].text)
"""


def test_the_command_and_the_child_process_run_in_a_folder_with_app_py_and_recognizer_py(tmp_path):
    for name in ("app", "recognizer"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the wrong module was imported')")
    command = ["-m", "offscribe", "transcribe", ROOT / "assets/sample.ogg", "--model", "tiny", "-o", "-"]
    for arguments in (command, ["-c", IN_A_CHILD]):
        assert "your own computer" in subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, text=True)


def test_no_class_name_is_used_twice():
    trees = (ast.parse(path.read_bytes()) for root in ("app", "recognizer") for path in (ROOT / root).rglob("*.py"))
    names = Counter(node.name.lstrip("_") for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
