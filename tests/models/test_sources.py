"""Where a download comes from: a pinned or named revision, or Hugging Face's own cache, with its saved token."""

import os
from pathlib import Path

import pytest

from offscribe_recognizer.core.errors import DownloadError
from offscribe_recognizer.models.catalogue import repository
from offscribe_recognizer.models.store import fetch_model, list_models, remove_model
from tests.models.conftest import one_line
from tests.models.servers import REPOSITORY, checkpoint_files, write_files

OLDER = checkpoint_files(seed=1, size=64)


def weights_of(model):
    return (model.folder / "model.safetensors").read_bytes()


def test_a_named_model_comes_from_its_pinned_commit_unless_a_mirror_lacks_that(hub, root, tmp_path):
    pinned = repository("small").pinned
    hub.revisions = {pinned: OLDER}
    model = fetch_model("small", root)
    assert (model.revision, weights_of(model)) == (pinned, OLDER["model.safetensors"])
    hub.revisions = {}
    assert fetch_model("small", tmp_path / "mirrored").revision == hub.commit


@pytest.mark.parametrize("revision", ["v1.0", "refs/pr/7"])
def test_a_revision_is_a_model_of_its_own(hub, root, revision):
    hub.revisions, name = {revision: OLDER}, f"{REPOSITORY}@{revision}"
    assert weights_of(fetch_model(name, root)) == OLDER["model.safetensors"]
    assert weights_of(fetch_model(REPOSITORY, root)) == hub.files["model.safetensors"]
    assert {model.name for model in list_models(root) if model.installed} == {REPOSITORY, name}
    remove_model(name, root)
    assert [model.name for model in list_models(root) if model.installed] == [REPOSITORY]
    assert "revision 'v9'" in one_line(lambda: fetch_model(f"{REPOSITORY}@v9", root), DownloadError)


def test_a_model_in_the_cache_is_not_downloaded_and_the_cache_is_left_alone(hub, root):
    cached = Path(os.environ["HF_HOME"], "hub", "models--someone--whisper-tuned")
    snapshot = write_files(cached / "snapshots" / ("a" * 40), OLDER)
    write_files(cached / "refs", {"main": b"a" * 40})
    model = fetch_model(REPOSITORY, root)
    assert (model.revision, weights_of(model), hub.seen) == ("a" * 40, OLDER["model.safetensors"], [])
    remove_model(REPOSITORY, root)
    assert {path.name: path.read_bytes() for path in snapshot.iterdir()} == OLDER
    (snapshot / "model.safetensors").unlink()  # as when only the tokenizer was ever asked for
    assert fetch_model(REPOSITORY, root).revision == hub.commit


def test_the_saved_token_is_sent_only_where_it_may_be_needed(hub, root):
    Path(os.environ["HF_HOME"], "token").write_text("hf_saved\n")
    for name, sent in (("tiny", None), (REPOSITORY, "Bearer hf_saved")):
        hub.seen.clear()
        fetch_model(name, root)
        assert {seen.headers.get("Authorization") for seen in hub.seen} == {sent}
    hub.answer = (401, {}, b"")
    assert "saved token" in one_line(lambda: fetch_model("someone/else", root), DownloadError)
