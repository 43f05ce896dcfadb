"""Collects where sound was lost, as a bounded number of warnings."""

from enum import Enum

from offscribe_recognizer.transcript.parts import TranscriptWarning

MAX_WARNINGS_OF_A_KIND = 50


class Loss(Enum):
    DAMAGED = "audio_damaged"
    MISSING = "audio_missing"
    CUT_OFF = "audio_cut_off"


_MESSAGES = {
    Loss.DAMAGED: "The recording is damaged {where}; words may be missing there.",
    Loss.MISSING: "Sound is missing {where}: it was lost, or never recorded.",
    Loss.CUT_OFF: "The recording is cut off at {start}: the rest of the file is missing.",
}


class DamageLog:
    def __init__(self) -> None:
        self._spans: dict[Loss, list[tuple[float, float]]] = {loss: [] for loss in Loss}
        self._reach = dict.fromkeys(Loss, 1.0)  # spans closer than this are one

    def add(self, loss: Loss, start: float, end: float) -> None:
        spans = _merged([*self._spans[loss], (start, end)], self._reach[loss])
        while len(spans) > MAX_WARNINGS_OF_A_KIND:
            self._reach[loss] *= 2
            spans = _merged(spans, self._reach[loss])
        self._spans[loss] = spans

    def warnings(self) -> list[TranscriptWarning]:
        found = sorted((start, end, loss.value) for loss, spans in self._spans.items() for start, end in spans)
        return [_warning(Loss(code), start, end) for start, end, code in found]


def _merged(spans: list[tuple[float, float]], reach: float) -> list[tuple[float, float]]:
    merged: list[tuple[float, float]] = []
    for start, end in sorted(spans):
        if merged and start - merged[-1][1] <= reach:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def _warning(loss: Loss, start: float, end: float) -> TranscriptWarning:
    first, last = _clock(start), _clock(end)
    where = f"at {first}" if first == last else f"from {first} to {last}"
    return TranscriptWarning(
        loss.value, _MESSAGES[loss].format(where=where, start=first), round(start, 3), round(end, 3)
    )


def _clock(seconds: float) -> str:
    minutes, second = divmod(round(seconds), 60)
    hour, minute = divmod(minutes, 60)
    return f"{hour}:{minute:02}:{second:02}" if hour else f"{minute}:{second:02}"
