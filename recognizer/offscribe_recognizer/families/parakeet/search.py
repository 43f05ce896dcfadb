"""Greedy search through the encoder's frames, with a detour wherever the sound could be one of the user's terms.

A boost for a term's first token would change words that only begin like it. So the greedy path goes on beside each
detour, and a detour earns its bonus only by spelling a whole term.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol

import numpy as np

from offscribe_recognizer.families.parakeet.checkpoint import ParakeetDimensions
from offscribe_recognizer.families.parakeet.tokens import Pieces, Spellings
from offscribe_recognizer.models.safetensors import Floats
from offscribe_recognizer.runtime.failures import NotFinite

_MOST_TOKENS_A_FRAME = 10
_MOST_PATHS, _MOST_DETOURS = 3, 6
# In nats. A long term is unlikely to fit other words by chance, so it may cost more.
_BONUS_A_LETTER, _MOST_BONUS = 1.0, 10.0


class Prediction(NamedTuple):
    output: Floats
    state: Floats


class Transducer(Protocol):
    sizes: ParakeetDimensions

    def predict(self, token: int, before: Prediction | None) -> Prediction: ...

    def join(self, frame: Floats, prediction: Prediction) -> tuple[Floats, int]:
        """The tokens' log-probabilities, and how many frames the token lasts."""


class Emission(NamedTuple):
    token: int
    frame: int
    frames: int
    logprob: float


@dataclass
class _History:
    """The predictor after some tokens. Paths with the same tokens share one, and with it the model's work."""

    prediction: Prediction
    joined: dict[int, tuple[Floats, int]] = field(default_factory=dict)  # by frame
    after: dict[int, "_History"] = field(default_factory=dict)  # by token


@dataclass(frozen=True)
class _Path:
    history: _History
    emissions: tuple[Emission, ...] = ()
    frame: int = 0
    on_frame: int = 0  # tokens emitted there
    score: float = 0.0
    written: str = ""  # of a term, on a detour
    cost: float = 0.0  # of the detour, against the likeliest tokens


class TransducerSearch:
    def __init__(self, transducer: Transducer, pieces: Pieces, spellings: Spellings, penalties: Floats | None = None):
        """`penalties` are added to the tokens' log-probabilities."""
        self._transducer, self._texts, self._spellings = transducer, pieces.texts, spellings
        self._penalties, self._blank = penalties, transducer.sizes.blank

    def run(self, frames: Floats) -> tuple[Emission, ...]:
        # Without the blank as its first token, the predictor loses the opening words.
        paths = [_Path(_History(self._transducer.predict(self._blank, None)))]
        while (path := min(paths, key=lambda each: (each.frame, each.on_frame))).frame < len(frames):
            paths = _pruned([*(other for other in paths if other is not path), *self._successors(path, frames)])
        return max(filter(None, map(self._ended, paths)), key=lambda each: each.score).emissions

    def _successors(self, path: _Path, frames: Floats) -> Iterator[_Path]:
        logprobs, duration = self._joined(path, frames[path.frame])
        best = int(logprobs.argmax())
        if best == self._blank:
            yield replace(path, frame=path.frame + max(duration, 1), on_frame=0, score=path.score + logprobs[best])
        elif (free := self._ended(path)) and not (path.written and self._texts[best][:1].isalnum()):
            yield self._emit(free, best, logprobs, duration)
            yield from self._detours(free, logprobs, duration)  # never in place of a blank, which would invent words
        if path.written:
            yield from self._detours(path, logprobs, duration)

    def _detours(self, path: _Path, logprobs: Floats, duration: int) -> Iterator[_Path]:
        tokens = self._spellings.following(path.written)
        costs = path.cost + logprobs.max() - logprobs[tokens]
        for at in np.argsort(costs)[:_MOST_DETOURS]:
            if costs[at] < _MOST_BONUS:
                detour = self._emit(path, token := int(tokens[at]), logprobs, duration)
                yield replace(detour, written=path.written + self._texts[token], cost=costs[at])

    def _ended(self, path: _Path) -> _Path | None:
        """The path with its detour ended and rewarded, or None if that stops short of a term."""
        if not path.written:
            return path
        if path.written not in self._spellings.terms:
            return None
        bonus = min(_BONUS_A_LETTER * len(path.written.strip()), _MOST_BONUS)
        return replace(path, score=path.score + bonus, written="", cost=0.0)

    def _emit(self, path: _Path, token: int, logprobs: Floats, duration: int) -> _Path:
        after = path.history.after
        if token not in after:
            after[token] = _History(self._transducer.predict(token, path.history.prediction))
        advance = duration or int(path.on_frame + 1 == _MOST_TOKENS_A_FRAME)
        return replace(
            path,
            history=after[token],
            emissions=(*path.emissions, Emission(token, path.frame, duration, float(logprobs[token]))),
            frame=path.frame + advance,
            on_frame=0 if advance else path.on_frame + 1,
            score=path.score + logprobs[token],
        )

    def _joined(self, path: _Path, frame: Floats) -> tuple[Floats, int]:
        joined = path.history.joined
        if path.frame not in joined:
            logprobs, duration = self._transducer.join(frame, path.history.prediction)
            if not np.isfinite(logprobs[self._blank]):  # one NaN among the logits spreads to all
                raise NotFinite("the model's output holds NaN or infinity")
            joined[path.frame] = logprobs if self._penalties is None else logprobs + self._penalties, duration
        return joined[path.frame]


def _pruned(paths: list[_Path]) -> list[_Path]:
    """Paths that reach one frame with one token have rejoined, and only the best of them goes on."""
    distinct = {
        (path.frame, path.emissions and path.emissions[-1].token, path.written): path
        for path in sorted(paths, key=lambda path: path.score)
    }
    best_first = sorted(distinct.values(), key=lambda path: -path.score)
    free, detours = [path for path in best_first if not path.written], [path for path in best_first if path.written]
    return free[:_MOST_PATHS] + detours[:_MOST_DETOURS]
