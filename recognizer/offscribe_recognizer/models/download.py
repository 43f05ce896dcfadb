"""Fetching a repository's checkpoint into its folder: resumable, verified, and quick to cancel."""

import hashlib
import os
import shutil
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import TypeVar

from offscribe_recognizer.core.errors import DownloadError, Message, ModelError
from offscribe_recognizer.core.files import replace_with_retries
from offscribe_recognizer.core.progress import Listener, Monitor, Progress, Stage
from offscribe_recognizer.models.catalogue import Repository, named_model
from offscribe_recognizer.models.disk import Receipt, blocks, disk_full
from offscribe_recognizer.models.files import CONFIG, MAX_JSON_BYTES, find_flaw, needed_files, usual_files
from offscribe_recognizer.models.hub import Hub, HubInterrupted, HubUnreachable, RemoteFile, endpoint
from offscribe_recognizer.models.messages import DiskAction, HubCode, ModelCode

T = TypeVar("T")

RETRY_WAITS = (0.5, 2.0, 5.0)  # seconds before each new try of a file that has not grown
_TICK_SECONDS = 0.1
_SPARE_BYTES = 16 << 20

_allowed = ContextVar("downloads_allowed", default=True)


@contextmanager
def no_downloads() -> Iterator[None]:
    """For work that another program asked for. A thread that fetches for it must run in a copy of its context."""
    token = _allowed.set(False)
    try:
        yield
    finally:
        _allowed.reset(token)


def download(repository: Repository, folder: Path, listener: Listener, only: Sequence[str] = ()) -> None:
    """Complete the checkpoint, or `only` those files, in `folder`, keeping what is right. The caller holds the lock."""
    if not _allowed.get():
        raise DownloadError(ModelCode.NOT_HERE(model=repository.name))
    try:
        _Download(repository, folder, listener).run(only)
    except HubUnreachable as error:
        raise DownloadError(_how_to_fetch_by_hand(repository, folder, only, error.message)) from error
    except DownloadError as error:
        raise DownloadError(ModelCode.DOWNLOAD_FAILED(model=repository.name, reason=error.message)) from error


def _how_to_fetch_by_hand(repository: Repository, folder: Path, only: Sequence[str], reason: Message) -> Message:
    if named := named_model(repository.name):
        with suppress(OSError):
            folder.mkdir(exist_ok=True)  # so that nobody has to type its name
    receipt = Receipt.load(folder)
    files = ", ".join(receipt.sizes if receipt else only or usual_files(named))
    page = f"{endpoint()}/{repository.id}/tree/{repository.revision or 'main'}"
    facts = {"model": repository.name, "reason": reason, "files": files, "page": page, "folder": folder}
    for file in usual_files(named):
        with suppress(OSError):
            if flaw := find_flaw(folder / file, file):  # why an earlier try by hand did not count
                return ModelCode.DOWNLOAD_BLOCKED_BAD_COPY(flaw=flaw, **facts)
    return ModelCode.DOWNLOAD_BLOCKED(**facts)


