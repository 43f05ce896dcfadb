"""The switch, the first try, the options and the tray. The window is off screen; its keys and typing are real."""

from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSystemTrayIcon

from offscribe_app.gui.dictation.dialogs import OptionsDialog, RecentDialog
from offscribe_app.library.settings import load_settings
from offscribe_app.platform.keyboard import open_hotkeys
from offscribe_app.platform.keyboard.hotkey import Hotkey
from offscribe_app.platform.keyboard.protocols import Binding
from offscribe_app.services.dictation import DictationState
from offscribe_app.services.dictation.history import recent_dictations
from tests import speech
from tests.gui import sound
from tests.gui.conftest import launch, sound_devices, theme  # noqa: F401
from tests.gui.driving import until

pytestmark = pytest.mark.usefixtures("sound_devices")


@pytest.fixture
def microphone():
    module = sound.plug_microphone()
    yield
    sound.unplug(module)


def dictate(desktop, window, path):
    service = window.dictation.service
    desktop.keys("key ctrl+F9")
    until(lambda: service.state is not DictationState.IDLE)
    playing = sound.speak(path)
    until(lambda: service.state is DictationState.LISTENING)
    shown = window.dictation.overlay.isVisible()
    until(lambda: playing.poll() is not None)
    desktop.keys("key ctrl+F9")
    until(lambda: service.state is DictationState.IDLE)
    return shown


@pytest.mark.qt_log_ignore("systemTrayWindowChanged", extend=True)  # the off-screen platform has no tray
def test_from_the_switch_to_the_tray(desktop, microphone, launch, tmp_path, monkeypatch):  # noqa: F811
    said = speech.write(tmp_path / "said.wav", speech.talk(["Good morning."], 0.2))
    window = launch(live_model="tiny", language="en")
    dictation = window.dictation
    dictation.switch.click()
    first_try = until(lambda: dictation.first_try)
    with closing(open_hotkeys()) as other_program:
        other_program.bind([Binding(Hotkey.parse("ctrl+f8"), "", print)])
        for keys, objection in (("Ctrl+F8", "is taken"), ("A", "needed for typing"), ("Ctrl+V", "is taken")):
            QTest.keySequence(first_try.key, QKeySequence(keys))
            assert objection in first_try.problem.text()
    QTest.keyClick(first_try.key, Qt.Key.Key_Control, Qt.KeyboardModifier.NoModifier)
    assert "Add another key" in first_try.problem.text()
    QTest.keySequence(first_try.key, QKeySequence("Ctrl+F9"))
    assert first_try.problem.isHidden() and "Ctrl+F9" in first_try.instruction.text()

    dictate(desktop, window, said)
    assert "morning" in first_try.text.toPlainText()
    assert (desktop.text(), recent_dictations(), load_settings().dictation) == ("", [], False)
    first_try.confirm.click()
    assert load_settings().dictation and dictation.switch.isChecked()

    monkeypatch.setattr(QSystemTrayIcon, "isSystemTrayAvailable", lambda: True)
    window.close()
    assert window.isHidden() and dictation.service
    assert dictate(desktop, window, said) and not dictation.overlay.isVisible()
    until(lambda: "morning" in desktop.text())

    window.commands.recent_dictations.trigger()
    recent = window.findChild(RecentDialog)
    recent.copy.click()
    assert window.isVisible() and QGuiApplication.clipboard().text() == desktop.text()
    recent.forget.click()
    assert recent_dictations() == [] and not recent.table.topLevelItemCount()
    recent.close()

    window.preferences.update(keep_history=False)
    dictate(desktop, window, said)
    until(lambda: desktop.text().lower().count(" good morning") == 1)
    assert recent_dictations() == []

    window.commands.dictation_options.trigger()
    options = window.findChild(OptionsDialog)
    QTest.keySequence(options.repeat_key, QKeySequence("Ctrl+F9"))
    assert "different keys" in options.problem.text()
    options.close()
    dictation.switch.click()
    assert dictation.service is None and not load_settings().dictation
