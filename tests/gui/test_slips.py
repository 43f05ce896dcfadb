"""No slip costs work: undo outlasts a switch, versions outlast a restart, and a removal can be taken back."""

from PySide6.QtTest import QTest

from offscribe_app.library import Library
from tests.gui.driving import click, dialog, drop, finished, jobs, press, retype, said, shelve, text, until
from tests.gui.texts import segments


def go_to(window, row, words):
    window.sidebar.list.go_to(jobs(window)[row].id)
    until(lambda: words in text(window) and window.page.view.editable)
    window.page.view.setFocus()


def kept():
    with Library.open() as library:
        return [entry.path.stem for entry in library.transcripts.entries()]


def test_typing_over_everything_can_be_undone_after_a_switch_and_restored_after_a_restart(launch, tmp_path):
    shelve(tmp_path / "other.wav", segments([" Something else."]))
    shelve(tmp_path / "talk.wav", segments())
    window = launch()
    finished(window, 2)
    retype(window, "train", "express")
    corrected = text(window)
    window.client.saver.flush()
    press(window, "Ctrl+A")
    QTest.keyClicks(window.page.view, "x")
    go_to(window, 0, "Something")
    go_to(window, 1, "x")
    press(window, "Ctrl+Z")
    assert text(window) == corrected
    press(window, "Ctrl+Y")

    window = launch()
    finished(window, 2)
    assert text(window) == "x"
    press(window, "Ctrl+Shift+V")
    until(lambda: "morning express" in dialog(window).changes.toPlainText())
    assert dialog(window).list.item(dialog(window).list.count() - 1).text().startswith("The original")
    click(dialog(window), "Restore this version")
    assert text(window) == corrected
    press(window, "Ctrl+Shift+V")
    assert dialog(window).list.item(0).text().endswith("Before a version was restored")


def test_a_removal_can_be_undone_until_it_is_for_good(launch, tmp_path):
    for name in ("a", "b"):
        shelve(tmp_path / f"{name}.wav", segments([f" This is {name}."]))
    window = launch()
    finished(window, 2)
    banner = window.queue_actions.banner

    def remove_first(*more):
        go_to(window, 0, "is")
        count = len(jobs(window))
        window.commands.remove.trigger()
        for caption in (*more, "Remove"):
            click(dialog(window), caption)
        until(lambda: len(jobs(window)) < count)

    go_to(window, 0, "is a")
    retype(window, "This", "That")
    remove_first()
    click(banner, "Undo")
    until(lambda: text(window) == "That is a.")
    assert [job.path.stem for job in jobs(window)] == ["a", "b"]

    remove_first()
    drop(window, [tmp_path / "a.wav"])  # adding it again takes it back too
    finished(window, 2)
    click(banner, "Delete for good")
    remove_first("Delete for good at once")
    until(lambda: kept() == ["a"])
    assert not said(banner)
