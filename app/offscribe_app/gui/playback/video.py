"""A video's picture, with the subtitles that an export would show at this moment."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QColor,
    QFont,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
    QTransform,
)
from PySide6.QtMultimedia import QVideoFrame
from PySide6.QtWidgets import QWidget

from offscribe_app.gui.editor.draft import units
from offscribe_recognizer.transcript.cues import Cue
from offscribe_recognizer.transcript.text import is_right_to_left


def lay_out_cue(cue: Cue, font: QFont, width: float, *, centred: bool = False) -> QTextLayout:
    """The cue's lines with their italics, ready to draw. Only centred lines are wrapped to the width."""
    text = cue.text
    layout = QTextLayout(text.replace("\n", "\u2028"), font)
    option = QTextOption(Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeading)
    option.setWrapMode(QTextOption.WrapMode.WordWrap if centred else QTextOption.WrapMode.ManualWrap)
    option.setTextDirection(
        Qt.LayoutDirection.RightToLeft if is_right_to_left(text) else Qt.LayoutDirection.LeftToRight
    )
    layout.setTextOption(option)
    slanted, ranges = QTextCharFormat(), []
    slanted.setFontItalic(True)
    for first, last in cue.italics:
        ranges.append(part := QTextLayout.FormatRange())
        part.start, part.length, part.format = units(text[:first]), units(text[first:last]), slanted
    layout.setFormats(ranges)
    layout.beginLayout()
    top = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, top))
        top += line.height()
    layout.endLayout()
    return layout


class VideoView(QWidget):
    clicked = Signal()
    double_clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.cues: Sequence[Cue] = ()
        self.frame: QVideoFrame | None = None
        self._image: QImage | None = None
        self.setAccessibleName(self.tr("Video"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumHeight(48)

    @property
    def subtitle(self) -> str:
        return "\n".join(cue.text for cue in self.cues)

    def sizeHint(self) -> QSize:
        return QSize(480, 270)

    def show_frame(self, frame: QVideoFrame) -> None:
        if frame.isValid():  # the last picture stays at the end
            self.frame, self._image = QVideoFrame(frame), None  # converted when painted, so a slow computer skips some
            self.update()

    def show_cues(self, cues: Sequence[Cue]) -> None:
        if cues != self.cues:
            self.cues = cues
            self.setAccessibleDescription(self.subtitle)
            self.update()

    def clear(self) -> None:
        self.frame = self._image = None
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.double_clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.frame is not None and self._image is None:
            self._image = self.frame.toImage().transformed(QTransform().rotate(self.frame.rotation().value))
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor("#0b0d0e"))
            if self._image is not None and not self._image.isNull():
                size = self._image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
                area = QRect(0, 0, size.width(), size.height())
                area.moveCenter(self.rect().center())
                painter.drawImage(area, self._image)
            self._paint_cues(painter)

    def _paint_cues(self, painter: QPainter) -> None:
        """Cues that show at once are stacked from their edge inwards, as players do."""
        font = self.font()
        font.setPixelSize(max(13, min(self.height() // 17, self.width() // 30)))
        top, bottom = self.height() / 16, self.height() * 15 / 16
        for cue in self.cues:
            layout = lay_out_cue(cue, font, self.width() - 24, centred=True)
            box = QRectF()
            for number in range(layout.lineCount()):
                box |= layout.lineAt(number).naturalTextRect()
            origin = QPointF(12, top if cue.top else bottom - box.height())
            top, bottom = (top + box.height() + 8, bottom) if cue.top else (top, origin.y() - 8)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 185))
            painter.drawRoundedRect(box.translated(origin).adjusted(-8, -3, 8, 3), 5, 5)
            painter.setPen(QColor("white"))
            layout.draw(painter, origin)


class FullScreenVideo(VideoView):
    """Escape closes it. The `actions` keep their keys, and the space bar does what a click does."""

    def __init__(self, source: VideoView, actions: Iterable[QAction]) -> None:
        super().__init__()
        self.setParent(source, Qt.WindowType.Window)
        self.addActions(list(actions))
        self.double_clicked.connect(self.close)
        self._source = source

    def toggle(self) -> None:
        if self.isVisible():
            self.close()
            return
        self.clear() if self._source.frame is None else self.show_frame(self._source.frame)
        self.setGeometry(self._source.screen().geometry())
        self.showFullScreen()
        self.activateWindow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()
        elif event.key() == Qt.Key.Key_Space:
            self.clicked.emit()
