import json
import os
import re
import sys
from contextlib import suppress
from dataclasses import replace

import pytest

from offscribe_app.main import main
from offscribe_recognizer.pipeline.collector import Collector
from offscribe_recognizer.transcript.parts import SPEECH_FAILED, TranscriptWarning
from tests.cli.command import TINY, ask_library, run, started, statuses
from tests.speech import SENTENCES, say, write


@pytest.fixture
def talk(tmp_path):
    return write(tmp_path / "talk.wav", say(SENTENCES[1]))


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def test_a_folder_is_mirrored_skipped_redone_and_searched(tmp_path):
    talks, out = tmp_path / "talks", tmp_path / "out"
    for name, sentence in zip(["a.wav", "a.flac", "deep/b.wav"], SENTENCES, strict=False):
        write(talks / name, say(sentence))
    (talks / "bad.mp3").write_bytes(b"\0not sound")
    (talks / "notes.pdf").write_text("not media")

    def transcribe(*flags):
        return run("transcribe", "talks", "-o", out, *TINY, "--json", *flags, cwd=tmp_path)

    first = transcribe()
    assert first.returncode == 1
    assert statuses(first.stdout) == {"a.wav": "done", "a.flac": "done", "bad.mp3": "failed", "b.wav": "done"}
    assert re.search(r"4 recordings: 3 done, 1 failed\.\s+talks.bad\.mp3: is not an audio", first.stderr)
    assert files_in(out) == [f"{stem}.{end}" for stem in ("a.flac", "a.wav", "deep/b") for end in ("srt", "txt")]
    assert "rain" in (out / "a.flac.txt").read_text()

    (talks / "bad.mp3").unlink()
    (talks / "deep" / "b.wav").rename(talks / "c.wav")
    no_model = tmp_path / "no models"
    second = transcribe("--model_dir", no_model, "--device", "auto", "--threads", "1")
    assert (second.returncode, statuses(second.stdout)) == (
        0,
        {"a.wav": "skipped", "a.flac": "skipped", "c.wav": "done"},
    )
    assert set(statuses(transcribe("--model_dir", no_model, "-f", "txt,json").stdout).values()) == {"done"}
    assert json.loads((out / "c.json").read_text())["text"] == (out / "deep" / "b.txt").read_text().strip()
    assert not no_model.exists()

    write(talks / "a.wav", say(SENTENCES[6]))
    before = files_in(out)
    plan = statuses(transcribe("--dry_run", "-f", "txt,vtt").stdout)
    assert (plan, files_in(out)) == ({"a.wav": "transcribe", "a.flac": "export", "c.wav": "export"}, before)
    assert statuses(transcribe().stdout) == {"a.wav": "done", "a.flac": "skipped", "c.wav": "skipped"}
    (newer,) = (name for name in files_in(out) if name not in before and name.endswith(".txt"))
    assert "cheese" in (out / newer).read_text().lower() and "train" in (out / "a.wav.txt").read_text()

    assert re.fullmatch(r"talks.c\.wav  0:0[12]  .*river\.\s+", run("search", "the", "-RÍVER", cwd=tmp_path).stdout)
    assert json.loads(run("search", "--json", "morning").stdout)["changed"]
    assert len(run("search", "the", "--limit", "2").stdout.splitlines()) == 2


def test_changed_options_are_redone_but_an_edited_file_needs_overwrite(talk, tmp_path):
    assert run("transcribe", talk, *TINY).returncode == 0
    talk.with_suffix(".txt").write_text("my corrections")
    (tmp_path / "words.txt").write_text("window => Fenster")
    again = ["transcribe", talk, *TINY, "--vocabulary", tmp_path / "words.txt"]
    refused = run(*again)
    assert (refused.returncode, "--overwrite" in refused.stderr) == (1, True)
    assert talk.with_suffix(".txt").read_text() == "my corrections"
    assert "Fenster" in talk.with_suffix(".srt").read_text()
    assert run(*again, "--overwrite").returncode == 0
    assert "Fenster" in talk.with_suffix(".txt").read_text()


