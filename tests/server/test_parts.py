"""What a server process cannot be made to show: other addresses, and speech that fails."""

import asyncio
import json
from dataclasses import replace

import pytest
from starlette.datastructures import Headers

from offscribe_app.server import replies
from offscribe_app.server.config import ServerConfig
from offscribe_app.server.errors import api_error
from offscribe_app.server.guard import refusal_of
from offscribe_app.services.model_host import ModelHost
from offscribe_app.services.one_off import OneOff
from offscribe_recognizer.audio.source import OpenFile
from offscribe_recognizer.core.errors import OffscribeError
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.pipeline.collector import Collector
from offscribe_recognizer.transcript.parts import SPEECH_FAILED, Segment, TranscriptWarning
from tests import speech


@pytest.mark.parametrize(
    ("host", "config", "allowed"),
    [
        ("LOCALHOST:1", {}, True),
        ("[::1]:1", {}, True),
        ("", {}, False),
        ("localhost.page.example", {}, False),
        ("192.0.2.1", {}, False),
        ("host.docker.internal:1", {"host_names": ("host.docker.internal",)}, True),
        ("192.0.2.1:1", {"host": "0.0.0.0"}, True),
        ("page.example", {"host": "0.0.0.0"}, False),
        ("desk.example", {"host": "0.0.0.0", "api_key": "key"}, True),
    ],
)
def test_which_names_are_answered(host, config, allowed):
    assert (refusal_of(Headers({"host": host}), ServerConfig(**config)) is None) == allowed


def test_speech_that_failed_is_an_error_and_ends_a_stream_without_done(tmp_path, monkeypatch):
    result_of, failed = Collector._result, (TranscriptWarning(SPEECH_FAILED, "It failed.", 0, 1),)
    monkeypatch.setattr(Collector, "_result", lambda *given: replace(result_of(*given), warnings=failed))
    path = speech.write(tmp_path / "talk.wav", speech.say(speech.SENTENCES[5]))
    with ModelHost() as host, path.open("rb") as file, pytest.raises(OffscribeError) as failure:
        job = OneOff(host, OpenFile("file", file), Setup(model="tiny", device="cpu"), Options(language="en"), 1)
        next(job.results(Monitor()))
    assert api_error(failure.value).status == 500

    async def fail():
        raise failure.value

    async def stream():
        return [event async for event in replies.events(Segment(0, 0, 1, " One\n\ndata: two", ()), fail)]

    delta, error = (json.loads(event.splitlines()[-2].removeprefix("data: ")) for event in asyncio.run(stream()))
    assert (delta["delta"], error["error"]["message"]) == ("One\n\ndata: two", "It failed.")
