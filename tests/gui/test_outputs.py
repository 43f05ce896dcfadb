"""Computer sound where there is more than one output."""

import subprocess
import time
from contextlib import closing, contextmanager

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from offscribe_app.platform import audio_sources, loopback
from offscribe_app.platform.audio_sources import outputs, source_named
from offscribe_app.platform.loopback import Loopback
from offscribe_app.platform.messages import CaptureError
from offscribe_recognizer.core.errors import UsageError
from tests import speech
from tests.gui import sound
from tests.gui.driving import click, dialog, until

pytestmark = pytest.mark.usefixtures("sound_devices")
TONES = {"speakers": 400, "headset": 1000}


@pytest.fixture
def headset(qapp):
    module = sound.plug_headset()
    until(lambda: "Headset" in [each.name for each in outputs()])
    yield module
    sound.unplug(module)


@contextmanager
def playing(sink, folder):
    tone = 0.3 * np.sin(2 * np.pi * TONES[sink] * np.arange(60 * 16_000) / 16_000)
    command = ["paplay", "--latency-msec=100", "-d", sink, speech.write(folder / f"{sink}.wav", tone)]
    with subprocess.Popen(command) as player:
        try:
            yield
        finally:
            player.terminate()


def heard(device):
    """The sink whose tone comes now, if any."""
    time.sleep(0.2)
    samples = device.read()[:, 0]
    if len(samples) < 4000 or not samples.any():
        return None
    pitch = np.abs(np.fft.rfft(samples)).argmax() * device.rate / len(samples)
    return next((sink for sink, tone in TONES.items() if abs(pitch - tone) < 50), None)


def test_the_device_for_calls_is_followed_while_it_plays(headset, tmp_path, monkeypatch):
    monkeypatch.setattr(audio_sources, "call_output", lambda: "headset")  # only Windows has such a setting
    monkeypatch.setattr(loopback, "_CALL_OVER_AFTER", 0.3)
    with closing(Loopback()) as device, playing("speakers", tmp_path):
        until(lambda: heard(device) == "speakers")
        with playing("headset", tmp_path):
            until(lambda: heard(device) == "headset")
        until(lambda: heard(device) == "speakers")


def test_a_chosen_output_is_heard_and_no_other_takes_its_place(headset, tmp_path):
    with pytest.raises(UsageError, match=r"No output matches 'radio'.*'Headset'"):
        source_named(["computer:radio"])
    output = source_named(["Computer:head"]).output
    with closing(Loopback(output)) as device, playing("speakers", tmp_path), playing("headset", tmp_path):
        until(lambda: heard(device) == "headset")
        sound.unplug(headset)
        until(lambda: device.gone)
    with pytest.raises(CaptureError, match="chosen speakers or headphones were not found"):
        Loopback(output)


def test_the_window_records_the_chosen_output(headset, launch):
    window = launch(language="en", live_model="tiny")
    click(window.toolbar, "Recording options")
    until(QApplication.activeModalWidget)
    options = dialog(window)
    assert not options.output.isEnabled()
    for picker, text in ((options.source, "Computer sound"), (options.output, "Headset")):
        picker.setCurrentText(text)
        picker.activated.emit(picker.currentIndex())
    click(options, "Record")
    until(lambda: window.recording.recorder.capture)
    assert window.recording.recorder.capture.source == source_named(["computer:Headset"])
    click(window.recording.page, "Stop")
