"""Reads recordings and hands their windows to the engine, on a thread that runs ahead of the results."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any

from offscribe_recognizer.audio.cutting import WindowCutter
from offscribe_recognizer.core.errors import Cancelled, OffscribeError
from offscribe_recognizer.core.languages import MIXED
from offscribe_recognizer.core.options import Options
from offscribe_recognizer.core.progress import Event, Listener, Progress, Stage
from offscribe_recognizer.core.windows import SAMPLE_RATE, Window
from offscribe_recognizer.engine.protocols import Decoding, Engine
from offscribe_recognizer.families.whisper.prompt import prompt_for
from offscribe_recognizer.pipeline.requests import Request
from offscribe_recognizer.pipeline.sources import open_source
from offscribe_recognizer.pipeline.speakers.channels import ChannelCutter, ChannelWindow
from offscribe_recognizer.pipeline.speakers.hearing import Hearing
from offscribe_recognizer.pipeline.speakers.labels import needs_voices
from offscribe_recognizer.transcript.parts import TranscriptWarning, WindowResult

POLL_SECONDS = 0.05
_REPORT_EVERY = 30 * SAMPLE_RATE
_AHEAD = 4  # how far reading may run ahead of a slow consumer, in multiples of the engine's capacity


@dataclass
class Submitted:
    future: Future[WindowResult]
    window: Window | None = None  # kept while the language is open, in case it must be decoded again
    reused: bool = False
    turns: Future[WindowResult] | None = None  # if its voices are being listened to
    place: dict[str, Any] = field(default_factory=dict)  # its result's fields that say which channel it is of


@dataclass(frozen=True)
class Ended:
    duration: float
    warnings: tuple[TranscriptWarning, ...]


Item = Progress | Submitted | Ended | BaseException


class Job:
    """One request on its way from the feeder to the collector."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.items: SimpleQueue[Item] = SimpleQueue()
        self.mixed = request.options.language == MIXED
        kept = next((result.language for result in request.finished if result.language), None)
        self.language = None if self.mixed else request.options.language or kept
        self.by_voice = needs_voices(request.options.speakers)
        self.voice_failure: BaseException | None = None  # the text then goes on without labels

    @property
    def undecided(self) -> bool:
        return self.language is None and not self.mixed

    @property
    def cancelled(self) -> bool:
        return self.request.cancel is not None and self.request.cancel.is_set()

    def decoding(self, language: str | None) -> Decoding:
        options = self.request.options
        return Decoding(
            language=language,
            task=options.task,
            beam_size=options.beam_size,
            prompt=prompt_for(options, language),
            tail_paddings=options.tail_paddings,
        )


