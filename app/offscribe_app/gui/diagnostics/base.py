"""What the three dialogs share: one piece of work at a time, which closing the dialog ends."""

import threading
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from offscribe_app.gui.dialogs.base import Dialog, translate
from offscribe_app.gui.look.banner import Banner
from offscribe_app.gui.look.widgets import Button
from offscribe_app.gui.look.wording import download_text
from offscribe_app.gui.shared import Shared
from offscribe_app.gui.system.background import Result
from offscribe_recognizer.core.errors import Cancelled
from offscribe_recognizer.core.progress import Event, Progress, Stage
from offscribe_recognizer.diagnostics.watcher import Watcher


class DiagnosticDialog(Dialog):
    def __init__(self, parent: QWidget, shared: Shared, title: str) -> None:
        super().__init__(parent, title)
        self.shared = shared
        self.banner = Banner(inset=0)
        self.copy = Button(translate("Diagnostics", "&Copy the report"), self._copy)
        self.copy.setEnabled(False)
        self.idle_only: list[QWidget] = []
        self._report = ""
        # Plain events, because the working thread outlives the dialog.
        self._cancel, self._closed = threading.Event(), threading.Event()
        self.finished.connect(self._abandon)
        self.destroyed.connect(self._closed.set)

    def start(self, text: str, work: Callable[[Watcher], Result], done: Callable[[Result], None]) -> None:
        background, closed = self.shared.background, self._closed
        self._cancel = cancel = threading.Event()

        def unless_closed(call: Callable[..., None], *arguments: object) -> None:
            if not closed.is_set():
                call(*arguments)

        def show(text: str, fraction: float | None) -> None:
            background.post(partial(unless_closed, self._show_progress, text, fraction))
            if cancel.is_set() or background.closing.is_set():
                raise Cancelled

        def listen(event: Event) -> None:
            show(
                *(
                    download_text(event)
                    if isinstance(event, Progress) and event.stage is Stage.DOWNLOADING
                    else (text, None)
                )
            )

        def finish(result: Result) -> None:
            self._set_idle(True)
            self.banner.hide()
            done(result)

        watcher = Watcher(listen, lambda what, fraction: show(f"{text} ({what})", fraction), cancel)
        self._set_idle(False)
        self._show_progress(text, None)
        background.run(partial(work, watcher), partial(unless_closed, finish), partial(unless_closed, self._fail))

    def keep_report(self, lines: Iterable[str]) -> str:
        self._report = "\n".join(lines)
        self.copy.setEnabled(bool(self._report))
        return self._report

    def _show_progress(self, text: str, fraction: float | None) -> None:
        self.banner.progress(text, fraction, (translate("Diagnostics", "Cancel"), self._cancel.set))

    def _fail(self, error: Exception) -> None:
        self._set_idle(True)
        self.banner.say(str(error), tone="error")
        self.banner.setHidden(isinstance(error, Cancelled))

    def _set_idle(self, idle: bool) -> None:
        for widget in self.idle_only:
            widget.setEnabled(idle)

    def _abandon(self) -> None:
        self._closed.set()
        self._cancel.set()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._report)
