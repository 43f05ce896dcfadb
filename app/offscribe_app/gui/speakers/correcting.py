"""Connects the commands that rename, merge and reassign to the transcript."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QMenu

from offscribe_app.gui.commands import fill
from offscribe_app.gui.editor.draft import Splice
from offscribe_app.gui.editor.view import TranscriptView
from offscribe_app.gui.shared import Shared
from offscribe_app.gui.speakers import edits
from offscribe_app.gui.speakers.dialogs import NamesDialog
from offscribe_app.gui.speakers.margin import speakers_in, swatch
from offscribe_recognizer.transcript.speakers import unused_name
from offscribe_recognizer.transcript.text import one_line


def perform(view: TranscriptView, splice: Splice | None) -> None:
    """An edit that can be undone, and that leaves the reader where they were."""
    place, position = view.place(), view.textCursor().selectionStart()
    view.content.edit(splice)
    position = min(position, view.document().characterCount() - 1)
    view.select(position, position)
    if place:
        view.go_to_place(place)
    else:
        view.verticalScrollBar().setValue(0)


class Correcting(QObject):
    def __init__(self, shared: Shared, view: TranscriptView) -> None:
        super().__init__(view)
        self._shared, self._view = shared, view
        commands = shared.commands
        self.said_by, self.merge_into = QMenu(view), QMenu(view)
        commands.said_by.setMenu(self.said_by)
        commands.merge_speaker.setMenu(self.merge_into)
        self.said_by.aboutToShow.connect(self._fill_said_by)
        self.merge_into.aboutToShow.connect(self._fill_merge_into)
        commands.name_speakers.triggered.connect(self._ask_names)
        commands.remove_speakers.triggered.connect(lambda: self._rename(dict.fromkeys(speakers_in(view.draft))))
        view.speaker_clicked.connect(self._on_name_clicked)
        view.changed.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        commands, editable = self._shared.commands, not self._view.isReadOnly()
        count = len(speakers_in(self._view.draft)) * editable
        commands.said_by.setEnabled(editable)
        commands.name_speakers.setEnabled(count > 0)
        commands.remove_speakers.setEnabled(count > 0)
        commands.merge_speaker.setEnabled(count > 1)

    def _current(self) -> str | None:
        draft = self._view.draft
        return draft.runs[draft.run_after(self._view.textCursor().selectionStart())].base.speaker

    def _fill_said_by(self) -> None:
        self._list(self.said_by, self._reassign, None)
        self.said_by.addSeparator()
        new = unused_name(speakers_in(self._view.draft))
        self.said_by.addAction(self.tr("A &new speaker")).triggered.connect(lambda: self._reassign(new))

    def _fill_merge_into(self) -> None:
        current = self._current()
        self._list(self.merge_into, lambda name: self._rename({current or "": name}), current)

    def _list(self, menu: QMenu, chosen: Callable[[str], None], without: str | None) -> None:
        menu.clear()
        for place, name in enumerate(speakers_in(self._view.draft)):
            if name != without:
                icon = QIcon(swatch(place, menu.devicePixelRatioF()))
                action = menu.addAction(icon, one_line(name).replace("&", "&&"))
                action.triggered.connect(partial(lambda name, *_: chosen(name), name))
                if name == self._current():
                    menu.setDefaultAction(action)

    def _on_name_clicked(self, point: QPoint) -> None:
        """Selects the paragraph, to show what would be reassigned."""
        view, commands = self._view, self._shared.commands
        if view.isReadOnly():
            return
        block = view.cursorForPosition(point).block()
        view.select(block.position(), block.position() + block.length() - 1)
        menu = QMenu(view)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        fill(menu, [commands.name_speakers, commands.said_by, commands.merge_speaker])
        menu.popup(view.viewport().mapToGlobal(point))

    def _ask_names(self) -> None:
        view = self._view
        draft, quotes = view.draft, dict.fromkeys(speakers_in(view.draft), "")
        for run in draft.runs:
            if (name := run.base.speaker) and len(quotes[name]) < 80:
                quotes[name] = f"{quotes[name]} {run.body}".strip()
        dialog = NamesDialog(self._shared.window, list(quotes.items()), self._current())
        dialog.accepted.connect(lambda: self._rename(dialog.names() if view.draft is draft else {}))
        dialog.open()

    def _rename(self, names: dict[str, str | None]) -> None:
        if not self._view.isReadOnly():
            perform(self._view, edits.renamed(self._view.draft, names))

    def _reassign(self, name: str) -> None:
        view, cursor = self._view, self._view.textCursor()
        if not view.isReadOnly():
            perform(view, edits.reassigned(view.draft, cursor.selectionStart(), cursor.selectionEnd(), name))
