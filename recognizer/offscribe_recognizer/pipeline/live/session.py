"""Turns what arrives in an inbox into captions, on the thread that asks for them."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace

from offscribe_recognizer.audio.cutting import UtteranceCutter
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.core.options import Options
from offscribe_recognizer.core.progress import Progress, Stage
from offscribe_recognizer.core.windows import Window
from offscribe_recognizer.pipeline.language import elected
from offscribe_recognizer.pipeline.live import Caption
from offscribe_recognizer.pipeline.live.inbox import BlockConverter, Chunk, Inbox
from offscribe_recognizer.pipeline.live.joining import CONTEXT_SECONDS, ContextAdder, JoinedText
from offscribe_recognizer.pipeline.live.passages import PassageReader
from offscribe_recognizer.pipeline.live.routing import LiveRoute
from offscribe_recognizer.pipeline.live.utterances import DraftScheduler, LiveLanguage, UtteranceDecoder
from offscribe_recognizer.pipeline.messages import LiveCode
from offscribe_recognizer.pipeline.pipeline import Pipeline
from offscribe_recognizer.transcript.breaks import ends_sentence
from offscribe_recognizer.transcript.parts import WindowResult
from offscribe_recognizer.transcript.segments import Segmenter
from offscribe_recognizer.transcript.text import space_between
from offscribe_recognizer.transcript.transcript import Transcript

_BEHIND, _CAUGHT_UP = 3.0, 1.0  # seconds
_TRAILING_PUNCTUATION = ".…,-–—。、，"  # a model ends its text with a stop, even in mid-sentence
_LONGEST_PHRASE = 7.0  # seconds; at most this much is left to do when a dictation ends


@dataclass(frozen=True)
class Dictating:
    expected_language: str | None = None


class LiveSession:
    """Only with `keep` or `dictating` is anything kept, for `transcript`. Sentences then run across pauses."""

    def __init__(
        self,
        pipeline: Pipeline,
        options: Options,
        inbox: Inbox,
        *,
        keep: bool = False,
        dictating: Dictating | None = None,
    ) -> None:
        if options.track is not None or options.speakers is not None:
            raise UsageError(LiveCode.NO_TRACKS_OR_SPEAKERS())
        pipeline.check(options)
        self.pipeline, self._options, self._inbox = pipeline, options, inbox
        self._route = LiveRoute(pipeline.pool, options, inbox.monitor, hurried=bool(dictating))
        self._converter = BlockConverter(inbox.rate)
        self._text = JoinedText() if keep or dictating else None
        # With the sound before it, an utterance in another language would be detected as a mixture.
        self._context = ContextAdder() if self._text and not self._route.mixed else None
        self._passages = PassageReader(self._route, _LONGEST_PHRASE) if dictating and self._context else None
        self._utterances: deque[Window] = deque()  # those that are being decoded
        room = self._route.window_seconds - (CONTEXT_SECONDS if self._context else 0)
        self._cutter = UtteranceCutter(options.vad, longest=min(room, _LONGEST_PHRASE) if dictating else room)
        vote = LiveLanguage(dictating.expected_language, lasting=True) if dictating else LiveLanguage()
        self._finals = UtteranceDecoder(self._route, inbox.wake, vote)
        self._drafts = DraftScheduler(self._finals, sparing=bool(dictating))
        self._final_segmenter, self._draft_segmenter = Segmenter(options), Segmenter(options)
        self._partial = self._last_final = ""
        self._behind = 0
        self._read_all = False

    def run(self) -> Generator[Caption | Progress, None, None]:
        """Until the inbox has ended and all of it is text. If its source failed, that error comes last."""
        try:
            while not self._read_all or self._finals:
                self._inbox.monitor.check()
                if busy := self._can_read():
                    self._read()
                yield from self._lag()
                yield from self._finished()
                yield from self._draft()
                if not busy and not self._can_read() and (self._finals or not self._read_all):
                    self._inbox.wait()
            yield from self._lag()
        finally:
            self._inbox.cancel()
            self._drafts.drop()
            self._finals.cancel()
            if self._passages:
                self._passages.stop()
        if self._inbox.error:
            raise self._inbox.error

    def transcript(self) -> Transcript:
        """Of the final text. Its sentences run across utterances, as a file's run across windows."""
        results = self._passages.results() if self._passages else self._text.results if self._text else []
        segmenter = Segmenter(self._options)
        segments = [segment for result in results for segment in segmenter.add(result)]
        return Transcript(
            segments=(*segments, *segmenter.finish()),
            language=elected(replace(result, language_odds={}) for result in results),  # as they were decoded
            duration=self._inbox.seconds,
            model=self._route.main.identity,
            options=self._options,
            devices=tuple(dict.fromkeys(result.device for result in results)),
            warnings=tuple(warning for result in results for warning in result.warnings),
        )

    def whole_caption(self) -> Caption:
        """The transcript so far, on one line."""
        transcript, text = self.transcript(), ""
        for segment in (segments := transcript.segments):
            text += space_between(text, segment.text) + segment.text
        start, end = (segments[0].start, segments[-1].end) if segments else (0.0, 0.0)
        language, warnings = transcript.language, transcript.warnings
        return Caption(text=text.strip(), start=start, end=end, final=False, language=language, warnings=warnings)

    def _can_read(self) -> bool:
        waiting = self._inbox.seconds > self._inbox.seconds_taken or self._inbox.exhausted
        return waiting and not self._read_all and len(self._finals) < self._route.capacity

    def _read(self) -> None:
        if self._inbox.exhausted:
            if self._passages:
                self._passages.stop()
            for block in self._converter.finish():
                self._submit(self._cutter.push(block))
            self._submit(self._cutter.finish())
            self._read_all = True
        elif (samples := self._inbox.take()) is not None:
            for block in self._converter.push(samples):
                self._submit(self._cutter.push(block))

    def _submit(self, windows: Iterable[Window]) -> None:
        for window in windows:
            self._drafts.drop()
            self._utterances.append(window)
            self._finals.add(self._context.add(window) if self._context else window)

    def _finished(self) -> Iterator[Caption]:
        for decoded in self._finals.ready():
            utterance = self._utterances.popleft()
            result = self._text.add(decoded, utterance.start) if self._text else decoded
            if self._passages:
                self._passages.add(utterance, decoded)
            text, shown, self._partial = _text_of(self._final_segmenter, result), self._partial, ""
            if self._context and ends_sentence(self._last_final):  # that stop is shown already, and stays
                text = text[:1].title() + text[1:]
            self._last_final = text or self._last_final
            if text or shown or result.warnings:
                yield self._caption(text, result, final=True)

    def _draft(self) -> Iterator[Caption]:
        if draft := self._drafts.ready():
            text = _text_of(self._draft_segmenter, draft).rstrip(_TRAILING_PUNCTUATION).strip()
            if text and text != self._partial:
                self._partial = text
                yield self._caption(text, draft, final=False)
        # Drafts get only the time that final text leaves over.
        if not self._finals and not self._can_read() and self._drafts.is_due(spoken := self._cutter.spoken):
            self._drafts.begin(self._cutter.so_far(), spoken)

    def _lag(self) -> Iterator[Progress]:
        inbox = self._inbox
        # Sound that came faster than the clock was not spoken just now, so it is not late.
        seconds = min(inbox.seconds, inbox.elapsed) - (self._finals.oldest_end or inbox.seconds_taken)
        behind = round(seconds) if seconds >= (_CAUGHT_UP if self._behind else _BEHIND) else 0
        if behind != self._behind:
            self._behind = behind
            yield Progress(Stage.CATCHING_UP, total=behind)

    def _caption(self, text: str, result: WindowResult, *, final: bool) -> Caption:
        words = result.words
        return Caption(
            text=text,
            start=words[0].start if words else result.start,
            end=words[-1].end if words else result.end,
            final=final,
            language=result.language,
            behind=float(self._behind),
            warnings=result.warnings if final else (),
        )


def captions(pipeline: Pipeline, options: Options, chunks: Iterable[Chunk], inbox: Inbox) -> Iterator[Caption]:
    """For `Recognizer.listen`. Nothing is read before the first caption is asked for."""
    session = LiveSession(pipeline, options, inbox)

    def stream() -> Iterator[Caption]:
        inbox.fill_from(chunks)
        with closing(session.run()) as reports:
            yield from (report for report in reports if isinstance(report, Caption))

    return stream()


def _text_of(segmenter: Segmenter, result: WindowResult) -> str:
    """With the vocabulary's corrections and the chosen script."""
    return "".join(segment.text for segment in (*segmenter.add(result), *segmenter.finish())).strip()
