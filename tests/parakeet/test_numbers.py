"""The graphs against the Transformers implementation, whose outputs for the random checkpoint are stored."""

import json
from pathlib import Path

import numpy as np
import onnx
import pytest

from offscribe import ModelError
from offscribe_recognizer.core.progress import ignore
from offscribe_recognizer.families import open_model
from offscribe_recognizer.families.parakeet.checkpoint import ParakeetCheckpoint
from offscribe_recognizer.families.parakeet.cpu import CpuEncoder, CpuTransducer, LowMemoryEncoder
from offscribe_recognizer.families.parakeet.features import normalised_log_mel
from offscribe_recognizer.families.parakeet.gpu import LADDER, GpuEncoder, compare_encoders
from offscribe_recognizer.families.parakeet.smoothing import Smoother
from offscribe_recognizer.models.store import fetch_model
from offscribe_recognizer.runtime.cpu import CpuSession
from offscribe_recognizer.runtime.failures import Fault, Heartbeat, NotFinite
from offscribe_recognizer.runtime.kernels import usable_instruction_sets
from tests.gpu.directml import objections
from tests.gpu.stand_in import STAND_IN
from tests.parakeet.checkpoints import BLANK, FED, MELS, REFERENCE, sound, transformers_outputs, write_checkpoint

EXPECTED = dict(np.load(REFERENCE))


def cpu_parts(model, precision):
    folder, sizes = model.load_graphs(precision, Path, ignore), ParakeetCheckpoint(model.local.folder).dimensions
    encoder = CpuEncoder(CpuSession(folder / "encoder.onnx"), sizes)
    return encoder, LowMemoryEncoder(folder, sizes, 1), CpuTransducer(folder, sizes)


def gpu_encoder(folder, precision):
    return GpuEncoder(ParakeetCheckpoint(folder), STAND_IN, precision, Heartbeat())


def gap(values, expected):
    assert values.shape == expected.shape
    return np.linalg.norm(values - expected) / np.linalg.norm(expected)


def test_the_stored_outputs_are_those_of_transformers(random_model):
    pytest.importorskip("transformers", reason="it needs torch, which is large")
    for name, values in transformers_outputs(random_model.local.folder, sound()).items():
        assert gap(EXPECTED[name], values) < 1e-5


def test_features():
    assert normalised_log_mel(sound(), MELS) == pytest.approx(EXPECTED["features"], abs=1e-3)


@pytest.mark.parametrize(("precision", "most"), [("fp32", 1e-5), ("int8", 0.04)])
def test_the_cpus_graphs(random_model, precision, most):
    encoder, low_memory, transducer = cpu_parts(random_model, precision)
    frames = encoder.encode(EXPECTED["features"])
    assert gap(frames, EXPECTED["frames"]) < most
    assert np.array_equal(low_memory.encode(EXPECTED["features"]), frames)
    prediction = None
    for token, logits in zip(FED, EXPECTED["logits"], strict=True):
        prediction = transducer.predict(token, prediction)
        logprobs, duration = transducer.join(EXPECTED["frames"][0], prediction)
        tokens = logits[: BLANK + 1]
        assert gap(logprobs - logprobs.mean(), tokens - tokens.mean()) < most
        assert np.exp(logprobs).sum() == pytest.approx(1, abs=1e-4)
        assert duration == logits[BLANK + 1 :].argmax()


@pytest.mark.parametrize("instructions", usable_instruction_sets()[:1] + usable_instruction_sets()[-1:])
def test_the_fused_graphs_follow_fp32(tmp_path, monkeypatch, instructions):
    monkeypatch.setattr("tests.parakeet.checkpoints.WIDTH", 64)  # the narrowest that they take
    monkeypatch.setenv("OFFSCRIBE_CPU", instructions)
    model = open_model(fetch_model(str(write_checkpoint(tmp_path / "wide")), tmp_path / "models"))
    (encoder, low_memory, _), exact = cpu_parts(model, "int8"), cpu_parts(model, "fp32")[0]
    frames, seen = encoder.encode(EXPECTED["features"]), []
    assert gap(frames, exact.encode(EXPECTED["features"])) < 0.04
    assert np.array_equal(low_memory.encode(EXPECTED["features"]), frames)
    model.visit_graphs(sound(), None, "int8", ignore, lambda run: seen.extend(run.inputs()))
    assert "machine" in seen


