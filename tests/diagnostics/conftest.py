import os
import shutil

import pytest

from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import ignore
from offscribe_recognizer.families import open_model
from offscribe_recognizer.models.store import fetch_model
from offscribe_recognizer.runtime.failures import Heartbeat


@pytest.fixture
def model_dir(tmp_path, monkeypatch):
    """A models folder with tiny alone, so that no saved tuning reaches other tests."""
    tiny, folder = fetch_model("tiny", None), tmp_path / "models"
    if not any(tiny.graphs_folder.glob("*int8*")):
        open_model(tiny).open_engine(None, Setup(), ignore, Heartbeat()).close()
    for part in (tiny.folder, tiny.graphs_folder):
        shutil.copytree(part, folder / part.relative_to(tiny.folder.parent), copy_function=_link)
    monkeypatch.setenv("OFFSCRIBE_MODELS", str(folder))
    return folder


def _link(source, target):
    try:
        os.link(source, target)
    except OSError:  # another drive
        shutil.copy2(source, target)
