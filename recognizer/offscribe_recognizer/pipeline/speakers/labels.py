"""From the turns of a recording's windows to its labelled segments."""

from bisect import bisect_left
from collections.abc import Sequence

from offscribe_recognizer.core.options import Speakers
from offscribe_recognizer.pipeline.speakers.clustering import who_spoke
from offscribe_recognizer.pipeline.speakers.finder import explain
from offscribe_recognizer.transcript.parts import SPEAKERS_FAILED, Segment, TranscriptWarning, Turn, WindowResult
from offscribe_recognizer.transcript.speakers import in_order_of_appearance, labelled
from offscribe_recognizer.transcript.text import words_of

_SLACK = 0.1  # seconds by which a word's time may be off

ONE_CHANNEL = TranscriptWarning(
    "one_channel", "Only one channel has speech of its own: to tell people apart, label the speakers by voice."
)


def labelled_as_asked(
    segments: tuple[Segment, ...], results: Sequence[WindowResult], speakers: Speakers, failure: BaseException | None
) -> tuple[tuple[Segment, ...], list[TranscriptWarning]]:
    """A finished run's segments, and what its reader should know. Whatever goes wrong, the text is kept."""
    if speakers == "channels":  # these have had their speakers from the start
        return segments, [ONE_CHANNEL] if len({segment.speaker for segment in segments}) == 1 else []
    if failure is None:
        try:
            return labelled_by_voice(segments, results, speakers), []
        except Exception as error:
            failure = error
    return segments, [TranscriptWarning(SPEAKERS_FAILED, f"The speakers are not labelled. {explain(failure)}")]


def labelled_by_voice(
    segments: Sequence[Segment], results: Sequence[WindowResult], speakers: Speakers
) -> tuple[Segment, ...]:
    middles = sorted((word.start + word.end) / 2 for segment in segments for word in words_of(segment))

    def has_words(turn: Turn) -> bool:
        """A laugh or a cough would otherwise count as one more voice."""
        return bisect_left(middles, turn.start - _SLACK) < bisect_left(middles, turn.end + _SLACK)

    windows = [list(filter(has_words, result.turns or ())) for result in results]
    spans = who_spoke(windows, speakers if isinstance(speakers, int) else None)
    return in_order_of_appearance(labelled(segments, spans))
