"""Plays one recording. Times are seconds."""

from pathlib import Path

from PySide6.QtCore import QLoggingCategory, QObject, QUrl, Signal
from PySide6.QtMultimedia import QAudioOutput, QMediaDevices, QMediaPlayer, QVideoFrame, QVideoSink

_Status = QMediaPlayer.MediaStatus


class Player(QObject):
    moved = Signal(float)
    jumped = Signal(float)  # moved on request
    playing_changed = Signal(bool)
    loaded = Signal()  # `duration`, `available` and `has_picture` may have changed
    picture = Signal(QVideoFrame)
    failed = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.position = 0.0
        self._path: Path | None = None
        self._speed = 1.0
        self._track = 1
        self._ready = False
        self._play_when_ready = False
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

    def prepare(self) -> QMediaPlayer:
        """Starts the media libraries, which takes long enough to be kept out of the window's own start."""
        if self._media is None:
            QLoggingCategory.setFilterRules("qt.multimedia.*.info=false")  # or FFmpeg prints each file's name and tags
            self._media = QMediaPlayer(self)
            self._output = QAudioOutput(self)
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
        self._path, self._ready, self._track = path, False, track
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
        self._play_when_ready = False
        if self._media and self.playing:
            self._media.pause()

    def toggle(self) -> None:
        self.pause() if self.playing else self.play()

    def seek(self, seconds: float) -> None:
        self.position = max(0.0, min(seconds, self.duration or seconds))
        if self._media and self._ready:
            self._media.setPosition(round(self.position * 1000))
        self.moved.emit(self.position)
        self.jumped.emit(self.position)

    def play_from(self, seconds: float) -> None:
        self.seek(seconds)
        self.play()

    def set_speed(self, speed: float) -> None:
        self._speed = speed
        if self._media:
            self._media.setPlaybackRate(speed)

    def _on_position(self, milliseconds: int) -> None:
        if self._ready:
            self.position = milliseconds / 1000
            self.moved.emit(self.position)

    def _on_status(self, status: _Status) -> None:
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
        self._path, self._ready = None, False
        self.loaded.emit()
        self.failed.emit(self.tr("This recording cannot be played here."))

    def _follow_default_output(self) -> None:
        self._output.setDevice(QMediaDevices.defaultAudioOutput())
