"""Keeps x264 and x265 out of the bundle.

PyAV's FFmpeg does not load without these two video encoders. They are under the GPL, which does not allow shipping
them in one program with Microsoft's DirectML.dll. The installed program uses neither, so each is replaced by a DLL
that has the names which FFmpeg asks for, and nothing behind them.
"""

import struct
from pathlib import Path, PureWindowsPath

from building.layout import Entry
from building.libraries import imports_of

_GPL_ENCODERS = ("libx264", "libx265")
_HEADERS, _PAGE = 0x200, 0x1000
_RETURN_ZERO = bytes.fromhex("31c0c3").ljust(16, b"\xcc")  # xor eax, eax; ret


def replace_gpl_encoders(entries: list[Entry], folder: Path) -> list[Entry]:
    folder.mkdir(parents=True, exist_ok=True)
    codecs = [imports_of(Path(source)) for place, source, _ in entries if "avcodec" in PureWindowsPath(place).name]

    def replaced(entry: Entry) -> Entry:
        name = PureWindowsPath(entry[0]).name
        if not name.startswith(_GPL_ENCODERS):
            return entry
        wanted = {symbol for imports in codecs for symbol in imports.get(name.lower(), ())}
        (folder / name).write_bytes(empty_library(name, sorted(wanted)))
        return entry[0], str(folder / name), "BINARY"

    return [replaced(entry) for entry in entries]


def empty_library(name: str, functions: list[str]) -> bytes:
    """A 64-bit DLL of one section: a function that returns 0, and a table that exports it under every name."""
    section = _RETURN_ZERO + _export_table(name, sorted(functions), _PAGE + len(_RETURN_ZERO))
    stored, mapped = _rounded(len(section), _HEADERS), _rounded(len(section), _PAGE)
    headers = [
        b"MZ".ljust(60, b"\0") + struct.pack("<I", 64),
        struct.pack("<4sHHIIIHH", b"PE", 0x8664, 1, 0, 0, 0, 240, 0x2022),  # x64, one section, a DLL
        struct.pack("<HBBIIIIIQ", 0x20B, 14, 0, stored, 0, 0, 0, _PAGE, 0x1_8000_0000),  # no entry point
        struct.pack("<II6HI", _PAGE, _HEADERS, 6, 0, 0, 0, 6, 0, 0),  # alignments, and Windows 6.0 or later
        struct.pack("<IIIHH", _PAGE + mapped, _HEADERS, 0, 2, 0x160),  # may be loaded at any address
        struct.pack("<4QII", 1 << 20, _PAGE, 1 << 20, _PAGE, 0, 16),  # stack and heap; sixteen tables follow
        struct.pack("<II", _PAGE + len(_RETURN_ZERO), len(section) - len(_RETURN_ZERO)).ljust(16 * 8, b"\0"),
        struct.pack("<8s4I12xI", b".text", len(section), _PAGE, stored, _HEADERS, 0x6000_0020),  # readable code
    ]
    return b"".join(headers).ljust(_HEADERS, b"\0") + section.ljust(stored, b"\0")


def _export_table(name: str, functions: list[str], address: int) -> bytes:
    count = len(functions)
    code, names, numbers, strings = (address + 40 + count * size for size in (0, 4, 8, 10))
    texts = [text.encode() + b"\0" for text in (name, *functions)]
    starts = [strings + sum(map(len, texts[:index])) for index in range(1, len(texts))]
    directory = struct.pack("<12x7I", strings, 1, count, count, code, names, numbers)
    return directory + struct.pack(f"<{2 * count}I{count}H", *[_PAGE] * count, *starts, *range(count)) + b"".join(texts)


def _rounded(size: int, unit: int) -> int:
    return -(-size // unit) * unit
