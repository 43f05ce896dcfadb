"""What can be listened to. Qt lists the microphones, and the SoundCard library knows what Qt does not."""

import ctypes
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from PySide6.QtCore import QCoreApplication, QMicrophonePermission, Qt
from PySide6.QtMultimedia import QAudioDevice, QMediaDevices

from offscribe_app.platform.messages import CaptureCode
from offscribe_recognizer.core.errors import UsageError

COMPUTER = "computer"
DEFAULT_MICROPHONE = OUTPUT_IN_USE = ""

_connecting = threading.Lock()
_server_lost = threading.Event()


@dataclass(frozen=True)
class AudioSource:
    microphone: str | None = DEFAULT_MICROPHONE  # a device's id, which outlives unplugging; None for no microphone
    computer: bool = False  # what the computer is playing
    output: str = OUTPUT_IN_USE  # the id of the speakers or headphones that it plays on

    @property
    def channels(self) -> int:
        return (self.microphone is not None) + self.computer


@dataclass(frozen=True)
class SoundDevice:
    id: str
    name: str
    default: bool


def microphones() -> list[SoundDevice]:
    return _listed(input_devices())


def outputs() -> list[SoundDevice]:
    return _listed(QMediaDevices.audioOutputs())


def _listed(devices: Sequence[QAudioDevice]) -> list[SoundDevice]:
    return [SoundDevice(bytes(one.id().data()).hex(), one.description(), one.isDefault()) for one in devices]


def system_id(device: str) -> str:
    """As the system itself, and with it SoundCard, writes a device's id."""
    return bytes.fromhex(device).decode(errors="replace")


def input_devices() -> list[QAudioDevice]:
    devices = QMediaDevices.audioInputs()
    return [] if devices and _has_lost_all_microphones() else list(devices)


def microphone_allowed() -> bool:
    """Where the user has not been asked yet, the system asks when the device is opened."""
    application = QCoreApplication.instance()
    return not application or application.checkPermission(QMicrophonePermission()) != Qt.PermissionStatus.Denied


def has_loopback() -> bool:
    """macOS has no loopback without a driver, and one that is installed shows up as a microphone."""
    return sys.platform in ("win32", "linux")


def source_named(names: Sequence[str]) -> AudioSource:
    """For the names that a user types: a microphone's, `computer` or `computer:OUTPUT`, or one of each."""
    wanted = [name for name in names if name.partition(":")[0].casefold() != COMPUTER]
    played_on = {name.partition(":")[2].strip() for name in names if name not in wanted}
    if len(wanted) > 1:
        raise UsageError(CaptureCode.TWO_MICROPHONES())
    if len(played_on) > 1:
        raise UsageError(CaptureCode.TWO_OUTPUTS())
    if not names:
        return AudioSource()
    microphone = _microphone_named(wanted[0]) if wanted else None
    return AudioSource(microphone, True, _output_named(*played_on)) if played_on else AudioSource(microphone)


def start_without_display() -> None:
    """Qt's devices need an application, but no window."""
    if QCoreApplication.instance() is None:
        QCoreApplication(["offscribe"]).setApplicationName("Offscribe")


def _microphone_named(name: str) -> str:
    if name.casefold() in ("default", "microphone") or not (listed := microphones()):
        return DEFAULT_MICROPHONE
    return _matching(name, listed, CaptureCode.NO_MATCH, CaptureCode.SEVERAL_MATCHES)


def _output_named(name: str) -> str:
    if not name or not (listed := outputs()):
        return OUTPUT_IN_USE
    return _matching(name, listed, CaptureCode.NO_OUTPUT_MATCHES, CaptureCode.SEVERAL_OUTPUTS_MATCH)


def _matching(name: str, listed: list[SoundDevice], none: CaptureCode, several: CaptureCode) -> str:
    typed = name.casefold()
    matches = [found for found in listed if typed in (found.name.casefold(), system_id(found.id).casefold())]
    matches = matches[:1] or [found for found in listed if typed in found.name.casefold()]
    if len(matches) == 1:
        return matches[0].id
    choices = ", ".join(repr(found.name) for found in matches or listed)
    raise UsageError((several if matches else none)(name=name, choices=choices))


def sound_library() -> Any:
    """SoundCard, ready for use on this thread. It has no error type of its own, and may raise any.

    On Windows, never call this on the window's thread: it sets up COM in a way that Qt cannot share.
    """
    with _connecting, _own_name():
        import soundcard

        if sys.platform == "win32":  # the library does this only for the thread that imports it
            ctypes.windll.ole32.CoInitializeEx(None, 0)
        else:
            _reconnect(soundcard.pulseaudio)
        return soundcard


def call_output() -> str | None:
    """The system's id of the device on which Windows plays calls. SoundCard asks only for the ordinary default."""
    if sys.platform != "win32":
        return None
    binding, render, communications = sound_library().mediafoundation, 0, 2
    with binding._DeviceEnumerator() as devices:
        enumerator, device = devices._ptr[0], binding._ffi.new("IMMDevice **")
        binding._com.check_error(enumerator.lpVtbl.GetDefaultAudioEndpoint(enumerator, render, communications, device))
        try:
            return str(devices._device_id(device))
        finally:
            binding._com.release(device)


def _has_lost_all_microphones() -> bool:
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
