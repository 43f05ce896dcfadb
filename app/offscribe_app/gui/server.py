"""The local server in the window: what keeps it running as the settings say, and its page in the settings."""

import threading
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from offscribe_app.gui.background import Background
from offscribe_app.gui.dialogs.base import form, note
from offscribe_app.gui.inventory import Inventory
from offscribe_app.gui.widgets import Button, Grow, Label, Switch, column, restyle, row
from offscribe_app.gui.wording import describe
from offscribe_app.server.config import DEFAULT_PORT, MAX_PORT, ServerConfig
from offscribe_app.services.jobs import Order
from offscribe_recognizer.core.errors import Message, OffscribeError
from offscribe_recognizer.core.progress import Event

if TYPE_CHECKING:
    from offscribe_app.server.running import AudioServer

_DOCKER = "host.docker.internal"
_LOWEST_PORT = 1024  # those below need an administrator on Linux and macOS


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


class ServerPage(QWidget):
    """A change is saved as it is made, and restarts the server."""

    def __init__(self, window: QWidget) -> None:
        super().__init__()
        server = window.findChild(ServerController)
        assert server
        self._server, settings, update = server, server.preferences.settings, server.preferences.update
        self.switch = Switch(self.tr("&Let other programs on this computer use Offscribe"), settings.server)
        self.switch.toggled.connect(lambda on: update(server=on))
        self.address = QLineEdit(readOnly=True, placeholderText=self.tr("The server is off"))
        self.address.setAccessibleName(self.tr("Address"))
        self.copy = Button(self.tr("&Copy"), lambda: QGuiApplication.clipboard().setText(self.address.text()))
        self.port = QSpinBox(minimum=_LOWEST_PORT, maximum=MAX_PORT, keyboardTracking=False)
        self.port.setValue(settings.server_port or DEFAULT_PORT)
        self.port.valueChanged.connect(lambda port: update(server_port=port))
        self.origins = QLineEdit(" ".join(settings.server_origins))
        self.origins.setPlaceholderText(self.tr("None. For Obsidian, write app://obsidian.md"))
        self.origins.editingFinished.connect(self._save_origins)
        self.docker = Switch(self.tr("Also answer programs in &Docker Desktop"), _DOCKER in settings.server_hosts)
        self.docker.toggled.connect(lambda on: update(server_hosts=(_DOCKER,) if on else ()))
        self.problem = Label(wrap=True)
        about = self.tr(
            "Programs made for OpenAI's transcription then work without the internet while Offscribe is open. "
            "Give them this address, the model whisper-1 and any key. For Bazarr, leave out /v1."
        )
        fields = form(
            (self.tr("Address"), row(Grow(self.address), self.copy)),
            (self.tr("&Port"), self.port),
            (self.tr("Allowed &web apps"), self.origins),
        )
        self.setLayout(column(self.switch, note(about), fields, self.docker, self.problem, spacing=10))
        server.changed.connect(self._show)
        self._show()

    def hideEvent(self, event: object) -> None:
        self._save_origins()  # Escape closes the dialog without finishing the edit

    def _save_origins(self) -> None:
        self._server.preferences.update(server_origins=tuple(self.origins.text().replace(",", " ").split()))

    def _show(self) -> None:
        address, problem = self._server.address, self._server.problem
        self.address.setText(address and f"{address}/v1")
        self.copy.setEnabled(bool(address))
        self.problem.setText(describe(problem) if problem else "")
        restyle(self.problem, "tone", "muted" if address else "error")
