"""Sends a source's sound to a file and to the live text."""

from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from offscribe_app.platform.audio_sources import AudioSource, CaptureError
from offscribe_app.platform.capture import Capture
from offscribe_app.platform.wav import GrowingWav
from offscribe_recognizer.core.windows import Samples
from offscribe_recognizer.pipeline.live.inbox import Inbox
from offscribe_recognizer.transcript.parts import TranscriptWarning

RATE = 32_000  # all that a voice has; a WAV file then holds 18 hours of one channel
TWO_SOURCES = "Offscribe channels: microphone, computer"


class Recorder(QObject):
    """Records from the moment that it is made, or raises `CaptureError`. Without a folder, nothing is saved."""

    advanced = Signal(float, float)  # the seconds so far, and the latest peak from 0 to 1
    cannot_save = Signal(str)  # why; the owner is to stop it

    def __init__(self, source: AudioSource, folder: Path | None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.inbox = Inbox(RATE)
        self.gaps: list[TranscriptWarning] = []
        self.capture = Capture(source, RATE, self)
        self._file = self._create(folder) if folder else None
        self.path = self._file.path if self._file else None
        self._failed = False
        self.capture.heard.connect(self._on_heard)
        self.capture.gap_ended.connect(lambda gap: self.gaps.append(gap))

    def stop(self) -> None:
        self.capture.close()
        self.inbox.end()
        file, self._file = self._file, None
        if file:
            file.close()
            if not file.seconds:
                self.path = None
                with suppress(OSError):
                    file.path.unlink()

    def _create(self, folder: Path) -> GrowingWav:
        stem = self.tr("Recording {0}").format(f"{datetime.now():%Y-%m-%d %H.%M.%S}")
        names = (folder / f"{stem}{f' ({copy})' if copy > 1 else ''}.wav" for copy in count(1))
        channels = self.capture.source.channels
        try:
            path = next(name for name in names if not name.exists())
            return GrowingWav(path, RATE, channels, TWO_SOURCES if channels == 2 else "")
        except OSError as error:
            self.capture.close()
            sentence = self.tr("The recording cannot be saved in {0}: {1}.")
            raise CaptureError(sentence.format(folder, error.strerror)) from error

    def _on_heard(self, samples: Samples) -> None:
        if self._failed:
            return
        if self._file:
            try:
                self._file.append(samples)
            except OSError as error:
                self._fail(self.tr("The recording stopped because it cannot be saved: {0}.").format(error.strerror))
                return
        self.inbox.put(samples.sum(axis=1))
        self.advanced.emit(self.capture.seconds, min(1.0, float(abs(samples).max())))
        if self._file and self._file.full:
            self._fail(self.tr("The recording stopped at the largest size that a file can have."))

    def _fail(self, reason: str) -> None:
        self._failed = True
        self.cannot_save.emit(reason)
