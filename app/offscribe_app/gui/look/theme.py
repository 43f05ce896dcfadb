"""Light and dark colours, and icons. Widgets ask `colours()` each time they paint, so they follow a change."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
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
    warning: str
    warning_soft: str
    danger: str
    danger_soft: str


LIGHT = Colours(
    scheme="light", window="#f4f6f6", surface="#ffffff", field="#ffffff", hover="#e7ebeb", border="#e0e5e5",
    outline="#c9d1d2", text="#1b2426", muted="#5a676a", faint="#97a2a4", accent="#0d766d", accent_hover="#0b655d",
    accent_soft="#dcefec", on_accent="#ffffff", spoken="#a5e5da", found="#ffe89a", warning="#9a5b00",
    warning_soft="#fdf1d8", danger="#b8302a", danger_soft="#fce8e6",
)  # fmt: skip
DARK = Colours(
    scheme="dark", window="#171b1d", surface="#1e2325", field="#252b2e", hover="#2e3639", border="#2d3437",
    outline="#414b4f", text="#e4eaea", muted="#9daaad", faint="#687477", accent="#46c7b6", accent_hover="#65d6c7",
    accent_soft="#1f3b3a", on_accent="#06201d", spoken="#1c655c", found="#66541a", warning="#eab455",
    warning_soft="#3a311c", danger="#f58f87", danger_soft="#422726",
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
