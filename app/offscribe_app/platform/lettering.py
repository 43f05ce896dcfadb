"""Draws subtitles with the system's fonts, in any script: for the window's preview, and to burn them into a video."""

import os
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLoggingCategory, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QGuiApplication,
    QImage,
    QPainter,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)

from offscribe_recognizer.transcript.cues import Cue
from offscribe_recognizer.transcript.parts import Span
from offscribe_recognizer.transcript.text import is_right_to_left, utf16_length

_LINES_A_PICTURE = 18
_LETTER_WIDTH = 0.56  # of an average letter, as a share of the font's size
_NARROWEST = 20  # characters; a style with shorter lines gets no larger letters
_ISOLATES, _END_ISOLATE = "\u2066\u2067", "\u2069"
_BACKING, _HIGHLIGHT = QColor(0, 0, 0, 185), QColor("yellow")

Lit = tuple[Cue, Span | None]  # a cue and its highlighted word


def start_fonts() -> None:
    """For the command line: Qt's fonts need an application, but no window."""
    if QGuiApplication.instance() is None:
        # On Windows and macOS, only the system's own platform knows the system's fonts.
        platform = {"win32": "windows", "darwin": "cocoa"}.get(sys.platform, "offscreen")
        os.environ["QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM"] = "1"
        QLoggingCategory.setFilterRules("qt.text.*=false")  # a line for each font that lacks a script
        QGuiApplication(["offscribe", "-platform", platform])


def letters_without_font(text: str) -> list[str]:
    """Those that no font on this computer has, and that would be drawn as empty boxes."""
    metrics = QFontMetrics(QFont())
    return [letter for letter in dict.fromkeys(text) if letter.isalpha() and not metrics.inFontUcs4(ord(letter))]


def lay_out_cue(
    cue: Cue, font: QFont, width: float, *, centred: bool = False, highlight: Span | None = None
) -> QTextLayout:
    """The cue's lines with their italics, ready to draw. Only centred lines are wrapped to the width."""
    text = cue.text
    # Each line is isolated, so that one in another script than the rest runs in its own direction.
    lines = (f"{_ISOLATES[is_right_to_left(line)]}{line}{_END_ISOLATE}" for line in cue.lines)
    layout = QTextLayout("\u2028".join(lines), font)
    option = QTextOption(Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeading)
    option.setWrapMode(
        QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere if centred else QTextOption.WrapMode.ManualWrap
    )
    option.setTextDirection(
        Qt.LayoutDirection.RightToLeft if is_right_to_left(text) else Qt.LayoutDirection.LeftToRight
    )
    layout.setTextOption(option)
    slanted, coloured, ranges = QTextCharFormat(), QTextCharFormat(), []
    slanted.setFontItalic(True)
    coloured.setForeground(_HIGHLIGHT)
    marked = [(span, slanted) for span in cue.italics] + ([(highlight, coloured)] if highlight else [])
    for (first, last), look in marked:
        ranges.append(part := QTextLayout.FormatRange())
        start, end = (utf16_length(text[:at]) + 2 * text.count("\n", 0, at) + 1 for at in (first, last))
        part.start, part.length, part.format = start, end - start, look
    layout.setFormats(ranges)
    layout.beginLayout()
    top = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, top))
        top += line.height()
    layout.endLayout()
    return layout


def letter_size(picture: QRect, line_width: int) -> int:
    """In pixels. In an upright video, the style's longest line decides."""
    by_width = picture.width() / (_LETTER_WIDTH * max(line_width, _NARROWEST) + 2)
    return max(round(min(picture.height() / _LINES_A_PICTURE, by_width)), 1)


def paint_cues(painter: QPainter, picture: QRect, cues: Iterable[Lit], size: int) -> list[QRectF]:
    """Cues that show at once are stacked from their edge inwards, as players do. Returns the areas that they cover."""
    font = QFont()
    font.setPixelSize(size)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    top, bottom = picture.top() + picture.height() / 16, picture.top() + picture.height() * 15 / 16
    covered = []
    for cue, highlight in cues:
        layout = lay_out_cue(cue, font, picture.width() - size, centred=True, highlight=highlight)
        box = QRectF()
        for number in range(layout.lineCount()):
            box |= layout.lineAt(number).naturalTextRect()
        origin = QPointF(picture.left() + size / 2, top if cue.top else bottom - box.height())
        top, bottom = (top + box.height() + size / 2, bottom) if cue.top else (top, origin.y() - size / 2)
        covered.append(box.translated(origin).adjusted(-0.4 * size, -0.15 * size, 0.4 * size, 0.15 * size))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_BACKING)
        painter.drawRoundedRect(covered[-1], size / 4, size / 4)
        painter.setPen(QColor("white"))
        layout.draw(painter, origin)
    return covered


@dataclass(frozen=True)
class Patch:
    """A part of a picture. Its edges are even, as those of a video's colour samples are."""

    left: int
    top: int
    width: int
    height: int
    rgba: bytes  # premultiplied


def draw_cues(cues: Sequence[Lit], width: int, height: int, line_width: int) -> Patch:
    """What the cues cover of a picture of that size. Any thread may call it."""
    image = QImage(width, height, QImage.Format.Format_RGBA8888_Premultiplied)
    image.fill(0)
    whole = QRectF()
    with QPainter(image) as painter:
        for area in paint_cues(painter, image.rect(), cues, letter_size(image.rect(), line_width)):
            whole |= area
    inside = whole.toAlignedRect().adjusted(-2, -2, 2, 2) & image.rect()
    part = QRect(inside.left() & ~1, inside.top() & ~1, inside.width() & ~1, inside.height() & ~1)
    cut = image.copy(part)
    return Patch(part.left(), part.top(), part.width(), part.height(), bytes(cut.constBits()))
