"""Dictation: the time from the key's release to the text, its errors against a file's, and pauses inside sentences.

python -m benchmarks.dictation READ --models base parakeet --work release errors pauses

READ is a folder with a manifest.jsonl that has sentence times. The language is detected, as users leave it.
"""

import argparse
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path

import numpy as np

from benchmarks.live import Chapter, chapters, paced
from benchmarks.material import Material
from offscribe import Recognizer
from offscribe_app.services.dictation.recognition import Recognition
from offscribe_app.services.model_host import ModelHost
from offscribe_recognizer.audio.cutting import WindowCutter, cut_windows
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import ignore
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples
from offscribe_recognizer.pipeline.live.inbox import Inbox
from offscribe_recognizer.transcript.parts import Word

_WORKS = ("release", "errors", "pauses")
_LENGTHS = (3, 10, 60)  # seconds
_RELEASE_AFTER = 0.2  # seconds from the last word to the key's release
_SETTLED_AFTER = 1.5  # seconds without new text
_WORDS_APART = 6


class Speaker:
    def __init__(self, host: ModelHost, setup: Setup) -> None:
        self._recognition, self._setup = Recognition(host, ignore), setup

    def dictate(self, samples: Samples, paced_seconds: float = 0) -> tuple[str, float]:
        """The text, and the seconds from the release to it. Only the end of the sound comes at the pace of speech."""
        inbox, latest, early = Inbox(), [time.monotonic()], max(0, len(samples) - round(paced_seconds * SAMPLE_RATE))
        with ThreadPoolExecutor(1) as thread:
            on_text = lambda _: latest.append(time.monotonic())  # noqa: E731
            whole = thread.submit(self._recognition.run, self._setup, Options(), inbox, on_text)
            inbox.put(samples[:early])
            while paced_seconds and early and not whole.done():
                time.sleep(0.1)
                if inbox.seconds_taken == inbox.seconds and time.monotonic() - latest[-1] > _SETTLED_AFTER:
                    break
            for chunk in paced(samples[early:], time.monotonic()):
                inbox.put(chunk)
            released = time.monotonic()
            inbox.end()
            return whole.result().text, time.monotonic() - released


def clip(chapter: Chapter, seconds: int) -> Samples:
    """It ends with a sentence."""
    sound = chapter.samples()[: round(next(end for end in chapter.ends if end > seconds + 1) * SAMPLE_RATE)]
    *_, last = cut_windows([sound], WindowCutter(longest=30))
    end = round((last.end + _RELEASE_AFTER) * SAMPLE_RATE) - (len(last.samples) - last.speech[-1][1])
    return np.pad(sound, (0, SAMPLE_RATE))[end - seconds * SAMPLE_RATE : end]


def print_release(speaker: Speaker, files: Recognizer, read: list[Chapter], paced_seconds: float) -> None:
    warm_up = clip(read[0], 3)
    speaker.dictate(warm_up)
    files.transcribe(warm_up)
    for seconds in _LENGTHS:
        ours, afterwards = [], []
        for samples in (clip(chapter, seconds) for chapter in read):
            ours.append(speaker.dictate(samples, paced_seconds)[1])
            began = time.monotonic()
            files.transcribe(samples)
            afterwards.append(time.monotonic() - began)
        mean, theirs = statistics.mean(ours), statistics.mean(afterwards)
        print(
            f"  {seconds} s of speech: {mean:.2f} s after the release (at most {max(ours):.2f}), "
            f"against {theirs:.2f} s to transcribe it then: {mean / theirs:.0%}",
            flush=True,
        )


def print_errors(speaker: Speaker, files: Recognizer, read: list[Chapter]) -> None:
    """Each chapter is one dictation."""
    material = Material([], 0, [chapter.text for chapter in read])
    ours = material.error_rate([speaker.dictate(chapter.samples())[0] for chapter in read])
    theirs = material.error_rate([files.transcribe(chapter.samples()).text for chapter in read])
    minutes = [chapter.ends[-1] / 60 for chapter in read]
    print(f"  {ours:.2f}% word errors against the file's {theirs:.2f}%, in {sum(minutes):.1f} minutes", end="")
    print(f"; the longest dictation has {max(minutes):.1f}", flush=True)


def print_pauses(speaker: Speaker, files: Recognizer, read: list[Chapter]) -> None:
    """A stop is false where the file without the pauses has no mark at all."""
    random, pauses, false = np.random.default_rng(0), 0, {"dictation": 0, "listen": 0}
    for chapter in read:
        samples = chapter.samples()
        fluent = files.transcribe(samples)
        parts = np.split(samples, _gaps(samples, [word for segment in fluent.segments for word in segment.words]))
        rooms = [random.normal(0, 3e-4, round(random.uniform(1, 3) * SAMPLE_RATE)) for _ in parts]
        hesitant = np.concatenate([each for pair in zip(parts, rooms, strict=True) for each in pair], dtype=np.float32)
        pauses += len(parts) - 1
        false["dictation"] += _false_stops(fluent.text, speaker.dictate(hesitant)[0])
        false["listen"] += _false_stops(
            fluent.text, " ".join(one.text for one in files.listen([hesitant]) if one.final)
        )
    print(f"  {pauses} pauses of 1 to 3 s inside sentences; false stops: {false}", flush=True)


def _gaps(samples: Samples, words: list[Word]) -> list[int]:
    """Quiet moments between two words of one clause."""
    gaps, since, quiet = [], 0, 0.01 * np.mean(samples**2)
    for word, following in pairwise(words):
        since += 1
        first = max(0, round(((word.end + following.start) / 2 - 0.08) * SAMPLE_RATE))
        power = np.convolve(samples[first : first + 2560] ** 2, np.full(320, 1 / 320), "valid")
        if since >= _WORDS_APART and word.word[-1].isalpha() and power.min() < quiet:
            gaps.append(first + 160 + int(power.argmin()))
            since = 0
    return gaps


def _false_stops(fluent: str, hesitant: str) -> int:
    right, heard = fluent.split(), hesitant.split()
    plain = ([word.lower().strip(".,?!") for word in words] for words in (right, heard))
    blocks = SequenceMatcher(None, *plain, autojunk=False).get_matching_blocks()
    pairs = ((right[a + at], heard[b + at]) for a, b, size in blocks for at in range(size))
    return sum(before[-1].isalpha() and after[-1] in ".?!" for before, after in pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("read", type=Path)
    parser.add_argument("--models", nargs="+", default=["base", "parakeet"])
    parser.add_argument("--model_dir", type=Path)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--work", nargs="+", choices=_WORKS, default=_WORKS)
    parser.add_argument("--clips", type=int, default=8, help="of each length, each by another reader (default: 8)")
    parser.add_argument(
        "--paced", type=float, default=60, help="the last seconds of a clip that come at their own pace"
    )
    parser.add_argument("--minutes", type=float, help="of READ, for errors and pauses (default: all)")
    arguments = parser.parse_args()
    for model in arguments.models:
        print(model, flush=True)
        choices = {"model": model, "model_dir": arguments.model_dir, "device": "cpu", "threads": arguments.threads}
        with ModelHost() as host, Recognizer(**choices) as files:
            speaker = Speaker(host, Setup(**choices))
            if "release" in arguments.work:
                print_release(speaker, files, chapters(arguments.read)[: arguments.clips], arguments.paced)
            if "errors" in arguments.work:
                print_errors(speaker, files, chapters(arguments.read, arguments.minutes))
            if "pauses" in arguments.work:
                print_pauses(speaker, files, chapters(arguments.read, arguments.minutes))


if __name__ == "__main__":
    main()
