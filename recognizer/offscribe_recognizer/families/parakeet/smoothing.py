"""Makes a block's activations fit 8 bits, without changing what the block computes.

A few channels of each layer norm's output lie far from zero, or swing widely, and would leave the others few codes.
They are the same channels for any speech, so a few seconds show them. Their mean moves into the next layers' biases,
and half of their spread, on a log scale, into those layers' weights (SmoothQuant: Xiao and others, 2023).
"""

import numpy as np
import onnxruntime
import soundfile

from offscribe_recognizer.core.files import asset
from offscribe_recognizer.families.parakeet.checkpoint import SUBSAMPLING, ParakeetDimensions, Weights
from offscribe_recognizer.families.parakeet.features import FRAME_SAMPLES, normalised_log_mel
from offscribe_recognizer.families.parakeet.static_graphs import StaticLayers, masks
from offscribe_recognizer.models.safetensors import Floats
from offscribe_recognizer.runtime.cpu import session_options, usable_cores
from offscribe_recognizer.runtime.graph import TINY

_FRAMES = 128
_READERS = {
    "norm_feed_forward1": ("feed_forward1.linear1",),
    "norm_self_att": ("q", "k", "v"),
    "norm_conv": ("signal", "gate"),
    "norm_feed_forward2": ("feed_forward2.linear1",),
}


class _WatchedLayers(StaticLayers):
    def norm(self, x: str, name: str) -> str:
        normed = super().norm(x, name)
        if name in _READERS:
            self.graph.output(name, normed, np.float32, (1, _FRAMES, self.sizes.width))
            return name
        return normed


class Smoother:
    """Carries a stretch of speech through the encoder in fp32, so it must be given the blocks in order."""

    def __init__(self, sizes: ParakeetDimensions, subsampling: Weights) -> None:
        self._sizes = sizes
        samples = soundfile.read(asset("reading.ogg"), _FRAMES * FRAME_SAMPLES, dtype="float32")[0]
        self._x = normalised_log_mel(samples, sizes.mels)[None, None]
        layers = StaticLayers(sizes, subsampling, _FRAMES, np.float32)
        self._run(layers, layers.subsampling_graph())

    def smoothed(self, block: Weights) -> Weights:
        layers = _WatchedLayers(self._sizes, block, _FRAMES, np.float32)
        outputs, weights = self._run(layers, layers.block_graph()), dict(block)
        for norm, readers in _READERS.items():
            mean, spread = outputs[norm][0].mean(axis=0), outputs[norm][0].std(axis=0)
            factors = np.sqrt(spread + np.median(spread) / 4 + TINY)  # a channel that was quiet here may not always be
            weights[f"{norm}.weight"] = block[f"{norm}.weight"] / factors
            weights[f"{norm}.bias"] = (block[f"{norm}.bias"] - mean) / factors
            for reader in readers:
                matrix = block[f"{reader}.weight"]
                weights[f"{reader}.weight"] = matrix * factors
                weights[f"{reader}.bias"] = matrix @ mean + block.get(f"{reader}.bias", 0)
        return weights

    def _run(self, layers: StaticLayers, graph: bytes) -> dict[str, Floats]:
        session = onnxruntime.InferenceSession(graph, session_options(usable_cores()), ["CPUExecutionProvider"])
        given = {"before": self._x, **layers.weights, **masks(_FRAMES * SUBSAMPLING, _FRAMES, np.float32)}
        results = session.run(None, {each.name: given[each.name] for each in session.get_inputs()})
        outputs = dict(zip((each.name for each in session.get_outputs()), results, strict=True))
        self._x = outputs["after"]
        return outputs
