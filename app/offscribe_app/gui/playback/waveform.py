"""Loudness over time, drawn as bars: a recording's as a slider, and live sound's as a meter."""

import math
import threading
from collections import OrderedDict, deque
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QLineF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider, QToolTip, QWidget

from offscribe_app.gui.background import Background
from offscribe_app.gui.theme import colours
from offscribe_recognizer.core.clock import clock

PER_SECOND = 50  # levels
_BAR_STEP = 4
_CACHED = 12
_METER_BARS, _METER_STEP = 28, 5
_FLOOR_DECIBELS = 54


def read_peaks(path: Path, track: int) -> Iterator[bytes]:
    """Yields the levels of each stretch as it is read, from 0 to 255. Too slow for the GUI thread."""
    import numpy as np

    from offscribe_recognizer.audio.recording import open_recording
    from offscribe_recognizer.core.windows import SAMPLE_RATE

    step = SAMPLE_RATE // PER_SECOND
    rest = np.zeros(0, np.float32)
    with open_recording(path, track) as recording:
        for block in recording.blocks(by_speech=False):
            samples = np.concatenate([rest, block])
            whole = len(samples) // step * step
            rest = samples[whole:]
            loudness = np.sqrt(np.square(samples[:whole]).reshape(-1, step).mean(axis=1))
            # The root keeps quiet speech visible beside loud speech.
            yield (255 * np.sqrt(loudness.clip(0, 1))).astype(np.uint8).tobytes()


def bar_heights(levels: bytes, total: int, bars: int) -> list[float]:
    """From 0 to 1 for each of `bars` bars that together stand for `total` levels, of which `levels` are the first."""
    heights = []
    for bar in range(bars):
        first, last = bar * total // bars, (bar + 1) * total // bars
        # A spread of samples is as good as all of them to the eye, and ten hours cost the same as one minute.
        some = levels[first : max(last, first + 1) : max(1, (last - first) // 24)]
        heights.append((sum(some) / len(some)) ** 2 if some else 0.0)
    tallest = max([*heights, 100.0])
    return [(height / tallest) ** 0.75 for height in heights]


class Waveform(QSlider):
    """Its value is in milliseconds."""

    sought = Signal(float)
    peaks_changed = Signal()

    def __init__(self, background: Background) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.peaks = b""
        self._background = background
        self._cache: OrderedDict[object, bytes] = OrderedDict()
        self._abandoned = threading.Event()
        self._gaps: Sequence[tuple[float, float]] = ()
        self._bars: tuple[object, list[QLineF]] = (None, [])
        self.setAccessibleName(self.tr("Position in the recording"))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)
        self.setFixedHeight(44)
        self.setRange(0, 0)
        self.setSingleStep(5000)
        self.setPageStep(30_000)
        self.actionTriggered.connect(lambda: self.sought.emit(self.sliderPosition() / 1000))

    def load(self, path: Path | None, track: int = 1) -> None:
        self._abandoned.set()
        self._abandoned = threading.Event()
        self._show(self._abandoned, b"")
        if path:
            # A recording that cannot be read keeps a flat line; its row says why.
            self._background.run(partial(self._read, path, track, self._abandoned), failed=lambda _: None)

    def mark_gaps(self, gaps: Sequence[tuple[float, float]]) -> None:
        self._gaps = gaps
        self.update()

    def _read(self, path: Path, track: int, abandoned: threading.Event) -> None:
        key = (path, track, path.stat().st_mtime_ns)
        peaks = self._cache.get(key)
        if peaks is None:
            levels, shown_at = bytearray(), monotonic()
            for more in read_peaks(path, track):
                if abandoned.is_set() or self._background.closing.is_set():
                    return
                levels += more
                if monotonic() - shown_at > 0.3:
                    shown_at = monotonic()
                    self._background.post(partial(self._show, abandoned, bytes(levels)))
            peaks = bytes(levels)
        self._background.post(partial(self._keep, key, peaks))
        self._background.post(partial(self._show, abandoned, peaks))

    def _keep(self, key: object, peaks: bytes) -> None:
        self._cache[key] = peaks
        if len(self._cache) > _CACHED:
            self._cache.popitem(last=False)

    def _show(self, abandoned: threading.Event, peaks: bytes) -> None:
        if not abandoned.is_set():
            self.peaks, self._bars = peaks, (None, [])
            self.update()
            self.peaks_changed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.sought.emit(self._time_at(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        QToolTip.showText(event.globalPosition().toPoint(), clock(self._time_at(event)), self)
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.sought.emit(self._time_at(event))

    def _time_at(self, event: QMouseEvent) -> float:
        return min(1.0, max(0.0, event.position().x() / self.width())) * self.maximum() / 1000

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        scale = self.width() / max(1, self.maximum())
        head = self.value() * scale
        lines = self._lines()
        played = round(head / _BAR_STEP)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for start, end in self._gaps:
                gap = QRectF(1000 * start * scale, 0, max(3, 1000 * (end - start) * scale), self.height())
                painter.fillRect(gap, QColor(theme.found))
            ahead = theme.faint if self.isEnabled() else theme.outline
            for colour, some in ((theme.accent, lines[:played]), (ahead, lines[played:])):
                painter.setPen(QPen(QColor(colour), 2, c=Qt.PenCapStyle.RoundCap))
                painter.drawLines(some)
            if self.value():
                painter.fillRect(QRectF(min(head, self.width() - 2), 1, 2, self.height() - 2), QColor(theme.accent))
            if self.hasFocus():
                painter.setPen(QColor(theme.accent))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)

    def _lines(self) -> list[QLineF]:
        shape = (self.width(), self.maximum())
        if self._bars[0] != shape:
            total = self.maximum() * PER_SECOND // 1000 or len(self.peaks)
            middle, lines = self.height() / 2, []
            for bar, height in enumerate(bar_heights(self.peaks, total, self.width() // _BAR_STEP)):
                reach = max(0.1, height * (middle - 5))
                lines.append(QLineF(bar * _BAR_STEP + 2, middle - reach, bar * _BAR_STEP + 2, middle + reach))
            self._bars = (shape, lines)
        return self._bars[1]


class LevelMeter(QWidget):
    """The last few seconds of loudness."""

    def __init__(self) -> None:
        super().__init__()
        self.levels = deque([0.0] * _METER_BARS, maxlen=_METER_BARS)
        self.setFixedSize(_METER_BARS * _METER_STEP, 36)
        self.setAccessibleName(self.tr("Sound level"))

    def add(self, peak: float) -> None:
        was_flat = not any(self.levels)
        self.levels.append(max(0.0, 1 + 20 * math.log10(max(peak, 1e-6)) / _FLOOR_DECIBELS))
        if self.levels[-1] or not was_flat:
            self.update()

    def clear(self) -> None:
        self.levels.extend([0.0] * _METER_BARS)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        middle = self.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for bar, level in enumerate(self.levels):
                colour = colours().accent if level else colours().outline
                painter.setPen(QPen(QColor(colour), 3, c=Qt.PenCapStyle.RoundCap))
                x, reach = (bar + 0.5) * _METER_STEP, max(0.1, level**2 * (middle - 2))
                painter.drawLine(QLineF(x, middle - reach, x, middle + reach))
