"""The player of one recording, and its controls. Times are seconds."""

import math
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QLocale, QLoggingCategory, QObject, QSize, Qt, QTimer, QUrl, Signal
from PySide6.QtMultimedia import QAudioOutput, QMediaDevices, QMediaMetaData, QMediaPlayer, QVideoFrame, QVideoSink
from PySide6.QtWidgets import QFrame, QSlider

from offscribe_app.gui.background import Background
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.playback.waveform import Waveform
from offscribe_app.gui.widgets import Choice, Grow, IconButton, Label, row
from offscribe_app.gui.wording import length_text
from offscribe_recognizer.core.clock import clock

_Status = QMediaPlayer.MediaStatus
SPEEDS = (0.5, 0.75, 1.0, 1.25, 1.5, 1.75, 2.0)
SKIP_SECONDS = 5
_LONGEST_STEP = 0.1
_AT_THE_END = 0.05


class Player(QObject):
    moved = Signal(float)
    jumped = Signal(float)  # moved on request
    playing_changed = Signal(bool)
    loaded = Signal()  # `duration`, `available` and `has_picture` may have changed
    looping_changed = Signal(bool)
    picture = Signal(QVideoFrame)
    failed = Signal(str)
    refused = Signal(object, int)  # a file and a track that Qt cannot read

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.position = 0.0
        self._path: Path | None = None
        self._speed = 1.0
        self._track = 1
        self._ready = False
        self._play_when_ready = False
        self._reported_at = 0.0  # when `position` was last set
        self._until = math.inf
        self._loop: tuple[float, float] | None = None
        self._volume = 1.0
        self.rewind = 0.0  # how far back it carries on after an interruption
        self._interrupted = False
        self._media: QMediaPlayer | None = None

    @property
    def available(self) -> bool:
        return self._path is not None

    @property
    def playing(self) -> bool:
        return self._media is not None and self._media.isPlaying()

    @property
    def duration(self) -> float:
        return self._media.duration() / 1000 if self._media and self._ready else 0.0

    @property
    def has_picture(self) -> bool:
        return self._media is not None and self._ready and self._media.hasVideo()

    @property
    def frame_rate(self) -> float | None:
        return (self.has_picture and self.prepare().metaData().value(QMediaMetaData.Key.VideoFrameRate)) or None

    def now(self) -> float:
        """More exact than `position`, which moves in steps longer than a frame."""
        ahead = min(monotonic() - self._reported_at, _LONGEST_STEP) if self.playing else 0.0
        return self.position + ahead * self._speed

    def prepare(self) -> QMediaPlayer:
        """Starts the media libraries, which takes long enough to be kept out of the window's own start."""
        if self._media is None:
            QLoggingCategory.setFilterRules("qt.multimedia.*.info=false")  # or FFmpeg prints each file's name and tags
            self._media = QMediaPlayer(self)
            self._output = QAudioOutput(self)
            self._output.setVolume(self._volume)
            self._devices = QMediaDevices(self)
            self._devices.audioOutputsChanged.connect(self._follow_default_output)
            sink = QVideoSink(self)
            sink.videoFrameChanged.connect(self.picture)
            self._media.setAudioOutput(self._output)
            self._media.setVideoSink(sink)
            self._media.setPlaybackRate(self._speed)
            self._media.positionChanged.connect(self._on_position)
            self._media.playingChanged.connect(self.playing_changed)
            self._media.mediaStatusChanged.connect(self._on_status)
            self._media.errorOccurred.connect(self._on_error)
        return self._media

    def load(self, path: Path | None, track: int = 1, position: float = 0.0) -> None:
        # A word may be clicked a moment before its recording arrives.
        self._play_when_ready = self._play_when_ready and path is not None and self._path is None
        self._path, self._ready, self._track, self._interrupted = path, False, track, False
        self.end_loop()
        if path or self._media:
            self.prepare().setSource(QUrl())  # the same source again would be ignored
        if path:
            self.prepare().setSource(QUrl.fromLocalFile(path))
        self.position = position
        self.loaded.emit()

    def play(self) -> None:
        if self._path and QMediaDevices.defaultAudioOutput().isNull():
            self.failed.emit(self.tr("No speakers or headphones were found. Connect some to listen."))
        elif self._media and self._ready:
            self._media.play()
        else:
            self._play_when_ready = True

    def pause(self) -> None:
        self._play_when_ready, self._until = False, math.inf
        if self._media and self.playing:
            self._media.pause()

    def toggle(self) -> None:
        self.interrupt() if self.playing else self.carry_on()

    def interrupt(self) -> None:
        self._interrupted = self.playing
        self.pause()

    def carry_on(self) -> None:
        """The rewinding waits until now, so that a paused playhead stays where it was stopped."""
        if self._interrupted and self.rewind:
            self._move(max(self.position - self.rewind, self._loop[0] if self._loop else 0.0))
        elif 0 < self.duration <= self.position + _AT_THE_END:  # as when it was left there, and opened again
            self._move(0.0)
        self._interrupted = False
        self.play()

    def loop(self, start: float, end: float) -> None:
        """Until `end_loop` or a jump."""
        self.play_from(start)
        self._loop = start, end
        self.looping_changed.emit(True)

    def end_loop(self) -> None:
        self._loop = None
        self.looping_changed.emit(False)

    def seek(self, seconds: float) -> None:
        self._until, self._interrupted = math.inf, False
        self.end_loop()
        self._move(seconds)
        self.jumped.emit(self.position)

    def _move(self, seconds: float) -> None:
        self.position = max(0.0, min(seconds, self.duration or seconds))
        self._reported_at = monotonic()
        if self._media and self._ready:
            self._media.setPosition(round(self.position * 1000))
        self.moved.emit(self.position)

    def play_from(self, seconds: float, until: float = math.inf) -> None:
        self.seek(seconds)
        self._until = until
        self.play()

    def set_speed(self, speed: float) -> None:
        self._speed = speed
        if self._media:
            self._media.setPlaybackRate(speed)

    def set_volume(self, loudness: float) -> None:
        """From 0 to 1, as the ear judges it."""
        self._volume = loudness**3
        if self._media:
            self._output.setVolume(self._volume)

    def _on_position(self, milliseconds: int) -> None:
        if self._ready:
            self.position, self._reported_at = milliseconds / 1000, monotonic()
            self.moved.emit(self.position)
            if self.position >= self._until:
                self.pause()
            elif self._loop and self.position >= self._loop[1] and self.playing:
                QTimer.singleShot(0, self, self._repeat)

    def _repeat(self) -> None:
        if self._loop and (self.position >= self._loop[1] or not self.playing):
            self._move(self._loop[0])
            self.play()

    def _on_status(self, status: _Status) -> None:
        if status == _Status.EndOfMedia:
            QTimer.singleShot(0, self, self._repeat)
        if status != _Status.LoadedMedia or self._ready or self._media is None or self._path is None:
            return
        self._ready = True
        wanted = self.position
        if 1 < len(self._media.audioTracks()) >= self._track:
            self._media.setActiveAudioTrack(self._track - 1)
        if self._media.hasVideo():
            self._media.pause()  # a stopped player shows no picture
        if wanted:
            self.seek(wanted)
        self.loaded.emit()
        if self._play_when_ready:
            self.play()

    def _on_error(self) -> None:
        path, self._path, self._ready = self._path, None, False
        self.loaded.emit()
        if path:
            self.refused.emit(path, self._track)

    def _follow_default_output(self) -> None:
        self._output.setDevice(QMediaDevices.defaultAudioOutput())


