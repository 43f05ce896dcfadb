"""Spell checking, and transcribing a passage again."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from offscribe_app.gui.editor.draft import cut
from offscribe_app.gui.editor.spelling import Speller
from offscribe_app.library.settings import vocabulary_file
from offscribe_app.platform import spelling
from offscribe_recognizer.transcript.editing import fitted
from tests import speech
from tests.gui.driving import click, dialog, finished, jobs, press, retype, said, shelve, text, until
from tests.gui.test_correcting import select
from tests.gui.texts import segments


def marked(window):
    return [cut(text(window), *place) for place in window.page.view.marks.misspelt(0, len(text(window)))]


def choose_from_menu(window, caption):
    press(window, "F7")
    menu = until(QApplication.activePopupWidget)
    menu.setActiveAction(next(action for action in menu.actions() if action.iconText() == caption))
    QTest.keyClick(menu, Qt.Key.Key_Return)


def test_what_is_no_word_is_not_misspelt():
    speller = Speller("en", spelling.dictionaries("en"))
    line = "😀 Um, mm-hmm: Zyx’s 3rd well-knwon e-mail isn’t at anna@exmple.org, 東京 etc. Recieve “teh” x"
    assert [cut(line, *place) for place in speller.misspelt(line, {"zyx"})] == ["well-knwon", "Recieve", "teh"]


def test_misspellings_are_marked_in_the_transcripts_language_and_corrected_by_keyboard(launch, tmp_path):
    vocabulary_file().write_text("Ouagadoo\nof scribe => Offscribe", "utf-8")
    shelve(tmp_path / "lb.wav", segments([" Moien the Welt."]), language="lb")
    shelve(tmp_path / "en.wav", segments([" We recieve Offscribe in Ouagadoo, Quillon.", " Blorp and blorp."]))
    finished(window := launch(), 2)
    rows = {job.path.stem: job.id for job in jobs(window)}
    window.sidebar.list.go_to(rows["en"])
    until(lambda: marked(window) == ["recieve", "Quillon", "Blorp", "blorp"])
    press(window, "Ctrl+2")
    for caption in ("receive", "Add to the vocabulary", "Ignore this word"):
        choose_from_menu(window, caption)
    until(lambda: not marked(window))
    assert text(window).startswith("We receive Offscribe") and "Quillon" in vocabulary_file().read_text("utf-8")
    retype(window, "and", "annd")
    assert not marked(window)
    press(window, "End")
    assert marked(window) == ["annd"]

    window.sidebar.list.go_to(rows["lb"])
    until(lambda: text(window).startswith("Moien"))
    press(window, "F7")
    assert "no dictionary for Luxembourgish" in said(window.notice) and not marked(window)
    spelling.own_folder().mkdir()
    (spelling.own_folder() / "lb_LU.aff").write_text("SET UTF-8\n")
    (spelling.own_folder() / "lb_LU.dic").write_text("2\nMoien\nWelt\n")
    press(window, "F7")
    until(QApplication.activePopupWidget).close()
    assert marked(window) == ["the"]
    window.commands.mark_misspellings.trigger()
    assert not marked(window)


@pytest.fixture
def misheard(launch, tmp_path):
    samples = speech.say("She opened the window and listened to the rain.")
    (one,) = segments([" He opened the widow land listened to the train."])
    end = len(samples) / speech.RATE
    one = replace(one, end=end, words=tuple(fitted(one.words, 0, end)), speaker="Ann")
    shelve(speech.write(tmp_path / "rain.wav", samples), (one,))
    finished(window := launch(low_memory=False))
    return window


def test_a_passage_is_transcribed_again_and_can_be_undone(misheard, tmp_path):
    window, banner, before = misheard, misheard.passages.banner, text(misheard)

    def again(words):
        select(window, words)
        press(window, "Ctrl+Shift+K")
        click(dialog(window), "Transcribe")

    again("widow land")
    until(lambda: said(banner).startswith("Transcribed again"))
    assert text(window) == "He opened the window and listened to the train."
    assert window.page.view.draft.runs[0].base.speaker == "Ann"
    press(window, "Ctrl+Z")
    assert text(window) == before

    again("train")
    retype(window, "train", "drain")
    until(lambda: said(banner).startswith("You changed the passage"))
    (tmp_path / "rain.wav").unlink()
    again("widow")
    until(lambda: said(banner).startswith("The passage stays as it was. rain.wav"))
    assert text(window) == before.replace("train", "drain")
