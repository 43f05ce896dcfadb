"""The graphs compute Whisper, in every precision and on every kind of processor."""

import shutil
import subprocess
import sys
import threading
from collections import Counter

import numpy as np
import onnx
import pytest

from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import ignore
from offscribe_recognizer.families.whisper import loading
from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.features import log_mel
from offscribe_recognizer.families.whisper.fused import FusedNetwork, window_bytes
from offscribe_recognizer.families.whisper.loading import open_cpu_network
from offscribe_recognizer.pipeline.pipeline import Pipeline
from offscribe_recognizer.pipeline.requests import Request
from offscribe_recognizer.runtime.cpu import CpuSession, plan_layout
from offscribe_recognizer.runtime.graph import Quantiser, new_graph
from offscribe_recognizer.runtime.kernels import usable_instruction_sets
from tests.pipelines import updates_of
from tests.speech import SENTENCES, say, talk

CANDIDATES = 5


def forced_scores(network, tokens, frames=1500):
    """The best ids and their scores at each step, while the decoder is fed the right sentence."""
    batch = network.open_batch(frames, 1)
    batch.add(log_mel(say(SENTENCES[0]), 80, frames))
    batch.begin(np.array([[tokens.start, tokens.languages["en"], tokens.transcribe]], np.int32), 0, [tokens.no_speech])
    fed, nothing = [tokens.no_timestamps, *tokens.encode(f" {SENTENCES[0]}")], np.zeros(tokens.size, np.float32)
    steps = [batch.step(np.array([[token]], np.int32), None, nothing, CANDIDATES) for token in fed]
    return fed, np.array([ids[0, 0] for ids, _ in steps]), np.array([scores[0, 0] for _, scores in steps])


def test_fp32_agrees_with_transformers(model, tokens):
    torch = pytest.importorskip("torch", reason="the reference implementation needs torch and transformers")
    reference = pytest.importorskip("transformers").WhisperForConditionalGeneration.from_pretrained(model.folder)
    fed, ids, scores = forced_scores(open_cpu_network(model, Setup(precision="fp32"), ignore), tokens, 3000)
    features = torch.tensor(log_mel(say(SENTENCES[0]), 80, 3000)[None])
    prompt = torch.tensor([[tokens.start, tokens.languages["en"], tokens.transcribe, *fed]])
    with torch.no_grad():
        expected = reference(features, decoder_input_ids=prompt).logits[0, 3:].log_softmax(-1).topk(CANDIDATES)
    np.testing.assert_array_equal(ids, expected.indices)
    np.testing.assert_allclose(scores, expected.values, atol=2e-3)


@pytest.fixture(scope="module")
def exact_scores(model, tokens):
    return forced_scores(open_cpu_network(model, Setup(precision="fp32"), ignore), tokens)[1:]


@pytest.mark.parametrize("instructions", ["stock", "stock narrow", *usable_instruction_sets()])
def test_int8_stays_close_to_fp32(model, tokens, exact_scores, instructions, monkeypatch):
    monkeypatch.setenv("OFFSCRIBE_CPU", instructions.split()[0])
    if "narrow" in instructions:
        monkeypatch.setattr(loading, "signed_products_saturate", lambda: True)
    (exact_ids, exact), (_, ids, scores) = exact_scores, forced_scores(open_cpu_network(model, Setup(), ignore), tokens)
    sure = np.exp(exact[:, 0]) > 0.7
    assert sure.sum() >= 6
    assert (ids[sure, 0] == exact_ids[sure, 0]).all()
    np.testing.assert_allclose(np.exp(scores[sure, 0]), np.exp(exact[sure, 0]), atol=0.12)


def test_beams_and_word_times_follow_the_stock_graphs_with_silence_thinned(model, tokens, network, monkeypatch):
    """Two beams go their own ways, swap, and then one takes the other's past, until the caches have had to grow."""
    monkeypatch.setattr("offscribe_recognizer.families.whisper.fused._FIRST_ROOM", 100)
    said, results = tokens.encode(" " + " ".join(SENTENCES[:2])), []
    for each in (network, open_cpu_network(model, Setup(precision="fp32"), ignore)):
        batch, scores = each.open_batch(3000, 2), []
        batch.add(log_mel(talk(SENTENCES[:2]), 80, 3000))
        batch.begin(np.int32([[tokens.previous, *tokens.encode(" So." * 45), *tokens.start_sequence()]]), 0, [0])
        for at, token in enumerate([tokens.no_timestamps, *said]):
            right = at % 2
            fed, parents = np.int32([[token, 13] if right == 0 else [13, token]]), np.int32([[1 - right] * 2])
            scores.append(batch.step(fed, parents, np.zeros(tokens.size, np.float32), 1)[1][0, right, 0])
        results.append((np.exp(scores), batch.attention(0, [at % 2 for at in range(len(said))], 300)))
    (odds, attention), (exact_odds, exact_attention) = results
    assert np.abs(odds - exact_odds).mean() < 0.04 < 0.5 < exact_odds.mean()
    assert np.abs(attention - exact_attention).sum(axis=2).mean() < 0.2


