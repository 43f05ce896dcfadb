"""The command and the API, with the tiny model."""

import json

import pytest

from offscribe import AlignmentError, Recognizer
from offscribe_app.main import main
from tests.cli.command import TINY
from tests.speech import RATE, SENTENCES, say, talk, write

SAID = SENTENCES[:4]
STARTS = [sum(len(say(one)) / RATE + 0.4 for one in SAID[:at]) for at in range(4)]
SCRIPT = (
    f"Chapter One\n\nANNA: The Morning-Train left the station 10 minutes late!\n{SAID[1]}\n{SENTENCES[8]}\n{SAID[3]}\n"
)


@pytest.fixture
def recording(tmp_path):
    return write(tmp_path / "talk.wav", talk(SAID))


def test_a_script_and_subtitles_are_aligned_and_never_replaced(recording, capsys):
    def align(name, text, *flags):
        (path := recording.with_name(name)).write_text(text)
        status = main(["align", str(recording), str(path), *TINY, *flags])
        assert path.read_text() == text
        return status, *capsys.readouterr()

    assert align("talk.txt", SCRIPT, "-f", "txt,json", "--overwrite")[0] == 0
    aligned = json.loads(recording.with_name("talk.aligned.json").read_bytes())
    assert aligned["text"] == f"The Morning-Train left the station 10 minutes late! {SAID[1]} {SAID[3]}"
    assert [one["start"] for one in aligned["segments"]] == pytest.approx([*STARTS[:2], STARTS[3]], abs=0.3)
    assert aligned["segments"][0]["speaker"] == "ANNA"
    told = " ".join(warning["message"] for warning in aligned["warnings"])
    assert len(aligned["warnings"]) == 3 and all(part in told for part in ("Chapter One", "Line 5", "small house"))

    cues = "".join(
        f"00:{at + 9:06.3f} --> 00:{at + 11.5:06.3f}\n<i>{one}</i>\n\n" for at, one in zip(STARTS, SAID, strict=True)
    )
    status, printed, said = align("late.vtt", f"WEBVTT\n\n{cues}00:30.000 --> 00:6x.000\nLost\n", "-o", "-")
    starts = [float(line[: line.index(" ")].rpartition(":")[2]) for line in printed.splitlines() if "-->" in line]
    assert (status, starts) == (0, pytest.approx(STARTS, abs=0.3))
    assert f"<i>{SAID[2]}</i>" in printed and said.count("line 15") == 1
    assert align("right.vtt", printed, "-o", "-") == (0, printed, "")

    status, _, said = align("other.txt", " ".join(SENTENCES[5:]))
    assert (status, "other.txt does not match" in said, recording.with_suffix(".srt").exists()) == (1, True, False)
    assert main(["transcribe", str(recording), *TINY, "-o", "-"]) == 0
    assert "small house" in capsys.readouterr().out


def test_the_api_takes_samples_and_text_and_times_words_that_were_not_heard():
    with Recognizer("tiny", device="cpu") as recognizer:
        text = f"{SAID[0]} She opened, um, er, the window and listened to the rain."
        transcript = recognizer.align(talk(SAID[:2]), text, language="en")
        times = [time for one in transcript.segments for word in one.words for time in (word.start, word.end)]
        assert (transcript.text, times) == (text, sorted(times))
        with pytest.raises(AlignmentError):
            recognizer.align(talk(SAID[:1]) * 0, text)
