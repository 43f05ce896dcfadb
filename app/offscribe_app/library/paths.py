"""Paths as the library stores and compares them."""

import ntpath
import os
import sys
import unicodedata
from pathlib import Path

_EXTENDED, _EXTENDED_SHARE = "\\\\?\\", "\\\\?\\UNC\\"
_LONG = 200  # Windows stops at 260 characters, and a folder's path must leave room for the names in it
_NETWORK_SYSTEMS = (
    "9p", "afpfs", "afs", "ceph", "cifs", "davfs", "drvfs", "fuse", "glusterfs", "gpfs", "lustre", "macfuse", "ncpfs",
    "nfs", "nfs4", "smb3", "smbfs", "vboxsf", "virtiofs", "webdav",
)  # fmt: skip


def encode_path(path: Path | str) -> bytes:
    """Bytes, because a file's name need not be valid Unicode."""
    return str(path).encode("utf-8", "surrogatepass")


def decode_path(encoded: bytes) -> Path:
    try:
        return Path(encoded.decode("utf-8", "surrogatepass"))
    except (AttributeError, UnicodeError):  # a damaged row, whose recording can be located again
        return Path(str(encoded))


def path_key(path: Path) -> bytes:
    """The same for every way to reach a folder's entry. A link to a file is an entry of its own."""
    entry = os.path.join(real_path(path.parent), path.name)  # noqa: PTH118 (called often, and Path is slow)
    return encode_path(os.path.normcase(entry))


def real_path(path: Path) -> str:
    try:
        return plain_path(os.path.realpath(path))
    except OSError:  # Windows, with the drive gone or a driver that cannot tell
        return plain_path(path.absolute())


def fold_name(name: str) -> str:
    """Equal for the names that some file system would take for one."""
    return unicodedata.normalize("NFC", name).casefold()


def openable(path: Path) -> Path:
    """On Windows, a long path in the form that works whether or not long paths are switched on."""
    if sys.platform != "win32":
        return path
    full = ntpath.abspath(path)
    return Path(extended(full)) if len(full) >= _LONG else path


def extended(full: str) -> str:
    if full.startswith(_EXTENDED):
        return full
    return _EXTENDED_SHARE + full[2:] if full.startswith("\\\\") else _EXTENDED + full


def plain_path(path: Path | str) -> str:
    """The path as people write it: the reverse of `extended`."""
    text = str(path)
    return "\\\\" + text[len(_EXTENDED_SHARE) :] if text.startswith(_EXTENDED_SHARE) else text.removeprefix(_EXTENDED)


def is_on_network(folder: Path) -> bool:
    real = Path(real_path(folder))
    if sys.platform == "win32":
        import ctypes

        drive_remote = 4
        return real.drive.startswith("\\\\") or ctypes.windll.kernel32.GetDriveTypeW(real.anchor) == drive_remote
    import psutil

    mounts = [mount for mount in psutil.disk_partitions(all=True) if real.is_relative_to(mount.mountpoint)]
    nearest = max(reversed(mounts), key=lambda mount: len(mount.mountpoint), default=None)
    return nearest is not None and nearest.fstype.split(".")[0] in _NETWORK_SYSTEMS
