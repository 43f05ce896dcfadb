"""Record, with PulseAudio's virtual microphone and the monitor of its speakers."""

import errno
import subprocess

import pytest
import soundfile
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication

from offscribe_app.platform.audio_sources import microphones
from offscribe_app.platform.wav import TWO_SOURCES, WavWriter
from offscribe_app.services.jobs import State
from offscribe_recognizer.core.progress import Progress, Stage
from offscribe_recognizer.pipeline.live import Caption
from tests import speech
from tests.gui import sound
from tests.gui.driving import click, dialog, finished, jobs, press, rest, said, states, text, until

pytestmark = pytest.mark.usefixtures("sound_devices")
SAID, PLAYED = speech.SENTENCES[5], speech.SENTENCES[8]


@pytest.fixture
def microphone(qapp):
    modules = [sound.plug_microphone()]
    until(microphones)
    yield modules
    sound.unplug(modules[-1])
    until(lambda: not microphones())


@pytest.fixture
def window(launch):
    return launch(language="en", live_model="tiny")


def play(sentence, sink, folder):
    path = speech.write(folder / f"{sink}.wav", speech.talk([sentence], 0))
    return subprocess.Popen(["paplay", "--latency-msec=200", "-d", sink, path])


def choose(picker, source):
    picker.setCurrentText(source)
    picker.activated.emit(picker.currentIndex())


def record(window, source="Default microphone", *switches):
    click(window.toolbar, "Recording options")
    until(QApplication.activeModalWidget)
    options = dialog(window)
    choose(options.source, source)
    for switch in switches:
        click(options, switch)
    click(options, "Record")
    until(lambda: window.recording.recorder.capture and window.recording.recorder.capture.seconds)
    return window.recording.page


def is_grey(view):
    cursor = QTextCursor(view.document())
    cursor.movePosition(QTextCursor.MoveOperation.End)
    return cursor.charFormat().foreground().style() != Qt.BrushStyle.NoBrush


def test_the_words_appear_as_they_are_spoken_and_become_an_ordinary_item(window, microphone, tmp_path, home):
    click(window.welcome, "Record")
    page, greys = window.recording.page, []
    page.text.textChanged.connect(lambda: greys.append(is_grey(page.text)))
    until(lambda: "tiny" in page.facts.text())
    with play(SAID, "feed", tmp_path):
        until(lambda: max(page.meter.levels) > 0.5)
        until(lambda: "stopped" in page.text.final_text)
    assert speech.error_rate(SAID, page.text.toPlainText()) < 0.2
    assert any(greys) and not is_grey(page.text)
    click(page, "Pause")
    (growing,) = (home / "recordings").iterdir()
    seconds = window.recording.recorder.capture.seconds
    until(lambda: soundfile.info(growing).duration == seconds)  # valid before it is closed
    assert not subprocess.check_output(["pactl", "list", "short", "source-outputs"]).count(b"protocol-native")
    live = page.text.toPlainText()
    click(page, "Stop")
    finished(window)
    assert (text(window), jobs(window)[0].path) == (live, growing)


def test_what_the_computer_plays_is_captioned_above_other_windows_and_not_saved(window, tmp_path, home):
    page = record(window, "Computer sound", "Captions only: save nothing", "Show captions above other windows")
    strip = window.recording.strip
    with play(PLAYED, "speakers", tmp_path):
        until(lambda: "week" in page.text.final_text)
    assert speech.error_rate(PLAYED, page.text.toPlainText()) < 0.2
    assert strip.isVisible() and strip.final == page.text.final_text
    assert strip.windowFlags() & Qt.WindowType.WindowStaysOnTopHint
    assert strip.windowFlags() & Qt.WindowType.WindowDoesNotAcceptFocus
    height, before = strip.height(), strip.grab().toImage().pixelColor(20, 4)
    window.commands.larger_captions.trigger()
    window.commands.caption_contrast.trigger()
    assert strip.height() > height and strip.grab().toImage().pixelColor(20, 4) != before
    click(page, "Stop")
    until(page.done.isVisible)
    click(page, "Copy")
    assert QApplication.clipboard().text() == page.text.toPlainText() != ""
    click(page, "Close")
    assert window.welcome.isVisible() and not strip.isVisible() and not (home / "recordings").exists()


