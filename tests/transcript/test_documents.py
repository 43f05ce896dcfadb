"""The choices for documents, and the files of research tools, read back by those tools' own libraries."""

import io
import re
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path

import docx
import pympi
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from praatio import textgrid

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript.blocks import make_blocks
from offscribe_recognizer.transcript.document_style import Chapter, Document, DocumentStyle
from offscribe_recognizer.transcript.formats import render, render_document
from offscribe_recognizer.transcript.segments import make_paragraphs
from tests.transcript.making import letters, segment_lists, segmented, transcript_of, window

SAID = segmented(window(' Good morning. It is <1.1> late. <3> Say "<b>" & go.', start=59))
TALK = transcript_of([replace(one, speaker=name) for one, name in zip(SAID, ["Ana", "Ana", "Bo"], strict=True)])
CHAPTER = Chapter(TALK, "Talk <1>", "2025-03-01", Path("/tapes/a #1.wav"))


def written(format, *chapters, **style):
    return render_document(Document(chapters or (CHAPTER,), DocumentStyle(**style), Path("/notes")), format)


@pytest.mark.parametrize(
    ("style", "expected"),
    [
        ({}, 'Ana: Good morning.\nAna: It is late.\nBo: Say "<b>" & go.\n'),
        (
            {"unit": "paragraphs", "times": "paragraph", "heading": True},
            "Talk <1>\n2025-03-01 · 00:01:16\n\n[00:00:59] Ana: Good morning. It is late.\n\n"
            '[00:01:05] Bo: Say "<b>" & go.\n',
        ),
        (
            {"times": 60, "pauses": True, "speaker_names": False, "line_numbers": True},
            '   1  [00:00:59] Good morning.\n   2  It [00:01:00] is (1.1) late.\n   3  (3.0) Say "<b>" & go.\n',
        ),
    ],
)
def test_the_choices_in_plain_text(style, expected):
    assert written("txt", **style).decode() == expected


@settings(max_examples=40)
@given(segment_lists(), st.sampled_from([1, 30]))
def test_marks_change_no_word_and_blocks_are_the_paragraphs(segments, interval):
    transcript = transcript_of(segments)
    paragraphs = [paragraph.text for paragraph in make_paragraphs(segments)]
    assert [block.text for block in make_blocks(Chapter(transcript), DocumentStyle())] == paragraphs
    marked = make_blocks(Chapter(transcript), DocumentStyle(times=interval, pauses=True))
    spoken = ["".join(text for text, is_mark in block.runs if not is_mark) for block in marked]
    assert list(map(letters, spoken)) == list(map(letters, paragraphs))


def test_many_transcripts_get_a_heading_and_a_page_each_in_word():
    word = docx.Document(io.BytesIO(written("docx", CHAPTER, Chapter(TALK, "Second"), line_numbers=True)))
    headings = [one for one in word.paragraphs if one.style.name == "Heading 1"]
    assert [(one.text, one.paragraph_format.page_break_before) for one in headings] == [
        ("Talk <1>", None),
        ("Second", True),
    ]
    assert word.paragraphs[2].text == "[00:00:59] Ana: Good morning. It is late."
    assert word.element.xpath("//w:sectPr/w:lnNumType")


@pytest.mark.parametrize("text", ["1. Go", "- Go", "+ Go", "2) Go", "---"])
def test_speech_that_opens_a_line_is_no_markdown_list(text):
    page = written("md", Chapter(transcript_of([replace(SAID[0], text=text, words=())])), times="none")
    assert MarkdownIt().render(page.decode()) == f"<p>{text}</p>\n"


def test_the_web_page_links_to_the_recording_and_times_each_word_as_text():
    tags, texts = [], []
    parser = HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda *tag: tags.append(tag), texts.append
    parser.feed(written("html", heading=True).decode())
    assert [dict(more)["src"] for tag, more in tags if tag == "audio"] == ["./../tapes/a%20%231.wav"]
    starts = [float(more[0][1]) for tag, more in tags if tag == "span" and len(more) == 1]
    assert starts == [word.start for segment in SAID for word in segment.words]
    assert 'Bo: Say "<b>" & go.' in "".join(texts) and texts.count("Talk <1>") == 2


def test_elan_and_praat_get_a_tier_for_each_speaker_without_overlaps(tmp_path):
    overlapping = replace(TALK, segments=(replace(TALK.segments[0], end=60), *TALK.segments[1:]))
    (tmp_path / "a.eaf").write_bytes(written("eaf", replace(CHAPTER, transcript=overlapping)))
    overlapping.save(tmp_path / "a.TextGrid")
    expected = {"Ana": [(59, 60, "Good morning."), (60, 62.1, "It is late.")], "Bo": [(65.1, 66.7, 'Say "<b>" & go.')]}
    elan = pympi.Eaf(str(tmp_path / "a.eaf"))
    tiers = {name: elan.get_annotation_data_for_tier(name) for name in elan.get_tier_names()}
    assert {name: [(a / 1000, b / 1000, text) for a, b, text in tier] for name, tier in tiers.items()} == expected
    assert elan.media_descriptors[0]["RELATIVE_MEDIA_URL"] == "./../tapes/a%20%231.wav"
    praat = textgrid.openTextgrid(str(tmp_path / "a.TextGrid"), includeEmptyIntervals=True)
    assert {tier.name: [tuple(one) for one in tier.entries if one.label] for tier in praat.tiers} == expected
    for tier in praat.tiers:
        assert [one.start for one in tier.entries] + [TALK.duration] == [0] + [one.end for one in tier.entries]


def test_maxqda_nvivo_and_audacity():
    first_lines = {
        "maxqda": "Ana: Good morning. It is late. #00:01:02-1#",
        "nvivo": "Timespan\tContent\tSpeaker\r\n00:00:59.0-00:01:02.1\tGood morning. It is late.\tAna",
        "audacity": "59.000\t59.800\tAna: Good morning.",
    }
    assert {
        name: render(TALK, name).decode("utf-8-sig")[: len(line)] for name, line in first_lines.items()
    } == first_lines
    interrupted = replace(TALK, segments=(replace(TALK.segments[0], end=70), TALK.segments[2]))
    assert re.findall("#(.*)#", render(interrupted, "maxqda").decode()) == ["00:01:10-0"] * 2


@pytest.mark.parametrize("times", [0, 3601, "often"])
def test_times_that_make_no_sense_are_refused(times):
    with pytest.raises(UsageError, match="none, paragraph, or seconds"):
        DocumentStyle(times=times)
