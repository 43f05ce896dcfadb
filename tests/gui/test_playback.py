"""Against a real sound server."""

import numpy as np
import pytest
import soundfile
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from offscribe_app.gui.job_list import status_of
from offscribe_app.gui.playback.waveform import PER_SECOND, bar_heights
from tests import speech
from tests.gui import sound
from tests.gui.driving import finished, jobs, press, rest, shelve, text, until, write_video
from tests.gui.texts import segments

pytestmark = pytest.mark.usefixtures("sound_devices")


def tone(pitch, seconds):
    return 0.3 * np.sin(2 * np.pi * pitch * np.arange(round(seconds * speech.RATE)) / speech.RATE)


def click_word(window, word):
    view, first = window.page.view, text(window).index(word)
    box = next(view.marks.boxes(first, first + len(word)))
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=box.center().toPoint())


def marked(window):
    spoken = window.page.view.marks.spoken
    return spoken and text(window)[slice(*spoken)]


@pytest.mark.parametrize(("speed", "endian"), [(1.0, "BIG"), (1.5, "LITTLE")])  # FFmpeg turns the first to noise
def test_a_clicked_word_is_heard_at_its_own_pitch_and_the_mark_moves_on(launch, tmp_path, speed, endian):
    soundfile.write(tmp_path / "talk.wav", np.concatenate([tone(300, 7), tone(900, 8)]), speech.RATE, endian=endian)
    shelve(tmp_path / "talk.wav", segments())
    window, heard = launch(), tmp_path / "heard.raw"
    finished(window)
    until(lambda: window.page.player.duration)
    window.page.bar.speed.choose(speed)
    with sound.listen(heard) as listener:
        try:
            click_word(window, "Nobody")
            assert marked(window) == "Nobody"
            until(lambda: marked(window) in ("knew", "why."))
            until(lambda: np.count_nonzero(np.fromfile(heard, np.float32)) > 8000)
        finally:
            listener.terminate()
    played = np.fromfile(heard, np.float32)
    assert np.abs(np.fft.rfft(played)).argmax() * speech.RATE / len(played) == pytest.approx(900, abs=15)
    assert np.abs(played).max() < 0.5
    QTest.keyClicks(window.page.view, "x")
    assert not window.page.player.playing


def test_the_keys_and_the_waveform_move_the_player(reading):
    player, waveform = reading.page.player, reading.page.bar.waveform
    until(lambda: player.duration and len(waveform.peaks) / PER_SECOND == player.duration)
    QTest.mouseClick(waveform, Qt.MouseButton.LeftButton, pos=QPoint(round(waveform.width() * 0.825), 20))
    assert marked(reading) == "knew"
    press(reading, "F4")
    assert (marked(reading), reading.page.bar.elapsed.text()) == ("opened", "0:03")
    press(reading, "F5")
    until(lambda: player.position > 3.5)
    press(reading, "Ctrl+1")
    press(reading, "Space")
    rest(0.1)
    stopped_at = player.position
    rest(0.2)
    assert (player.playing, player.position) == (False, stopped_at)


def test_a_word_can_be_played_after_the_end_was_reached(reading):
    player = reading.page.player
    until(lambda: player.duration)
    player.play_from(player.duration - 0.3)
    until(lambda: player.playing)
    until(lambda: not player.playing)
    click_word(reading, "opened")
    until(lambda: player.playing and player.position != 3)
    assert 2.9 < player.position < 6


def test_the_waveform_has_the_shape_of_the_sound():
    heights = bar_heights(bytes([0] * 100 + [200] * 100 + [50] * 100), 400, 4)
    assert heights[1] == 1 > heights[2] > heights[0] == heights[3] == 0


@pytest.mark.qt_log_ignore("No HW decoder", "RHI", "Rhi", "QOpenGL", extend=True)  # there is no GPU here
def test_a_video_shows_the_picture_and_the_corrected_subtitle_of_the_moment(launch, tmp_path):
    def picture(seconds):
        return np.full((96, 128, 3), (255, 0, 0) if seconds < 6 else (0, 0, 255), np.uint8)

    shelve(write_video(tmp_path / "film.mp4", tone(300, 10), picture), segments())
    window = launch()
    video = window.page.video

    def colour():
        return video.grab().toImage().pixelColor(video.width() // 2, 10)

    until(lambda: video.isVisible() and colour().red() > 200)
    window.page.player.seek(8)
    until(lambda: colour().blue() > 200)
    assert video.subtitle == "Nobody knew why."
    window.page.view.select(len(text(window)) - 4, len(text(window)) - 1)
    QTest.keyClicks(window.page.view, "<i>")
    assert video.subtitle == "Nobody knew <i>."


@pytest.mark.parametrize(("samples", "shown"), [(2, "<0:01"), (1600, "<0:01"), (16_000, "0:01")])
def test_a_recording_shorter_than_a_second_does_not_look_empty(launch, tmp_path, samples, shown):
    clip = speech.write(tmp_path / "clip.wav", np.full(samples, 0.1))
    shelve(clip, (), duration=samples / speech.RATE, language=None)
    window = launch()
    until(lambda: window.page.player.available)
    assert (status_of(jobs(window)[0]).text, window.page.bar.total.text()) == (f"{shown} · No speech", shown)


def test_a_recording_that_was_left_at_its_end_plays_from_the_start(reading):
    player = reading.page.player
    until(lambda: player.duration)
    player.seek(player.duration)
    press(reading, "F5")
    assert player.position < 1
    until(lambda: player.playing)
