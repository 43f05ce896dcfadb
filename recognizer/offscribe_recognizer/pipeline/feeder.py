"""Reads recordings and hands their windows to the engine, on a thread that runs ahead of the results."""

import threading
from collections.abc import Iterable
from concurrent.futures import Future
from contextvars import copy_context
from dataclasses import dataclass, replace
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from offscribe_recognizer.core.errors import Cancelled, OffscribeError
from offscribe_recognizer.core.progress import POLL_SECONDS, Event, Monitor, Progress, Stage
from offscribe_recognizer.core.windows import Window
from offscribe_recognizer.pipeline.pool import ModelPool, NoDetector
from offscribe_recognizer.pipeline.requests import Request
from offscribe_recognizer.pipeline.routing import Route
from offscribe_recognizer.pipeline.speakers.finder import TurnFinder, needs_voices
from offscribe_recognizer.pipeline.windows import WindowReader, open_sound
from offscribe_recognizer.transcript.parts import TranscriptWarning, Turn, WindowResult

T = TypeVar("T")

_AHEAD = 4  # how far reading may run ahead of a slow consumer, in multiples of the engine's capacity


@dataclass
class SubmittedWindow:
    future: Future[WindowResult]
    window: Window | None = None  # kept while the language is open, in case it must be decoded again
    reused: bool = False
    turns: Future[tuple[Turn, ...]] | None = None  # if speakers are wanted by voice
    place: tuple[int, float] | None = None  # `Window.channel` and `.settled`


@dataclass(frozen=True)
class EndOfSound:
    duration: float
    warnings: tuple[TranscriptWarning, ...]
    if_speechless: tuple[TranscriptWarning, ...]


FeedItem = Event | SubmittedWindow | EndOfSound | BaseException


class ActiveRequest:
    """One request on its way from the feeder to the collector. Its last item is an `EndOfSound` or an exception."""

    route: Route  # from before its first window

    def __init__(self, request: Request, run: Monitor) -> None:
        self.request = request
        self.items: SimpleQueue[FeedItem] = SimpleQueue()
        self.monitor = Monitor(self.items.put, request.cancel or threading.Event(), parent=run)
        self.finder_opened = False
        self.voice_failure: BaseException | None = None  # the text then goes on without labels

    def offer(self, done: Future[WindowResult], *, guessing: bool) -> None:
        """Lets the caller store a window that has ended before earlier ones, unless it may yet be decoded again."""
        if not (keep := self.request.keep) or done.cancelled() or done.exception():
            return
        if not guessing or self.route.agrees_with(done.result()):
            keep(replace(done.result(), language=self.route.language or done.result().language))


