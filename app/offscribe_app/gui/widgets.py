"""Small widgets and layout helpers. Every label here shows its text as plain text, whatever the text holds."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAction,
    QColor,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QLayout,
    QListView,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolButton,
    QTreeWidget,
    QVBoxLayout,
    QWidget,
)

from offscribe_app.gui.problems import describe
from offscribe_app.gui.theme import colours, icon, paint_icon
from offscribe_app.gui.wording import plain_caption
from offscribe_recognizer.core.errors import Message


class Grow(NamedTuple):
    """A part that takes the spare room of its row or column."""

    part: QWidget | QLayout


STRETCH = None
Part = QWidget | QLayout | Grow | int | None  # a number is a gap
Margins = tuple[int, int, int, int]
DETAIL = Qt.ItemDataRole.UserRole + 1
Index = QModelIndex | QPersistentModelIndex
DETAIL_SIZE = 0.92


def row(*parts: Part, margins: Margins = (0, 0, 0, 0), spacing: int = 8) -> QBoxLayout:
    return _fill(QHBoxLayout(), parts, margins, spacing)


def column(*parts: Part, margins: Margins = (0, 0, 0, 0), spacing: int = 8) -> QBoxLayout:
    return _fill(QVBoxLayout(), parts, margins, spacing)


def _fill(layout: QBoxLayout, parts: Iterable[Part], margins: Margins, spacing: int) -> QBoxLayout:
    layout.setContentsMargins(*margins)
    layout.setSpacing(spacing)
    for given in parts:
        part, stretch = (given.part, 1) if isinstance(given, Grow) else (given, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, int):
            layout.addSpacing(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part, stretch)
        else:
            layout.addWidget(part, stretch)
    return layout


def panel(name: str, layout: QLayout) -> QFrame:
    """A frame that the style sheet knows by its name."""
    frame = QFrame()
    frame.setObjectName(name)
    frame.setLayout(layout)
    return frame


def screen_room(widget: QWidget) -> QSize:
    """The largest window that fits its screen, with a title bar and a frame."""
    return widget.screen().availableSize() - QSize(16, 40)


def scaled(font: QFont, factor: float, *, bold: bool = False) -> QFont:
    changed = QFont(font)
    changed.setPointSizeF(font.pointSizeF() * factor)
    if bold:
        changed.setWeight(QFont.Weight.DemiBold)
    return changed


def restyle(widget: QWidget, name: str, value: str | bool) -> None:
    """Sets a property that the style sheet reads."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


class Label(QLabel):
    def __init__(
        self, text: str = "", *, tone: str = "", size: float = 1, bold: bool = False, wrap: bool = False
    ) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self.setText(text)
        self.setProperty("tone", tone)
        if size != 1 or bold:
            self.setFont(scaled(self.font(), size, bold=bold))


class ElidedLabel(Label):
    """One line that is shortened in its middle, or at its end, when it does not fit."""

    elision = Qt.TextElideMode.ElideMiddle

    def minimumSizeHint(self) -> QSize:
        return QSize(40, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), self.elision, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shown)


class Button(QPushButton):
    def __init__(self, text: str, pressed: Callable[[], object], glyph: str = "", *, primary: bool = False) -> None:
        super().__init__(text, autoDefault=False)
        self._glyph, self._caption, self._compact = glyph, text, False
        self.setProperty("primary", primary)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setIconSize(QSize(22, 18))
        self.clicked.connect(lambda: pressed())
        self._tint()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._tint()
        super().changeEvent(event)

    def set_caption(self, caption: str, glyph: str) -> None:
        self._caption, self._glyph = caption, glyph
        self.set_compact(self._compact)
        self._tint()

    def set_compact(self, compact: bool) -> None:
        """A compact button shows only its icon."""
        self._compact = compact
        self.setText("" if compact else self._caption)
        self.setAccessibleName(self._caption)
        self.setToolTip(self._caption if compact else "")
        if compact != self.property("compact"):
            restyle(self, "compact", compact)
            self._tint()

    def _tint(self) -> None:
        if self._glyph:
            colour = colours().on_accent if self.property("primary") else colours().text
            self.setIcon(icon(self._glyph, colour, gap=not self._compact))


