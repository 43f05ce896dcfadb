"""Starting the child and moving messages, in such a way that no state of the child can block the parent."""

import logging
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import IO, Any

from offscribe_recognizer.engine.child import CHILD_FLAG
from offscribe_recognizer.engine.child.lifeline import holding
from offscribe_recognizer.engine.child.messages import GREETING, Broken, Opener, Order, Reply
from offscribe_recognizer.runtime.failures import Failure, Fault

# Not multiprocessing, which would run the caller's script again in the child.
_BOOTSTRAP = (
    "import sys; sys.path[:] = sys.argv[1:]; from offscribe_recognizer.engine.child.serving import serve; serve()"
)
_EXIT_SECONDS = 5  # a process that is stuck inside a driver can outlast even a kill

log = logging.getLogger(__name__)


@contextmanager
def running(orders: SimpleQueue[Opener | Order | None], receive: Callable[[Reply], None]) -> Iterator[int]:
    """Run a child for as long as the block lasts, and give its id. Its own end arrives as `Broken`."""
    pipe = subprocess.PIPE
    process = subprocess.Popen(_command(), stdin=pipe, stdout=pipe, stderr=pipe, **_apart_from_console())
    try:
        with holding(process.pid):
            for job, *arguments in ((_write, process.stdin, orders), (_log, process.stderr), (_read, process, receive)):
                threading.Thread(target=job, args=arguments, name="offscribe-pipe", daemon=True).start()
            yield process.pid
    finally:
        orders.put(None)
        process.kill()
        with suppress(subprocess.TimeoutExpired):
            process.wait(_EXIT_SECONDS)


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, CHILD_FLAG]
    return [sys.executable, "-c", _BOOTSTRAP, *map(str, sys.path)]


def _apart_from_console() -> dict[str, Any]:
    """Ctrl+C is for the parent, which then ends the child. No console window appears either."""
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NO_WINDOW}
    return {"process_group": 0}


def _write(pipe: IO[bytes], orders: SimpleQueue[Opener | Order | None]) -> None:
    with suppress(OSError), pipe:
        while order := orders.get():
            pickle.dump(order, pipe)
            pipe.flush()


def _read(process: subprocess.Popen[bytes], receive: Callable[[Reply], None]) -> None:
    assert process.stdout
    with suppress(Exception), process.stdout as pipe:  # a message that was cut short can fail in any way
        if GREETING in pipe:
            while True:
                receive(pickle.load(pipe))
    with suppress(subprocess.TimeoutExpired):
        process.wait(_EXIT_SECONDS)
    receive(Broken(Fault(Failure.CRASHED, f"exit status {process.returncode}")))


def _log(pipe: IO[bytes]) -> None:
    with pipe:
        for line in pipe:
            # On Windows the runtime's own lines are UTF-16.
            log.info("engine: %s", line.replace(b"\0", b"").decode(errors="replace").rstrip())
