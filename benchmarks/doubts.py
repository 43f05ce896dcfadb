"""How many marked words are wrong, and how many wrong words are marked: python -m benchmarks.doubts SPEECH --model base

The rule was chosen on the first, third, fifth... recording of each set, so the figures are those of the others.
"""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from rapidfuzz.distance import Levenshtein

from benchmarks.accuracy import units
from benchmarks.material import manifest
from offscribe import Recognizer, Transcript
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript.doubts import rule_for

_SETS = ("read", "hard", "short", "languages")  # the meetings' references lack some of the speech


def wrong_words(transcript: Transcript, reference: str, language: str) -> list[bool]:
    """For each word heard. Spellings of one thing, such as "twenty one" and "21", count as right."""
    heard = [word.word for segment in transcript.segments for word in segment.words]
    said, wrong = reference.split(), [False] * len(heard)
    plain = ([units(word, language) for word in words] for words in (heard, said))
    for first, last, start, end in _differences(*plain):
        spellings = (units("".join(heard[first:last]), language), units(" ".join(said[start:end]), language))
        if len({text.replace(" ", "") for text in spellings}) > 1:
            wrong[first:last] = [True] * (last - first)
    return wrong


def _differences(heard: list[str], said: list[str]) -> Iterator[tuple[int, int, int, int]]:
    first = start = 0
    for block in Levenshtein.opcodes(heard, said).as_matching_blocks():
        yield first, block.a, start, block.b
        first, start = block.a + block.size, block.b + block.size


def report(name: str, pairs: Sequence[tuple[dict[str, Any], Transcript]]) -> str:
    wrong = np.array([flag for row, heard in pairs for flag in wrong_words(heard, row["text"], row["language"])])
    segments = [segment for _, heard in pairs for segment in heard.segments]
    rule = rule_for(pairs[0][1].model.name)
    rules = {
        "the rule": np.array([flag for segment in segments for flag in rule.marks(segment.words)]),
        "probability below 0.5": np.array([word.probability < 0.5 for segment in segments for word in segment.words]),
    }
    lines = [f"{name}: {wrong.sum()} of {len(wrong)} words are wrong"]
    for title, marked in rules.items():
        both = (marked & wrong).sum()
        shares = f"{both / max(marked.sum(), 1):.0%} wrong; {both / max(wrong.sum(), 1):.0%} of the wrong marked"
        lines.append(f"  {title}: {marked.sum()} marked, {shares}")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="the folder that holds the sets")
    parser.add_argument("--sets", nargs="+", default=_SETS)
    parser.add_argument("--model", default="base")
    parser.add_argument("--model_dir", type=Path)
    arguments = parser.parse_args()
    every = []
    with Recognizer(arguments.model, model_dir=arguments.model_dir) as recognizer:
        for name in arguments.sets:
            pairs = []
            for row in manifest(arguments.speech / name)[1::2]:
                if row["language"] not in ("zh", "ja"):  # their references have no words
                    with suppress(UsageError):  # a language that the model lacks
                        path = arguments.speech / name / row["audio"]
                        pairs.append((row, recognizer.transcribe(path, language=row["language"])))
            print(report(name, pairs), flush=True)
            every += pairs
    print(report("all", every))


if __name__ == "__main__":
    main()
