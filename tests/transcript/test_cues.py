from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript.cues import SubtitleStyle, cue_at, make_cues
from offscribe_recognizer.transcript.parts import Segment
from offscribe_recognizer.transcript.text import graphemes, width
from tests.transcript.making import letters, quick, segment_lists, segmented, window


def cues_of(text, pace=0.35, start=0.0, **style):
    return make_cues(segmented(window(text, start, pace=pace)), SubtitleStyle(**style))


def lines_of(cues):
    return [line for cue in cues for line in cue.lines]


@quick
@given(segment_lists(), st.sampled_from([1, 12, 42, 80]), st.integers(1, 3))
def test_cues_keep_every_rule(segments, line_width, line_count):
    cues = make_cues(segments, SubtitleStyle(line_width, line_count))
    assert letters("".join(lines_of(cues))) == letters("".join(segment.text for segment in segments))
    for cue in cues:
        assert 1 <= len(cue.lines) <= line_count
        assert 0 < round(cue.end - cue.start, 3) <= 7
        assert all(line and line == line.strip() and width(line) <= max(line_width, 42) for line in cue.lines)
    for cue, following in pairwise(cues):
        assert cue.end <= following.start
        assert round(cue.end - cue.start, 3) >= 1 or cue.end == following.start


def test_a_long_sentence_is_cut_at_its_comma_into_even_lines():
    cues = cues_of(
        " When the storm had finally passed over the little harbour town,"
        " the fishermen went down to the water and counted their boats."
    )
    assert [cue.lines for cue in cues] == [
        ("When the storm had finally passed", "over the little harbour town,"),
        ("the fishermen went down to the water", "and counted their boats."),
    ]


def test_each_sentence_gets_a_cue_unless_it_is_too_brief():
    assert [cue.text for cue in cues_of(" We went home early. It was very late.")] == [
        "We went home early.",
        "It was very late.",
    ]
    assert [cue.text for cue in cues_of(" Yes. It was very late.")] == ["Yes. It was very late."]


def test_a_cue_is_held_into_silence_but_not_across_it():
    first, second = cues_of(" Yes <5> unquestionably extraordinary circumstances", start=2)
    assert (first.start, first.end) == (2, 3)
    assert second.start == 7.35
    assert second.end - second.start == pytest.approx(len(second.text) / 15, abs=0.001)
    assert [cue_at((first, second), time) for time in (1, 2.5, 4, 8, 20)] == [None, first, None, second, None]


def test_the_last_cue_ends_with_the_recording():
    (cue,) = make_cues(segmented(window(" Thank you.", 5, pace=0.3)), duration=5.7)
    assert (cue.start, cue.end) == (4.7, 5.7)


def test_slow_speech_is_cut_by_time_and_stays_on_screen():
    cues = cues_of(" go" * 16, pace=1.0)
    assert len(cues) == 3
    assert all(cue_at(cues, second + 0.5) for second in range(16))


def test_narrow_lines_keep_words_whole():
    assert lines_of(cues_of(" wonderful weather", max_line_width=4, max_line_count=1)) == ["wonderful", "weather"]


def test_an_overlong_word_is_cut_between_whole_letters():
    lines = lines_of(cues_of(" " + "e\u0301x" * 50))
    assert len(lines) > 1
    assert all(len(line) <= 42 and line[0] != "\u0301" for line in lines)


def test_japanese_breaks_between_phrases():
    text = "私たちは昨日の夜に駅の近くのレストランでゆっくりと食事をしてから家に帰りました。"
    lines = lines_of(cues_of(text, pace=0.15))
    assert "".join(lines) == text
    assert all(len(line) <= 21 and line.endswith(("は", "に", "の", "で", "と", "を", "から", "。")) for line in lines)


@pytest.mark.parametrize("line_width", range(8, 24, 2))
def test_no_line_starts_with_a_closing_mark_or_ends_with_an_opening_one(line_width):
    lines = lines_of(
        cues_of("彼は「ちょっとコーヒー」と言って、キャッシュで払った。" * 2, 0.15, max_line_width=line_width)
    )
    assert not any(line[0] in "」、。ょっーャッュ" or line[-1] == "「" for line in lines)
    assert all(width(line) <= line_width for line in lines)


@pytest.mark.parametrize("line_width", [8, 13, 20])
def test_thai_vowels_stay_with_their_consonants(line_width):
    text = "วันนี้เราไปเที่ยวทะเลและกินน้ำแข็งใสที่ร้านใกล้โรงเรียน"
    lines = lines_of(cues_of(text, 0.1, max_line_width=line_width))
    assert [letter for line in lines for letter in graphemes(line)] == graphemes(text)
    assert not any(line[-1] in "เแโใไ" or line[0] in "ะา" for line in lines)


def test_a_speaker_is_named_at_each_turn_and_shares_no_cue():
    segments = segmented(window(" Are you sure now? Is it really true? Yes. Good then, thank you."))
    named = [replace(segment, speaker=name) for segment, name in zip(segments, ["Al", "Al", "Bo", "Al"], strict=True)]
    assert [cue.text for cue in make_cues(named)] == [
        "Al: Are you sure now?",
        "Is it really true?",
        "Bo: Yes.",
        "Al: Good then, thank you.",
    ]


def test_a_segment_without_words_is_still_shown():
    assert [cue.text for cue in make_cues([Segment(0, 1, 3, " Typed\n\nby hand", ())])] == ["Typed by hand"]


@pytest.mark.parametrize(
    "style", [{"max_line_width": 0}, {"max_line_count": 0}, {"min_duration": 8}, {"max_duration": float("nan")}]
)
def test_an_impossible_style_is_refused(style):
    with pytest.raises(UsageError, match=next(iter(style))):
        SubtitleStyle(**style)
