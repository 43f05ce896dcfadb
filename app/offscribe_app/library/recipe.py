"""Which differences between two runs mean a new transcript."""

import hashlib
import json
from dataclasses import dataclass
from functools import lru_cache

from offscribe_recognizer.core.options import Options, Precision


@dataclass(frozen=True)
class Recipe:
    """The user's choices. The version, the device and the number of threads are none of them."""

    model: str  # its canonical name
    options: Options
    model_was_default: bool = False
    precision: Precision = "auto"

    @property
    def choices(self) -> str:
        return _choices(self.options, self.precision)

    @property
    def variant(self) -> str:
        """Transcripts of one recording stand side by side if this differs. Otherwise the newer takes over."""
        return f"{self.options.task} {self.options.track or ''}"

    def work(self, fingerprint: str) -> str:
        return _digest([fingerprint, self.model, self.choices])


@lru_cache(maxsize=16)
def _choices(options: Options, precision: Precision) -> str:
    """Only what differs from the defaults counts, so a new option or a new default redoes nothing."""
    defaults = {**Options().to_dict(), "precision": "auto"}
    given = {**options.to_dict(), "precision": precision}
    return _digest({name: value for name, value in given.items() if value != defaults[name]})


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:32]
