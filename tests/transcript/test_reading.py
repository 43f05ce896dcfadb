"""Subtitle files as people save them, and what is written from them."""

import json
from pathlib import Path

import pysubs2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript.cues import make_cues
from offscribe_recognizer.transcript.formats import render
from offscribe_recognizer.transcript.reading import parse_subtitles, read_transcript
from offscribe_recognizer.transcript.subtitle_style import SubtitleStyle
from offscribe_recognizer.transcript.subtitle_writers import scenes
from offscribe_recognizer.transcript.transcript import Transcript
from tests.transcript.making import known_to, quick, segmented, transcript_of, window

SRT = (
    "1\n00:00:01,000 --> 00:00:02,500\n<i>Qui</i> est\nlà, à côté de l'église ?\n\n"
    '2\n00:00:02,010 --> 00:00:05,000\n{\\an8}<font color="red">Personne.</font>\n\n'
    "3\n01:00:06,000 --> 01:00:07,000\n1984\n\n"
)
CUES = [
    (1, 2.5, "Qui est\nlà, à côté de l'église ?", ((0, 3),), False),
    (2.01, 5, "Personne.", (), True),
    (3606, 3607, "1984", (), False),
]
VERSION_2 = Path(__file__).parent / "samples" / "version-2.json"


def cues(transcript):
    return [(cue.start, cue.end, cue.text, cue.italics, cue.top) for cue in make_cues(transcript.segments)]


@pytest.mark.parametrize("format", ["srt", "vtt", "ass", "json"])
def test_times_text_and_italics_outlast_every_format_and_a_second_saving_changes_nothing(tmp_path, format):
    written = render(parse_subtitles(SRT, "film.srt"), format)
    (path := tmp_path / "misnamed.txt").write_bytes(written)
    assert cues(read_transcript(path)) == CUES
    assert render(read_transcript(path), format) == written
    assert format != "srt" or written.decode() == SRT


@pytest.mark.parametrize(
    "saved",
    [
        SRT.replace("\n", "\r\n").encode("utf-8-sig"),
        SRT.replace("\n", "\r\r\n").encode("utf-16"),
        SRT.replace("\n\n", "\n").encode("cp1252"),
        SRT.replace("\n", " \n\n").encode(),
        SRT.replace(",000", ".0").replace(" --> ", "->").rstrip().encode(),
        "".join(block.partition("\n")[2] + "\n\n" for block in SRT.split("\n\n")[::-1]).encode(),
    ],
    ids=["notepad", "doubled returns", "no gaps", "double spaced", "typed", "unnumbered and backwards"],
)
def test_files_as_people_save_them(tmp_path, saved):
    (path := tmp_path / "film.srt").write_bytes(saved)
    assert cues(read_transcript(path)) == CUES


@pytest.mark.parametrize("times", ["00:00:02,010 --> 00:00:0x,000", "00:00:09,000 --> 00:00:05,000", "00:00:02,010"])
def test_a_damaged_cue_is_named_by_its_line_and_the_rest_is_read(times):
    told = []
    read = parse_subtitles(SRT.replace("00:00:02,010 --> 00:00:05,000", times), "film.srt", told.append)
    assert cues(read) == [CUES[0], CUES[2]]
    assert [str(message)[:17] for message in told] == ["film.srt, line 7:"] == [w.message[:17] for w in read.warnings]


@pytest.mark.parametrize(("text", "reason"), [("", "holds no"), ("Dear Ana,", "is not SRT"), ("WEBVTT", "holds no")])
def test_what_is_no_subtitles_is_refused(text, reason):
    with pytest.raises(UsageError, match=rf"film\.srt {reason}"):
        parse_subtitles(text, "film.srt")


def test_another_programs_ass_gives_its_text_and_not_its_drawings_or_comments():
    film = pysubs2.SSAFile()
    film.styles["Thought"] = pysubs2.SSAStyle(italic=True)
    for text, more in [
        (r"{\pos(10,20)}Well,\Nno.", {"style": "Thought"}),
        (r"{\p1}m 0 0 l 9 9{\p0}", {}),
        ("Check this.", {"type": "Comment"}),
    ]:
        film.append(pysubs2.SSAEvent(1000, 2000, text, **more))
    read = parse_subtitles(film.to_string("ass"), "film.ass")
    assert render(read, "srt") == b"1\n00:00:01,000 --> 00:00:02,000\n<i>Well,</i>\n<i>no.</i>\n\n"


def test_webvtt_holds_no_ass_tags_whether_they_were_read_or_said():
    read = render(parse_subtitles(SRT, "film.srt"), "vtt").decode()
    said = render(transcript_of(segmented(window(r" Type {\an8} there."))), "vtt").decode()
    assert "00:00:05.000 line:0\nPersonne." in read and "Type ❴\\an8❵ there." in said


def test_highlighting_lights_each_word_while_it_is_said():
    talk = transcript_of(segmented(window(" Good {morning} all.", start=1)))
    events = pysubs2.SSAFile.from_string(render(talk, "ass", SubtitleStyle(highlight_words=True)).decode())
    assert {event.plaintext for event in events} == {"Good ❴morning❵ all."}
    lit = [(event.start, event.text.split("&}")[1].split("{")[0]) for event in events]
    assert lit == [(1000, "Good"), (1400, "❴morning❵"), (1800, "all.")]
    assert [event.end for event in events[:-1]] == [event.start for event in events[1:]]


@quick
@given(st.lists(st.tuples(st.integers(0, 20), st.integers(1, 9)), min_size=1, max_size=6))
def test_scenes_never_overlap_and_show_the_cues_of_their_time(spans):
    text = "".join(
        f"00:{start:02}.0 --> 00:{start + length:02}.0\nCue {n}\n\n" for n, (start, length) in enumerate(spans)
    )
    found = scenes(parse_subtitles(text, "film.srt"), SubtitleStyle())
    for second in range(30):
        shown = [sorted(one.cue.text for one in scene.showings) for scene in found if scene.start <= second < scene.end]
        due = [f"Cue {n}" for n, (start, length) in enumerate(spans) if start <= second < start + length]
        assert shown == [due] * bool(due)


def test_version_2_is_read_and_all_its_fields_are_still_written():
    stored = json.loads(VERSION_2.read_bytes())
    assert stored["format_version"] == 2 and cues(Transcript.load(VERSION_2)) == CUES
    assert known_to(stored, Transcript.load(VERSION_2).to_dict()) | {"app_version": ""} == stored | {"app_version": ""}
