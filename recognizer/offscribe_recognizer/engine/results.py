"""What a family finds in a window, timed in its samples, and how that is put on the recording's clock."""

from dataclasses import dataclass, field

from offscribe_recognizer.core.windows import SAMPLE_RATE, Window
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.transcript.parts import SPEECH_FAILED, Scores, TranscriptWarning, WindowResult, Word

UNCLEAR_SOUND = "unclear_sound"

Span = tuple[int, int]  # samples of a window


@dataclass(frozen=True)
class TimedWord:
    """A word, timed in samples."""

    text: str
    start: int
    end: int
    probability: float
    tokens: tuple[int, ...] = ()  # its punctuation's included

    @property
    def letters(self) -> str:
        return "".join(filter(str.isalnum, self.text.casefold()))


@dataclass(frozen=True)
class LostSpeech:
    span: Span
    cause: str | None  # None where the model found no speech in what the detector took for speech


@dataclass
class Findings:
    words: list[TimedWord] = field(default_factory=list)
    lost: list[LostSpeech] = field(default_factory=list)
    scores: Scores | None = None
    language: str | None = None
    language_odds: dict[str, float] = field(default_factory=dict)


def window_result(window: Window, found: Findings, device: str) -> WindowResult:
    return WindowResult(
        index=window.index,
        start=window.start,
        end=window.end,
        words=tuple(_word(window, word) for word in found.words),
        language=found.language if found.words else None,
        scores=found.scores if found.words else None,
        device=device,
        warnings=tuple(_warning(window, lost) for lost in _joined(found.lost)),
        language_odds=found.language_odds,
    )


def _word(window: Window, word: TimedWord) -> Word:
    """A word lies in one piece, so it never stretches over a pause that was left out."""
    start, end = max(_in_pieces(window, (word.start, word.end)), key=lambda span: span[1] - span[0])
    return Word(word.text, _seconds(start), _seconds(end), round(word.probability, 4), word.tokens)


def _warning(window: Window, lost: LostSpeech) -> TranscriptWarning:
    spans = _in_pieces(window, lost.span)
    start, end = _seconds(spans[0][0]), _seconds(spans[-1][1])
    if lost.cause is None:
        return TranscriptWarning(UNCLEAR_SOUND, str(EngineCode.UNCLEAR_SOUND()), start, end)
    return TranscriptWarning(SPEECH_FAILED, str(EngineCode.SPEECH_FAILED(cause=lost.cause)), start, end)


def _joined(losses: list[LostSpeech]) -> list[LostSpeech]:
    joined: list[LostSpeech] = []
    for lost in sorted(losses, key=lambda each: each.span):
        if joined and joined[-1].cause == lost.cause and joined[-1].span[1] >= lost.span[0]:
            joined[-1] = LostSpeech((joined[-1].span[0], lost.span[1]), lost.cause)
        else:
            joined.append(lost)
    return joined


def _in_pieces(window: Window, span: Span) -> list[Span]:
    """The parts of the recording that a span of the window came from."""
    first, last = (min(edge, len(window.samples)) for edge in span)
    spans, offset = [], 0
    for piece in window.pieces:
        start, end = max(first - offset, 0), min(last - offset, piece.length)
        if start < end or (start == end and first == last):
            spans.append((piece.start + start, piece.start + end))
        offset += piece.length
    return spans


def _seconds(sample: int) -> float:
    return sample * 1000 // SAMPLE_RATE / 1000
