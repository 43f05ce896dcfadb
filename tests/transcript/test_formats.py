import csv
import html
import io
import json
import re
import subprocess
import sys
from dataclasses import replace

import av
import docx
import pysubs2
import pytest
import webvtt
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript.cues import make_cues
from offscribe_recognizer.transcript.formats import FORMATS, render
from offscribe_recognizer.transcript.parts import SPEECH_FAILED, Segment, TranscriptWarning
from offscribe_recognizer.transcript.text import one_line
from tests.transcript.making import quick, segment_lists, segmented, transcript_of, window

TALK = transcript_of(segmented(window(' Café, "Zoë" said. <3> It is 2 < 3 & late.', 3599.5)))
MARKUP = r"<b>bold</b> {\an8} a\Nb --> &amp; *x* _y_ `z` [a](b) ~~c~~"


def saying(text, speaker=None):
    return transcript_of([Segment(0, 1.0, 5.0, text, (), speaker)])


def rows(transcript, format):
    text = render(transcript, format).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline=""), delimiter="\t" if format == "tsv" else ","))


def word_paragraphs(transcript):
    return docx.Document(io.BytesIO(render(transcript, "docx"))).paragraphs


@pytest.mark.parametrize(
    ("format", "expected"),
    [
        ("txt", 'Café, "Zoë" said.\nIt is 2 < 3 & late.\n'),
        (
            "srt",
            '1\n00:59:59,500 --> 01:00:01,100\nCafé, "Zoë" said.\n\n'
            "2\n01:00:03,700 --> 01:00:06,900\nIt is 2 < 3 & late.\n\n",
        ),
        (
            "vtt",
            'WEBVTT\n\n00:59:59.500 --> 01:00:01.100\nCafé, "Zoë" said.\n\n'
            "01:00:03.700 --> 01:00:06.900\nIt is 2 &lt; 3 &amp; late.\n\n",
        ),
        ("tsv", 'start\tend\ttext\n3599500\t3600700\tCafé, "Zoë" said.\n3603700\t3606500\tIt is 2 < 3 & late.\n'),
        (
            "csv",
            '\ufeffstart,end,text\r\n3599.500,3600.700,"Café, ""Zoë"" said."\r\n'
            "3603.700,3606.500,It is 2 < 3 & late.\r\n",
        ),
        ("md", '**[00:59:59]** Café, "Zoë" said.\n\n**[01:00:03]** It is 2 \\< 3 & late.\n'),
    ],
)
def test_whole_files(format, expected):
    assert render(TALK, format).decode() == expected


@quick
@given(segment_lists())
def test_other_libraries_read_the_subtitles(segments):
    transcript = transcript_of(segments)
    cues = make_cues(segments, duration=transcript.duration)
    events = pysubs2.SSAFile.from_string(render(transcript, "srt").decode(), "srt")
    assert [(event.start, event.end) for event in events] == [(round(c.start * 1e3), round(c.end * 1e3)) for c in cues]
    captions = webvtt.from_string(render(transcript, "vtt").decode())
    assert [re.sub("[\u202b\u202c]", "", html.unescape(each.text)) for each in captions] == [cue.text for cue in cues]


def test_ffmpeg_finds_no_markup_in_srt():
    with av.open(io.BytesIO(render(saying(r"<b>x</b> {\an8} a\Nb --> c"), "srt")), format="srt") as container:
        (subtitle,) = container.streams.subtitles[0].decode(next(container.demux()))
    assert subtitle.ass.decode().endswith(",,‹b›x‹/b› ❴\\an8❵ a∖Nb --› c")


@quick
@given(st.text() | st.text("*_`[]()<>&;#\\!~ a1\n") | st.just(MARKUP))
def test_speech_is_never_markup_in_a_document(text):
    transcript = saying(f"a {text}", speaker="*Al*")
    expected = one_line(f"[00:00:01] *Al*: a {text}")
    _, inline, _ = MarkdownIt().enable("strikethrough").parse(render(transcript, "md").decode())
    assert [token.type for token in inline.children if token.type != "text"] == ["strong_open", "strong_close"]
    assert "".join(token.content for token in inline.children) == expected
    assert [paragraph.text for paragraph in word_paragraphs(transcript)] == [expected]


@pytest.mark.parametrize("format", ["csv", "tsv"])
@pytest.mark.parametrize(
    ("text", "cell"),
    [
        (" =1+1", "'=1+1"),
        ("\t@SUM(A1)", "'@SUM(A1)"),
        (" -5 degrees", "'-5 degrees"),
        ('"=1"', '\'"=1"'),
        ("a;+1", "a;'+1"),
        (' "Open\tand\nshut', '"Open and shut'),
    ],
)
def test_a_cell_is_never_a_formula(format, text, cell):
    assert rows(saying(text, "=Al"), format)[1][2:] == [cell, "'=Al"]


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_names_the_speaker_and_copes_with_silence(format):
    assert b"Marguerite" in render(saying("Hello", "Marguerite"), format)
    assert b"Hello" not in render(transcript_of([], language=None), format)


def test_documents_say_where_speech_is_missing():
    transcript = replace(TALK, warnings=(TranscriptWarning(SPEECH_FAILED, "failed", 10.0, 40.0),))
    assert word_paragraphs(transcript)[0].text == "[00:00:10] (Speech up to 00:00:40 could not be transcribed.)"


def test_arabic_runs_right_to_left_in_word():
    assert word_paragraphs(saying("مرحبا بكم"))[0].runs[-1].font.rtl
    assert not word_paragraphs(TALK)[0].runs[-1].font.rtl


def test_a_score_that_is_not_a_number_is_null_in_json():
    transcript = transcript_of([replace(TALK.segments[0], avg_logprob=float("-inf"))])
    assert json.loads(render(transcript, "json"))["segments"][0]["avg_logprob"] is None


def test_docx_holds_no_time_of_day(monkeypatch):
    before = render(TALK, "docx")
    monkeypatch.setattr("time.time", lambda: 2e9)
    assert render(TALK, "docx") == before


def test_an_unknown_format_lists_the_known():
    with pytest.raises(UsageError, match="use txt, srt"):
        render(TALK, "pdf")


def test_the_list_of_formats_imports_no_writer():
    code = (
        "import sys, offscribe_recognizer.transcript.formats; print({'regex', 'numpy', 'zipfile'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "set()"
