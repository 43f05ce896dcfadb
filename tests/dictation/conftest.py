import shutil
import sys

import pytest

from tests.dictation.desktop import PROGRAMS, Desktop


@pytest.fixture(scope="package")
def x_server():
    if sys.platform != "linux" or not all(map(shutil.which, PROGRAMS)):
        pytest.skip(f"needs Linux, with {', '.join(PROGRAMS)}")
    with Desktop() as running:
        yield running


@pytest.fixture
def desktop(x_server, monkeypatch):
    """With its first field empty and in front."""
    monkeypatch.setenv("DISPLAY", x_server.display)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    x_server.reset()
    return x_server
