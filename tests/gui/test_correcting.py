"""The aids for hours of correcting, in one window."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
import soundfile
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu

from offscribe_app.gui.commands import Commands
from offscribe_app.gui.editor import edits
from offscribe_app.gui.editor.draft import Draft
from offscribe_app.gui.editor.names import corrected_name
from offscribe_app.gui.keys import KeyBindings
from offscribe_app.library import Library
from offscribe_app.library.notes import PassageNote
from offscribe_app.library.settings import vocabulary_file
from tests.gui.driving import click, dialog, finished, pick, press, retype, said, shelve, text, until
from tests.gui.texts import segments
from tests.library.samples import RECIPE, keep

LONG_NAME = "Professor Wilhelmina Featherstonehaugh"


def select(window, words):
    first = text(window).index(words)
    window.page.view.setFocus()
    window.page.view.select(first, first + len(words))


@pytest.fixture
def interview(sound_devices, launch, tmp_path):
    spoken = segments([" We met Jon, at last.", " Then Jon left.", " Nobody knew Jonas."], doubtful=("Jon,",))
    labelled = tuple(replace(each, speaker=who) for each, who in zip(spoken, ("Ann", "Ann", LONG_NAME), strict=True))
    soundfile.write(tmp_path / "talk.wav", np.linspace([0, 0], [0.6, -0.6], 6 * 22_050), 22_050)
    shelve(tmp_path / "talk.wav", labelled)
    window = launch()
    finished(window)
    until(lambda: window.page.player.duration)
    return window


def test_correcting_quoting_and_listening(interview, tmp_path):
    correct_a_name(interview)
    take_quotes(interview, tmp_path)
    listen(interview)
    name_the_voices(interview)
    change_a_key(interview)


def correct_a_name(window):
    vocabulary_file().write_text("# mine\nQuill", "utf-8")
    press(window, "Ctrl+2")
    press(window, "F8")
    QTest.keyClicks(window.page.view, "John")
    until(lambda: said(window.page.offer).endswith("“Jon”: 1."))
    press(window, "Ctrl+D")
    assert text(window) == "We met John, at last. Then John left.\nNobody knew Jonas."
    click(window.page.offer, "Add to the vocabulary (Ctrl+Shift+D)")
    until(lambda: not said(window.page.offer))
    assert vocabulary_file().read_text("utf-8") == "# mine\nQuill\nJohn\n"


def take_quotes(window, folder):
    panel = window.page.notes
    select(window, "at last")
    press(window, "Ctrl+M")
    QTest.keyClicks(dialog(window).findChild(QLineEdit), "Use this")
    click(dialog(window), "Save")
    select(window, "left.\nNobody")
    press(window, "Ctrl+B")
    press(window, "Ctrl+Shift+B")
    both = f"Ann: “left.”\n{LONG_NAME}: “Nobody”\n(talk.wav, 0:03)"
    assert QApplication.clipboard().text() == both
    press(window, "Ctrl+Home")
    press(window, "Ctrl+B")
    until(lambda: len(panel.notes) == 3 and panel.isVisible())
    press(window, "Ctrl+B")
    until(lambda: len(panel.notes) == 2)
    retype(window, "last", "noon")
    window.commands.export_quotes.trigger()
    pick(window, folder / "quotes")
    until(lambda: said(window.notice) == "Saved quotes.txt.")
    assert (folder / "quotes.txt").read_text("utf-8") == f"“at noon.” (Ann, talk.wav, 0:01)\nUse this\n\n{both}\n"

    panel.list.setCurrentIndex(panel.rows.index(0, 0))
    assert window.page.view.textCursor().selectedText() == "at noon."
    for name, outcome in (("talk.wav", "talk.wav exists already"), ("clip.wav", "Saved clip.wav")):
        window.commands.save_clip.trigger()
        pick(window, folder / name)
        until(lambda outcome=outcome: said(window.notice).startswith(outcome))
    clip, rate = soundfile.read(folder / "clip.wav")
    assert (rate, *clip[0], *clip[-1]) == pytest.approx((22_050, 0.135, -0.135, 0.265, -0.265), abs=0.001)
    press(window, "Ctrl+4")
    press(window, "Del")
    until(lambda: len(panel.notes) == 1)
    click(window.notice, "Undo")
    until(lambda: panel.notes[0].comment == "Use this")


def listen(window):
    player, heard = window.page.player, []
    select(window, "Then")
    press(window, "F9")
    player.moved.connect(heard.append)
    until(lambda: 2.5 in heard and max(heard) >= 3 and heard[-1] < 2.9)
    assert min(heard) >= 2.5
    player.play_from(3)
    assert not window.commands.loop.isChecked()
    until(lambda: player.playing)
    window.commands.typing_pauses.trigger()
    QTest.keyClicks(window.page.view, "So")
    assert not player.playing
    stopped_at = player.position
    until(lambda: player.playing)
    assert min(heard) == pytest.approx(stopped_at - 1.5, abs=0.15)
    player.pause()
    press(window, "Alt+PgDown")
    assert player.prepare().audioOutput().volume() == pytest.approx(0.9**3)


def name_the_voices(window):
    view, player = window.page.view, window.page.player
    select(window, "We met")
    press(window, "Alt+2")
    select(window, "knew")
    press(window, "Alt+1")  # still Ann, although she no longer speaks first
    assert [run.body for run in view.draft.runs if run.base.speaker == LONG_NAME] == ["We met", "Nobody", "Jonas."]
    left_at = player.position
    press(window, "F2")
    click(dialog(window), "Listen to Ann")
    until(lambda: player.playing)
    assert 1 <= player.position < 4
    click(dialog(window), "Cancel")
    assert (player.playing, player.position) == (False, pytest.approx(left_at, abs=0.002))


def change_a_key(window):
    for menu in window.menuBar().findChildren(QMenu):
        letters = [action.text().partition("&")[2][0].lower() for action in menu.actions() if action.text()]
        assert len(set(letters)) == len(letters), menu.title()
    own = [each for each in window.commands.findChildren(QAction) if each.parent() is window.commands]
    assert max(Counter(keys.toString() for action in own for keys in action.shortcuts()).values()) == 1
    press(window, "Shift+F1")
    shown, play = dialog(window), window.commands.play
    shown.table.setCurrentItem(shown.table.topLevelItem(window.bindings.actions.index(play)))
    for keys, problem in (("F8", "That key belongs"), ("X", "That key is needed"), ("F12", "")):
        shown.keys.setFocus()
        QTest.keySequence(shown.keys, keys)
        until(lambda: shown.keys.keySequence().isEmpty())
        assert shown.problem.text()[:12] == problem[:12]
    next_time = Commands(window)
    KeyBindings(next_time, window.preferences)
    assert play.shortcut().toString() == next_time.play.shortcut().toString() == "F12"
    click(shown, "Reset all")
    assert play.shortcut().toString() == "F5"


@pytest.mark.parametrize(
    ("old", "new", "offered"),
    [
        ("off scribe", "Offscribe", True),
        ("Mara", "Maura", True),
        ("The", "This", False),  # an ordinary word at the start of a sentence
        ("sold", "told", False),
    ],
)
def test_only_a_name_is_offered(old, new, offered):
    draft = Draft(segments([" Mara sold off scribe.", " The end of the tale."]))
    first = draft.text.index(old)
    draft.apply(edits.replaced(draft, [(first, first + len(old))], new))
    assert corrected_name(draft, first + len(new)) == ((old, new) if offered else None)


def test_notes_pass_to_the_next_transcript_and_go_with_it():
    with Library.in_memory() as library:
        library.notes.put(keep(library, "a.wav", "Old words").id, note := PassageNote(0.0, 1.0, "Secret"))
        second = keep(library, "a.wav", "New words", recipe=replace(RECIPE, model="base"))
        assert library.notes.of(second.id) == [note]
        library.delete([second.id])
        assert library.notes.of(second.id) == []