class Feeder:
    """`monitor` is told of the speaker models' download, and cancels the whole run."""

    def __init__(self, pool: ModelPool, finder: TurnFinder, requests: Iterable[Request], monitor: Monitor) -> None:
        self._pool, self._finder = pool, finder
        self.active: SimpleQueue[ActiveRequest | BaseException | None] = SimpleQueue()
        self._monitor = Monitor(monitor.listener, parent=monitor)
        self._no_models: OffscribeError | None = None  # one failed download is enough for a run
        self._no_detector: NoDetector | None = None
        self._decoding: dict[Future[Any], ActiveRequest] = {}
        self._labelling: dict[Future[Any], ActiveRequest] = {}
        self._ahead = 0
        self._changed = threading.Condition()
        self._reading = threading.Lock()
        threading.Thread(target=copy_context().run, args=(self._feed, requests), name="feeder", daemon=True).start()

    def submit(self, active: ActiveRequest, window: Window, language: str | None) -> Future[WindowResult]:
        return self._track(active.route.submit(window, language), active, self._decoding)

    def collected(self) -> None:
        """The collector took a request or a window."""
        with self._changed:
            self._ahead -= 1
            self._changed.notify()

    def drop(self, active: ActiveRequest | None = None) -> None:
        """Cancel the unfinished windows of one request, or of all."""
        with self._changed:
            futures = [each for each, owner in (self._decoding | self._labelling).items() if active in (None, owner)]
        for future in futures:
            future.cancel()

    def stop(self) -> None:
        self._monitor.cancel.set()
        self.drop()
        # Wait for native code to return, or the process could exit under it. A stuck drive is not waited for.
        if self._reading.acquire(timeout=1):
            self._reading.release()

    def _track(self, future: Future[T], active: ActiveRequest, among: dict[Future[Any], ActiveRequest]) -> Future[T]:
        def forget(done: Future[T]) -> None:
            with self._changed:
                del among[done]
                self._changed.notify()

        with self._changed:
            among[future] = active
        future.add_done_callback(forget)
        if active.monitor.cancelled:
            future.cancel()
        return future

    def _feed(self, requests: Iterable[Request]) -> None:
        try:
            for request in requests:
                active = ActiveRequest(request, self._monitor)
                self._wait_for_room(self._monitor)
                self.active.put(active)
                with self._reading:
                    try:
                        active.items.put(self._read(active))
                    except BaseException as error:
                        active.items.put(error)
                self._monitor.check()
        except BaseException as error:
            self.active.put(error)
        else:
            self.active.put(None)

    def _read(self, active: ActiveRequest) -> EndOfSound:
        request = active.request
        self._finder.check(request.options.speakers)
        active.route = self._route(active)
        with open_sound(request.source, request.options.track) as sound:
            active.items.put(Progress(Stage.TRANSCRIBING, total=sound.duration))
            reader = WindowReader(sound, request.options, active.route.window_seconds, active.monitor)
            for window, kept in reader.windows(request.finished):
                self._wait_for_room(active.monitor)
                try:
                    active.items.put(self._start_window(active, window, kept))
                except BaseException:  # its model did not load
                    self.collected()
                    raise
            return EndOfSound(reader.seconds_read, tuple(sound.warnings), tuple(sound.if_speechless()))

    def _route(self, active: ActiveRequest) -> Route:
        if self._no_detector and active.request.options.language is None:
            raise self._no_detector
        try:
            return Route(self._pool, active.request, active.monitor)
        except NoDetector as error:
            self._no_detector = error
            raise

    def _start_window(self, active: ActiveRequest, window: Window, kept: WindowResult | None) -> SubmittedWindow:
        if kept:
            item = SubmittedWindow(Future(), reused=True)
            item.future.set_result(kept)
        else:
            language = active.route.language
            guessing = language is None and not active.route.mixed
            item = SubmittedWindow(self.submit(active, window, language), window if guessing else None)
            if not active.request.options.speakers:  # those are added in order
                item.future.add_done_callback(partial(active.offer, guessing=guessing))
        if window.channel:
            item.place = window.channel, window.settled
        elif needs_voices(active.request.options.speakers) and not (kept and kept.turns is not None):
            item.turns = self._find_turns(active, window)
        return item

    def _find_turns(self, active: ActiveRequest, window: Window) -> Future[tuple[Turn, ...]] | None:
        if not active.finder_opened:
            active.finder_opened = True
            active.voice_failure = self._no_models or self._open_finder(active)
        return None if active.voice_failure else self._track(self._finder.submit(window), active, self._labelling)

    def _open_finder(self, active: ActiveRequest) -> OffscribeError | None:
        try:
            self._finder.open(replace(active.monitor, listener=self._monitor.listener))
        except Cancelled as error:  # the next check ends the request
            return error
        except OffscribeError as error:
            self._no_models = error
        return self._no_models

    def _wait_for_room(self, monitor: Monitor) -> None:
        capacity = engine.capacity if (engine := self._pool.latest.engine) else 1
        with self._changed:
            monitor.check()
            while len(self._decoding) >= capacity or self._ahead >= _AHEAD * capacity:
                self._changed.wait(POLL_SECONDS)
                monitor.check()
            self._ahead += 1
