"""The limits that subtitles keep to, and the usual sets of them."""

from dataclasses import dataclass, replace

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript.messages import TranscriptCode

MAX_LINE_WIDTH = 1000
MAX_LINE_COUNT = 10
MAX_DURATION = 60.0
MAX_READING_SPEED = 100.0
MAX_GAP = 1.0


@dataclass(frozen=True)
class SubtitleStyle:
    """The library stores these by position, so new fields go at the end."""

    max_line_width: int = 42  # a full-width character (Chinese, Japanese, Korean) counts as two
    max_line_count: int = 2
    min_duration: float = 1.0
    max_duration: float = 7.0
    max_reading_speed: float = 20.0  # characters a second
    min_gap: float = 0.0  # seconds between cues, kept even where that costs speech
    speaker_names: bool = True
    highlight_words: bool = False
    max_words_per_line: int | None = None

    def __post_init__(self) -> None:
        counts = {"max_line_width": MAX_LINE_WIDTH, "max_line_count": MAX_LINE_COUNT}
        if self.max_words_per_line is not None:
            counts["max_words_per_line"] = MAX_LINE_WIDTH
        for name, highest in counts.items():
            value = getattr(self, name)
            if not isinstance(value, int) or not 1 <= value <= highest:
                raise UsageError(TranscriptCode.BAD_LINE_LIMIT(name=name, highest=highest, value=value))
        if not 0.5 <= self.max_duration <= MAX_DURATION:
            raise UsageError(TranscriptCode.BAD_MAX_DURATION(highest=MAX_DURATION, value=self.max_duration))
        if not 0 <= self.min_duration <= self.max_duration:
            raise UsageError(TranscriptCode.BAD_MIN_DURATION(highest=self.max_duration, value=self.min_duration))
        if not 1 <= self.max_reading_speed <= MAX_READING_SPEED:
            raise UsageError(TranscriptCode.BAD_READING_SPEED(highest=MAX_READING_SPEED, value=self.max_reading_speed))
        if not 0 <= self.min_gap <= MAX_GAP:
            raise UsageError(TranscriptCode.BAD_GAP(highest=MAX_GAP, value=self.min_gap))


DEFAULT_STYLE = SubtitleStyle()

# What a preset decides, in the order of the rows below. The other fields are the user's choice with any preset.
LIMITS = ("max_line_width", "max_line_count", "min_duration", "max_duration", "max_reading_speed", "min_gap")
PRESETS = {
    "standard": DEFAULT_STYLE,
    "broadcast": SubtitleStyle(37, 2, 1.0, 6.0, 17.0, 0.08),
    "streaming": SubtitleStyle(42, 2, 0.833, 7.0, 20.0, 0.084),
    "children": SubtitleStyle(37, 2, 1.5, 7.0, 13.0, 0.08),
    "vertical": SubtitleStyle(20, 2, 0.5, 3.0, 25.0, 0.0),
}


def with_preset(style: SubtitleStyle, preset: str) -> SubtitleStyle:
    return replace(style, **{name: getattr(PRESETS[preset], name) for name in LIMITS})


def preset_of(style: SubtitleStyle) -> str | None:
    """The preset whose limits these are."""
    return next((preset for preset in PRESETS if with_preset(style, preset) == style), None)