class IconButton(QToolButton):
    """An action as an icon. The action's text is its tool tip and its accessible name."""

    def __init__(self, action: QAction, glyph: str, colour: str = "text") -> None:
        super().__init__()
        self._action, self._colour = action, colour
        self.setIconSize(QSize(20, 20))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCheckable(action.isCheckable())
        self.clicked.connect(action.trigger)
        action.changed.connect(self._follow_action)
        self._follow_action()
        self.set_glyph(glyph)

    def set_glyph(self, glyph: str) -> None:
        self._glyph = glyph
        self.setIcon(icon(glyph, getattr(colours(), self._colour)))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self.set_glyph(self._glyph)
        super().changeEvent(event)

    def _follow_action(self) -> None:
        name = plain_caption(self._action)
        keys = self._action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        self.setAccessibleName(name)
        self.setToolTip(f"{name} ({keys})" if keys else name)
        self.setEnabled(self._action.isEnabled())
        self.setChecked(self._action.isChecked())


class Glyph(QWidget):
    """An icon as decoration."""

    def __init__(self, name: str, size: int, colour: str = "accent") -> None:
        super().__init__()
        self._name, self._colour = name, colour
        self.setFixedSize(size, size)

    def set_glyph(self, name: str, colour: str) -> None:
        self._name, self._colour = name, colour
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_icon(painter, self._name, getattr(colours(), self._colour), QRectF(self.rect()))


class Placeholder(QWidget):
    """Shown in place of a text that is not there, with the reason."""

    def __init__(self) -> None:
        super().__init__()
        self._glyph = Glyph("waiting", 44, "faint")
        self.label = Label(tone="muted", size=1.1, wrap=True)
        self.label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setLayout(column(STRETCH, row(STRETCH, self._glyph, STRETCH), self.label, STRETCH, margins=(40, 0, 40, 0)))

    def say(self, glyph: str, text: str) -> None:
        self._glyph.setVisible(bool(glyph and text))  # so one without a name is never painted
        self._glyph.set_glyph(glyph, "faint")
        self.label.setText(text)


class Switch(QCheckBox):
    def __init__(self, caption: str, on: bool = False) -> None:
        super().__init__(caption)
        self.setChecked(on)


class Table(QTreeWidget):
    """Plain rows under headings. The column `wide` takes the spare room."""

    def __init__(self, name: str, headings: list[str], wide: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRootIsDecorated(False)
        self.setAllColumnsShowFocus(True)
        self.setHeaderLabels(headings)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(wide, QHeaderView.ResizeMode.Stretch)


class Choice(QComboBox):
    """A list of (value, caption)."""

    def __init__(self, name: str, choices: Iterable[tuple[object, str]] = (), chosen: object = None) -> None:
        super().__init__(maxVisibleItems=14, sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setAccessibleName(name)
        self.setView(QListView())
        self.setItemDelegate(QStyledItemDelegate(self))  # the default one ignores the style sheet
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.snug = False  # as wide as what is chosen, not as the longest choice
        self.currentIndexChanged.connect(lambda: self.updateGeometry())
        self.offer(choices, chosen)

    def offer(self, choices: Iterable[tuple[object, str]], chosen: object) -> None:
        self.clear()
        for value, caption in choices:
            self.addItem(caption, value)
        self.choose(chosen)

    def choose(self, value: object, otherwise: object = None) -> None:
        values = [self.itemData(index) for index in range(self.count())]
        self.setCurrentIndex(next((values.index(wanted) for wanted in (value, otherwise) if wanted in values), 0))

    def sizeHint(self) -> QSize:
        hint, chosen = super().sizeHint(), self.fontMetrics().horizontalAdvance(self.currentText())
        return QSize(chosen + 44, hint.height()) if self.snug else hint

    def minimumSizeHint(self) -> QSize:
        whole = super().minimumSizeHint()
        return QSize(min(whole.width(), 90), whole.height())

    def showPopup(self) -> None:
        self.view().doItemsLayout()  # rows that were measured before the style sheet reached them would overlap
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()


class RowList(QListView):
    def __init__(self, name: str) -> None:
        super().__init__(uniformItemSizes=True)
        self.setObjectName("rows")
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.verticalScrollBar().setSingleStep(24)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.modifiers():
            event.ignore()  # the window plays
        else:
            super().keyPressEvent(event)


def paint_row_background(painter: QPainter, option: QStyleOptionViewItem, area: QRect) -> None:
    """The background of a row that is selected, hovered or focused."""
    state, theme = option.state, colours()
    selected = bool(state & QStyle.StateFlag.State_Selected)
    if selected or state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
        keyboard = state & QStyle.StateFlag.State_HasFocus and state & QStyle.StateFlag.State_KeyboardFocusChange
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(theme.accent) if keyboard else QColor(Qt.GlobalColor.transparent))
        painter.setBrush(QColor(theme.accent_soft if selected else theme.hover))
        painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)


