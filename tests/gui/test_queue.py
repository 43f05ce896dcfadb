"""The list of recordings. The queue is paused, so no model runs."""

import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QDropEvent

from offscribe_app.gui.controllers import importer
from offscribe_app.services.jobs import MediaFile, State
from offscribe_app.services.queue import JobQueue
from tests.gui.driving import (
    click,
    dialog,
    drop,
    finished,
    jobs,
    pick,
    press,
    rest,
    said,
    send_drop,
    shelve,
    states,
    text,
    until,
)
from tests.gui.texts import segments


@pytest.fixture
def files(tmp_path):
    folder = tmp_path / "in"
    folder.mkdir()
    for name in "abcd":
        (folder / f"{name}.mp3").write_text(name)
    return sorted(folder.iterdir())


def paused(window):
    press(window, "Ctrl+Shift+P")
    until(lambda: window.client.queue.paused)
    return window


def order(window):
    return "".join(job.path.stem for job in jobs(window))


def test_files_can_be_dropped_on_every_part_and_are_never_moved(reading, files):
    window = paused(reading)
    parts = (window.page.view, window.sidebar.list, window.sidebar.field, window.toolbar)
    for file, part in zip(files, parts, strict=True):
        assert drop(window, [file], part, Qt.KeyboardModifier.ShiftModifier) == Qt.DropAction.CopyAction
        until(lambda file=file: window.page.title.text() == file.name)
    assert (order(window), window.sidebar.field.text(), window.drops.overlay.isVisible()) == ("talkabcd", "", False)


def test_rows_are_reordered_paused_and_cancelled_and_come_back_so(launch, files):
    window = paused(launch())
    press(window, "Ctrl+O")
    pick(window, files[0])
    until(lambda: order(window) == "a")
    drop(window, files[1:])
    until(lambda: window.page.title.text() == "b.mp3")
    rows, commands = window.sidebar.list, window.commands
    for keys, expected in (("Alt+Down", "acbd"), ("Alt+Down", "acdb"), ("Alt+Up", "acbd"), ("Alt+Home", "bacd")):
        press(window, keys)
        until(lambda expected=expected: order(window) == expected)
    point, data = QPointF(rows.visualRect(rows.rows.index(3)).topLeft()), QMimeData()
    rows.dropEvent(QDropEvent(point, Qt.DropAction.MoveAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)))
    until(lambda: order(window) == "acbd")
    assert window.page.title.text() == "b.mp3"
    rows.selectAll()
    commands.pause.trigger()
    until(lambda: set(states(window)) == {State.PAUSED})
    rows.go_to(jobs(window)[0].id)
    press(window, "Ctrl+.")
    until(lambda: states(window)[0] is State.CANCELLED)
    rows.go_to(jobs(window)[1].id)
    rows.setFocus()
    press(window, "Del")
    until(
        lambda: order(window) == "abd" and [job.path.name for job in rows.selected_jobs()] == [window.page.title.text()]
    )

    window = paused(launch())
    assert (order(window), states(window)) == ("abd", [State.CANCELLED, State.PAUSED, State.PAUSED])
    click(window.page.state, "Resume")
    until(lambda: states(window)[2] is State.WAITING)
    assert all(file.exists() for file in files)


def test_a_long_scan_shows_its_count_and_cancelling_it_adds_nothing(launch, tmp_path, monkeypatch):
    ended = threading.Event()

    def endless_drive(paths, cancel):
        while not cancel.wait(0.001):
            yield MediaFile(tmp_path / "found.mp3")
        ended.set()

    monkeypatch.setattr(importer, "scan", endless_drive)
    window = launch()
    drop(window, [tmp_path])
    until(lambda: said(window.importer.banner) and " 0 so far" not in said(window.importer.banner))
    click(window.importer.banner, "Cancel")
    until(ended.is_set)
    rest(0.1)
    assert (jobs(window), said(window.importer.banner)) == ([], "")


def test_a_folder_without_recordings_says_so(launch, tmp_path):
    window = launch(tmp_path)
    until(lambda: said(window.notice) == "There are no recordings in that folder.")


def test_removing_a_transcript_asks_first_and_leaves_the_recording(reading, launch, tmp_path):
    reading.commands.remove.trigger()
    click(dialog(reading), "Cancel")
    rest(0.05)
    assert order(reading) == "talk"
    reading.commands.remove.trigger()
    click(dialog(reading), "Remove")
    until(reading.welcome.isVisible)
    assert (jobs(launch()), (tmp_path / "talk.wav").exists()) == ([], True)


