"""Doing to the window what a user does."""

import time
from dataclasses import replace

import av
import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLineEdit

from offscribe_app.gui.main_window import MainWindow
from offscribe_app.library import Library, Recipe, read_fingerprint
from offscribe_app.services.jobs import State
from offscribe_recognizer.transcript.parts import ModelIdentity
from offscribe_recognizer.transcript.transcript import Transcript
from tests import speech


def rest(seconds):
    """Runs the event loop. Unlike QTest.qWait, it lets other Python threads run too."""
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        rest(0.01)
    return result


def open_window(theme, paths=()):
    window, opened = MainWindow(theme), []
    window.client.opened.connect(lambda: opened.append(True))
    window.show()
    window.start(paths)
    until(lambda: opened)
    window.activateWindow()
    until(window.isActiveWindow)
    return window


def close_window(window):
    for dialog in window.findChildren(QDialog):
        dialog.close()
    window.quit_anyway()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def drop(window, paths, over=None, modifiers=Qt.KeyboardModifier.NoModifier):
    return send_drop(window, drag_data(paths), over, modifiers)


def drag_data(paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    return data


def send_drop(window, data, over=None, modifiers=Qt.KeyboardModifier.NoModifier):
    """Real drag events, sent to the system's window so that Qt picks the widget under the pointer."""
    point = over.mapTo(window, over.rect().center()) if over else window.rect().center()
    how = (Qt.DropAction.CopyAction | Qt.DropAction.MoveAction, data, Qt.MouseButton.LeftButton, modifiers)
    QApplication.sendEvent(window.windowHandle(), QDragEnterEvent(QPointF(point), *how))
    rest(0.01)
    QApplication.sendEvent(window.windowHandle(), event := QDropEvent(QPointF(point), *how))
    return event.isAccepted() and event.dropAction()


def press(window, keys):
    until(lambda: window.activateWindow() or window.isActiveWindow())
    QTest.keySequence(QApplication.focusWidget() or window, QKeySequence(keys))


def click(parent, caption):
    def find():
        buttons = parent.findChildren(QAbstractButton)
        named = [b for b in buttons if caption in (b.text().replace("&", ""), b.accessibleName())]
        return next((button for button in named if button.isVisible() and button.isEnabled()), None)

    button = until(find)
    QTest.mouseClick(button, Qt.MouseButton.LeftButton, pos=QPoint(8, button.height() // 2))


def dialog(window):
    """The one on top."""
    return until(lambda: [found for found in window.findChildren(QDialog) if found.isVisible()])[-1]


def pick(window, path):
    picker = until(lambda: [found for found in window.findChildren(QFileDialog) if found.isVisible()])[0]
    picker.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    picker.accept()


def jobs(window):
    return window.sidebar.list.rows.jobs


def states(window):
    return [job.state for job in jobs(window)]


def text(window):
    return window.page.view.toPlainText()


def said(banner):
    return banner.label.text() if banner.isVisible() else ""


def finished(window, count=1):
    until(lambda: states(window) == [State.DONE] * count and not window.page.view.isReadOnly())


def retype(window, old, new):
    view = window.page.view
    first = text(window).index(old)
    view.setFocus()
    view.select(first, first + len(old))
    QTest.keyClicks(view, new)


def shelve(path, segments, **details):
    """Puts a transcript into the library, with a hum as its recording unless the file exists."""
    duration = segments[-1].end + 1 if segments else 1.0
    if not path.exists():
        pitch = 100 + sum(path.name.encode()) / 10  # each name gets other content
        speech.write(path, 0.3 * np.sin(2 * np.pi * pitch * np.arange(int(duration * speech.RATE)) / speech.RATE))
    transcript = Transcript(segments=segments, language="en", duration=duration, model=ModelIdentity("tiny", "0"))
    transcript = replace(transcript, **details)
    with Library.open() as library:
        return library.transcripts.add(read_fingerprint(path), path, Recipe("tiny", transcript.options), transcript)


def write_video(path, samples, picture):
    """`picture(seconds)` gives each frame, as rows of RGB."""
    with av.open(str(path), "w") as container:
        height, width, _ = picture(0).shape
        video = container.add_stream("mpeg4", rate=10, width=width, height=height, bit_rate=2_000_000)
        audio = container.add_stream("aac", rate=speech.RATE, layout="mono")
        for number in range(len(samples) * 10 // speech.RATE):
            container.mux(video.encode(av.VideoFrame.from_ndarray(picture(number / 10), "rgb24")))
        sound = av.AudioFrame.from_ndarray(samples[None].astype(np.float32), "fltp", "mono")
        sound.rate = speech.RATE
        for stream, last in ((audio, sound), (audio, None), (video, None)):
            container.mux(stream.encode(last))
    return path
