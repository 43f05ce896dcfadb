"""Writing one output file without destroying someone's work."""

import hashlib
import re
from pathlib import Path

from offscribe_recognizer.core.errors import OutputError
from offscribe_recognizer.core.files import write_atomically

_CONTROL_BYTES = re.compile(rb"[\x00-\x08\x0e-\x19]")
_UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")

# What this process last wrote to each file: such a file is ours for as long as nobody edits it.
_written: dict[Path, bytes] = {}


def save(path: Path, content: bytes, *, overwrite: bool) -> None:
    try:
        target = path.resolve()  # write through a link, not over it
        if target.exists():
            if not target.is_file():
                raise OutputError(f"{path} is a folder or a device: give the name of a file.")
            if not _is_document(target):
                raise OutputError(f"{path} may be a recording, and is never replaced: choose another name.")
            with target.open("rb") as file:
                existing = hashlib.file_digest(file, "sha256").digest()
            if not overwrite and existing not in (hashlib.sha256(content).digest(), _written.get(target)):
                raise OutputError(f"{path} exists and holds other text: choose another name, or pass overwrite=True.")
        target.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(target, content)
    except (OSError, RuntimeError, ValueError) as error:  # a loop of links and a NUL in the name are not OSErrors
        cause = getattr(error, "strerror", None) or error
        raise OutputError(f"{path} cannot be written ({cause}): free it, or choose another place.") from error
    _written[target] = hashlib.sha256(content).digest()


def _is_document(path: Path) -> bool:
    """By content, since a recording can have any name."""
    with path.open("rb") as file:
        head = file.read(4096)
    if head.startswith(b"PK\x03\x04"):
        return path.suffix.lower() == ".docx"
    if head.startswith(_UTF_16_MARKS):  # MPEG audio and raw samples can begin so too
        return path.suffix.lower() in (".txt", ".srt", ".vtt", ".tsv", ".json", ".md", ".csv")
    return _CONTROL_BYTES.search(head) is None
