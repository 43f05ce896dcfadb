from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript.editing import adjust_times, join, renumber, replace_text, split
from offscribe_recognizer.transcript.parts import Segment, Word
from offscribe_recognizer.transcript.text import one_line, text_of
from tests.transcript.making import WORDS, letters, quick, segment_lists, segmented, window

(SENTENCE,) = segmented(window(" The cat sat down.", 10, pace=1))
segments = segment_lists().filter(bool).flatmap(st.sampled_from)


def timeline(segment):
    return [(word.word, word.start, word.end) for word in segment.words]


def assert_sound(segment):
    times = [segment.start, *(time for word in segment.words for time in (word.start, word.end)), segment.end]
    assert all(before <= after for before, after in pairwise(times))
    assert segment.text == text_of(segment.words)


def test_new_words_share_the_time_of_those_they_replace():
    edited = replace_text(SENTENCE, "The big dog sat down.")
    assert edited.words[1:3] == (Word(" big", 11, 11.5, 1.0), Word(" dog", 11.5, 12, 1.0))
    assert edited.words[:1] + edited.words[3:] == SENTENCE.words[:1] + SENTENCE.words[2:]
    assert edited.avg_logprob is None


def test_the_same_text_is_no_edit():
    assert replace_text(SENTENCE, "The cat  sat down.\n") is SENTENCE


def test_case_and_punctuation_do_not_move_a_word():
    assert timeline(replace_text(SENTENCE, "Cat sat, down")) == [(" Cat", 11, 12), (" sat,", 12, 13), (" down", 13, 14)]


def test_an_inserted_word_borrows_time_only_where_there_is_no_gap():
    assert timeline(replace_text(SENTENCE, "The fat cat sat down."))[:2] == [(" The", 10, 10.5), (" fat", 10.5, 11)]
    assert timeline(replace_text(SENTENCE, "So the cat sat down."))[:2] == [(" So", 10, 10.5), (" the", 10.5, 11)]
    (paused,) = segmented(window(" The <1> cat", pace=1))
    assert timeline(replace_text(paused, "The fat cat")) == [(" The", 0, 1), (" fat", 1, 2), (" cat", 2, 3)]


def test_an_edit_in_chinese_leaves_the_other_words_alone():
    words = (Word("我们", 0, 1, 0.5), Word("去", 1, 2, 0.5), Word("北京", 2, 3, 0.5))
    edited = replace_text(Segment(0, 0, 3, "我们去北京", words), "我们到北京")
    assert edited.words == (words[0], Word("到", 1, 2, 1.0), words[2])


def test_an_emptied_segment_can_be_filled_again():
    assert timeline(replace_text(replace_text(SENTENCE, ""), "ab cd")) == [(" ab", 10, 12), (" cd", 12, 14)]


@quick
@given(segments, st.lists(WORDS).map("".join) | st.text())
def test_any_text_can_be_typed(segment, text):
    edited = replace_text(segment, text)
    assert one_line(edited.text) == one_line(text)
    assert (edited.start, edited.end) == (segment.start, segment.end)
    assert_sound(edited)


@pytest.mark.parametrize("offset", [8, 9])
def test_split_on_either_side_of_a_space(offset):
    first, second = split(replace(SENTENCE, starts_paragraph=True), offset)
    assert (first.text, first.end, first.starts_paragraph) == (" The cat", 12, True)
    assert (second.text, second.start, second.starts_paragraph) == (" sat down.", 12, None)
    assert join(first, second).words == SENTENCE.words
    assert [segment.id for segment in renumber([first, second])] == [0, 1]


@quick
@given(segments, st.integers(0, 60))
def test_splitting_and_joining_lose_nothing(segment, offset):
    try:
        first, second = split(segment, offset)
    except UsageError:
        assert not segment.text[:offset].strip() or len(segment.words) == 1 or not segment.text[offset:].strip()
        return
    assert first.end <= second.start
    for part in (first, second, joined := join(first, second)):
        assert_sound(part)
    assert letters(joined.text) == letters(segment.text)


def test_adjusting_an_end_moves_only_the_words_there():
    assert timeline(adjust_times(SENTENCE, 5, 13.5, earliest=9.5)) == [
        (" The", 9.5, 11),
        (" cat", 11, 12),
        (" sat", 12, 13),
        (" down.", 13, 13.5),
    ]
    assert [word.start for word in adjust_times(SENTENCE, 20, 22).words] == [20, 20.5, 21, 21.5]
    with pytest.raises(UsageError, match="start before it ends"):
        adjust_times(SENTENCE, 15, 16, latest=14.5)


@quick
@given(segments, st.floats(0, 40), st.floats(0.01, 30))
def test_adjusted_words_stay_in_order(segment, start, length):
    adjusted = adjust_times(segment, start, start + length)
    assert (adjusted.start, adjusted.end, adjusted.text) == (start, start + length, segment.text)
    assert_sound(adjusted)
