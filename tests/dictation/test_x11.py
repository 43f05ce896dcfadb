"""Keys, typing and pasting, with a real X server and a text field in another process."""

from contextlib import closing
from dataclasses import replace

import pytest

from offscribe_app.library.settings import Settings
from offscribe_app.platform.keyboard import open_hotkeys, open_typist
from offscribe_app.platform.keyboard.hotkey import Hotkey
from offscribe_app.platform.keyboard.messages import KeyboardCode
from offscribe_app.platform.keyboard.protocols import Binding
from offscribe_app.services.dictation.delivery import Delivery
from offscribe_recognizer.core.progress import Monitor
from tests.dictation.desktop import until

KEY = Hotkey.parse("ctrl+alt+space")
SCRIPTS = "Yz? Größe @ ñ, съешь же ещё этих мягких французских булок; 今日は天気がいい مرحبا 🎙"


@pytest.fixture
def deliver(desktop, home):
    with closing(open_typist(home)) as typist:

        def deliver(text, window=None, **choices):
            settings = replace(Settings(), **{f"dictation_{name}": value for name, value in choices.items()})
            return Delivery(typist, lambda: False).deliver(text, window or typist.focus(), settings, Monitor())

        yield deliver


def test_a_held_key_is_pressed_once_whatever_the_locks_and_is_taken_for_others(desktop):
    seen = []
    with closing(open_hotkeys()) as ours, closing(open_hotkeys()) as theirs:
        assert ours.bind([Binding(KEY, "", lambda: seen.append("down"), lambda: seen.append("up"))]) == {}
        assert theirs.objection(KEY).code is KeyboardCode.TAKEN
        assert theirs.bind([Binding(KEY, "", print)]).keys() == {KEY}
        desktop.keys("key Num_Lock keydown ctrl+alt+space sleep 0.8 keyup ctrl keyup alt keyup space key Num_Lock")
        until(lambda: "up" in seen)
        assert seen == ["down", "up"]
        ours.bind([])
        assert theirs.objection(KEY) is None
    assert desktop.text() == ""


@pytest.mark.parametrize(("layout", "lock"), [("de", "Caps_Lock"), ("ru", ""), ("us,ru", "Menu"), ("us", "")])
def test_any_script_arrives_on_any_layout(desktop, deliver, layout, lock):
    desktop.keys("key Shift_L")
    desktop.run("setxkbmap", layout, "-option", "grp:menu_toggle")
    switch = {"Caps_Lock": "key 66", "Menu": "key 135", "": "sleep 0"}[lock]
    desktop.keys(switch)
    try:
        assert deliver(SCRIPTS) is None
        assert deliver("!", method="paste") is None
        assert desktop.text() == f"{SCRIPTS}!"
    finally:
        desktop.keys(switch)


def test_a_slow_program_pastes_the_text_and_then_the_copied_image_is_back(desktop, deliver):
    image = desktop.ask("copy_image")["image"]
    desktop.reset(1.0)
    assert deliver("One.\nTwo.") is None
    assert desktop.ask("state") == {"texts": ["One.\nTwo.", ""], "enters": 0, "active": 0}
    until(lambda: desktop.ask("clipboard") == {"text": "", "image": image, "private": True}, 10)


def test_enter_is_pressed_only_if_the_user_wants_that(desktop, deliver):
    assert deliver("One.\nTwo.", presses_enter=True) is None
    until(lambda: desktop.text() == "One.\nTwo.", 10)
    assert desktop.ask("state")["enters"] == 1


def test_text_goes_nowhere_else_and_a_refusal_is_noticed(desktop, deliver):
    assert deliver("Secret", desktop.ask("window", 1)).reason.code is KeyboardCode.FOCUS_MOVED
    desktop.reset(0, True)
    assert deliver("Secret", method="paste").reason.code is KeyboardCode.NOT_PASTED
    desktop.reset()
    from Xlib import X, display

    with closing(display.Display()) as lock_screen:
        lock_screen.screen().root.grab_keyboard(False, X.GrabModeAsync, X.GrabModeAsync, X.CurrentTime)
        assert deliver("Secret").reason.code is KeyboardCode.INPUT_BLOCKED
    assert desktop.ask("state")["texts"] == ["", ""]
