"""The main window: it builds its parts, lays them out, connects them, and starts and stops them."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QSplitter, QStackedWidget, QWidget

from offscribe_app.gui.background import Background
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.controllers.export import ExportController
from offscribe_app.gui.controllers.importer import DropTarget, FileImporter
from offscribe_app.gui.controllers.labels import LabelController
from offscribe_app.gui.controllers.library import LibraryController
from offscribe_app.gui.controllers.queue_actions import QueueActions
from offscribe_app.gui.controllers.queue_notices import QueueNotices
from offscribe_app.gui.desktop import LOG_NAME, show_in_folder
from offscribe_app.gui.dialogs.base import ask
from offscribe_app.gui.dialogs.help import AboutDialog, ShortcutsDialog
from offscribe_app.gui.editor.saver import Saver
from offscribe_app.gui.editor.speakers import SpeakerActions
from offscribe_app.gui.inventory import Inventory
from offscribe_app.gui.live.controller import RecordingController
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.sidebar import Sidebar
from offscribe_app.gui.theme import Theme, application_icon
from offscribe_app.gui.toolbar import Toolbar
from offscribe_app.gui.transcript_loader import TranscriptLoader
from offscribe_app.gui.transcript_page import TranscriptPage
from offscribe_app.gui.widgets import STRETCH, Banner, Button, Glyph, Label, column, panel, row
from offscribe_app.home import log_folder
from offscribe_app.services.model_host import ModelHost

if TYPE_CHECKING:
    from offscribe_app.gui.dialogs.models import ModelsDialog


class MainWindow(QMainWindow):
    closed = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._may_lose_text = self._preload_decided = False
        self._models_dialog: ModelsDialog | None = None
        self.commands, self.preferences, self.background = Commands(self), Preferences(self), Background(self)
        self.host = ModelHost()
        self.inventory = Inventory(self.preferences, self.background)
        self.client, self.saver = QueueClient(self.background, self.host), Saver(self.background)
        self.notice = Banner()
        self._restore_theme()
        self._make_widgets()
        self._make_controllers()
        self._lay_out()
        self._connect()
        self._connect_dialogs()

    def start(self, paths: Sequence[Path] = ()) -> None:
        """Returns at once: everything slow happens on other threads."""
        # Qt's media libraries load on this thread. During the imports, which hold the GIL, two stalls would add up.
        self.background.when_ready(self.page.player.prepare)
        self.library.open()
        self.inventory.refresh_models()
        self.inventory.refresh_devices()
        self.recording.recorder.recover()
        self.importer.add(paths)

    def take_over(self, paths: list[str]) -> None:
        """From a second launch."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self.importer.add([Path(path) for path in paths])

    def _make_widgets(self) -> None:
        self.toolbar = Toolbar(self.commands, self.preferences, self.inventory)
        self.sidebar = Sidebar(self.commands, self.client, self.background)
        self.welcome = WelcomePage(self.commands)
        self.page = TranscriptPage(self.commands, self.preferences, self.background, self.notice)

    def _make_controllers(self) -> None:
        commands, preferences, inventory = self.commands, self.preferences, self.inventory
        client, background, saver, notice = self.client, self.background, self.saver, self.notice
        rows, view = self.sidebar.list, self.page.view
        self.loader = TranscriptLoader(self.page, commands, client, background, saver, notice)
        self.recording = RecordingController(
            self, commands, preferences, background, inventory, client, self.host, notice
        )
        self.importer = FileImporter(self, commands, preferences, client, background, notice)
        self.drops = DropTarget(self)
        self.exports = ExportController(rows, commands, preferences, client, background, saver, notice)
        self.queue_actions = QueueActions(rows, commands, preferences, inventory, client, background, saver, notice)
        self.queue_notices = QueueNotices(self, commands, preferences, inventory, client, notice)
        self.library = LibraryController(rows, preferences, client, saver, notice)
        self.labels = LabelController(view, self.loader, saver, commands, preferences, client, background)
        self.speaker_actions = SpeakerActions(view, commands)

    def _lay_out(self) -> None:
        self.setWindowTitle("Offscribe")
        self.setWindowIcon(application_icon())
        self.commands.fill_menu_bar(self.menuBar())
        self.pages = QStackedWidget()
        for page in (self.welcome, self.page, self.recording.page):
            self.pages.addWidget(page)
        right = column(self.queue_notices.banner, self.importer.banner, self.labels.banner, self.notice, spacing=0)
        right.addWidget(self.pages, 1)
        self._splitter = QSplitter(handleWidth=1, childrenCollapsible=False)
        self._splitter.addWidget(self.sidebar)
        self._splitter.addWidget(panel("content", right))
        self._splitter.setStretchFactor(1, 1)
        self._splitter.setSizes([280, 800])
        whole = column(self.toolbar, spacing=0)
        whole.addWidget(self._splitter, 1)
        self.setCentralWidget(panel("whole", whole))
        self.setMinimumSize(720, 480)
        self.resize(self.screen().availableSize().boundedTo(self.minimumSize() * 1.5))
        self.restoreGeometry(self.preferences.recall("geometry", QByteArray()))
        self._splitter.restoreState(self.preferences.recall("splitter", QByteArray()))
        self._show_page()
        self.pages.setFocus()

    def _connect(self) -> None:
        rows = self.sidebar.list
        self.commands.quit.triggered.connect(self.close)
        for source in (self.preferences, self.inventory, self.client):
            source.failed.connect(self.notice.show_error)
        self.inventory.changed.connect(self._preload_model)
        self.queue_notices.retry_wanted.connect(self.queue_actions.retry)
        rows.selectionModel().currentChanged.connect(self._show_page)
        for changed in (rows.rows.rowsInserted, rows.rows.rowsRemoved, self.recording.running_changed):
            changed.connect(self._show_page)
        self.client.opened.connect(self._show_page)
        self.recording.running_changed.connect(self.toolbar.show_recording)
        self.recording.recorded.connect(self.importer.add)
        self.recording.kept.connect(self._show_added)
        self.recording.kept.connect(self.labels.label_live_recording)
        self.queue_notices.failure_shown.connect(self.loader.hide_failure)
        self.drops.dropped.connect(self.importer.add)
        self.importer.added.connect(self._show_added)
        self.sidebar.results.chosen.connect(self._show_moment)

    def _connect_dialogs(self) -> None:
        commands = self.commands
        commands.shortcuts.triggered.connect(lambda: ShortcutsDialog(self, commands).open())
        commands.about.triggered.connect(lambda: AboutDialog(self).open())
        commands.show_log.triggered.connect(lambda: show_in_folder(log_folder() / LOG_NAME))
        # These dialogs are imported on first use, to keep the start short.
        when_ready = self.background.when_ready
        commands.settings.triggered.connect(lambda: when_ready(self._open_settings))
        commands.vocabulary.triggered.connect(lambda: when_ready(self._open_vocabulary))
        commands.models.triggered.connect(lambda: when_ready(self._open_models))
        commands.tune.triggered.connect(lambda: when_ready(self._open_tune))
        commands.doctor.triggered.connect(lambda: when_ready(self._open_doctor))
        commands.inspect.triggered.connect(lambda: when_ready(self._open_inspect))

    def _dialog_parent(self) -> QWidget:
        return QApplication.activeModalWidget() or self

    def _open_settings(self) -> None:
        from offscribe_app.gui.dialogs.settings import SettingsDialog

        SettingsDialog(self, self.preferences, self.commands).open()

    def _open_vocabulary(self) -> None:
        from offscribe_app.gui.dialogs.settings import VocabularyDialog

        VocabularyDialog(self._dialog_parent()).open()

    def _open_models(self) -> None:
        from offscribe_app.gui.dialogs.models import ModelsDialog

        if other := QApplication.activeModalWidget():
            other.close()  # the models' dialog outlives any other, so it cannot be the child of one
        if self._models_dialog is None:
            self._models_dialog = ModelsDialog(
                self, self.preferences, self.inventory, self.client, self.background, self.host
            )
        self.inventory.refresh_models()
        self._models_dialog.open()

    def _open_tune(self) -> None:
        from offscribe_app.gui.diagnostics import TuneDialog

        parent = self._dialog_parent()
        TuneDialog(parent, self.preferences, self.background, self.inventory, self.client, self.host).open()

    def _open_doctor(self) -> None:
        from offscribe_app.gui.diagnostics import DoctorDialog

        DoctorDialog(self._dialog_parent(), self.preferences, self.background).open()

    def _open_inspect(self) -> None:
        from offscribe_app.gui.diagnostics import InspectDialog

        InspectDialog(self._dialog_parent(), self.preferences, self.background).open()

    def _preload_model(self) -> None:
        """Once, and only a model that is here: nothing is downloaded until there is something to transcribe."""
        inventory, settings = self.inventory, self.preferences.settings
        here = any(model.name == inventory.chosen_model and model.installed for model in inventory.models)
        if here and not (self._preload_decided or settings.low_memory or self.client.pending()):
            self.host.preload(settings.setup(isolated=True), self.client.listen)
        self._preload_decided = self._preload_decided or bool(inventory.models)

    def _restore_theme(self) -> None:
        themes, chosen = self.commands.themes, self.preferences.recall("theme", "system")
        action = next((action for action in themes.actions() if action.data() == chosen), themes.actions()[0])
        action.setChecked(True)
        self._theme.choose(action.data())
        themes.triggered.connect(self._choose_theme)

    def _choose_theme(self, action: QAction) -> None:
        self._theme.choose(action.data())
        self.preferences.remember("theme", action.data())

    def _show_page(self) -> None:
        job = None if self.recording.page_shown else self.sidebar.list.current_job()
        self.loader.show(job and self.client.jobs.get(job.id))
        self.pages.setCurrentWidget(
            self.recording.page if self.recording.page_shown else self.page if job else self.welcome
        )
        has_content = bool(self.sidebar.list.rows.jobs) or not self.client.persistent
        self.sidebar.setVisible(has_content and not self.recording.page_shown)

    def _show_added(self, job: int) -> None:
        self.recording.hide_page()
        self.sidebar.field.clear()
        self.sidebar.list.go_to(job)

    def _show_moment(self, job: int, seconds: float) -> None:
        self.sidebar.list.go_to(job)
        self.loader.go_to(seconds)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The space bar plays wherever it has no other use."""
        if event.key() == Qt.Key.Key_Space and self.page.isVisible():
            self.commands.play.trigger()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sidebar.setMaximumWidth(max(self.sidebar.minimumWidth(), self.width() * 2 // 5 - 70))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.background.closing.is_set():
            return
        if (loss := self.library.quit_warning()) and not self._may_lose_text:
            event.ignore()
            ask(self, self.tr("Quit Offscribe?"), loss, self.tr("Quit"), self.quit_anyway)
            return
        self.hide()
        self.closed.emit()
        self.preferences.remember("geometry", self.saveGeometry())
        self.preferences.remember("splitter", self._splitter.saveState())
        self.recording.close()
        self.importer.stop()
        self.loader.show(None)
        self.exports.refresh_files()
        self.preferences.flush()
        self.background.close()
        self.client.close()
        self.host.close()

    def quit_anyway(self) -> None:
        self._may_lose_text = True
        self.close()


class WelcomePage(QWidget):
    """Shown while no recording is chosen."""

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.open = Button(self.tr("Open…"), commands.open.trigger, "open", primary=True)
        self.record = Button(self.tr("Record"), commands.record.trigger, "microphone")
        self.sample = Button(self.tr("Try the sample"), commands.sample.trigger, "play")
        title = Label(self.tr("Drop recordings here"), size=1.9, bold=True)
        kinds = Label(self.tr("Audio, video or whole folders, of any length."), tone="muted", size=1.1, wrap=True)
        promise = Label(self.tr("Your recordings never leave this computer."), tone="muted", wrap=True)
        for label in (title, kinds, promise):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        inside = column(
            STRETCH,
            row(STRETCH, Glyph("drop", 56), STRETCH),
            4,
            title,
            kinds,
            18,
            row(STRETCH, self.open, self.record, self.sample, STRETCH, spacing=10),
            STRETCH,
            promise,
            margins=(16, 24, 16, 20),
        )
        self.setLayout(column(panel("dropzone", inside), margins=(28, 28, 28, 28)))
