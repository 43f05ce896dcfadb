"""Telling a fault of the drive, which is waited out, from a fault of one file."""

import os
from dataclasses import dataclass
from pathlib import Path

from offscribe_app.library.paths import real_path
from offscribe_recognizer.core.errors import OutputError

_CLOUD_VARIABLES = ("OneDrive", "OneDriveConsumer", "OneDriveCommercial")
_CLOUD_FOLDERS = (
    "onedrive", "dropbox", "google drive", "googledrive", "my drive", "shared drives", "iclouddrive", "icloud drive",
    "mobile documents", "cloudstorage", "nextcloud", "owncloud", "pclouddrive", "box sync", "proton drive",
)  # fmt: skip


class DriveUnavailable(OutputError):
    """A file cannot be written until the drive is back or has free space."""


@dataclass(frozen=True)
class Anchor:
    """A folder that stood on a recording's drive. If it goes, the drive has gone and not just the file."""

    folder: Path
    device: int


def nearest_anchor(folder: Path) -> Anchor | None:
    """The folder, or the first above it that is there."""
    for candidate in (folder, *folder.parents):
        try:
            return Anchor(candidate, candidate.stat().st_dev)
        except OSError:
            continue
    return None


def is_lost(anchor: Anchor | None) -> bool:
    """An unmounted drive leaves no folder, or an empty one on another device."""
    if anchor is None:
        return False
    try:
        with os.scandir(anchor.folder) as entries:
            return next(entries, None) is None and anchor.folder.stat().st_dev != anchor.device
    except PermissionError as error:
        return getattr(error, "winerror", 5) != 5  # Windows reports a drive that is not ready as no permission
    except OSError:
        return True


def is_cloud_synced(folder: Path) -> bool:
    """A guess from the names that the usual sync clients give their folders."""
    real = Path(real_path(folder))
    if any(real.is_relative_to(root) for name in _CLOUD_VARIABLES if (root := os.environ.get(name))):
        return True
    parts = [part.casefold() for part in real.parts]
    return any(part == name or part.startswith((f"{name} ", f"{name}-")) for part in parts for name in _CLOUD_FOLDERS)
