import os
import shutil
import signal
from contextlib import nullcontext

import pytest
from hypothesis import HealthCheck, settings

from tests.gui.sound import sound_server
from tests.speech import CACHE

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")

# The tiny model is downloaded and prepared once, away from the user's own models.
os.environ["OFFSCRIBE_MODELS"] = str(CACHE / "models")
os.environ["OFFSCRIBE_LANGUAGE"] = "en"
# A shell's background job ignores Ctrl+C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def pulse():
    """One for all the tests, because a process connects to the sound server once, whichever test comes first."""
    with sound_server() if shutil.which("pulseaudio") else nullcontext():
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """A fresh place for settings, library and logs."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("OFFSCRIBE_HOME", str(folder))
    return folder
