"""Live text: its delay at the pace of speech, its errors against file mode, its memory, and sound without speech.

python -m benchmarks.live READ NONSPEECH --model base --work delay silence errors file nonspeech --minutes 3

READ and NONSPEECH are folders with a manifest.jsonl. `errors` also gives the memory, over as long as it has fed;
`file` gives the errors of file mode on the same sound.
"""

import argparse
import json
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import psutil

from benchmarks.material import Material
from offscribe_recognizer.audio.recording import open_recording
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples
from offscribe_recognizer.pipeline.live import Caption
from offscribe_recognizer.pipeline.live.inbox import Inbox
from offscribe_recognizer.pipeline.live.model_choice import live_setup
from offscribe_recognizer.pipeline.live.session import captions
from offscribe_recognizer.pipeline.pipeline import Pipeline
from offscribe_recognizer.pipeline.requests import Request
from offscribe_recognizer.transcript.transcript import Transcript

_WORKS = ("delay", "silence", "errors", "file", "nonspeech")
_CHUNK_SECONDS = 0.04
_SILENT_SECONDS = 15
_BETWEEN = np.zeros(SAMPLE_RATE, np.float32)  # from one reader to the next
_SLACK = 0.6  # a reference sentence's time includes up to this much silence after it


@dataclass(frozen=True)
class Chapter:
    path: Path
    text: str
    ends: list[float]  # of its reference sentences

    def samples(self) -> Samples:
        with open_recording(self.path) as recording:
            whole = np.concatenate(list(recording.blocks()))
        return whole[: round(self.ends[-1] * SAMPLE_RATE)].copy() if self.ends else whole


def chapters(folder: Path, minutes: float | None = None) -> list[Chapter]:
    """With `minutes`, the first sentences of every chapter, as evenly as fit into that time."""
    rows = [json.loads(line) for line in (folder / "manifest.jsonl").read_text("utf-8").splitlines()]
    counts = [0 if minutes else len(row.get("utterances", ())) for row in rows]
    left = 60 * (minutes or 0) - len(rows)
    for _, at, sentence in sorted((u["end"], at, u) for at, row in enumerate(rows) for u in row.get("utterances", ())):
        left -= sentence["end"] - sentence["start"]
        counts[at] += left >= 0
    kept = [(row, row.get("utterances", [])[:count]) for row, count in zip(rows, counts, strict=True)]
    return [
        Chapter(folder / row["audio"], " ".join(u["text"] for u in sentences), [u["end"] for u in sentences])
        for row, sentences in kept
        if sentences or not row["text"]
    ]


def listen(pipeline: Pipeline, chunks: Iterable[Samples], rate: int = SAMPLE_RATE) -> Iterator[Caption]:
    """With the language left to be detected, as users leave it."""
    return captions(pipeline, Options(), chunks, Inbox(rate))


def paced(samples: Samples, began: float, rate: int = SAMPLE_RATE, speed: float = 1) -> Iterator[Samples]:
    size = round(_CHUNK_SECONDS * rate)
    for first in range(0, len(samples), size):
        time.sleep(max(0, began + (first + size) / rate / speed - time.monotonic()))
        yield samples[first : first + size]


def print_delay(pipeline: Pipeline, read: list[Chapter]) -> None:
    parts = [np.concatenate([chapter.samples(), _BETWEEN]) for chapter in read]
    offsets = np.cumsum([0, *map(len, parts)]) / SAMPLE_RATE
    began, used = time.monotonic(), time.process_time()
    timed = [(time.monotonic() - began, each) for each in listen(pipeline, paced(np.concatenate(parts), began))]
    cores = (time.process_time() - used) / offsets[-1]
    finals = [(at, caption) for at, caption in timed if caption.final and caption.text]
    first_shown, firsts = None, []
    for at, caption in timed:
        first_shown = first_shown or at
        if caption.final:
            firsts += [first_shown - caption.start] if caption.text else []
            first_shown = None
    ends = [offset + end for offset, chapter in zip(offsets, read, strict=False) for end in chapter.ends]
    covered = [next((at - end for at, final in finals if final.end >= end - _SLACK), np.inf) for end in ends]
    print(f"delay: {offsets[-1]:.0f} s by {len(read)} readers, {len(finals)} utterances, {cores:.2f} cores in use")
    print(f"  first text after an utterance's first word begins: {_spread(firsts)}")
    print(f"  final text after its last word ends: {_spread([at - final.end for at, final in finals])}")
    print(f"  final text after each of the {len(ends)} reference sentences, paused after or not: {_spread(covered)}")


