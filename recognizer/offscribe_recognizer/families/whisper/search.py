"""Greedy, sampled and beam search over a batch of windows, and the sign that one is going round in circles."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from offscribe_recognizer.engine.words import LONGEST_CYCLE
from offscribe_recognizer.families.whisper.network import MOST_CANDIDATES, Batch, Ids, Step
from offscribe_recognizer.models.safetensors import Floats
from offscribe_recognizer.runtime.failures import NotFinite

# A beam this far behind the best, in nats, is dropped. It would seldom catch up, and most steps then have few beams.
_BEAM_WIDTH = 5.0


def is_stuck(tokens: Sequence[int]) -> bool:
    """The tail is one cycle, many times over. Stopping there saves decoding to the limit."""
    return len(tokens) % 8 == 0 and any(
        _cycles(tokens, len(tokens), period) >= max(5, 40 // period)
        for period in range(1, min(LONGEST_CYCLE, len(tokens) // 5) + 1)
    )


def _cycles(tokens: Sequence[int], end: int, period: int) -> int:
    at = end - 1
    while at >= period and tokens[at] == tokens[at - period]:
        at -= 1
    return (end - 1 - at) // period + 1


@dataclass(frozen=True)
class Beam:
    """One way to continue the prompt."""

    tokens: tuple[int, ...] = ()  # without the end token
    logprobs: tuple[float, ...] = ()
    beams: tuple[int, ...] = ()  # the beam that each step ran in
    total: float = 0.0
    ended: bool = False

    @property
    def average(self) -> float:
        return self.total / max(1, len(self.beams))


@dataclass(frozen=True)
class SearchRules:
    last_prompt_token: int
    end: int
    suppress_first: Floats
    suppress: Floats


class BeamSearch:
    """One window's search. With one beam it is greedy, or sampled if it has a temperature."""

    def __init__(
        self,
        beams: int,
        most_tokens: int,
        temperature: float = 0.0,
        seed: Sequence[int] = (),
        stuck: Callable[[Sequence[int]], bool] = is_stuck,
    ) -> None:
        self._beams, self._most_tokens, self._temperature, self._stuck = beams, most_tokens, temperature, stuck
        self._random = np.random.default_rng(seed) if temperature else None
        self.live = [Beam()]
        self._ended: list[Beam] = []

    @property
    def candidates(self) -> int:
        return MOST_CANDIDATES if self._temperature else self._beams + (self._beams > 1)

    @property
    def done(self) -> bool:
        if len(self._ended) >= self._beams or not self.live:
            return True
        leader = self.live[0].tokens
        return len(leader) >= self._most_tokens or self._stuck(leader)

    @property
    def best(self) -> Beam:
        return max(self._ended or self.live, key=lambda beam: beam.average)

    def advance(self, ids: Ids, logprobs: Floats, end: int) -> None:
        parents, self.live = self.live, []
        ranked = self._ranked(parents, ids, logprobs)
        for total, beam, token, logprob in ranked:
            if total < ranked[0][0] - _BEAM_WIDTH:
                break
            parent = parents[beam]
            beams = (*parent.beams, beam)
            if token == end:
                self._ended.append(Beam(parent.tokens, parent.logprobs, beams, total, ended=True))
            else:
                self.live.append(Beam((*parent.tokens, token), (*parent.logprobs, logprob), beams, total))
            if len(self.live) == self._beams:
                break

    def _ranked(self, parents: list[Beam], ids: Ids, logprobs: Floats) -> list[tuple[float, int, int, float]]:
        ranks: Sequence[int] = range(self.candidates)
        if self._random is not None:
            ranks = [int(np.argmax(logprobs[0] / self._temperature + self._random.gumbel(size=MOST_CANDIDATES)))]
        tokens, scores = ids.tolist(), logprobs.tolist()
        if not all(math.isfinite(each[0]) for each in scores[: len(parents)]):
            raise NotFinite("the decoder's scores are not finite")
        options = [
            (parent.total + scores[beam][rank], beam, tokens[beam][rank], scores[beam][rank])
            for beam, parent in enumerate(parents)
            for rank in ranks
        ]
        return sorted(options, key=lambda option: -option[0])


class ForcedSearch(BeamSearch):
    """Takes the given tokens whatever the model expects, for the sake of where it looks."""

    def __init__(self, tokens: Sequence[int]) -> None:
        super().__init__(1, len(tokens) + 1, stuck=lambda _: False)
        self._tokens = tokens

    def advance(self, ids: Ids, logprobs: Floats, end: int) -> None:
        said = len(self.live[0].tokens)
        token = self._tokens[said] if said < len(self._tokens) else end
        super().advance(np.full_like(ids, token), np.zeros_like(logprobs), end)


class Searches:
    """Those of one batch, a step at a time."""

    def __init__(
        self,
        batch: Batch,
        searches: Sequence[BeamSearch],
        beams: int,
        rules: SearchRules,
        wanted: Callable[[int], bool],
    ) -> None:
        self._searches, self._rules, self._wanted = searches, rules, wanted
        tokens = np.full((len(searches), beams), rules.last_prompt_token, np.int32)
        self.step = Step(batch, tokens, np.zeros_like(tokens), rules.suppress_first, 1)
        self.live = list(range(len(searches)))

    @property
    def candidates(self) -> int:
        return max(self._searches[window].candidates for window in self.live)

    def run(self) -> Iterator[tuple[int, Beam]]:
        """To the end, by itself."""
        while self.live:
            batch, tokens, parents, suppress, _ = self.step
            yield from self.advance(
                *batch.step(tokens, parents if parents.shape[1] > 1 else None, suppress, self.candidates)
            )

    def advance(self, ids: Ids, logprobs: Floats) -> Iterator[tuple[int, Beam]]:
        """Yields the best beam of each search that ends. Its attention can be fetched until the next is asked for."""
        (batch, tokens, parents, *_), widest = self.step, 1
        for window in list(self.live):
            search, wanted = self._searches[window], self._wanted(window)
            search.advance(ids[window], logprobs[window], self._rules.end)
            if wanted and not search.done:
                for at, beam in enumerate(search.live):
                    tokens[window, at], parents[window, at] = beam.tokens[-1], beam.beams[-1]
                if len(search.live) < parents.shape[1]:
                    parents[window, len(search.live) :] = range(len(search.live), parents.shape[1])
                widest = max(widest, len(search.live))
                continue
            if wanted:
                yield window, search.best
            batch.retire(window)
            self.live.remove(window)
        self.step = Step(batch, tokens, parents, self._rules.suppress, widest)
