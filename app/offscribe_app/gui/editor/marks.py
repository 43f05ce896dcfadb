"""What is drawn around the text: speakers, times, doubts, misspellings, matches, the spoken word, segments' ends.

Only what is on the screen is looked at, so a long transcript costs no more than a short one.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QPixmap, QTextBlock, QTextCursor
from PySide6.QtWidgets import QTextEdit

from offscribe_app.gui.editor.draft import BREAK, Draft, is_within, without_punctuation
from offscribe_app.gui.theme import colours
from offscribe_app.gui.widgets import scaled
from offscribe_app.gui.wording import exact_clock
from offscribe_app.library.notes import PassageNote
from offscribe_recognizer.core.clock import clock
from offscribe_recognizer.transcript.text import one_line

# Each has a contrast of at least 4.5 with its theme's page. The name is always there too, so colour never stands alone.
_SPEAKER_COLOURS = {
    "light": ("#1f62b8", "#b4480d", "#7a3fb5", "#26752f", "#b52e6e", "#7c6500", "#0b7285", "#5b6472"),
    "dark": ("#7fb4f7", "#f5a066", "#c5a3f5", "#7fd086", "#f595c0", "#dcc558", "#62cfe3", "#b3bcc9"),
}
_NAME_SIZE = 0.8
_WIDEST_NAME = "Bartholomew Smith"  # a longer one takes two lines
_WIDEST_LINE = "Featherstonehaugh-Cholmondeley"
_NAME_GAP = 12
Range = tuple[int, int]
_TIME_SIZE = 0.8
_GUTTER_GAP = 18


def speakers_in(draft: Draft) -> list[str]:
    """In the order in which they first speak, which also gives them their colours."""
    return [name for name in dict.fromkeys(run.base.speaker for run in draft.runs) if name]


def colour_of(place: int) -> QColor:
    choice = _SPEAKER_COLOURS[colours().scheme]
    return QColor(choice[place % len(choice)])


def swatch(place: int, ratio: float) -> QPixmap:
    pixmap = QPixmap(round(12 * ratio), round(12 * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour_of(place))
        painter.drawEllipse(1, 1, 10, 10)
    return pixmap


def _name_lines(name: str, advance: Callable[[str], int]) -> list[str]:
    words = one_line(name).split(" ")
    if len(words) == 1 or advance(one_line(name)) <= advance(_WIDEST_NAME):
        return [one_line(name)]
    halves = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words)))
    return min(halves, key=lambda lines: max(map(advance, lines)))


class SpeakerMargin:
    """The speakers' names and colours, left of the times."""

    def __init__(self) -> None:
        self.width = 0
        self._places: dict[str, int] = {}
        self._lines: dict[str, list[str]] = {}
        self._font = QFont()

    def measure(self, draft: Draft, font: QFont) -> int:
        self._places = {name: place for place, name in enumerate(speakers_in(draft))}
        self._font = scaled(font, _NAME_SIZE, bold=True)
        advance = QFontMetrics(self._font).horizontalAdvance
        self._lines = {name: _name_lines(name, advance) for name in self._places}
        widest = max((advance(line) for lines in self._lines.values() for line in lines), default=0)
        self.width = widest and min(widest, advance(_WIDEST_LINE)) + _NAME_GAP + 2
        return self.width

    def paint(self, painter: QPainter, name: str | None, area: QRectF, baseline: int) -> None:
        """`area` lies beside the paragraph, up to its text's left edge."""
        if name is None or name not in self._places:
            return
        colour = colour_of(self._places[name])
        painter.save()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawRoundedRect(QRectF(area.right() - 11, area.top() + 2, 3, area.height() - 4), 1.5, 1.5)
        painter.setPen(colour)
        painter.setFont(self._font)
        metrics = painter.fontMetrics()
        for place, line in enumerate(self._lines[name]):
            shown = metrics.elidedText(line, Qt.TextElideMode.ElideRight, self.width - _NAME_GAP)
            painter.drawText(self.width - metrics.horizontalAdvance(shown), baseline + place * metrics.height(), shown)
        painter.restore()