class _Download:
    def __init__(self, repository: Repository, folder: Path, listener: Listener) -> None:
        self._name, self._folder, self._listener = repository.name, folder, listener
        self._open_hub = partial(Hub, repository.id, is_public=repository.name != repository.full_id)
        self._hub, self._pinned = self._open_hub(repository.revision), repository.pinned
        self._described: dict[str, RemoteFile | None] = {}
        self._named = named_model(repository.name)
        self._total = self._named.download_bytes if self._named else 1
        self._done: dict[str, int] = {}
        # A quick failure shows no progress bar, and a size that is not known yet is worth a longer wait.
        self._reported = time.monotonic() + (1.5 if self._named else 4.0)

    def run(self, only: Sequence[str]) -> None:
        self._follow_pin(only[0] if only else CONFIG)
        files = self._plan(only)
        sizes = {file.name: file.size or 0 for file in files}
        self._total = max(1, sum(sizes.values()))
        self._folder.mkdir(parents=True, exist_ok=True)
        wanted = [file for file in files if not self._keep(file)]
        revision = self._hub.commit or hashlib.sha256(repr(files).encode()).hexdigest()[:16]
        receipt = Receipt(self._hub.repository, revision, sizes)
        earlier = Receipt.load(self._folder)
        if not (earlier and earlier.freed and earlier.revision == revision):  # that model works meanwhile
            receipt.save(self._folder)
        self._check_space(wanted)
        self._report()
        for file in wanted:
            self._fetch(file)
        receipt.stamped(self._folder).save(self._folder)
        self._listener(Progress(Stage.DOWNLOADING, self._name, self._total, self._total))

    def _follow_pin(self, file: str) -> None:
        """Main is asked first, because a mirror may have nothing else, and a plain web server knows no commits."""
        if self._pinned and self.has(file) and self._hub.commit not in (None, self._pinned):
            pinned = self._open_hub(self._pinned)
            if found := self._request(lambda: pinned.describe(file)):
                self._hub, self._described = pinned, {file: found}

    def _plan(self, only: Sequence[str]) -> list[RemoteFile]:
        if absent := [name for name in only if not self.has(name)]:
            raise HubUnreachable(HubCode.FILE_HIDDEN(file=absent[0]))
        try:
            names = only or needed_files(self, self._name)
        except ModelError as error:
            if error.message.code is not ModelCode.NO_CONFIG:
                raise
            raise HubUnreachable(HubCode.MODEL_HIDDEN()) if self._named else self._hub.not_found() from None
        return [file for name in names if (file := self._described[name])]

    def has(self, file: str) -> bool:
        if file not in self._described:
            self._described[file] = self._request(lambda: self._hub.describe(file))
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

        return self._request(whole)

    def _request(self, call: Callable[[], T]) -> T:
        try:
            return self._call(call)
        except HubInterrupted:
            self._sleep(RETRY_WAITS[0])
            return self._call(call)

    def _keep(self, file: RemoteFile) -> bool:
        path = self._folder / file.name
        if path.is_file() and self._is_right(path, file):
            self._done[file.name] = file.size or 0
            return True
        if path.is_file() and not Receipt.load(self._folder) and not find_flaw(path):
            replace_with_retries(path, path.with_name(f"{file.name}.replaced"))  # placed by hand, perhaps the only copy
        path.unlink(missing_ok=True)
        self._done[file.name] = _size(self._part(file))
        return False

    def _part(self, file: RemoteFile) -> Path:
        # Named after the content, so that a file that has changed on the hub is not resumed.
        return self._folder / f"{file.name}.{(file.digest or file.commit or str(file.size))[:12]}.part"

    def _check_space(self, wanted: list[RemoteFile]) -> None:
        for stale in {*self._folder.glob("*.part"), *self._folder.glob(".offscribe-*")} - set(map(self._part, wanted)):
            stale.unlink()
        short = self._total - sum(self._done.values()) + _SPARE_BYTES - shutil.disk_usage(self._folder).free
        if short > 0:
            raise disk_full(DiskAction.DOWNLOAD_MODEL(model=self._name), self._folder.parent, short)

    def _fetch(self, file: RemoteFile) -> None:
        part = self._part(file)
        for _ in range(2):  # the bytes from an earlier run may be what is wrong
            self._receive_with_retries(file, part)
            if self._is_right(part, file):
                replace_with_retries(part, self._folder / file.name)
                return
            part.unlink()
        raise HubUnreachable(HubCode.ARRIVES_DAMAGED(file=file.name))

    def _receive_with_retries(self, file: RemoteFile, part: Path) -> None:
        furthest, failures = _size(part), 0
        while True:
            try:
                return self._receive(file, part)
            except HubUnreachable as error:
                if _size(part) > furthest:
                    furthest, failures = _size(part), 0
                # Once bytes have come, a network that is gone is probably only reconnecting.
                if failures == len(RETRY_WAITS) or not (failures or isinstance(error, HubInterrupted)):
                    raise
            self._sleep(RETRY_WAITS[failures])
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
            raise HubInterrupted(HubCode.ARRIVES_INCOMPLETE(file=file.name))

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

    def _call(self, blocking: Callable[[], T]) -> T:
        (result,) = _in_background(lambda: [blocking()], self._tick)
        return result

    def _sleep(self, seconds: float) -> None:
        self._call(lambda: time.sleep(seconds))

    def _tick(self) -> None:
        if time.monotonic() - self._reported >= _TICK_SECONDS:
            self._report()

    def _report(self) -> None:
        self._reported = time.monotonic()
        done = min(sum(self._done.values()), self._total - 1)
        self._listener(Progress(Stage.DOWNLOADING, self._name, done, self._total))


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _in_background(produce: Callable[[], Iterable[T]], idle: Callable[[], None]) -> Iterator[T]:
    """Wait for the network in another thread, so that Ctrl+C and the listener can stop a stalled connection."""
    items: SimpleQueue[tuple[T] | Exception | None] = SimpleQueue()
    free_slots, abandoned = threading.Semaphore(16), threading.Event()

    def work() -> None:
        try:
            for item in produce():
                free_slots.acquire()
                if abandoned.is_set():
                    return
                items.put((item,))
            items.put(None)
        except Exception as error:
            items.put(error)

    threading.Thread(target=work, name="download", daemon=True).start()
    try:
        while (item := Monitor().take(items, idle)) is not None:
            if isinstance(item, Exception):
                raise item
            free_slots.release()
            yield item[0]
    finally:
        abandoned.set()
        free_slots.release()
