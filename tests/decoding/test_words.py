from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from offscribe_recognizer.engine.coverage import halves, merged, moved_past_pauses, rejoined, stray_before, uncovered
from offscribe_recognizer.engine.results import TimedWord
from offscribe_recognizer.engine.words import first_repeat, join_words
from offscribe_recognizer.families.whisper.search import is_stuck
from offscribe_recognizer.families.whisper.timing import POSITION_SAMPLES, token_spans

SECOND = 16_000


def joined(pieces):
    pieces = [piece if isinstance(piece, bytes) else piece.encode() for piece in pieces]
    return join_words(pieces, [(n, n + 1) for n in range(len(pieces))], [0.5] * len(pieces))


@pytest.mark.parametrize(
    ("pieces", "words"),
    [
        ([" It", "'s", " 3", ".", "5", "%", "."], [" It's", " 3.5%."]),
        ([" ¿", "Qu", "é", "?", " No", "."], [" ¿Qué?", " No."]),
        ([" Vraiment", " ?", " «", " Oui", " »"], [" Vraiment ?", " « Oui »"]),
        (["我们", "好", "。", "《", "书", "》", "AB", "C"], ["我们", "好。", "《书》", "ABC"]),
        ([b"\xe4\xbc", b"\x9a\xe8", b"\xae\xae", b"\xe4"], ["会议"]),
        (["ท", "ี่", "นี่"], ["ที่", "นี่"]),
        ([" ...", "!"], []),
    ],
)
def test_tokens_become_words(pieces, words):
    assert [word.text for word in joined(pieces)] == words


def test_punctuation_takes_no_time():
    assert [(word.start, word.end) for word in joined([" Yes", ",", " no", "t", "."])] == [(0, 1), (2, 4)]


@given(st.text("aé会ア😀 ,.(ж", max_size=30), st.sets(st.integers(1, 90)))
def test_characters_come_out_whole_however_the_bytes_are_split(text, cuts):
    encoded = f"a{text}a".encode()
    edges = sorted({0, len(encoded), *(cut for cut in cuts if cut < len(encoded))})
    assert "".join(word.text for word in joined([encoded[a:b] for a, b in pairwise(edges)])) == f"a{text}a"


