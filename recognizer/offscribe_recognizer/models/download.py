"""Fetching a repository's checkpoint into its folder: resumable, verified, and quick to cancel."""

import hashlib
import os
import queue
import shutil
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from offscribe_recognizer.core.errors import DownloadError
from offscribe_recognizer.core.files import replace_patiently
from offscribe_recognizer.core.progress import Listener, Progress, Stage
from offscribe_recognizer.models.catalogue import named_model
from offscribe_recognizer.models.disk import blocks, disk_full
from offscribe_recognizer.models.files import MAX_JSON_BYTES, USUAL_FILES, MissingConfig, find_flaw, needed_files
from offscribe_recognizer.models.hub import Hub, Interrupted, RemoteFile, Unreachable, endpoint
from offscribe_recognizer.models.names import Repository
from offscribe_recognizer.models.receipt import Receipt

T = TypeVar("T")

RETRY_WAITS = (0.5, 2.0, 5.0)  # seconds before each new try of a file that has not grown
_TICK_SECONDS = 0.1
_SPARE_BYTES = 16 << 20


def download(repository: Repository, folder: Path, listener: Listener, only: Sequence[str] = ()) -> None:
    """Complete the checkpoint, or `only` those files, in `folder`, keeping what is right. The caller holds the lock."""
    try:
        _Download(repository, folder, listener).run(only)
    except DownloadError as error:
        by_hand = _by_hand(repository, folder, only) if isinstance(error, Unreachable) else ""
        raise DownloadError(f"Cannot download the model {repository.name}: {error}.{by_hand}") from error


def _by_hand(repository: Repository, folder: Path, only: Sequence[str]) -> str:
    if named_model(repository.name):
        with suppress(OSError):
            folder.mkdir(exist_ok=True)  # so that nobody has to type its name
    receipt = Receipt.load(folder)
    files = ", ".join(receipt.sizes if receipt else only or USUAL_FILES)
    page = f"{endpoint()}/{repository.id}/tree/main"
    return f"{_flaw_in(folder)} Or fetch {files} by hand from {page} and put them in {folder}"


def _flaw_in(folder: Path) -> str:
    """Why an earlier try by hand did not count."""
    for file in USUAL_FILES:
        with suppress(OSError):
            if flaw := find_flaw(folder / file, file):
                return f" Your copy of {file} {flaw}."
    return ""


