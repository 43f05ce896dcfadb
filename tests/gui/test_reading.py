"""A finished transcript in the whole window."""

import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtMultimedia import QMediaPlayer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from offscribe_app.library import Library, LibraryUnwritable
from offscribe_app.library.transcripts import Transcripts
from tests.gui.driving import click, dialog, finished, jobs, pick, press, rest, retype, said, shelve, text, until
from tests.gui.texts import segments


def stored():
    with Library.open() as library:
        return library.transcripts.load(library.transcripts.entries()[0].id)


def test_an_edit_is_in_the_library_at_once_and_so_is_its_undoing(reading):
    before = stored().text
    retype(reading, "train", "tram")
    until(lambda: "morning tram" in stored().text and jobs(reading)[0].entry.edited)
    press(reading, "Ctrl+Z")
    until(lambda: stored().text == before)
    press(reading, "Ctrl+Y")
    until(lambda: "morning tram" in stored().text)


def test_splits_joins_paragraphs_and_times_by_keyboard_survive_a_restart(reading, launch):
    for keys in ("Ctrl+2", "F8", "Left", "Ctrl+K", "Ctrl+J", "Ctrl+End", "Ctrl+Left", "Ctrl+Left", "Return", "Ctrl+T"):
        press(reading, keys)
    press(reading, "Tab")
    QTest.keyClicks(reading.page.subtitles.editor.end, "0:09,7")
    press(reading, "Return")
    shown = text(reading)
    window = launch()
    finished(window)
    assert text(window) == shown == "The morning train left late. She opened the window?\nNobody knew\nwhy."
    assert [(part.start, part.end) for part in stored().segments] == [(0, 1), (1, 4.5), (7.5, 8.5), (8.5, 9.7)]


def test_edits_wait_out_a_full_disk(reading, monkeypatch):
    def full(*_):
        raise LibraryUnwritable("The disk is full.")

    with monkeypatch.context() as fault:
        fault.setattr(Transcripts, "splice", full)
        retype(reading, "train", "tram")
        until(lambda: "not saved yet" in said(reading.notice))
        reading.close()
        click(dialog(reading), "Cancel")
    until(lambda: "saved now" in said(reading.notice))
    assert "morning tram" in stored().text


def test_a_change_from_another_process_is_shown_before_it_can_be_overwritten(reading, qapp):
    with Library.open() as library:
        library.transcripts.splice(jobs(reading)[0].entry.id, 0, 1, [])
    qapp.applicationStateChanged.emit(Qt.ApplicationState.ApplicationActive)
    until(lambda: text(reading).startswith("She"))
    retype(reading, "opened", "shut")
    until(lambda: stored().text == "She shut the window? Nobody knew why.")


def test_an_automatic_export_follows_the_edits(reading, launch, tmp_path):
    reading.preferences.update(auto_export=True)
    press(reading, "Ctrl+E")
    click(dialog(reading), "Export")
    until(lambda: said(reading.notice) == "Exported talk.txt, talk.srt.")
    retype(reading, "train", "tram")
    launch()
    assert "morning tram" in (tmp_path / "talk.srt").read_text()


def test_search_finds_an_edit_in_another_transcript_and_jumps_to_its_moment(launch, tmp_path):
    shelve(tmp_path / "other.wav", segments([" Something else."]))
    shelve(tmp_path / "talk.wav", segments())
    window = launch()
    finished(window, 2)
    retype(window, "knew", "guessed")
    window.sidebar.list.go_to(jobs(window)[0].id)
    until(lambda: text(window) == "Something else.")
    press(window, "Ctrl+Shift+F")
    QTest.keyClicks(window.sidebar.field, "guess")
    until(lambda: window.sidebar.results.summary.text() == "1 found")
    press(window, "Down")
    until(lambda: window.page.player.duration)
    assert text(window)[slice(*window.page.view.marks.spoken)] == "guessed"
    assert window.page.player.position == pytest.approx(8)


def test_a_moved_recording_is_located_and_another_is_questioned(launch, tmp_path):
    shelve(tmp_path / "talk.wav", segments())
    moved = (tmp_path / "talk.wav").rename(tmp_path / "moved.wav")
    (tmp_path / "another.wav").write_bytes(moved.read_bytes()[:-100])
    window = launch()
    click(window.page.sound, "Locate…")
    pick(window, tmp_path / "another.wav")
    until(lambda: hasattr(dialog(window), "confirm"))
    click(dialog(window), "Cancel")
    click(window.page.sound, "Locate…")
    pick(window, moved)
    until(lambda: window.page.player.duration and not said(window.page.sound))
    assert jobs(launch())[0].path == moved


def test_copying_gives_plain_paragraphs(reading):
    press(reading, "Ctrl+Shift+C")
    copied = QApplication.clipboard().mimeData()
    assert copied.text() == "The morning train left late. She opened the window?\n\nNobody knew why."
    assert not copied.hasHtml()
    QApplication.clipboard().clear()


def test_find_and_replace_from_the_keyboard(reading):
    press(reading, "Ctrl+F")
    QTest.keyClicks(QApplication.focusWidget(), "the")
    press(reading, "Return")
    assert reading.page.find_bar.count.text() == "2 of 2"
    press(reading, "Ctrl+H")
    QTest.keyClicks(QApplication.focusWidget(), "a")
    for keys in ("Return", "Esc"):
        press(reading, keys)
    assert text(reading).startswith("The morning train left late. She opened a window?")
    assert reading.page.view.hasFocus()


def test_the_text_is_shown_during_the_start_up_imports_and_the_player_loads_after_them(launch, tmp_path, monkeypatch):
    imported = threading.Event()
    monkeypatch.setattr("offscribe_app.gui.background.import_heavy_modules", lambda: imported.wait(60))
    shelve(tmp_path / "talk.wav", segments())
    finished(window := launch())
    rest(0.2)
    early = window.findChild(QMediaPlayer)
    imported.set()
    assert not early and "morning" in text(window)
    until(lambda: window.page.player.duration)
