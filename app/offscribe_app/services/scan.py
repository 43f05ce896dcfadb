"""Finding the recordings among files and folders, once or by watching a folder.

It opens no file, because a cloud placeholder would download.
"""

import os
import re
import sys
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from offscribe_app.library.paths import fold_name, openable, path_key, plain_path, real_path
from offscribe_app.services.drives import Anchor
from offscribe_app.services.jobs import MediaFile, Stamp
from offscribe_app.services.messages import ServiceCode
from offscribe_recognizer.audio.filetypes import MEDIA_SUFFIXES
from offscribe_recognizer.core.errors import Message, OffscribeError
from offscribe_recognizer.core.progress import Listener, ignore

SETTLE_SECONDS = 5.0
_POLL_SECONDS = 1.0
_REST_FACTOR = 10  # rest this many times as long as a listing takes, to go easy on a big tree or a slow share
T = TypeVar("T")

_WORK_SECONDS = 0.004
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
    named = {path_key(path): path for path in map(_absolute, paced(paths))}
    folders = {path for path in paced(named.values()) if os.path.isdir(path)}  # noqa: PTH112 (Path.is_dir can raise)
    stems = Counter((path.parent, fold_name(path.stem)) for path in paced(named.values()) if path not in folders)
    seen: set[bytes] = set()
    for path in paced(named.values()):
        if path in folders:
            # Several folders keep their names under an output folder, so that their trees do not merge.
            found: Iterable[MediaFile] = _walk(path, Path(path.name if len(folders) > 1 else ""), cancel)
        else:
            found = [replace(source_at(path), shares_stem=stems[path.parent, fold_name(path.stem)] > 1)]
        for source in found:
            if cancel and cancel.is_set():
                return
            if len(named) > 1:
                if (where := path_key(source.path)) in seen:
                    continue
                seen.add(where)
            is_named = path not in folders or (len(named) > 1 and where in named)
            yield source if is_named else replace(source, only_found=True)


def paced(items: Iterable[T]) -> Iterator[T]:
    """With short rests. A thread that lets go of the GIL for each system call takes it back before the window can."""
    rest_at = time.perf_counter() + _WORK_SECONDS
    for item in items:
        yield item
        if time.perf_counter() > rest_at:
            time.sleep(_WORK_SECONDS / 2)
            rest_at = time.perf_counter() + _WORK_SECONDS


def source_at(path: Path) -> MediaFile:
    try:
        status = path.stat()
        return MediaFile(path, status.st_size, status.st_mtime_ns, Anchor(path.parent, path.parent.stat().st_dev))
    except (OSError, ValueError):
        return MediaFile(path)


def in_natural_order(name: str) -> str:
    """take2 comes before take10. One string, because sorting by lists holds the GIL long enough to stall the window."""
    numbered = re.sub(r"\d+", lambda digits: f"\0{len(str(number := int(digits[0]))):03}{number}", name.casefold())
    return f"{numbered}\0\0{name}"


def _absolute(path: Path) -> Path:
    full = path.absolute()
    if ".." in full.parts:  # only the file system knows where ".." leads from a link
        full = Path(real_path(full)) if full.name == ".." else Path(real_path(full.parent), full.name)
    return openable(full)


def _walk(root: Path, subfolder: Path, cancel: threading.Event | None) -> Iterator[MediaFile]:
    """Linked folders come last, so that a folder which can be reached in two ways is found where it really is."""
    visited = set(Path(real_path(root)).parents)  # a link to one of these would lead out of the tree
    todo: deque[tuple[Path, Path, Anchor | None]] = deque([(root, subfolder, None)])
    while todo and not (cancel and cancel.is_set()):
        folder, subfolder, anchor = todo.popleft()
        if (real := Path(real_path(folder))) in visited:
            continue
        visited.add(real)
        try:
            device = folder.stat().st_dev
            with os.scandir(folder) as listing:
                entries = sorted(listing, key=lambda entry: in_natural_order(entry.name))
        except OSError:
            yield MediaFile(folder, subfolder=subfolder)
            continue
        if anchor is None or anchor.device != device:
            anchor = Anchor(folder, device)
        for entry in filter(_is_visible_folder, reversed(entries)):
            step = (openable(Path(entry.path)), subfolder / entry.name, anchor)
            (todo.append if entry.is_symlink() else todo.appendleft)(step)
        found = [
            source for entry in paced(entries) if is_media(entry.name) and (source := _source(entry, anchor, subfolder))
        ]
        stems = Counter(fold_name(source.path.stem) for source in found)
        yield from (replace(source, shares_stem=stems[fold_name(source.path.stem)] > 1) for source in found)


