"""The latest dictations' text, newest first, as versioned JSON. Their sound is never stored."""

import json
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from offscribe_app.home import data_folder
from offscribe_recognizer.core.files import write_atomically

VERSION = 1
_MOST = 50


class Dictated(NamedTuple):
    when: datetime
    text: str


def recent_dictations() -> list[Dictated]:
    with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
        stored = json.loads(_file().read_bytes())["dictations"]
        return [Dictated(datetime.fromisoformat(each["when"]), str(each["text"])) for each in stored]
    return []


def remember_dictation(text: str) -> None:
    """A full disk must not keep the text from being typed, so a failure is ignored."""
    latest = [Dictated(datetime.now().astimezone(), text), *recent_dictations()][:_MOST]
    stored = [{"when": each.when.isoformat(timespec="seconds"), "text": each.text} for each in latest]
    with suppress(OSError):
        write_atomically(_file(), json.dumps({"version": VERSION, "dictations": stored}, indent=2).encode())


def forget_dictations() -> None:
    _file().unlink(missing_ok=True)


def _file() -> Path:
    return data_folder() / "dictations.json"