def test_printing_keeps_the_order_is_utf8_and_with_no_library_leaves_nothing(talk, tmp_path, home):
    write(tmp_path / "東京.wav", say(SENTENCES[6]))
    (tmp_path / "words.txt").write_text("window => 窓", "utf-8")
    before = files_in(tmp_path)
    result = run(
        *("transcribe", "--files_from", "-", "-o", "-", "--no_library", "--vocabulary", "words.txt", *TINY),
        cwd=tmp_path,
        stdin="東京.wav\n大阪.wav\ntalk.wav\n".encode(),
        PYTHONIOENCODING="cp437",
    )
    assert re.fullmatch(r"(?i).*cheese.*\nShe.* 窓.*\n", result.stdout)
    assert (result.returncode, "\\u5927\\u962a.wav: no such file" in result.stderr) == (1, True)
    assert (files_in(tmp_path), list(home.iterdir())) == (before, [])


def test_speech_that_failed_is_told_with_its_range_and_tried_again_next_time(talk, monkeypatch, capsys):
    result_of = Collector._result
    warnings = (TranscriptWarning(SPEECH_FAILED, "This speech could not be transcribed.", 61.2, 75.5),)
    with monkeypatch.context() as patch:
        patch.setattr(Collector, "_result", lambda *given: replace(result_of(*given), warnings=warnings))
        assert main(["transcribe", str(talk), *TINY]) == 1
    assert "talk.wav: warning at 1:01-1:16: This speech could not" in capsys.readouterr().err
    assert "window" in talk.with_suffix(".txt").read_text()
    assert main(["transcribe", str(talk), *TINY]) == 0
    assert ask_library("SELECT count(*) FROM transcripts") == 1


@pytest.mark.parametrize(
    ("name", "told"),
    [("missing.wav", "no such file"), ("empty", "No recordings were found"), ("talk.wav", "--overwrite")],
)
def test_what_cannot_be_done_gets_one_line_before_any_model_loads(talk, tmp_path, capsys, name, told):
    (tmp_path / "empty").mkdir()
    talk.with_suffix(".txt").write_text("my notes")
    flags = ["-f", "txt", "--model_dir", str(tmp_path / "no models"), *TINY]
    assert main(["transcribe", str(tmp_path / name), *flags]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert name in line
    assert told in line
    assert not (tmp_path / "no models").exists()


def test_tracks_are_listed_and_a_wrong_one_is_refused(talk, capsys):
    assert main(["transcribe", str(talk), "--list-tracks"]) == 0
    assert re.search(r"1: .*mono, 16000 Hz \(default\)", capsys.readouterr().out)
    assert main(["transcribe", str(talk), "--track", "2", *TINY]) == 1
    assert "has no audio track 2" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="needs a pseudo-terminal, and any character in a name")
def test_a_terminal_gets_bars_and_names_stay_text(tmp_path):
    for name, sentence in zip(["[bold]é.wav", "\x1b]0;x\x07.wav", os.fsdecode(b"\xff.wav")], SENTENCES, strict=False):
        write(tmp_path / "scratch.wav", say(sentence)).rename(tmp_path / name)
    ours, theirs = os.openpty()
    screen = b""
    with started("transcribe", tmp_path, *TINY, stderr=theirs, TERM="xterm", PYTHONIOENCODING="ascii") as process:
        os.close(theirs)
        with suppress(OSError), os.fdopen(ours, "rb", 0) as terminal:
            while chunk := terminal.read(4096):
                screen += chunk
        assert process.wait() == 0
    assert re.search(rb"0 of 3 recordings.* \d+%", screen)
    assert rb"[bold]\xe9.wav: wrote" in screen
    assert b"\x1b]0;" not in screen
