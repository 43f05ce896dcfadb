import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from offscribe_app.gui.commands import Commands
from offscribe_app.gui.editor import edits
from offscribe_app.gui.editor.draft import BREAK, Draft, segments_of
from offscribe_app.gui.editor.find import FindBar
from offscribe_app.gui.editor.view import TranscriptView
from offscribe_recognizer.transcript.cues import make_cues
from offscribe_recognizer.transcript.doubts import rule_for
from offscribe_recognizer.transcript.parts import Word
from offscribe_recognizer.transcript.segments import make_paragraphs
from offscribe_recognizer.transcript.set_cues import replace_cues
from tests.gui.texts import SENTENCES, segments

TEXT = "The morning train left late. She opened the window?\nNobody knew why."


@pytest.fixture
def view(qtbot):
    view = TranscriptView()
    qtbot.addWidget(view)
    view.show_draft(Draft(segments(doubtful=("train", "knew"))), editable=True)
    view.resize(700, 300)
    view.show()
    return view


def select(view, text, after=False):
    first = view.toPlainText().index(text)
    view.select(first + len(text) * after, first + len(text))


def saved(view):
    return segments_of(view.draft.runs)


def times(view):
    return {word.word.strip(): word.start for segment in saved(view) for word in segment.words}


def test_a_word_typed_again_letter_by_letter_keeps_its_time(view):
    select(view, "train", after=True)
    for _ in "train":
        QTest.keyClick(view, Qt.Key.Key_Backspace)
    QTest.keyClicks(view, "tram")
    assert saved(view)[0].text == " The morning tram left late."
    assert [word.start for word in saved(view)[0].words] == [0, 0.5, 1, 1.5, 2]
    assert saved(view)[1:] == segments(doubtful=("knew",))[1:]


def test_a_sentence_deleted_and_typed_again_keeps_its_place_in_time(view):
    select(view, "She opened the window?")
    QTest.keyClick(view, Qt.Key.Key_Delete)
    assert [segment.text for segment in saved(view)] == [SENTENCES[0], SENTENCES[3]]
    QTest.keyClicks(view, "He closed a door.")
    assert (saved(view)[1].start, saved(view)[1].end, times(view)["door."]) == (2.5, 4.5, 4)


def test_undo_and_redo_bring_back_text_and_times(view):
    before = saved(view)
    select(view, "late. She")
    QTest.keyClicks(view, "and she")
    after = saved(view)
    assert (len(after), times(view)["opened"]) == (2, 3)
    view.undo()
    assert (view.toPlainText(), saved(view)) == (TEXT, before)
    view.redo()
    assert saved(view) == after


def test_enter_makes_a_paragraph_and_backspace_takes_it_away(view):
    select(view, "morning", after=True)
    QTest.keyClick(view, Qt.Key.Key_Return)
    assert Draft(saved(view)).text == view.toPlainText() == TEXT.replace("morning ", "morning\n")
    assert [(segment.start, segment.end) for segment in saved(view)[:2]] == [(0, 1), (1, 2.5)]
    QTest.keyClick(view, Qt.Key.Key_Backspace)
    assert Draft(saved(view)).text == view.toPlainText() == TEXT


def test_with_one_segment_a_line_backspace_joins_two(view):
    view.present(one_a_line=True, size=1)
    first = view.toPlainText().index("She")
    view.select(first, first)
    QTest.keyClick(view, Qt.Key.Key_Backspace)
    assert [segment.text for segment in saved(view)] == [SENTENCES[0] + SENTENCES[1], SENTENCES[3]]
    view.present(one_a_line=False, size=1)
    view.undo()
    assert (view.toPlainText(), len(saved(view))) == (TEXT, 3)


def test_typing_across_two_set_subtitles_keeps_them_apart(view):
    view.show_draft(Draft(replace_cues(parts := segments(), cues := make_cues(parts), cues)), editable=True)
    select(view, "late. She")
    QTest.keyClicks(view, "soon")
    assert view.toPlainText() == view.draft.text == TEXT.replace("late. She", "soon")
    assert [(cue.start, cue.text) for cue in make_cues(saved(view))[:2]] == [
        (cues[0].start, "The morning train left soon"),
        (cues[1].start, "opened the window?"),
    ]


def test_an_input_method_changes_nothing_until_it_commits(view):
    view.show_draft(Draft(segments(["今日は晴れです。", "明日は雨です。"])), editable=True)
    select(view, "晴れ")
    QApplication.sendEvent(view, QInputMethodEvent("くもり", []))
    assert view.draft.text == "今日はです。明日は雨です。"
    commit = QInputMethodEvent()
    commit.setCommitString("曇り")
    QApplication.sendEvent(view, commit)
    assert [segment.text for segment in saved(view)] == ["今日は曇りです。", "明日は雨です。"]


