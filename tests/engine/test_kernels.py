"""The fused operators against NumPy, on every instruction set that this processor has."""

import ctypes
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import erf, expit, softmax

from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.core.files import asset
from offscribe_recognizer.runtime import kernels
from offscribe_recognizer.runtime.cpu import CpuSession, lacks_vnni
from offscribe_recognizer.runtime.fused_graph import Activation, FusedOperators
from offscribe_recognizer.runtime.graph import new_graph
from offscribe_recognizer.runtime.kernels import WITHOUT_VNNI, instruction_set, machine, usable_instruction_sets

WIDTH, HIDDEN, VOCABULARY = 128, 1088, 1083
RANDOM = np.random.default_rng(0)
NORM = RANDOM.normal([[1], [0]], 0.2, (2, WIDTH)).astype(np.float32)
quick = settings(max_examples=8, derandomize=True, deadline=None)
needs_library = pytest.mark.skipif(not usable_instruction_sets(), reason="needs x86 with AVX2, on Linux or Windows")


def random_layer(outputs, inputs):
    return RANDOM.normal(0, inputs**-0.5, (outputs, inputs)).astype("f"), RANDOM.normal(0, 0.3, outputs).astype("f")


UP, DOWN, HEADS = random_layer(HIDDEN, WIDTH), random_layer(WIDTH, HIDDEN), random_layer(3 * WIDTH, WIDTH)
ALL_ALIKE = np.ones((64, WIDTH), "f"), None


def through(layer, x):
    return x @ layer[0].T + layer[1]


def normed(x):
    return (x - x.mean(1, keepdims=True)) / np.sqrt(x.var(1, keepdims=True) + 1e-5) * NORM[0] + NORM[1]


def gelu(x):
    return x * (1 + erf(x / 2**0.5)) / 2


def attention(x):
    keys, values, queries = through(HEADS, normed(x)).reshape(len(x), -1, 3, 64).transpose(2, 1, 0, 3)
    counts = np.where(np.arange(len(x)) < 64, 1, 4)
    return np.hstack(softmax(queries @ keys.swapaxes(1, 2) / 8 + np.log(counts), axis=2) @ values)


EXPECTED = {
    "plain": lambda x: through(UP, x),
    "silu": lambda x: through(UP, x * expit(x)),
    "feed_forward": lambda x: x + through(DOWN, gelu(through(UP, normed(x)))),
    "overlapping": lambda x: through(UP, np.lib.stride_tricks.sliding_window_view(x.ravel(), WIDTH)[::64]),
    "attention": attention,
    "largest": lambda x: x @ ALL_ALIKE[0].T,
}


