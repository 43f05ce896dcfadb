"""Earlier states of a transcript."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from offscribe_app.library import Library, versions
from offscribe_app.library.versions import Occasion
from offscribe_recognizer.transcript.comparing import differences
from offscribe_recognizer.transcript.parts import Segment
from tests.library.samples import keep, segment
from tests.library.test_database import install

LINES = st.lists(st.sampled_from(["one", "one two", "grüße aus Köln", "a b " * 12]).map(segment), max_size=3)


def texts(library, entry):
    kept = library.versions.of(entry.id)
    return [(one.occasion, "".join(s.text for s in library.versions.segments(entry.id, one.id))) for one in kept]


def stored_bytes(library):
    return library._database.read("SELECT coalesce(sum(length(taken) + 40), 0) FROM edits")[0][0]


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3), LINES, st.booleans()), min_size=1, max_size=8))
def test_every_version_comes_back_exactly(steps):
    with Library.in_memory() as library, pytest.MonkeyPatch.context() as patch:
        entry, expected = keep(library, "a.wav", "first words", "one", "last words"), {}
        for first, count, new, is_later in steps:
            patch.setattr(versions, "INTERVAL", 0 if is_later else 300)
            before = library.transcripts.load(entry.id).segments
            first = min(first, len(before))
            library.transcripts.splice(entry.id, first, min(count, len(before) - first), new)
            expected.setdefault(library.versions.of(entry.id)[0].id, before)
        assert {
            one.id: library.versions.segments(entry.id, one.id) for one in library.versions.of(entry.id)
        } == expected


def test_the_original_is_kept_and_the_state_before_a_large_change(library):
    entry = keep(library, "a.wav", "Good mourning", "to all of you")
    for typed in ("Good m", "Good morning"):
        library.transcripts.splice(entry.id, 0, 1, [segment(typed)])
    library.transcripts.splice(entry.id, 0, 2, [segment("x")])
    assert texts(library, entry) == [
        (Occasion.LARGE_CHANGE, " Good morning to all of you"),
        (Occasion.ORIGINAL, " Good mourning to all of you"),
    ]
    library.delete([entry.id])
    assert stored_bytes(library) == 0


def test_storage_grows_with_the_edits_and_not_with_the_transcript(library):
    entry = keep(library, "a.wav", *(f"sentence number {number} has these seven words" for number in range(300)))
    whole = library._database.read("SELECT sum(length(content)) FROM segments")[0][0]
    for letters in range(50):
        library.transcripts.splice(entry.id, 7, 1, [segment(f"sentence {'a' * letters}", 140)])
    assert stored_bytes(library) < 300
    for name in "ABCDEFGHIJ":
        renamed = [replace(one, speaker=name) for one in library.transcripts.load(entry.id).segments]
        library.transcripts.splice(entry.id, 0, 300, renamed)
    assert len(library.versions.of(entry.id)) == 11 and stored_bytes(library) < whole / 10


def test_a_transcript_that_was_corrected_before_versions_were_kept_claims_no_original():
    install(1)
    with Library.open() as library:
        entry = library.transcripts.entries()[0]
        library.transcripts.splice(entry.id, 1, 1, [segment("It was changed.")])
        assert texts(library, entry) == [(Occasion.TIME, " Grüße from the first version. It was corrected.")]


def test_the_sample_of_version_3_gives_its_original():
    install(3)
    with Library.open() as library:
        opened = library.transcripts.entries()[1]
        assert texts(library, opened) == [(Occasion.ORIGINAL, " Far away and back")]
        assert library.transcripts.load(opened.id).text == "Far away and home"


def test_differences_are_the_changed_words_in_their_sentences():
    old = [
        segment("It stays.", 0),
        segment("The mourning train.", 5),
        segment("So does this.", 9),
        segment("Gone.", 20),
    ]
    found = differences(old, [old[0], segment("The morning train.", 5), old[2]])
    assert [(one.start, one.pieces) for one in found] == [
        (5, ((" The", " The"), (" mourning", " morning"), (" train.", " train."))),
        (20, ((" Gone.", ""),)),
    ]


def test_labels_that_split_a_segment_are_compared_passage_by_passage():
    old = [Segment(0, 0, 4, " Well? Yes.", ()), Segment(1, 4, 6, " Good.", ())]
    said = ((0, " Well?", "Ann"), (2, " Yes.", "Bo"), (4, " Good.", "Ann"))
    new = [Segment(0, start, start + 2, text, (), speaker=who) for start, text, who in said]
    assert [(each.start, each.words_changed) for each in differences(old, new)] == [(0, 2), (4, 1)]
