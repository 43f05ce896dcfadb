"""What is written down about an unexpected error."""

import time
import traceback

from offscribe_app.home import log_folder
from offscribe_recognizer import __version__
from offscribe_recognizer.core.errors import Code, Message

_MAX_BYTES = 1 << 20


class FaultCode(Code):
    LOGGED = "Unexpected {kind}: {text} (details in {log})"
    NOT_LOGGED = "Unexpected {kind}: {text}"


def report_fault(error: BaseException) -> Message:
    """Log where the error arose, and return a message for the user. Its text may quote speech, so it is not logged."""
    kind, text = type(error).__name__, str(error)
    try:
        path = log_folder() / "faults.log"
        path.parent.mkdir(parents=True, exist_ok=True)
        full = path.exists() and path.stat().st_size > _MAX_BYTES
        with path.open("w" if full else "a", encoding="utf-8", errors="replace") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} offscribe {__version__} {kind}\n")
            log.writelines(traceback.format_tb(error.__traceback__))
    except OSError:
        return FaultCode.NOT_LOGGED(kind=kind, text=text)
    return FaultCode.LOGGED(kind=kind, text=text, log=path)