def test_both_sources_are_two_channels_and_an_unplugged_microphone_comes_back(window, microphone, tmp_path):
    page = record(window, "Default microphone and computer sound")
    sound.unplug(microphone[0])
    until(lambda: "“TestMic” was disconnected" in said(page.trouble))
    with play(PLAYED, "speakers", tmp_path):
        until(lambda: "week" in page.text.final_text)
    microphone.append(sound.plug_microphone())
    until(lambda: "disconnected" not in said(page.trouble))
    rest(0.7)  # the server has moved the loopback to the new microphone, until the next check
    with play(SAID, "feed", tmp_path):
        until(lambda: "stopped" in page.text.final_text)
    click(page, "Stop")
    finished(window)
    assert "disconnected for" in said(window.page.state) and "disconnected for" in page.text.toPlainText()
    with soundfile.SoundFile(jobs(window)[0].path) as file:
        spoke, played = (abs(file.read()) > 0.05).T
        assert file.comment == TWO_SOURCES and played.nonzero()[0].max() < spoke.nonzero()[0].min()


def test_a_recording_goes_on_after_a_pause_and_from_another_source(window, microphone):
    page = record(window)
    capture = window.recording.recorder.capture
    click(page, "Pause")
    paused_at = capture.seconds
    choose(page.source, "Computer sound")
    rest(0.3)
    assert capture.seconds == paused_at
    click(page, "Resume")
    until(lambda: capture.seconds > paused_at + 0.2)
    assert (capture.microphone_name, window.recording.recorder._active.gaps) == (None, [])
    choose(page.source, "TestMic and computer sound")
    until(lambda: jobs(window) and window.recording.recorder.capture.source.channels == 2)
    assert page.isVisible() and states(window) == [State.DONE]


def test_a_missing_or_forbidden_microphone_is_named(window, request, monkeypatch):
    press(window, "Ctrl+R")
    until(lambda: said(window.notice) == "No microphone was found. Plug one in and try again.")
    request.getfixturevalue("microphone")
    monkeypatch.setattr("offscribe_app.platform.audio_sources.microphone_allowed", lambda: False)
    press(window, "Ctrl+R")
    assert "privacy settings" in said(window.notice) and window.welcome.isVisible()


def test_files_wait_for_live_text_and_a_recording_outlives_a_failing_model(launch, microphone, tmp_path, monkeypatch):
    monkeypatch.setattr("offscribe_app.platform.capture._SILENT_AT_FIRST", 0.3)
    window = launch(language="en", live_model=str(tmp_path))
    page = record(window)
    until(lambda: "still being saved" in said(page.progress))
    window.importer.add([speech.write(tmp_path / "file.wav", speech.silence(1))])
    until(lambda: "is silent" in said(page.trouble) and window.recording.recorder.capture.seconds > 1.5)
    assert states(window) == [State.WAITING] and page.isVisible()
    click(page, "Stop")
    until(lambda: states(window) == [State.DONE] * 2)


def test_a_quit_and_a_full_disk_both_keep_the_sound(launch, window, microphone, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("offscribe_app.services.live.LiveRecorder._transcribe", lambda *_, **__: None)  # a slow load
    record(window)
    window = launch()
    until(lambda: len(jobs(window)) == 1)
    page = record(window)
    window.recording.on_text(Progress(Stage.CATCHING_UP, total=12))
    assert said(page.progress).startswith("The text is 12 s behind")
    window.recording.on_text(Caption(text="<b>a</b>", start=0, end=1, final=True))
    assert page.text.toPlainText() == "<b>a</b>"
    monkeypatch.setattr(WavWriter, "_write", full)
    until(lambda: "No space left" in said(window.notice))
    click(page, "Finish later")
    until(lambda: len(jobs(window)) == 2)
    assert all(soundfile.info(job.path).duration for job in jobs(window))


def test_record_uses_the_model_that_the_window_loaded(launch, microphone):
    window = launch(language="en", live_model="tiny", low_memory=False)
    until(lambda: any(slot.pipeline for slot in window.inventory.host._slots))
    loaded = window.inventory.host._slots.copy()
    page = record(window)
    until(lambda: "tiny" in page.facts.text())
    assert window.inventory.host._slots == loaded
