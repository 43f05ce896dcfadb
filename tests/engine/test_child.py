"""The engine's child process."""

import subprocess
import sys


def test_a_child_whose_parent_has_finished_ends_without_a_traceback():
    command = [sys.executable, "-c", "from offscribe_recognizer.engine.child import serve; serve()"]
    ended = subprocess.run(command, input=b"", capture_output=True, timeout=60, check=True)
    assert b"Traceback" not in ended.stderr
