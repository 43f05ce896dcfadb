"""Word errors and word times on the speech sets: python -m benchmarks.accuracy SPEECH read hard --model base"""

import argparse
from pathlib import Path
from typing import Any

import jiwer
from whisper_normalizer.basic import BasicTextNormalizer
from whisper_normalizer.english import EnglishTextNormalizer

from benchmarks.material import manifest
from offscribe import Recognizer, Transcript

_ENGLISH, _BASIC = EnglishTextNormalizer(), BasicTextNormalizer()
_ON_TIME = 0.2


def units(text: str, language: str) -> str:
    """Normalised words, or characters for Chinese and Japanese, with spaces between."""
    words = (_ENGLISH if language == "en" else _BASIC)(text).split()
    return " ".join("".join(words) if language in ("zh", "ja") else words)


def start_offsets(reference: list[dict[str, Any]], transcript: Transcript) -> list[float]:
    """How far each rightly recognised word starts from its reference time."""
    heard = [word for segment in transcript.segments for word in segment.words]
    if not reference or not heard:
        return []
    spelt = (
        " ".join("".join(filter(str.isalnum, word.lower())) or "_" for word in words)
        for words in ([word["word"] for word in reference], [word.word for word in heard])
    )
    return [
        abs(reference[run.ref_start_idx + n]["start"] - heard[run.hyp_start_idx + n].start)
        for run in jiwer.process_words(*spelt).alignments[0]
        if run.type == "equal"
        for n in range(run.ref_end_idx - run.ref_start_idx)
    ]


def score(recognizer: Recognizer, folder: Path, beam_size: int) -> str:
    rows = manifest(folder)
    given = "en" if all(row["language"] == "en" for row in rows) else None
    outcomes = recognizer.transcribe_many([folder / row["audio"] for row in rows], language=given, beam_size=beam_size)
    pairs = []
    for row, outcome in zip(rows, outcomes, strict=True):
        if outcome.transcript is None:
            raise SystemExit(str(outcome.error))
        pairs.append((row, outcome.transcript))
    if not any(row["text"] for row in rows):
        return f"words in {sum(bool(transcript.text) for _, transcript in pairs)} of {len(rows)} files"
    said = [units(row["text"], row["language"]) for row in rows]
    rate = jiwer.wer(said, [units(heard.text, row["language"]) for row, heard in pairs])
    count = sum(len(text.split()) for text in said)
    parts = [f"{rate:.2%} errors ({round(rate * count)} of {count})"]
    if given is None:
        parts.append(f"{sum(heard.language == row['language'] for row, heard in pairs)} of {len(rows)} languages right")
    if offsets := [offset for row, heard in pairs for offset in start_offsets(row.get("words", []), heard)]:
        parts.append(f"{sum(offset <= _ON_TIME for offset in offsets) / len(offsets):.1%} start within {_ON_TIME} s")
    return ", ".join(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="the folder that holds the sets")
    parser.add_argument("sets", nargs="+")
    parser.add_argument("--model", default="base")
    parser.add_argument("--precision", default="auto")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--beam_size", type=int, default=1)
    arguments = parser.parse_args()
    with Recognizer(arguments.model, device=arguments.device, precision=arguments.precision) as recognizer:
        for name in arguments.sets:
            print(f"{name}: {score(recognizer, arguments.speech / name, arguments.beam_size)}", flush=True)


if __name__ == "__main__":
    main()