def test_narrow_codes_give_exact_sums_for_the_largest_inputs(tmp_path):
    weights = np.random.default_rng(0).uniform(-0.2, 1, (40, 1000)).astype(np.float32)
    weights[::2] *= -1
    with new_graph(tmp_path, "product") as graph:
        codes, scales = Quantiser(graph, narrow=True).weights(weights)
        sums = graph.op("MatMulInteger", graph.input("x", np.uint8, ("rows", 1000)), codes.T)
        graph.output("sums", sums, np.int32, ("rows", 40))
    assert (np.abs(codes * scales[:, None] - weights) <= 0.501 * scales[:, None]).all()
    assert np.abs(codes[:, :-1].astype(int) + codes[:, 1:]).max() <= 128
    for rows in (1, 16):
        sums = np.empty((rows, 40), np.int32)
        CpuSession(tmp_path / "product.onnx").run({"x": np.full((rows, 1000), 255, np.uint8)}, into={"sums": sums})
        assert (sums == 255 * codes.sum(axis=1, dtype=int)).all()


def test_a_row_of_zeros_is_quantised_to_zeros(tmp_path):
    with new_graph(tmp_path, "rows") as graph:
        graph.output("codes", Quantiser(graph).rows(graph.input("x", np.float32, (2, 8)))[0], np.uint8, (2, 8))
    codes = np.empty((2, 8), np.uint8)
    CpuSession(tmp_path / "rows.onnx").run({"x": np.float32([[0] * 8, [-3] * 8])}, into={"codes": codes})
    assert codes.tolist() == [[128] * 8, [1] * 8]


@pytest.mark.skipif(not shutil.which("qemu-x86_64"), reason="needs qemu-user to present a processor without VNNI")
def test_saturation_is_noticed_on_avx2():
    probe = "from offscribe_recognizer.runtime.cpu import signed_products_saturate as probe; print(probe())"
    run = subprocess.run(
        ["qemu-x86_64", "-cpu", "Haswell", sys.executable, "-c", probe], capture_output=True, text=True
    )
    assert run.stdout.strip() == "True", run.stderr


def test_low_memory_gives_the_same_numbers(model, tokens, network):
    mapped = open_cpu_network(model, Setup(low_memory=True), ignore)
    np.testing.assert_array_equal(forced_scores(mapped, tokens)[2], forced_scores(network, tokens)[2])


def test_graphs_are_stamped_for_the_oldest_runtime(model, network):
    graphs = [onnx.load(path, load_external_data=False) for path in model.graphs_folder.glob("*cpu-*/*.onnx")]
    assert {(graph.ir_version, graph.opset_import[0].version) for graph in graphs} == {(8, 17)}


@pytest.mark.parametrize("cores", [1, 2, 4, 6, 16, 64])
@pytest.mark.parametrize("free_gb", [0.5, 4, 64])
@pytest.mark.parametrize("pooled", [False, True])
def test_a_layout_uses_all_cores_within_the_memory(cores, free_gb, pooled):
    weights, window = 1_600_000_000, 250_000_000  # large-v3
    layout = plan_layout(cores, int(free_gb * 1e9), weights, window, pooled=pooled)
    assert layout.workers + layout.threads - 1 == cores
    assert 1 <= layout.workers * layout.batch <= max(1, (free_gb * 1e9 - weights) / window)


@pytest.mark.parametrize(("cores", "free_gb"), [(8, 8), (16, 8), (16, 0.3)])
def test_one_recording_is_shared_among_many_cores(model, cores, free_gb, monkeypatch):
    """Every worker must have a window at once, or the barrier breaks. One of them is slow, as on a hybrid processor."""
    if not usable_instruction_sets():
        pytest.skip("needs the fused operators")
    monkeypatch.setattr("offscribe_recognizer.runtime.cpu.usable_memory", lambda: int(free_gb * 1e9))
    sizes, threads, taken, encode = Checkpoint(model.folder).dimensions, [], Counter(), FusedNetwork.encode
    layout = open_cpu_network(model, Setup(threads=cores), ignore).layout
    all_working, rest_done = threading.Barrier(layout.workers, timeout=60), threading.Event()
    windows = layout.workers + 3

    def counted(self, *arguments):
        if threading.get_ident() not in taken:
            is_slow = all_working.wait() == 0
            threads.append(self._machine()["machine"][1])
            all_working.wait()
            assert not is_slow or rest_done.wait(60)
        taken[threading.get_ident()] += 1
        if taken.total() == windows - 1:
            rest_done.set()
        encode(self, *arguments)

    monkeypatch.setattr(FusedNetwork, "encode", counted)
    samples = np.tile(talk(SENTENCES[:1], pause=0.8), windows)
    with Pipeline(Setup(model="tiny", device="cpu", threads=cores, batch=1)) as pipeline:
        text = list(updates_of(pipeline, Request(samples, Options(language="mixed"))))[-1].text
    assert text.count("train") == windows and min(taken.values()) == 1
    assert cores <= sum(threads) < cores + layout.workers
    assert layout.workers * layout.batch * window_bytes(sizes) < free_gb * 1e9 / 2
