"""The benchmark's recordings, made from a folder of speech sets, and the scoring of their text."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import jiwer
import numpy as np
import soundfile
from whisper_normalizer.english import EnglishTextNormalizer

from offscribe_recognizer.audio.recording import open_recording
from offscribe_recognizer.core.windows import SAMPLE_RATE, Samples

T = TypeVar("T")

_SPEED_CHAPTERS = ("61-70970", "237-134493", "1089-134691", "5683-32865")


@dataclass(frozen=True)
class Material:
    files: list[Path]
    seconds: float
    texts: list[str] | None = None

    def error_rate(self, heard: list[str]) -> float | None:
        if self.texts is None:
            return None
        plain = EnglishTextNormalizer()
        return float(100 * jiwer.wer([plain(text) for text in self.texts], [plain(text) for text in heard]))


def speed_recording(speech: Path, scratch: Path, share: float = 1.0) -> Material:
    chapters = _last(_SPEED_CHAPTERS, share)
    texts = {Path(row["audio"]).stem: row["text"] for row in manifest(speech / "read")}
    samples = np.concatenate([samples_of(speech / "read" / f"{name}.opus") for name in chapters])
    text = " ".join(texts[name] for name in chapters)
    return Material([_save(scratch / "speed.wav", samples)], len(samples) / SAMPLE_RATE, [text])


def short_files(speech: Path, _scratch: Path, share: float = 1.0) -> Material:
    rows = _last(manifest(speech / "short"), share)
    files = [speech / "short" / row["audio"] for row in rows]
    return Material(files, sum(float(row["seconds"]) for row in rows), [row["text"] for row in rows])


def clip(speech: Path, scratch: Path, _share: float = 1.0) -> Material:
    samples = samples_of(speech / "read" / f"{_SPEED_CHAPTERS[0]}.opus")[: 10 * SAMPLE_RATE]
    return Material([_save(scratch / "clip.wav", samples)], 10)


def manifest(folder: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (folder / "manifest.jsonl").read_text("utf-8").splitlines()]


def _last(parts: Sequence[T], share: float) -> Sequence[T]:
    return parts[-math.ceil(len(parts) * share) :]


def samples_of(path: Path) -> Samples:
    with open_recording(path) as recording:
        return np.concatenate(list(recording.blocks()))


def _save(path: Path, samples: Samples) -> Path:
    soundfile.write(path, samples, SAMPLE_RATE)
    return path
