"""A folder that cannot work gets one line when the model is opened, not a failure in the middle of a recording."""

import gc
import json
import shutil

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from offscribe import Recognizer
from offscribe_recognizer.core.errors import ModelError
from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.models.store import fetch_model
from tests.checkpoints import write_checkpoint, write_json
from tests.models.conftest import one_line

FC1 = "model.decoder.layers.1.fc1"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return write_checkpoint(tmp_path_factory.mktemp("odd") / "original", dtype=np.float16)


@pytest.fixture
def folder(original, tmp_path):
    yield shutil.copytree(original, tmp_path / "mine")
    gc.collect()  # a refusal's traceback holds the graphs open, and Windows cannot delete open files
    shutil.rmtree(tmp_path)


def refusal(folder):
    message = one_line(lambda: Recognizer(folder, model_dir=folder.parent / "models", device="cpu").close(), ModelError)
    assert str(folder) in message
    return message


def change(path, **changes):
    write_json(path, json.loads(path.read_text()) | changes)


@pytest.mark.parametrize(
    ("changes", "verdict"),
    [
        ({"d_model": None}, "d_model is None"),
        ({"decoder_attention_heads": 0}, "decoder_attention_heads is 0"),
        ({"encoder_attention_heads": 3}, "not a multiple"),
        ({"decoder_layers": 10**9}, "decoder_layers is"),
        ({"activation_function": "relu"}, "'relu', not gelu"),
        ({"max_source_positions": 500}, "500, not 1500"),
        ({"vocab_size": 32000}, "32000 tokens"),
        ({"vocab_size": 51866}, "do not fit config.json"),
        ({"num_mel_bins": 128}, "do not fit config.json"),
        ({"decoder_layers": 1}, "more than 1 layers"),
        ({"encoder_layers": 3}, "lack encoder.layers.2"),
    ],
)
def test_a_wrong_config(folder, changes, verdict):
    change(folder / "config.json", **changes)
    assert verdict in refusal(folder)


@pytest.mark.parametrize(
    ("changes", "verdict"),
    [
        ({f"{FC1}.bias": None}, "lack decoder.layers.1.fc1.bias"),
        ({f"{FC1}.weight": np.zeros((512, 128), np.int8)}, "quantised"),
        ({f"{FC1}.weight": np.full((512, 128), np.nan, np.float16)}, "NaN"),
        ({f"{FC1}.lora_A.weight": np.zeros((8, 128), np.float16)}, "LoRA"),
    ],
)
def test_wrong_tensors(folder, changes, verdict):
    tensors = load_file(folder / "model.safetensors") | changes
    save_file({name: tensor for name, tensor in tensors.items() if tensor is not None}, folder / "model.safetensors")
    assert verdict in refusal(folder)


def test_a_header_that_misstates_a_tensor(folder):
    path = folder / "model.safetensors"
    path.write_bytes(path.read_bytes().replace(b'"F16"', b'"F32"', 1))
    assert "model.safetensors is missing or damaged" in refusal(folder)


@pytest.mark.parametrize("model", [None, {}, {"vocab": [["a", 0.5]]}, {"vocab": {"a": 0}}])
def test_a_wrong_tokenizer(folder, model):
    change(folder / "tokenizer.json", model=model)
    assert "tokenizer is damaged or another model's" in refusal(folder)


def test_an_english_tokenizer_with_a_multilingual_model(folder):
    spellings = {262: "Ġthe", 50256: "<|endoftext|>"}
    change(folder / "tokenizer.json", model={"vocab": {spellings.get(n, str(n)): n for n in range(50257)}})
    assert "another model's" in refusal(folder)


@pytest.mark.parametrize("listed", ["-1", [-1], 7, [None, 10**9]])
def test_an_unusable_list_of_suppressed_tokens_is_worked_out_instead(folder, listed):
    change(folder / "generation_config.json", suppress_tokens=listed)
    tokens = Tokens(Checkpoint(folder))
    assert set(tokens.encode("[")) < set(tokens.suppressed)


def test_the_old_tokenizer_files_spell_as_the_new_one_does(tmp_path):
    tiny = fetch_model("tiny", None).folder
    byte_pairs = json.loads((tiny / "tokenizer.json").read_bytes())["model"]
    shutil.copy(tiny / "config.json", tmp_path)
    write_json(tmp_path / "vocab.json", byte_pairs["vocab"])
    (tmp_path / "merges.txt").write_bytes("\r\n".join(["\ufeff#version: 0.2", *byte_pairs["merges"]]).encode())
    old, new = Tokens(Checkpoint(tmp_path)), Tokens(Checkpoint(tiny))
    text = " Grüße, 世界 #1 <|endoftext|> 🙂"
    assert old.encode(text) == new.encode(text)
    assert b"".join(map(old.piece, old.encode(text))).decode() == text
