import os
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from offscribe_app.services.drives import is_cloud_synced
from offscribe_app.services.scan import in_natural_order, scan

needs_links = pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")


def make(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(b"x")


def found(root, *paths):
    return [source.path.relative_to(root).as_posix() for source in scan(paths or [root])]


def test_media_is_found_in_natural_order_and_the_rest_is_skipped(tmp_path):
    media = ["take2.MP3", "take10.wav", "a/deep/x.mkv", "b.wav/y.m4a"]
    make(tmp_path, *media, "notes.txt", "._take2.MP3", ".Trash/old.wav", "$RECYCLE.BIN/old.wav", "z.mp3.part")
    assert found(tmp_path) == media


def test_a_named_file_is_taken_whatever_its_suffix_and_only_once(tmp_path):
    make(tmp_path, "memo.dat", "sub/a.wav")
    named = [tmp_path / name for name in ("memo.dat", "sub/a.wav", "sub", "sub/../memo.dat", "missing.wav")]
    assert found(tmp_path, *named) == ["memo.dat", "sub/a.wav", "missing.wav"]


def test_several_folders_keep_their_names(tmp_path):
    make(tmp_path, "2023/may/a.wav", "2024/may/a.wav")
    assert [one.subfolder for one in scan([tmp_path / "2023"])] == [Path("may")]
    assert [one.subfolder for one in scan([tmp_path / "2023", tmp_path / "2024"])] == [
        Path("2023/may"),
        Path("2024/may"),
    ]


@needs_links
def test_links_are_followed_but_never_in_a_circle(tmp_path):
    make(tmp_path, "root/real/a.wav", "elsewhere/b.wav", "beside.wav")
    root = tmp_path / "root"
    for name, target in {"alias": "real", "real/loop": "..", "up": "..", "self": "self", "out": "../elsewhere"}.items():
        (root / name).symlink_to(target)
    os.mkfifo(root / "pipe.wav")
    assert found(root) == ["real/a.wav", "out/b.wav"]


def test_a_scan_can_be_cancelled(tmp_path):
    make(tmp_path, "a.wav", "b.wav")
    cancel = threading.Event()
    sources = scan([tmp_path], cancel)
    next(sources)
    cancel.set()
    assert list(sources) == []


def test_neither_a_scan_nor_a_dry_run_opens_a_recording(tmp_path):
    make(tmp_path, "a.wav", "sub/b.mp3")
    program = """
import sys
from offscribe_app.main import main
sys.addaudithook(lambda event, about: event == "open" and str(about[0])[-4:] in (".wav", ".mp3") and print("OPENED"))
main(["transcribe", sys.argv[1], "--dry_run", "--model", "tiny"])
open(sys.argv[1] + "/a.wav").close()
"""
    lines = subprocess.check_output([sys.executable, "-c", program, tmp_path], encoding="utf-8").splitlines()
    assert ["would be transcribed" in line for line in lines] == [True, True, False]
    assert lines[-1] == "OPENED"


@pytest.mark.parametrize(
    ("folder", "synced"), [("OneDrive - Acme/talks", True), ("Dropbox", True), ("dropboxes", False), ("talks", False)]
)
def test_cloud_folders_are_known_by_their_names(tmp_path, folder, synced):
    assert is_cloud_synced(tmp_path / folder) == synced


@given(st.lists(st.text("aB. 0129", max_size=6), max_size=8))
def test_names_sort_by_their_words_and_the_values_of_their_numbers(names):
    def parts(name):
        return [int(part) if at % 2 else part for at, part in enumerate(re.split(r"(\d+)", name.casefold()))], name

    assert sorted(names, key=in_natural_order) == sorted(names, key=parts)
