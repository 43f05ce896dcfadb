"""The player's controls."""

from PySide6.QtCore import QLocale, QSize, Qt
from PySide6.QtWidgets import QFrame

from offscribe_app.gui.commands import Commands
from offscribe_app.gui.look.widgets import Choice, IconButton, Label, row
from offscribe_app.gui.look.wording import clock, length_text
from offscribe_app.gui.playback.player import Player
from offscribe_app.gui.playback.waveform import Waveform
from offscribe_app.gui.system.background import Background

SPEEDS = (0.5, 0.75, 1.0, 1.25, 1.5, 1.75, 2.0)
SKIP_SECONDS = 5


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
        back, forward = IconButton(commands.skip_back, "back"), IconButton(commands.skip_forward, "forward")
        line = row(row(back, self.play, forward, spacing=4), self.elapsed, margins=(12, 10, 16, 10), spacing=10)
        line.addWidget(self.waveform, 1)
        line.addLayout(row(self.total, self.speed, spacing=12))
        self.setLayout(line)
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
        for part in (self.waveform, commands.play, commands.skip_back, commands.skip_forward, commands.play_here):
            part.setEnabled(self._player.available)
        self._on_moved(self._player.position)

    def _on_moved(self, seconds: float) -> None:
        self.waveform.setValue(round(seconds * 1000))
        self.elapsed.setText(clock(seconds))

    def _on_playing(self, playing: bool) -> None:
        self.play.set_glyph("pause" if playing else "play")
        self._commands.play.setText(self.tr("&Pause") if playing else self.tr("&Play"))
