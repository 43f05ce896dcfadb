"""Takes the engine's results in order, settles the language, and builds the transcript."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import replace

from offscribe_recognizer.core.errors import Cancelled, OffscribeError
from offscribe_recognizer.core.progress import Monitor, Progress
from offscribe_recognizer.pipeline.feeder import ActiveRequest, EndOfSound, Feeder, FeedItem, SubmittedWindow
from offscribe_recognizer.pipeline.language import elected, has_enough_votes
from offscribe_recognizer.pipeline.messages import PipelineCode
from offscribe_recognizer.pipeline.pool import result_of
from offscribe_recognizer.pipeline.requests import Update, WindowDone
from offscribe_recognizer.pipeline.speakers.labels import labelled_as_asked
from offscribe_recognizer.transcript.parts import Segment, Turn, WindowResult
from offscribe_recognizer.transcript.segments import segmenter_for
from offscribe_recognizer.transcript.transcript import Transcript


class Collector:
    """For one request. `run` cancels all of them, and is then raised; this one's own cancel is its last update."""

    def __init__(self, active: ActiveRequest, feeder: Feeder, run: Monitor) -> None:
        self._active, self._feeder, self._run = active, feeder, run
        self._options = active.request.options
        self._monitor = replace(active.monitor, parent=run)
        self._held: deque[FeedItem] = deque()  # taken already, to look ahead
        self._all_taken = False
        self._segmenter = segmenter_for(self._options)
        self._results: list[WindowResult] = []
        self._segments: list[Segment] = []

    def updates(self) -> Iterator[Update]:
        try:
            while self._held or not self._all_taken:
                yield self._update(self._held.popleft() if self._held else self._take())
        except Cancelled:
            if self._run.cancelled or not self._monitor.cancelled:
                raise
            self._feeder.drop(self._active)
            while not self._all_taken:
                self._take()
            yield Cancelled()

    def _update(self, item: FeedItem) -> Update:
        self._monitor.check()
        if isinstance(item, EndOfSound):
            return self._transcript(item)
        if not isinstance(item, SubmittedWindow):
            assert isinstance(item, Progress | OffscribeError)
            return item
        if item.window is not None:
            self._settle_language(item)
        result = self._result(item)
        if (language := self._active.route.language) and not self._options.language:
            result = replace(result, language=language)  # also without words, or a resumed run votes again
        if item.place:
            result = replace(result, channel=item.place[0], settled=item.place[1])
        if item.turns:
            result = self._with_turns(result, item.turns)
        segments = self._segmenter.add(result)
        self._results.append(result)
        self._segments += segments
        return WindowDone(result, segments, item.reused and not item.turns)

    def _with_turns(self, result: WindowResult, turns: Future[tuple[Turn, ...]]) -> WindowResult:
        self._monitor.wait(turns)
        if turns.cancelled():
            raise Cancelled(PipelineCode.WAS_CLOSED())
        if error := turns.exception():
            self._active.voice_failure = self._active.voice_failure or error
            return result
        return replace(result, turns=turns.result())

    def _settle_language(self, item: SubmittedWindow) -> None:
        """Windows were decoded in their own guess while the vote was open. Only those that guessed wrong are redone."""
        route = self._active.route
        if route.language is None and self._result(item).words:
            route.language = elected(self._voters(item))
        for each in (item, *self._held):
            if route.language and isinstance(each, SubmittedWindow) and each.window is not None:
                if not route.agrees_with(self._result(each)):
                    each.future.cancel()
                    each.future = self._feeder.submit(self._active, each.window, route.language)
                each.window = None

    def _voters(self, first: SubmittedWindow) -> list[WindowResult]:
        voters = [self._result(first)]
        while not has_enough_votes(voters) and not self._all_taken:
            self._held.append(item := self._take())
            if isinstance(item, SubmittedWindow):
                voters.append(self._result(item))
        return voters

    def _take(self) -> FeedItem:
        item = self._run.take(self._active.items)
        if isinstance(item, BaseException) and not isinstance(item, OffscribeError):
            raise item
        if isinstance(item, SubmittedWindow):
            self._feeder.collected()
        self._all_taken = isinstance(item, EndOfSound | OffscribeError)
        return item

    def _result(self, item: SubmittedWindow) -> WindowResult:
        return result_of(item.future, self._monitor)

    def _transcript(self, end: EndOfSound) -> Transcript:
        results, active = self._results, self._active
        warnings = [*end.warnings, *active.route.warnings(results)]
        warnings += (warning for result in results for warning in result.warnings)
        language = None
        if any(result.words for result in results):
            language = active.route.language or elected(results)
        else:
            warnings += end.if_speechless
        segments = (*self._segments, *self._segmenter.finish())
        if segments and (speakers := self._options.speakers):
            segments, about_speakers = labelled_as_asked(segments, results, speakers, active.voice_failure)
            warnings += about_speakers
        return Transcript(
            segments=segments,
            language=language,
            duration=end.duration,
            model=active.route.identity(language),
            options=self._options,
            devices=tuple(dict.fromkeys(result.device for result in results)),
            warnings=tuple(sorted(warnings, key=lambda warning: warning.start or 0)),
        )
