"""The routes, and a request's way from its upload through a worker's thread to its answer."""

import asyncio
import re
import threading
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from typing import TypeVar, cast, get_args

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from offscribe_app.server import replies
from offscribe_app.server.config import ServerConfig
from offscribe_app.server.errors import ApiError, api_error
from offscribe_app.server.guard import Guard
from offscribe_app.server.uploads import choice_of, choices_of, is_on, options_in, read_form, recording_in, text_of
from offscribe_app.services.jobs import Order
from offscribe_app.services.model_host import ModelHost
from offscribe_app.services.one_off import OneOff, model_names, with_model
from offscribe_recognizer import __version__
from offscribe_recognizer.audio.source import OpenFile
from offscribe_recognizer.core.errors import Message, OffscribeError
from offscribe_recognizer.core.options import Options, Speakers, Task
from offscribe_recognizer.core.progress import Event, Listener, Monitor
from offscribe_recognizer.transcript.transcript import Transcript

T = TypeVar("T")

AT_ONCE = 8  # requests that are worked on together. Each holds some sound in memory, so the others wait

_OWN_MODEL = "whisper-1"
_OPENAI_MODELS = re.compile(r"whisper-1|gpt-.*(transcribe|whisper).*|", re.IGNORECASE)


class Routes:
    """`defaults` gives the model and the options that a request does not choose. `report` is told of the refusals
    that a client would not show to its user."""

    def __init__(
        self,
        config: ServerConfig,
        host: ModelHost,
        defaults: Callable[[], Order],
        report: Listener,
    ) -> None:
        self._config, self._host, self._defaults, self._report = config, host, defaults, report
        self._workers = ThreadPoolExecutor(AT_ONCE, "request")
        self._cancels: set[threading.Event] = set()
        self._stopped = False
        self._admitted = 0  # only the event loop's thread touches it

    def stop(self) -> None:
        """From any thread. The requests that are under way end with a 503."""
        self._stopped = True
        for cancel in self._cancels.copy():
            cancel.set()

    def app(self) -> ASGIApp:
        uploads: dict[str, _Answer] = {
            "/v1/audio/transcriptions": partial(self._openai, "transcribe"),
            "/v1/audio/translations": partial(self._openai, "translate"),
            "/asr": self._asr,
            "/detect-language": self._detect_language,
        }
        routes = [
            *(Route(path, _UploadEndpoint(answer), methods=["POST"]) for path, answer in uploads.items()),
            Route("/v1/models", self._models),
            Route("/v1/models/{name:path}", self._model),
            Route("/health", self._health),
        ]
        handlers = {404: _no_such_route} | dict.fromkeys((405, OffscribeError, Exception), _error_response)
        return Guard(Starlette(routes=routes, exception_handlers=handlers), self._config, self._report)

    async def _health(self, request: Request) -> Response:
        return JSONResponse({"status": "ok", "version": __version__, "requests": self._admitted})

    def _models(self, request: Request) -> Response:
        names = (_OWN_MODEL, *model_names(self._defaults().setup))
        return JSONResponse({"object": "list", "data": list(map(_described, names))})

    def _model(self, request: Request) -> Response:
        self._order(request.path_params["name"])
        return JSONResponse(_described(request.path_params["name"]))

    async def _openai(self, task: Task, request: Request, held: AsyncExitStack) -> Response:
        form = await self._admit(request, held)
        recording, streams = recording_in(form, "file"), is_on(form, "stream", default=False)
        format = choice_of(form, "response_format", replies.OPENAI_FORMATS)
        granularities = choices_of(form, "timestamp_granularities", ("segment", "word"))
        order = await run_in_threadpool(self._order, text_of(form, "model"))
        speakers: Speakers | None = "auto" if format == replies.DIARIZED else None
        options = replace(options_in(form, order.options), task=task, speakers=speakers)
        job = await self._job(recording, replace(order, options=options))
        take = self._start(request, held, job.results)
        if streams:  # up to the first text, a failure still gets its status
            events = replies.events(await take(), take)
            return StreamingResponse(events, headers={"Cache-Control": "no-cache"}, media_type="text/event-stream")
        return await run_in_threadpool(replies.openai_reply, await _transcript(take), format, granularities)

    async def _asr(self, request: Request, held: AsyncExitStack) -> Response:
        """Bazarr also sends the path of its video, which is never read."""
        query = request.query_params
        raw = not is_on(query, "encode", default=True)
        try:
            format = choice_of(query, "output", replies.ASR_FORMATS)
            task = cast(Task, choice_of(query, "task", get_args(Task)))
            order = await run_in_threadpool(self._defaults)
            order = replace(order, options=replace(options_in(query, order.options), task=task))
            job = await self._job(recording_in(await self._admit(request, held), "audio_file", raw=raw), order)
            transcript = await _transcript(self._start(request, held, job.results))
        except Exception as error:
            if not raw or isinstance(error, ClientDisconnect):
                raise
            failure = api_error(error)  # Bazarr takes any body for the subtitles, whatever the status
            self._report(failure.notice)
            return Response(status_code=failure.status, headers=failure.headers)
        return await run_in_threadpool(replies.file_reply, transcript, format)

    async def _detect_language(self, request: Request, held: AsyncExitStack) -> Response:
        raw = not is_on(request.query_params, "encode", default=True)
        recording = recording_in(await self._admit(request, held), "audio_file", raw=raw)
        order = await run_in_threadpool(self._defaults)
        job = await self._job(recording, replace(order, options=Options(vad=order.options.vad)))
        code = await self._start(request, held, lambda monitor: iter([job.language(monitor)]))()
        return JSONResponse({"detected_language": replies.language_name(code), "language_code": code or "und"})

    def _order(self, model: str) -> Order:
        order = self._defaults()
        return order if _OPENAI_MODELS.fullmatch(model) else replace(order, setup=with_model(order.setup, model))

    async def _admit(self, request: Request, held: AsyncExitStack) -> FormData:
        if self._admitted >= self._config.max_requests:
            message = f"The limit of {self._config.max_requests} requests at once is reached: try again in a moment."
            raise ApiError(429, "too_many_requests", message)
        self._admitted += 1
        held.callback(self._leave)
        form = await read_form(request, self._config.max_megabytes)
        held.push_async_callback(form.close)
        return form

    def _pass_on(self, event: Event) -> None:
        """Such as why the work moved to the CPU."""
        if isinstance(event, Message):
            self._report(event)

    def _leave(self) -> None:
        self._admitted -= 1

    async def _job(self, recording: OpenFile, order: Order) -> OneOff:
        """What cannot work is refused now, and not after its wait."""
        job = OneOff(self._host, recording, order.setup, order.options, self._config.max_hours)
        await run_in_threadpool(job.check)
        return job

    def _start(
        self, request: Request, held: AsyncExitStack, work: Callable[[Monitor], Iterator[T]]
    ) -> Callable[[], Awaitable[T]]:
        """Queues the work, and returns what waits for its next result. It is cancelled when the request ends."""
        loop, monitor = asyncio.get_running_loop(), Monitor(self._pass_on)
        results: asyncio.Queue[T | Exception] = asyncio.Queue()

        def run() -> None:
            try:
                for result in work(monitor):
                    loop.call_soon_threadsafe(results.put_nowait, result)
            except Exception as error:
                loop.call_soon_threadsafe(results.put_nowait, error)

        async def notice_hang_up() -> None:
            while (await request.receive())["type"] != "http.disconnect":
                pass
            results.put_nowait(ClientDisconnect())

        async def take() -> T:
            if isinstance(result := await results.get(), Exception):
                raise result
            return result

        async def end() -> None:
            watcher.cancel()
            monitor.cancel.set()
            self._cancels.remove(monitor.cancel)
            if not running.cancel():
                await asyncio.wrap_future(running)  # it reads the upload, which is closed next

        self._cancels.add(monitor.cancel)
        if self._stopped:
            monitor.cancel.set()
        running, watcher = self._workers.submit(run), asyncio.create_task(notice_hang_up())
        held.push_async_callback(end)
        return take


_Answer = Callable[[Request, AsyncExitStack], Awaitable[Response]]


class _UploadEndpoint:
    """Lets go of all that a request holds before its answer goes out, or after it if that is a stream."""

    def __init__(self, answer: _Answer) -> None:
        self._answer = answer

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with AsyncExitStack() as held:
            try:
                response = await self._answer(Request(scope, receive), held)
            except Exception as error:
                response = api_error(error).response()
            if not isinstance(response, StreamingResponse):
                await held.aclose()
            await response(scope, receive, send)


async def _transcript(take: Callable[[], Awaitable[object]]) -> Transcript:
    while not isinstance(result := await take(), Transcript):
        pass
    return result


def _described(model: str) -> dict[str, object]:
    return {"id": model, "object": "model", "created": 0, "owned_by": "offscribe"}


def _error_response(request: Request, error: Exception) -> Response:
    return api_error(error).response()


def _no_such_route(request: Request, error: Exception) -> Response:
    message = "There is no such route. For OpenAI's audio routes, the address in the client must end in /v1."
    return ApiError(404, "unknown_url", message).response()
