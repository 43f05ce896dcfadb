import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.core.options import Vocabulary
from offscribe_recognizer.transcript.text_files import decode
from offscribe_recognizer.transcript.vocabulary import (
    MAX_FILE_BYTES,
    format_vocabulary,
    parse_vocabulary,
    read_vocabulary,
)
from tests.transcript.making import quick

CLEAN = "Zoë Müller\nO'Brien\noff scribe => Offscribe\n"
EXPECTED = Vocabulary(("Zoë Müller", "O'Brien"), (("off scribe", "Offscribe"),))


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "utf-8")

    def read_bytes(content, *listener):
        (tmp_path / "names.txt").write_bytes(content)
        return read_vocabulary(tmp_path / "names.txt", *listener)

    return read_bytes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(read, encoding, newline):
    assert read(CLEAN.replace("\n", newline).encode(encoding)) == EXPECTED


def test_utf_16_that_is_cut_off_within_a_letter_is_refused(read):
    with pytest.raises(UsageError, match="is not a text file"):
        read(CLEAN.encode("utf-16")[:-1])


SHORT_LISTS = {
    "cp1252": ["é", "Zoë", "Müller", "Éloïse", "Jääskeläinen", "O’Brien", "Nestlé®", "crème brûlée\r\nété"],
    "cp1250": ["Łódź", "Dvořák"],
    "cp1251": ["Москва", "Ян\r\nKubernetes"],
    "cp1253": ["Αθήνα"],
    "cp1254": ["Şahin", "İstanbul"],
    "cp1255": ["ירושלים"],
    "cp1256": ["القاهرة"],
    "cp1257": ["Rīga"],
    "cp874": ["กรุงเทพ"],
    "cp932": ["東京", "ｱｲｳ"],
    "cp936": ["北京大学"],
    "cp949": ["서울"],
    "cp950": ["臺北"],
}


@pytest.mark.parametrize(("code_page", "text"), [(page, text) for page in SHORT_LISTS for text in SHORT_LISTS[page]])
def test_a_short_list_is_read_in_unicode_and_in_the_computers_own_code_page(read, monkeypatch, code_page, text):
    monkeypatch.setattr("locale.getencoding", lambda: code_page)
    for encoding in (code_page, "utf-8", "utf-8-sig", "utf-16", "utf-32"):
        for end in ("", "\n", "\r\n"):
            assert read((text + end).encode(encoding)).terms == tuple(text.splitlines()), encoding


@pytest.mark.parametrize("text", SHORT_LISTS["cp1252"])
def test_a_short_western_list_is_read_where_the_computer_uses_utf_8(read, text):
    assert read(text.encode("cp1252")).terms == tuple(text.splitlines())


@pytest.mark.parametrize(("text", "code_page"), [("Dvořák", "cp1250"), ("Москва", "cp1251"), ("Zoë", "cp1252")])
def test_the_encoding_that_was_assumed_is_named_unless_it_is_unicode(read, text, code_page):
    notices = []
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32"):
        read(text.encode(encoding), notices.append)
    read(b"Ann", notices.append)
    assert notices == []
    read(text.encode(code_page), notices.append)
    assert re.search(r"names\.txt .* read as Windows-1252\..* UTF-8", str(*notices))


@pytest.mark.parametrize(
    ("text", "code_page"),
    [
        ("It’s a naïve café, said Siobhán.", "cp1252"),
        ("Добрый вечер, дамы и господа.", "cp1251"),
        ("今日はいい天気ですね。", "cp932"),
        ("我们明天早上在北京见面。", "gbk"),
    ],
)
def test_prose_shows_its_own_alphabet(text, code_page):
    cue = f"1\r\n00:00:01,000 --> 00:00:02,000\r\n{text}\r\n"
    assert decode(cue.encode(code_page), "a.srt") == cue


