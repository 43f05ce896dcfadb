"""Commands that were written for openai-whisper."""

import io
import json
import os
import re
import sys
import threading

import pytest

from offscribe_app.main import main
from tests.cli.command import TINY
from tests.speech import RATE, SENTENCES, say, talk, write

# Every flag of its command, with the default that it prints.
THEIR_FLAGS = """--verbose True --task transcribe --temperature 0 --best_of 5 --beam_size None --patience None
--length_penalty None --suppress_tokens -1 --carry_initial_prompt False --condition_on_previous_text True --fp16 False
--temperature_increment_on_fallback 0.2 --compression_ratio_threshold 2.4 --logprob_threshold -1.0
--no_speech_threshold 0.6 --word_timestamps True --prepend_punctuations "'“¿([{- --append_punctuations "'.。,，!！?？
--max_line_width None --max_line_count None --threads 0 --hallucination_silence_threshold None"""


def test_all_its_flags_are_taken_and_those_that_mean_something_work(tmp_path, capsys):
    recording, second = write(tmp_path / "talk.wav", talk(SENTENCES[:2])), len(say(SENTENCES[0])) / RATE
    chosen = ["--highlight_words", "True", "--max_words_per_line", "3", "--clip_timestamps", f"{second:.2f}"]
    assert main(["transcribe", str(recording), *TINY, *THEIR_FLAGS.split(), *chosen, "--output_format", "all"]) == 0
    printed, said = capsys.readouterr()
    assert re.fullmatch(r"\[00:0[34]\.\d{3} --> 00:0\d\.\d{3}\]  She.* window .*\n", printed)
    assert len([line for line in said.splitlines() if "--fp16" in line and "--best_of" in line]) == 1
    cues = [cue.splitlines()[2:] for cue in recording.with_suffix(".srt").read_text("utf-8-sig").strip().split("\n\n")]
    assert cues[0][0].startswith("<u>She") and max(len(line.split()) for cue in cues for line in cue) == 3
    (segment,) = json.loads(recording.with_suffix(".json").read_bytes())["segments"]
    assert 100 * second - 1 <= segment["seek"] <= 100 * segment["start"] and len(segment["tokens"]) >= 10

    assert main(["transcribe", "--help"]) == 0
    assert "--fp16" not in capsys.readouterr().out


def test_standard_input_is_printed_and_a_named_pipe_gets_files(tmp_path, capsys, monkeypatch, home):
    content = write(tmp_path / "talk.flac", say(SENTENCES[1])).read_bytes()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
    assert main(["transcribe", "-", *TINY]) == 0
    assert "the window" in capsys.readouterr().out
    assert main(["transcribe", "-", *TINY]) == 1
    assert "stdin: is empty" in capsys.readouterr().err
    if not hasattr(os, "mkfifo"):
        pytest.skip("has no named pipes in folders")
    os.mkfifo(pipe := tmp_path / "piped")
    threading.Thread(target=pipe.write_bytes, args=[content], daemon=True).start()
    assert main(["transcribe", str(pipe), *TINY]) == 0
    assert "window" in (tmp_path / "piped.srt").read_text()
    assert list(home.glob("**/library*")) == []
