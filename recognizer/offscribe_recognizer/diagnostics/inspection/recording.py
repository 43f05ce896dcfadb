"""A model's graphs as one device gets them, each with the inputs that it is given for the sample.

The model runs on the CPU here, a GPU's graphs too, so that the inputs can be read and do not depend on the device.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from offscribe_recognizer.core.options import Precision, Setup
from offscribe_recognizer.core.progress import Listener
from offscribe_recognizer.diagnostics.inspection.specimens import Feeds, Specimen, read_graph
from offscribe_recognizer.diagnostics.speech import sample_window
from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.cpu import open_cpu_network
from offscribe_recognizer.families.whisper.decoding.network import Network
from offscribe_recognizer.families.whisper.decoding.padding import default_tail, padded_frames
from offscribe_recognizer.families.whisper.features import log_mel
from offscribe_recognizer.families.whisper.gpu_network import GpuNetwork
from offscribe_recognizer.families.whisper.graphs.static_whisper import StaticGraph
from offscribe_recognizer.families.whisper.layouts import read_model
from offscribe_recognizer.families.whisper.sherpa.model import SherpaModel, SherpaTokens
from offscribe_recognizer.families.whisper.sherpa.opening import open_sherpa_network, sherpa_precision
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.models.store import LocalModel
from offscribe_recognizer.runtime.cpu import Arrays, CpuSession
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.failures import NotFinite
from offscribe_recognizer.runtime.files import FileSession
from offscribe_recognizer.runtime.gpu import Buffers, Call
from offscribe_recognizer.runtime.heartbeat import Heartbeat

# Called before each run of a graph. The specimen's inputs last only as long as the call.
Visit = Callable[[Specimen], None]

_SPOKEN_STEPS = 2


def visit_graphs(model: LocalModel, gpu: Gpu | None, precision: Precision, listener: Listener, visit: Visit) -> None:
    described, read = read_model(model.folder), cache(read_graph)

    def on_file(path: Path, feeds: Callable[[], Feeds]) -> None:
        optimised = isinstance(described, SherpaModel)
        visit(Specimen(path.name.removesuffix(".onnx"), read(path), feeds, path.parent, optimised))

    network: Any
    if isinstance(described, SherpaModel):
        described.check_precision(precision)
        numbers = sherpa_precision(described, Setup(precision=precision), on_gpu=gpu is not None)
        network = open_sherpa_network(described, SherpaTokens(described), None, numbers, 0, Heartbeat())
        _tap(network, FileSession, lambda session: _FileTap(session, on_file))
    elif gpu is None:
        network = open_cpu_network(model, Setup(precision=precision, workers=1, batch=1), listener)
        _tap(network, CpuSession, lambda session: _CpuTap(session, on_file))
    else:
        network = _GpuTap(described, "fp32" if precision == "fp32" else "fp16", visit)
    with suppress(NotFinite):
        _hear_sample(network, Tokens(described))


def _hear_sample(network: Network, tokens: Tokens) -> None:
    """The prompt goes in token by token, so that the decoder's first run is an ordinary step."""
    samples, sizes = sample_window().samples, network.dimensions
    frames = padded_frames(len(samples), default_tail(sizes))
    batch, suppress = network.open_batch(frames, beams=1), np.zeros(tokens.size, np.float32)
    batch.add(log_mel(samples, sizes.mels, frames))
    batch.begin(np.array([[tokens.start]], np.int32), 0, [tokens.no_speech])
    task = [tokens.languages["en"], tokens.transcribe] if tokens.multilingual else []
    for token in (*task, tokens.no_timestamps):
        best = batch.step(np.array([[token]], np.int32), None, suppress, 1)[0]
    for _ in range(_SPOKEN_STEPS):
        best = batch.step(best[0], None, suppress, 1)[0]


def _tap(network: object, kind: type, tapped: Callable[[Any], object]) -> None:
    for name, part in vars(network).items():
        if isinstance(part, kind):
            setattr(network, name, tapped(part))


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


class _GpuTap(GpuNetwork):
    def __init__(self, checkpoint: Checkpoint, precision: str, visit: Visit) -> None:
        super().__init__(checkpoint, Gpu(kind="cpu", name="CPU"), precision, 1, Heartbeat())
        self._visit = visit

    def bind(self, make: Callable[..., StaticGraph], *sizes: Any, inputs: Buffers, outputs: Buffers) -> Call:
        call: Any = super().bind(make, *sizes, inputs=inputs, outputs=outputs)
        graph, start = self._graphs[make, *sizes], call.start
        bound = {**inputs, **{name: self._weights[weight] for name, weight in graph.weights.items()}}
        name = f"{make.__name__} {sizes[0]}" if make.__name__ in ("encoder_layer", "cross_cache") else make.__name__
        model, weights = read_graph(graph.model), frozenset(graph.weights)

        def tapped(arrays: Arrays, outputs: Buffers | None = None) -> None:
            self._visit(Specimen(name, model, lambda: _arrays({**bound, **arrays}), None, False, weights))
            start(arrays, outputs)

        call.start = tapped
        return call  # type: ignore[no-any-return]


def _arrays(values: Feeds) -> Feeds:
    return {name: np.array(value if isinstance(value, np.ndarray) else value.numpy()) for name, value in values.items()}