class Feeder:
    def __init__(
        self,
        engine: Engine,
        requests: Iterable[Request],
        check: Callable[[Options], None],
        hearing: Hearing,
        listener: Listener,
    ) -> None:
        self._engine, self._check, self._hearing, self._listener = engine, check, hearing, listener
        self._listening: dict[Future[WindowResult], Job] = {}
        self._heard_job: Job | None = None
        self._no_models: OffscribeError | None = None  # one failed download is enough for a run
        self.jobs: SimpleQueue[Job | BaseException | None] = SimpleQueue()
        self._unfinished: dict[Future[WindowResult], Job] = {}
        self._ahead = 0
        self._changed = threading.Condition()
        self._stopped = False
        self._reading = threading.Lock()
        threading.Thread(target=self._feed, args=(requests,), name="feeder", daemon=True).start()

    def submit(self, job: Job, window: Window, language: str | None) -> Future[WindowResult]:
        future = self._engine.submit(window, job.decoding(language))
        with self._changed:
            self._unfinished[future] = job
        future.add_done_callback(self._forget)
        if self._stopped or job.cancelled:
            future.cancel()
        return future

    def collected(self) -> None:
        """The collector took a job or a window."""
        with self._changed:
            self._ahead -= 1
            self._changed.notify()

    def drop(self, job: Job | None = None) -> None:
        """Cancel the unfinished windows of one job, or of all."""
        with self._changed:
            futures = [future for future, owner in (self._unfinished | self._listening).items() if job in (None, owner)]
        for future in futures:
            future.cancel()

    def stop(self) -> None:
        self._stopped = True
        self.drop()
        # Wait for native code to return, or the process could exit under it. A stuck drive is not waited for.
        if self._reading.acquire(timeout=1):
            self._reading.release()

    def _forget(self, future: Future[WindowResult]) -> None:
        with self._changed:
            self._unfinished.pop(future, None)
            self._listening.pop(future, None)
            self._changed.notify()

    def _feed(self, requests: Iterable[Request]) -> None:
        try:
            for request in requests:
                job = Job(request)
                self._wait_for_room(None)
                self.jobs.put(job)
                with self._reading:
                    job.items.put(self._outcome(job))
                self._check_wanted(None)
        except BaseException as error:
            self.jobs.put(error)
        else:
            self.jobs.put(None)

    def _outcome(self, job: Job) -> Item:
        try:
            self._check(job.request.options)
            return self._read(job)
        except BaseException as error:
            return error

    def _read(self, job: Job) -> Ended:
        request, reported = job.request, 0
        finished = {result.index: result for result in request.finished}
        cutter: WindowCutter | ChannelCutter
        with open_source(request) as source:
            job.items.put(Progress(Stage.TRANSCRIBING, total=source.duration))
            if request.options.speakers == "channels":
                cutter = ChannelCutter(source.channels, request.options.vad, by_turns=job.mixed)
                blocks = source.channel_blocks()
            else:
                cutter, blocks = WindowCutter(request.options.vad, by_turns=job.mixed), source.blocks()
            for block in blocks:
                self._check_wanted(job)
                self._hand_over(job, cutter.push(block), finished)
                if cutter.settled - reported >= _REPORT_EVERY:
                    reported = cutter.settled
                    job.items.put(Progress(Stage.TRANSCRIBING, done=reported / SAMPLE_RATE, total=source.duration))
            self._hand_over(job, cutter.finish(), finished)
            return Ended(cutter.samples_seen / SAMPLE_RATE, tuple(source.warnings))

    def _hand_over(self, job: Job, cuts: Iterator[Window | ChannelWindow], finished: dict[int, WindowResult]) -> None:
        for cut in cuts:
            self._wait_for_room(job)
            window = cut if isinstance(cut, Window) else cut.window
            kept, language = finished.get(window.index), job.language
            if kept is not None and (kept.start, kept.end) == (window.start, window.end):
                future: Future[WindowResult] = Future()
                future.set_result(kept)
                item = Submitted(future, reused=True)
            else:
                guessing = language is None and not job.mixed
                item = Submitted(self.submit(job, window, language), window if guessing else None)
            if isinstance(cut, ChannelWindow):
                item.place = {"channel": cut.channel, "settled": cut.settled}
            elif job.by_voice and not (item.reused and item.future.result().turns is not None):
                item.turns = self._listen(job, window)
            job.items.put(item)

    def _listen(self, job: Job, window: Window) -> Future[WindowResult] | None:
        if job is not self._heard_job:
            self._heard_job = job
            job.voice_failure = self._no_models or self._open_hearing(job)
        if job.voice_failure:
            return None
        future = self._hearing.submit(window)
        with self._changed:
            self._listening[future] = job
        future.add_done_callback(self._forget)
        if self._stopped or job.cancelled:
            future.cancel()
        return future

    def _open_hearing(self, job: Job) -> OffscribeError | None:
        def listen(event: Event) -> None:
            self._check_wanted(job)
            self._listener(event)

        try:
            self._hearing.open(listen)
        except Cancelled as error:  # the next look at the job ends it
            return error
        except OffscribeError as error:
            self._no_models = error
        return self._no_models

    def _wait_for_room(self, job: Job | None) -> None:
        capacity = self._engine.capacity
        with self._changed:
            self._check_wanted(job)
            while len(self._unfinished) >= capacity or self._ahead >= _AHEAD * capacity:
                self._changed.wait(POLL_SECONDS)
                self._check_wanted(job)
            self._ahead += 1

    def _check_wanted(self, job: Job | None) -> None:
        if self._stopped or (job is not None and job.cancelled):
            raise Cancelled("Cancelled.")
