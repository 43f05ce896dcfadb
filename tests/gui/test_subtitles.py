"""The subtitle view, by keyboard and by mouse. What it lists is compared with the file that an export writes."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from offscribe_app.gui.job_list import status_of
from offscribe_app.gui.subtitles.cue_list import Column
from offscribe_app.library import Library
from offscribe_app.services.opening import open_transcript
from offscribe_recognizer.transcript.formats import render
from offscribe_recognizer.transcript.reading import parse_subtitles
from tests import speech
from tests.gui.driving import click, dialog, drop, finished, jobs, pick, press, retype, said, text, until, write_video

SRT = "1\n00:00:01,000 --> 00:00:02,500\n<i>Who</i> is\nthere?\n\n2\n00:00:03,007 --> 00:00:05,000\nNobody.\n\n"
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def listed(window):
    until(lambda: window.page.track.editable)
    return [(cue.start, cue.end, cue.text) for cue in window.page.track.cues]


def exported(window):
    assert window.client.saver.flush()
    with Library.open() as library:
        transcript = library.transcripts.load(window.loader.job.entry.id)
    return render(transcript, "srt", window.preferences.settings.subtitle_style()).decode()


def assert_exported_as_listed(window):
    segments = parse_subtitles(exported(window), "talk.srt").segments
    assert [(segment.start, segment.end, segment.cue.text) for segment in segments] == listed(window)


def keys(window, *sequences):
    for each in sequences:
        press(window, each)


def write(typed):
    QTest.keyClicks(QApplication.focusWidget(), typed)


def drag(window, start, end, modifiers=PLAIN):
    timeline = window.page.subtitles.timeline
    window.resize(1200, 720)  # past its edge, the timeline would scroll
    until(lambda: timeline.x_of(max(start, end)) < timeline.viewport().width())
    first, last = (QPoint(round(timeline.x_of(seconds)), 50) for seconds in (start, end))
    QTest.mousePress(timeline.viewport(), LEFT, PLAIN, first)
    QTest.mouseMove(timeline.viewport(), last)
    QTest.mouseRelease(timeline.viewport(), LEFT, modifiers, last)


def test_a_subtitlers_work_by_keyboard_is_exported_as_listed_and_is_there_after_a_restart(reading, launch):
    keys(reading, "Ctrl+3")
    before = listed(reading)
    keys(reading, "Return", "Ctrl+Left", "Ctrl+Left", "Ctrl+Left", "Ctrl+K")
    assert [cue[::2] for cue in listed(reading)[:2]] == [(0, "The morning train"), (1.5, "left late.")]
    keys(reading, "Ctrl+J", "Ctrl+Right", "Ctrl+Right", "Return", "Ctrl+Backspace", "Ctrl+Backspace", "Shift+Return")
    write("door!")
    keys(reading, "Return", "End", "Ctrl+I", "Ctrl+T", "Tab")
    write("10")
    keys(reading, "Return")
    assert QApplication.activeModalWidget() is None
    assert "00:00:07,500 --> 00:00:10,000\n<i>Nobody knew why.</i>" in exported(reading)
    assert listed(reading)[1][::2] == (1.58, "left late. She opened the\ndoor!")
    assert "opened the door!" in text(reading)

    reading.page.player.seek(6)
    keys(reading, "Ctrl+N")
    write("[wind]")
    keys(reading, "Return", "Home", "Del")
    after = listed(reading)
    assert [cue[2] for cue in after[1:]] == ["[wind]", "Nobody knew why."]
    assert_exported_as_listed(reading)
    while reading.commands.undo.isEnabled():
        keys(reading, "Ctrl+Z")
    assert listed(reading) == before
    while reading.commands.redo.isEnabled():
        keys(reading, "Ctrl+Y")

    window = launch()
    finished(window)
    assert window.page.subtitles_shown and listed(window) == after


def test_dragging_snaps_and_untouched_cues_follow_the_text_and_the_style(reading):
    keys(reading, "Ctrl+3")
    drag(reading, listed(reading)[2][1], 8.54)
    assert listed(reading)[2] == (7.5, 8.5, "Nobody knew why.")
    drag(reading, 8, 7)
    assert listed(reading)[2][:2] == pytest.approx((6.5, 7.5), abs=0.02)

    keys(reading, "Ctrl+2")
    retype(reading, "knew", "asked")
    retype(reading, "train", "express")
    reading.preferences.update(max_line_width=14)
    keys(reading, "Ctrl+3", "Home", "Shift+F8")
    cues = reading.page.subtitles.list
    assert [cue[2] for cue in listed(reading)[:2]] == ["The morning", "express\nleft late."]
    assert listed(reading)[cues.current][2] == "Nobody asked why."
    assert cues.rows.text(cues.current, Column.PROBLEM) == "Line too long: 17 characters, at most 14"
    assert_exported_as_listed(reading)


def test_a_subtitle_file_opens_alone_is_saved_unchanged_and_can_be_shifted_and_stretched(launch, tmp_path):
    (tmp_path / "film.srt").write_text(SRT)
    (tmp_path / "notes.srt").write_text("Not subtitles.")
    window = launch(tmp_path / "film.srt", tmp_path / "notes.srt")
    until(lambda: "no recording" in said(window.page.sound) and "notes.srt" in said(window.notice))
    assert window.page.subtitles_shown and exported(window) == SRT

    keys(window, "Ctrl+Shift+H")
    write("-3")
    keys(window, "Return")
    assert "before the recording starts" in window.page.subtitles.panel.shift.problem.text()
    keys(window, "Ctrl+A")
    write("1")
    keys(window, "Return", "Ctrl+Shift+J")
    assert [cue[:2] for cue in listed(window)] == [(2, 3.5), (4.007, 6)]
    for key, seconds, point in (("Home", 1, "Take 1"), ("End", 5.014, "Take 2")):
        keys(window, "Ctrl+3", key)
        window.page.player.seek(seconds)
        click(window, point)
    click(window, "Stretch the times")
    assert [cue[:2] for cue in listed(window)] == [(1, 4), (5.014, 9)]

    click(window.page.sound, "Choose…")
    pick(window, speech.write(tmp_path / "take 2.wav", np.full(speech.RATE, 0.1)))
    until(lambda: window.page.player.available and not said(window.page.sound))
    assert len(jobs(window)) == 1 and "<i>Who</i> is" in exported(window)
    assert "--> 00:00:09,000" in exported(window)
    until(lambda: status_of(jobs(window)[0]).text == "0:01 · Subtitles · Edited", 20)  # the row follows the saving


@pytest.mark.qt_log_ignore("No HW decoder", "RHI", "Rhi", "QOpenGL", extend=True)  # there is no GPU here
def test_cues_are_timed_to_the_frames_of_a_video_while_it_plays(launch, tmp_path, sound_devices):
    film = write_video(tmp_path / "film.mp4", np.zeros(8 * speech.RATE), lambda _: np.zeros((96, 128, 3), np.uint8))
    (tmp_path / "film.en.srt").write_text(SRT)
    window = launch()
    drop(window, [tmp_path / "film.en.srt"])
    page = window.page
    until(lambda: page.player.has_picture and page.track.cues)
    assert [job.path for job in jobs(window)] == [film] and status_of(jobs(window)[0]).text == "0:08 · Subtitles"

    drag(window, 4, 4.33)
    assert listed(window)[1][0] == 3.3
    keys(window, "Home", "Space")
    until(lambda: page.player.playing)
    page.player.seek(0.2)
    keys(window, "I")
    until(lambda: page.player.position > 0.6)
    keys(window, "O", "Space")
    start, end, _ = listed(window)[0]
    assert 0.2 <= start < end <= page.player.position + 0.15 and (start, end) == (round(start, 1), round(end, 1))
    assert page.subtitles.list.current == 1

    page.player.seek(4)
    keys(window, "F11")
    assert page.full_screen.isFullScreen() and page.full_screen.subtitle == "Nobody."
    QTest.keyClick(page.full_screen, Qt.Key.Key_Escape)
    assert not page.full_screen.isVisible()


@pytest.mark.qt_log_ignore("No HW decoder", "RHI", "Rhi", "QOpenGL", extend=True)
def test_opened_subtitles_are_saved_under_their_name_only_on_request_and_burned_into_a_copy(launch, tmp_path):
    write_video(tmp_path / "film.mp4", np.zeros(2 * speech.RATE), lambda _: np.zeros((96, 128, 3), np.uint8))
    (opened := tmp_path / "film.en.srt").write_text(SRT.replace("Nobody", "Uh, nobody"))
    window = launch(opened, export_formats=("srt",), clean_text=True)
    until(lambda: window.page.track.cues and listed(window))
    assert status_of(jobs(window)[0]).text == "0:02 · Subtitles"

    def export(remedy, name):
        keys(window, "Ctrl+E")
        click(dialog(window), "Export")
        click(window.notice, remedy)
        until(lambda: said(window.notice) == f"Exported {name}.")
        return (tmp_path / name).read_text()

    keys(window, "Ctrl+3", "Home", "Ctrl+I")
    assert "Uh, nobody" in export("Keep both", "film.en (2).srt") and "<i>Who</i> is" in opened.read_text()
    window.commands.remove_fillers.trigger()
    assert export("Replace", "film.en.srt") == SRT.replace("<i>Who</i> is\nthere?", "<i>Who is</i>\n<i>there?</i>")

    keys(window, "Ctrl+E")
    dialog(window).name.setText("final?")
    assert not dialog(window).confirm.isEnabled()
    dialog(window).name.setText("final")
    dialog(window).video.setCurrentIndex(2)
    click(dialog(window), "Export")
    assert "still being saved" in window.exports.videos.quit_warning()
    until(lambda: said(window.exports.videos.banner) == "Saved final.burned-in.mp4.")
    assert {path.name for path in tmp_path.glob("final*")} == {"final.srt", "final.burned-in.mp4"}
    assert open_transcript(window.client.queue.library, opened).id == window.loader.job.entry.id