def test_pasted_markup_and_line_breaks_become_plain_words(view):
    QApplication.clipboard().setText("<b>bus</b>\r\nor tram")
    select(view, "train")
    view.paste()
    assert saved(view)[0].text == " The morning <b>bus</b> or tram left late."


def test_doubtful_words_are_visited_in_turn_and_a_correction_ends_the_doubt(view):
    draft = view.draft
    train = draft.next_doubt(0)
    knew = draft.next_doubt(train.last)
    assert (train.word.word, knew.word.word) == (" train", " knew")
    assert draft.next_doubt(knew.last) == train == draft.next_doubt(knew.first, backwards=True)
    view.select(train.first, train.last)
    QTest.keyClicks(view, "plane")
    assert draft.next_doubt(0) == knew
    before = view.toPlainText()
    view.edit(edits.confirmed(draft, knew.last, knew.last))
    assert draft.next_doubt(0) is None and saved(view)[2].words[1].probability == 1 and view.toPlainText() == before
    view.undo()
    assert draft.next_doubt(0) == knew


def test_a_lone_unsure_word_is_not_marked_but_a_name_or_a_run_of_them_is():
    def marked(*words, model="base"):
        return rule_for(model).marks([Word(text, 0, 1, probability) for text, probability in words])

    assert marked((" tea", 0.99), (" or", 0.4), (" not", 0.99)) == [False] * 3
    assert marked((" in", 0.99), (" Ouagadougou", 0.55)) == [False, True]
    fairly_sure = (" lantern", 0.85), (" or", 0.85)
    assert (marked(*fairly_sure), marked(*fairly_sure, model="parakeet")) == ([False, False], [True, False])
    assert marked((" wreck", 0.5), (" a", 0.5), (" beach", 1.0), (" x", 0.0)) == [True, True, False, True]


def test_a_click_on_a_word_gives_its_time_and_a_click_beside_the_text_gives_none(view):
    heard = []
    view.word_clicked.connect(heard.append)
    first = TEXT.index("opened")
    box = next(view.marks.boxes(first, first + len("opened")))
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=box.center().toPoint())
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(400, 280))
    assert heard == [3]


def test_the_text_follows_a_jump_to_the_far_end(view):
    view.show_draft(Draft(segments([*SENTENCES, None] * 500)), editable=True)
    last = view.draft.runs[-1].base.words[-1]
    view.follow(last.start, jumped=True)
    assert view.viewport().rect().contains(next(view.marks.boxes(*view.marks.spoken)).toRect())


def test_replace_all_is_one_step_and_takes_its_text_literally(view, qtbot):
    view.show_draft(Draft(segments([" 😀 The cat. The", " cat sat, then.", None, " the CAT"])), editable=True)
    before = view.toPlainText()
    bar = FindBar(view, Commands(view))
    qtbot.addWidget(bar)
    bar.open_bar(bar.wanted)
    bar.wanted.setText("the cat")
    assert (bar.count.text(), view.textCursor().selectedText()) == ("1 of 3", "The cat")
    bar.replacement.setText(r"\1 the cat")
    bar.replace_all.click()
    assert view.toPlainText() == view.draft.text == "😀 \\1 the cat. \\1 the cat sat, then.\n\\1 the cat"
    view.undo()
    assert view.toPlainText() == before


KEYS = [Qt.Key.Key_Return, Qt.Key.Key_Backspace, Qt.Key.Key_Delete]
STEPS = st.tuples(
    st.integers(0, 90), st.sampled_from([0, 0, 1, 7, 40, 90]), st.sampled_from([*KEYS, *"a 😀語", "x y."])
)


def test_whatever_is_typed_the_saved_text_is_the_shown_text_and_undo_takes_it_all_back(view):
    original = segments([*SENTENCES, None, "今日は晴れ。", "𠮷野です。"])

    @settings(max_examples=150)
    @given(st.booleans(), st.lists(STEPS, max_size=8))
    def check(one_a_line, steps):
        view.show_draft(Draft(original, one_a_line=one_a_line), editable=True)
        for start, length, typed in steps:
            cursor = view.textCursor()
            cursor.movePosition(cursor.MoveOperation.Start)
            cursor.movePosition(cursor.MoveOperation.NextCharacter, n=start)
            cursor.movePosition(cursor.MoveOperation.NextCharacter, cursor.MoveMode.KeepAnchor, length)
            view.setTextCursor(cursor)
            view.insertPlainText(typed) if isinstance(typed, str) else QTest.keyClick(view, typed)
            assert view.draft.text == view.toPlainText()
        kept = saved(view)
        shown = ["".join(line.split()) for line in view.toPlainText().split(BREAK)]
        parts = kept if one_a_line else make_paragraphs(kept)
        assert ["".join(part.text.split()) for part in parts] == list(filter(None, shown))
        starts = [word.start for segment in kept for word in segment.words]
        assert starts == sorted(starts)
        while view.content.history.done:
            view.undo()
        assert (saved(view), view.toPlainText()) == (original, view.draft.text)

    check()
