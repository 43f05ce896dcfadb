"""Another program, with two text fields in windows of their own. It answers one command on each line of its input."""

import hashlib
import json
import sys
import time

from PySide6.QtCore import QSocketNotifier, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QPlainTextEdit

application = QApplication([])


class Field(QPlainTextEdit):
    enters = busy_seconds = 0

    def keyPressEvent(self, event):
        self.enters += event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if event.text():
            time.sleep(self.busy_seconds)
            self.busy_seconds = 0
        super().keyPressEvent(event)


fields = [Field(windowTitle=title) for title in ("first field", "second field")]


def reset(at, busy_seconds=0, read_only=False):
    for field in fields:
        field.clear()
        field.enters, field.busy_seconds = 0, busy_seconds
        field.setReadOnly(read_only)
    return window(at)


def window(at):
    return int(fields[at].winId())


def state():
    active = next((at for at, field in enumerate(fields) if field.isActiveWindow()), None)
    return {"texts": [field.toPlainText() for field in fields], "enters": fields[0].enters, "active": active}


def copy_image():
    """Noise, so that it is too large for one X request."""
    pixels = hashlib.shake_128().digest(4 * 300 * 300)
    application.clipboard().setImage(QImage(pixels, 300, 300, QImage.Format.Format_RGB32).copy())
    return clipboard()


def clipboard():
    board = application.clipboard()
    image = board.image().convertToFormat(QImage.Format.Format_RGB888)
    digest = None if image.isNull() else hashlib.sha256(image.constBits()).hexdigest()
    return {"text": board.text(), "image": digest, "private": board.mimeData().hasFormat("x-kde-passwordManagerHint")}


def answer():
    if not (line := sys.stdin.readline()):
        return application.quit()
    name, *arguments = json.loads(line)
    return print(json.dumps(globals()[name](*arguments)), flush=True)


for each in reversed(fields):
    each.show()
notifier = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read)
notifier.activated.connect(lambda: answer())
application.exec()
