"""No two threads import at once. Python could hand one a half-made package, and NumPy would stay broken."""

import json
import subprocess
import sys

from offscribe_app.library.settings import update_settings
from tests import speech

# Notes each module that one thread begins to import while another is importing, and which threads import what.
RECORDER = """
import atexit, json, os, sys, threading, traceback

overlaps, by_thread = [], {}

def is_importing(frame):
    return any(each.f_code.co_name == "_find_and_load" for each, _ in traceback.walk_stack(frame))

class Recorder:
    def find_spec(name, path, target=None):
        others = [frame for thread, frame in sys._current_frames().items() if thread != threading.get_ident()]
        if any(map(is_importing, others)):
            overlaps.append(name)
        if others:
            by_thread.setdefault(threading.current_thread().name, []).append(name)

sys.meta_path.insert(0, Recorder)

@atexit.register
def report():
    found = lambda names: [name for name in names if name in sys.modules]  # a search for what is absent loads nothing
    print(json.dumps([found(overlaps), {thread: found(names) for thread, names in by_thread.items() if found(names)}]))
"""

COMMAND_LINE = """
from offscribe_app.main import main
sys.exit(main(["transcribe", sys.argv[1], "--model", "tiny", "-f", "all"]))
"""

# The models' dialog is asked for at once, and the recording is transcribed, exported and drawn as a waveform.
WINDOW = """
os.environ["QT_QPA_PLATFORM"] = "offscreen"
from PySide6.QtCore import QTimer
from offscribe_app.gui.application import Application

def window():
    return next(widget for widget in application.topLevelWidgets() if widget.inherits("QMainWindow"))

def quit_when_done():
    if window().page.bar.waveform.peaks and not window().page.view.isReadOnly():
        timer.stop()
        window().quit_anyway()

application = Application()
QTimer.singleShot(0, lambda: window().commands.models.trigger())
timer = QTimer(interval=100, timeout=quit_when_done)
timer.start()
sys.exit(application.run([sys.argv[1]]))
"""


def imports_of(program, tmp_path):
    talk = speech.write(tmp_path / "talk.wav", speech.say(speech.SENTENCES[5]))
    output = subprocess.check_output([sys.executable, "-c", RECORDER + program, talk], text=True, timeout=120)
    assert "clock" in talk.with_suffix(".srt").read_text()
    return json.loads(output.splitlines()[-1])


def test_the_command_line_imports_on_one_thread_at_a_time(tmp_path):
    overlaps, _ = imports_of(COMMAND_LINE, tmp_path)
    assert overlaps == []


def test_the_window_leaves_its_imports_to_one_thread(tmp_path):
    update_settings(model="tiny", auto_export=True)
    overlaps, by_thread = imports_of(WINDOW, tmp_path)
    assert "numpy" in by_thread.pop("queue commands_0")
    assert all(name.startswith(("offscribe_app.gui.dialogs.", "encodings.")) for name in by_thread.pop("MainThread"))
    assert (overlaps, by_thread) == ([], {})
