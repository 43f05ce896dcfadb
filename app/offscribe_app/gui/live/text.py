"""The growing text: final words solid, and the partial ones after them in grey."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QFontMetrics, QResizeEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QApplication, QTextEdit

from offscribe_app.gui.look.theme import colours
from offscribe_app.gui.look.widgets import scaled
from offscribe_recognizer.pipeline.live.caption import Caption
from offscribe_recognizer.transcript.punctuation import ends_sentence
from offscribe_recognizer.transcript.text import space_between

_PARAGRAPH_PAUSE = 2.5
_LONG_PARAGRAPH = 500
_LINE_LETTERS = 88


class LiveText(QTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("transcript")
        self.setAccessibleName(self.tr("Live text"))
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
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
        cursor.insertText(space + caption.text, self._look(grey=not caption.final))
        if caption.final:
            self._final_end, self._last = cursor.position(), caption

    def mark(self, note: str) -> None:
        """A line of its own, such as where sound is missing."""
        cursor, look = self._without_partial(), self._look()
        look.setFontItalic(True)
        if self._final_end:
            cursor.insertBlock(_paragraph())
        cursor.insertText(f"[{note}]", look)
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

    def _look(self, *, grey: bool = False) -> QTextCharFormat:
        look = QTextCharFormat()
        look.setFont(self._font)
        if grey:
            faint = QColor(colours().faint)  # as it is, too faint to read along
            look.setForeground(faint.darker(125) if colours().scheme == "light" else faint.lighter(125))
        return look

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
    look = QTextBlockFormat()
    look.setBottomMargin(12)
    look.setLineHeight(135, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
    return look
