"""The SoundCard library, for what Qt does not know about the system's sound."""

import ctypes
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

_connecting = threading.Lock()
_server_lost = threading.Event()


def sound_library() -> Any:
    """Ready for use on this thread. It has no error type of its own, and may raise any.

    On Windows, never call this on the window's thread: it sets up COM in a way that Qt cannot share.
    """
    with _connecting, _own_name():
        import soundcard

        if sys.platform == "win32":  # the library does this only for the thread that imports it
            ctypes.windll.ole32.CoInitializeEx(None, 0)
        else:
            _reconnect(soundcard.pulseaudio)
        return soundcard


def has_lost_all_microphones() -> bool:
    """Qt goes on listing PulseAudio's last microphone, while the server moves its stream to what the speakers play."""
    if sys.platform == "linux" and _has_pulse():
        with suppress(Exception):
            sources = sound_library().all_microphones(True)
            return server_was_lost() or all(source.id.endswith(".monitor") for source in sources)
    return server_was_lost()


def server_was_lost() -> bool:
    """Qt may never connect again, and then aborts the process when a microphone is opened."""
    return _server_lost.is_set()


@contextmanager
def _own_name() -> Iterator[None]:
    """The library names its connection after the command line, and raises on that of `python -c`."""
    given, sys.argv = sys.argv, ["Offscribe", *sys.argv[1:]]
    try:
        yield
    finally:
        sys.argv = given


@cache
def _has_pulse() -> bool:
    """Asked once, because each import that fails leaves a thread behind."""
    with suppress(Exception):
        return bool(sound_library())
    return False


def _reconnect(binding: Any) -> None:
    """The library connects once, and any call after the server has restarted would abort the process."""
    server = binding._pulse
    if server._pa_context_get_state(server.context) == binding._pa.PA_CONTEXT_READY:
        return
    _server_lost.set()
    fresh = object.__new__(binding._PulseAudio)
    try:
        fresh.__init__()
    except AssertionError:  # no server yet
        fresh._shutdown()
        raise
    binding._pulse = fresh