def paint_line(painter: QPainter, area: QRect, text: str, font: QFont, colour: str, *, file_name: bool = False) -> None:
    elide = Qt.TextElideMode.ElideMiddle if file_name else Qt.TextElideMode.ElideRight
    painter.setFont(font)
    painter.setPen(QColor(colour))
    shown = QFontMetrics(font).elidedText(" ".join(text.split()), elide, area.width())
    painter.drawText(area, Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignTop, shown)


class TwoLineDelegate(QStyledItemDelegate):
    """Paints rows of a title and a line of detail, in lists and drop-downs."""

    def __init__(self, parent: QWidget, inset: int = 0) -> None:
        """With an `inset`, rows take the list's width instead of asking for their own."""
        super().__init__(parent)
        self._inset = inset

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        detail = QFontMetrics(scaled(option.font, DETAIL_SIZE)).horizontalAdvance(index.data(DETAIL) or "")
        widest = max(detail, option.fontMetrics.horizontalAdvance(index.data()) + 8)
        return QSize(0 if self._inset else widest + 24, 2 * option.fontMetrics.height() + 14)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        paint_row_background(painter, option, option.rect.adjusted(self._inset, 0, -self._inset, 0))
        area = option.rect.adjusted(10 + self._inset, 7, -10 - self._inset, 0)
        self.paint_title(painter, area, index.data(), option.font)
        area.setTop(area.top() + option.fontMetrics.height() + 1)
        paint_line(painter, area, index.data(DETAIL) or "", scaled(option.font, DETAIL_SIZE), colours().muted)
        painter.restore()

    def paint_title(self, painter: QPainter, area: QRect, text: str, font: QFont) -> None:
        paint_line(painter, area, text, font, colours().text)


Remedy = tuple[str, Callable[[], object]]
_GLYPHS = {
    "info": ("done", "accent"),
    "neutral": ("waiting", "accent"),
    "warning": ("failed", "warning"),
    "error": ("failed", "danger"),
}


class Banner(QWidget):
    """A strip with one sentence and what can be done about it."""

    dismissed = Signal()  # by the user

    def __init__(self, inset: int = 16) -> None:
        super().__init__()
        self.label = Label(wrap=True)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.buttons: list[Button] = []
        self._glyph = Glyph("done", 20)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(self.tr("Progress"))
        dismiss = QAction(self.tr("Dismiss"), self)
        dismiss.triggered.connect(self.hide)
        dismiss.triggered.connect(self.dismissed)
        self._dismiss = IconButton(dismiss, "close", "muted")
        self._fade = QTimer(self, singleShot=True, interval=3000)
        self._fade.timeout.connect(self.hide)
        self._remedies = row()
        parts = self._glyph, Grow(column(self.label, self._bar, spacing=6)), self._remedies, self._dismiss
        self._frame = panel("banner", row(*parts, margins=(12, 8, 8, 8), spacing=10))
        self.setLayout(column(self._frame, margins=(inset, min(inset, 10), inset, 0)))
        self.hide()

    def say(
        self, text: str, *remedies: Remedy, tone: str = "info", dismissable: bool = True, brief: bool = False
    ) -> None:
        if self.isHidden() or text != self.label.text():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
        self._glyph.set_glyph(*_GLYPHS[tone])
        self._bar.hide()
        self._dismiss.setVisible(dismissable)
        self._show(text, tone, remedies)
        if brief:
            self._fade.start()

    def dismiss(self) -> None:
        """As its button does, if it has one."""
        if self._dismiss.isVisible():
            self._dismiss.click()

    def show_error(self, problem: Message | Exception | str) -> None:
        self.say(describe(problem), tone="error")

    def progress(self, text: str, fraction: float | None, *remedies: Remedy) -> None:
        """Work under way; `fraction` is None while its size is not known."""
        self._glyph.set_glyph("waiting", "accent")
        self._bar.setRange(0, 0 if fraction is None else 1000)
        self._bar.setValue(round(1000 * (fraction or 0)))
        self._bar.show()
        self._dismiss.hide()
        self._show(text, "info", remedies)

    def _show(self, text: str, tone: str, remedies: tuple[Remedy, ...]) -> None:
        self._fade.stop()
        self.label.setText(text)
        restyle(self._frame, "tone", tone)
        self._handlers = [handler for _, handler in remedies]
        # The buttons stay while only the text changes, or a click could fall between two of them.
        if [caption for caption, _ in remedies] != [button.text() for button in self.buttons]:
            for button in self.buttons:
                button.hide()
                button.deleteLater()
            self.buttons = [self._button(caption, index) for index, (caption, _) in enumerate(remedies)]
        self.show()

    def _button(self, caption: str, index: int) -> Button:
        button = Button(caption, lambda: self._handlers[index]())
        self._remedies.addWidget(button)
        return button
