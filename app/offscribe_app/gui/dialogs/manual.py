"""The manual inside the window: the Markdown pages of docs/, which ship with the program."""

import re
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QDesktopServices,
    QImage,
    QResizeEvent,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QWidget

from offscribe_app.gui.dialogs.base import Dialog, note, translate
from offscribe_app.gui.theme import colours
from offscribe_app.gui.widgets import Button, Grow, row, scaled
from offscribe_recognizer.core.files import shipped_folder

_MARGIN = 22


def manual_folder() -> Path:
    return shipped_folder() / "docs"


def anchor_of(heading: str) -> str:
    """As GitHub makes it, so that one link works there and here."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


class ManualDialog(Dialog):
    """Not modal, so that a guide's steps can be followed beside it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, translate("Dialog", "Guides"))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.view = ManualView()
        self.view.setAccessibleName(self.windowTitle())
        back, contents = Button(self.tr("&Back"), self.view.backward), Button(self.tr("&Contents"), self.view.home)
        back.setEnabled(False)
        self.view.backwardAvailable.connect(back.setEnabled)
        self.build(row(back, contents, Grow(note(self.tr("These pages are in English only.")))), Grow(self.view))
        self.resize(QSize(860, 760))
        self.view.setFocus()
        if (first := manual_folder() / "README.md").is_file():
            self.view.setSource(QUrl.fromLocalFile(first))
        else:
            self.show_problem(self.tr("{0} cannot be read. Reinstall Offscribe.").format(first))


def show_manual(window: QWidget) -> None:
    dialog = window.findChild(ManualDialog) or ManualDialog(window)
    dialog.show()
    dialog.raise_()
    dialog.activateWindow()


class ManualView(QTextBrowser):
    """Qt reads the Markdown. It gives headings no anchors, and pictures their full size; both are put right here."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setObjectName("manual")
        self.setFont(scaled(self.font(), 1.1))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # or a picture's size could toggle it
        self.anchorClicked.connect(self.follow)
        self.sourceChanged.connect(self._dress)

    def follow(self, link: QUrl) -> None:
        """Only a click on a web address leaves the window, for the user's own browser."""
        if (target := self.source().resolved(link)).isLocalFile():
            self.setSource(target)
            self.scrollToAnchor(target.fragment())
        else:
            QDesktopServices.openUrl(target)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_pictures()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._dress()

    def _dress(self) -> None:
        self.document().setDocumentMargin(_MARGIN)
        for block in self._blocks():
            _dress_block(block)
        for cursor, look in self._runs():
            if look.anchorHref():
                look.setForeground(QColor(colours().accent))
                look.setFontUnderline(True)
                cursor.setCharFormat(look)
        for table in self.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                _dress_table(table)
        self._fit_pictures()

    def _fit_pictures(self) -> None:
        """Scaled ahead of time, because the view itself scales without smoothing."""
        room, ratio = self.viewport().width() - 2 * _MARGIN - 4, self.devicePixelRatioF()
        for cursor, look in self._runs():
            if look.isImageFormat():
                place = look.toImageFormat()
                address = self.document().baseUrl().resolved(QUrl(place.name()))
                picture = QImage(address.toLocalFile())
                if picture.isNull() or (width := min(room, picture.width())) <= 0:
                    continue
                picture = picture.scaledToWidth(round(width * ratio), Qt.TransformationMode.SmoothTransformation)
                picture.setDevicePixelRatio(ratio)
                self.document().addResource(QTextDocument.ResourceType.ImageResource, address, picture)
                place.setWidth(width)
                cursor.setCharFormat(place)

    def _blocks(self) -> Iterator[QTextBlock]:
        return (self.document().findBlockByNumber(number) for number in range(self.document().blockCount()))

    def _runs(self) -> list[tuple[QTextCursor, QTextCharFormat]]:
        """Each stretch of text in one format, selected."""
        runs = []
        for block in self._blocks():
            parts = block.begin()
            while not parts.atEnd():
                run, cursor = parts.fragment(), QTextCursor(block)
                cursor.setPosition(run.position())
                cursor.setPosition(run.position() + run.length(), QTextCursor.MoveMode.KeepAnchor)
                runs.append((cursor, run.charFormat()))
                parts += 1
        return runs


def _dress_block(block: QTextBlock) -> None:
    cursor, layout = QTextCursor(block), block.blockFormat()
    if layout.headingLevel():
        anchor = QTextCharFormat()
        anchor.setAnchor(True)
        anchor.setAnchorNames([anchor_of(block.text())])
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        cursor.mergeCharFormat(anchor)
        layout.setTopMargin(20 if block.blockNumber() else 0)
        layout.setBottomMargin(8)
    elif layout.hasProperty(QTextBlockFormat.Property.BlockCodeFence):
        layout.setBackground(QColor(colours().window))
        layout.setNonBreakableLines(False)
    elif block.textList():
        layout.setTopMargin(4)
        layout.setBottomMargin(4)
    elif not cursor.currentTable():
        layout.setTopMargin(10)
        layout.setBottomMargin(10)
    cursor.setBlockFormat(layout)


def _dress_table(table: QTextTable) -> None:
    look = table.format()
    look.setBorderBrush(QColor(colours().outline))
    look.setBorderStyle(look.BorderStyle.BorderStyle_Solid)
    look.setBorderCollapse(True)
    look.setCellPadding(5)
    look.setTopMargin(10)
    look.setBottomMargin(10)
    table.setFormat(look)
