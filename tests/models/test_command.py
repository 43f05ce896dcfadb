import json

import pytest

from offscribe_app.main import main
from offscribe_recognizer.models.store import fetch_model
from tests.checkpoints import write_checkpoint
from tests.models.servers import REPOSITORY


@pytest.fixture
def models(root, capsys):
    def run(*words):
        status = main(["models", "--model-dir", str(root), *words])
        return status, *capsys.readouterr()

    return run


def test_get_prepares_a_model_that_list_shows_and_remove_frees(hub, root, models, tmp_path):
    hub.files = {path.name: path.read_bytes() for path in write_checkpoint(tmp_path / "source").iterdir()}
    folder = str(root / "someone--whisper-tuned")
    status, printed, _ = models("get", REPOSITORY, "--device", "cpu", "--json")
    assert status == 0
    assert json.loads(printed) == {"models": [{"name": REPOSITORY, "revision": hub.commit, "folder": folder}]}
    assert list(root.glob("graphs/*/*/encoder.onnx"))

    hub.seen.clear()
    listing = json.loads(models("list", "--json")[1])
    (here,) = (model for model in listing["models"] if model["installed"])
    assert (listing["folder"], listing["default"]) == (str(root), "small")
    assert (here["name"], here["folder"]) == (REPOSITORY, folder)
    assert REPOSITORY in models()[1]

    status, printed, _ = models("--json", "remove", REPOSITORY)
    assert (status, json.loads(printed)) == (0, {"models": [{"name": REPOSITORY, "freed_bytes": here["disk_bytes"]}]})
    assert REPOSITORY not in models("list")[1]
    assert hub.seen == []


def test_a_typo_stops_get_before_any_download(hub, models):
    status, printed, said = models("get", "tiny", "smal")
    assert (status, printed, said.count("\n"), hub.seen) == (1, "", 1, [])
    assert "did you mean small" in said


def test_a_blocked_hub_is_one_line(hub, models):
    hub.answer = (403, {}, b"")
    status, _, said = models("get")
    assert (status, said.count("\n")) == (1, 1)
    assert "openai/whisper-small" in said


def test_remove_goes_on_after_a_model_that_is_not_here(hub, root, models):
    folder = fetch_model("tiny", root).folder
    status, _, said = models("remove", "base", "tiny")
    assert status == 1 and "nothing of base" in said
    assert not folder.exists()
