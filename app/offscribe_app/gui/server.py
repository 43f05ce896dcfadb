"""Keeps the local server running as the window's settings say."""

import threading
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from offscribe_app.gui.background import Background
from offscribe_app.gui.inventory import Inventory
from offscribe_app.server.config import DEFAULT_PORT, ServerConfig
from offscribe_app.services.jobs import Order
from offscribe_recognizer.core.errors import Message, OffscribeError
from offscribe_recognizer.core.progress import Event

if TYPE_CHECKING:
    from offscribe_app.server.running import AudioServer


class ServerController(QObject):
    """The server shares the window's model, and answers this computer only."""

    changed = Signal()
    failed = Signal(Exception)

    def __init__(self, window: QWidget, inventory: Inventory, background: Background) -> None:
        super().__init__(window)
        self.preferences, self._host, self._background = inventory.preferences, inventory.host, background
        self.address = ""  # while it runs
        self.problem: Message | None = None  # why it does not, or the latest thing that it had to say
        self._followed: tuple[object, ...] = ()
        self._server: AudioServer | None = None
        self._lock = threading.Lock()
        self.preferences.changed.connect(self.follow_settings)

    def follow_settings(self) -> None:
        settings = self.preferences.settings
        wanted = (settings.server_port, settings.server_origins, settings.server_hosts) if settings.server else ()
        if wanted != self._followed:
            self._followed = wanted
            self._background.run(self._restart, failed=self.failed.emit)

    def close(self) -> None:
        """After the background has closed, so that nothing starts it again."""
        with self._lock:
            self._stop()

    def _restart(self) -> None:
        """In the background. It goes by the latest settings, so the order of two calls does not matter."""
        from offscribe_app.server.running import AudioServer

        with self._lock:
            self._stop()
            settings, address, problem = self.preferences.settings, "", None
            try:
                if settings.server and not self._background.closing.is_set():
                    port, origins = settings.server_port or DEFAULT_PORT, settings.server_origins
                    config = ServerConfig(port=port, origins=origins, host_names=settings.server_hosts)
                    self._server = AudioServer(config, self._host, self._defaults, self._hear)
                    self._server.start()
                    address = self._server.address
            except OffscribeError as error:
                problem = error.message
                raise
            finally:
                self._background.post(partial(self._show, address, problem))

    def _stop(self) -> None:
        if self._server:
            self._server.close()
        self._server = None

    def _defaults(self) -> Order:
        """The window's language, task, context and speakers are meant for the recordings that are added there."""
        settings = self.preferences.settings
        options = replace(settings.options(), language=None, task="transcribe", initial_prompt=None, speakers=None)
        return Order(settings.setup(isolated=True), options)

    def _hear(self, event: Event) -> None:
        if isinstance(event, Message):
            self._background.post(lambda: self._show(self.address, event))

    def _show(self, address: str, problem: Message | None) -> None:
        self.address, self.problem = address, problem
        self.changed.emit()
