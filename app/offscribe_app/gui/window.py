"""The one window: its layout, how its parts hear of each other, and its start and end."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QSplitter, QStackedWidget

from offscribe_app.gui.dialogs.base import ask
from offscribe_app.gui.dropping import DropTarget
from offscribe_app.gui.editor.saver import Saver
from offscribe_app.gui.live.page import LivePage
from offscribe_app.gui.live.recording import Recording
from offscribe_app.gui.look.icons import application_icon
from offscribe_app.gui.look.theme import Theme
from offscribe_app.gui.look.widgets import column, panel
from offscribe_app.gui.pages.reader import Reader
from offscribe_app.gui.pages.transcript import TranscriptPage
from offscribe_app.gui.pages.welcome import WelcomePage
from offscribe_app.gui.shared import make_shared
from offscribe_app.gui.sidebar.sidebar import Sidebar
from offscribe_app.gui.speakers.correcting import Correcting
from offscribe_app.gui.speakers.labelling import Labelling
from offscribe_app.gui.toolbar import Toolbar
from offscribe_app.gui.work.announcing import Announcing
from offscribe_app.gui.work.exporting import Exporting
from offscribe_app.gui.work.intake import Intake
from offscribe_app.gui.work.keeping import Keeping
from offscribe_app.gui.work.opening_dialogs import OpeningDialogs
from offscribe_app.gui.work.queueing import Queueing

_FIRST_PAINT_MS = 150


class Window(QMainWindow):
    closed = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.shared = shared = make_shared(self)
        self._theme = theme
        self._may_lose_text = False
        self._restore_theme()
        self.saver = Saver(shared.background)
        self.toolbar, self.sidebar = Toolbar(shared), Sidebar(shared)
        self.welcome, self.page = WelcomePage(shared.commands), TranscriptPage(shared)
        self.recording_page = LivePage(shared.commands)
        self.reader, self.recording = Reader(shared, self.page, self.saver), Recording(shared, self.recording_page)
        self.intake, self.drops = Intake(shared), DropTarget(self)
        self.exporting = Exporting(shared, self.sidebar.list, self.saver)
        self.announcing = Announcing(shared, Queueing(shared, self.sidebar.list, self.saver).retry)
        self.keeping = Keeping(shared, self.sidebar.list, self.saver)
        self.labelling = Labelling(shared, self.reader, self.page.view, self.saver)
        self.correcting = Correcting(shared, self.page.view)
        OpeningDialogs(shared)
        self._lay_out()
        self._connect()

    def start(self, paths: Sequence[Path] = ()) -> None:
        """Everything slow happens behind the window."""
        QTimer.singleShot(_FIRST_PAINT_MS, self, self.page.player.prepare)
        self.keeping.start()
        self.recording.recover()
        self.intake.add(paths)

    def take_over(self, paths: list[str]) -> None:
        """From a second launch."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self.intake.add([Path(path) for path in paths])

    def _lay_out(self) -> None:
        shared = self.shared
        self.setWindowTitle("Offscribe")
        self.setWindowIcon(application_icon())
        shared.commands.fill_menu_bar(self.menuBar())
        self.pages = QStackedWidget()
        for page in (self.welcome, self.page, self.recording_page):
            self.pages.addWidget(page)
        right = column(self.announcing.banner, self.intake.banner, self.labelling.banner, shared.notice, spacing=0)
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
        self.restoreGeometry(shared.preferences.recall("geometry", QByteArray()))
        self._splitter.restoreState(shared.preferences.recall("splitter", QByteArray()))
        self._show_page()
        self.pages.setFocus()

    def _connect(self) -> None:
        rows = self.sidebar.list
        self.shared.commands.quit.triggered.connect(self.close)
        rows.selectionModel().currentChanged.connect(self._show_page)
        for changed in (rows.rows.rowsInserted, rows.rows.rowsRemoved, self.recording.running_changed):
            changed.connect(self._show_page)
        self.shared.session.opened.connect(self._show_page)
        self.recording.running_changed.connect(self.toolbar.show_recording)
        self.recording.recorded.connect(self.intake.add)
        self.recording.kept.connect(self._show_added)
        self.recording.kept.connect(self.labelling.after_recording)
        self.announcing.explaining.connect(self.reader.leave_unexplained)
        self.drops.dropped.connect(self.intake.add)
        self.intake.added.connect(self._show_added)
        self.sidebar.results.chosen.connect(self._show_moment)

    def _restore_theme(self) -> None:
        themes, chosen = self.shared.commands.themes, self.shared.preferences.recall("theme", "system")
        action = next((action for action in themes.actions() if action.data() == chosen), themes.actions()[0])
        action.setChecked(True)
        self._theme.choose(action.data())
        themes.triggered.connect(self._choose_theme)

    def _choose_theme(self, action: QAction) -> None:
        self._theme.choose(action.data())
        self.shared.preferences.remember("theme", action.data())

    def _show_page(self) -> None:
        job = None if self.recording.on_show else self.sidebar.list.current_job()
        self.reader.show(job and self.shared.session.jobs.get(job.id))
        self.pages.setCurrentWidget(
            self.recording_page if self.recording.on_show else self.page if job else self.welcome
        )
        has_news = bool(self.sidebar.list.rows.jobs) or not self.shared.session.lasting
        self.sidebar.setVisible(has_news and not self.recording.on_show)

    def _show_added(self, job: int) -> None:
        self.recording.put_away()
        self.sidebar.field.clear()
        self.sidebar.list.go_to(job)

    def _show_moment(self, job: int, seconds: float) -> None:
        self.sidebar.list.go_to(job)
        self.reader.go_to(seconds)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The space bar plays wherever it has no other use."""
        if event.key() == Qt.Key.Key_Space and self.page.isVisible():
            self.shared.commands.play.trigger()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sidebar.setMaximumWidth(max(self.sidebar.minimumWidth(), self.width() * 2 // 5 - 70))

    def closeEvent(self, event: QCloseEvent) -> None:
        shared = self.shared
        if shared.background.closing.is_set():
            return
        if (loss := self.keeping.what_quitting_loses()) and not self._may_lose_text:
            event.ignore()
            ask(self, self.tr("Quit Offscribe?"), loss, self.tr("Quit"), self.quit_anyway)
            return
        self.hide()
        self.closed.emit()
        shared.preferences.remember("geometry", self.saveGeometry())
        shared.preferences.remember("splitter", self._splitter.saveState())
        self.recording.interrupt()
        self.intake.stop()
        self.labelling.stop()
        self.reader.show(None)
        self.exporting.refresh_files()
        shared.preferences.flush()
        shared.background.close()
        shared.session.close()

    def quit_anyway(self) -> None:
        self._may_lose_text = True
        self.close()
