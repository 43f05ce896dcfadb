"""The main window: it builds its parts, lays them out, connects them, and starts and stops them."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QSizePolicy, QSplitter, QStackedWidget, QWidget

from offscribe_app.gui.background import Background
from offscribe_app.gui.choices import model_name
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.controllers.aligning import AlignController
from offscribe_app.gui.controllers.export import ExportController
from offscribe_app.gui.controllers.filing import FilingController
from offscribe_app.gui.controllers.importer import DropTarget, FileImporter
from offscribe_app.gui.controllers.labels import LabelController
from offscribe_app.gui.controllers.library import LibraryController
from offscribe_app.gui.controllers.notes import NotesController
from offscribe_app.gui.controllers.passages import PassageController
from offscribe_app.gui.controllers.places import PlaceKeeper
from offscribe_app.gui.controllers.queue_actions import QueueActions
from offscribe_app.gui.controllers.queue_notices import QueueNotices
from offscribe_app.gui.controllers.versions import VersionController
from offscribe_app.gui.desktop import show_in_folder
from offscribe_app.gui.dialogs.base import Dialog, ask
from offscribe_app.gui.dialogs.help import AboutDialog, ShortcutsDialog
from offscribe_app.gui.dialogs.manual import show_manual
from offscribe_app.gui.dictation.controller import DictationController
from offscribe_app.gui.editor.speakers import SpeakerActions
from offscribe_app.gui.error_log import LOG_NAME
from offscribe_app.gui.inventory import Inventory
from offscribe_app.gui.keys import KeyBindings
from offscribe_app.gui.live.controller import RecordingController
from offscribe_app.gui.model_advice import ModelAdvice
from offscribe_app.gui.playback.pedals import PedalKeys
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.server import ServerController
from offscribe_app.gui.sidebar import Sidebar
from offscribe_app.gui.theme import Theme, application_icon
from offscribe_app.gui.toolbar import Toolbar
from offscribe_app.gui.transcript_loader import TranscriptLoader
from offscribe_app.gui.transcript_page import TranscriptPage
from offscribe_app.gui.widgets import STRETCH, Banner, Button, Glyph, Grow, Label, column, panel, row, screen_room
from offscribe_app.gui.wording import file_size
from offscribe_app.home import log_folder
from offscribe_recognizer.models.catalogue import AUTO, named_model

_ROOM_FOR_PICTURE = 340  # on the start page


class MainWindow(QMainWindow):
    closed = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._may_lose_text = self._quitting = self._preload_decided = False
        self.commands, self.preferences, self.background = Commands(self), Preferences(self), Background(self)
        self.inventory = Inventory(self.preferences, self.background)
        self.client = QueueClient(self.background, self.inventory.host)
        self.notice = Banner()
        self._connect_theme(theme)
        self.toolbar = Toolbar(self.commands, self.preferences, self.inventory)
        self.sidebar = Sidebar(self.commands, self.client, self.preferences)
        self.welcome = WelcomePage(self.commands, self.inventory)
        self.advice = ModelAdvice(self.commands, self.inventory, self.background)
        self.page = TranscriptPage(self.commands, self.preferences, self.background, self.notice)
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
        self.server.follow_settings()
        self.dictation.follow_settings()
        self.importer.add(paths)

    def take_over(self, paths: list[str]) -> None:
        """From a second launch."""
        self.show()
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self.importer.add([Path(path) for path in paths])

    def _make_controllers(self) -> None:
        commands, preferences, inventory = self.commands, self.preferences, self.inventory
        client, background, notice, rows = self.client, self.background, self.notice, self.sidebar.list
        self.loader = TranscriptLoader(self.page, commands, client, background, notice)
        self.recording = RecordingController(commands, background, inventory, client, notice)
        self.importer = FileImporter(commands, preferences, client, background, notice)
        self.drops = DropTarget(self)
        self.exports = ExportController(rows, commands, preferences, client, background, notice)
        self.queue_actions = QueueActions(rows, commands, inventory, client, notice)
        self.queue_notices = QueueNotices(self, commands, inventory, client, notice)
        self.places = PlaceKeeper(self.loader, rows, preferences, client)
        self.library = LibraryController(rows, preferences, client, notice)
        self.filing = FilingController(rows, commands, client)
        self.labels = LabelController(self.loader, commands, preferences, client)
        self.passages = PassageController(self.loader, commands, inventory, client, background)
        self.aligning = AlignController(rows, commands, preferences, client)
        self.server = ServerController(self, inventory, background)
        self.dictation = DictationController(commands, inventory, background, notice)
        self.versions = VersionController(self.loader, commands, client, background, notice)
        self.speaker_actions = SpeakerActions(self.page.view, self.page.player, commands)
        self.notes = NotesController(self.loader, commands, client, background, notice)
        self.bindings = KeyBindings(commands, preferences)
        self.pedals = PedalKeys(self.page.player, commands, preferences, background, notice)

    def _lay_out(self) -> None:
        self.setWindowTitle("Offscribe")
        self.setWindowIcon(application_icon())
        self.commands.fill_menu_bar(self.menuBar())
        corner = panel("corner", row(self.dictation.switch, margins=(8, 2, 12, 0)))
        corner.setParent(self.menuBar())  # or Python would own it, and free it
        self.menuBar().setCornerWidget(corner)
        self.pages = QStackedWidget()
        for page in (self.welcome, self.page, self.recording.page):
            self.pages.addWidget(page)
        banners = self.queue_notices.banner, self.importer.banner, self.labels.banner, self.exports.videos.banner
        content = column(
            self.advice,
            self.advice.banner,
            *banners,
            self.queue_actions.banner,
            self.notice,
            Grow(self.pages),
            spacing=0,
        )
        self._splitter = QSplitter(handleWidth=1, childrenCollapsible=False)
        self._splitter.addWidget(self.sidebar)
        self._splitter.addWidget(panel("content", content))
        self._splitter.setStretchFactor(1, 1)
        self._splitter.setSizes([280, 800])
        self.setCentralWidget(panel("whole", column(self.toolbar, Grow(self._splitter), spacing=0)))
        self.setMinimumSize(QSize(720, 480).boundedTo(screen_room(self)))
        self.resize(QSize(1080, 720).boundedTo(screen_room(self)))
        self.restoreGeometry(self.preferences.recall("geometry", QByteArray()))
        self._splitter.restoreState(self.preferences.recall("splitter", QByteArray()))
        self._show_page()
        self.pages.setFocus()

    def _connect(self) -> None:
        rows = self.sidebar.list
        self.commands.quit.triggered.connect(self._quit)
        self.dictation.window_wanted.connect(lambda: self.take_over([]))
        for source in (self.preferences, self.inventory, self.client, self.server):
            source.failed.connect(self.notice.show_error)
        self.inventory.changed.connect(self._preload_model)
        for banner in (self.notice, self.labels.banner):
            self.page.view.escaped.connect(banner.dismiss)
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
        self.sidebar.footer.paused_read.connect(self.loader.show_queue_paused)
        self.drops.dropped.connect(self.importer.add)
        self.importer.added.connect(self._show_added)
        self.importer.script_given.connect(self.aligning.ask)
        self.aligning.added.connect(self._show_added)
        self.importer.opened.connect(self._show_opened)
        self.sidebar.results.chosen.connect(self._show_moment)

    def _connect_dialogs(self) -> None:
        commands, when_ready = self.commands, self.background.when_ready
        commands.manual.triggered.connect(lambda: show_manual(self))
        commands.shortcuts.triggered.connect(lambda: ShortcutsDialog(self, self.bindings).open())
        commands.about.triggered.connect(lambda: AboutDialog(self).open())
        commands.show_log.triggered.connect(lambda: show_in_folder(log_folder() / LOG_NAME))
        for action in (commands.settings, commands.vocabulary, commands.tune, commands.doctor, commands.inspect):
            action.triggered.connect(lambda *_, action=action: when_ready(partial(self._open_dialog, action)))
        commands.models.triggered.connect(lambda: when_ready(self._open_models))

    def _open_dialog(self, action: QAction) -> None:
        """These dialogs are imported on first use, to keep the start short."""
        from offscribe_app.gui.diagnostics import DoctorDialog, InspectDialog, TuneDialog
        from offscribe_app.gui.dialogs.settings import SettingsDialog, VocabularyDialog

        commands, parent = self.commands, QApplication.activeModalWidget() or self
        dialogs: dict[QAction, Callable[[], Dialog]] = {
            commands.settings: lambda: SettingsDialog(self, self.preferences, commands),
            commands.vocabulary: lambda: VocabularyDialog(parent),
            commands.tune: lambda: TuneDialog(parent, self.background, self.inventory, self.client),
            commands.doctor: lambda: DoctorDialog(parent, self.preferences, self.background),
            commands.inspect: lambda: InspectDialog(parent, self.preferences, self.background),
        }
        dialogs[action]().open()

    def _open_models(self) -> None:
        from offscribe_app.gui.dialogs.models import ModelsDialog

        if other := QApplication.activeModalWidget():
            other.close()  # the models' dialog outlives any other, so it cannot be the child of one
        dialog = self.findChild(ModelsDialog)
        dialog = dialog or ModelsDialog(self, self.background, self.inventory, lambda: bool(self.client.pending()))
        self.inventory.refresh_models()
        dialog.open()

    def _preload_model(self) -> None:
        """Once, and only a model that is here: nothing is downloaded until there is something to transcribe."""
        inventory, settings = self.inventory, self.preferences.settings
        here = any(model.installed and inventory.chosen_model in (model.name, AUTO) for model in inventory.models)
        if here and not (self._preload_decided or settings.low_memory or self.client.pending()):
            self.inventory.host.preload(settings.setup(isolated=True), self.client.listen)
        self._preload_decided = self._preload_decided or bool(inventory.models)

    def _connect_theme(self, theme: Theme) -> None:
        themes, chosen = self.commands.themes, self.preferences.recall("theme", "system")
        themes.triggered.connect(lambda action: theme.choose(action.data()))
        next((action for action in themes.actions() if action.data() == chosen), themes.actions()[0]).trigger()
        themes.triggered.connect(lambda action: self.preferences.remember("theme", action.data()))

    def _show_page(self) -> None:
        live = self.recording.page_shown
        job = None if live else self.sidebar.list.current_job()
        self.loader.show(job and self.client.jobs.get(job.id))
        self.pages.setCurrentWidget(self.recording.page if live else self.page if job else self.welcome)
        for page in (self.welcome, self.page, self.recording.page):  # a hidden one must not squeeze the list
            width = QSizePolicy.Policy.Preferred if page is self.pages.currentWidget() else QSizePolicy.Policy.Ignored
            page.setSizePolicy(width, QSizePolicy.Policy.Preferred)
        has_content = bool(self.sidebar.list.rows.jobs) or not self.client.persistent
        self.sidebar.setVisible(has_content and not live)

    def _show_added(self, job: int) -> None:
        self.recording.hide_page()
        self.sidebar.field.clear()
        self.sidebar.list.go_to(job)

    def _show_opened(self, job: int) -> None:
        self._show_added(job)
        self.page.show_subtitles()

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
        bar, corner = self.menuBar(), self.menuBar().cornerWidget()
        needed = bar.sizeHint().width() + (corner.sizeHint().width() if corner.isHidden() else 0)
        corner.setVisible(self.width() >= needed)  # the menus come first, and have the switch too

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.background.closing.is_set():
            return
        self.page.subtitles.editor.finish()
        quitting = self._quitting or self._may_lose_text
        if self.dictation.in_tray and not quitting and not self.recording.recorder.capturing:
            event.ignore()
            self.hide()
            self.dictation.tell_of_tray()
            return
        if (loss := self.library.quit_warning() or self.exports.videos.quit_warning()) and not self._may_lose_text:
            event.ignore()
            self.show()
            ask(self, self.tr("Quit Offscribe?"), loss, self.tr("Quit"), self.quit_anyway)
            return
        self.hide()
        self.closed.emit()
        self.preferences.remember("geometry", self.saveGeometry())
        self.preferences.remember("splitter", self._splitter.saveState())
        self.recording.close()
        self.dictation.close()
        self.importer.stop()
        self.pedals.close()
        self.loader.show(None)
        self.exports.refresh_files()
        self.preferences.flush()
        self.background.close()
        self.server.close()
        self.client.close()
        self.inventory.host.close()

    def _quit(self) -> None:
        """The close button would leave dictation running in the tray."""
        self._quitting = True
        self.close()
        self._quitting = False

    def quit_anyway(self) -> None:
        self._may_lose_text = True
        self.close()


class WelcomePage(QWidget):
    """Shown while no recording is chosen."""

    def __init__(self, commands: Commands, inventory: Inventory) -> None:
        super().__init__()
        self._inventory = inventory
        self.open = Button(self.tr("Open…"), commands.open.trigger, "open", primary=True)
        self.record = Button(self.tr("Record"), commands.record.trigger, "microphone")
        self.align = Button(self.tr("I have the text"), commands.align.trigger, "segments")
        self.sample = Button(self.tr("Try the sample"), commands.sample.trigger, "play")
        title = Label(self.tr("Drop recordings here"), size=1.9, bold=True)
        kinds = Label(
            self.tr("Audio, video, subtitles or whole folders, of any length."), tone="muted", size=1.1, wrap=True
        )
        promise = Label(self.tr("Your recordings never leave this computer."), tone="muted", wrap=True)
        self.download = Label(tone="muted", wrap=True)
        for label in (title, kinds, self.download, promise):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._glyph = Glyph("drop", 56)
        picture = row(STRETCH, self._glyph, STRETCH)
        buttons = row(STRETCH, self.open, self.record, self.align, self.sample, STRETCH, spacing=10)
        inside = column(
            STRETCH, picture, 4, title, kinds, 18, buttons, STRETCH, self.download, promise, margins=(16, 24, 16, 20)
        )
        self.setLayout(column(panel("dropzone", inside), margins=(28, 28, 28, 28)))
        for changed in (inventory.changed, inventory.preferences.changed):
            changed.connect(self._show_download)
        self._show_download()

    def _show_download(self) -> None:
        models, chosen = self._inventory.models, named_model(self._inventory.chosen_model)
        text = ""
        if models and chosen and not any(model.installed and model.name == chosen.name for model in models):
            sentence = self.tr("Your first recording starts a download of {0}: the model {1}.")
            text = sentence.format(file_size(chosen.download_bytes), model_name(chosen.name))
        self.download.setText(text)
        self.download.setVisible(bool(text))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._glyph.setVisible(self.height() >= _ROOM_FOR_PICTURE)
