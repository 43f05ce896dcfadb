"""Connects the commands that rename, merge and reassign speakers to the transcript."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction, QIcon, QKeySequence
from PySide6.QtWidgets import QFrame, QLineEdit, QMenu, QScrollArea, QSizePolicy, QWidget

from offscribe_app.gui.commands import Commands, popup
from offscribe_app.gui.dialogs.base import Dialog, note, translate
from offscribe_app.gui.editor import edits
from offscribe_app.gui.editor.marks import speakers_in, swatch
from offscribe_app.gui.editor.view import TranscriptView
from offscribe_app.gui.playback.player import Player
from offscribe_app.gui.widgets import ElidedLabel, Grow, IconButton, Label, column, row
from offscribe_app.gui.wording import phrases
from offscribe_recognizer.transcript.speakers import unused_name
from offscribe_recognizer.transcript.text import one_line

_LONGEST_NAME = 80
_SAMPLE_SECONDS = 8.0


class SpeakerActions(QObject):
    def __init__(self, view: TranscriptView, player: Player, commands: Commands) -> None:
        super().__init__(view)
        self._view, self._player, self._commands = view, player, commands
        self._draft, self._sampled = view.draft, False
        self._numbered: list[str] = []  # their keys stay theirs when another comes to speak first
        self.said_by, self.merge_into = QMenu(view), QMenu(view)
        commands.said_by.setMenu(self.said_by)
        commands.merge_speaker.setMenu(self.merge_into)
        self.said_by.aboutToShow.connect(self._fill_said_by)
        self.merge_into.aboutToShow.connect(self._fill_merge_into)
        commands.name_speakers.triggered.connect(self._ask_names)
        commands.remove_speakers.triggered.connect(lambda: self._rename(dict.fromkeys(speakers_in(view.draft))))
        for place, action in enumerate(commands.give_to):
            action.triggered.connect(lambda *_, place=place: self._give_to(place))
        view.speaker_clicked.connect(self._on_name_clicked)
        view.changed.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        commands, editable = self._commands, not self._view.isReadOnly()
        present = speakers_in(self._view.draft)
        count = len(present) * editable
        commands.said_by.setEnabled(editable)
        commands.name_speakers.setEnabled(count > 0)
        commands.remove_speakers.setEnabled(count > 0)
        commands.merge_speaker.setEnabled(count > 1)
        if self._view.draft is not self._draft or set(present) != set(self._numbered):
            self._draft, self._numbered = self._view.draft, present
        for place, action in enumerate(commands.give_to):
            action.setEnabled(editable and place <= count)
            name = one_line(self._numbered[place]).replace("&", "&&") if place < count else self.tr("A new speaker")
            caption = self.tr("&{0}  {1}") if place <= count else self.tr("Speaker &{0}")
            action.setText(caption.format(place + 1, name))

    def _give_to(self, place: int) -> None:
        names = self._numbered
        self._reassign(names[place] if place < len(names) else unused_name(names, phrases().speaker))

    def _current(self) -> str | None:
        draft = self._view.draft
        return draft.runs[draft.run_after(self._view.textCursor().selectionStart())].base.speaker

    def _fill_said_by(self) -> None:
        self._list(self.said_by, self._reassign, None)
        self.said_by.addSeparator()
        new = unused_name(speakers_in(self._view.draft), phrases().speaker)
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
                action.triggered.connect(lambda *_, name=name: chosen(name))
                if name == self._current():
                    menu.setDefaultAction(action)

    def _on_name_clicked(self, point: QPoint) -> None:
        """Selects the paragraph, to show what would be reassigned."""
        view, commands = self._view, self._commands
        if view.isReadOnly():
            return
        block = view.cursorForPosition(point).block()
        view.select(block.position(), block.position() + block.length() - 1)
        popup(view, point, [commands.name_speakers, commands.said_by, commands.merge_speaker])

    def _ask_names(self) -> None:
        view = self._view
        draft, quotes = view.draft, dict.fromkeys(speakers_in(view.draft), "")
        for run in draft.runs:
            if (name := run.base.speaker) and len(quotes[name]) < 80:
                quotes[name] = f"{quotes[name]} {run.body}".strip()
        play = self._play_sample if self._player.available else None
        dialog = NamesDialog(view.window(), list(quotes.items()), self._current(), play)
        dialog.finished.connect(partial(self._end_samples, self._player.position))
        dialog.accepted.connect(lambda: self._rename(dialog.names() if view.draft is draft else {}))
        dialog.open()

    def _play_sample(self, name: str) -> None:
        """From their longest segment, which is the least likely to be another's."""
        segments = [run.base for run in self._view.draft.runs if run.base.speaker == name]
        if longest := max(segments, key=lambda segment: segment.end - segment.start, default=None):
            self._sampled = True
            self._player.play_from(longest.start, min(longest.end, longest.start + _SAMPLE_SECONDS))

    def _end_samples(self, position: float, _: int) -> None:
        if self._sampled:
            self._sampled = False
            self._player.pause()
            self._player.seek(position)

    def _rename(self, names: dict[str, str | None]) -> None:
        if not self._view.isReadOnly():
            self._view.edit_in_place(edits.speakers_renamed(self._view.draft, names))

    def _reassign(self, name: str) -> None:
        view, cursor = self._view, self._view.textCursor()
        if not view.isReadOnly():
            start, end = cursor.selectionStart(), cursor.selectionEnd()
            view.edit_in_place(edits.speaker_reassigned(view.draft, start, end, name))


class NamesDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        speakers: Sequence[tuple[str, str]],
        focused: str | None,
        play: Callable[[str], None] | None,
    ) -> None:
        """Each speaker comes with something that they say, to know them by."""
        super().__init__(parent, translate("Dialog", "Name the speakers"))
        self.fields: dict[str, QLineEdit] = {}
        rows, widest = column(), max(self.fontMetrics().horizontalAdvance(name) for name, _ in speakers)
        for place, (name, quote) in enumerate(speakers):
            self.fields[name] = field = QLineEdit(name, placeholderText=name, maxLength=max(_LONGEST_NAME, len(name)))
            field.setAccessibleName(self.tr("Name for {0}").format(name))
            field.setAccessibleDescription(quote)
            field.setFixedWidth(min(max(200, widest + 30), 360))
            dot, said = Label(), ElidedLabel(quote, tone="muted")
            dot.setPixmap(swatch(place, self.devicePixelRatioF()))
            said.elision = Qt.TextElideMode.ElideRight
            said.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            listen = QAction(self.tr("Listen to {0}").format(one_line(name).replace("&", "&&")), self)
            listen.setEnabled(play is not None)
            listen.triggered.connect(lambda *_, name=name: play and play(name))
            listen.setShortcut(QKeySequence("F5"))
            listen.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            field.addAction(listen)
            button = IconButton(listen, "play")
            button.setToolTip(self.tr("Listen (F5)"))  # a name in a tool tip could pass for markup
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Tab goes from name to name
            rows.addLayout(row(dot, field, button, Grow(said), spacing=10))
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setWidget(inner := QWidget())
        inner.setLayout(rows)
        scroller.setFixedHeight(min(inner.sizeHint().height() + 4, 320))
        hint = note(self.tr("F5 plays the voice. Give two of them the same name to merge them."))
        self.build(scroller, hint, action=self.tr("Rename"), width=640)
        first = self.fields.get(focused or "") or next(iter(self.fields.values()))
        first.setFocus()
        first.selectAll()

    def names(self) -> dict[str, str | None]:
        return {old: one_line(field.text()) or old for old, field in self.fields.items()}
