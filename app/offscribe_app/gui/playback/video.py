"""A video's picture, with the subtitles that an export would show at this moment."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTransform,
)
from PySide6.QtMultimedia import QVideoFrame
from PySide6.QtWidgets import QWidget

from offscribe_app.platform.lettering import Lit, letter_size, paint_cues

_LEGIBLE = 13  # pixels. On a small picture the letters are larger than in the video, and may reach past it


class VideoView(QWidget):
    clicked = Signal()
    double_clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.cues: Sequence[Lit] = ()
        self._line_width = 0
        self.frame: QVideoFrame | None = None
        self._image: QImage | None = None
        self.setAccessibleName(self.tr("Video"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumHeight(48)

    @property
    def subtitle(self) -> str:
        return "\n".join(cue.text for cue, _ in self.cues)

    def sizeHint(self) -> QSize:
        return QSize(480, 270)

    def show_frame(self, frame: QVideoFrame) -> None:
        if frame.isValid():  # the last picture stays at the end
            self.frame, self._image = QVideoFrame(frame), None  # converted when painted, so a slow computer skips some
            self.update()

    def show_cues(self, cues: Sequence[Lit], line_width: int) -> None:
        if (cues, line_width) != (self.cues, self._line_width):
            self.cues, self._line_width = cues, line_width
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
            area = self.rect()
            if self._image is not None and not self._image.isNull():
                size = self._image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
                area = QRect(0, 0, size.width(), size.height())
                area.moveCenter(self.rect().center())
                painter.drawImage(area, self._image)
            letters = letter_size(area, self._line_width)
            paint_cues(painter, area if letters >= _LEGIBLE else self.rect(), self.cues, max(letters, _LEGIBLE))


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
