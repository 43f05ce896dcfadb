"""The first node whose result is NaN, infinite, or far from the CPU's in fp32."""

from dataclasses import dataclass
from itertools import repeat
from typing import Any

import numpy as np
from onnx import NodeProto

from offscribe_recognizer.diagnostics.inspection.running import options_for
from offscribe_recognizer.diagnostics.inspection.specimens import Feeds, Specimen, operator_of, uses
from offscribe_recognizer.diagnostics.inspection.stepping import Stepper
from offscribe_recognizer.runtime.devices import Gpu
from offscribe_recognizer.runtime.sessions import open_session

NAN, INF, FAR = "nan", "inf", "far"
_FAR = 0.1  # the error's size against the result's
_NEGLIGIBLE = 1e-3


@dataclass(frozen=True)
class Range:
    name: str
    type: str
    shape: list[int]
    lowest: float | None  # of the finite values
    highest: float | None
    nans: int
    infinities: int


@dataclass(frozen=True)
class Trouble:
    kind: str  # NAN, INF or FAR
    node: str | None  # None if it shows only when the nodes run together
    operator: str | None
    inputs: list[Range]
    output: Range
    on_cpu: Range  # the same output, in fp32


def trace(specimen: Specimen, gpu: Gpu | None) -> Trouble | None:
    feeds = specimen.feeds()
    tried, drift = Stepper(specimen, gpu, feeds), None
    reference = Stepper(specimen, None, feeds, widened=True) if gpu or tried.has_fp16 else tried
    followed = repeat(None) if reference is tried else reference.steps()
    for node, _ in zip(tried.steps(), followed, strict=False):
        trouble = _at(node, tried, reference, far_too=drift is None)
        if trouble and trouble.kind != FAR:
            return drift or trouble
        drift = drift or trouble
    results = {value.name: reference.value(value.name) for value in specimen.model.graph.output}
    # A difference that is gone by the outputs did no harm, and one in an index alone may be a tie.
    floats = {name: result for name, result in results.items() if _is_float(result)} or results
    if drift and any(_kind(tried.value(name), result, masks=True) for name, result in floats.items()):
        return drift
    return _together(specimen, gpu, feeds, floats)


def _at(node: NodeProto, tried: Stepper, reference: Stepper, far_too: bool) -> Trouble | None:
    for name in filter(None, node.output):
        value, expected = tried.value(name), reference.value(name)
        if node.op_type == "Constant" or not (kind := _kind(value, expected, masks=False)):
            continue
        if kind == FAR and not far_too:
            continue
        inputs = {each: tried.value(each) for each in uses(node)}
        passes_a_mask = node.op_type == "ConstantOfShape" or any(map(_holds_mask, inputs.values()))
        if kind := _kind(value, expected, masks=passes_a_mask):
            ranges = [_range(each, array) for each, array in inputs.items() if isinstance(array, np.ndarray)]
            return Trouble(kind, node.name, operator_of(node), ranges, _range(name, value), _range(name, expected))
    return None


def _together(specimen: Specimen, gpu: Gpu | None, feeds: Feeds, expected: Feeds) -> Trouble | None:
    """Looking at every value keeps the runtime from merging nodes, and that may be what goes wrong."""
    options = options_for(specimen, optimised=specimen.optimised)
    results = open_session(specimen.model.SerializeToString(), gpu, options).run(list(expected), feeds)
    for name, value in zip(expected, results, strict=True):
        if kind := _kind(value, expected[name], masks=True):
            return Trouble(kind, None, None, [], _range(name, value), _range(name, expected[name]))
    return None


def _kind(value: Any, expected: Any, *, masks: bool) -> str | None:
    """With `masks`, minus infinity is right wherever the CPU has it too."""
    if not isinstance(value, np.ndarray) or value.dtype.kind not in "fiub" or not value.size:
        return None
    if np.isnan(value).any():
        return NAN
    if value.shape != expected.shape:
        return FAR
    infinite = np.isinf(value)
    if (infinite & ~(np.isneginf(value) & np.isneginf(expected)) if masks else infinite).any():
        return INF
    if np.array_equal(value, expected):
        return None
    finite = ~infinite & np.isfinite(expected)
    got, wanted = value[finite].astype(np.float64), expected[finite].astype(np.float64)
    limit = _FAR * np.linalg.norm(wanted) + _NEGLIGIBLE * np.sqrt(got.size)
    return FAR if np.linalg.norm(got - wanted) > limit else None


def _is_float(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.dtype.kind == "f"


def _holds_mask(value: Any) -> bool:
    return _is_float(value) and bool(np.isneginf(value).any())


def _range(name: str, value: Any) -> Range:
    numbers = value if value.dtype.kind in "fiub" else np.zeros(0)
    finite = numbers[np.isfinite(numbers)]
    lowest, highest = (
        (float(f"{float(end):.6g}") for end in (finite.min(), finite.max())) if finite.size else [None] * 2
    )
    counts = int(np.isnan(numbers).sum()), int(np.isinf(numbers).sum())
    return Range(name, value.dtype.name, list(value.shape), lowest, highest, *counts)
