import json
from dataclasses import replace

import pytest

from offscribe_recognizer.core.errors import ModelError
from offscribe_recognizer.models.catalogue import MODELS, SPEECH_MODELS, ModelPurpose
from offscribe_recognizer.models.files import family_of
from offscribe_recognizer.models.messages import ModelCode
from offscribe_recognizer.models.store import fetch_model, list_models
from tests.models.servers import REPOSITORY, checkpoint_files, write_files


def files_of(**config):
    return {**checkpoint_files(size=16), "config.json": json.dumps(config).encode()}


def test_every_speech_model_has_a_family_languages_and_a_rank_of_its_own():
    assert all(model.family and model.languages and model.cost > 0 for model in SPEECH_MODELS)
    assert len({model.quality for model in SPEECH_MODELS}) == len(SPEECH_MODELS)


def test_one_row_makes_a_family_known_to_folders_and_to_downloads(hub, root, tmp_path, monkeypatch):
    hub.files = files_of(model_type="finch_ctc")
    folder = write_files(tmp_path / "mine", hub.files)
    for refused in (lambda: family_of(folder), lambda: fetch_model(REPOSITORY, root)):
        with pytest.raises(ModelError) as caught:
            refused()
        assert caught.value.message.code is ModelCode.UNKNOWN_FAMILY
    monkeypatch.setattr("offscribe_recognizer.models.files.MODELS", (*MODELS, replace(MODELS[0], family="finch")))
    assert family_of(folder) == family_of(fetch_model(REPOSITORY, root).folder) == "finch"


def test_a_checkpoint_without_a_type_and_a_sherpa_folder_are_whisper(tmp_path):
    assert family_of(write_files(tmp_path / "untyped", files_of())) == "whisper"
    empty_graph = b"\x3a\x00"
    sherpa = {"a-encoder.onnx": empty_graph, "a-decoder.onnx": empty_graph, "a-tokens.txt": b"x"}
    assert family_of(write_files(tmp_path / "sherpa", sherpa)) == "whisper"


@pytest.mark.parametrize("typed", ["speakers", "speaker"])
def test_the_speaker_models_are_no_speech_model(hub, root, typed):
    with pytest.raises(ModelError) as caught:
        fetch_model(typed, root)
    assert caught.value.message == ModelCode.UNKNOWN(name=typed)
    assert [model.name for model in list_models(root, ModelPurpose.SPEAKERS)] == ["speakers"]
    assert list_models(root, None) == list_models(root) + list_models(root, ModelPurpose.SPEAKERS)