@dataclass
class Marks:
    view: QTextEdit
    spoken: Range | None = None
    matches: Sequence[Range] = ()
    notes: Sequence[PassageNote] = ()
    doubts: bool = True
    misspelt: Callable[[int, int], Iterable[Range]] = lambda first, last: ()
    speakers: SpeakerMargin = field(default_factory=SpeakerMargin)

    def gutter_width(self, draft: Draft, duration: float) -> int:
        longest = max(600, duration, draft.runs[-1].base.end if draft.runs else 0)
        sample = _times(longest, longest, draft.one_a_line)
        times = QFontMetrics(scaled(self.view.font(), _TIME_SIZE)).horizontalAdvance(sample) + 2 * _GUTTER_GAP
        return self.speakers.measure(draft, self.view.font()) + times

    def visible(self) -> Range:
        """From the start of the first visible line's paragraph to the end of the last one's."""
        view = self.view
        first, last = (view.cursorForPosition(QPoint(0, y)).block() for y in (0, view.viewport().height()))
        return first.position(), last.position() + last.length() - 1

    def paint(self, painter: QPainter, draft: Draft, gutter: int) -> None:
        if not draft.runs:
            return
        theme = colours()
        first, last = self.visible()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_times(painter, draft, gutter, (first, last))
        self._paint_notes(painter, draft, (first, last))
        found = self.matches[bisect_left(self.matches, (first, 0)) : bisect_left(self.matches, (last, 0))]
        self._fill(painter, found, theme.found, 0)
        self._fill(painter, [self.spoken] if self.spoken else [], theme.spoken, 2)
        if self.doubts:
            painter.setPen(QPen(QColor(theme.warning), 1.5, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
            doubtful = map(without_punctuation, draft.spans(first, last, only_doubtful=True))
            for box in (box for word in doubtful for box in self.boxes(*word)):
                painter.drawLine(QLineF(box.left() + 1, box.bottom() - 1, box.right() - 1, box.bottom() - 1))
        painter.setPen(QPen(QColor(theme.danger), 1))
        for box in (box for word in self.misspelt(first, last) for box in self.boxes(*word)):
            corners = range(int(box.width() / 2.5) + 1)
            painter.drawPolyline([QPointF(box.left() + 2.5 * at, box.bottom() + 0.5 + 2 * (at % 2)) for at in corners])
        if self.view.hasFocus() and not self.view.isReadOnly() and not draft.one_a_line:
            self._paint_boundaries(painter, draft)

    def boxes(self, first: int, last: int) -> Iterator[QRectF]:
        """One for each line that a range of one paragraph touches."""
        block = self.view.document().findBlock(first)
        if not block.isValid():
            return
        origin = self._area(block).topLeft()
        layout, first, last = block.layout(), first - block.position(), last - block.position()
        for number in range(max(0, layout.lineForTextPosition(first).lineNumber()), layout.lineCount()):
            line = layout.lineAt(number)
            start, end = max(first, line.textStart()), min(last, line.textStart() + line.textLength())
            if start >= end:
                return
            # Measured from inside the range: where the direction changes, a position has two places.
            edges = [line.cursorToX(start)[0], line.cursorToX(end - 1, line.Edge.Trailing)[0]]  # type: ignore[index]
            yield QRectF(min(edges), line.y(), max(edges) - min(edges), line.height()).translated(origin)

    def _area(self, block: QTextBlock) -> QRectF:
        area = self.view.document().documentLayout().blockBoundingRect(block)
        return area.translated(0, -self.view.verticalScrollBar().value())

    def _fill(self, painter: QPainter, ranges: Sequence[Range], colour: str, spare: int) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        for box in (box for first, last in ranges for box in self.boxes(first, last)):
            painter.drawRoundedRect(box.adjusted(-spare, 0, spare, 0), 4, 4)

    def _paint_notes(self, painter: QPainter, draft: Draft, visible: Range) -> None:
        if not (self.notes and (spans := list(draft.spans(*visible)))):
            return
        earliest, latest = min(span.word.start for span in spans), max(span.word.end for span in spans)
        for start, end, _ in (note for note in self.notes if note.end >= earliest and note.start <= latest):
            if start < end:
                words = [(span.first, span.last) for span in spans if is_within(span.word, start, end)]
                self._fill(painter, words, colours().noted, 4)
            elif word := draft.word_near(start):
                for box in islice(self.boxes(word.first, word.last), 1):
                    painter.fillRect(QRectF(box.left() - 3, box.top(), 2, box.height()), QColor(colours().accent))

    def _paint_times(self, painter: QPainter, draft: Draft, gutter: int, visible: Range) -> None:
        painter.setFont(scaled(self.view.font(), _TIME_SIZE))
        block = self.view.document().findBlock(visible[0])
        while block.isValid() and block.position() <= visible[1]:
            area, start = self._area(block), block.position()
            if block.layout().lineCount():
                segment = draft.runs[draft.run_after(start)].base
                text = _times(segment.start, segment.end, draft.one_a_line)
                current = self.spoken is not None and start <= self.spoken[0] < start + block.length()
                painter.setPen(QColor(colours().accent if current else colours().muted))
                left = gutter - _GUTTER_GAP - painter.fontMetrics().horizontalAdvance(text)
                baseline = round(area.top() + block.layout().lineAt(0).ascent())
                painter.drawText(left, baseline, text)
                beside = QRectF(0, area.top(), gutter, area.height())
                self.speakers.paint(painter, segment.speaker, beside, baseline)
            block = block.next()

    def _paint_boundaries(self, painter: QPainter, draft: Draft) -> None:
        """Ticks between the segments of the paragraph that holds the cursor."""
        cursor = QTextCursor(self.view.textCursor())
        block = cursor.block()
        leftwards = block.textDirection() == Qt.LayoutDirection.RightToLeft
        painter.setPen(QPen(QColor(colours().faint), 1))
        for index in range(draft.run_after(block.position()) + 1, len(draft.runs)):
            if draft.runs[index].lead == BREAK:
                break
            cursor.setPosition(draft.end(index - 1))
            place = self.view.cursorRect(cursor)
            x = place.left() + (0.5 if not draft.runs[index].lead else -1.5 if leftwards else 2.5)
            painter.drawLine(QLineF(x, place.bottom() - 4, x, place.bottom() + 2))


def _times(start: float, end: float, both: bool) -> str:
    return f"\u200e{exact_clock(start, 1)} – {exact_clock(end, 1)}" if both else clock(start)
