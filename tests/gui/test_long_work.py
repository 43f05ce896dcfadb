"""A library that is worked in for long: filing, finding the way back, and small screens."""

import random
import struct
from dataclasses import replace
from itertools import count
from pathlib import Path
from uuid import UUID

import pytest
from PySide6.QtCore import QObject, QPoint, QRect, QSize, Signal
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from offscribe_app.gui.arrangement import FILTERS, ORDERS, Arrangement
from offscribe_app.gui.dialogs import base
from offscribe_app.gui.job_list import JobList, JobModel
from offscribe_app.gui.theme import colours
from offscribe_app.library import Entry, Library
from offscribe_app.services.jobs import Job, JobChanged, JobsAdded, JobsRemoved, JobsReordered, MediaFile, State
from offscribe_recognizer.core.options import Options
from tests.gui.driving import click, dialog, drop, finished, jobs, press, rest, shelve, text, until
from tests.gui.texts import segments
from tests.library.samples import RECIPE, keep


def big_endian_wav(seconds):
    """With an extensible header, which Qt's player cannot read."""
    layout = struct.pack(">HHIIHHHHI", 0xFFFE, 1, 8000, 32_000, 4, 32, 22, 32, 4)
    layout += UUID("00000001-0000-0010-8000-00aa00389b71").bytes
    size = 32_000 * seconds
    return struct.pack(">4sI8sI40s4sI", b"RIFX", size + 60, b"WAVEfmt ", 40, layout, b"data", size) + bytes(size)


def names(window):
    return [job.name for job in window.sidebar.list.rows.shown]


def choose(box, caption):
    box.setCurrentIndex(box.findText(caption))
    box.activated.emit(box.currentIndex())


def answer(window, keys, typed, button):
    press(window, keys)
    QTest.keyClicks(dialog(window).findChild(QLineEdit), typed)
    click(dialog(window), button)


@pytest.mark.qt_log_ignore("Could not open media", extend=True)
def test_transcripts_are_named_grouped_sorted_and_found_again(launch, tmp_path, monkeypatch):
    (tmp_path / "talk 10.wav").write_bytes(big_endian_wav(10))
    shelve(tmp_path / "talk 10.wav", segments())
    shelve(tmp_path / "talk 2.wav", segments([" Bread."]), language="de", options=Options(task="translate"))
    shelve(tmp_path / "live.wav", segments([" Hello."]))
    window = launch()
    finished(window, 3)
    rows, arrange, page = window.sidebar.list, window.sidebar.arrange, window.page
    answer(window, "Shift+F2", "With <b>Zoe", "Rename")
    until(lambda: page.title.text() == "With <b>Zoe")
    answer(window, "Ctrl+Shift+M", "Harbour", "Move")
    until(lambda: arrange.only.findText("Harbour") > 0)
    assert names(window) == ["With <b>Zoe", "talk 2.wav", "talk 10.wav"]
    choose(arrange.only, "Harbour")
    assert names(window) == ["With <b>Zoe"]
    rows.go_to(jobs(window)[1].id)  # as a search result does
    assert arrange.only.currentText() == "All" and "German, translated into English" in page.facts.text()
    choose(arrange.order, "By name")

    press(window, "Ctrl+Shift+P")
    (tmp_path / "z.wav").write_bytes((tmp_path / "live.wav").read_bytes()[:-2])
    drop(window, [tmp_path / "z.wav"])
    until(lambda: page.placeholder.label.text().startswith("The queue is paused"))
    assert names(window) == ["z.wav", "talk 2.wav", "talk 10.wav", "With <b>Zoe"]
    (tmp_path / "y.wav").write_bytes((tmp_path / "live.wav").read_bytes()[:-4])
    drop(window, [tmp_path / "y.wav"])
    until(lambda: page.title.text() == "y.wav")
    for keys, first in (("Alt+Up", "y.wav"), ("Alt+Down", "z.wav")):
        press(window, keys)
        until(lambda first=first: names(window)[0] == first and rows.current_job().name == "y.wav")
    choose(arrange.only, "To do")
    rows.selectAll()
    window.commands.remove.trigger()
    until(lambda: not names(window))

    rows.go_to(jobs(window)[0].id)
    until(lambda: page.player.duration == 10)
    copy = page.player._path
    assert copy != tmp_path / "talk 10.wav"
    window.sidebar.field.setText("window")
    until(window.sidebar.results.rows.rowCount)
    picture, found = window.sidebar.results.list.grab().toImage(), QColor(colours().found)
    assert any(picture.pixelColor(x, 10) == found for x in range(picture.width()))
    page.player.seek(3.5)
    page.view.select(17, 17)

    window = launch()
    until(lambda: "morning" in text(window))
    assert not copy.exists()
    assert (window.page.view.textCursor().position(), window.page.player.position) == (17, 3.5)
    assert names(window) == ["talk 2.wav", "talk 10.wav", "With <b>Zoe"]

    window.preferences.update(live_model="base")
    window.commands.recording_options.trigger()
    quality = dialog(window).model
    quality.showPopup()
    first, second = (quality.view().visualRect(quality.model().index(row, 0)) for row in (0, 1))
    assert first.bottom() < second.top()
    dialog(window).close()
    strip, footer = window.recording.strip, window.recording.page.footer
    window.pages.setCurrentWidget(window.recording.page)
    controls = QRect(footer.mapToGlobal(QPoint()), footer.size())
    strip.move(controls.topLeft())
    strip.show()
    until(lambda: not strip.geometry().intersects(controls))

    monkeypatch.setattr(base, "screen_room", lambda widget: QSize(895, 440))  # 1366 by 768 at 150%
    for name in ("models", "settings"):
        getattr(window.commands, name).trigger()
        shown = dialog(window)
        rest(0)
        assert shown.height() <= 440 and shown.rect().contains(shown.cancel.geometry()) and shown.cancel.isVisible()
        shown.close()


