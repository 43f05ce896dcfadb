"""Light and dark colours, and icons. Widgets ask `colours()` each time they paint, so they follow a change."""

from dataclasses import asdict, dataclass
from functools import lru_cache
from string import Template

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from offscribe_recognizer.core.files import asset


@dataclass(frozen=True, kw_only=True)
class Colours:
    scheme: str
    window: str
    surface: str
    field: str
    hover: str
    border: str
    outline: str
    text: str
    muted: str
    faint: str
    accent: str
    accent_hover: str
    accent_soft: str
    on_accent: str
    spoken: str
    found: str
    noted: str
    warning: str
    warning_soft: str
    danger: str
    danger_soft: str


LIGHT = Colours(
    scheme="light", window="#f4f6f6", surface="#ffffff", field="#ffffff", hover="#e7ebeb", border="#e0e5e5",
    outline="#c9d1d2", text="#1b2426", muted="#5a676a", faint="#97a2a4", accent="#0d766d", accent_hover="#0b655d",
    accent_soft="#dcefec", on_accent="#ffffff", spoken="#a5e5da", found="#ffe89a", warning="#9a5b00",
    warning_soft="#fdf1d8", danger="#b8302a", danger_soft="#fce8e6", noted="#e9defa",
)  # fmt: skip
DARK = Colours(
    scheme="dark", window="#171b1d", surface="#1e2325", field="#252b2e", hover="#2e3639", border="#2d3437",
    outline="#414b4f", text="#e4eaea", muted="#9daaad", faint="#687477", accent="#46c7b6", accent_hover="#65d6c7",
    accent_soft="#1f3b3a", on_accent="#06201d", spoken="#1c655c", found="#66541a", warning="#eab455",
    warning_soft="#3a311c", danger="#f58f87", danger_soft="#422726", noted="#443763",
)  # fmt: skip


def colours() -> Colours:
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


class Theme(QObject):
    """Sets the palette and the style sheet. The choice is "system", "light" or "dark"."""

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self._application = application
        self._applied: Colours | None = None
        application.setStyle("Fusion")
        self.choose("system")
        application.styleHints().colorSchemeChanged.connect(self._apply)

    def choose(self, choice: str) -> None:
        self.choice = choice
        schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
        hints = self._application.styleHints()
        hints.setColorScheme(schemes.get(choice, Qt.ColorScheme.Unknown))  # the title bar follows this
        self._apply(hints.colorScheme())

    def _apply(self, system: Qt.ColorScheme) -> None:
        dark = self.choice == "dark" or (self.choice != "light" and system == Qt.ColorScheme.Dark)
        wanted = DARK if dark else LIGHT
        if wanted is self._applied:
            return
        self._applied = wanted
        self._application.setPalette(_palette(wanted))
        sheet = Template(asset("style.qss").read_text(encoding="utf-8"))
        self._application.setStyleSheet(sheet.substitute(asdict(wanted), icons=asset("icons").as_posix()))


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.field), QColor(chosen.window))
    for name, colour in {
        role.Base: chosen.field,
        role.AlternateBase: chosen.window,
        role.Highlight: chosen.accent,
        role.HighlightedText: chosen.on_accent,
        role.Accent: chosen.accent,
        role.Link: chosen.accent,
        role.PlaceholderText: chosen.muted,
        role.ToolTipBase: chosen.surface,
        role.ToolTipText: chosen.text,
    }.items():
        palette.setColor(name, QColor(colour))
    for name in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(name, QColor(chosen.text))
        palette.setColor(QPalette.ColorGroup.Disabled, name, QColor(chosen.faint))
    return palette


