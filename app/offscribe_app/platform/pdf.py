"""A document as PDF. Qt shapes any script with the system's fonts, and embeds what it used of them."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)

from offscribe_recognizer.transcript.blocks import Block, heading_of, make_blocks
from offscribe_recognizer.transcript.document_style import Document
from offscribe_recognizer.transcript.text import is_right_to_left, utf16_length

_DOTS = 720  # an inch
_SIZE = 110  # of the text: 11 points
_MARGIN, _LEADING, _PARAGRAPH_GAP = 680, 1.2, 70
_GREY = QColor("#666666")

_Run = tuple[str, QTextCharFormat]


def write_pdf(document: Document) -> bytes:
    """Needs a Qt application with fonts, but any thread may call it."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    is_american = QLocale.system().measurementSystem() is QLocale.MeasurementSystem.ImperialUSSystem
    paper = QPageSize(QPageSize.PageSizeId.Letter if is_american else QPageSize.PageSizeId.A4)
    writer.setPageLayout(QPageLayout(paper, QPageLayout.Orientation.Portrait, QMarginsF()))
    writer.setResolution(_DOTS)
    writer.setCreator("Offscribe")
    writer.setTitle(heading_of(document.chapters[0])[0])
    with QPainter(writer) as painter:
        pages = _Pages(writer, painter)
        for chapter in document.chapters:
            pages.start_chapter()
            if document.has_headings:
                title, facts = heading_of(chapter)
                pages.add([(title, _look(bold=True))], size=1.6)
                pages.add([(facts, _look(grey=True))])
            for block in make_blocks(chapter, document.style):
                pages.add(_runs(block), numbered=document.style.line_numbers)
    return bytes(buffer.data().data())


def _look(*, bold: bool = False, grey: bool = False, italic: bool = False) -> QTextCharFormat:
    look = QTextCharFormat()
    look.setFontWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    look.setFontItalic(italic)
    look.setForeground(_GREY if grey else QColor("black"))
    return look


def _runs(block: Block) -> list[_Run]:
    label = (
        (block.stamp and f"{block.stamp} ", _look(grey=True)),
        (block.speaker and f"{block.speaker}: ", _look(bold=True)),
    )
    return [*label, *((text, _look(grey=is_mark, italic=block.is_note)) for text, is_mark in block.runs)]


def _font(size: float) -> QFont:
    font = QFont()
    font.setPixelSize(round(size * _SIZE))
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("liga"), 0)  # a ligature would be copied and searched as another character
    return font


class _Pages:
    """Sets paragraphs line by line, and turns the page when it is full."""

    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self._writer, self._painter = writer, painter
        self._area = QRectF(0, 0, writer.width(), writer.height()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        self._page = self._line = 0
        self._top = 0.0

    def start_chapter(self) -> None:
        self._line = 0
        self._turn()

    def add(self, runs: Sequence[_Run], *, size: float = 1.0, numbered: bool = False) -> None:
        layout = self._laid_out(runs, size)
        for line in map(layout.lineAt, range(layout.lineCount())):
            if self._top + line.height() > self._area.bottom():
                self._turn()
            line.draw(self._painter, QPointF(self._area.left(), self._top))
            if numbered:
                self._line += 1
                place = QRectF(0, self._top, _MARGIN - _SIZE, line.height())
                self._write_number(self._line, place, Qt.AlignmentFlag.AlignRight)
            self._top += _LEADING * line.height()
        self._top += _PARAGRAPH_GAP

    def _laid_out(self, runs: Sequence[_Run], size: float) -> QTextLayout:
        text = "".join(text for text, _ in runs)
        layout, option, ranges, start = QTextLayout(text, _font(size), self._writer), QTextOption(), [], 0
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTextDirection(
            Qt.LayoutDirection.RightToLeft if is_right_to_left(text) else Qt.LayoutDirection.LeftToRight
        )
        layout.setTextOption(option)
        for words, look in runs:
            ranges.append(part := QTextLayout.FormatRange())
            part.start, part.length, part.format = start, utf16_length(words), look
            start += part.length
        layout.setFormats(ranges)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self._area.width())
        layout.endLayout()
        return layout

    def _turn(self) -> None:
        if self._page:
            self._writer.newPage()
        self._page, self._top = self._page + 1, self._area.top()
        foot = QRectF(self._area.left(), self._area.bottom(), self._area.width(), _MARGIN)
        self._write_number(self._page, foot, Qt.AlignmentFlag.AlignHCenter)

    def _write_number(self, number: int, place: QRectF, side: Qt.AlignmentFlag) -> None:
        self._painter.setFont(_font(0.8))
        self._painter.setPen(_GREY)
        self._painter.drawText(place, side | Qt.AlignmentFlag.AlignVCenter, str(number))