class _Download:
    def __init__(self, repository: Repository, folder: Path, listener: Listener) -> None:
        self._name, self._folder, self._listener = repository.name, folder, listener
        self._hub = Hub(repository.id)
        self._described: dict[str, RemoteFile | None] = {}
        self._named = named_model(repository.name)
        self._total = self._named.download_bytes if self._named else 1
        self._done: dict[str, int] = {}
        # A quick failure shows no progress bar, and a size that is not known yet is worth a longer wait.
        self._reported = time.monotonic() + (1.5 if self._named else 4.0)

    def run(self, only: Sequence[str]) -> None:
        files = self._plan(only)
        sizes = {file.name: file.size or 0 for file in files}
        self._total = max(1, sum(sizes.values()))
        self._folder.mkdir(parents=True, exist_ok=True)
        wanted = [file for file in files if not self._keep(file)]
        revision = self._hub.commit or hashlib.sha256(repr(files).encode()).hexdigest()[:16]
        receipt = Receipt(self._hub.repository, revision, sizes)
        receipt.save(self._folder)
        self._make_room(wanted)
        self._report()
        for file in wanted:
            self._fetch(file)
        receipt.stamped(self._folder).save(self._folder)
        self._listener(Progress(Stage.DOWNLOADING, self._name, self._total, self._total))

    def _plan(self, only: Sequence[str]) -> list[RemoteFile]:
        if absent := [name for name in only if not self.has(name)]:
            raise Unreachable(f"the hub, or a filter in front of it, says that {absent[0]} is not there (HTTP 404)")
        try:
            names = only or needed_files(self, self._name)
        except MissingConfig:
            if self._named:
                raise Unreachable("the hub, or a filter in front of it, says that it is not there (HTTP 404)") from None
            raise self._hub.not_found() from None
        return [file for name in names if (file := self._described[name])]

    def has(self, file: str) -> bool:
        if file not in self._described:
            self._described[file] = self._ask(lambda: self._hub.describe(file))
        return self._described[file] is not None

    def read(self, file: str) -> bytes:
        def whole() -> bytes:
            content = bytearray()
            for _, piece in self._hub.stream(file):
                content += piece
                if len(content) > MAX_JSON_BYTES:
                    break
            if content.lstrip().startswith(b"<"):
                raise self._hub.intercepted()
            return bytes(content)

        return self._ask(whole)

    def _ask(self, question: Callable[[], T]) -> T:
        def answer() -> T:
            (only,) = _in_background(lambda: [question()], self._tick)
            return only

        try:
            return answer()
        except Interrupted:
            self._wait(RETRY_WAITS[0])
            return answer()

    def _keep(self, file: RemoteFile) -> bool:
        path = self._folder / file.name
        if path.is_file() and self._is_right(path, file):
            self._done[file.name] = file.size or 0
            return True
        if path.is_file() and not Receipt.load(self._folder) and not find_flaw(path, file.name):
            replace_patiently(path, path.with_name(f"{file.name}.replaced"))  # placed by hand, perhaps the only copy
        path.unlink(missing_ok=True)
        self._done[file.name] = _size(self._part(file))
        return False

    def _part(self, file: RemoteFile) -> Path:
        # Named after the content, so that a file that has changed on the hub is not resumed.
        return self._folder / f"{file.name}.{(file.digest or file.commit or str(file.size))[:12]}.part"

    def _make_room(self, wanted: list[RemoteFile]) -> None:
        for stale in {*self._folder.glob("*.part"), *self._folder.glob(".offscribe-*")} - set(map(self._part, wanted)):
            stale.unlink()
        short = self._total - sum(self._done.values()) + _SPARE_BYTES - shutil.disk_usage(self._folder).free
        if short > 0:
            raise disk_full(f"download the model {self._name}", self._folder.parent, short)

    def _fetch(self, file: RemoteFile) -> None:
        part = self._part(file)
        for _ in range(2):  # the bytes from an earlier run may be what is wrong
            self._receive_patiently(file, part)
            if self._is_right(part, file):
                replace_patiently(part, self._folder / file.name)
                return
            part.unlink()
        raise Unreachable(f"{file.name} arrives damaged, so something on this network alters it; try another network")

    def _receive_patiently(self, file: RemoteFile, part: Path) -> None:
        furthest, failures = _size(part), 0
        while True:
            try:
                return self._receive(file, part)
            except Unreachable as error:
                if _size(part) > furthest:
                    furthest, failures = _size(part), 0
                # Once bytes have come, a network that is gone is probably only reconnecting.
                if failures == len(RETRY_WAITS) or not (failures or isinstance(error, Interrupted)):
                    raise
            self._wait(RETRY_WAITS[failures])
            failures += 1

    def _receive(self, file: RemoteFile, part: Path) -> None:
        start = _size(part) if file.size else 0
        if start and file.size and start >= file.size:
            return
        with part.open("r+b" if start else "wb") as target:
            for position, piece in _in_background(lambda: self._hub.stream(file.name, start), self._tick):
                target.seek(position)
                target.write(piece)
                self._done[file.name] = position + len(piece)
                if file.size and self._done[file.name] > file.size:
                    return
                self._tick()
            target.flush()
            os.fsync(target.fileno())
        if file.size and _size(part) < file.size:
            raise Interrupted(f"{file.name} arrives incomplete; try again, and it will resume")

    def _is_right(self, path: Path, file: RemoteFile) -> bool:
        if file.size not in (None, _size(path)):
            return False
        if file.digest is None:
            return find_flaw(path, file.name) is None
        digest = hashlib.sha256() if len(file.digest) == 64 else hashlib.sha1(b"blob %d\0" % _size(path))
        for block in blocks(path):
            digest.update(block)
            self._tick()
        return digest.hexdigest() == file.digest

    def _wait(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            time.sleep(min(left, _TICK_SECONDS))
            self._tick()

    def _tick(self) -> None:
        if time.monotonic() - self._reported >= _TICK_SECONDS:
            self._report()

    def _report(self) -> None:
        self._reported = time.monotonic()
        self._listener(
            Progress(Stage.DOWNLOADING, self._name, min(sum(self._done.values()), self._total - 1), self._total)
        )


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _in_background(produce: Callable[[], Iterable[T]], idle: Callable[[], None]) -> Iterator[T]:
    """Wait for the network in another thread, so that Ctrl+C and the listener can stop a stalled connection."""
    items: queue.Queue[tuple[T] | Exception | None] = queue.Queue(maxsize=16)
    abandoned = threading.Event()

    def offer(item: tuple[T] | Exception | None) -> bool:
        while not abandoned.is_set():
            with suppress(queue.Full):
                items.put(item, timeout=_TICK_SECONDS)
                return True
        return False

    def work() -> None:
        try:
            if all(offer((item,)) for item in produce()):
                offer(None)
        except Exception as error:
            offer(error)

    threading.Thread(target=work, name="download", daemon=True).start()
    try:
        yield from _drain(items, idle)
    finally:
        abandoned.set()


def _drain(items: queue.Queue[tuple[T] | Exception | None], idle: Callable[[], None]) -> Iterator[T]:
    while True:
        try:
            item = items.get(timeout=_TICK_SECONDS)
        except queue.Empty:
            idle()
            continue
        if item is None:
            return
        if isinstance(item, Exception):
            raise item
        yield item[0]
