"""The local server's page in the settings."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from offscribe_app.gui.dialogs.base import form, note
from offscribe_app.gui.problems import describe
from offscribe_app.gui.server import ServerController
from offscribe_app.gui.widgets import Button, Grow, Label, Switch, column, restyle, row
from offscribe_app.server.config import DEFAULT_PORT, MAX_PORT

_DOCKER = "host.docker.internal"
_LOWEST_PORT = 1024  # those below need an administrator on Linux and macOS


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
        self.port = QSpinBox(minimum=_LOWEST_PORT, maximum=MAX_PORT)
        self.port.setKeyboardTracking(False)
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
