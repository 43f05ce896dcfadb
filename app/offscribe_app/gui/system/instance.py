"""One window for each library: a second launch hands its files to the first and leaves."""

import hashlib
import json
import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from offscribe_recognizer.core.errors import OffscribeError

_PATIENCE = 20.0  # the first window may still be starting, or just closing


class SingleInstance(QObject):
    received = Signal(list)

    def __init__(self, home: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        home.mkdir(parents=True, exist_ok=True)
        self._name = "offscribe-" + hashlib.sha256(os.fsencode(home.resolve())).hexdigest()[:16]
        self._lock = QLockFile(str(home / "window.lock"))
        self._lock.setStaleLockTime(0)  # stale only when its process is gone
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def claim(self, paths: list[str]) -> bool:
        """True if this is the first launch. False once the first one has taken the paths."""
        deadline = time.monotonic() + _PATIENCE
        while time.monotonic() < deadline:
            if self._lock.tryLock(0):
                QLocalServer.removeServer(self._name)  # left by a crash
                self._server.listen(self._name)
                return True
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                sentence = self.tr("{0} cannot be written. Check that the drive has room and is not read-only.")
                raise OffscribeError(sentence.format(Path(self._lock.fileName()).parent))
            if self._hand_over(paths):
                return False
            if sys.platform == "win32":
                # After a power cut, the lock's process id may be in use again. A live owner's lock cannot be removed.
                self._lock.removeStaleLockFile()
            time.sleep(0.1)
        raise OffscribeError(self.tr("Offscribe is already open but does not answer. Close it and try again."))

    def stop_listening(self) -> None:
        self._server.close()

    def release(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _hand_over(self, paths: list[str]) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(1000):
            return False
        socket.write(json.dumps(paths).encode() + b"\n")
        return socket.waitForReadyRead(round(_PATIENCE * 1000))

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(lambda socket=socket: self._read(socket))
            self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        if socket.canReadLine():
            paths = json.loads(bytes(socket.readLine().data()))
            socket.write(b"\n")
            socket.flush()
            self.received.emit(paths)