def test_the_title_and_the_project_outlast_transcribing_again():
    with Library.in_memory() as library:
        first = keep(library, "a.wav", "Old words")
        library.transcripts.file_under([first.id], title="Anna", project="Harbour")
        keep(library, "a.wav", "New words", recipe=replace(RECIPE, model="base"))
        assert [(each.model, each.title, each.project) for each in library.transcripts.entries()] == [
            ("base", "Anna", "Harbour")
        ]


class Events(QObject):
    received = Signal(object)


def test_the_rows_follow_any_run_of_changes_and_the_current_one_stays(theme):
    chance, client, ids = random.Random(17), Events(), count(1)
    rows = JobList(JobModel(client))
    model, known = rows.rows, {}

    def some_job(number):
        entry = Entry(number, "", Path(), "transcribe", "tiny", "en", 1.0, 0.0, 0, False, True, False)
        entry = replace(entry, title=chance.choice(["", "b 2", "B 10"]), project=chance.choice(["", "x", "y"]))
        waiting = Job(number, MediaFile(Path(f"{number}.wav")), None)
        known[number] = chance.choice([waiting, waiting.finish(entry)])
        return known[number]

    for _ in range(400):
        current, some = rows.current_job(), chance.sample(list(known), min(2, len(known)))
        match chance.randrange(6) if known else 0:
            case 0:
                client.received.emit(JobsAdded((some_job(next(ids)), some_job(next(ids)))))
            case 1:
                client.received.emit(JobChanged(some_job(some[0])))
            case 2:
                client.received.emit(JobsRemoved((known.pop(some[0]).id,)))
            case 3:
                known = dict(chance.sample(list(known.items()), len(known)))
                client.received.emit(JobsReordered(tuple(known)))
            case 4:
                model.arrange(Arrangement(*map(chance.choice, (list(ORDERS), list(FILTERS), ["", "", "x"]))))
            case 5:
                rows.go_to((current := known[some[0]]).id)
        rest(0)
        assert model.shown == model.arrangement.apply(known.values()) and model.rowCount() == len(model.shown)
        if current and current.id in known and not model.is_hidden(current.id):
            assert rows.current_job().id == current.id

    client.received.emit(JobsRemoved(tuple(known)))
    client.received.emit(JobsAdded((Job(next(ids), MediaFile(Path("new.wav")), None, State.RUNNING),)))
    model.arrange(Arrangement())
    before = rows.grab().toImage()
    until(lambda: rows.grab().toImage() != before, 5)  # its bar moves before there is any text
