"""However beams branch and windows retire, each beam's row of the cache holds its own history."""

from types import SimpleNamespace

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from offscribe_recognizer.families.whisper.cpu import SelfCache
from offscribe_recognizer.runtime.cpu import Workspace

SIZES = SimpleNamespace(decoder_layers=1, decoder_heads=1, head_size=1, text_positions=448)


@settings(max_examples=40)
@given(st.integers(1, 4), st.integers(1, 5), st.integers(1, 40), st.integers(0, 2**16))
def test_every_beam_keeps_its_history(slots, beams, prompt, seed):
    random, workspace = np.random.default_rng(seed), Workspace()
    workspace.array("past_keys_0", (100_000,), np.float32)[:] = -1  # so that it grows in place; the values do not
    cache = SelfCache(SIZES, workspace, slots, prompt)
    for part in cache.parts.values():
        part[:, 0, :prompt, 0] = np.arange(slots)[:, None]
    cache.branch(beams)
    histories = [[[slot] * prompt] * beams for slot in range(slots)]
    while histories and cache.length < 100:
        if cache.full:
            cache.grow()
        parents = random.integers(0, beams, (len(histories), beams), np.int32)
        tokens = random.integers(0, 10**6, parents.shape)
        cache.follow(parents)
        for part in cache.parts.values():
            part[cache.rows, 0, cache.length, 0] = tokens
        cache.advance()
        histories = [
            [[*history[parent], token] for parent, token in zip(chosen, new, strict=True)]
            for history, chosen, new in zip(histories, parents, tokens.tolist(), strict=True)
        ]
        for part in cache.parts.values():
            assert part[cache.rows, 0, : cache.length, 0].tolist() == histories
        if random.random() < 0.05:
            slot = int(random.integers(len(histories)))
            cache.retire(slot)
            histories[slot] = histories[-1]
            histories.pop()
