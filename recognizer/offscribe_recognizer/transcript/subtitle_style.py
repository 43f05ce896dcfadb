"""The limits that subtitles keep to."""

from dataclasses import dataclass

from offscribe_recognizer.core.errors import UsageError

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
                raise UsageError(f"{name} must be a whole number from 1 to {highest}, not {value!r}.")
        if not 0.5 <= self.max_duration <= MAX_DURATION:
            raise UsageError(f"max_duration must be from 0.5 to {MAX_DURATION:g} seconds, not {self.max_duration!r}.")
        if not 0 <= self.min_duration <= self.max_duration:
            raise UsageError(
                f"min_duration must be from 0 to {self.max_duration:g} seconds (max_duration), "
                f"not {self.min_duration!r}."
            )


DEFAULT_STYLE = SubtitleStyle()
