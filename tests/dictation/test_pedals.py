"""The playback keys while another program has the focus. They are here for this package's X server."""

import shutil

import pytest

from tests.gui.conftest import launch, reading, theme  # noqa: F401
from tests.gui.driving import press, said, until


@pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs pulseaudio")
def test_a_pedal_plays_while_it_is_down_and_a_dialog_gets_its_keys_back(desktop, reading):  # noqa: F811
    window, player = reading, reading.page.player
    until(lambda: player.duration)
    window.commands.keys_everywhere.trigger()
    assert "F5, F4, F6" in said(window.notice)
    until(lambda: window.pedals.taken)
    desktop.keys("keydown F5")
    until(lambda: player.position > 0.8)
    desktop.keys("keyup F5")
    until(lambda: not player.playing)
    assert player.position < 3
    desktop.keys("key F6")
    until(lambda: player.position > 5)
    press(window, "Ctrl+E")
    until(lambda: not window.pedals.taken)
