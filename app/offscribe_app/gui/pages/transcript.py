"""The right of the window while a recording is chosen. `Reader` decides what it holds."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from offscribe_app.gui.editor.editing import Editing
from offscribe_app.gui.editor.find import FindBar
from offscribe_app.gui.editor.view import TranscriptView
from offscribe_app.gui.look.banner import Banner
from offscribe_app.gui.look.widgets import STRETCH, Button, ElidedLabel, Glyph, IconButton, Label, column, panel, row
from offscribe_app.gui.playback.bar import PlayerBar
from offscribe_app.gui.playback.player import Player
from offscribe_app.gui.playback.subtitles import Subtitles
from offscribe_app.gui.playback.video import VideoView
from offscribe_app.gui.shared import Shared


class Placeholder(QWidget):
    """Stands where the text will be, or says why there is none."""

    def __init__(self) -> None:
        super().__init__()
        self._glyph = Glyph("waiting", 44, "faint")
        self.label = Label(tone="muted", size=1.1, wrap=True)
        self.label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setLayout(column(STRETCH, row(STRETCH, self._glyph, STRETCH), self.label, STRETCH, margins=(40, 0, 40, 0)))

    def say(self, glyph: str, text: str) -> None:
        self._glyph.setVisible(bool(glyph and text))
        if glyph:
            self._glyph.set_glyph(glyph, "faint")
        self.label.setText(text)


class TranscriptPage(QWidget):
    def __init__(self, shared: Shared) -> None:
        super().__init__()
        self._shared = shared
        self._subtitles = Subtitles()
        self.player = Player(self)
        self.title, self.facts = ElidedLabel(size=1.3, bold=True), ElidedLabel(tone="muted")
        self.facts.elision = Qt.TextElideMode.ElideRight
        self.state, self.sound = Banner(), Banner()  # what keeps the text, or the sound, from being whole
        self.view, self.placeholder, self.video = TranscriptView(), Placeholder(), VideoView()
        self.find_bar = FindBar(self.view, shared.commands)
        self.bar = PlayerBar(self.player, shared.commands, shared.background)
        Editing(shared, self.view, self.player)
        self._texts = QStackedWidget()
        self._texts.setMinimumHeight(24)  # in a small window it gives way, and the controls above it do not
        self._texts.addWidget(self.placeholder)
        self._texts.addWidget(self.view)
        body = QSplitter(Qt.Orientation.Vertical, handleWidth=1, childrenCollapsible=False)
        body.addWidget(self.video)
        body.addWidget(self._texts)
        body.setSizes([4000, 5000])
        layout = column(self._make_header(), self.find_bar, self.state, self.sound, spacing=0)
        layout.addWidget(body, 1)
        layout.addWidget(self.bar)
        self.setLayout(layout)
        self._connect()

    def _make_header(self) -> QWidget:
        commands = self._shared.commands
        export = Button(self.tr("Export…"), commands.export.trigger, "export")
        commands.export.enabledChanged.connect(export.setEnabled)
        speakers = IconButton(commands.label_speakers, "speakers")
        tools = IconButton(commands.find, "search"), IconButton(commands.segments, "segments")
        line = row(margins=(20, 10, 14, 10))
        line.addLayout(column(self.title, self.facts, spacing=1), 1)
        line.addLayout(row(speakers, *tools, IconButton(commands.copy_all, "copy"), 6, export, spacing=2))
        return panel("header", line)

    def _connect(self) -> None:
        preferences = self._shared.preferences
        self.video.hide()
        self.video.clicked.connect(self.player.toggle)
        self.player.picture.connect(self.video.show_frame)
        self.player.loaded.connect(self._on_loaded)
        self.player.moved.connect(self._show_subtitle)
        self.player.failed.connect(lambda sentence: self.sound.say(sentence, tone="warning"))
        self.view.changed.connect(self._on_text_changed)
        self._shared.commands.go_to_text.triggered.connect(lambda: self.view.setFocus())
        self.bar.speed.choose(preferences.recall("speed", 1.0), otherwise=1.0)
        self.bar.speed.currentIndexChanged.connect(lambda: preferences.remember("speed", self.bar.speed.currentData()))

    def _on_loaded(self) -> None:
        self.video.setVisible(self.player.has_picture)
        if not self.player.has_picture:
            self.video.clear()
        self._show_subtitle()

    def _on_text_changed(self) -> None:
        self._texts.setCurrentWidget(self.view if self.view.draft.runs else self.placeholder)
        self._show_subtitle()

    def _show_subtitle(self) -> None:
        if self.player.has_picture:
            style = self._shared.preferences.subtitle_style
            self.video.show_subtitle(self._subtitles.at(self.view.draft, self.player.position, style))
