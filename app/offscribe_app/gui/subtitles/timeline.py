"""The zoomable waveform, with the cues as blocks whose edges can be dragged."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFrame

from offscribe_app.gui.playback.waveform import PER_SECOND
from offscribe_app.gui.subtitles.track import CueTrack
from offscribe_app.gui.theme import colours
from offscribe_app.gui.widgets import scaled
from offscribe_app.gui.wording import exact_clock
from offscribe_recognizer.transcript.cue_editing import SHORTEST, FrameGrid, gap_for, moved
from offscribe_recognizer.transcript.cues import Cue

# In pixels
_RULER, _GRIP, _SNAP_REACH, _BAR_STEP, _LABEL_ROOM = 20, 6, 7, 2, 80
_WIDEST_WITHOUT_TEXT = 24
# In pixels a second
_FARTHEST, _USUAL_SCALE, _CLOSEST, _WORDS_FROM = 2.0, 70.0, 900.0, 25.0
ZOOM_STEP = 1.5
_TICKS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60)  # seconds between the ruler's labels
_FREE = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.AltModifier


class _Grip(Enum):
    START = auto()
    END = auto()
    WHOLE = auto()


@dataclass
class _Drag:
    row: int
    grip: _Grip
    pressed_at: float  # seconds
    cue: Cue | None = None  # as it would be if dropped now; None until the pointer has really moved


class Timeline(QAbstractScrollArea):
    """Its scroll bar counts milliseconds."""

    sought = Signal(float)
    cue_pressed = Signal(int)
    cue_dragged = Signal(int, Cue)
    double_clicked = Signal(float, bool)  # when, and whether on a cue

    def __init__(self, track: CueTrack, is_selected: Callable[[int], bool]) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.grid = FrameGrid()
        self.snapping = True
        self.scale = _USUAL_SCALE
        self._track, self._is_selected = track, is_selected
        self._peaks, self._loudest = b"", 255
        self._duration = self._playhead = 0.0
        self._drag: _Drag | None = None
        self._scrubbing = False
        self._bars: tuple[object, list[QLineF]] = (None, [])
        self.setAccessibleName(self.tr("Waveform with the subtitles"))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setMinimumHeight(72)
        self.viewport().setMouseTracking(True)
        track.changed.connect(self._on_cues_changed)

    def show_peaks(self, peaks: bytes) -> None:
        some = sorted(peaks[:: max(1, len(peaks) // 2000)])
        self._peaks, self._bars = peaks, (None, [])
        self._loudest = max(some[len(some) * 99 // 100], 16) if some else 255  # one bang must not flatten the speech
        self.viewport().update()

    def set_duration(self, seconds: float) -> None:
        self._duration = seconds
        self._fit_scroll_bar()

    def follow(self, seconds: float, *, jumped: bool = False) -> None:
        """Moves the playhead. The view turns the page with it, unless the user has scrolled away or holds something."""
        watched, self._playhead = self._shows(self._playhead), seconds
        if (jumped or watched) and not (self._shows(seconds) or self._drag or self._scrubbing):
            self._scroll_to(seconds - self._span * (0.3 if jumped else 0.05))
        self.viewport().update()

    def reveal(self, cue: Cue) -> None:
        if not (self._drag or (self._shows(cue.start) and self._shows(cue.end))):
            self._scroll_to(cue.start - max(self._span - cue.end + cue.start, 0) * 0.3)

    def zoom(self, factor: float, x: float | None = None) -> None:
        """The time at `x` stays there. Without one, that is the playhead's, or the middle."""
        if x is None:
            x = self.x_of(self._playhead) if self._shows(self._playhead) else self.viewport().width() / 2
        seconds = self.time_at(x)
        self.scale = min(max(self.scale * factor, _FARTHEST), _CLOSEST)
        self._fit_scroll_bar()
        self._scroll_to(seconds - x / self.scale)

    def x_of(self, seconds: float) -> float:
        return (seconds - self.horizontalScrollBar().value() / 1000) * self.scale

    def time_at(self, x: float) -> float:
        return self.horizontalScrollBar().value() / 1000 + x / self.scale

    @property
    def _span(self) -> float:
        return self.viewport().width() / self.scale

    def _shows(self, seconds: float) -> bool:
        return 0 <= self.x_of(seconds) <= self.viewport().width()

    def _scroll_to(self, seconds: float) -> None:
        self.horizontalScrollBar().setValue(round(1000 * seconds))

    def _fit_scroll_bar(self) -> None:
        bar, cues = self.horizontalScrollBar(), self._track.cues
        end = max(self._duration, cues[-1].end if cues else 0.0)
        bar.setRange(0, min(max(0, round(1000 * (end - 0.8 * self._span))), 2**31 - 1))
        bar.setPageStep(round(1000 * self._span))
        bar.setSingleStep(round(100 * self._span))
        self.viewport().update()

    def _on_cues_changed(self) -> None:
        self._drag = None
        self._fit_scroll_bar()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_scroll_bar()

    # The mouse

    def wheelEvent(self, event: QWheelEvent) -> None:
        turned = event.angleDelta()
        notches = max(turned.x(), turned.y(), key=abs) / 120
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(ZOOM_STEP ** (notches / 2), event.position().x())
        else:
            self._scroll_to(self.time_at(0) - notches * self._span / 8)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        seconds, held = self.time_at(event.position().x()), self._grip_at(event.position())
        left = event.button() == Qt.MouseButton.LeftButton
        if self._drag:  # the other button calls the drag off
            self._drag = None
            self.viewport().update()
        elif held:
            self._drag = _Drag(*held, seconds) if left else None
            self.cue_pressed.emit(held[0])
        else:
            self._scrubbing = left
            self.sought.emit(self.grid.nearest(seconds))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x, drag = event.position().x(), self._drag
        if not (drag or self._scrubbing):
            held = self._grip_at(event.position())
            on_edge = held and held[1] is not _Grip.WHOLE and self._track.editable
            self.viewport().setCursor(Qt.CursorShape.SizeHorCursor if on_edge else Qt.CursorShape.ArrowCursor)
            return
        if beyond := min(x, 0) + max(x - self.viewport().width(), 0):
            self._scroll_to(self.time_at(beyond / 4))
        if not drag:
            self.sought.emit(self.grid.nearest(self.time_at(x)))
            return
        least = QApplication.startDragDistance() if drag.grip is _Grip.WHOLE else 2
        if self._track.editable and (drag.cue or abs(x - self.x_of(drag.pressed_at)) >= least):
            drag.cue = self._dragged(drag, self.time_at(x), self.snapping and not event.modifiers() & _FREE)
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag, self._scrubbing = self._drag, None, False
        if drag and not drag.cue:
            self.sought.emit(self.grid.nearest(drag.pressed_at))
        elif drag and drag.cue != self._track.cues[drag.row]:
            self.cue_dragged.emit(drag.row, drag.cue)
        self.viewport().update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and event.position().y() > _RULER:
            seconds = self.grid.nearest(self.time_at(event.position().x()))
            self.double_clicked.emit(seconds, bool(self._grip_at(event.position())))

    def _grip_at(self, point: QPointF) -> tuple[int, _Grip] | None:
        """Where two edges meet, that of the cue which the pointer is in."""
        if point.y() <= _RULER:
            return None
        seconds, reach = self.time_at(point.x()), _GRIP / self.scale
        found: list[tuple[tuple[bool, bool, float], int, _Grip]] = []
        for row in self._track.rows_between(seconds - reach, seconds + reach):
            cue = self._track.cues[row]
            inside = cue.start <= seconds < cue.end
            distance, grip = min((abs(seconds - cue.start), 0), (abs(seconds - cue.end), 1))
            if inside and distance > min(reach, (cue.end - cue.start) / 3):
                found.append(((True, not self._is_selected(row), -row), row, _Grip.WHOLE))
            else:
                found.append(((False, not inside, distance), row, (_Grip.START, _Grip.END)[grip]))
        return min(found, key=lambda each: each[0])[1:] if found else None

    def _dragged(self, drag: _Drag, seconds: float, snapping: bool) -> Cue:
        cue = self._track.cues[drag.row]
        edge = (cue.end if drag.grip is _Grip.END else cue.start) + seconds - drag.pressed_at
        reach = _SNAP_REACH / self.scale
        edge = self.grid.snap(edge, self._marks(drag, edge), reach) if snapping else FrameGrid().nearest(edge)
        if drag.grip is _Grip.START:
            return replace(cue, start=min(edge, round(max(cue.end - SHORTEST, cue.start), 3)))
        if drag.grip is _Grip.END:
            return replace(cue, end=max(edge, round(min(cue.start + SHORTEST, cue.end), 3)))
        return moved([cue], edge - cue.start)[0]

    def _marks(self, drag: _Drag, seconds: float) -> Iterator[float]:
        """What an edge near that time may snap to: words, the playhead, and the gap beside another cue."""
        yield self._playhead
        gap = gap_for(self._track.style)
        for row in {drag.row, *self._track.rows_between(seconds - 5, seconds + 5)}:
            cue = self._track.cues[row]
            yield from (edge for word in cue.words for edge in (word.start, word.end))
            if row != drag.row:
                yield cue.start - gap if drag.grip is _Grip.END else cue.end + gap

    # Painting

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, drag, size = colours(), self._drag, self.viewport().size()
        rows = self._track.rows_between(self.time_at(0), self.time_at(size.width()))
        blocks = {row: self._track.cues[row] for row in rows}
        if drag and drag.cue:
            blocks[drag.row] = drag.cue
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), QColor(theme.window))
            painter.setFont(scaled(self.font(), 0.88))
            self._paint_ruler(painter)
            for row, cue in blocks.items():
                self._paint_block(painter, row, cue)
            painter.setPen(QPen(QColor(theme.faint), _BAR_STEP, c=Qt.PenCapStyle.FlatCap))
            painter.drawLines(self._waveform())
            for row, cue in blocks.items():
                self._paint_words(painter, row, cue)
            painter.fillRect(QRectF(round(self.x_of(self._playhead)) - 1, 0, 2, size.height()), QColor(theme.danger))
            if drag and drag.cue:
                self._paint_readout(painter, drag.cue, drag.grip)

    def _area_of(self, cue: Cue) -> QRectF:
        left = max(round(self.x_of(cue.start)), -10)
        right = min(round(self.x_of(cue.end)), self.viewport().width() + 10)
        return QRectF(left, _RULER + 2, max(right - left, 1), self.viewport().height() - _RULER - 3)

    def _paint_ruler(self, painter: QPainter) -> None:
        step = next((step for step in _TICKS if step * self.scale >= _LABEL_ROOM), _TICKS[-1])
        for tick in range(math.floor(self.time_at(0) / step), math.ceil(self.time_at(self.width()) / step)):
            x = round(self.x_of(tick * step))
            painter.fillRect(x, 5, 1, _RULER - 5, QColor(colours().outline))
            painter.setPen(QColor(colours().muted))
            painter.drawText(x + 5, _RULER - 5, exact_clock(tick * step, 1 if step < 1 else 0))

    def _paint_block(self, painter: QPainter, row: int, cue: Cue) -> None:
        theme, area, selected = colours(), self._area_of(cue), self._is_selected(row)
        faulty = bool(self._track.violations[row])
        edge = QColor(theme.warning if faulty else theme.accent)
        fill = QColor(edge)
        fill.setAlpha(72 if selected else 26)  # translucent, so that an overlap shows
        painter.fillRect(area, fill)
        if area.width() > 4:
            painter.setPen(QPen(edge, 2 if selected else 1, j=Qt.PenJoinStyle.MiterJoin))
            painter.drawRect(area.adjusted(selected, selected, -1, -1))

    def _paint_words(self, painter: QPainter, row: int, cue: Cue) -> None:
        """The text at the top, and a dash for each word at the bottom."""
        area = self._area_of(cue).adjusted(6, 2, -5, 0)
        if following := self._track.cues[row + 1 : row + 2]:  # where they overlap, the later text has the place
            area.setRight(min(area.right(), self.x_of(following[0].start) - 3))
        if area.width() > _WIDEST_WITHOUT_TEXT:
            area.setLeft(max(area.left(), 3))
            text = painter.fontMetrics().elidedText(" ".join(cue.lines), Qt.TextElideMode.ElideRight, int(area.width()))
            painter.setPen(QColor(colours().text))
            painter.drawText(area, Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextSingleLine, text)
        if self.scale >= _WORDS_FROM:
            y = area.bottom() - 5
            painter.setPen(QPen(QColor(colours().accent), 3, c=Qt.PenCapStyle.FlatCap))
            painter.drawLines([QLineF(self.x_of(word.start) + 1, y, self.x_of(word.end) - 1, y) for word in cue.words])

    def _paint_readout(self, painter: QPainter, cue: Cue, grip: _Grip) -> None:
        seconds = cue.end if grip is _Grip.END else cue.start
        text = exact_clock(seconds)
        width = painter.fontMetrics().horizontalAdvance(text) + 12
        box = QRectF(min(max(self.x_of(seconds) - width / 2, 0), self.viewport().width() - width), 1, width, _RULER - 1)
        painter.fillRect(box, QColor(colours().accent))
        painter.setPen(QColor(colours().on_accent))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    def _waveform(self) -> list[QLineF]:
        """Each bar covers the same sound wherever the view is scrolled to, so that the shape does not shimmer."""
        size = self.viewport().size()
        shape = (self.horizontalScrollBar().value(), self.scale, size.width(), size.height())
        if self._bars[0] != shape:
            top, bottom = _RULER + self.fontMetrics().height() + 4, size.height() - 10
            middle, reach = (top + bottom) / 2, (bottom - top) / 2
            levels, first = _BAR_STEP * PER_SECOND / self.scale, int(self.time_at(0) * self.scale / _BAR_STEP)
            bars = []
            for place in range(size.width() // _BAR_STEP + 1):
                start = int((first + place) * levels)
                if some := self._peaks[start : max(int((first + place + 1) * levels), start + 1)]:
                    height = max(reach * min(max(some) / self._loudest, 1) ** 1.5, 0.5)
                    bars.append(QLineF(place * _BAR_STEP, middle - height, place * _BAR_STEP, middle + height))
            self._bars = (shape, bars)
        return self._bars[1]