@pytest.fixture(scope="module", params=usable_instruction_sets())
def run(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kernels")
    with new_graph(folder, "all") as graph:
        fused = FusedOperators(graph, narrow=request.param in WITHOUT_VNNI, hurried=True)
        up, down, heads, alike = (fused.layer([each], *each[0].shape) for each in (UP, DOWN, HEADS, ALL_ALIKE))
        x = graph.input("x", np.float32, ("rows", WIDTH))
        results = {
            "plain": fused.linear(x, up),
            "silu": fused.linear(x, up, before=Activation.SILU),
            "feed_forward": fused.linear(x, up, norm=NORM, after=Activation.GELU, second=down, residual=x),
            "overlapping": fused.linear(x, up, step=64),
            "attention": fused.attention(x, heads, NORM, np.int32([64, 2])),
            "largest": fused.linear(x, alike),
        }
        choice = graph.input("suppress", np.int64, ("rows",)), np.int32(5)
        results["ids"], results["logprobs"] = fused.both("Best", results["plain"], *choice, vocabulary=VOCABULARY)
        for name, value in results.items():
            graph.output(name, value, np.int32 if name == "ids" else np.float32, None)
    session = CpuSession(folder / "all.onnx", 3)

    def run(x, threads=1, suppress=None):
        suppress = np.zeros(VOCABULARY, "f") if suppress is None else suppress
        inputs = {"x": x, "suppress": np.full(len(x), suppress.ctypes.data), "machine": machine(request.param, threads)}
        return dict(zip(results, session.results(inputs), strict=True))

    return run


def rows_of(count):
    return np.random.default_rng(count).normal(0.5, 2, (count, WIDTH)).astype("f")


@pytest.mark.parametrize("rows", [1, 2, 5, 7, 17, 33, 64, 150])
def test_operators_compute_what_they_say(run, rows):
    x = rows_of(rows)
    results = run(x)
    for name, expected in ((name, compute(x)) for name, compute in EXPECTED.items()):
        errors = np.linalg.norm(results[name] - expected, axis=1)
        assert errors.max() < 0.06 * np.linalg.norm(expected, axis=1).mean(), name


@quick
@given(rows=st.integers(2, 200), threads=st.integers(2, 3), data=st.data())
def test_a_row_depends_on_neither_its_neighbours_nor_the_threads(run, rows, threads, data):
    x, at = rows_of(rows), data.draw(st.integers(0, rows - 1))
    together, shared, alone = run(x), run(x, threads), run(x[at : at + 1])
    for name in together:
        np.testing.assert_array_equal(together[name], shared[name])
    for name in ("plain", "silu", "feed_forward", "ids", "logprobs"):
        np.testing.assert_array_equal(together[name][at], alone[name][0])


def test_the_largest_codes_do_not_saturate_and_nan_is_not_lost(run):
    x = np.float32([[3] * WIDTH, [0] * WIDTH, [np.nan] + [1] * (WIDTH - 1)])
    results = run(x)
    np.testing.assert_allclose(results["largest"][:2, 0], [3 * WIDTH, 0], rtol=0.02)
    assert all(np.isnan(results[name][2]).all() for name in ("plain", "feed_forward", "attention", "logprobs"))


def test_the_best_tokens_are_those_of_a_softmax_over_the_allowed(run):
    suppress = np.where(np.arange(VOCABULARY) % 3, 0, -np.inf).astype("f")
    results = run(rows_of(200), suppress=suppress)
    odds = softmax(results["plain"][:, :VOCABULARY] + suppress, axis=1)
    np.testing.assert_array_equal(results["ids"], np.argsort(-odds, axis=1)[:, :5])
    np.testing.assert_allclose(np.exp(results["logprobs"]), np.take_along_axis(odds, results["ids"], 1), rtol=1e-3)


@needs_library
def test_the_path_without_vnni_can_be_forced(monkeypatch):
    monkeypatch.setenv("OFFSCRIBE_CPU", "AVX2")
    assert (instruction_set(), lacks_vnni()) == ("avx2", True)
    monkeypatch.setenv("OFFSCRIBE_CPU", "mmx")
    with pytest.raises(UsageError, match="can only use stock, avx2"):
        instruction_set()


def test_a_library_that_does_not_load_leaves_the_stock_graphs(monkeypatch):
    monkeypatch.setattr(ctypes, "CDLL", lambda _: open("/no/such/file"))  # noqa: PTH123, SIM115
    assert kernels._library.__wrapped__() is None
    monkeypatch.setattr(kernels, "usable_instruction_sets", tuple)
    monkeypatch.delenv("OFFSCRIBE_CPU", raising=False)
    assert instruction_set() == "stock"


@needs_library
@pytest.mark.skipif(not shutil.which("qemu-x86_64"), reason="needs qemu-user to present older processors")
@pytest.mark.parametrize(("processor", "bits"), [("Nehalem", "0"), ("Haswell", "1")])
def test_older_processors_are_offered_only_what_they_have(processor, bits):
    probe = f"import ctypes; print(ctypes.CDLL({kernels._path()!r}).offscribe_instruction_sets())"
    command = ["qemu-x86_64", "-cpu", processor, sys.executable, "-S", "-c", probe]
    assert subprocess.run(command, capture_output=True, text=True).stdout.strip() == bits


def test_the_libraries_were_built_from_these_sources():
    build = runpy.run_path(str(Path(__file__).parents[2] / "recognizer/kernels/build.py"))
    for name in build["TARGETS"].values():
        assert build["sources_digest"]().encode() in (asset("kernels") / name).read_bytes(), "run kernels/build.py"