# Line icons on a grid of 24, drawn at any size in a colour of the theme.
_RING = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0"
_LENS = "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L20 20"
_OUTLINES = {
    "open": "M3 7.5a2 2 0 0 1 2-2h4l2 2.5h8a2 2 0 0 1 2 2v7.5a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z",
    "microphone": "M9 6a3 3 0 0 1 6 0v5.5a3 3 0 0 1-6 0zM5.5 11.5a6.5 6.5 0 0 0 13 0M12 18v3",
    "settings": "M4 7.5h8M17 7.5h3M4 16.5h3M12 16.5h8M12 7.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0"
    "M7 16.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
    "search": _LENS,
    "copy": "M9 11a2 2 0 0 1 2-2h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2zM5.5 15H4V6a2 2 0 0 1 2-2h9v1.5",
    "export": "M12 15V4M8 7.5L12 4l4 3.5M5 13v5a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-5",
    "drop": "M12 4v11M8 11.5l4 3.5 4-3.5M4 15v3a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-3",
    "segments": "M4 6.5h1.5M4 12h1.5M4 17.5h1.5M10 6.5h10M10 12h7M10 17.5h9",
    "speakers": "M5.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M3 19.5a6 5 0 0 1 12 0M15.5 4.8a3.5 3.5 0 0 1 0 6.4"
    "M17.5 15a6 5 0 0 1 3.5 4.5",
    "back": "M4.5 13a7.5 7.5 0 1 0 2.5-6.2L4.5 9M4.5 4.5V9H9",
    "forward": "M19.5 13a7.5 7.5 0 1 1-2.5-6.2L19.5 9M19.5 4.5V9H15",
    "captions": "M3 7a2 2 0 0 1 2-2h14a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z"
    "M7 11.5h2M12 11.5h5M7 15h6M16 15h1",
    "contrast": _RING + "M12 3v18M12 8h5M12 12h8M12 16h5",
    "set_start": "M9 5H5v14h4M10 12h9M15.5 8.5L19 12l-3.5 3.5",
    "set_end": "M15 5h4v14h-4M5 12h9M10.5 8.5L14 12l-3.5 3.5",
    "split": "M12 4v16M8.5 8H3.5v8h5M15.5 8h5v8h-5",
    "merge": "M3 12h6.5M6.5 8.5L10 12l-3.5 3.5M21 12h-6.5M17.5 8.5L14 12l3.5 3.5",
    "bin": "M5 7h14M9.5 7V4.5h5V7M7 7l.8 12.5h8.4L17 7",
    "magnet": "M5.5 4.5v8a6.5 6.5 0 0 0 13 0v-8h-4v8a2.5 2.5 0 0 1-5 0v-8zM5.5 8.5h4M14.5 8.5h4",
    "zoom_in": _LENS + "M8 10.5h5M10.5 8v5",
    "zoom_out": _LENS + "M8 10.5h5",
    "full_screen": "M4 9V5h4M16 5h4v4M20 15v4h-4M8 19H4v-4",
    "plus": "M6 12h12M12 6v12",
    "minus": "M6 12h12",
    "close": "M6.5 6.5l11 11M17.5 6.5l-11 11",
    "up": "M6 15l6-6 6 6",
    "down": "M6 9l6 6 6-6",
    "done": _RING + "M8 12.5l2.7 2.7L16 9.5",
    "waiting": _RING + "M12 7.5V12l3 2",
    "failed": _RING + "M12 7.5v5.5M12 16.4v.1",
    "cancelled": _RING + "M8.5 12h7",
    "paused": _RING + "M10 9v6M14 9v6",
    "working": "M4 10.5v3M8 7v10M12 4v16M16 8v8M20 10.5v3",
}
_SHAPES = {"play": "M8.5 6v12L18 12z", "pause": "M7.5 6.5h1.7v11H7.5zM14.8 6.5h1.7v11h-1.7z", "stop": "M7 7h10v10H7z"}


def paint_icon(painter: QPainter, name: str, colour: str, area: QRectF) -> None:
    _renderer(name, colour).render(painter, area)


def icon(name: str, colour: str, *, gap: bool = False) -> QIcon:
    """With `gap`, there is room after it for a caption."""
    made = QIcon(_pixmap(name, colour, gap))
    made.addPixmap(_pixmap(name, colours().faint, gap), QIcon.Mode.Disabled)
    return made


def application_icon() -> QIcon:
    return QIcon(str(asset("icons/offscribe.svg")))


@lru_cache(maxsize=128)
def _renderer(name: str, colour: str) -> QSvgRenderer:
    path, fill = (_SHAPES[name], colour) if name in _SHAPES else (_OUTLINES[name], "none")
    return QSvgRenderer(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="{path}" fill="{fill}" '
        f'stroke="{colour}" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"/></svg>'.encode()
    )


def _pixmap(name: str, colour: str, gap: bool) -> QPixmap:
    pixmap = QPixmap(88 if gap else 72, 72)  # enough for a button at 400% scaling
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_icon(painter, name, colour, QRectF(0, 0, 72, 72))
    return pixmap
