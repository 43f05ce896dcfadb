"""How the queue as a whole is doing."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from offscribe_app.gui.look.widgets import ElidedLabel, IconButton, row
from offscribe_app.gui.look.wording import dotted, number, time_left
from offscribe_app.gui.shared import Shared
from offscribe_app.services.queue import JobQueue


class QueueFooter(QFrame):
    def __init__(self, shared: Shared) -> None:
        super().__init__()
        self._shared = shared
        self._paused = False
        self._seconds_left: float | None = None
        self.setObjectName("footer")
        self.label = ElidedLabel(tone="muted")
        self.pause = IconButton(shared.commands.pause_queue, "pause")
        line = row(margins=(18, 6, 8, 6))
        line.addWidget(self.label, 1)
        line.addWidget(self.pause)
        self.setLayout(line)
        self._later = QTimer(self, singleShot=True, interval=400)
        self._later.timeout.connect(lambda: shared.session.ask(self._look, self._show))
        shared.session.told.connect(self._on_event)
        shared.session.opened.connect(lambda: shared.session.ask(self._look, self._show))
        shared.commands.pause_queue.triggered.connect(lambda: shared.session.ask(self._toggle, self._show))
        self._show()

    def _on_event(self) -> None:
        if not self._later.isActive():
            self._later.start()

    def _toggle(self, queue: JobQueue) -> None:
        queue.resume_all() if queue.paused else queue.pause_all()
        self._look(queue)

    def _look(self, queue: JobQueue) -> None:
        self._paused, self._seconds_left = queue.paused, queue.progress().seconds_left

    def _show(self) -> None:
        session, action = self._shared.session, self._shared.commands.pause_queue
        count = len(session.pending())
        waiting = self.tr("{0} to do").format(number(count)) if count else ""
        left = time_left(self._seconds_left) if count and self._seconds_left is not None else ""
        text = dotted(self.tr("Paused"), waiting) if self._paused else dotted(waiting, left)
        self.label.setText(text or ("" if session.lasting else self.tr("No history is kept")))
        action.setText(self.tr("Resume the &queue") if self._paused else self.tr("Pause the &queue"))
        self.pause.set_glyph("play" if self._paused else "pause")
        self.pause.setVisible(bool(text))
        self.setVisible(bool(self.label.text()))
