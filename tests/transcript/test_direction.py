"""Right-to-left subtitles in players that lay every line out from the left."""

import pytest

from offscribe_recognizer.transcript.formats import FORMATS, SubtitleStyle, render
from offscribe_recognizer.transcript.parts import Segment
from tests.transcript.making import transcript_of

OPEN, CLOSE = "\u202b", "\u202c"
HEBREW = "שלום לכולם וברוכים הבאים"


def saying(*texts, speaker=None):
    return transcript_of([Segment(n, 10.0 * n, 10.0 * n + 4, f" {text}", (), speaker) for n, text in enumerate(texts)])


def lines(transcript, format, width=42):
    blocks = render(transcript, format, SubtitleStyle(width)).decode().split("\n\n")
    return [line for block in blocks for line in block.partition("-->")[2].splitlines()[1:]]


@pytest.mark.parametrize("format", ["srt", "vtt"])
@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("שלום לכולם.", True),
        ("مرحبا بالجميع،", True),
        ('"שלום" הוא אמר', True),
        ("3 ימים עברו", True),
        ("אני אוהב Linux מאוד", True),
        ("עם Kubernetes.", True),
        ("שלום, לכולם", False),
        ("יש 3 ימים", False),
        ("كيف حالك؟", False),
        ("مرحبًا بكَ", False),
        ("Thank you.", False),
        ("2024.", False),
    ],
)
def test_only_lines_that_would_be_misread_are_marked(format, text, marked):
    assert lines(saying(HEBREW, text), format) == [HEBREW, f"{OPEN}{text}{CLOSE}" if marked else text]


def test_a_quoted_word_does_not_turn_a_line_round():
    assert lines(saying("They greet you with שלום."), "srt") == ["They greet you with שלום."]


def test_the_speech_decides_and_not_the_speakers_name():
    assert lines(saying("כן.", speaker="Speaker 1"), "srt") == [f"{OPEN}Speaker 1: כן.{CLOSE}"]
    assert lines(saying("Hi.", speaker="אברהם"), "srt") == ["אברהם: Hi."]


def test_each_line_has_its_own_marks_which_take_no_room():
    line = "שלום לכולם,"
    assert lines(saying(f"{line} {line}"), "srt", len(line)) == [f"{OPEN}{line}{CLOSE}"] * 2


@pytest.mark.parametrize("format", sorted(set(FORMATS) - {"srt", "vtt", "ass", "docx", "html"}))
def test_other_formats_have_no_marks(format):
    text = render(saying(f"{HEBREW}."), format).decode()
    assert HEBREW in text and OPEN not in text and CLOSE not in text
