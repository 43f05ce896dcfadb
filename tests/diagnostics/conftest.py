import os
import shutil

import pytest

from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.families.whisper.cpu import open_cpu_network
from offscribe_recognizer.models.store import fetch_model


@pytest.fixture
def model_dir(tmp_path, monkeypatch):
    """A models folder with tiny alone, so that no saved tuning reaches other tests."""
    tiny, folder = fetch_model("tiny", None), tmp_path / "models"
    if not any(tiny.graphs_folder.glob("*int8*")):
        open_cpu_network(tiny, Setup(), lambda event: None)
    for part in (tiny.folder, tiny.graphs_folder):
        shutil.copytree(part, folder / part.relative_to(tiny.folder.parent), copy_function=_link)
    monkeypatch.setenv("OFFSCRIBE_MODELS", str(folder))
    return folder


def _link(source, target):
    try:
        os.link(source, target)
    except OSError:  # another drive
        shutil.copy2(source, target)