def print_silence(pipeline: Pipeline) -> None:
    """A quiet room, as a usual microphone delivers it."""
    hiss = np.random.default_rng(0).normal(0, 1e-3, (_SILENT_SECONDS * 48_000, 2)).astype(np.float32)
    used = time.process_time()
    shown = list(listen(pipeline, paced(hiss, time.monotonic(), 48_000), 48_000))
    print(f"silence: {100 * (time.process_time() - used) / _SILENT_SECONDS:.1f}% of a core, {len(shown)} captions")


def print_errors(pipeline: Pipeline, read: list[Chapter]) -> None:
    """One session, fed as fast as it goes: the final text does not depend on the pace."""

    def stream() -> Iterator[Samples]:
        for chapter in read:
            with open_recording(chapter.path) as recording:
                left = round(chapter.ends[-1] * SAMPLE_RATE)
                for block in recording.blocks():
                    yield block[: max(left, 0)]
                    left -= len(block)
            yield _BETWEEN

    texts: list[str] = []
    resident: dict[int, int] = {}  # the most bytes in each ten minutes
    for caption in listen(pipeline, stream()):
        texts += [caption.text] if caption.final else []
        stretch = int(caption.end // 600)
        resident[stretch] = max(resident.get(stretch, 0), psutil.Process().memory_info().rss)
    print("memory, highest in each ten minutes:", ", ".join(f"{size / 1e6:.0f} MB" for size in resident.values()))
    print("live:", _errors(read, texts), flush=True)


def print_file_errors(pipeline: Pipeline, read: list[Chapter]) -> None:
    reports = pipeline.run(Request(chapter.samples()) for chapter in read)
    print("file mode:", _errors(read, [report.text for _, report in reports if isinstance(report, Transcript)]))


def print_nonspeech(pipeline: Pipeline, sounds: list[Chapter], speed: float) -> None:
    """Paced, because partial text counts too, and none is made while sound is waiting."""
    words = {True: 0, False: 0}
    for sound in sounds:
        for caption in listen(pipeline, paced(sound.samples(), time.monotonic(), speed=speed)):
            words[caption.final] += len(caption.text.split())
            print(f"  {sound.path.name}: {caption}")
    print(f"nonspeech: {words[True]} final and {words[False]} partial words in {len(sounds)} recordings")


def _errors(read: list[Chapter], heard: list[str]) -> str:
    whole = Material([], sum(chapter.ends[-1] for chapter in read), [" ".join(chapter.text for chapter in read)])
    return f"{whole.error_rate([' '.join(heard)]):.2f}% word errors in {whole.seconds / 60:.1f} minutes"


def _spread(seconds: list[float]) -> str:
    median, high, highest = np.percentile(seconds, [50, 95, 100], method="higher")
    return f"median {median:.2f} s, 95th percentile {high:.2f} s, longest {highest:.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("read", type=Path)
    parser.add_argument("nonspeech", type=Path)
    parser.add_argument("--model", default="base")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--work", nargs="+", choices=_WORKS, default=_WORKS)
    parser.add_argument("--minutes", type=float, help="of READ (default: all)")
    parser.add_argument("--nonspeech_speed", type=float, default=1, help="times real time")
    arguments = parser.parse_args()
    read = chapters(arguments.read, arguments.minutes)
    setup = Setup(model=arguments.model, device="cpu", threads=arguments.threads)
    with Pipeline(live_setup(setup, Options(), Pipeline)) as model:
        if "errors" in arguments.work:  # first, so that the memory is its own
            print_errors(model, read)
        if "file" in arguments.work:
            print_file_errors(model, read)
        if "delay" in arguments.work:
            print_delay(model, read)
        if "silence" in arguments.work:
            print_silence(model)
        if "nonspeech" in arguments.work:
            print_nonspeech(model, chapters(arguments.nonspeech), arguments.nonspeech_speed)


if __name__ == "__main__":
    main()