@pytest.mark.parametrize(
    "text",
    [
        "# Names\n\n- Zoë Müller  # the host\n• O'Brien\n// fixes\n* off scribe -> Offscribe",
        "People:\n1. Zoë Müller\n2) **O'Brien**\n---\n[corrections]\noff scribe → Offscribe",
        "Names: Zoë Müller, O'Brien,\noff scribe=>Offscribe;",
        "Zoë Müller; O'Brien; Zoë Müller\noff scribe\t=>\tOffscribe",
        '“Zoë Müller”\n\'O\'Brien\'\n"off scribe" => "Offscribe"',
        "\u200b Zoe\u0308\xa0 Müller\u3000\n\tO'Brien\noff scribe \uf0e8 Offscribe",
        'Term,,\nZoë Müller,,\n"O\'Brien",,\n,,\n"off scribe => Offscribe",,',
        "Zoë Müller,,\nO'Brien,,\noff scribe,=>,Offscribe",
        "sep=;\nHeard;Wanted\n;Zoë Müller\nO'Brien;\noff scribe;Offscribe",
        "wanted\theard\tnotes\nZoë Müller\t\tthe host, mostly\nO'Brien\nOffscribe\toff scribe\tours",
        "| heard | wanted |\n|---|---|\n| | Zoë Müller |\n| | O'Brien |\n| off scribe | Offscribe |",
        "heard => wanted\nZoë Müller\nO'Brien\noff scribe = Offscribe\nOff Scribe => Offscribe",
    ],
)
def test_lists_as_people_write_them(text):
    assert parse_vocabulary(text) == EXPECTED


@pytest.mark.parametrize(
    "term", ["C#", "C++", ".NET", "3M", "AT&T", "Acme, Inc.", "10,000 Maniacs", "-ism", "'t Hooft"]
)
def test_a_term_keeps_its_own_marks(term):
    assert parse_vocabulary(term).terms == (term,)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"ok\na => b => c", r"\(line 2\) has more than one arrow"),
        (b"um =>", "lacks the text on one side"),
        (b"John <= jon", "points back"),
        (b"jon => John\nJon => Joan", "but line 1 to 'John'"),
        (b"Paris, jon => John", "mixes a list with a correction"),
        (b"jon\tJohn", "two columns.*jon => John"),
        (b"jon,John\nan,Ann", "two columns"),
        (b"heard,wanted\nsmith,Smith,John", "more cells than"),
        (b'"open', "does not close"),
        (b"word " * 50, "more than 200 characters"),
        (b"a\n" * (MAX_FILE_BYTES // 2 + 1), "larger than 1 MB"),
        (b"PK\x03\x04\x14\x00", "Word, Excel"),
        (b"{\\rtf1\\ansi Zo}", "rich text"),
        (b'["a", "b"]', "is JSON"),
        (b"RIFF\x24\x08\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00", "not a text file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_unclear_is_refused_with_the_cause(read, content, message):
    with pytest.raises(UsageError, match=rf"names\.txt .*{message}"):
        read(content)


def test_a_stray_zero_byte_does_not_make_it_utf_16(read):
    assert read(CLEAN.replace("scribe =", "scribe\x00 =").encode()) == EXPECTED


def test_below_a_header_only_its_separator_counts():
    assert parse_vocabulary("My list;\nheard;wanted\nsmith;Smith, John") == Vocabulary((), (("smith", "Smith, John"),))


def test_a_missing_file_gets_one_line(tmp_path):
    with pytest.raises(UsageError, match=r"absent\.txt cannot be read"):
        read_vocabulary(tmp_path / "absent.txt")


@quick
@given(st.lists(st.sampled_from([*"\"',;#-.:[ \t\n", "=>", "a", "Bé", "Terms", "1", "heard", "wanted"])).map("".join))
def test_what_was_read_can_be_written_and_read_again(text):
    try:
        vocabulary = parse_vocabulary(text)
    except UsageError:
        return
    assert parse_vocabulary(format_vocabulary(vocabulary)) == vocabulary
