"""Going through a transcript by keyboard: each key does what the typist expects, and the cursor stays put."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from offscribe_app.gui.editor.draft import Draft, Run
from offscribe_app.gui.editor.spelling import Speller
from offscribe_app.library.settings import vocabulary_file
from offscribe_app.platform import spelling
from offscribe_recognizer.transcript.parts import Segment, Word
from tests.gui.driving import finished, press, rest, said, shelve, text, until
from tests.gui.test_correcting import select
from tests.gui.test_second_look import marked
from tests.gui.texts import segments


@pytest.fixture
def window(launch, tmp_path):
    lines = [" We met Jon and Annna.", *[" It rained all day, and so we all stayed at home."] * 80]
    shelve(tmp_path / "talk.wav", segments([*lines, " Then Jon saw John.", " Blorp was the end."]))
    finished(window := launch())
    press(window, "Ctrl+2")
    return window


def selected(window):
    return window.page.view.textCursor().selectedText()


def test_the_cursor_stays_in_its_word_when_the_text_changes_around_it(window):
    view = window.page.view
    select(window, "the end")
    top = view.place()[0]
    press(window, "Alt+1")
    assert selected(window) == "the end" and view.place()[0] == pytest.approx(top, abs=10)
    for keys in ("Ctrl+L", "Ctrl+="):
        press(window, keys)
        assert selected(window) == "the end"

    first = text(window).index("Jon saw")
    view.select(first, first + len("Jon"))
    QTest.keyClicks(view, "Jonathan")
    until(lambda: said(window.page.offer))
    until(lambda: view.viewport().rect().contains(view.cursorRect()))
    press(window, "Ctrl+D")
    QTest.keyClicks(view, " too")
    assert text(window).startswith("We met Jonathan and") and "Then Jonathan too saw" in text(window)


def test_a_name_that_was_undone_is_no_longer_offered_and_its_key_edits_nothing(window):
    before = text(window)
    select(window, "Jon")
    QTest.keyClicks(window.page.view, "John")
    until(lambda: said(window.page.offer))
    press(window, "Ctrl+Z")
    until(lambda: not said(window.page.offer))
    window.commands.correct_everywhere.setShortcut(QKeySequence("Ctrl+Backspace"))  # as Ctrl+D deletes on X11
    for keys in ("Ctrl+Backspace", "Alt+3"):
        press(window, keys)
    assert text(window) == before


def test_the_suggestions_let_typing_and_the_windows_keys_through(window):
    press(window, "F7")
    QTest.keyClick(until(QApplication.activePopupWidget), Qt.Key.Key_F7)
    until(lambda: selected(window) == "Blorp")
    QTest.keyClick(until(QApplication.activePopupWidget), "A")
    assert QApplication.activePopupWidget() is None
    assert text(window).endswith("A was the end.") and not vocabulary_file().exists()


def test_replace_all_is_two_tabs_from_the_replacement_and_leads_back_to_find(window):
    press(window, "Ctrl+F")
    QTest.keyClicks(QApplication.focusWidget(), "an old search")
    press(window, "Esc")
    press(window, "Ctrl+H")
    for typed in ("Jon", "Bo"):
        QTest.keyClicks(QApplication.focusWidget(), typed)
        press(window, "Tab")
    press(window, "Tab")
    press(window, "Return")
    assert text(window).count("Bo ") == 2 and QApplication.focusWidget().selectedText() == "Jon"


def test_a_german_noun_is_not_taken_for_a_name(launch, tmp_path):
    spelling.own_folder().mkdir(parents=True)
    (spelling.own_folder() / "de.aff").write_text("SET UTF-8\n")
    (spelling.own_folder() / "de.dic").write_text("1\nTeich\n")
    shelve(tmp_path / "de.wav", segments([" Im Teil schwamm Reyes."]), language="de")
    finished(window := launch())
    until(lambda: marked(window))
    select(window, "Teil")
    QTest.keyClicks(window.page.view, "Teich")
    rest(1.1)
    assert not said(window.page.offer)
    select(window, "Reyes")
    QTest.keyClicks(window.page.view, "Krajewskyj")
    until(lambda: "Krajewskyj" in said(window.page.offer))


def test_the_users_own_names_are_suggested_first():
    speller, own = Speller("en", spelling.dictionaries("en")), {"timaeus": "Timaeus", "uncas": "Uncas"}
    assert [speller.suggestions(word, own)[0] for word in ("Timeyus", "Unkas’s")] == ["Timaeus", "Uncas's"]
    assert speller.suggestions("recieve", own)[0] == "receive"


def test_correcting_a_word_leaves_the_doubt_on_its_neighbour():
    heard = (Word(" loose", 0, 1, 0.5), Word(" sigh", 1, 2, 0.5))
    run = Run("\n", "Lou's sigh", Segment(0, 0, 2, " loose sigh", words=heard))
    assert [span.word for span in run.doubts(Draft().doubt_rule)] == [heard[1]]


def test_a_wide_page_that_is_hidden_does_not_squeeze_the_list(window):
    window.welcome.layout().setContentsMargins(1000, 0, 1000, 0)
    window.pages.layout().invalidate()
    assert window.pages.minimumSizeHint().width() < 2000
