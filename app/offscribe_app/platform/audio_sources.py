"""What can be listened to."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication
from PySide6.QtMultimedia import QAudioDevice, QMediaDevices

from offscribe_app.platform.sound_system import has_lost_all_microphones
from offscribe_recognizer.core.errors import OffscribeError, UsageError

COMPUTER = "computer"
DEFAULT_MICROPHONE = ""


class CaptureError(OffscribeError):
    """Sound that cannot be captured or saved."""


@dataclass(frozen=True)
class AudioSource:
    microphone: str | None = DEFAULT_MICROPHONE  # a device's id, which outlives unplugging; None for no microphone
    computer: bool = False  # what the computer is playing

    @property
    def channels(self) -> int:
        return (self.microphone is not None) + self.computer


@dataclass(frozen=True)
class ListedMicrophone:
    id: str
    name: str
    default: bool


def microphones() -> list[ListedMicrophone]:
    return [
        ListedMicrophone(bytes(device.id().data()).hex(), device.description(), device.isDefault())
        for device in input_devices()
    ]


def input_devices() -> list[QAudioDevice]:
    devices = QMediaDevices.audioInputs()
    return [] if devices and has_lost_all_microphones() else list(devices)


def can_hear_computer() -> bool:
    """macOS has no loopback without a driver, and one that is installed shows up as a microphone."""
    return sys.platform in ("win32", "linux")


def source_named(names: Sequence[str]) -> AudioSource:
    """For the names that a user types: a microphone's, `computer`, or one of each."""
    wanted = [name for name in names if name.casefold() != COMPUTER]
    if len(wanted) > 1:
        raise UsageError(f"Only one microphone can be heard at a time, with or without --input {COMPUTER}.")
    if not names:
        return AudioSource()
    return AudioSource(_microphone_named(wanted[0]) if wanted else None, computer=len(wanted) < len(names))


def start_without_display() -> None:
    """Qt's devices need an application, but no window."""
    if QCoreApplication.instance() is None:
        QCoreApplication(["offscribe"]).setApplicationName("Offscribe")


def _microphone_named(name: str) -> str:
    typed, listed = name.casefold(), microphones()
    if typed in ("default", "microphone") or not listed:
        return DEFAULT_MICROPHONE
    matches = [found for found in listed if typed in (found.name.casefold(), _plain_id(found))]
    matches = matches[:1] or [found for found in listed if typed in found.name.casefold()]
    if len(matches) == 1:
        return matches[0].id
    problem = "Several microphones match" if matches else "No microphone matches"
    choices = ", ".join(repr(found.name) for found in matches or listed)
    raise UsageError(f"{problem} {name!r}: use one of {choices}.")


def _plain_id(microphone: ListedMicrophone) -> str:
    return bytes.fromhex(microphone.id).decode(errors="replace").casefold()
