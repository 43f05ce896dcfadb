"""How many speakers are found, how many words get the right one, and how fast.

python -m benchmarks.speakers SPEECH/read --meetings SPEECH/meetings --speaker_models DIR
"""

import argparse
import json
import random
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from offscribe import Recognizer, Segment
from offscribe_recognizer.audio.recording import open_recording
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples
from offscribe_recognizer.pipeline.labelling import find_speakers

Row = dict[str, Any]
Said = tuple[float, float, str]  # from, to, and by whom

_BRIEF_SECONDS = 2.0, 4.0


@dataclass(frozen=True)
class Score:
    found: int
    right: int
    words: int
    heard: int  # people who say at least one of the words while nobody else speaks

    @property
    def share(self) -> float:
        return self.right / max(self.words, 1)


def manifest(folder: Path) -> list[Row]:
    rows = map(json.loads, (folder / "manifest.jsonl").read_text("utf-8").splitlines())
    return [{**row, "audio": folder / row["audio"]} for row in rows]


@cache
def _samples(path: Path) -> Samples:
    with open_recording(path) as recording:
        return np.concatenate(list(recording.blocks()))


def conversation(
    readers: list[Row], voices: int, seconds: float, chance: random.Random, *, brief: bool = False
) -> tuple[Samples, list[Said]]:
    """Utterances of readers drawn by chance, end to end. With `brief`, one of them gets a single short one."""
    left = {row["audio"]: chance.sample(row["utterances"], len(row["utterances"])) for row in readers}
    guests = [(path, one) for path in left for one in left[path] if _is_brief(one)]
    guest = chance.choice(guests) if brief else None
    cast = chance.sample([path for path in left if not guest or path != guest[0]], voices - brief)
    order: list[tuple[Path, Row]] = []
    while sum(one["end"] - one["start"] for _, one in order) < seconds and any(left[path] for path in cast):
        order += [(path, left[path].pop()) for path in chance.sample(cast, len(cast)) if left[path]]
    if guest:
        order.insert(chance.randrange(1, len(order)), guest)
    parts, said, clock = [], [], 0.0
    for path, one in order:
        parts.append(_samples(path)[round(one["start"] * SAMPLE_RATE) : round(one["end"] * SAMPLE_RATE)])
        said.append((clock, clock := clock + len(parts[-1]) / SAMPLE_RATE, path.stem))
    return np.concatenate(parts), said


def _is_brief(utterance: Row) -> bool:
    return bool(_BRIEF_SECONDS[0] <= utterance["end"] - utterance["start"] <= _BRIEF_SECONDS[1])


def score(segments: Sequence[Segment], said: list[Said]) -> Score:
    """A word is right if its label, under the best one-to-one naming, is someone who speaks at its middle."""
    pairs: Counter[tuple[str | None, frozenset[str]]] = Counter()
    for segment in segments:
        for word in segment.words:
            if talking := frozenset(who for start, end, who in said if start <= (word.start + word.end) / 2 < end):
                pairs[segment.speaker, talking] += 1
    labels, people = list({segment.speaker for segment in segments}), list({who for *_, who in said})
    right = 0
    for chosen in permutations([*labels, *[None] * (len(people) - len(labels))], len(people)):
        names = dict(zip(chosen, people, strict=True))
        right = max(right, sum(count for (label, talking), count in pairs.items() if names.get(label) in talking))
    heard = {talking for _, talking in pairs if len(talking) == 1}
    return Score(len(labels), right, pairs.total(), len(heard))


def _conversations(recognizer: Recognizer, arguments: argparse.Namespace, path: Path) -> bool:
    readers, passed = manifest(arguments.readers), True
    print("voices  seconds  found  words right  labelling  with transcription")
    for voices, brief in [(count, False) for count in arguments.voices] + [(3, True)]:
        for seed in arguments.seeds:
            chance = random.Random(f"{seed} {voices} {brief}")
            samples, said = conversation(readers, voices, arguments.seconds, chance, brief=brief)
            soundfile.write(path, samples, SAMPLE_RATE)
            seconds, began = len(samples) / SAMPLE_RATE, time.perf_counter()
            segments = recognizer.transcribe(path, language="en", speakers="auto").segments
            together, result = seconds / (time.perf_counter() - began), score(segments, said)
            alone = f"{seconds / _labelling_seconds(path, segments, arguments):.0f}x" if arguments.speed else ""
            cast = f"{voices - 1} + 1" if brief else str(voices)
            print(f"{cast:>6}  {seconds:7.0f}  {result.found:5}  {result.share:11.1%}  {alone:>9}  {together:17.0f}x")
            passed &= result.found == voices and result.share >= 0.95
    return passed


def _labelling_seconds(path: Path, segments: Sequence[Segment], arguments: argparse.Namespace) -> float:
    """From the file to the labels, with the start of the process that runs the models."""
    began, setup = time.perf_counter(), Setup(speaker_models=arguments.speaker_models)
    find_speakers(path, Options(speakers="auto"), setup, Monitor())(segments)
    return time.perf_counter() - began


def _meetings(recognizer: Recognizer, folder: Path) -> None:
    rows, scores, counted = manifest(folder), [], 0
    print("\nmeeting  voices  heard  found  words right")
    for row in rows:
        said = [(turn["start"], turn["end"], turn["speaker"]) for turn in row["turns"]]
        result = score(recognizer.transcribe(row["audio"], language="en", speakers="auto").segments, said)
        voices = len({who for *_, who in said})
        print(f"{row['audio'].stem:>7}  {voices:6}  {result.heard:5}  {result.found:5}  {result.share:11.1%}")
        scores.append(result)
        counted += result.found == voices
    right, words = sum(one.right for one in scores), sum(one.words for one in scores)
    print(f"{right / words:.1%} of {words} words right; the count is right in {counted} of {len(rows)}")
    print(f"It is at least the number heard in {sum(one.found >= one.heard for one in scores)}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readers", type=Path, help="a folder whose manifest lists each reader's utterances")
    parser.add_argument("--meetings", type=Path, help="a folder whose manifest lists each recording's turns")
    parser.add_argument("--speaker_models", type=Path)
    parser.add_argument("--model", default="tiny")
    parser.add_argument("--voices", type=int, nargs="+", default=[2, 3, 5])
    parser.add_argument("--seeds", type=int, nargs="+", default=[1], help="one conversation of each kind for each")
    parser.add_argument("--seconds", type=float, default=180)
    parser.add_argument("--speed", action="store_true", help="also time the labelling by itself")
    arguments = parser.parse_args()
    recognizer = Recognizer(arguments.model, speaker_models=arguments.speaker_models)
    with recognizer, tempfile.TemporaryDirectory() as scratch:
        passed = _conversations(recognizer, arguments, Path(scratch, "conversation.wav"))
        if arguments.meetings:
            _meetings(recognizer, arguments.meetings)
    return int(not passed)


if __name__ == "__main__":
    raise SystemExit(main())