@pytest.mark.parametrize(("precision", "most"), [("fp32", 1e-5), ("fp16", 0.01)])
def test_padding_on_a_gpu_changes_nothing(random_model, precision, most):
    static, dynamic = gpu_encoder(random_model.local.folder, precision), cpu_parts(random_model, "fp32")[0]
    for samples in (0, 1, 1280, 1440, 2000, 12_345, LADDER[0] * 1280, LADDER[0] * 1280 + 160, 30 * 16_000):
        features = normalised_log_mel(sound(samples), MELS)
        assert gap(static.encode(features), dynamic.encode(features)) < most


def test_smoothing_centres_a_channel_far_from_zero_and_keeps_the_result(tmp_path):
    def outlier(tensors):
        tensors["encoder.layers.0.norm_self_att.bias"][3] = 200

    checkpoint = ParakeetCheckpoint(write_checkpoint(tmp_path, outlier))
    before = checkpoint.block(0)
    after = Smoother(checkpoint.dimensions, checkpoint.subsampling()).smoothed(before)
    assert abs(after["norm_self_att.bias"][3]) < 10
    normed = np.random.default_rng(0).standard_normal((5, checkpoint.dimensions.width))
    keys = [
        (normed * block["norm_self_att.weight"] + block["norm_self_att.bias"]) @ block["k.weight"].T
        + block.get("k.bias", 0)
        for block in (before, after)
    ]
    assert gap(*keys) < 1e-5


@pytest.mark.parametrize("precision", ["fp16", "fp32"])
def test_every_node_runs_on_directml(random_model, precision):
    graphs = set()
    random_model.visit_graphs(sound(), STAND_IN, precision, ignore, lambda run: graphs.add(run.graph))
    assert len(graphs) == 3
    assert [objection for graph in graphs for objection in objections(graph)] == []
    assert all(len(onnx.load_from_string(graph).graph.initializer) < 20 for graph in graphs)  # weights are inputs


def test_a_gpu_is_checked_against_the_cpu(random_model, tmp_path):
    def reversed_rows(tensors):
        tensors[name] = tensors[name := "encoder.layers.1.norm_out.weight"] * -1

    def overflowing(tensors):
        tensors["encoder.subsampling.linear.bias"][0] = 6e4
        tensors["encoder.subsampling.linear.weight"][0] = 1e3

    reference = cpu_parts(random_model, "int8")[1]
    compare_encoders(reference, gpu_encoder(random_model.local.folder, "fp16"), MELS)
    with pytest.raises(Fault, match="differs from the CPU's"):
        compare_encoders(reference, gpu_encoder(write_checkpoint(tmp_path / "wrong", reversed_rows), "fp16"), MELS)
    with pytest.raises(NotFinite):
        compare_encoders(reference, gpu_encoder(write_checkpoint(tmp_path / "large", overflowing), "fp16"), MELS)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"model_type": "parakeet_ctc"}, "not that of a Parakeet TDT model .model_type is 'parakeet_ctc'"),
        ({"durations": None}, "durations is None"),
        ({"blank_token_id": 0}, "blank_token_id is 0"),
        ({"decoder_hidden_size": 32}, "encoder_projector.weight is missing or does not fit config.json"),
    ],
)
def test_another_kind_of_checkpoint_is_refused(tmp_path, change, said):
    config = write_checkpoint(tmp_path) / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | change))
    with pytest.raises(ModelError, match=said):
        ParakeetCheckpoint(tmp_path).projection()
