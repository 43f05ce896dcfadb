"""The real program, in processes of its own."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from offscribe_app.library import Library
from offscribe_app.library.settings import update_settings
from tests import speech
from tests.gui.driving import until

ROOT = Path(__file__).parents[2]

# Without a console, an error in a timer and one in a thread; the dialog's text goes to a file.
FAULTY = """
import sys, threading
from pathlib import Path
sys.stdout = sys.stderr = None
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox
from offscribe_app.gui.application import Application

def fail():
    print("this needs a stream")
    raise KeyError("secret " + "words")

def read_dialog():
    for box in application.topLevelWidgets():
        if isinstance(box, QMessageBox) and box.isVisible():
            Path(sys.argv[1]).write_text(box.text() + box.detailedText())
            box.close()
            application.quit()

application = Application()
QTimer.singleShot(0, lambda: threading.Thread(target=fail).start())
QTimer.singleShot(0, fail)
timer = QTimer(interval=100, timeout=read_dialog)
timer.start()
sys.exit(application.run([]))
"""


@contextmanager
def started(*paths, cwd=ROOT):
    code = f"import sys; sys.path.insert(0, {str(ROOT)!r}); from offscribe_app.gui.main import run; sys.exit(run())"
    with subprocess.Popen([sys.executable, "-c", code, *paths], cwd=cwd) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_second_launch_hands_over_its_files_and_a_killed_window_carries_on(qapp, home, tmp_path):
    update_settings(model="tiny", language="en")
    speech.write(tmp_path / "tälk 語.wav", speech.say(speech.SENTENCES[5]))
    with Library.open() as library:
        with started():
            until((home / "window.lock").exists)
            with started("tälk 語.wav", cwd=tmp_path) as second:
                assert second.wait(60) == 0
            until(library.queued.load)
        with started() as third:
            (entry,) = until(library.transcripts.entries)
            third.terminate()
            assert third.wait(60) == 0 or sys.platform == "win32"
        assert "clock" in library.transcripts.load(entry.id).text


def test_an_unexpected_error_gets_a_dialog_and_a_log_without_its_message(home, tmp_path):
    update_settings(low_memory=True)
    assert subprocess.run([sys.executable, "-c", FAULTY, tmp_path / "said"], cwd=ROOT, timeout=60).returncode == 0
    assert "Something went wrong" in (tmp_path / "said").read_text()
    assert "secret words" in (tmp_path / "said").read_text()
    log = (home / "logs" / "window.log").read_text()
    assert (log.count("Unexpected KeyError"), "secret words" in log) == (2, False)


def test_the_window_opens_without_the_engine():
    heavy = {"numpy", "onnxruntime", "av", "tokenizers"}
    code = f"import sys, offscribe_app.gui.main_window; print(*{heavy} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == ""
