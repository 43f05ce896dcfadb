"""A source as one unbroken stream: through pauses, unplugging and sleep, and with two devices kept in step."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QEventLoop, QObject, QTimer, Signal

from offscribe_app.platform.audio_sources import AudioSource
from offscribe_app.platform.loopback import Loopback
from offscribe_app.platform.microphone import Microphone, server_lost_sentence
from offscribe_app.platform.sound_system import server_was_lost
from offscribe_app.platform.track import Device, Track
from offscribe_recognizer.transcript.parts import TranscriptWarning

GAP = "recording_gap"

_TICK_MS = 80
_ASLEEP_AFTER = 5.0  # seconds between two ticks, which no device's buffer bridges
_MOST_LEAD = 0.5  # of one device over the other, whose clocks drift apart
_BREAK = 1.0  # the silence that stands for a pause or a gap; it also ends the utterance


@dataclass(frozen=True)
class _Gap:
    cause: str  # with {0} for how long
    start: float  # on the recording's clock
    began: float  # on the wall's


class Capture(QObject):
    """Listens from the moment that it is made, or raises `CaptureError`. It needs the main thread's event loop."""

    heard = Signal(object)  # floats as (samples, channels); of two channels, the microphone's is the first
    trouble_changed = Signal(str)  # what keeps it from hearing; empty once that is over
    gap_ended = Signal(object)  # a `TranscriptWarning`

    def __init__(self, source: AudioSource, rate: int, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rate, self.trouble = rate, ""
        self._gap: _Gap | None = None
        self._count = 0
        self.source, self._tracks = source, self._open(source)
        self._ticked = time.time()  # the monotonic clock stands still during sleep on some systems
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    @property
    def seconds(self) -> float:
        return self._count / self.rate

    @property
    def description(self) -> str:
        names = [track.name for track in self._tracks]
        return names[0] if len(names) == 1 else self.tr("{0} and {1}").format(*names)

    @property
    def paused(self) -> bool:
        return not self._timer.isActive()

    def pause(self) -> None:
        """The devices are closed, so that the system too shows that nobody listens."""
        if not self.paused:
            self.close()
            self._break()

    def resume(self) -> None:
        self._ticked = time.time()
        self._timer.start()

    def switch(self, source: AudioSource) -> None:
        """To one with as many channels. If it cannot be opened, the old one goes on."""
        tracks = self._open(source)
        self._close_devices()
        self.source, self._tracks = source, tracks
        for track in tracks if self.paused else ():
            track.close()

    def close(self) -> None:
        self._timer.stop()
        self._close_devices()
        self._end_gap()
        self._tell("")

    def run_until(self, done: Callable[[], bool]) -> None:
        """For a caller without an event loop of its own. It closes the capture."""
        loop = QEventLoop()
        self._timer.timeout.connect(lambda: loop.quit() if done() else None)
        try:
            loop.exec()
        finally:
            self.close()

    def _open(self, source: AudioSource) -> list[Track]:
        tracks: list[Track] = []
        openers: list[Callable[[], Device]] = [Loopback] if source.computer else []
        if source.microphone is not None:
            openers.insert(0, partial(Microphone, source.microphone))
        try:
            for opener in openers:
                tracks.append(Track(opener, self.rate))
        except BaseException:
            for track in tracks:
                track.close()
            raise
        return tracks

    def _tick(self) -> None:
        before, self._ticked = self._ticked, time.time()
        if self._ticked - before > _ASLEEP_AFTER:
            self._close_devices()
            self._begin_gap(self.tr("Nothing was recorded for {0}, while the computer slept or stood still."), before)
        self._poll()
        self._pass_on(self._ready(self._ticked - before))
        if all(track.is_open for track in self._tracks):
            self._end_gap()
        else:
            self._begin_gap(self.tr("A sound device was disconnected for {0}."), self._ticked)
        self._tell(self._trouble())

    def _poll(self) -> None:
        idle = [track for track in self._tracks if not track.flowing]
        for track in self._tracks:
            track.poll()
        most = max(len(track.samples) for track in self._tracks)
        for track in idle:  # what it brings now was heard last, however long the other has been running
            if track.flowing and len(track.samples) < most:
                track.samples = np.pad(track.samples, (most - len(track.samples), 0))

    def _ready(self, elapsed: float) -> int:
        """How many samples can go out. A device that delivers nothing is not waited for, and counts as silent."""
        most = max(len(track.samples) for track in self._tracks)
        if flowing := [len(track.samples) for track in self._tracks if track.flowing]:
            return most if most - min(flowing) > _MOST_LEAD * self.rate else min(flowing)
        playing_nothing = self._tracks[-1].is_open and self.source.computer
        return most or (round(elapsed * self.rate) if playing_nothing and elapsed <= _ASLEEP_AFTER else 0)

    def _pass_on(self, count: int) -> None:
        if count > 0:
            self._count += count
            self.heard.emit(np.stack([track.take(count) for track in self._tracks], axis=1))

    def _close_devices(self) -> None:
        for track in self._tracks:
            track.close()
        self._pass_on(max(len(track.samples) for track in self._tracks))

    def _break(self) -> None:
        self._pass_on(round(_BREAK * self.rate))

    def _begin_gap(self, cause: str, began: float) -> None:
        if self._gap is None:
            self._gap = _Gap(cause, self.seconds, began)
            if not any(track.is_open for track in self._tracks):
                self._break()

    def _end_gap(self) -> None:
        gap, self._gap = self._gap, None
        if gap:
            seconds = max(1, round(time.time() - gap.began))
            length = self.tr("{0} s").format(seconds) if seconds < 120 else self.tr("{0} min").format(seconds // 60)
            self.gap_ended.emit(TranscriptWarning(GAP, gap.cause.format(length), gap.start, self.seconds))

    def _trouble(self) -> str:
        first, last = self._tracks[0], self._tracks[-1]
        if self.source.microphone is not None and not first.is_open:
            sentence = self.tr(
                "The microphone “{0}” was disconnected. What was said so far is kept. Plug it in again to go on."
            )
            return server_lost_sentence() if server_was_lost() else sentence.format(first.name)
        if not last.is_open:
            return self.tr("The speakers were disconnected. What was said so far is kept. Connect them to go on.")
        if first.silent and self.source.microphone is not None:
            sentence = self.tr("“{0}” is silent. Check that it is not muted and that Offscribe may use it.")
            return sentence.format(first.name)
        return self.tr("The computer is playing nothing.") if first.silent else ""

    def _tell(self, trouble: str) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self.trouble_changed.emit(trouble)
