"""Aligning scripts and subtitles: how right the times are, how long it takes, and its memory.

python -m benchmarks.align SPEECH --model base --work words sentences cues cost
"""

import argparse
import codecs
import random
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from benchmarks.accuracy import start_offsets
from benchmarks.material import manifest, samples_of, speed_recording
from benchmarks.processes import measure
from offscribe import AlignmentError, Recognizer, Transcript
from offscribe_recognizer.core.windows import SAMPLE_RATE
from offscribe_recognizer.transcript.formats import render
from offscribe_recognizer.transcript.reading import parse_subtitles

_WORKS = ("words", "sentences", "cues", "cost")
_FRAME = SAMPLE_RATE // 100
Row = dict[str, Any]
Cue = tuple[float, float, str]


class Listening(Recognizer):
    """Hears each recording once, for all the texts that are tried on it."""

    def __init__(self, model: str) -> None:
        super().__init__(model, device="cpu")
        self._heard: dict[Path, Transcript] = {}

    def transcribe(self, source: Any, **options: Any) -> Transcript:
        if source not in self._heard:
            self._heard[source] = super().transcribe(source, language="en")
        return self._heard[source]


def share(errors: Sequence[float], within: float, total: int | None = None) -> str:
    count, total = sum(abs(error) <= within for error in errors), total or len(errors)
    return f"{count} of {total} ({count / total:.1%}) within {within} s"


def print_words(recognizer: Recognizer, folder: Path) -> None:
    """The reference has every speaker's words, also those that another voice covers."""
    aligned, heard, both, total = [], [], [], 0
    for row in manifest(folder):
        path, words = folder / row["audio"], [word for word in row["words"] if any(map(str.isalnum, word["word"]))]
        total += len(words)
        heard += start_offsets(words, recognizer.transcribe(path))
        try:
            transcript = recognizer.align(path, " ".join(word["word"] for word in words) + "\n")
        except AlignmentError:
            print(f"  {path.name}, with {len(words)} words, was refused")
            continue
        offsets, timed = start_offsets(words, transcript), [word for one in transcript.segments for word in one.words]
        aligned += offsets
        both += [offset for offset, word in zip(offsets, timed, strict=False) if word.probability]
    print(f"All the script's words: {share(aligned, 0.2, total)}; {total - len(aligned)} were left out")
    print(f"Those that the model also heard: {share(both, 0.2)}; transcribed: {share(heard, 0.2)}")