class PlayerBar(QFrame):
    def __init__(self, player: Player, commands: Commands, background: Background) -> None:
        super().__init__()
        self._player, self._commands = player, commands
        self._expected_duration = 0.0
        self.setObjectName("footer")
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # time runs to the right in every script
        self.waveform = Waveform(background)
        self.play = IconButton(commands.play, "play", "on_accent")
        self.play.setObjectName("play")
        self.play.setFixedSize(40, 40)
        self.play.setIconSize(QSize(24, 24))
        self.elapsed, self.total = Label(), Label(tone="muted")
        self.elapsed.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.speed = Choice(self.tr("Speed"), [(speed, f"{QLocale().toString(speed)}×") for speed in SPEEDS], 1.0)
        self.speed.setToolTip(self.tr("Speed"))
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setRange(10, 100)
        self.volume.setValue(100)
        self.volume.setSingleStep(10)
        self.volume.setFixedWidth(56)
        self.volume.setAccessibleName(self.tr("Volume"))
        self.volume.setToolTip(self.tr("Volume"))
        back, forward = IconButton(commands.skip_back, "back"), IconButton(commands.skip_forward, "forward")
        buttons, length = row(back, self.play, forward, spacing=4), row(self.total, self.volume, self.speed, spacing=12)
        self.setLayout(row(buttons, self.elapsed, Grow(self.waveform), length, margins=(12, 10, 16, 10), spacing=10))
        self._connect()
        self._on_loaded()

    def expect_duration(self, seconds: float) -> None:
        """The length by the library, for as long as the player does not know it."""
        self._expected_duration = seconds
        self._on_loaded()

    def _connect(self) -> None:
        player, commands = self._player, self._commands
        player.moved.connect(self._on_moved)
        player.loaded.connect(self._on_loaded)
        player.playing_changed.connect(self._on_playing)
        self.waveform.sought.connect(player.seek)
        self.speed.currentIndexChanged.connect(lambda index: player.set_speed(SPEEDS[index]))
        commands.play.triggered.connect(player.toggle)
        commands.skip_back.triggered.connect(lambda: player.seek(player.position - SKIP_SECONDS))
        commands.skip_forward.triggered.connect(lambda: player.seek(player.position + SKIP_SECONDS))
        self.volume.valueChanged.connect(lambda percent: player.set_volume(percent / 100))
        commands.louder.triggered.connect(lambda: self.volume.setValue(self.volume.value() + 10))
        commands.quieter.triggered.connect(lambda: self.volume.setValue(self.volume.value() - 10))
        commands.slower.triggered.connect(lambda: self._step_speed(-1))
        commands.faster.triggered.connect(lambda: self._step_speed(1))

    def _step_speed(self, step: int) -> None:
        self.speed.setCurrentIndex(min(len(SPEEDS) - 1, max(0, self.speed.currentIndex() + step)))

    def _on_loaded(self) -> None:
        duration = self._player.duration or self._expected_duration
        self.waveform.setMaximum(round(duration * 1000))
        self.total.setText(length_text(duration))
        self.elapsed.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * len(clock(duration))))
        commands = self._commands
        for part in (self.waveform, commands.play, commands.skip_back, commands.skip_forward):
            part.setEnabled(self._player.available)
        self._on_moved(self._player.position)

    def _on_moved(self, seconds: float) -> None:
        self.waveform.setValue(round(seconds * 1000))
        self.elapsed.setText(clock(seconds))

    def _on_playing(self, playing: bool) -> None:
        self.play.set_glyph("pause" if playing else "play")
        self._commands.play.setText(self.tr("&Pause") if playing else self.tr("&Play"))
