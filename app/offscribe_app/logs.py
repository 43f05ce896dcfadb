"""What is written down about an unexpected error."""

import time
import traceback
from pathlib import Path

from offscribe_app.home import log_folder
from offscribe_recognizer import __version__

_MAX_BYTES = 1 << 20


def report_fault(error: BaseException) -> str:
    """Log where the error arose, and return a line for the user. Its message may quote speech, so it is not logged."""
    line = f"Unexpected {type(error).__name__}: {error}"
    try:
        return f"{line} (details in {_log(error)})"
    except OSError:
        return line


def _log(error: BaseException) -> Path:
    path = log_folder() / "faults.log"
    path.parent.mkdir(parents=True, exist_ok=True)
    full = path.exists() and path.stat().st_size > _MAX_BYTES
    with path.open("w" if full else "a", encoding="utf-8", errors="replace") as log:
        log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} offscribe {__version__} {type(error).__name__}\n")
        log.writelines(traceback.format_tb(error.__traceback__))
    return path
