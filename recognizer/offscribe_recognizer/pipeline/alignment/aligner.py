"""From a user's text and the transcript of what the model heard, to that text with times."""

from bisect import bisect_right
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

import numpy as np

from offscribe_recognizer.core.errors import Message
from offscribe_recognizer.core.options import MIXED, Options
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.engine.protocols import Decoding
from offscribe_recognizer.engine.results import UNCLEAR_SOUND
from offscribe_recognizer.pipeline.alignment import messages
from offscribe_recognizer.pipeline.alignment.forcing import doubtful_stretches, force
from offscribe_recognizer.pipeline.alignment.matching import comparable
from offscribe_recognizer.pipeline.alignment.messages import AlignCode, AlignmentError
from offscribe_recognizer.pipeline.alignment.onsets import OnsetFinder
from offscribe_recognizer.pipeline.alignment.placing import Placement, ScriptWord, place
from offscribe_recognizer.pipeline.alignment.reading import GivenText
from offscribe_recognizer.pipeline.alignment.retiming import Retiming, find_retiming
from offscribe_recognizer.pipeline.alignment.script import Passage, Role
from offscribe_recognizer.pipeline.pipeline import Pipeline
from offscribe_recognizer.pipeline.requests import Request
from offscribe_recognizer.pipeline.windows import open_sound
from offscribe_recognizer.transcript.editing import retimed
from offscribe_recognizer.transcript.parts import SPEECH_FAILED, Segment, TranscriptWarning, WindowResult, Word
from offscribe_recognizer.transcript.segments import Segmenter
from offscribe_recognizer.transcript.text import text_of
from offscribe_recognizer.transcript.transcript import Transcript

_QUOTED = 60  # characters
_LEAST_UNCONFIRMED = 4  # words; an interjection that the model missed is not worth a warning


def align(pipeline: Pipeline, request: Request, given: GivenText, heard: Transcript, monitor: Monitor) -> Transcript:
    """`heard` is what `pipeline` made of `request`. A text that is not this recording's raises `AlignmentError`."""
    words = comparable([word for segment in heard.segments for word in segment.words])
    if not words:
        raise AlignmentError(AlignCode.NO_SPEECH(name=given.name))
    if isinstance(given.content, Transcript):
        if not (retiming := find_retiming(given.content.segments, words, heard.duration, monitor)):
            raise AlignmentError(AlignCode.OTHER_SUBTITLES(name=given.name))
        segments = tuple(map(_moved, given.content.segments, retiming.times))
        warnings = [*given.content.warnings, *_changes(retiming, segments)]
    else:
        if not (placement := place(given.content, words, heard.duration, monitor)):
            raise AlignmentError(AlignCode.OTHER_SCRIPT(name=given.name))
        _refine(pipeline, request, placement, heard, monitor)
        segments = _segments(given.content, placement.words, heard)
        warnings = list(_unmatched(given.content, placement))
    warnings += (warning for warning in heard.warnings if not _is_made_good(warning, segments))
    return replace(heard, segments=segments, warnings=tuple(sorted(warnings, key=lambda warning: warning.start or 0)))


def _is_made_good(warning: TranscriptWarning, segments: Sequence[Segment]) -> bool:
    """What the model could not make out is no loss where the text says it."""
    if warning.code not in (SPEECH_FAILED, UNCLEAR_SOUND) or warning.start is None or warning.end is None:
        return False
    return any(segment.start < warning.end and warning.start < segment.end for segment in segments)


# A script


def _refine(pipeline: Pipeline, request: Request, placement: Placement, heard: Transcript, monitor: Monitor) -> None:
    """In one more reading of the sound: times the words that were not heard, and finds where each word begins."""
    options, onsets = request.options, OnsetFinder()
    if not heard.language or options.task == "translate" or options.language == MIXED:
        return
    chosen = pipeline.pool.choice_for(options, heard.language, monitor)
    if not (can := chosen.model.capabilities).times_text:  # nor do such a model's words take in the pause before them
        return
    with open_sound(request.source, options.track) as sound:
        blocks = onsets.listen(sound.blocks(), monitor)
        if stretches := list(doubtful_stretches(placement, heard.duration, can.window_seconds)):
            force(stretches, blocks, chosen.load(monitor), Decoding(language=heard.language), monitor)
        deque(blocks, maxlen=0)
    spoken = [word for word in placement.words if word.spoken]
    onsets.move_starts(spoken)
    for word, following in reversed(list(pairwise(spoken))):  # times from two passes may cross
        word.start, word.end = min(word.start, following.start), min(word.end, following.start)


