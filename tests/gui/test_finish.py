"""What must hold of every part of the window."""

import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction, QColor, QTextDocument
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenu,
    QScrollBar,
    QSystemTrayIcon,
    QTabBar,
    QWidget,
)

from offscribe_app.gui.choices import DeviceChoice
from offscribe_app.gui.theme import DARK, LIGHT, colours
from offscribe_app.gui.widgets import IconButton
from offscribe_app.gui.wording import parse_clock
from offscribe_app.services.jobs import Idle
from offscribe_recognizer.core.clock import clock
from offscribe_recognizer.engine.listing import ListedDevice
from tests.gui.driving import dialog, finished, press, shelve, text, until
from tests.gui.screens import every_screen, open_on_a_transcript
from tests.gui.texts import segments

DIALOGS = ("export", "again", "vocabulary", "models", "settings", "shortcuts", "about", "remove")


def every_view(window):
    press(window, "Ctrl+F")
    yield window
    for name in DIALOGS:
        getattr(window.commands, name).trigger()
        yield dialog(window)
        dialog(window).close()


def controls(view):
    def is_part_of_another(widget):
        return widget.focusProxy() or isinstance(widget, QScrollBar | QHeaderView) or widget.window() is not view

    found = [widget for widget in view.findChildren(QWidget) if not is_part_of_another(widget)]
    return [widget for widget in found if widget.focusPolicy() & Qt.FocusPolicy.TabFocus]


def test_every_control_has_an_accessible_name_and_a_way_by_keyboard(launch, tmp_path):
    for place, view in every_screen(open_on_a_transcript(launch, tmp_path)):
        for control in filter(QWidget.isVisible, controls(view)):
            name = QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)
            assert control.accessibleName() if isinstance(control, QComboBox) else name, (place, control)
        buttons = [each for each in view.findChildren(QAbstractButton) if each.isVisible() and each.window() is view]
        skipped = [each for each in buttons if not each.focusPolicy() & Qt.FocusPolicy.TabFocus]
        # An icon button stands for a command that has a key or a menu, and the other two have arrow keys and Backspace.
        served = [
            each for each in skipped if isinstance(each, IconButton) or isinstance(each.parent(), QTabBar | QLineEdit)
        ]
        assert [each.text() or each.accessibleName() for each in skipped if each not in served] == [], place


def test_tab_reaches_every_control_in_reading_order(reading):
    press(reading, "Ctrl+F")
    reading.toolbar.open.setFocus()
    wanted = [control for control in controls(reading) if control.isVisible() and control.isEnabled()]
    visited = []
    for _ in wanted:
        visited.append(QApplication.focusWidget())
        press(reading, "Tab")
    assert set(visited) == set(wanted)
    page, sidebar = reading.page, reading.sidebar
    landmarks = [reading.toolbar.device, sidebar.field, sidebar.list, page.find_bar.wanted, page.view, page.bar.speed]
    assert [control for control in visited if control in landmarks] == landmarks


def test_every_command_is_in_a_menu_and_no_keys_clash(reading):
    actions = reading.commands.findChildren(QAction)
    menus = reading.menuBar().findChildren(QMenu)
    assert set(actions) <= {action for menu in menus for action in menu.actions()}
    for view in ("Ctrl+2", "Ctrl+3"):  # the two views share some keys, and Del belongs to the list that has the focus
        press(reading, view)
        idle = reading.commands.subtitles.findChildren(QAction) if view == "Ctrl+2" else [reading.commands.remove]
        assert view == "Ctrl+3" or not any(action.isEnabled() for action in idle)
        usable = [action for action in actions if action not in idle and (view == "Ctrl+2" or action.isEnabled())]
        assert max(Counter(keys.toString() for action in usable for keys in action.shortcuts()).values()) == 1
    for menu in menus:
        letters = [action.text().partition("&")[2][0].lower() for action in menu.actions() if action.text()]
        assert len(set(letters)) == len(letters), menu.title()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no such file name")
def test_names_and_speech_are_never_taken_as_markup(launch, tmp_path):
    name, spoken = "<h1>R&D <img src=x>.wav", " <b>Bold</b> &amp; {0} %1."
    shelve(tmp_path / name, segments([spoken]))
    window = launch()
    finished(window)
    assert (window.page.title.text(), text(window)) == (name, spoken.strip())
    tip = QTextDocument()
    tip.setHtml(window.sidebar.list.rows.index(0).data(Qt.ItemDataRole.ToolTipRole))
    assert name in tip.toPlainText()
    for view in every_view(window):
        labels = [label for label in view.findChildren(QLabel) if label.text()]
        assert {label.textFormat() for label in labels} <= {Qt.TextFormat.PlainText}


def test_arabic_starts_on_the_right(launch, tmp_path):
    shelve(tmp_path / "talk.wav", segments([" مرحبا بالعالم", None, " Hello world"]))
    window = launch()
    finished(window)
    marks = window.page.view.marks
    first, second, english = (next(marks.boxes(*word)) for word in ((0, 5), (6, 13), (14, 19)))
    assert english.right() < second.left() < second.right() <= first.left()


def test_the_colours_follow_the_system_unless_the_user_chose(reading, qapp):
    system, light, _ = reading.commands.themes.actions()
    qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert reading.page.view.grab().toImage().pixelColor(2, 2).name() == DARK.surface
    light.trigger()
    qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert colours() is LIGHT
    system.trigger()


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_text_has_the_contrast_that_wcag_asks(theme):
    def luminance(name):
        parts = QColor(getattr(theme, name)).getRgbF()[:3]
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
        return 0.05 + 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    pairs = [(ink, paper) for ink in ("muted", "warning", "danger") for paper in ("window", "surface", "accent_soft")]
    for pair in [*pairs, ("text", "spoken"), ("text", "found"), ("on_accent", "accent")]:
        darker, lighter = sorted(map(luminance, pair))
        assert lighter / darker >= 4.5, pair


def test_a_user_who_looks_elsewhere_is_notified(reading, monkeypatch):
    shown = []
    monkeypatch.setattr(QSystemTrayIcon, "isSystemTrayAvailable", lambda: True)  # no test machine has one
    monkeypatch.setattr(QSystemTrayIcon, "show", lambda _: None)
    monkeypatch.setattr(QSystemTrayIcon, "showMessage", lambda _, title, text, *rest: shown.append(text))
    reading.client.received.emit(Idle(done=2, failed=0))
    assert shown == []
    reading.hide()
    until(lambda: not reading.isActiveWindow())
    reading.client.received.emit(Idle(done=2, failed=0))
    assert shown == ["Everything is transcribed."]


def test_the_automatic_device_is_named(reading):
    inventory = reading.inventory
    inventory.devices = [ListedDevice("directml:0", "AMD Radeon(TM) RX 6600", "DirectML", 2**33, True, True, ())]
    choice = DeviceChoice(inventory, "auto")
    assert [choice.itemText(n) for n in range(3)] == ["Automatic (Radeon RX 6600)", "Processor", "Radeon RX 6600"]


@given(st.integers(0, 10**8))
def test_a_shown_time_reads_back(milliseconds):
    assert parse_clock(clock(milliseconds / 1000, 3)) == pytest.approx(milliseconds / 1000)
