import errno
import os
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from offscribe_app.library import Library
from offscribe_app.library.files import read_fingerprint
from offscribe_app.library.paths import openable
from offscribe_app.services import exports
from offscribe_app.services.drives import DriveUnavailable
from offscribe_app.services.exports import Exporter
from offscribe_app.services.jobs import Export
from offscribe_app.services.output_names import continues
from offscribe_app.services.scan import scan
from offscribe_recognizer.core.options import Options
from offscribe_recognizer.transcript.formats import SubtitleStyle
from tests.library.samples import RECIPE, segment, transcript

TXT = Export(("txt",))
BASE = replace(RECIPE, model="base")


class Desk:
    """Exports a folder of pretend recordings, each of which says what it contains."""

    def __init__(self, folder, library):
        self.folder, self.library, self.exporter = folder, library, Exporter(library)

    def put(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        openable(self.folder / name).write_text(text)

    def run(self, export=TXT, recipe=RECIPE, names=("",)):
        results = []
        for source in scan(self.folder / name for name in names):
            fingerprint, text = read_fingerprint(source.path), f"{source.path.read_text()} {recipe.model}"
            self.entry = self.library.transcripts.find(fingerprint, recipe) or self.library.transcripts.add(
                fingerprint, source.path, recipe, transcript(text)
            )
            results.append(self.exporter.export(source, self.entry, export))
        return results

    def texts(self):
        return {
            path.relative_to(self.folder).as_posix(): path.read_text().strip() for path in self.folder.rglob("*.txt")
        }


@pytest.fixture
def desk(tmp_path):
    with Library.in_memory() as library:
        yield Desk(tmp_path, library)


def test_recordings_that_share_a_stem_keep_their_suffixes(desk):
    desk.put("a.wav", "one")
    desk.put("A.mp3", "two")
    desk.run()
    (desk.folder / "A.mp3").unlink()
    assert desk.run()[0].written == ()
    assert desk.texts() == {"a.wav.txt": "one tiny", "A.mp3.txt": "two tiny"}


def test_a_name_once_given_stays_even_when_the_folder_moves(desk):
    desk.put("old/a.wav", "one")
    desk.run()
    desk.put("old/a.mp3", "two")
    desk.run()
    assert desk.texts() == {"old/a.txt": "one tiny", "old/a.mp3.txt": "two tiny"}
    (desk.folder / "old").rename(desk.folder / "new")
    assert [result.written for result in desk.run()] == [(), ()]
    desk.run(recipe=BASE)
    assert desk.texts() == {"new/a.txt": "one base", "new/a.mp3.txt": "two base"}


def test_the_transcript_of_a_deleted_recording_keeps_its_name(desk):
    desk.put("a.wav", "one")
    desk.run()
    (desk.folder / "a.wav").unlink()
    desk.put("a.mp3", "two")
    desk.run()
    assert desk.texts() == {"a.txt": "one tiny", "a.mp3.txt": "two tiny"}


def test_a_translation_stands_beside_the_original(desk):
    desk.put("a.wav", "one")
    desk.run()
    desk.run(recipe=replace(BASE, options=Options(task="translate")))
    desk.put("a.en.wav", "two")
    desk.run()
    assert desk.texts() == {"a.txt": "one tiny", "a.en.txt": "one base", "a.en.wav.txt": "two tiny"}


@settings(max_examples=25)
@given(
    st.lists(
        st.tuples(st.sampled_from(["x", "y", "z"]), st.sampled_from(["a.wav", "a.mp3", "a.wav.mp3", "a.wav.2.ogg"])),
        min_size=2,
        max_size=7,
    )
)
def test_no_two_recordings_ever_get_one_file(tmp_path_factory, arrivals):
    with Library.in_memory() as library:
        desk, given_names = Desk(tmp_path_factory.mktemp("names"), library), {}
        for name in map("/".join, arrivals):
            desk.put(name, name)
            (result,) = desk.run(replace(TXT, folder=desk.folder / "out"), names=[name])
            (path,) = result.written + result.unchanged
            assert given_names.setdefault(name, path) == path
        assert {name: path.read_text().split()[0] for name, path in given_names.items()} == {n: n for n in given_names}


def test_a_foreign_file_is_left_alone_and_the_others_are_written(desk):
    desk.put("a.wav", "one")
    desk.put("a.txt", "my notes")
    (result,) = desk.run(Export())
    assert [path.name for path in result.written] == ["a.srt"]
    assert "a.txt was edited, or not written by Offscribe" in str(result.problems[0])
    assert desk.texts() == {"a.txt": "my notes"}
    desk.run(replace(TXT, overwrite=True))
    assert desk.texts() == {"a.txt": "one tiny"}


def test_an_edited_file_counts_as_finished_and_is_never_replaced_unasked(desk):
    desk.put("a.wav", "one")
    desk.run()
    desk.put("a.txt", "one, corrected")
    assert desk.run()[0].problems == ()
    assert desk.run(recipe=BASE)[0].problems
    assert desk.texts() == {"a.txt": "one, corrected"}
    desk.run(replace(TXT, overwrite=True))
    assert desk.texts() == {"a.txt": "one tiny"}


def test_a_recording_is_never_its_own_output(desk):
    desk.put("a.txt", "sound")
    desk.run(replace(TXT, overwrite=True), names=["a.txt"])
    assert desk.texts() == {"a.txt": "sound", "a.txt.txt": "sound tiny"}


def test_only_what_is_missing_or_out_of_date_is_written(desk):
    desk.put("a.wav", "one")
    desk.run(Export(("txt", "srt", "vtt")))
    (desk.folder / "a.vtt").unlink()
    assert [path.name for path in desk.run(Export(("txt", "srt", "vtt", "md")))[0].written] == ["a.vtt", "a.md"]
    assert [path.name for path in desk.run(Export(subtitles=SubtitleStyle(20, 1)))[0].written] == ["a.srt"]


def test_edits_reach_the_files_and_a_new_transcript_does_not_replace_them(desk):
    desk.put("a.wav", "one")
    desk.run(Export())
    desk.put("a.srt", "retimed by hand")
    desk.library.transcripts.splice(desk.entry.id, 0, 1, [segment("corrected")])
    assert [path.name for path in desk.exporter.refresh(desk.entry.id).written] == ["a.txt"]
    assert (desk.folder / "a.srt").read_text() == "retimed by hand"
    assert desk.run(recipe=BASE)[0].problems
    assert desk.texts() == {"a.txt": "corrected"}


@pytest.mark.parametrize("written", [False, True])
def test_a_crash_around_a_write_leaves_the_file_ours_and_no_litter(desk, monkeypatch, written):
    def crash(path, content):
        target = path if written else path.with_name(".offscribe-0123abcd.tmp")
        target.write_bytes(content)
        os.utime(target, (0, 0))
        raise KeyboardInterrupt

    desk.put("a.wav", "one")
    desk.run()
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(exports, "write_atomically", crash)
        desk.run(recipe=BASE)
    assert desk.run(recipe=RECIPE if written else BASE)[0].problems == ()
    assert desk.texts() == {"a.txt": "one tiny" if written else "one base"}
    assert sorted(path.name for path in desk.folder.iterdir()) == ["a.txt", "a.wav"]


def test_a_save_that_a_virus_scanner_blocks_for_a_moment_succeeds(desk, monkeypatch):
    refusals, real = [PermissionError(errno.EACCES, "in use")] * 2, Path.replace

    def blocked(source, target):
        if refusals:
            raise refusals.pop()
        return real(source, target)

    monkeypatch.setattr(Path, "replace", blocked)
    desk.put("a.wav", "one")
    desk.run()
    assert (desk.texts(), refusals) == ({"a.txt": "one tiny"}, [])


def test_a_deleted_output_folder_is_made_again_but_a_lost_drive_is_waited_for(desk):
    desk.put("a.wav", "one")
    export = replace(TXT, folder=desk.folder / "drive" / "out")
    export.folder.mkdir(parents=True)
    desk.run(export)
    shutil.rmtree(export.folder)
    assert desk.run(export)[0].written
    shutil.rmtree(desk.folder / "drive")
    with pytest.raises(DriveUnavailable, match="cannot be reached"):
        desk.run(export)
    assert not (desk.folder / "drive").exists()


def test_a_read_only_folder_is_known_before_the_work(desk, monkeypatch):
    desk.put("a.wav", "one")
    (source,) = scan([desk.folder])
    assert desk.exporter.foresee(source, "", "transcribe", TXT) is None
    monkeypatch.setattr(os, "access", lambda *_: False)  # permissions do not bind root, as which tests may run
    assert "read-only" in str(desk.exporter.foresee(source, "", "transcribe", TXT))


MONDAY = "on monday the council met and voted to close the old bridge for good"
TUESDAY = "on monday the council was still on holiday so nothing at all was decided"
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes, and links need a privilege")


def test_another_recording_of_the_same_name_gets_files_of_its_own(desk):
    notes = replace(TXT, folder=desk.folder / "notes")
    for text in (MONDAY, TUESDAY, f"{TUESDAY} until friday", MONDAY):
        desk.put("card/a.wav", text)
        assert desk.run(notes, names=["card"])[0].problems == ()
    assert desk.texts() == {"notes/a.txt": f"{MONDAY} tiny", "notes/a.wav.txt": f"{TUESDAY} until friday tiny"}
    desk.put("card/a.wav", "third")
    desk.run(replace(notes, overwrite=True), names=["card"])
    assert desk.texts()["notes/a.txt"] == "third tiny"


def test_overwriting_one_format_does_not_give_away_the_others(desk):
    desk.put("a.wav", MONDAY)
    desk.run(Export())
    desk.put("a.wav", TUESDAY)
    desk.run(replace(TXT, overwrite=True))
    assert desk.run(Export())[0].problems
    assert "bridge" in (desk.folder / "a.srt").read_text()


def test_a_recording_goes_on_if_most_words_stay_at_their_pace():
    words = [f"word{number}" for number in range(60)]

    def said(words, start=0.0, pace=1.0):
        one = segment(" ".join(words), start)
        timed = tuple(replace(word, start=word.start * pace) for word in one.words)
        return replace(transcript(), segments=(replace(one, words=timed),))

    earlier = said(words)
    assert continues(said([*words, "and", "more"]), earlier)
    assert continues(said(words[4:], start=9.5), earlier)
    assert continues(said(words[:30] + words[33:]), earlier)
    assert continues(said([*words[:30], "bleep", *words[31:]]), earlier)
    assert not continues(said(words, pace=1.1), earlier)
    assert not continues(said(words[:30]), earlier)
    assert not continues(earlier, transcript())


@posix
def test_a_replaced_file_keeps_its_permissions_and_its_link(desk):
    desk.put("a.wav", "one")
    desk.run()
    link, private = desk.folder / "a.txt", desk.folder / "vault" / "kept.md"
    private.parent.mkdir()
    link.rename(private).chmod(0o640)
    link.symlink_to("vault/kept.md")
    desk.run(recipe=BASE)
    assert (link.is_symlink(), private.read_text(), private.stat().st_mode & 0o777) == (True, "one base\n", 0o640)


@posix
@pytest.mark.parametrize("target", ["a.wav", "other.bin", "pipe"])
def test_a_link_is_not_followed_into_what_is_no_document(desk, target):
    desk.put("a.wav", "one")
    desk.put("other.bin", "RIFF\0\1")
    os.mkfifo(desk.folder / "pipe")
    (desk.folder / "a.txt").symlink_to(target)
    assert "never replaced" in str(*desk.run(replace(TXT, overwrite=True))[0].problems)
    assert [(desk.folder / name).read_text() for name in ("a.wav", "other.bin")] == ["one", "RIFF\0\1"]


def test_new_formats_are_said_to_lack_the_edits_of_a_file_beside_them(desk):
    desk.put("a.wav", "one")
    desk.put("a.md", "not ours")
    desk.run()
    assert desk.run(Export(("vtt",)))[0].notices == ()
    desk.put("a.txt", "one, corrected")
    assert desk.run()[0].notices == ()
    assert "a.txt was edited by hand" in str(*desk.run(Export(("srt",)))[0].notices)


@pytest.mark.parametrize("transcribed", [False, True])
def test_a_prediction_is_what_then_happens(desk, transcribed):
    desk.put("a.wav", "one")
    desk.put("a.srt", "my notes")
    entry = (desk.run() and desk.entry) if transcribed else None
    (source,), export = scan([desk.folder]), Export(("txt", "srt", "vtt"))
    predicted = desk.exporter.predict(source, read_fingerprint(source.path), "transcribe", export, entry, set())
    assert [predicted] == desk.run(export)
    assert "a.srt was edited, or not written" in str(*predicted.problems)


def test_a_name_that_is_too_long_is_known_before_the_work_with_its_own_remedy(desk):
    desk.put("a" * 252 + ".au", "one")
    (source,) = scan([desk.folder])
    assert "Give the recording a shorter name" in str(desk.exporter.foresee(source, "", "transcribe", TXT))
    assert "Give the recording a shorter name" in str(*desk.run()[0].problems)
    assert "folder's name is too long" in str(*desk.run(replace(TXT, folder=desk.folder / ("b" * 256)))[0].problems)


def test_clean_text_replaces_verbatim_text_and_back_while_json_keeps_the_fillers(desk):
    desk.put("a.wav", "Well, um, yes")
    both = Export(("txt", "json"))
    for clean, expected in ((False, "Well, um, yes"), (True, "Well, yes"), (False, "Well, um, yes")):
        desk.run(replace(both, clean=clean), names=["a.wav"])
        assert (desk.folder / "a.txt").read_text().startswith(expected)
        assert "Well, um, yes" in (desk.folder / "a.json").read_text()
