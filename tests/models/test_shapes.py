"""The models that are too large to test, as small checkpoints with random weights."""

import json
import shutil
from dataclasses import replace
from functools import cache

import ml_dtypes
import numpy as np
import pytest

from offscribe import Recognizer
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import ignore
from offscribe_recognizer.families import open_model
from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.loading import open_cpu_network
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.models.store import fetch_model
from tests import speech
from tests.checkpoints import SHAPES, V3, saying, write_checkpoint, write_json
from tests.models.servers import REPOSITORY


@pytest.fixture(scope="module")
def place(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shapes")
    yield folder
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture(scope="module")
def plain(place):
    return write_checkpoint(place / "plain")


@pytest.fixture(scope="module")
def checkpoint(place):
    return cache(lambda shape: write_checkpoint(place / shape, **SHAPES[shape], edit=saying("Hi you.")))


def second_of_speech():
    return speech.say(speech.SENTENCES[0])[: speech.RATE]


def first_scores(name, models, precision="fp32", seed=0):
    """The log-probabilities of all tokens after the start token."""
    model = fetch_model(str(name), models)
    tokens = Tokens(Checkpoint(model.folder))
    network = open_cpu_network(model, Setup(precision=precision, threads=1), ignore)
    batch = network.open_batch(3000, 1)
    batch.add(np.random.default_rng(seed).normal(size=(network.dimensions.mels, 3000)).astype(np.float32))
    return batch.begin(np.array([[tokens.start]], np.int32), 0, range(tokens.size))[0]


@pytest.mark.parametrize("shape", SHAPES)
def test_int8_scores_follow_fp32(checkpoint, place, shape):
    exact, rounded = (first_scores(checkpoint(shape), place, precision) for precision in ("fp32", "int8"))
    assert np.exp(exact).sum() == pytest.approx(1, abs=1e-3)
    assert 0 < np.std(exact - rounded) < 0.05 * np.std(exact)


@pytest.mark.parametrize("precision", ["int8", "fp32"])
@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_transcribes(checkpoint, place, shape, precision):
    with Recognizer(checkpoint(shape), model_dir=place, device="cpu", precision=precision) as recognizer:
        transcript = recognizer.transcribe(second_of_speech(), initial_prompt="Café")
    assert transcript.text.strip() == "Hi you."
    assert all(0 <= word.start <= word.end <= 1 for word in transcript.segments[0].words)
    assert shape != "english" or transcript.language == "en"


def test_a_model_that_only_babbles_gives_a_warning(plain, place):
    with Recognizer(plain, model_dir=place, device="cpu") as recognizer:
        assert not recognizer.transcribe(second_of_speech(), tail_paddings=3000).complete


def tie_the_other_way(tensors):
    tensors["proj_out.weight"] = tensors.pop("model.decoder.embed_tokens.weight")


def prefix_as_compiled(tensors):
    for name in list(tensors):
        tensors[f"_orig_mod.{name}"] = tensors.pop(name)


@pytest.mark.parametrize(
    "storage",
    [
        {"dtype": np.float16, "edit": tie_the_other_way},
        {"dtype": ml_dtypes.bfloat16, "edit": prefix_as_compiled},
        {"shards": 3, "alignment_heads": None, "old_tokenizer": True},
    ],
    ids=["fp16", "bf16", "shards"],
)
def test_every_way_of_storing_the_weights_gives_the_same_scores(plain, place, tmp_path, hub, storage):
    hub.files = {path.name: path.read_bytes() for path in write_checkpoint(tmp_path / "copy", **storage).iterdir()}
    expected = first_scores(plain, place)
    np.testing.assert_allclose(first_scores(REPOSITORY, tmp_path), expected, atol=1e-5)
    assert not np.allclose(first_scores(plain, place, seed=1), expected, atol=1e-3)


@pytest.mark.parametrize("shape", ["turbo", "distil", "english"])
def test_translation_is_refused_where_it_would_be_ignored(checkpoint, place, shape):
    with Recognizer(checkpoint(shape), model_dir=place) as recognizer, pytest.raises(UsageError, match="translate"):
        recognizer.transcribe(speech.silence(1), task="translate")


def test_only_the_v3_vocabulary_has_cantonese(checkpoint, place):
    with Recognizer(checkpoint("large-v3"), model_dir=place) as recognizer:
        assert recognizer.transcribe(speech.silence(1), language="yue", task="translate").text == ""
    with Recognizer(checkpoint("medium"), model_dir=place) as recognizer, pytest.raises(UsageError, match="Cantonese"):
        recognizer.transcribe(speech.silence(1), language="yue")


@pytest.mark.parametrize(
    ("shape", "ids"),
    [
        ("english", (50256, 50257, 50358, 50361, 50362)),
        ("medium", (50257, 50258, 50359, 50362, 50363)),
        ("turbo", (50257, 50258, 50360, 50363, 50364)),
    ],
)
def test_the_special_tokens_of_each_vocabulary(checkpoint, shape, ids):
    tokens = Tokens(Checkpoint(checkpoint(shape)))
    assert (tokens.end, tokens.start, tokens.transcribe, tokens.no_speech, tokens.no_timestamps) == ids


def test_an_older_model_with_one_added_token_keeps_its_ids(tmp_path):
    folder = write_checkpoint(tmp_path / "added", vocabulary=V3)
    write_json(folder / "generation_config.json", {"no_timestamps_token_id": 50363})
    assert Tokens(Checkpoint(folder)).transcribe == 50359


@pytest.mark.parametrize(
    ("listed", "chosen"),
    [([[1, 1], [0, 1]], ((0, 1), (1, 1)))]
    + [(odd, ((1, 0), (1, 1))) for odd in (None, [], [[0, 0], [2, 0]], [[0, 2]], [[-1, 0]], [1, 2], "all")],
)
def test_unusable_alignment_heads_give_way_to_the_upper_half(checkpoint, tmp_path, listed, chosen):
    write_json(tmp_path / "config.json", json.loads((checkpoint("medium") / "config.json").read_text()))
    write_json(tmp_path / "generation_config.json", {"alignment_heads": listed})
    assert Checkpoint(tmp_path).dimensions.alignment_heads == chosen


@pytest.mark.parametrize(
    ("settings", "declared"),
    [
        ({"language": "swedish"}, "sv"),
        ({"language": "<|de|>"}, "de"),
        ({"forced_decoder_ids": [[1, 50265], [2, 50359]]}, "fr"),
        ({"forced_decoder_ids": [[1, 50259], [2, 50359]]}, None),  # English, as copied from OpenAI's own file
        ({"language": "Klingon"}, None),
    ],
)
def test_a_fine_tune_declares_its_language(plain, tmp_path, settings, declared):
    write_json(shutil.copytree(plain, tmp_path / "tuned") / "generation_config.json", settings)
    assert open_model(fetch_model(str(tmp_path / "tuned"), tmp_path)).capabilities.declared_language == declared


def test_a_declared_language_is_used_unless_another_is_given(tmp_path):
    folder = write_checkpoint(tmp_path / "tuned", edit=saying("Hi you."))
    write_json(folder / "generation_config.json", {"language": "swedish"})
    path = speech.write(tmp_path / "talk.wav", second_of_speech())
    with Recognizer(str(folder), model_dir=tmp_path, threads=1) as recognizer:
        assert [recognizer.transcribe(path, language=given).language for given in (None, "de")] == ["sv", "de"]


def test_the_early_distilled_models_get_short_windows(plain, tmp_path):
    local = fetch_model(str(plain), tmp_path)
    names = "distil-small.en", "distil-medium.en", "distil-large-v2", "distil-large-v3"
    seconds = [open_model(replace(local, name=name)).capabilities.window_seconds for name in names]
    assert seconds == [15, 15, 15, 29.5]
