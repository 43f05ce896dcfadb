"""Where Offscribe keeps its own files. `OFFSCRIBE_HOME` moves them all. None of these functions makes a folder."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return _chosen() or platformdirs.user_data_path("offscribe", appauthor=False)


def settings_folder() -> Path:
    return _chosen() or platformdirs.user_config_path("offscribe", appauthor=False)


def log_folder() -> Path:
    home = _chosen()
    return home / "logs" if home else platformdirs.user_log_path("offscribe", appauthor=False)


def recordings_folder() -> Path:
    """For what the microphone records. These are the user's own files, so they go where the user looks."""
    home = _chosen()
    return home / "recordings" if home else platformdirs.user_documents_path() / "Offscribe"


def _chosen() -> Path | None:
    home = os.environ.get("OFFSCRIBE_HOME")
    return Path(home).expanduser().absolute() if home else None
