"""What the window shows while it records: the growing text, a level meter and the controls."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QResizeEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QApplication, QStackedWidget, QTextEdit, QWidget

from offscribe_app.gui.commands import Commands
from offscribe_app.gui.live.options import SourceChoice
from offscribe_app.gui.playback.waveform import LevelMeter
from offscribe_app.gui.theme import colours
from offscribe_app.gui.widgets import (
    STRETCH,
    Banner,
    Button,
    ElidedLabel,
    Glyph,
    Grow,
    Label,
    Placeholder,
    column,
    panel,
    row,
    scaled,
)
from offscribe_app.services.live import LiveState
from offscribe_recognizer.core.clock import clock
from offscribe_recognizer.pipeline.live import Caption
from offscribe_recognizer.transcript.breaks import ends_sentence
from offscribe_recognizer.transcript.text import space_between

_PARAGRAPH_PAUSE = 2.5
_LONG_PARAGRAPH = 500
_LINE_LETTERS = 88


class LivePage(QWidget):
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
        self.footer = panel("footer", row(*controls, margins=(20, 10, 14, 10)))
        header = self._make_header(commands)
        self.setLayout(column(header, self.trouble, self.progress, Grow(self._texts), self.footer, spacing=0))

    def begin(self, text_size: float) -> None:
        self.text.begin(text_size)
        self.placeholder.say("working", self.tr("The words appear here as they are spoken."))
        self._texts.setCurrentWidget(self.placeholder)
        self.trouble.hide()
        self.progress.hide()
        self.elapsed.setText(clock(0))

    def show_state(self, state: LiveState, *, saving: bool) -> None:
        titles = {
            LiveState.IDLE: self.tr("Captions have ended"),
            LiveState.LISTENING: self.tr("Recording") if saving else self.tr("Live captions"),
            LiveState.PAUSED: self.tr("Paused"),
            LiveState.FINISHING: self.tr("Finishing the text…"),
        }
        listening, paused, over = state is LiveState.LISTENING, state is LiveState.PAUSED, state is LiveState.IDLE
        self.title.setText(titles[state])
        self._glyph.set_glyph("microphone", "danger" if listening else "faint")
        self.pause.set_caption(self.tr("Resume") if paused else self.tr("Pause"), "microphone" if paused else "pause")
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
        copy = Button(self.tr("Copy"), lambda: QApplication.clipboard().setText(self.text.final_text), "copy")
        strip = Button("", commands.captions.trigger, "captions")

        def name_strip() -> None:
            strip.setText(self.tr("Hide captions") if commands.captions.isChecked() else self.tr("Show captions"))

        commands.captions.toggled.connect(name_strip)
        name_strip()
        heading = Grow(column(self.title, self.facts, spacing=1))
        return panel("header", row(self._glyph, heading, row(copy, strip), margins=(20, 10, 14, 10), spacing=12))


class LiveText(QTextEdit):
    """Final words are solid, and the partial ones after them grey."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self.setObjectName("transcript")
        self.setAccessibleName(self.tr("Live text"))
        self.setTextInteractionFlags(self.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(20)
        self._following = True
        self.begin(1.0)
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, highest: bar.setValue(highest) if self._following else None)
        bar.valueChanged.connect(lambda value: setattr(self, "_following", value >= bar.maximum() - 4))

    @property
    def final_text(self) -> str:
        cursor = QTextCursor(self.document())
        cursor.setPosition(self._final_end, QTextCursor.MoveMode.KeepAnchor)
        return cursor.selection().toPlainText()

    def begin(self, size: float) -> None:
        self.clear()
        self._font = scaled(QApplication.font(), size)  # not the widget's, which a change of theme resets
        self._final_end = 0  # a position in the document
        self._last: Caption | None = None
        self._partial: Caption | None = None
        self._following = True
        QTextCursor(self.document()).setBlockFormat(_paragraph())

    def show_caption(self, caption: Caption) -> None:
        cursor = self._without_partial()
        self._partial = None if caption.final else caption
        if not caption.text:
            return
        space = self._separate(cursor, caption)
        cursor.insertText(space + caption.text, self._format(grey=not caption.final))
        if caption.final:
            self._final_end, self._last = cursor.position(), caption

    def mark(self, note: str) -> None:
        """A line of its own, such as where sound is missing."""
        cursor, style = self._without_partial(), self._format()
        style.setFontItalic(True)
        if self._final_end:
            cursor.insertBlock(_paragraph())
        cursor.insertText(f"[{note}]", style)
        self._final_end, self._last = cursor.position(), None
        if self._partial:
            self.show_caption(self._partial)

    def drop_partial(self) -> None:
        self._without_partial()
        self._partial = None

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and (partial := getattr(self, "_partial", None)):
            self.show_caption(partial)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(0, (self.width() - _LINE_LETTERS * QFontMetrics(self._font).averageCharWidth()) // 2 - 20)
        if side != self.viewportMargins().left():
            self.setViewportMargins(side, 0, side, 0)
        super().resizeEvent(event)

    def _format(self, *, grey: bool = False) -> QTextCharFormat:
        style = QTextCharFormat()
        style.setFont(self._font)
        if grey:
            faint = QColor(colours().faint)  # as it is, too faint to read along
            style.setForeground(faint.darker(125) if colours().scheme == "light" else faint.lighter(125))
        return style

    def _without_partial(self) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(self._final_end)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        return cursor

    def _separate(self, cursor: QTextCursor, caption: Caption) -> str:
        """Begins a paragraph, or returns the space that goes before the caption."""
        last = self._last
        if last and caption.start - last.end < _PARAGRAPH_PAUSE:
            length = cursor.block().length()
            if length < _LONG_PARAGRAPH * (1 if ends_sentence(last.text.split()[-1]) else 3):
                return space_between(last.text, caption.text)
        if self._final_end:
            cursor.insertBlock(_paragraph())
        return ""


def _paragraph() -> QTextBlockFormat:
    style = QTextBlockFormat()
    style.setBottomMargin(12)
    style.setLineHeight(135, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
    return style
