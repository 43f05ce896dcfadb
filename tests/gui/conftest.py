import os
import shutil

import pytest

from offscribe_app.gui.theme import Theme
from offscribe_app.library.settings import update_settings
from tests.gui import driving
from tests.gui.texts import segments

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if os.name == "nt":  # where that platform does not look for the system's fonts
    os.environ["QT_QPA_FONTDIR"] = rf"{os.environ['SYSTEMROOT']}\Fonts"


@pytest.fixture
def sound_devices():
    if not shutil.which("pulseaudio"):
        pytest.skip("needs pulseaudio and pulseaudio-utils")


@pytest.fixture(scope="session")
def theme(qapp):
    return Theme(qapp)


@pytest.fixture
def launch(theme, qtbot):
    """Opens the window with these settings, after closing the last one."""
    windows = []

    def launch(*paths, **settings):
        if windows:
            driving.close_window(windows.pop())
        # With `low_memory` no engine starts until a recording needs one, which spares most tests a second.
        update_settings(**{"model": "tiny", "low_memory": True, **settings})
        windows.append(driving.open_window(theme, paths))
        return windows[-1]

    yield launch
    if windows:
        driving.close_window(windows.pop())


@pytest.fixture
def reading(launch, tmp_path):
    """The window on a finished transcript of talk.wav."""
    driving.shelve(tmp_path / "talk.wav", segments(doubtful=("train", "knew")))
    window = launch()
    driving.finished(window)
    return window
