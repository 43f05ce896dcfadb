"""One pass of the model over some sound. The encoder's products are large enough without a batch."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import Protocol

import numpy as np

from offscribe_recognizer.audio.level import levelled
from offscribe_recognizer.core.windows import SAMPLE_RATE, Window
from offscribe_recognizer.engine.protocols import Decoding
from offscribe_recognizer.engine.words import join_words
from offscribe_recognizer.families.parakeet.features import FRAME_SAMPLES, normalised_log_mel
from offscribe_recognizer.families.parakeet.retries import Excerpt, Reading, Readings, transcribe_window
from offscribe_recognizer.families.parakeet.search import Emission, Transducer, TransducerSearch
from offscribe_recognizer.families.parakeet.tokens import Pieces, Spellings
from offscribe_recognizer.models.safetensors import Floats
from offscribe_recognizer.transcript.parts import WindowResult

# The model tells the language by the sound alone. With less than this, it takes Polish for Russian.
_TOO_SHORT_TO_TELL = 10 * SAMPLE_RATE
_LAG = FRAME_SAMPLES // 4  # by which a token usually comes after its sound has begun


class Encoder(Protocol):
    def encode(self, features: Floats) -> Floats:
        """(steps, mels) to (frames, joint width)."""

    def interrupt(self) -> None: ...


def _spellings(pieces: Pieces, prompt: str) -> Spellings:
    return Spellings(prompt.splitlines(), pieces)


class ParakeetDecoder:
    """The `BatchDecoder` for any `Encoder`. It keeps no state between attempts, so all workers share one."""

    batch = 1

    def __init__(self, encoder: Encoder, transducer: Transducer, pieces: Pieces, device: str) -> None:
        self._encoder, self._transducer, self._pieces, self.device = encoder, transducer, pieces, device
        # Not methods: that cycle would keep the graphs' files open after closing.
        self._spellings, self._foreign = lru_cache(4)(partial(_spellings, pieces)), lru_cache(pieces.foreign)

    def planner(self) -> Callable[[Window, Decoding], Readings[WindowResult]]:
        return partial(transcribe_window, self.device)

    def interrupt(self) -> None:
        self._encoder.interrupt()

    def decode(self, attempts: Iterator[Excerpt], wanted: Callable[[int], bool]) -> Iterator[tuple[int, Reading]]:
        excerpt = next(attempts)
        features = normalised_log_mel(levelled(excerpt.samples, excerpt.speech), self._transducer.sizes.mels)
        frames = self._encoder.encode(features)
        if wanted(0):
            yield 0, self._reading(self._search(frames, excerpt))

    def _search(self, frames: Floats, excerpt: Excerpt) -> Sequence[Emission]:
        search = partial(TransducerSearch, self._transducer, self._pieces, self._spellings(excerpt.prompt))
        emissions = search().run(frames)
        if excerpt.language and len(excerpt.samples) < _TOO_SHORT_TO_TELL:
            foreign = self._foreign(excerpt.language)
            if 2 * sum(foreign[each.token] for each in emissions) > len(emissions):
                return search(np.where(foreign, np.float32(-np.inf), np.float32(0))).run(frames)
        return emissions

    def _reading(self, emissions: Sequence[Emission]) -> Reading:
        frames = [(each.frame, each.frame + max(each.frames, 1)) for each in emissions]
        spans = [[max(0, frame * FRAME_SAMPLES - _LAG) for frame in edges] for edges in frames]
        texts = [self._pieces.texts[each.token].encode() for each in emissions]
        logprobs, tokens = [each.logprob for each in emissions], [each.token for each in emissions]
        words = join_words(texts, spans, [math.exp(logprob) for logprob in logprobs], tokens)
        return Reading(words, sum(logprobs) / (len(logprobs) or 1))