@given(st.lists(st.integers(3, 15), min_size=3, max_size=20))
def test_alignment_finds_where_attention_lies(lengths):
    edges = np.cumsum([0, *lengths])
    attention = np.full((2, len(lengths), edges[-1]), 1e-3, np.float32)
    for step, (start, end) in enumerate(pairwise(edges)):
        attention[:, step, start:end] = 1
    assert (token_spans(attention) // POSITION_SAMPLES).tolist() == [list(pair) for pair in pairwise(edges)]


@given(st.integers(1, 30), st.integers(1, 80), st.integers(0, 99))
def test_any_attention_gives_ordered_spans_inside_the_sound(steps, positions, seed):
    edges = token_spans(np.random.default_rng(seed).random((3, steps, positions), np.float32)).ravel()
    assert (np.diff([0, *edges, positions * POSITION_SAMPLES]) >= 0).all()


def spoken(text, start, end):
    return TimedWord(text, round(start * SECOND), round(end * SECOND), 1)


def test_only_gaps_with_speech_are_uncovered():
    words = [spoken(" a", 0, 1), spoken(" b", 6, 7), spoken(" c", 12, 13)]
    speech = [(0, SECOND), (3 * SECOND, 5 * SECOND), (6 * SECOND, 7 * SECOND + 2000), (12 * SECOND, 13 * SECOND)]
    assert uncovered(words, speech, (0, 13 * SECOND)) == [(2.75 * SECOND, 5.25 * SECOND)]


def test_words_found_in_a_gap_do_not_echo_its_neighbours():
    words = [spoken(" One,", 0, 1), spoken(" four", 4, 5)]
    found = [spoken(text, 1 + n / 2, 1.5 + n / 2) for n, text in enumerate([" one", " two", " three", " Four."])]
    assert "".join(word.text for word in merged(words, found, (SECOND, 4 * SECOND))) == " One, two three four"


def test_a_span_is_halved_only_at_a_pause():
    assert halves([(0, 4 * SECOND), (5 * SECOND, 9 * SECOND)], (0, 9 * SECOND)) == ((0, 72_000), (72_000, 144_000))
    assert halves([(0, 9 * SECOND)], (0, 9 * SECOND)) is None


def test_repetition_is_told_from_emphasis():
    assert first_repeat([1, 2, 2, 2, 3, 4, 5, 3, 4, 5]) is None
    assert first_repeat([9, 8, *[1, 2, 3] * 6]) == 5
    assert is_stuck([9, 8, 7, *[1, 2, 3] * 15])
    assert not is_stuck([*range(20)] * 4)


def test_a_translation_is_repaired_only_where_a_whole_stretch_or_much_of_one_is_missing():
    speech = [(start * SECOND, end * SECOND) for start, end in [(0, 3), (4, 7), (8, 9), (10, 15)]]
    words = [TimedWord(" a", start * SECOND, end * SECOND, 1) for start, end in [(0, 2), (4, 7), (10, 11)]]
    gaps = uncovered(words, speech, (0, 15 * SECOND), translated=True)
    assert [round(start / SECOND) for start, _ in gaps] == [8, 11]
    assert len(uncovered(words, speech, (0, 15 * SECOND))) == 3


@pytest.mark.parametrize(("last", "span"), [("rend", (4, 5)), ("rend.", (0, 1))])
def test_a_word_does_not_stretch_over_a_skipped_sentence(last, span):
    word = join_words([b" Wah", last.encode()], [(0, SECOND), (4 * SECOND, 5 * SECOND)], [1, 1])[0]
    assert (word.start / SECOND, word.end / SECOND) == span


@pytest.mark.parametrize(
    ("found", "text"),
    [
        ([" We", " left."], " Yes. We left. The end."),
        ([" The", " very"], " Yes. The very end."),
        ([], " Yes. The end."),
    ],
)
def test_a_first_word_timed_before_a_skipped_sentence_returns_to_its_own(found, text):
    def at(second, word):
        return TimedWord(word, second * SECOND, (second + 1) * SECOND, 1)

    words = [at(0, " Yes."), at(2, " The"), at(6, " end.")]
    stray = stray_before(words, (3 * SECOND, 6 * SECOND))
    result = rejoined(words, [at(2 + n, word) for n, word in enumerate(found)], (2 * SECOND, 6 * SECOND), stray)
    assert "".join(word.text for word in result) == text
    assert all(a.end <= b.start for a, b in pairwise(result))


@pytest.mark.parametrize(
    ("word", "next_starts", "starts"),
    [
        ((" It", 1.85, 2.5), 3.05, [1, 3, 3.15]),
        ((" It", 1.85, 3.1), 3.2, [1, 3, 3.2]),
        ((" It", 1.85, 2.5), 2.6, [1, 3, 3.15]),
        ((" it.", 1.85, 2.5), 3.05, [1, 1.85, 3.05]),  # it ends its sentence
        ((" it", 1.7, 2.5), 3.05, [1, 1.7, 3.05]),  # it has time to be said
        ((" it", 1.85, 2.05), 3.05, [1, 1.85, 3.05]),
        ((" It", 1.85, 2.5), 3.5, [1, 1.85, 3.5]),  # something was skipped
    ],
)
def test_a_first_word_is_not_timed_into_the_pause_before_it(word, next_starts, starts):
    words = [spoken(" tree", 1, word[1]), spoken(*word), spoken(" may", next_starts, 3.8)]
    moved = moved_past_pauses(words, [(0, 2 * SECOND), (3 * SECOND, 5 * SECOND)])
    assert [each.start / SECOND for each in moved] == starts
    assert all(a.start <= a.end <= b.start <= b.end for a, b in pairwise(moved))
