"""A walk through every page, dialog and menu of the window."""

from dataclasses import replace

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QMenu, QTabWidget

from offscribe_app.gui.dialogs.help import LicencesDialog
from offscribe_app.gui.dictation.dialogs import FirstTryDialog
from offscribe_app.gui.dictation.overlay import Overlay
from tests.gui.driving import dialog, finished, rest, shelve, until
from tests.gui.texts import segments

DIALOGS = (
    "export", "again", "vocabulary", "models", "settings", "shortcuts", "about", "remove", "align", "rename", "project",
    "label_speakers", "name_speakers", "add_note", "recording_options", "tune", "passage_again", "manual",
    "dictation_options", "recent_dictations",
)  # fmt: skip


def open_on_a_transcript(launch, folder):
    spoken = [replace(one, speaker=("Ada", "Ben")[one.id % 2]) for one in segments(doubtful=("train", "knew"))]
    shelve(folder / "talk.wav", spoken)
    window = launch()
    finished(window)
    return window


def every_screen(window):
    """Names, each with the window or dialog that shows that screen now."""
    commands = window.commands
    commands.find.trigger()
    commands.replace.trigger()
    commands.highlight.trigger()
    yield "text", window
    for name in DIALOGS:
        getattr(commands, name).trigger()
        yield from _with_tabs(name, shown := dialog(window))
        shown.close()
    for name, shown in (("first_try", FirstTryDialog(window, window.dictation)), ("licences", LicencesDialog(window))):
        shown.show()
        yield name, shown
        shown.close()
    (overlay := Overlay()).show_status(
        window.dictation.tr("Waiting for the microphone…"), window.dictation.tr("Esc cancels")
    )
    yield "overlay", overlay
    overlay.close()
    commands.go_to_subtitles.trigger()
    until(commands.subtitles.style.isEnabled)
    yield "subtitles", window
    for name in ("style", "shift", "stretch"):
        getattr(commands.subtitles, name).trigger()
        yield name, window
    commands.go_to_text.trigger()
    commands.recommend.trigger()
    until(window.advice.isVisible)
    for name, page in (("welcome", window.welcome), ("live", window.recording.page)):
        window.pages.setCurrentWidget(page)
        yield name, window
    window.pages.setCurrentWidget(window.page)


def _with_tabs(name, shown):
    tabs = shown.findChild(QTabWidget)
    for index in range(tabs.count() if tabs else 1):
        if tabs:
            tabs.setCurrentIndex(index)
        yield f"{name}-{index}", shown


def every_menu(window):
    """The actions of each, the menu bar and the context menus included."""
    yield window.menuBar().actions()
    yield from (menu.actions() for menu in window.menuBar().findChildren(QMenu))
    for area in (window.page.view, window.sidebar.list):
        area.customContextMenuRequested.emit(QPoint(100, 20))
        menu = until(QApplication.activePopupWidget)
        yield menu.actions()
        menu.close()
        rest(0)
    yield [window.commands.export, *(action for group in window.commands.for_rows() for action in group)]
