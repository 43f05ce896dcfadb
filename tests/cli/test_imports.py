"""Two threads import a package and one of its modules at once, as NumPy's users and ONNX Runtime do."""

import subprocess
import sys

PROGRAM = """
import sys, threading
from offscribe_app.imports import import_parents_first

import_parents_first()
sys.path.insert(0, sys.argv[1])
sys.inside = threading.Event()

def from_the_middle():
    sys.inside.wait()
    from slow.middle.core import VALUE
    sys.seen = VALUE

other = threading.Thread(target=from_the_middle)
other.start()
import slow
other.join()
print(slow.VALUE, sys.seen)
"""
PACKAGE = "import sys, time; sys.inside.set(); time.sleep(0.3); from slow.middle.core import VALUE"


def test_both_get_whole_modules(tmp_path):
    (tmp_path / "slow/middle").mkdir(parents=True)
    (tmp_path / "slow/__init__.py").write_text(PACKAGE)
    (tmp_path / "slow/middle/__init__.py").write_text("from slow.middle.core import VALUE")
    (tmp_path / "slow/middle/core.py").write_text("from slow import time; VALUE = 7")
    result = subprocess.run([sys.executable, "-c", PROGRAM, tmp_path], capture_output=True, text=True)
    assert (result.stdout.split(), result.stderr) == (["7", "7"], "")
