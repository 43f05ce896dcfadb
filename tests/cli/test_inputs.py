import os
import sys
import unicodedata
from pathlib import Path

import pytest

from offscribe_app.cli.inputs import expand, read_list
from offscribe_recognizer.core.errors import UsageError

NAMES = ["Müller, A.wav", "sub/b [1].mp3", "#3.wav"]


@pytest.fixture(autouse=True)
def recordings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sub").mkdir()
    for name in (*NAMES, "notes.txt"):
        Path(name).touch()


@pytest.mark.parametrize(
    ("pattern", "matches"),
    [
        ("*.wav", ["#3.wav", "Müller, A.wav"]),
        ("*", ["#3.wav", "Müller, A.wav", "sub"]),
        ("**/b [1].m??", ["sub/b [1].mp3"]),
        ("sub/b [1].mp3", ["sub/b [1].mp3"]),
        ("*.flac", ["*.flac"]),
    ],
)
def test_wildcards_that_the_shell_left_are_expanded(pattern, matches):
    assert expand(pattern) == list(map(Path, matches))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    ("start", "line"),
    [
        ("", "{}\n"),
        ("# Monday\r\n\r\n", "{}\r\n"),
        ("\nFullName\n--------\n", " {}   \n"),
        ("path\r", '"{}"\r'),
        ("", '"{}",,\n'),
        ("", "{};\n;\n"),
        ("No.\tFile name\tWith\n", "1\t{}\tsub\n"),
    ],
)
def test_a_list_is_read_as_people_save_it(start, line, encoding):
    Path("list.txt").write_bytes((start + "".join(map(line.format, NAMES))).encode(encoding))
    assert read_list("list.txt") == list(map(Path, NAMES))


@pytest.mark.parametrize("encoding", ["cp850", "cp1252", "utf-8", "utf-16"])
def test_on_windows_a_list_may_be_in_the_code_page_of_the_console(encoding, monkeypatch):
    monkeypatch.setattr("offscribe_app.cli.inputs._console_code_page", lambda: "cp850")
    Path("list.txt").write_bytes("".join(f"{name}\r\n" for name in NAMES).encode(encoding))
    assert read_list("list.txt") == list(map(Path, NAMES))


def test_entries_may_be_addresses_windows_paths_or_beside_the_list():
    Path("sub/list.txt").write_text(f"{Path(NAMES[0]).absolute().as_uri()}\nsub\\b [1].mp3\nb [1].mp3\ngone.wav")
    assert read_list("sub/list.txt") == [Path(NAMES[0]).absolute(), Path(NAMES[1]), Path(NAMES[1]), Path("gone.wav")]


def test_accents_may_be_composed_either_way():
    Path("list.txt").write_text(unicodedata.normalize("NFD", NAMES[0]), "utf-8")
    assert read_list("list.txt")[0].samefile(NAMES[0])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such names")
def test_a_list_from_find_may_hold_any_name():
    odd = [b"line\nbreak.wav", b"caf\xe9.wav", b" space .wav"]
    for name in odd:
        Path(os.fsdecode(name)).touch()
    Path("list").write_bytes(b"\0".join([*odd, b"gone.wav", b""]))
    assert list(map(os.fsencode, read_list("list"))) == [*odd, b"gone.wav"]


def test_a_list_that_is_no_text_is_refused_by_name():
    Path("list.xlsx").write_bytes(b"PK\x03\x04\0\0\0")
    with pytest.raises(UsageError, match=r"list\.xlsx is a Word, Excel"):
        read_list("list.xlsx")
