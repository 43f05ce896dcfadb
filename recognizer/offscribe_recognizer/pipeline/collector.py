"""Takes the engine's results in order, settles the language, and builds the transcript."""

import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future
from dataclasses import replace
from queue import Empty, SimpleQueue
from typing import TypeVar

from offscribe_recognizer.core.errors import Cancelled, DeviceError, OffscribeError
from offscribe_recognizer.core.progress import Progress
from offscribe_recognizer.families.whisper.cpu import out_of_memory
from offscribe_recognizer.pipeline.feeder import POLL_SECONDS, Ended, Feeder, Item, Job, Submitted
from offscribe_recognizer.pipeline.language import elected, guessed, has_enough_votes
from offscribe_recognizer.pipeline.requests import Update, WindowDone
from offscribe_recognizer.pipeline.speakers.labels import labelled_as_asked
from offscribe_recognizer.runtime.failures import Failure, classify, message_of
from offscribe_recognizer.transcript.channels import segmenter_for
from offscribe_recognizer.transcript.parts import ModelIdentity, Segment, WindowResult
from offscribe_recognizer.transcript.transcript import Transcript

T = TypeVar("T")


class _Dropped(Exception):
    """This request alone was cancelled."""


def take(queue: SimpleQueue[T], cancel: threading.Event) -> T:
    """Polls, because a plain wait would not see the event, nor Ctrl+C on Windows."""
    while True:
        _check(cancel)
        try:
            return queue.get(timeout=POLL_SECONDS)
        except Empty:
            continue


def _check(cancel: threading.Event) -> None:
    if cancel.is_set():
        raise Cancelled("Cancelled.")


class Collector:
    """For one job."""

    def __init__(self, job: Job, feeder: Feeder, model: ModelIdentity, cancel: threading.Event) -> None:
        self._job, self._feeder, self._model, self._cancel = job, feeder, model, cancel
        self._held: deque[Item] = deque()  # taken from the job, to look ahead
        self._segmenter = segmenter_for(job.request.options)
        self._results: list[WindowResult] = []
        self._segments: list[Segment] = []

    def reports(self) -> Iterator[Update]:
        item: Item | None = None
        try:
            while not isinstance(item, Ended | OffscribeError):
                item = self._held.popleft() if self._held else self._take()
                yield self._report(item)
        except _Dropped:
            self._feeder.drop(self._job)
            while not any(isinstance(each, Ended | OffscribeError) for each in (item, *self._held)):
                item = self._take()
            yield Cancelled()

    def _report(self, item: Item) -> Update:
        if isinstance(item, BaseException) and not isinstance(item, OffscribeError):
            raise item
        if self._job.cancelled:
            raise _Dropped
        if isinstance(item, Ended):
            return self._transcript(item)
        if not isinstance(item, Submitted):
            return item
        if item.window is not None:
            self._settle_language(item)
        result = self._result(item)
        if self._job.language and not self._job.request.options.language:
            result = replace(result, language=self._job.language)  # also without words, or a resumed run votes again
        if item.place:
            result = replace(result, **item.place)
        if item.turns:
            result = self._with_turns(result, item.turns)
        segments = self._segmenter.add(result)
        self._results.append(result)
        self._segments += segments
        return WindowDone(result, segments, item.reused and not item.turns)

    def _with_turns(self, result: WindowResult, listening: Future[WindowResult]) -> WindowResult:
        if error := self._failure_of(listening):
            self._job.voice_failure = self._job.voice_failure or error
            return result
        return replace(result, turns=listening.result().turns)

    def _settle_language(self, item: Submitted) -> None:
        """Windows were decoded in their own guess while the vote was open. Only those that guessed wrong are redone."""
        if self._job.language is None and self._result(item).words:
            self._job.language = elected(self._voters(item))
        for each in (item, *self._held):
            if self._job.language and isinstance(each, Submitted) and each.window is not None:
                right = self._job.decoding(self._job.language).prompt == self._job.decoding(None).prompt
                if not right or guessed(self._result(each)) != self._job.language:
                    each.future.cancel()
                    each.future = self._feeder.submit(self._job, each.window, self._job.language)
                each.window = None

    def _voters(self, first: Submitted) -> list[WindowResult]:
        voters = [self._result(first)]
        while not has_enough_votes(voters):
            self._held.append(item := self._take())
            if isinstance(item, Submitted):
                voters.append(self._result(item))
            elif not isinstance(item, Progress):
                break
        return voters

    def _take(self) -> Item:
        item = take(self._job.items, self._cancel)
        if isinstance(item, BaseException) and not isinstance(item, OffscribeError):
            raise item
        if isinstance(item, Submitted):
            self._feeder.collected()
        return item

    def _result(self, item: Submitted) -> WindowResult:
        if error := self._failure_of(item.future):
            raise explained(error)
        return item.future.result()

    def _failure_of(self, future: Future[WindowResult]) -> BaseException | None:
        """Waits for it."""
        while True:
            _check(self._cancel)
            if self._job.cancelled:
                raise _Dropped
            try:
                return future.exception(POLL_SECONDS)
            except TimeoutError:
                continue
            except CancelledError:
                if not self._job.cancelled:
                    raise Cancelled("The recognizer was closed.") from None

    def _transcript(self, ended: Ended) -> Transcript:
        results, job = self._results, self._job
        warnings = [*ended.warnings, *(warning for result in results for warning in result.warnings)]
        spoken = any(result.words for result in results)
        segments = (*self._segments, *self._segmenter.finish())
        if segments and (speakers := job.request.options.speakers):
            segments, about_speakers = labelled_as_asked(segments, results, speakers, job.voice_failure)
            warnings += about_speakers
        return Transcript(
            segments=segments,
            language=(job.language or elected(results)) if spoken else None,
            duration=ended.duration,
            model=self._model,
            options=job.request.options,
            devices=tuple(dict.fromkeys(result.device for result in results)),
            warnings=tuple(sorted(warnings, key=lambda warning: warning.start or 0)),
        )


def explained(error: BaseException) -> OffscribeError:
    if isinstance(error, OffscribeError):
        return error
    if classify(error) is Failure.OUT_OF_MEMORY:
        told = out_of_memory()
    else:
        cause = " ".join(message_of(error).split())
        told = DeviceError(f"The model cannot run ({cause}): try --precision fp32 or another model.")
    told.__cause__ = error
    return told
