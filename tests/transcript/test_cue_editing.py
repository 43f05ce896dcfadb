"""A subtitler's edits, from the cues that they see to the cues that are made from the result."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from offscribe_recognizer.transcript import cue_editing as edit
from offscribe_recognizer.transcript.cue_checks import CueRule, violations
from offscribe_recognizer.transcript.cue_editing import FrameGrid
from offscribe_recognizer.transcript.cue_layout import italic_flags
from offscribe_recognizer.transcript.cues import Cue, make_cues
from offscribe_recognizer.transcript.set_cues import replace_cues
from offscribe_recognizer.transcript.subtitle_style import SubtitleStyle
from tests.transcript.making import letters, quick, segment_lists, segmented, window

STYLE = SubtitleStyle()
SPEECH = segmented(window(" The morning train left the station very late, and nobody on board knew why. <3> Good."))
RATES = st.sampled_from([24000 / 1001, 25.0, 30000 / 1001, 60.0])
few = settings(quick, max_examples=40)


def shown(cues):
    return [(cue.start, cue.end, cue.text) for cue in cues]


def slanted(*cues):
    flags = ((cue.text, italic_flags(cue.text, cue.italics)) for cue in cues)
    return letters("".join(letter for text, own in flags for letter, flag in zip(text, own, strict=True) if flag))


@few
@given(segment_lists().filter(bool), st.data())
def test_any_edits_are_exported_as_they_were_set_and_lose_no_text(segments, data):
    said = sorted(letters("".join(segment.text for segment in segments)))
    for _ in range(3):
        cues = make_cues(segments)
        row = data.draw(st.integers(0, len(cues) - 1))
        cue, pair, at = cues[row], cues[row : row + 2], data.draw(st.integers(-3000, 9000)) / 1000
        choices = [
            ([cue], edit.split_at_offset(cue, data.draw(st.integers(0, len(cue.text))), STYLE)),
            ([cue], edit.split_at_time(cue, cue.start + at, STYLE)),
            ([cue], edit.split_in_half(cue, STYLE)),
            ([cue], [edit.with_start(cue, cue.start + at)]),
            ([cue], [edit.with_end(cue, cue.end - at)]),
            (pair, [edit.merged(pair, STYLE)]),
            (pair, edit.moved(pair, at)),
            (pair, edit.italicised(pair)),
        ]
        old, new = choices[data.draw(st.integers(0, len(choices) - 1))]
        segments = replace_cues(segments, old, new) if new else segments
        after = make_cues(segments)
        assert set(shown(new or ())) <= set(shown(after))
        assert sorted(letters("".join(cue.text for cue in after))) == said


@few
@given(segment_lists().filter(bool), st.data())
def test_italics_outlast_splitting_and_merging(segments, data):
    cue = make_cues(segments)[0]
    first, last, offset = (data.draw(st.integers(0, len(cue.text))) for _ in range(3))
    cue = replace(cue, italics=((first, last),) if first < last else ())
    if halves := edit.split_at_offset(cue, offset, STYLE):
        whole = edit.merged(halves, STYLE)
        assert cue.start == halves[0].start < halves[0].end <= halves[1].start < halves[1].end == cue.end
        assert slanted(cue) == slanted(*halves) == slanted(whole)
        assert (whole.start, whole.end, letters(whole.text)) == (cue.start, cue.end, letters(cue.text))


def test_a_split_falls_where_the_word_is_said():
    cue = make_cues(SPEECH)[0]
    halves = [
        (0, 1.12, "The morning train"),
        (1.2, cue.end, "left the station very late,\nand nobody on board knew why."),
    ]
    assert shown(edit.split_at_offset(cue, cue.text.index("left"), STYLE)) == halves
    assert [(half.start, half.text) for half in edit.split_at_time(cue, 1.3, STYLE)] == [
        (0, halves[0][2]),
        (1.3, halves[1][2]),
    ]
    assert edit.split_at_offset(cue, 0, STYLE) is edit.split_in_half(make_cues(SPEECH)[-1], STYLE) is None


def test_a_merge_makes_one_line_of_one_speaker_and_two_of_two():
    first, second = Cue(0, 1, ("Is it",), "Ann"), Cue(1, 2, ("late?",), "Ann")
    assert shown([edit.merged([first, second], STYLE)]) == [(0, 2, "Is it late?")]
    assert edit.merged([first, replace(second, speaker="Bo")], STYLE).lines == ("Is it", "late?")


@pytest.mark.parametrize(("at", "times"), [(0.5, (1.08, 2.92)), (2.5, (2.5, 2.92)), (9, (9, 11))])
def test_a_new_cue_keeps_clear_of_its_neighbours(at, times):
    new = edit.inserted([Cue(0, 1, ("a",)), Cue(3, 4, ("b",))], at, STYLE)
    assert (new.start, new.end) == times


def test_a_shift_from_one_cue_on_leaves_those_before_and_sets_no_others():
    cues = make_cues(SPEECH, narrow := SubtitleStyle(20, 1))
    after = make_cues(edit.retimed_from(SPEECH, cues[2], lambda time: time + 10), narrow)
    assert [cue.text for cue in after] == [cue.text for cue in cues]
    assert [round(new.start - old.start, 3) for old, new in zip(cues, after, strict=True)] == [0, 0] + [10] * len(
        cues[2:]
    )
    assert [row for row, cue in enumerate(after) if cue.is_set] == [2]


@quick
@given(st.lists(st.integers(0, 10**7), min_size=4, max_size=4))
def test_a_stretch_meets_both_points_or_is_refused(milliseconds):
    old, new, other_old, other_new = (each / 1000 for each in milliseconds)
    convert = edit.stretch((old, new), (other_old, other_new))
    assert bool(convert) == ((old < other_old and new < other_new) or (old > other_old and new > other_new))
    assert not convert or (round(convert(old), 3), round(convert(other_old), 3)) == (new, other_new)


@quick
@given(RATES, st.integers(0, 10**6), st.integers(1, 50))
def test_a_snapped_cue_starts_with_its_frame_and_steps_do_not_drift(rate, frame, steps):
    grid = FrameGrid(rate)
    seconds = start = grid.nearest(frame / rate + 0.004)
    assert -1e-6 < frame / rate - start < 0.001
    for _ in range(steps):
        seconds = grid.step(seconds, 1)
    assert grid.step(seconds, -steps) == start


def test_snapping_takes_the_nearest_mark_within_reach_and_then_a_frame():
    assert [FrameGrid().snap(at, [1.01, 1.1], 0.05) for at in (1.04, 1.07, 1.2004)] == [1.01, 1.1, 1.2]
    assert [FrameGrid(25).snap(at, [1.01, 1.11], 0.05) for at in (1.04, 1.07, 1.21)] == [1.0, 1.12, 1.2]


@pytest.mark.parametrize(
    ("lines", "end", "next_start", "broken"),
    [
        (["a" * 10, "b" * 10], 1.1, 1.18, None),
        (["a"], 7.1, 7.18, None),
        (["今" * 6], 2, 9, (CueRule.LINE_WIDTH, 12, 10)),
        (["a", "b", "c"], 2, 9, (CueRule.LINE_COUNT, 3, 2)),
        (["a"], 1.099, 9, (CueRule.MIN_DURATION, 0.999, 1)),
        (["a"], 7.101, 9, (CueRule.MAX_DURATION, 7.001, 7)),
        (["a"], 2, 2.079, (CueRule.GAP, 0.079, 0.08)),
        (["a"], 2, 1.5, (CueRule.OVERLAP, 0.5, 0)),
    ],
)
def test_a_limit_may_be_met_but_not_passed(lines, end, next_start, broken):
    style = SubtitleStyle(max_line_width=10, min_gap=0.08)
    found = violations(Cue(0.1, end, tuple(lines)), Cue(next_start, 10, ("next",)), style)
    assert found == ((broken,) if broken else ())


def test_reading_speed_is_checked_and_a_cue_at_the_top_may_overlap():
    found = violations(Cue(0, 1, ("a" * 21,)), Cue(0.5, 2, ("sign",), top=True), STYLE)
    assert found == ((CueRule.READING_SPEED, 21, 20),)
