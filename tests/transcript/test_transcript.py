import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import soundfile
from hypothesis import assume, given
from hypothesis import strategies as st

from offscribe_recognizer import __version__
from offscribe_recognizer.core.errors import OutputError, UsageError
from offscribe_recognizer.core.options import Options, Vocabulary
from offscribe_recognizer.transcript.formats import FORMATS, OutputFormat, render
from offscribe_recognizer.transcript.parts import TranscriptWarning, Word
from offscribe_recognizer.transcript.transcript import Transcript
from tests.transcript.making import known_to, quick, segment_lists, segmented, transcript_of, window

VERSION_1 = Path(__file__).parent / "samples" / "version-1.json"
# Written by Offscribe 0.1.0 with the tiny model, from assets/sample.ogg. `call` has it on each channel and is cut off.
RELEASED = Path(__file__).parent / "samples" / "0.1.0"
TALK = transcript_of(segmented(window(" Good morning to you all.")))
OTHER = transcript_of(segmented(window(" Good night.")))


@quick
@given(segment_lists())
def test_json_round_trip(segments):
    transcript = transcript_of(
        [
            replace(each, speaker="Zoë", starts_paragraph=False, seek=9, tokens=(7,)) if each.id % 2 else each
            for each in segments
        ],
        options=Options(language="de", vocabulary=Vocabulary(("a",), (("b", "c"),))),
        devices=("cpu",),
        warnings=(TranscriptWarning("damaged", "A part is damaged.", 1.0, None),),
    )
    stored = json.loads(render(transcript, "json"))
    assert stored == transcript.to_dict()
    assert Transcript.from_dict(stored) == transcript


def test_version_1_is_read_and_all_its_fields_are_still_written():
    transcript = Transcript.load(VERSION_1)
    assert transcript.text == "Hello, Zoë. Goodbye."
    assert transcript.segments[0].words[1] == Word(" Zoë.", 0.9, 1.3, 0.9)
    assert (transcript.segments[1].speaker, transcript.complete) == ("Ann", False)
    sample, written = json.loads(VERSION_1.read_bytes()), transcript.to_dict()
    assert sample.keys() <= written.keys()
    assert known_to(sample["segments"], written["segments"]) == sample["segments"]


def test_a_transcript_of_an_earlier_release_loads_whole():
    call = Transcript.load(RELEASED / "call.json")
    assert (call.language, call.duration, call.model.name, call.devices) == ("en", 20.643125, "tiny", ("cpu",))
    assert call.options.vocabulary == Vocabulary(("Zoë Müller",), (("rid the text", "read the text"),))
    assert (call.options.speakers, call.options.initial_prompt) == ("channels", "A short recording.")
    assert [segment.speaker for segment in call.segments] == ["Speaker 1"] * 3 + ["Speaker 2"] * 3
    assert call.segments[0].words[0] == Word(" Welcome", 0.0, 0.34, 0.9829)
    assert [(warning.code, warning.start) for warning in call.warnings] == [("audio_cut_off", 20.643)]


