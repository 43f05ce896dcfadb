"""The recording service without Qt: a stand-in for the sound device, and the real file, model and host."""

import errno
import sys
import threading
from functools import partial
from queue import SimpleQueue
from types import SimpleNamespace

import pytest
import soundfile
import soxr

from offscribe_app.platform.messages import CaptureCode
from offscribe_app.platform.wav import WavWriter
from offscribe_app.services.jobs import Order
from offscribe_app.services.live import LiveRecorder, LiveState
from offscribe_app.services.model_host import ModelHost
from offscribe_recognizer.core.errors import OutputError
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.pipeline import pipeline as pipeline_module
from tests import speech

ORDER = Order(Setup(model="tiny", device="cpu"), Options(language="en"))
SAID = speech.SENTENCES[5]


class FakeCapture:
    source = SimpleNamespace(channels=1)

    def __init__(self, rate, on_sound, on_trouble, on_gap):
        self.rate, self.seconds, self._on_sound = rate, 0.0, on_sound

    def play(self, samples):
        self.seconds += len(samples) / speech.RATE
        self._on_sound(soxr.resample(samples, speech.RATE, self.rate)[:, None])

    def close(self):
        pass


class Interface:
    """The observer, the notes, the queue and the event loop. `seen` has each `on_` call's first argument."""

    def __init__(self, host):
        self.notes, self.seen, self.adopted, self._calls = {}, {}, [], SimpleQueue()
        self.recall, self.remember, self.after_events = self.notes.get, self.notes.__setitem__, self._calls.put
        self.recorder = LiveRecorder(host, self, self, self, self._calls.put)

    def __getattr__(self, name):
        return lambda first=None, *_, **__: self.seen.setdefault(name, []).append(first)

    def submit(self, command):
        command(self)

    def adopt(self, path, transcript, order):
        self.adopted.append(transcript)
        return len(self.adopted)

    def record(self, path, samples, order=ORDER):
        self.recorder.start(FakeCapture, order, path)
        self.recorder.capture.play(samples)

    def until(self, done):
        while not done():
            self._calls.get(timeout=120)()

    def stop(self):
        self.recorder.stop()
        self.until(lambda: self.recorder.state is LiveState.IDLE)


@pytest.fixture(scope="module")
def host():
    with ModelHost() as host:
        yield host


@pytest.fixture
def interface(host):
    interface = Interface(host)
    yield interface
    interface.recorder.close()


def test_a_recording_becomes_a_job_and_the_next_does_not_load_the_model(interface, tmp_path, monkeypatch):
    interface.record(tmp_path / "a.wav", speech.talk([SAID]))
    interface.stop()
    interface.until(lambda: "on_kept" in interface.seen)
    assert interface.seen["on_state"] == [LiveState.LISTENING, LiveState.FINISHING, LiveState.IDLE]
    assert speech.error_rate(SAID, interface.adopted[0].text) < 0.2 and interface.notes == {"unfinished_recording": ""}
    monkeypatch.setattr(pipeline_module, "Pipeline", None)
    interface.record(tmp_path / "b.wav", speech.silence(1))
    interface.stop()
    assert len(interface.adopted) == 2


def test_a_slow_disk_holds_up_neither_the_caller_nor_the_text_and_loses_no_sound(interface, tmp_path, monkeypatch):
    write, disk_ready, caller = WavWriter._write, threading.Event(), threading.current_thread()

    def slow(*arguments):
        assert threading.current_thread() is not caller
        disk_ready.wait(120)
        write(*arguments)

    monkeypatch.setattr(WavWriter, "_write", slow)
    interface.record(tmp_path / "a.wav", spoken := speech.talk([SAID]))
    interface.recorder.stop()
    interface.until(lambda: any(getattr(event, "final", False) for event in interface.seen.get("on_text", ())))
    assert interface.recorder.state is LiveState.FINISHING and not interface.adopted
    disk_ready.set()
    interface.until(lambda: interface.adopted)
    assert soundfile.info(tmp_path / "a.wav").frames == 2 * len(spoken)


def test_a_disk_that_fills_with_the_last_write_is_still_reported(interface, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(WavWriter, "_write", full)
    interface.record(tmp_path / "a.wav", speech.silence(1))
    interface.stop()
    assert [problem.code for problem in interface.seen["on_saving_failed"]] == [CaptureCode.CANNOT_WRITE]
    assert not interface.adopted and "on_untranscribed" not in interface.seen and not list(tmp_path.iterdir())


def test_captions_end_with_their_model(interface, tmp_path):
    interface.record(None, speech.silence(1), Order(Setup(model=str(tmp_path))))
    interface.until(lambda: "on_text_failed" in interface.seen)
    assert interface.recorder.state is LiveState.IDLE and "on_untranscribed" not in interface.seen


def test_a_recording_ends_and_is_kept_if_the_recognizer_cannot_be_imported(interface, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "offscribe_app.services.live_text", None)
    interface.record(path := tmp_path / "a.wav", speech.silence(1))
    interface.stop()
    assert "on_text_failed" in interface.seen and interface.seen["on_untranscribed"] == [path]


def test_a_transcript_that_cannot_be_kept_leaves_the_file_to_the_queue(interface, tmp_path):
    def refuse(*_):
        raise OutputError("The disk is full.")

    interface.adopt = refuse
    interface.record(path := tmp_path / "a.wav", speech.silence(1))
    with pytest.raises(OutputError):
        interface.stop()
    interface.until(partial(interface.seen.get, "on_untranscribed"))
    assert interface.seen["on_untranscribed"] == [path]


def test_a_quit_completes_the_file_and_the_next_start_finds_it_once(interface, tmp_path):
    interface.record(path := tmp_path / "a.wav", speech.silence(1))
    interface.recorder.close()
    assert soundfile.info(path).duration == 1
    interface.recorder.recover()
    interface.recorder.recover()
    assert interface.seen["on_untranscribed"] == [path]
