"""What the window shows while it records."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QStackedWidget, QWidget

from offscribe_app.gui.commands import Commands
from offscribe_app.gui.live.meter import LevelMeter
from offscribe_app.gui.live.options import SourceChoice
from offscribe_app.gui.live.text import LiveText
from offscribe_app.gui.look.banner import Banner
from offscribe_app.gui.look.widgets import STRETCH, Button, ElidedLabel, Glyph, Label, column, panel, row
from offscribe_app.gui.look.wording import clock
from offscribe_app.gui.pages.transcript import Placeholder
from offscribe_recognizer.pipeline.live.caption import Caption


class LivePage(QWidget):
    """`Recording` decides what it holds."""

    closed = Signal()

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.title, self.facts = Label(size=1.3, bold=True), ElidedLabel(tone="muted")
        self.trouble, self.progress = Banner(), Banner()  # of the sound, and of the text
        self.text, self.placeholder = LiveText(), Placeholder()
        self.source, self.meter, self.elapsed = SourceChoice(), LevelMeter(), Label(size=1.2)
        self.source.setMaximumWidth(320)
        self.elapsed.setMinimumWidth(self.elapsed.fontMetrics().horizontalAdvance("0:00:00"))
        self.pause = Button(self.tr("Pause"), commands.pause_recording.trigger, "pause")
        self.stop = Button(self.tr("Stop"), commands.record.trigger, "stop", primary=True)
        self.done = Button(self.tr("Close"), self.closed.emit, primary=True)
        self._glyph = Glyph("microphone", 26, "danger")
        self._texts = QStackedWidget()
        self._texts.addWidget(self.placeholder)
        self._texts.addWidget(self.text)
        controls = self.elapsed, self.meter, STRETCH, self.source, self.pause, self.stop, self.done
        layout = column(self._make_header(commands), self.trouble, self.progress, spacing=0)
        layout.addWidget(self._texts, 1)
        layout.addWidget(panel("footer", row(*controls, margins=(20, 10, 14, 10))))
        self.setLayout(layout)

    def begin(self, text_size: float) -> None:
        self.text.begin(text_size)
        self.placeholder.say("working", self.tr("The words appear here as they are spoken."))
        self._texts.setCurrentWidget(self.placeholder)
        self.trouble.hide()
        self.progress.hide()
        self.elapsed.setText(clock(0))

    def show_state(self, title: str, *, listening: bool = False, paused: bool = False, over: bool = False) -> None:
        self.title.setText(title)
        self._glyph.set_glyph("microphone", "danger" if listening else "faint")
        self.pause.setText(self.tr("Resume") if paused else self.tr("Pause"))
        self.pause.set_glyph("microphone" if paused else "pause")
        for control in (self.source, self.pause, self.stop):
            control.setVisible(not over)
            control.setEnabled(listening or paused)
        self.done.setVisible(over)
        self.meter.clear()

    def advance(self, seconds: float, peak: float) -> None:
        self.elapsed.setText(clock(seconds))
        self.meter.add(peak)

    def show_caption(self, caption: Caption) -> None:
        self.text.show_caption(caption)
        self._texts.setCurrentWidget(self.text)

    def mark(self, note: str) -> None:
        self.text.mark(note)
        self._texts.setCurrentWidget(self.text)

    def _make_header(self, commands: Commands) -> QWidget:
        copy = Button(self.tr("Copy"), lambda: QGuiApplication.clipboard().setText(self.text.final_text), "copy")
        strip = Button("", commands.captions.trigger, "captions")

        def name_strip() -> None:
            strip.setText(self.tr("Hide captions") if commands.captions.isChecked() else self.tr("Show captions"))

        commands.captions.toggled.connect(name_strip)
        name_strip()
        line = row(self._glyph, margins=(20, 10, 14, 10), spacing=12)
        line.addLayout(column(self.title, self.facts, spacing=1), 1)
        line.addLayout(row(copy, strip))
        return panel("header", line)
