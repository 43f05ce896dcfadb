"""The limits that subtitles keep to."""

from dataclasses import dataclass

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript.messages import TranscriptCode

MAX_LINE_WIDTH = 1000
MAX_LINE_COUNT = 10
MAX_DURATION = 60.0


@dataclass(frozen=True)
class SubtitleStyle:
    max_line_width: int = 42  # a full-width character (Chinese, Japanese, Korean) counts as two
    max_line_count: int = 2
    min_duration: float = 1.0
    max_duration: float = 7.0

    def __post_init__(self) -> None:
        for name, highest in (("max_line_width", MAX_LINE_WIDTH), ("max_line_count", MAX_LINE_COUNT)):
            value = getattr(self, name)
            if not isinstance(value, int) or not 1 <= value <= highest:
                raise UsageError(TranscriptCode.BAD_LINE_LIMIT(name=name, highest=highest, value=value))
        if not 0.5 <= self.max_duration <= MAX_DURATION:
            raise UsageError(TranscriptCode.BAD_MAX_DURATION(highest=MAX_DURATION, value=self.max_duration))
        if not 0 <= self.min_duration <= self.max_duration:
            raise UsageError(TranscriptCode.BAD_MIN_DURATION(highest=self.max_duration, value=self.min_duration))


DEFAULT_STYLE = SubtitleStyle()
