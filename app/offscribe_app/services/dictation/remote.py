"""One dictation for each user, and the commands that another process can give it, over a private pipe or socket."""

import json
import os
import secrets
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client, Listener

from offscribe_app.home import data_folder
from offscribe_app.services.dictation import DictationCode
from offscribe_recognizer.core.errors import OffscribeError

_ADDRESS, _LOCK = "dictation.address", "dictation.lock"
_LONGEST = 32  # bytes
_FAILURES = (OSError, EOFError, AuthenticationError)


class RemoteControl:
    """The commands are called on another thread."""

    def __init__(self, commands: Mapping[str, Callable[[], object]]) -> None:
        from filelock import FileLock, Timeout

        self._commands, self._closed, self._key = commands, False, secrets.token_bytes(32)
        self._file, self._lock = data_folder() / _ADDRESS, FileLock(data_folder() / _LOCK, thread_local=False)
        try:
            data_folder().mkdir(parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
            self._listener = Listener(authkey=self._key)
            with open(self._file, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                json.dump([self._listener.address, self._key.hex()], file)
        except Timeout as error:
            raise OffscribeError(DictationCode.ALREADY_RUNNING()) from error
        except OSError as error:
            self._lock.release()
            raise OffscribeError(DictationCode.CANNOT_START(folder=data_folder(), reason=error.strerror)) from error
        self._thread = threading.Thread(target=self._serve, name="dictation remote", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed = True
        with suppress(*_FAILURES):  # only a caller ends the wait for one
            Client(self._listener.address).close()
        self._thread.join(2)
        with suppress(OSError):
            self._file.unlink()
        self._lock.release()

    def _serve(self) -> None:
        with self._listener:
            while not self._closed:
                with suppress(*_FAILURES), self._listener.accept() as caller:
                    command = self._commands.get(caller.recv_bytes(_LONGEST).decode(errors="replace"))
                    if command:
                        command()
                        caller.send_bytes(str(os.getpid()).encode())


def send(command: str) -> int:
    """Returns the id of the process that took it."""
    try:
        address, key = json.loads((data_folder() / _ADDRESS).read_bytes())
        with Client(address, authkey=bytes.fromhex(key)) as running:
            running.send_bytes(command.encode())
            return int(running.recv_bytes(_LONGEST))
    except (*_FAILURES, ValueError, TypeError) as error:
        raise OffscribeError(DictationCode.NOT_RUNNING()) from error
