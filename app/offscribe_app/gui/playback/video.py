"""A video's picture, with the subtitle that an export would show at this moment."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtMultimedia import QVideoFrame
from PySide6.QtWidgets import QWidget


class VideoView(QWidget):
    clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.subtitle = ""
        self._frame: QVideoFrame | None = None
        self._image = QImage()
        self.setAccessibleName(self.tr("Video"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumHeight(48)

    def sizeHint(self) -> QSize:
        return QSize(480, 270)

    def show_frame(self, frame: QVideoFrame) -> None:
        if frame.isValid():  # the last picture stays at the end
            self._frame = QVideoFrame(frame)  # converted when painted, so a slow computer skips frames
            self.update()

    def show_subtitle(self, text: str) -> None:
        if text != self.subtitle:
            self.subtitle = text
            self.setAccessibleDescription(text)
            self.update()

    def clear(self) -> None:
        self._frame, self._image, self.subtitle = None, QImage(), ""
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._frame is not None:
            self._image = self._frame.toImage().transformed(QTransform().rotate(self._frame.rotation().value))
            self._frame = None
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor("#0b0d0e"))
            if not self._image.isNull():
                size = self._image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
                area = QRect(0, 0, size.width(), size.height())
                area.moveCenter(self.rect().center())
                painter.drawImage(area, self._image)
            if self.subtitle:
                self._paint_subtitle(painter)

    def _paint_subtitle(self, painter: QPainter) -> None:
        font = self.font()
        font.setPixelSize(max(12, min(self.height() // 17, self.width() // 30)))
        painter.setFont(font)
        flags = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap
        bounds = self.rect().adjusted(12, 0, -12, -self.height() // 16)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 185))
        box = painter.fontMetrics().boundingRect(bounds, flags, self.subtitle)
        painter.drawRoundedRect(QRectF(box).adjusted(-8, -3, 8, 3), 5, 5)
        painter.setPen(QColor("white"))
        painter.drawText(bounds, flags, self.subtitle)
