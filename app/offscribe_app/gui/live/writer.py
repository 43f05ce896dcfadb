"""The live text of one recording, made behind the window."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from offscribe_app.gui.system.background import Background
from offscribe_app.logs import report_fault
from offscribe_app.services.orders import Order
from offscribe_recognizer.core.errors import Cancelled, OffscribeError
from offscribe_recognizer.core.progress import Event

if TYPE_CHECKING:
    from offscribe_recognizer.pipeline.live.inbox import Inbox
    from offscribe_recognizer.transcript.transcript import Transcript


class Writer(QObject):
    """Abandoning the inbox ends it, and nothing more is told then."""

    told = Signal(object)  # an event of the recognizer, a `Caption` or `Behind`
    ready = Signal(str)  # the model's name
    finished = Signal(object)  # the `Transcript`
    failed = Signal(str)

    def __init__(self, background: Background, inbox: "Inbox", order: Order, *, keep: bool) -> None:
        super().__init__()
        self._background, self._inbox, self._keep = background, inbox, keep
        self.order = replace(order, options=replace(order.options, speakers=None, track=None))
        self._cancelled = False

    def start(self) -> None:
        self._background.run(self._work)

    def cancel(self) -> None:
        self._cancelled = True
        self._inbox.abandon()

    def _work(self) -> None:
        try:
            self._post("finished", self._transcribe())
        except Exception as error:
            self._inbox.abandon()  # or the sound would pile up in memory
            self._post("failed", str(error) if isinstance(error, OffscribeError) else report_fault(error))

    def _transcribe(self) -> "Transcript":
        from offscribe_recognizer.pipeline.live.choosing import open_live_pipeline
        from offscribe_recognizer.pipeline.live.session import LiveSession

        with open_live_pipeline(self.order.setup, self.order.options, self._listen) as pipeline:
            session = LiveSession(pipeline, self.order.options, self._inbox, keep=self._keep)
            self._post("ready", pipeline.model.name)
            for report in session.run():
                self._post("told", report)
            return session.transcript()

    def _listen(self, event: Event) -> None:
        if self._cancelled:
            raise Cancelled("Cancelled.")
        self._post("told", event)

    def _post(self, signal: str, value: object) -> None:
        self._background.post(partial(self._emit, signal, value))

    def _emit(self, signal: str, value: object) -> None:
        if not self._cancelled:
            getattr(self, signal).emit(value)