def test_show_in_folder_opens_the_recordings_folder(reading, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    press(reading, "Ctrl+Shift+E")
    assert [url.toLocalFile() for url in opened] == [tmp_path.as_posix()]


def test_a_watched_folder_feeds_the_queue(launch, files):
    window = paused(launch())
    press(window, "Ctrl+,")
    dialog(window).tabs.setCurrentIndex(3)
    click(dialog(window), "Add a folder…")
    pick(window, files[0].parent)
    until(lambda: order(window) == "abcd")


def test_a_cloud_folder_is_mentioned_once(launch, tmp_path):
    (cloud := tmp_path / "Dropbox").mkdir()
    window = launch(auto_export=True)
    window.preferences.update(export_folder=cloud)
    until(lambda: "synced to a cloud" in said(window.notice))
    window = launch()
    window.preferences.update(export_folder=cloud / "more")
    rest(0.1)
    assert not said(window.notice)


def test_switching_the_history_off_hides_the_transcripts_and_deletes_none(reading):
    press(reading, "Ctrl+,")
    click(dialog(reading), "Keep a history of transcripts")
    until(lambda: not jobs(reading) and said(reading.sidebar.footer) == "No history is kept")
    click(dialog(reading), "Keep a history of transcripts")
    until(lambda: "morning" in text(reading))


def test_many_are_exported_and_a_foreign_file_is_left_alone(launch, tmp_path):
    for name in "ab":
        shelve(tmp_path / f"{name}.wav", segments([f" This is {name}."]))
    (tmp_path / "a.txt").write_text("my notes")
    window = launch(export_formats=("txt",))
    finished(window, 2)
    window.sidebar.list.selectAll()
    click(window.page, "Export…")
    click(dialog(window), "Export")
    assert "left alone" in until(lambda: "b.txt" in said(window.notice) and said(window.notice))
    assert [(tmp_path / f"{name}.txt").read_text().strip()[-10:] for name in "ab"] == ["my notes", "This is b."]


def test_source_code_in_a_dropped_folder_leaves_no_row_unless_it_is_dropped_itself(launch, tmp_path):
    for name in ("index.ts", "types.mts"):
        (tmp_path / name).write_text("export {};\n")
    window = launch(tmp_path)
    until(lambda: said(window.notice).startswith("2 files were skipped") and not jobs(window))
    assert window.welcome.isVisible()
    drop(window, [tmp_path / "index.ts"])
    until(lambda: states(window) == [State.FAILED])


def test_banners_in_a_small_window_do_not_crush_the_find_bar(reading, tmp_path):
    press(reading, "Ctrl+H")
    reading.resize(reading.minimumSize())
    reading.notice.show_error("Something else has gone wrong.")
    drop(reading, [tmp_path / "missing.mp3"])
    until(lambda: said(reading.page.state))
    rest(0.05)
    bar = reading.page.find_bar
    until(lambda: bar.height() >= bar.minimumSizeHint().height())  # the layout may need more turns on a busy machine
    assert bar.isVisible()


def test_a_drop_is_decoded_off_the_gui_thread_and_only_its_files_count(launch, tmp_path, monkeypatch):
    window, data, threads = paused(launch()), QMimeData(), set()
    data.setUrls([QUrl("mailto:someone")])
    assert not send_drop(window, data)
    monkeypatch.setattr(importer, "Path", lambda name: threads.add(threading.current_thread()) or tmp_path / name)
    data.setUrls([QUrl("mailto:someone"), QUrl.fromLocalFile(tmp_path / "#1 tälk 50%.mp3")])
    send_drop(window, data)
    until(lambda: order(window) == "#1 tälk 50%")
    assert threads and threading.main_thread() not in threads


def test_the_footers_questions_do_not_pile_up_behind_a_long_command(launch, monkeypatch):
    window, go_on, asked, progress = launch(), threading.Event(), [], JobQueue.progress
    window.client.submit(lambda _: go_on.wait(60))
    window.client.submit(lambda _: asked.clear())
    monkeypatch.setattr(JobQueue, "progress", lambda queue: asked.append(1) or progress(queue))
    for _ in range(20):
        window.sidebar.footer.findChild(QTimer).timeout.emit()
    counts = []
    window.client.submit(lambda _: counts.append(len(asked)))
    go_on.set()
    assert until(lambda: counts)[0] <= 1