def _segments(script: Sequence[Passage], words: Sequence[ScriptWord], heard: Transcript) -> tuple[Segment, ...]:
    """The script's own paragraphs and speakers. Without any names, those that the recording was labelled with."""
    segmenter, segments = Segmenter(Options()), []
    starts = [segment.start for segment in heard.segments]
    speaker, new_paragraph = None, True
    has_paragraphs = any(passage.starts_paragraph for passage in script[1:])
    for number, group in groupby(words, lambda word: word.passage):
        passage = script[number]
        new_paragraph |= passage.starts_paragraph
        said = [
            Word(word.text, round(word.start, 3), round(word.end, 3), word.probability) for word in group if word.spoken
        ]
        if not said:
            speaker = passage.name or speaker
            continue
        result = WindowResult(index=number, start=said[0].start, end=said[-1].end, words=tuple(said))
        for segment in (*segmenter.add(result), *segmenter.finish()):
            voice = heard.segments[max(bisect_right(starts, (segment.start + segment.end) / 2) - 1, 0)].speaker
            opens = new_paragraph if has_paragraphs else None
            segments.append(replace(segment, speaker=speaker or voice, starts_paragraph=opens))
            new_paragraph = False
    return tuple(segments)


def _unmatched(script: Sequence[Passage], placement: Placement) -> Iterator[TranscriptWarning]:
    for is_left_out, group in groupby(
        placement.words, lambda word: not word.spoken and script[word.passage].role is not Role.SPEAKER
    ):
        if is_left_out:
            words = list(group)
            lines = script[words[0].passage].line, script[words[-1].passage].line
            text = _quoted("".join(word.text for word in words))
            code = AlignCode.NOT_SPOKEN if lines[0] == lines[1] else AlignCode.LINES_NOT_SPOKEN
            yield _warning(messages.TEXT_NOT_SPOKEN, code(line=lines[0], last=lines[1], text=text), words[0].start)
    for number, sentence in groupby((word for word in placement.words if word.spoken), lambda word: word.passage):
        if len(words := list(sentence)) >= _LEAST_UNCONFIRMED and 4 * sum(word.exact for word in words) < len(words):
            message = AlignCode.UNCONFIRMED(line=script[number].line, text=_quoted(script[number].text))
            yield _warning(messages.TEXT_UNCONFIRMED, message, words[0].start, words[-1].end)
    for said in placement.unwritten:
        message = AlignCode.NOT_IN_TEXT(text=_quoted(text_of(said)))
        yield _warning(messages.SPEECH_NOT_IN_TEXT, message, said[0].start, said[-1].end)


# Subtitles


def _moved(cue: Segment, times: tuple[float, float]) -> Segment:
    if times == (cue.start, cue.end):
        return cue
    return retimed(cue, lambda time: float(np.interp(time, (cue.start, cue.end), times)))


def _changes(retiming: Retiming, cues: Sequence[Segment]) -> Iterator[TranscriptWarning]:
    def about(code: str, kind: AlignCode, numbers: Sequence[int], **facts: object) -> TranscriptWarning:
        message = kind(first=numbers[0] + 1, last=numbers[-1] + 1, **facts)
        return _warning(code, message, cues[numbers[0]].start, cues[numbers[-1]].end)

    if not retiming.certain:
        yield _warning(messages.CUES_UNCHECKED, AlignCode.UNCHECKED())
    if retiming.rate != 1:
        yield _warning(messages.CUES_MOVED, AlignCode.RATE_CHANGED(rate=retiming.rate))
    for part in retiming.parts:
        if abs(part.offset) >= 0.005:
            kind = AlignCode.MOVED_LATER if part.offset > 0 else AlignCode.MOVED_EARLIER
            yield about(messages.CUES_MOVED, kind, part.cues, seconds=abs(part.offset))
    for is_cut_out, group in groupby(range(len(cues)), retiming.cut_out.__contains__):
        if is_cut_out:
            numbers = list(group)
            text = _quoted(" ".join(cues[number].text.strip() for number in numbers))
            yield about(messages.TEXT_NOT_SPOKEN, AlignCode.CUT_OUT, numbers, text=text)


def _warning(code: str, message: Message, start: float | None = None, end: float | None = None) -> TranscriptWarning:
    return TranscriptWarning(code, str(message), start and round(start, 3), end and round(end, 3))


def _quoted(text: str) -> str:
    """Of a long passage, its two ends."""
    text = text.strip()
    return text if len(text) <= 4 * _QUOTED else f"{text[: 2 * _QUOTED].rstrip()} … {text[-_QUOTED:].lstrip()}"
