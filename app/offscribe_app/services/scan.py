"""Finding the recordings among files and folders. Opens no file, because a cloud placeholder would download."""

import os
import re
import threading
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from offscribe_app.library.paths import folded, place, reachable, through_links
from offscribe_app.services.orders import Anchor, MediaFile
from offscribe_recognizer.audio.filetypes import MEDIA_SUFFIXES

_SYSTEM_FOLDERS = frozenset(
    {"$recycle.bin", "system volume information", "__macosx", "@eadir", "#recycle", "lost+found"}
)


def is_media(name: str) -> bool:
    """Hidden files are not: macOS leaves a ._talk.mp3 beside talk.mp3, and rsync a .talk.mp3 while it copies."""
    return not name.startswith(".") and Path(name).suffix.lower() in MEDIA_SUFFIXES


def scan(paths: Iterable[Path], cancel: threading.Event | None = None) -> Iterator[MediaFile]:
    """Each named file, whatever its suffix, and the recordings under each folder, once each and in order.

    What is missing or cannot be listed is yielded too, so that it fails as a job and is not passed over in silence.
    """
    named = {place(path): path for path in map(_absolute, paths)}
    folders = {path for path in named.values() if os.path.isdir(path)}  # noqa: PTH112 (Path.is_dir can raise)
    stems = Counter((path.parent, folded(path.stem)) for path in named.values() if path not in folders)
    seen: set[bytes] = set()
    for path in named.values():
        if path in folders:
            # Several folders keep their names under an output folder, so that their trees do not merge.
            found: Iterable[MediaFile] = _Walk(path, Path(path.name if len(folders) > 1 else ""), cancel)
        else:
            found = [replace(source_at(path), shares_stem=stems[path.parent, folded(path.stem)] > 1)]
        for source in found:
            if cancel and cancel.is_set():
                return
            if len(named) > 1:
                if (where := place(source.path)) in seen:
                    continue
                seen.add(where)
            is_named = path not in folders or (len(named) > 1 and where in named)
            yield source if is_named else replace(source, only_found=True)


def source_at(path: Path) -> MediaFile:
    try:
        status = path.stat()
        return MediaFile(path, status.st_size, status.st_mtime_ns, Anchor(path.parent, path.parent.stat().st_dev))
    except (OSError, ValueError):
        return MediaFile(path)


def in_natural_order(name: str) -> tuple[list[str | int], str]:
    """take2 comes before take10."""
    return [int(part) if i % 2 else part for i, part in enumerate(re.split(r"(\d+)", name.casefold()))], name


def _absolute(path: Path) -> Path:
    full = path.absolute()
    if ".." in full.parts:  # only the file system knows where ".." leads from a link
        full = Path(through_links(full)) if full.name == ".." else Path(through_links(full.parent), full.name)
    return reachable(full)


class _Walk:
    """Linked folders come last, so that a folder which can be reached in two ways is found where it really is."""

    def __init__(self, root: Path, subfolder: Path, cancel: threading.Event | None) -> None:
        self._cancel = cancel
        self._root = Path(through_links(root))
        self._visited: set[Path] = set()
        self._todo: deque[tuple[Path, Path, Anchor | None]] = deque([(root, subfolder, None)])

    def __iter__(self) -> Iterator[MediaFile]:
        while self._todo and not (self._cancel and self._cancel.is_set()):
            folder, subfolder, anchor = self._todo.popleft()
            try:
                yield from self._visit(folder, subfolder, anchor)
            except OSError:
                yield MediaFile(folder, subfolder=subfolder)

    def _visit(self, folder: Path, subfolder: Path, anchor: Anchor | None) -> list[MediaFile]:
        real = Path(through_links(folder))
        if real in self._visited or real in self._root.parents:
            return []
        self._visited.add(real)
        device = folder.stat().st_dev
        if anchor is None or anchor.device != device:
            anchor = Anchor(folder, device)
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=lambda entry: in_natural_order(entry.name))

        for entry in reversed([entry for entry in entries if _is_visible_folder(entry)]):
            step = (reachable(Path(entry.path)), subfolder / entry.name, anchor)
            (self._todo.append if entry.is_symlink() else self._todo.appendleft)(step)
        found = [source for entry in entries if is_media(entry.name) and (source := _source(entry, anchor, subfolder))]
        stems = Counter(folded(source.path.stem) for source in found)
        return [replace(source, shares_stem=stems[folded(source.path.stem)] > 1) for source in found]


def _is_visible_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return not entry.name.startswith(".") and entry.name.casefold() not in _SYSTEM_FOLDERS and entry.is_dir()
    except OSError:  # a link to itself
        return False


def _source(entry: os.DirEntry[str], anchor: Anchor, subfolder: Path) -> MediaFile | None:
    path = reachable(Path(entry.path))
    try:
        status = entry.stat()
        return MediaFile(path, status.st_size, status.st_mtime_ns, anchor, subfolder) if entry.is_file() else None
    except OSError:  # a broken link, which may lead to a drive that is not plugged in
        return MediaFile(path, anchor=anchor, subfolder=subfolder)
