"""The record of a download, kept beside its files, by which damage is noticed without the network."""

import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Self

from offscribe_recognizer.core.files import write_atomically
from offscribe_recognizer.models.disk import checksum

RECEIPT = "download.json"
_FORMAT_VERSION = 1
_ALWAYS_READ_BYTES = 16 << 20


@dataclass(frozen=True)
class Stamp:
    size: int
    modified_ns: int
    xxh3: str

    @classmethod
    def of(cls, path: Path) -> Self:
        status = path.stat()
        return cls(status.st_size, status.st_mtime_ns, checksum(path))

    def fits(self, path: Path, thorough: bool) -> bool:
        """Unless `thorough`, a large file of the recorded size and date is trusted unread."""
        try:
            status = path.stat()
        except FileNotFoundError:
            return False
        if status.st_size != self.size:
            return False
        trusted = not thorough and self.size > _ALWAYS_READ_BYTES and status.st_mtime_ns == self.modified_ns
        return trusted or checksum(path) == self.xxh3


@dataclass(frozen=True)
class Receipt:
    repository: str
    revision: str
    sizes: dict[str, int]  # of every needed file
    stamps: dict[str, Stamp] = field(default_factory=dict)  # empty until all of them are here

    def damaged_files(self, folder: Path, thorough: bool) -> list[str]:
        return [file for file, stamp in self.stamps.items() if not stamp.fits(folder / file, thorough)]

    def stamped(self, folder: Path) -> Self:
        return replace(self, stamps={file: Stamp.of(folder / file) for file in self.sizes})

    def redated(self, folder: Path) -> Self:
        dates = {file: (folder / file).stat().st_mtime_ns for file in self.stamps}
        return replace(self, stamps={file: replace(old, modified_ns=dates[file]) for file, old in self.stamps.items()})

    def save(self, folder: Path) -> None:
        content = {"format_version": _FORMAT_VERSION, **asdict(self)}
        write_atomically(folder / RECEIPT, json.dumps(content, indent=1).encode())

    @classmethod
    def load(cls, folder: Path) -> Self | None:
        try:
            stored = json.loads((folder / RECEIPT).read_bytes())
            sizes = {file: int(size) for file, size in stored["sizes"].items()}
            stamps = {file: Stamp(**stamp) for file, stamp in stored["stamps"].items()}
            plain_names = all(Path(file).name == file for file in (*sizes, *stamps))
            if stored["format_version"] == _FORMAT_VERSION and plain_names:
                return cls(str(stored["repository"]), str(stored["revision"]), sizes, stamps)
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            pass
        return None


def drop_damaged_files(folder: Path) -> list[str]:
    """Read a finished download through, and delete what has changed, so that it counts as unfinished again."""
    receipt = Receipt.load(folder)
    damaged = receipt.damaged_files(folder, thorough=True) if receipt else []
    for file in damaged:
        (folder / file).unlink(missing_ok=True)
    if receipt and damaged:
        replace(receipt, stamps={}).save(folder)
    return damaged
