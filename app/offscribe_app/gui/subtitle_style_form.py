"""The fields of a subtitle style: a preset, and the limits that it sets."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from offscribe_app.gui.dialogs.base import form
from offscribe_app.gui.widgets import Choice, Switch, column
from offscribe_recognizer.transcript import subtitle_style as styles
from offscribe_recognizer.transcript.subtitle_style import SubtitleStyle, preset_of, with_preset


class SubtitleStyleForm(QWidget):
    changed = Signal(SubtitleStyle)

    def __init__(self, style: SubtitleStyle) -> None:
        super().__init__()
        self._style = style
        self._showing = False
        presets = {
            "standard": self.tr("Standard"),
            "broadcast": self.tr("Television"),
            "streaming": self.tr("Streaming"),
            "children": self.tr("Children"),
            "vertical": self.tr("Upright video"),
            None: self.tr("Your own"),
        }
        self.preset = Choice(self.tr("Preset"), presets.items())
        rows = (  # the field, its caption, its least and greatest value, its decimals and its step
            ("max_line_width", self.tr("Characters a line"), 1, styles.MAX_LINE_WIDTH, 0, 1),
            ("max_line_count", self.tr("Lines"), 1, styles.MAX_LINE_COUNT, 0, 1),
            ("max_reading_speed", self.tr("Characters a second"), 1, styles.MAX_READING_SPEED, 1, 1),
            ("min_duration", self.tr("Shortest, seconds"), 0, styles.MAX_DURATION, 3, 0.1),
            ("max_duration", self.tr("Longest, seconds"), 0.5, styles.MAX_DURATION, 3, 0.5),
            ("min_gap", self.tr("Gap, seconds"), 0, styles.MAX_GAP, 3, 0.04),
        )
        self.limits: dict[str, QDoubleSpinBox] = {}
        for name, _, least, most, decimals, step in rows:
            self.limits[name] = spin = QDoubleSpinBox(decimals=decimals, minimum=least, maximum=most, singleStep=step)
            spin.setKeyboardTracking(False)
            spin.valueChanged.connect(lambda value, name=name: self._on_limit(name, value))
        self.speaker_names = Switch(self.tr("Show the speakers' names"))
        self.highlight_words = Switch(self.tr("Highlight each word as it is said"))
        fields = form((self.tr("Preset"), self.preset), *((caption, self.limits[name]) for name, caption, *_ in rows))
        fields.setVerticalSpacing(6)
        self.setLayout(column(fields, self.speaker_names, self.highlight_words))
        self.setFocusProxy(self.preset)
        self.show_style(style)
        self.preset.activated.connect(self._on_preset)
        self.speaker_names.toggled.connect(lambda on: self._change(replace(self._style, speaker_names=on)))
        self.highlight_words.toggled.connect(lambda on: self._change(replace(self._style, highlight_words=on)))

    def subtitle_style(self) -> SubtitleStyle:
        return self._style

    def show_style(self, style: SubtitleStyle) -> None:
        self._style, self._showing = style, True
        self.preset.choose(preset_of(style))
        for name, spin in self.limits.items():
            spin.setValue(getattr(style, name))
        self.speaker_names.setChecked(style.speaker_names)
        self.highlight_words.setChecked(style.highlight_words)
        self._showing = False

    def _on_preset(self) -> None:
        if preset := self.preset.currentData():
            self._change(with_preset(self._style, preset))

    def _on_limit(self, name: str, value: float) -> None:
        """The shortest and the longest duration push each other along."""
        if self._showing:
            return
        changes: dict[str, Any] = {name: value if self.limits[name].decimals() else int(value)}
        if name == "min_duration":
            changes["max_duration"] = max(value, self._style.max_duration)
        elif name == "max_duration":
            changes["min_duration"] = min(value, self._style.min_duration)
        self._change(replace(self._style, **changes))

    def _change(self, style: SubtitleStyle) -> None:
        if not self._showing and style != self._style:
            self.show_style(style)
            self.changed.emit(style)
