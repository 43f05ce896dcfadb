"""A model's graphs as one device gets them, each with the inputs that it is given for the sample.

The model runs on the CPU here, a GPU's graphs too, so that the inputs can be read and do not depend on the device.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from offscribe_recognizer.core.options import Precision, Setup
from offscribe_recognizer.core.progress import Listener
from offscribe_recognizer.core.windows import Samples
from offscribe_recognizer.engine.protocols import GraphRun, Visit
from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.gpu import GpuNetwork
from offscribe_recognizer.families.whisper.graphs.gpu import StaticGraph
from offscribe_recognizer.families.whisper.loading import open_cpu_network, open_stock_network
from offscribe_recognizer.families.whisper.network import Network, batch_of
from offscribe_recognizer.families.whisper.sherpa.checkpoint import SherpaCheckpoint, SherpaTokens
from offscribe_recognizer.families.whisper.sherpa.network import open_sherpa_network, sherpa_precision
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.models.store import LocalModel
from offscribe_recognizer.models.weights import weights_are_freed
from offscribe_recognizer.runtime.cpu import Arrays
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.failures import Heartbeat, NotFinite
from offscribe_recognizer.runtime.gpu import Buffers, GpuCall

Feeds = Mapping[str, Any]

_SPOKEN_STEPS = 2


def visit_graphs(
    model: LocalModel,
    checkpoint: Checkpoint | SherpaCheckpoint,
    samples: Samples,
    gpu: Gpu | None,
    precision: Precision,
    listener: Listener,
    visit: Visit,
) -> None:
    def on_file(path: Path, feeds: Callable[[], Feeds]) -> None:
        optimised = isinstance(checkpoint, SherpaCheckpoint)
        visit(GraphRun(path.name.removesuffix(".onnx"), path, feeds, optimised))

    network: Any
    if isinstance(checkpoint, SherpaCheckpoint):
        checkpoint.check_precision(precision)
        numbers = sherpa_precision(checkpoint, Setup(precision=precision), on_gpu=gpu is not None)
        network = open_sherpa_network(checkpoint, SherpaTokens(checkpoint), None, numbers, 0, Heartbeat())
        network.encoder, network.decoder = _FileTap(network.encoder, on_file), _FileTap(network.decoder, on_file)
    elif gpu is None:
        # The stock graphs show every step of the model. Without the weights, only those that run are at hand.
        open_network = open_cpu_network if weights_are_freed(model) else open_stock_network
        network = open_network(model, Setup(precision=precision, workers=1, batch=1), listener)
        sessions = network.encoder, network.decoder, network.head
        network.encoder, network.decoder, network.head = (_CpuTap(session, on_file) for session in sessions)
    else:
        network = _GpuTap(checkpoint, "fp32" if precision == "fp32" else "fp16", visit)
    with suppress(NotFinite):
        _decode_start(network, Tokens(checkpoint), samples)


def _decode_start(network: Network, tokens: Tokens, samples: Samples) -> None:
    """The prompt goes in token by token, so that the decoder's first run is an ordinary step."""
    batch, suppress = batch_of(network, samples), np.zeros(tokens.size, np.float32)
    batch.begin(np.array([[tokens.start]], np.int32), 0, [tokens.no_speech])
    for token in (*tokens.start_sequence()[1:], tokens.no_timestamps):
        best = batch.step(np.array([[token]], np.int32), None, suppress, 1)[0]
    for _ in range(_SPOKEN_STEPS):
        best = batch.step(best[0], None, suppress, 1)[0]


class _Tap:
    def __init__(self, session: Any, on_file: Callable[[Path, Callable[[], Feeds]], None]) -> None:
        self._session, self._on_file = session, on_file
        self._bound: Arrays = {}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._session, name)


class _FileTap(_Tap):
    def run(self, *inputs: Any, keep: Sequence[int]) -> Any:
        self._on_file(self.path, lambda: _arrays(dict(zip(self.inputs, inputs, strict=True))))
        return self._session.run(*inputs, keep=keep)


class _CpuTap(_Tap):
    def bind(self, inputs: Arrays, *others: Any) -> Any:
        self._bound = inputs
        return self._session.bind(inputs, *others)

    def run(self, inputs: Arrays, into: Arrays, binding: Any = None) -> None:
        self._on_file(self.path, lambda: _arrays({**(self._bound if binding else {}), **inputs}))
        self._session.run(inputs, into, binding)

    def results(self, inputs: Arrays) -> Any:
        self._on_file(self.path, lambda: _arrays(inputs))
        return self._session.results(inputs)


class _GpuTap(GpuNetwork):
    def __init__(self, checkpoint: Checkpoint, precision: str, visit: Visit) -> None:
        super().__init__(checkpoint, Gpu(kind="cpu", name="CPU"), precision, 1, Heartbeat())
        self._visit = visit

    def bind(self, make: Callable[..., StaticGraph], *sizes: Any, inputs: Buffers, outputs: Buffers) -> GpuCall:
        call: Any = super().bind(make, *sizes, inputs=inputs, outputs=outputs)
        graph, start = self._graphs[make, *sizes], call.start
        bound = {**inputs, **{name: self._weights[weight] for name, weight in graph.weights.items()}}
        name = f"{make.__name__} {sizes[0]}" if make.__name__ in ("encoder_layer", "cross_cache") else make.__name__

        def tapped(arrays: Arrays, outputs: Buffers | None = None) -> None:
            weights = frozenset(graph.weights)
            self._visit(GraphRun(name, graph.model, lambda: _arrays({**bound, **arrays}), weight_inputs=weights))
            start(arrays, outputs)

        call.start = tapped
        return call  # type: ignore[no-any-return]


def _arrays(values: Feeds) -> Feeds:
    return {name: np.array(value if isinstance(value, np.ndarray) else value.numpy()) for name, value in values.items()}
