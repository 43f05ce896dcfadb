"""A passage that was transcribed again, in place of the old words."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from offscribe_recognizer.transcript.parts import CueLayout
from offscribe_recognizer.transcript.passages import Selection
from offscribe_recognizer.transcript.text import words_of
from tests.gui.texts import segments

OLD = tuple(
    replace(each, speaker=who)
    for each, who in zip(segments([" We met Jon at last.", " Then he left."]), ("Ann", "Bo"), strict=True)
)


@pytest.mark.parametrize(
    ("first", "last", "heard", "texts"),
    [
        (2, 3, [" He met John Lee, at least.", " Then he left."], [" We met John Lee, at last.", " Then he left."]),
        (0, 8, [" So we met John at last then she left."], [" So we met John at last", " then she left."]),
        (0, 8, [" We met.", " Jon at last.", " Then he left."], [" We met.", " Jon at last.", " Then he left."]),
        (3, 6, [" Um we met Jon alas.", " When he left."], [" We met Jon alas.", " When he left."]),
        (0, 8, [" We met Jon at last, mate.", " Ten left."], [" We met Jon at last, mate.", " Ten left."]),
        (0, 8, [" a b c d e f g h"], [" a b c d e", " f g h"]),
    ],
)
def test_only_the_chosen_words_change_and_each_keeps_its_speaker(first, last, heard, texts):
    held = OLD if last > 5 else OLD[:1]
    new = Selection(held, first, last, 0, 9).rewritten(
        segments(heard[: len(held) + 1 if last > 5 else 1]), with_context=True
    )
    assert [each.text for each in (*new, *OLD[len(held) :])] == texts
    assert [each.speaker for each in (*new, *OLD[len(held) :])] == ["Ann"] * (len(texts) - 1) + ["Bo"]


def test_another_language_is_heard_alone_and_a_subtitle_keeps_its_times():
    cue = replace(OLD[0], end=4.0, cue=CueLayout("We met Jon at last."))
    passage = Selection((cue,), 3, 5, 0, 2.7)
    assert passage.clip(with_context=False) == (1.5, 2.7)
    (new,) = passage.rewritten(segments([" enfin.", " Oui."]), with_context=False)
    assert (new.cue.text, new.start, new.end) == ("We met Jon enfin. Oui.", 0, 4)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from([" we", " met", " he", " left.", " x"]), min_size=1, max_size=12))
def test_no_new_word_is_lost_or_doubled_and_times_run_on(heard):
    new = Selection(OLD, 0, 8, 0, 9).rewritten(segments(["".join(heard)]), with_context=True)
    words = [word for each in new for word in words_of(each)]
    assert [word.word for word in words] == heard
    times = [time for word in words for time in (word.start, word.end)]
    assert times == sorted(times)
