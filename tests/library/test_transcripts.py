import os
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from offscribe_app.library import Library, LibraryError, Recipe
from offscribe_app.library.files import read_fingerprint
from offscribe_recognizer.core.options import Options, Vocabulary
from offscribe_recognizer.transcript.parts import TranscriptWarning, WindowResult, Word
from tests.library.samples import RECIPE, keep, segment, transcript


def texts(library, entry):
    return [one.text.strip() for one in library.transcripts.load(entry.id).segments]


def test_a_transcript_comes_back_whole(library):
    original = transcript("One two.", "Three.", warnings=(TranscriptWarning("damaged", "Lost.", 1.0, 2.0),))
    marked = replace(original.segments[1], speaker="Ana", starts_paragraph=True, temperature=None)
    options = Options(track="de", vocabulary=Vocabulary(("Ana",), (("anna", "Ana"),)))
    original = replace(original, segments=(original.segments[0], marked), options=options)
    entry = library.transcripts.add("f", Path("/caf\udce9.wav"), RECIPE, original)
    with Library.open() as other:
        assert other.transcripts.load(entry.id) == original
        assert other.transcripts.entries() == [entry]
        assert other.transcripts.recipe(entry.id) == RECIPE
    assert entry.path == Path("/caf\udce9.wav")


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 50), st.integers(0, 2), st.integers(0, 3)), max_size=12))
def test_splices_act_as_on_a_list_and_reach_the_search(edits):
    with Library.in_memory() as library:
        expected = ["w0", "w1", "w2"]
        entry, made = keep(library, "a.wav", *expected), 3
        for first, count, added in edits:
            first %= len(expected) + 1
            count = min(count, len(expected) - first)
            new = [f"w{made + i}" for i in range(added)]
            library.transcripts.splice(entry.id, first, count, [segment(text) for text in new])
            expected[first : first + count], made = new, made + added
        assert texts(library, entry) == expected
        assert {f"w{i}" for i in range(made) if library.search(f"w{i}")} == set(expected)


def test_splitting_at_one_spot_never_runs_out_of_room():
    with Library.in_memory() as library:
        entry = keep(library, "a.wav", "first", "last")
        for i in range(70):
            library.transcripts.splice(entry.id, 1, 0, [segment(f"w{i}")])
        assert texts(library, entry) == ["first", *(f"w{i}" for i in reversed(range(70))), "last"]


@pytest.mark.parametrize(("first", "count"), [(3, 0), (1, 2), (-1, 1), (9, 0)])
def test_a_splice_outside_the_transcript_changes_nothing(library, first, count):
    entry = keep(library, "a.wav", "one", "two")
    with pytest.raises(IndexError):
        library.transcripts.splice(entry.id, first, count, [segment("new")])
    assert texts(library, entry) == ["one", "two"]
    assert library.transcripts.entry(entry.id) == entry


def test_other_choices_supersede_a_transcript_until_the_first_come_back(library):
    first = keep(library, "a.wav", "rough")
    second = keep(library, "a.wav", "better", recipe=replace(RECIPE, model="base"))
    assert library.transcripts.entries() == [second]
    assert not library.search("rough")
    library.transcripts.reuse(library.transcripts.find(first.fingerprint, RECIPE), first.path)
    assert library.transcripts.entries() == [first]


def test_edits_and_translations_are_never_superseded(library):
    edited = keep(library, "a.wav", "rough")
    library.transcripts.splice(edited.id, 0, 1, [segment("corrected")])
    keep(library, "a.wav", "better", recipe=replace(RECIPE, model="base"))
    keep(library, "a.wav", "english", recipe=Recipe("base", Options(task="translate")))
    assert [texts(library, one) for one in library.transcripts.entries()] == [["corrected"], ["better"], ["english"]]


def test_an_edit_that_arrives_after_a_new_transcript_brings_the_old_one_back(library):
    old = keep(library, "a.wav", "rough")
    keep(library, "a.wav", "better", recipe=replace(RECIPE, model="base"))
    library.transcripts.splice(old.id, 0, 1, [segment("corrected")])
    assert len(library.transcripts.entries()) == 2


def test_only_the_users_own_changes_count(library):
    entry = keep(library, "a.wav", "text", recipe=replace(RECIPE, model_was_default=True))

    def found(**changes):
        return library.transcripts.find(entry.fingerprint, replace(RECIPE, **changes)) is not None

    assert found()
    assert found(model="small", model_was_default=True)
    assert not found(model="small")
    assert not found(precision="fp32")
    assert not found(options=Options(language="en", beam_size=5))


def test_a_changed_file_is_read_again_even_with_its_old_size_and_date(library, tmp_path):
    path = tmp_path / "a.wav"
    path.write_bytes(b"a" * 3_000_000)
    before, fingerprint = path.stat(), read_fingerprint(path)
    library.files.remember(path, before, fingerprint)
    assert library.files.known(path, path.stat()) == fingerprint
    with path.open("r+b") as file:
        file.seek(1_500_000)
        file.write(b"b")
    assert read_fingerprint(path) != fingerprint
    if os.name != "nt":  # Windows has no change time
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert library.files.known(path, path.stat()) is None


def test_relocating_checks_the_content(library, tmp_path):
    moved, other = tmp_path / "moved.wav", tmp_path / "other.wav"
    moved.write_bytes(b"the recording")
    other.write_bytes(b"another")
    entry = library.transcripts.add(read_fingerprint(moved), tmp_path / "gone.wav", RECIPE, transcript("hello"))
    with pytest.raises(LibraryError, match="not the recording"):
        library.relocate(entry, other)
    entry = library.relocate(entry, moved)
    assert library.search("hello")[0].path == moved
    assert library.relocate(entry, other, even_if_different=True).path == other


def traces(home, word):
    return [path.name for path in home.rglob("*") if path.is_file() and word in path.read_bytes().lower()]


def test_deleting_leaves_no_trace_in_the_index_the_journal_or_a_backup(library, home):
    for i in range(20):
        keep(library, f"other{i}.wav", *(f"harmless line {i} {j}" for j in range(30)))
    old = keep(library, "zyxwvu.wav", "quixotry was superseded")
    entry = keep(library, "zyxwvu.wav", *["the quixotry secret"] * 300, recipe=replace(RECIPE, model="base"))
    library.transcripts.splice(entry.id, 5, 1, [segment("quixotry edited")])
    window = WindowResult(index=0, start=0, end=1, words=(Word(" quixotry", 0, 1, 1),))
    library.windows.save(entry.fingerprint, "unfinished", "r1", window)
    (home / "library.sqlite.backup-1").write_bytes(b"quixotry")
    with Library.open() as other_window:
        assert other_window.search("quixotry")
        assert traces(home, b"uixotry")
        library.delete([entry.id])
        assert traces(home, b"uixotry") == traces(home, b"zyxwvu") == []
        assert len(other_window.search("harmless")) == 600
    assert library.transcripts.entry(old.id) is None


def test_a_deletion_that_was_cut_short_is_finished_by_the_next_start(home):
    with Library.open() as library:
        library.delete([keep(library, "a.wav", "the quixotry secret").id], scrub=False)
    assert traces(home, b"uixotry")
    Library.open().close()
    assert not traces(home, b"uixotry")
