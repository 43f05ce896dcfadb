import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from offscribe_app.library import Library, LibraryError, database, library_file, paths
from offscribe_app.services.jobs import State
from offscribe_app.services.model_host import ModelHost
from offscribe_app.services.queue import JobQueue
from tests.library.samples import RECIPE, keep

SAMPLES = Path(__file__).parent / "versions"


def ask(path, query):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(query).fetchone()[0]


def install(version):
    with closing(sqlite3.connect(library_file())) as db:
        db.executescript((SAMPLES / f"library-{version}.sql").read_text("utf-8"))


@pytest.mark.parametrize("version", range(1, len(database.MIGRATIONS) + 1))
def test_every_released_version_opens(version):
    install(version)
    with (
        Library.open() as library,
        ModelHost() as host,
        closing(JobQueue(library, host, lambda event: None, history=True)) as queue,
    ):
        done, *opened, paused = queue.jobs()
        assert [library.transcripts.load(job.entry.id).segments[0].cue.italics for job in opened] == [((0, 3),)] * (
            version > 1
        )
        assert library.transcripts.load(done.entry.id).text == "Grüße from the first version. It was corrected."
        assert library.transcripts.find(done.entry.fingerprint, RECIPE).edited
        assert [hit.start for hit in library.search("grusse")] == [0]
        assert (paused.path.name, paused.state, paused.order.setup.model) == ("next.wav", State.PAUSED, "tiny")
        assert [one.text for one in queue.text_so_far(paused.id)] == [" Halfway."]


def test_a_migration_is_preceded_by_a_backup(home, monkeypatch):
    install(1)
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, "ALTER TABLE transcripts ADD COLUMN later TEXT"))
    Library.open().close()
    assert ask(library_file(), "SELECT count(*) FROM transcripts WHERE later IS NULL") == 1
    assert ask(home / "library.sqlite.backup-1", "PRAGMA user_version") == 1
    assert ask(home / "library.sqlite.backup-1", "SELECT count(*) FROM segments") == 2


def test_a_failed_migration_changes_nothing(monkeypatch):
    install(1)
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, "DELETE FROM segments; DROP TABLE absent"))
    with pytest.raises(sqlite3.OperationalError):
        Library.open()
    assert ask(library_file(), "PRAGMA user_version") == 1
    assert ask(library_file(), "SELECT count(*) FROM segments") == 2


def test_a_newer_library_is_refused_untouched():
    with closing(sqlite3.connect(library_file())) as db:
        db.execute("PRAGMA user_version = 999")
    before = library_file().read_bytes()
    with pytest.raises(LibraryError, match="newer Offscribe"):
        Library.open()
    assert library_file().read_bytes() == before


def test_a_damaged_library_is_named_and_kept():
    library_file().write_bytes(b"not a database" * 100)
    with pytest.raises(LibraryError, match=r"library\.sqlite: the library is damaged"):
        Library.open()
    assert library_file().read_bytes().startswith(b"not a database")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows asks for the drive's type instead")
@pytest.mark.parametrize(("system", "journal"), [("ext4", "wal"), ("nfs4", "delete"), ("fuse.sshfs", "delete")])
def test_a_network_drive_gets_no_wal(home, monkeypatch, system, journal):
    Library.open().close()
    mounts = [
        SimpleNamespace(mountpoint="/", fstype="ext4"),
        SimpleNamespace(mountpoint=home.as_posix(), fstype=system),
    ]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: mounts)
    with Library.open() as library:
        keep(library, "a.wav", "hello")
        assert ask(library_file(), "PRAGMA journal_mode") == journal


def test_a_claim_has_one_owner_and_dies_with_it(library, home):
    program = """
from offscribe_app.library import Library
own = Library.open()
print(own.claims.take("w"), flush=True)
input()
"""
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as owner:
        assert owner.stdout.readline().strip() == b"True"
        assert not library.claims.take("w")
        owner.kill()
    assert library.claims.take("w")
    assert not library.claims.take("w")
    with Library.open() as other:
        assert not other.claims.take("w")
        library.claims.release("w")
        assert other.claims.take("w")
    assert len(list((home / "locks").iterdir())) == 1


def test_processes_can_start_a_library_and_write_to_it_at_once():
    program = """
import sys
from offscribe_app.library import Library
from tests.library.samples import keep
input()
with Library.open() as library:
    for i in range(20):
        if library.claims.take(str(i)):
            keep(library, f"{i}.wav", "hello")
    print(flush=True)
    input()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": Path(__file__).parents[2], "bufsize": 0}
    writers = [subprocess.Popen([sys.executable, "-c", program], **pipes) for _ in range(4)]
    for writer in writers:
        writer.stdin.write(b"\n")
    assert all(writer.stdout.readline() for writer in writers)
    for writer in writers:
        writer.communicate(b"\n")
    with Library.open() as library:
        assert len(library.search("hello")) == 20


@pytest.mark.parametrize(
    ("usual", "long"), [(r"C:\talks\a.wav", r"\\?\C:\talks\a.wav"), (r"\\nas\talks\a.wav", r"\\?\UNC\nas\talks\a.wav")]
)
def test_windows_long_paths_have_one_short_form(usual, long):
    assert paths.extended(usual) == paths.extended(long) == long
    assert paths.plain_path(long) == paths.plain_path(usual) == usual


@pytest.mark.parametrize(
    "damage",
    [
        "segments SET content = '[0, 1, '",
        "segments SET content = '[0, 1, 7, []]'",
        'segments SET content = \'[0, 1, "a", [[1, "b", 2, 3]]]\'',
        "segments SET content = x'ff00'",
        "transcripts SET details = '{}'",
        "transcripts SET duration = 'long'",
    ],
)
def test_a_damaged_row_names_the_library_the_recording_and_the_remedy(damage):
    install(1)
    with closing(sqlite3.connect(library_file())) as db, db:
        db.execute(f"UPDATE {damage}")
    with (
        Library.open() as library,
        pytest.raises(LibraryError, match=r"library\.sqlite: .* of .*\.wav is damaged\. Re"),
    ):
        library.transcripts.load(library.transcripts.entries()[0].id)
