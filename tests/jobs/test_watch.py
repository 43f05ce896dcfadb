import sys

import pytest

from offscribe_app.services.scan import FolderWatcher


@pytest.fixture
def inbox(tmp_path):
    (tmp_path / "inbox").mkdir()
    return tmp_path / "inbox"


@pytest.fixture
def look(inbox):
    """What is reported at a given time."""
    news = []
    watcher = FolderWatcher(inbox, lambda sources: news.extend(one.path.name for one in sources), news.append, 5.0)

    def at(now):
        news.clear()
        watcher.poll(now)
        return list(news)

    return at


def test_a_file_is_reported_once_it_has_stopped_growing_and_again_if_it_changes(inbox, look):
    for name, content in {"a.wav": b"1", "a.txt": b"1", "empty.wav": b"", "b.wav.part": b"1"}.items():
        (inbox / name).write_bytes(content)
    assert look(0) == look(4) == []
    (inbox / "a.wav").write_bytes(b"12")
    assert look(6) == look(10) == []
    assert look(11) == ["a.wav"]
    assert look(20) == []
    (inbox / "a.wav").write_bytes(b"123")
    assert (look(21), look(26)) == ([], ["a.wav"])


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS does not tell who writes a file")
def test_a_writer_is_waited_for_however_long_it_pauses(inbox, look):
    with (inbox / "a.wav").open("wb", buffering=0) as file:
        file.write(b"1")
        assert look(0) == look(100) == []
    with (inbox / "a.wav").open("rb"):
        assert look(101) + look(110) == ["a.wav"]


def test_a_share_that_drops_out_is_reported_once_and_taken_up_again(inbox, look):
    (inbox / "a.wav").write_bytes(b"1")
    assert look(0) + look(5) == ["a.wav"]
    away = inbox.rename(inbox.with_name("away"))
    (notice,) = look(6) + look(7)
    assert "cannot be reached" in str(notice)
    (away / "b.wav").write_bytes(b"2")
    away.rename(inbox)
    assert look(8) + look(13) == ["b.wav"]
