"""The real `openai` package against a real `offscribe serve`."""

import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

import numpy as np
import openai
import psutil
import pytest

from offscribe_app.main import main
from offscribe_recognizer.models.store import fetch_model
from tests import speech
from tests.cli.command import started, until
from tests.speakers.graphs import speaker_models

KEY, ORIGIN = "open-sesame", "app://obsidian.md"
TRANSCRIPTIONS = "/v1/audio/transcriptions"
FORM = {"Content-Type": "multipart/form-data; boundary=edge"}


@dataclass
class Server:
    port: int
    process: psutil.Process
    home: Path
    elsewhere: socket.socket  # stands for the model hub, and for any address that a request names
    client: openai.OpenAI

    def transcribe(self, recording, model="whisper-1", **fields):
        return self.client.audio.transcriptions.create(file=recording, model=model, **fields)

    @contextmanager
    def sending(self, path, body=None, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        headers = {"Authorization": f"Bearer {KEY}", **FORM, **{k.replace("_", "-"): v for k, v in headers.items()}}
        method = "OPTIONS" if "Access-Control-Request-Method" in headers else "GET" if body is None else "POST"
        connection.request(method, path, body, headers)
        try:
            yield connection
        finally:
            connection.close()

    def ask(self, path, body=None, **headers):
        with self.sending(path, body, **headers) as connection:
            answer = connection.getresponse()
            return answer, answer.read().decode()

    def requests(self):
        return json.loads(self.ask("/health", Authorization="")[1])["requests"]

    def uploads(self):
        with suppress(FileNotFoundError):  # one was closed meanwhile
            opened = map(Path.readlink, Path(f"/proc/{self.process.pid}/fd").iterdir())
            return [path for path in opened if path.is_relative_to(self.home / "temporary")]
        return self.uploads()

    def cpu_seconds(self):
        return sum(self.process.cpu_times()[:2])


def form(content, name="file", **fields):
    parts = [(f'name="{field}"', value.encode()) for field, value in fields.items()]
    parts.append((f'name="{name}"; filename="a"', content))
    lines = (b"--edge\r\nContent-Disposition: form-data; %s\r\n\r\n%s\r\n" % (a.encode(), b) for a, b in parts)
    return b"".join(lines) + b"--edge--\r\n"


def raw(samples):
    return (samples * 32767).astype("<i2").tobytes()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("server")
    (temporary := home / "temporary").mkdir()
    flags = ["--model", "tiny", "--device", "cpu", "--port", 0, "--api_key", KEY, "--allow_origin", ORIGIN]
    flags += ["--max_megabytes", 60, "--max_hours", 0.45, "--max_requests", 4, "--speaker_models", speaker_models()]
    with socket.create_server(("127.0.0.1", 0)) as elsewhere, (home / "said").open("wb") as said:
        elsewhere.setblocking(False)
        hub = f"http://127.0.0.1:{elsewhere.getsockname()[1]}"
        places = {"OFFSCRIBE_HOME": str(home), "TMPDIR": str(temporary), "HF_ENDPOINT": hub}
        fetch_model("tiny", None)
        with started("serve", *flags, stderr=said, **places) as process:
            until(lambda: "Serving" in (home / "said").read_text() or process.poll() is not None)
            address, port = re.search(r"http://127.0.0.1:(\d+)/v1", (home / "said").read_text()).group(0, 1)
            direct = openai.DefaultHttpxClient(trust_env=False)
            with openai.OpenAI(base_url=address, api_key=KEY, max_retries=0, http_client=direct) as client:
                yield Server(int(port), psutil.Process(process.pid), home, elsewhere, client)


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    return speech.write(tmp_path_factory.mktemp("sound") / "rain.flac", speech.say(speech.SENTENCES[1]))


def test_every_format_has_the_text_that_transcribe_writes_also_when_asked_at_once(server, clip, tmp_path):
    flags = ["--model", "tiny", "--device", "cpu", "--language", "en", "-f", "txt,srt,vtt", "-o", str(tmp_path)]
    assert main(["transcribe", str(clip), *flags]) == 0
    text, srt, vtt = ((tmp_path / f"rain.{end}").read_bytes().decode() for end in ("txt", "srt", "vtt"))
    formats = "text", "srt", "vtt", "json"
    with ThreadPoolExecutor(4) as clients:
        *files, plain = clients.map(lambda name: server.transcribe(clip, language="en", response_format=name), formats)
    assert (files, plain.text) == ([text, srt, vtt], text.strip())
    assert "window" in text


def test_verbose_json_has_times_and_diarized_json_has_speakers(server, clip):
    verbose = server.transcribe(clip, response_format="verbose_json", timestamp_granularities=["word", "segment"])
    type(verbose).model_validate(verbose.model_dump())
    assert (verbose.language, [word.word for word in verbose.words]) == ("english", verbose.text.split())
    assert verbose.segments[0].start == verbose.words[0].start < verbose.words[-1].end <= verbose.duration
    labelled = server.transcribe(clip, "gpt-4o-transcribe-diarize", language="en", response_format="diarized_json")
    assert [(segment.speaker, segment.text.strip()) for segment in labelled.segments] == [("A", verbose.text)]


def test_a_stream_adds_up_to_its_text_and_follows_the_prompt(server, tmp_path):
    talk = speech.write(tmp_path / "talk.wav", speech.talk(speech.SENTENCES[1:3]))
    prompt = "Our neighbours like the colour. The neighbours said so."
    *deltas, done = server.transcribe(talk, "tiny", language="en", prompt=prompt, stream=True)
    assert (len(deltas), done.type) == (2, "transcript.text.done")
    assert "".join(event.delta for event in deltas) == done.text
    assert "neighbours" in done.text


@pytest.mark.filterwarnings("ignore:deprecated")
def test_translations_and_the_list_of_models(server, clip):
    assert "window" in server.client.audio.translations.create(file=clip, model="whisper-1").text
    assert {"whisper-1", "tiny"} <= {model.id for model in server.client.models.list()}


def test_bazarr_sends_samples_without_a_header_and_gets_no_body_for_an_error(server):
    body = form(raw(speech.say(speech.SENTENCES[1])), "audio_file")
    answer, subtitles = server.ask("/asr?task=transcribe&language=en&output=srt&encode=false&video_file=/a.mkv", body)
    assert answer.status == 200 and re.match(r"\ufeff?1\s+00:00:0.* --> .*\s+She.* window", subtitles)
    detected = json.loads(server.ask("/detect-language?encode=false", body)[1])
    assert detected == {"detected_language": "english", "language_code": "en"}
    answer, subtitles = server.ask("/asr?language=xx&output=srt&encode=false", body)
    assert (answer.status, subtitles) == (400, "")


def test_errors_have_openais_shape_and_nothing_that_a_request_names_is_fetched(server, clip):
    address = f"http://127.0.0.1:{server.elsewhere.getsockname()[1]}/a.wav"
    playlist = f"#EXTM3U\n#EXT-X-TARGETDURATION:9\n#EXTINF:9,\n{address}\n#EXT-X-ENDLIST\n"
    for fields, status, param, told in (
        ({"recording": ("a.mp3", b"")}, 400, "file", "empty"),
        ({"recording": ("a.mp3", b"\0not sound")}, 400, "file", "not an audio"),
        ({"recording": ("a.m3u8", playlist.encode())}, 400, "file", "playlist"),
        ({"recording": ("a.wav", f"ffconcat version 1.0\nfile '{clip}'\n".encode())}, 400, "file", "file: "),
        ({"language": "klingon"}, 400, "language", "klingon"),
        ({"response_format": "docx"}, 400, "response_format", "verbose_json"),
        ({"model": "large-v3"}, 404, "model", "not on this computer"),
        ({"model": str(clip.parent)}, 404, "model", "not on this computer"),
    ):
        with pytest.raises(openai.APIStatusError) as refusal:
            server.transcribe(**{"recording": clip, **fields})
        assert (refusal.value.status_code, refusal.value.param) == (status, param)
        assert told in refusal.value.body["message"]
    assert server.ask(TRANSCRIPTIONS, form(b"", "other", file=str(clip)))[0].status == 400
    assert "/v1" in json.loads(server.ask("/audio/transcriptions", b"")[1])["error"]["message"]
    with pytest.raises(BlockingIOError):
        server.elsewhere.accept()


def test_the_key_the_host_the_origin_and_the_size_are_checked_before_the_body_comes(server):
    for headers, status in (
        ({"Authorization": "Bearer wrong"}, 401),
        ({"Host": f"rebound.example:{server.port}"}, 403),
        ({"Origin": "https://page.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Content_Length": "60000001"}, 413),
    ):
        answer, body = server.ask(TRANSCRIPTIONS, b"", **{"Content_Length": "1000", **headers})
        assert (answer.status, set(json.loads(body)["error"])) == (status, {"message", "type", "param", "code"})
    asked = {"Access_Control_Request_Method": "POST", "Access_Control_Request_Headers": "authorization"}
    answer, _ = server.ask(TRANSCRIPTIONS, Origin=ORIGIN, Authorization="", **asked)
    assert (answer.status, answer.headers["Access-Control-Allow-Origin"]) == (200, ORIGIN)


def test_too_long_a_recording_and_too_many_requests_are_refused(server, clip, tmp_path):
    with pytest.raises(openai.APIStatusError, match=r"413.*0\.45 hours"):
        server.transcribe(speech.write(tmp_path / "long.wav", np.zeros(1700 * 1000), 1000))
    with ExitStack() as stalled:
        for _ in range(4):
            stalled.enter_context(server.sending(TRANSCRIPTIONS, b"", Content_Length="1000"))
        until(lambda: server.requests() == 4)
        with pytest.raises(openai.RateLimitError):
            server.transcribe(clip)
    until(lambda: server.requests() == 0)


@pytest.mark.skipif(not psutil.LINUX, reason="reads the list of open files that have no name")
def test_hanging_up_ends_the_work_and_nothing_is_left_behind(server):
    with server.sending("/asr?language=en&encode=false", form(raw(speech.talk()) * 30, "audio_file")):
        sent = server.cpu_seconds()
        until(lambda: server.uploads() and server.cpu_seconds() > sent + 0.3)
    until(lambda: server.requests() == 0 and server.process.cpu_percent(0.2) < 10)
    assert server.cpu_seconds() - sent < 10  # all 20 minutes would take several times as much
    assert (server.uploads(), list((server.home / "temporary").iterdir())) == ([], [])
    written = [path for path in server.home.rglob("*") if path.is_file()]
    assert [path for path in written if b"the window" in path.read_bytes() or "library" in path.name] == []


def test_a_port_in_use_and_an_open_address_without_a_key_get_one_line(server, capsys):
    assert main(["serve", "--port", str(server.port)]) == 1
    assert main(["serve", "--port", "0", "--host", "0.0.0.0"]) == 2
    in_use, unguarded = capsys.readouterr().err.splitlines()
    assert (f"Port {server.port} is in use" in in_use, "--api_key" in unguarded) == (True, True)