@pytest.mark.parametrize("written", sorted(RELEASED.iterdir()), ids=lambda path: path.name)
def test_a_transcript_of_an_earlier_release_is_written_as_that_wrote_it(tmp_path, written):
    Transcript.load(written.with_suffix(".json")).save(tmp_path / written.name)
    expected = written.read_bytes().replace(b'"app_version": "0.1.0"', f'"app_version": "{__version__}"'.encode())
    content = (tmp_path / written.name).read_bytes()
    if written.suffix == ".json":
        content, expected = known_to(json.loads(expected), json.loads(content)), json.loads(expected)
    assert content == expected


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format_version": 1', '"format_version": 3', "format version 3.*update Offscribe"),
        ('"format_version": 1,', "", "not an Offscribe transcript"),
        ('"duration"', '"length"', '"duration" is missing'),
        ('"start": 0.5', '"start": "soon"', '"start" is not a number'),
        ('"segments": [', '"segments": [3,', "damaged"),
        ("{", "", "is not JSON"),
    ],
)
def test_what_cannot_be_loaded_gets_one_line(tmp_path, old, new, message):
    path = tmp_path / "talk.json"
    path.write_text(VERSION_1.read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(UsageError, match=rf"talk\.json.*{message}"):
        Transcript.load(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_that_notepad_saved_again_loads(tmp_path, encoding):
    (tmp_path / "talk.json").write_text(VERSION_1.read_text("utf-8"), encoding)
    assert Transcript.load(tmp_path / "talk.json") == Transcript.load(VERSION_1)


def test_save_takes_the_format_from_the_suffix_or_the_keyword(tmp_path):
    TALK.save(str(tmp_path / "new" / "talk.SRT"), max_line_width=14)
    assert "Good morning\nto you all." in (tmp_path / "new" / "talk.SRT").read_text()
    TALK.save(tmp_path / "notes", format="txt")
    assert (tmp_path / "notes").read_text() == "Good morning to you all.\n"
    with pytest.raises(UsageError, match="names no format"):
        TALK.save(tmp_path / "talk.mp3")


def test_a_new_format_needs_only_a_writer_and_a_row(tmp_path, monkeypatch):
    writer = "offscribe_recognizer.transcript.writers.write_loud"
    monkeypatch.setattr(writer, lambda transcript, style: transcript.text.upper().encode(), raising=False)
    monkeypatch.setitem(FORMATS, "loud", OutputFormat(".loud.txt", "Capitals", "write_loud"))
    TALK.save(tmp_path / "talk.loud.txt")
    assert (tmp_path / "talk.loud.txt").read_text() == "GOOD MORNING TO YOU ALL."


@pytest.mark.parametrize("format", ["txt", "docx"])
def test_save_replaces_its_own_file_and_an_equal_one(tmp_path, format):
    path = tmp_path / f"talk.{format}"
    path.write_bytes(render(TALK, format))
    TALK.save(path)
    OTHER.save(path)
    assert path.read_bytes() == render(OTHER, format)


def test_save_spares_an_edited_file_unless_told(tmp_path):
    path = tmp_path / "talk.txt"
    TALK.save(path)
    path.write_text("An hour of corrections")
    with pytest.raises(OutputError, match="overwrite=True"):
        TALK.save(path)
    assert path.read_text() == "An hour of corrections"
    TALK.save(path, overwrite=True)
    assert path.read_bytes() == render(TALK, "txt")


@pytest.mark.parametrize(("name", "kind"), [("talk.mp3", "MP3"), ("talk.txt", "WAV"), ("talk", "OGG")])
def test_a_recording_is_never_replaced(tmp_path, name, kind):
    path = tmp_path / name
    soundfile.write(path, np.sin(np.arange(8000) / 5) / 2, 16000, format=kind)
    before = path.read_bytes()
    with pytest.raises(OutputError, match="may be a recording"):
        TALK.save(path, format="txt", overwrite=True)
    assert path.read_bytes() == before


def test_a_place_that_cannot_be_written_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "folder.txt").mkdir()
    for path in (tmp_path / "file" / "talk.txt", tmp_path / "folder.txt"):
        with pytest.raises(OutputError, match=path.name):
            TALK.save(path)


def test_a_word_that_was_edited_alone_is_named_and_an_edited_text_wins(tmp_path):
    path, written = tmp_path / "talk.json", render(TALK, "json").decode()
    path.write_text(written.replace('"word": " morning"', '"word": " evening"'))
    loaded = Transcript.load(path)
    assert 'segment 0, "words" and "text" differ' in loaded.warnings[0].message
    assert b"Good morning" in render(loaded, "srt") and b"evening" not in render(loaded, "json")

    before, _, after = written.rpartition("Good morning")
    path.write_text(f"{before}Good evening{after}")
    loaded = Transcript.load(path)
    assert not loaded.warnings and [word.word for word in loaded.segments[0].words[:2]] == [" Good", " evening"]


@quick
@given(segment_lists(), st.randoms(use_true_random=False))
def test_segments_in_any_order_are_put_in_order(segments, chance):
    assume(len({segment.start for segment in segments}) == len(segments))
    fields = transcript_of(segments).to_dict()
    chance.shuffle(fields["segments"])
    assert render(Transcript.from_dict(fields), "tsv") == render(transcript_of(segments), "tsv")