def utterances(folder: Path, row: Row) -> list[Cue]:
    """Each clip without the silence around it: from its first to its last sound within 25 dB of its loudest."""
    samples, found = samples_of(folder / row["audio"]), []
    for one in row["utterances"]:
        clip = samples[int(one["start"] * SAMPLE_RATE) : int(one["end"] * SAMPLE_RATE)]
        power = np.square(clip[: len(clip) // _FRAME * _FRAME]).reshape(-1, _FRAME).mean(axis=1)
        loud = np.flatnonzero(np.convolve(power > power.max() / 316, np.ones(5), "same") > 3) / 100 + one["start"]
        found.append((float(loud[0]), float(loud[-1]), f"{one['text'].capitalize()}."))
    return found


def print_sentences(recognizer: Recognizer, folder: Path, rows: Sequence[Row]) -> None:
    chance, errors, kept = random.Random(0), [], 0
    found = {"added": [], "removed": [], "other": []}
    for row in rows:
        path, said = folder / row["audio"], utterances(folder, row)
        others = [one["text"] for other in manifest(folder) if other != row for one in other["utterances"]]
        count = max(round(len(said) / 10), 1)
        removed = chance.sample(said, count)
        script: list[tuple[float | None, str]] = [(one[0], one[2]) for one in said if one not in removed]
        for text in chance.sample(others, count):
            script.insert(chance.randint(0, len(script)), (None, f"{text.capitalize()}."))
        transcript = recognizer.align(path, "\n".join(text for _, text in script))
        words = [word for segment in transcript.segments for word in segment.words]
        spelt = [word.word.strip() for word in words]
        for start, text in script:
            if start is None:
                found["added"].append(text not in transcript.text)
            else:
                opening = text.split()[:4]
                times = [word.start for at, word in enumerate(words) if spelt[at : at + len(opening)] == opening]
                errors.append(min((abs(time - start) for time in times), default=np.inf))
                kept += text in transcript.text
        gaps = [one for one in transcript.warnings if one.code == "speech_not_in_text"]
        found["removed"] += [any(gap.start < end and start < gap.end for gap in gaps) for start, end, _ in removed]
        try:
            recognizer.align(path, "\n".join(others[:30]))
            found["other"].append(False)
        except AlignmentError:
            found["other"].append(True)
    print(f"Sentence starts: {share(errors, 0.5)}; {kept} are whole")
    print("Reported:", ", ".join(f"{sum(some)} of {len(some)} {name}" for name, some in found.items()))


def subrip(cues: Sequence[Cue]) -> str:
    def time(seconds: float) -> str:
        minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
        return f"{minutes // 60:02}:{minutes % 60:02}:{milliseconds // 1000:02},{milliseconds % 1000:03}"

    return "".join(f"{at}\n{time(start)} --> {time(end)}\n{text}\n\n" for at, (start, end, text) in enumerate(cues, 1))


def faults(cues: Sequence[Cue]) -> Iterator[tuple[str, Callable[[Cue, float], float]]]:
    middle = cues[len(cues) // 2][0]
    yield "already right", lambda cue, time: time
    yield "offset", lambda cue, time: time + 7.3
    yield "frame rate", lambda cue, time: time * 25 / 23.976 + 1.1
    yield "cut", lambda cue, time: time + 2 + 21.5 * (cue[0] >= middle)


def print_cues(recognizer: Recognizer, folder: Path, rows: Sequence[Row]) -> None:
    """The cues are the reference's clips, or those that Offscribe writes. ROT13 stands for another language."""
    errors: dict[str, list[float]] = {}
    for row in rows:
        path = folder / row["audio"]
        own = parse_subtitles(render(recognizer.transcribe(path), "srt").decode("utf-8-sig"), "").segments
        for maker, right in (("clips", utterances(folder, row)), ("own", [(c.start, c.end, c.text) for c in own])):
            for language, code in (("same", str), ("other", lambda text: codecs.encode(text, "rot13"))):
                for fault, moved in faults(right):
                    wrong = subrip([(moved(cue, cue[0]), moved(cue, cue[1]), code(cue[2].strip())) for cue in right])
                    try:
                        starts = [cue.start for cue in recognizer.align(path, wrong).segments]
                    except AlignmentError:
                        starts = [np.inf] * len(right)
                    some = errors.setdefault(f"{maker}, {language} language, {fault}", [])
                    some += (start - cue[0] for start, cue in zip(starts, right, strict=True))
    for name, some in errors.items():
        print(f"Cues, {name}: {share(some, 0.001 if name.endswith('right') else 0.3)}")


def print_cost(speech: Path, model: str, hours: float) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        material = speed_recording(speech, Path(scratch))
        assert material.texts
        samples, _ = soundfile.read(material.files[0], dtype="int16")
        for repeats in sorted({1, max(round(hours * 3600 / material.seconds), 1)}):
            with soundfile.SoundFile(recording := Path(scratch, "book.w64"), "w", SAMPLE_RATE, 1) as file:
                for _ in range(repeats):
                    file.write(samples)
            (script := Path(scratch, "script.txt")).write_text(f"{material.texts[0]}.\n" * repeats)
            flags = "--model", model, "--language", "en", "--device", "cpu", "--no_library", "--overwrite"
            for verb, *more in (["transcribe"], ["align", script]):
                run = measure([sys.executable, "-m", "offscribe", verb, recording, *more, *flags])
                print(f"{verb}, {repeats * material.seconds / 60:.0f} min: {run.seconds:.1f} s, {run.peak_mb:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="the folder that holds the sets meetings and read")
    parser.add_argument("--model", default="base")
    parser.add_argument("--work", nargs="+", choices=_WORKS, default=_WORKS)
    parser.add_argument("--chapters", type=int, default=16, help="how many of read's to use")
    parser.add_argument("--hours", type=float, default=0, help="also measure the cost on a recording this long")
    arguments = parser.parse_args()
    read = arguments.speech / "read"
    with Listening(arguments.model) as recognizer:
        if "words" in arguments.work:
            print_words(recognizer, arguments.speech / "meetings")
        for name, work in (("sentences", print_sentences), ("cues", print_cues)):
            if name in arguments.work:
                work(recognizer, read, manifest(read)[: arguments.chapters])
    if "cost" in arguments.work:
        print_cost(arguments.speech, arguments.model, arguments.hours)


if __name__ == "__main__":
    main()
