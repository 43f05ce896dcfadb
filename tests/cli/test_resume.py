import json
import os
import random
import signal
import sys
import time

import pytest

from offscribe_app.library import Library
from tests.cli.command import TINY, ask_library, run, started, statuses, until
from tests.speech import SENTENCES, say, talk, write

posix = pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl+C only to a whole console")
# Small batches let the windows finish one after another, so that a kill can fall between them.
DETECTING = ["--model", "tiny", "--device", "cpu", "--low_memory", "-f", "json,srt"]
BY_SENTENCE = [*DETECTING, "--language", "mixed"]  # short windows, and no vote on the language to wait for
PROGRESS = "SELECT (SELECT count(*) FROM windows) + 100 * (SELECT count(*) FROM transcripts)"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def unbroken(root, long, flags):
    """A long recording between short ones, and what an unbroken run makes of them."""
    for name, sound in (("a.wav", say(SENTENCES[0])), ("b.wav", long), ("c.wav", say(SENTENCES[1]))):
        write(root / "in" / name, sound)
    assert run("transcribe", root / "in", "-o", root / "out", *flags, OFFSCRIBE_HOME=str(root / "home")).returncode == 0
    return root / "in", contents(root / "out")


@pytest.fixture(scope="module")
def recordings(tmp_path_factory):
    return unbroken(tmp_path_factory.mktemp("resume"), talk(SENTENCES[:5], pause=0.8), BY_SENTENCE)


def test_a_run_killed_at_random_moments_ends_as_an_unbroken_one(tmp_path_factory, tmp_path):
    shuffled = random.Random(1)
    long = talk([one for _ in range(3) for one in shuffled.sample(SENTENCES, 12)])
    folder, expected = unbroken(tmp_path_factory.mktemp("killed"), long, DETECTING)
    command, moments, kept = ["transcribe", folder, "-o", tmp_path, *DETECTING], random.Random(7), []
    for attempt in range(6):
        before = ask_library(PROGRESS) or 0
        with started(*command) as process:
            if attempt % 3:  # in the thick of it; otherwise while it starts
                until(lambda before=before: (ask_library(PROGRESS) or 0) > before or process.poll() is not None)
            time.sleep(moments.uniform(0, 0.03 if attempt % 3 else 0.6))
        kept.append(ask_library("SELECT count(*) FROM windows"))
        assert ask_library("PRAGMA integrity_check") in ("ok", None)
    assert max(filter(None, kept)) > 1, "no kill fell in the middle of the long recording"
    assert run(*command).returncode == 0
    assert contents(tmp_path) == expected


@posix
def test_ctrl_c_stops_with_130_and_finished_windows_are_not_decoded_again(recordings, tmp_path):
    command = ["transcribe", recordings[0] / "b.wav", "-o", tmp_path, *BY_SENTENCE]
    with started(*command) as process:
        until(lambda: ask_library("SELECT count(*) FROM windows WHERE number = 0"))
        process.send_signal(signal.SIGINT)
        assert process.communicate()[1].endswith(b"Stopped. The same command carries on from here.\n")
    assert (process.returncode, contents(tmp_path)) == (130, {})

    with Library.open() as library, library._database.writing() as db:
        db.execute("UPDATE windows SET content = json_set(content, '$.words[0].word', ' Marked') WHERE number = 0")
    assert run(*command).returncode == 0
    resumed, whole = (json.loads(files["b.json"])["text"].split() for files in (contents(tmp_path), recordings[1]))
    assert resumed == ["Marked", *whole[1:]]


def test_two_terminals_share_a_folder_and_each_recording_is_transcribed_once(tmp_path):
    for i, sentence in enumerate(SENTENCES[:6]):
        write(tmp_path / f"{i}.wav", say(sentence))
    command = ["transcribe", tmp_path, "--json", *TINY]
    with started(*command) as one, started(*command) as other:
        outputs = [statuses(process.communicate()[0]) for process in (one, other)]
    assert (one.returncode, other.returncode, len(outputs[0]), len(outputs[1])) == (0, 0, 6, 6)
    assert ask_library("SELECT max(id) FROM transcripts") == 6
    assert len(list(tmp_path.iterdir())) == 18


@pytest.mark.skipif(sys.platform != "linux", reason="needs to limit the file size of another process")
def test_a_library_without_room_pauses_the_batch_until_there_is(recordings, tmp_path):
    import resource

    with started("transcribe", recordings[0], "-o", tmp_path, *BY_SENTENCE) as process:
        until(lambda: ask_library(PROGRESS))
        limits = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
        assert any(line.startswith(b"Paused: ") for line in process.stderr)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, limits)
        process.communicate()
    assert (process.returncode, contents(tmp_path)) == (0, recordings[1])


def test_watch_transcribes_arrivals_once_and_catches_up_after_a_restart(tmp_path):
    def next_status(process):
        return statuses(process.stdout.readline())

    command = ["watch", tmp_path, "--settle", "0.2", "--json", *TINY]
    first = write(tmp_path / "a.wav", say(SENTENCES[0]))
    with started(*command) as process:
        assert next_status(process) == {"a.wav": "done"}
        write(tmp_path / "sub" / "b.wav", say(SENTENCES[1]))
        assert next_status(process) == {"b.wav": "done"}
    write(tmp_path / "z.wav", say(SENTENCES[2]))
    with started(*command) as process:
        told = next_status(process) | next_status(process) | next_status(process)
    assert told == {"a.wav": "skipped", "b.wav": "skipped", "z.wav": "done"}
    assert "river" in (tmp_path / "z.txt").read_text()
    assert first.exists()
