"""Freeing a download's weights."""

import json

import numpy as np
import pytest

from offscribe import ModelError, Recognizer
from offscribe_app.main import main
from offscribe_recognizer.core.errors import DownloadError
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.fused import can_be_fused
from offscribe_recognizer.models.prepared import prepared
from offscribe_recognizer.models.store import fetch_model, list_models
from offscribe_recognizer.models.weights import free_weights, restore_weights
from offscribe_recognizer.pipeline.pipeline import trim_model
from tests.checkpoints import write_checkpoint
from tests.models.servers import REPOSITORY, checkpoint_files, write_files


def listed(root):
    return next(model for model in list_models(root) if model.name == REPOSITORY)


def test_a_trimmed_model_works_offline_and_get_undoes_it(hub, root, tmp_path, capsys, monkeypatch):
    def models(*words):
        assert main(["models", "--model_dir", str(root), *words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)["models"][0]

    folder = write_checkpoint(tmp_path / "model", encoder_layers=1, dtype=np.float16)
    hub.files = {path.name: path.read_bytes() for path in folder.iterdir()}
    model = fetch_model(REPOSITORY, root)
    assert models("trim", REPOSITORY)["freed_bytes"] == len(hub.files["model.safetensors"])
    assert not (model.folder / "model.safetensors").exists()
    assert (listed(root).installed, listed(root).weights_freed, listed(root).spare_bytes) == (True, True, 0)
    with monkeypatch.context() as offline:
        offline.setenv("HF_HUB_OFFLINE", "1")
        with Recognizer(REPOSITORY, model_dir=root) as recognizer:
            assert recognizer.device == "cpu"
        with pytest.raises(ModelError, match="which were freed"):
            Recognizer(REPOSITORY, model_dir=root, device="directml")
    assert models("get", REPOSITORY, "--device", "cpu")["revision"] == model.revision
    assert listed(root).spare_bytes == len(hub.files["model.safetensors"])


def test_a_model_trimmed_with_the_stock_graphs_keeps_to_them_offline(hub, root, tmp_path, monkeypatch):
    """As the release before the fused operators left it."""
    folder = write_checkpoint(tmp_path / "model", encoder_layers=1, dtype=np.float16)
    hub.files = {path.name: path.read_bytes() for path in folder.iterdir()}
    model = fetch_model(REPOSITORY, root)
    assert can_be_fused(Checkpoint(model.folder).dimensions)
    with monkeypatch.context() as earlier:
        earlier.setenv("OFFSCRIBE_CPU", "stock")
        trim_model(Setup(model=REPOSITORY, model_dir=root))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    Recognizer(REPOSITORY, model_dir=root, device="cpu").close()
    assert [each.name[-11:] for each in model.graphs_folder.iterdir()] in (["cpu-int8-v6"], ["cpu-int7-v6"])


def test_new_graphs_fetch_the_weights_again_and_a_broken_download_spoils_nothing(hub, root, monkeypatch):
    monkeypatch.setattr("offscribe_recognizer.models.prepared._WORTH_FREEING_BYTES", 1)
    model, notices = fetch_model(REPOSITORY, root), []
    free_weights(model)
    hub.garble = 2
    with pytest.raises(DownloadError):
        restore_weights(model, notices.append)
    assert listed(root).installed
    assert fetch_model(REPOSITORY, root) == model

    def build(folder):
        (folder / "graph").write_bytes((model.folder / "model.safetensors").read_bytes())

    assert (prepared(model, "new", build, notices.append) / "graph").read_bytes() == hub.files["model.safetensors"]
    assert [notice.code.name for notice in notices if hasattr(notice, "code")] == [
        "WEIGHTS_NEEDED_AGAIN",
        "SPARE_WEIGHTS",
    ]


def test_files_that_the_user_put_there_are_never_freed(root, tmp_path):
    by_hand, own = (write_files(at, checkpoint_files()) for at in (root / "openai--whisper-small", tmp_path / "own"))
    for name, folder in (("small", by_hand), (str(own), own)):
        with pytest.raises(ModelError, match="no downloaded weights"):
            trim_model(Setup(model=name, model_dir=root))
        assert (folder / "model.safetensors").exists()