def _is_visible_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return not entry.name.startswith(".") and entry.name.casefold() not in _SYSTEM_FOLDERS and entry.is_dir()
    except OSError:  # a link to itself
        return False


def _source(entry: os.DirEntry[str], anchor: Anchor, subfolder: Path) -> MediaFile | None:
    path = openable(Path(entry.path))
    try:
        status = entry.stat()
        return MediaFile(path, status.st_size, status.st_mtime_ns, anchor, subfolder) if entry.is_file() else None
    except OSError:  # a broken link, which may lead to a drive that is not plugged in
        return MediaFile(path, anchor=anchor, subfolder=subfolder)


class FolderWatcher:
    """Reports each recording once it is complete, and again if it changes. Those already there count as arrivals.

    It lists the folder again and again. Change notifications are lost on network shares and while Offscribe is not
    running, and they never say that a file is complete, so the listing would be needed anyway.
    """

    def __init__(
        self,
        folder: Path,
        on_arrival: Callable[[list[MediaFile]], object],
        listener: Listener = ignore,
        settle_seconds: float = SETTLE_SECONDS,
    ) -> None:
        self.folder = folder.absolute()
        self._on_arrival, self._listener, self._settle = on_arrival, listener, settle_seconds
        # Timed by this computer's clock, because a share's dates may be off and a copy keeps old ones.
        self._unchanged_since: dict[tuple[Path, Stamp], float] = {}
        self._reported: dict[Path, Stamp] = {}
        self._problem: Message | None = None
        self._stop = threading.Event()

    def start(self) -> None:
        threading.Thread(target=self._watch, name="watcher", daemon=True).start()

    def stop(self) -> None:
        """Returns at once, since a listing of a dead share may hang."""
        self._stop.set()

    def poll(self, now: float) -> None:
        if not os.path.isdir(self.folder):  # noqa: PTH112 (Path.is_dir can raise)
            self._unchanged_since.clear()
            self._report(ServiceCode.WATCHED_FOLDER_LOST(folder=plain_path(self.folder)))
            return
        found = [source for source in scan([self.folder], self._stop) if source.size and is_media(source.path.name)]
        since = self._unchanged_since
        self._unchanged_since = since = {(one.path, one.stamp): since.get((one.path, one.stamp), now) for one in found}
        self._reported = {one.path: self._reported[one.path] for one in found if one.path in self._reported}
        unreported = (source for source in found if self._reported.get(source.path) != source.stamp)
        quiet = [source for source in unreported if now - since[source.path, source.stamp] >= self._settle]
        busy = open_for_writing([source.path for source in quiet]) if quiet else set()
        if (ready := [source for source in quiet if source.path not in busy]) and not self._stop.is_set():
            self._on_arrival(ready)
            self._reported.update((source.path, source.stamp) for source in ready)
        self._problem = None

    def _watch(self) -> None:
        while not self._stop.is_set():
            began = time.monotonic()
            try:
                self.poll(began)
            except OffscribeError as error:
                self._report(error.message)
            spent = time.monotonic() - began
            self._stop.wait(max(min(_POLL_SECONDS, max(self._settle, 0.1)), min(spent * _REST_FACTOR, 60.0)))

    def _report(self, problem: Message) -> None:
        if problem != self._problem and not self._stop.is_set():
            self._listener(problem)
        self._problem = problem


def open_for_writing(paths: list[Path]) -> set[Path]:
    """Those that a program is still writing, however long it has paused. macOS does not tell."""
    if sys.platform == "win32":
        import _winapi

        # Explorer gives a copy its full size at once. Opening it without sharing writes fails while any writer has it.
        share_read_and_delete, no_recall, sharing_violation = 0x5, 0x00100000, 32  # no_recall leaves a placeholder one
        how = (_winapi.GENERIC_READ, share_read_and_delete, 0, _winapi.OPEN_EXISTING, no_recall, 0)
        busy = set()
        for path in paths:
            try:
                _winapi.CloseHandle(_winapi.CreateFile(str(path), *how))
            except OSError as error:
                if error.winerror == sharing_violation:
                    busy.add(path)
        return busy
    if sys.platform != "linux":
        return set()
    import psutil

    written: set[str] = set()
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            written.update(file.path for file in process.open_files() if file.mode != "r")
    return {path for path in paths if os.path.realpath(path) in written}
