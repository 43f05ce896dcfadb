import json
import pickle
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from offscribe_recognizer.core.errors import ModelError
from offscribe_recognizer.models.catalogue import SPEECH_MODELS, repository
from offscribe_recognizer.models.disk import FileStamp, Receipt
from offscribe_recognizer.models.prepared import prepared
from offscribe_recognizer.models.store import (
    canonical_name,
    default_model,
    fetch_model,
    fetch_speaker_models,
    list_models,
    models_folder,
    remove_model,
)
from tests.models.conftest import one_line
from tests.models.servers import REPOSITORY, checkpoint_files, weights, write_files


def build(folder):
    (folder / "graph").write_bytes(b"graph")


def installed(root):
    return [model.name for model in list_models(root) if model.installed]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Base", "base"),
        ("openai/whisper-base", "base"),
        ("https://huggingface.co/openai/whisper-base/tree/main", "base"),
        ("large", "large-v3"),
        ("openai/whisper-large", "large-v1"),
        ("large-v3-turbo", "turbo"),
        ("distil-whisper/distil-small.en", "distil-small.en"),
        ("Someone/Whisper-Tuned", "Someone/Whisper-Tuned"),
    ],
)
def test_each_model_has_one_name(typed, name):
    assert canonical_name(typed) == name


def test_every_catalogue_entry_is_found_by_name_and_by_id():
    assert all(canonical_name(model.repository) == canonical_name(model.name) == model.name for model in SPEECH_MODELS)


@pytest.mark.parametrize("typed", ["smal", "", "./gone", "../gone", "a/b/c", r"C:\gone", "x" * 5000, "a\nb", "~no/one"])
def test_an_unknown_name_fails_without_the_network(hub, root, typed):
    message = one_line(lambda: fetch_model(typed, root), ModelError)
    assert ("did you mean small" in message) == (typed == "smal")
    assert hub.seen == [] and not root.exists()


@given(st.text("ab/\\.-_ :", max_size=8))
def test_a_repository_stays_in_one_folder_of_its_own(text):
    if found := repository(text):
        assert Path(found.key).name == found.key and not set(found.key) & set("\\: ")
        assert found.key.split("--") == text.split("/")


def test_the_models_folder_is_the_flag_then_the_variable_then_the_default(monkeypatch, tmp_path, home):
    monkeypatch.setenv("OFFSCRIBE_MODELS", str(tmp_path / "variable"))
    assert models_folder(tmp_path / "flag") == tmp_path / "flag"
    assert models_folder(None) == tmp_path / "variable"
    monkeypatch.delenv("OFFSCRIBE_MODELS")
    assert models_folder(None).parts[-2:] == ("offscribe", "models")
    assert home not in models_folder(None).parents


def test_the_default_is_small_if_here_else_the_bundled_model_else_small(hub, root, tmp_path, monkeypatch):
    monkeypatch.setattr("offscribe_recognizer.models.store.asset", lambda name: tmp_path / "bundle" / name)
    fetch_model("tiny", root)
    assert default_model(root) == "small"
    bundled = write_files(tmp_path / "bundle/models/openai--whisper-base", checkpoint_files())
    model = fetch_model(None, root)
    assert (model.name, model.folder) == ("base", bundled)
    assert root in prepared(model, "v1", build).parents
    fetch_model("small", root)
    assert default_model(root) == "small"


def test_a_folder_is_only_read_and_its_revision_follows_its_files(root, tmp_path, monkeypatch):
    folder = write_files(tmp_path / "base", checkpoint_files())
    monkeypatch.chdir(tmp_path)
    model = fetch_model("./base", root)
    assert canonical_name("base") == "base"
    assert pickle.loads(pickle.dumps(model)) == model == fetch_model(str(folder / "model.safetensors"), root)
    assert root in prepared(model, "v1", build).parents
    assert {path.name for path in folder.iterdir()} == set(checkpoint_files())
    (folder / "notes.txt").write_text("of no concern")
    assert fetch_model("./base", root) == model
    (tmp_path / "new").write_bytes(weights(1))
    shutil.copystat(folder / "model.safetensors", tmp_path / "new")
    shutil.copy2(tmp_path / "new", folder / "model.safetensors")
    assert fetch_model("./base", root).revision != model.revision


@pytest.mark.parametrize(
    ("name", "content", "verdict"),
    [
        ("model.safetensors", weights()[:-1], "cut short"),
        ("model.safetensors", b"", "cut short"),
        ("model.safetensors", b"\xff" * 100, "cut short or damaged"),
        ("model.safetensors", b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        ("tokenizer.json", b'{"model": {"vocab": {"a": 1, ', "cut short"),
        ("tokenizer.json", b"<!doctype html><html>", "web page"),
        ("config.json", b"[]", "damaged"),
    ],
    ids=range(7),
)
def test_a_damaged_file_in_a_folder_is_named(root, tmp_path, name, content, verdict):
    folder = write_files(tmp_path / "mine", {**checkpoint_files(), name: content})
    message = one_line(lambda: fetch_model(str(folder), root), ModelError)
    assert name in message and verdict in message


def test_a_models_folder_that_cannot_be_made_is_named(hub, root):
    root.write_text("a file")
    assert "--model_dir" in one_line(lambda: fetch_model("tiny", root), ModelError)


def test_removing_frees_a_download_and_nothing_else(hub, root):
    for name in ("tiny", REPOSITORY):
        prepared(fetch_model(name, root), "v1", build)
    assert installed(root) == ["tiny", REPOSITORY]
    listed = list_models(root)[-1]
    assert remove_model(REPOSITORY.upper(), root) == listed.disk_bytes > 1 << 20
    assert not listed.folder.exists() and installed(root) == ["tiny"]
    write_files(root / "openai--whisper-tiny", {"notes.txt": b"mine"})
    remove_model("tiny", root)
    assert [path.name for path in root.glob("[!.]*/*")] == ["notes.txt"]
    assert "nothing of base" in one_line(lambda: remove_model("base", root), ModelError)


def test_removing_a_users_folder_takes_only_its_graphs_even_after_the_folder_has_gone(root):
    folder = write_files(root / "mine", checkpoint_files())
    graphs = prepared(fetch_model(str(folder), root), "v1", build)
    assert installed(root) == [str(folder)]
    remove_model(str(folder), root)
    assert not graphs.exists()
    prepared(fetch_model(str(folder), root), "v1", build)
    shutil.rmtree(folder)
    remove_model(list_models(root)[-1].name, root)
    assert len(list_models(root)) == len(SPEECH_MODELS)


def test_removing_a_linked_model_spares_what_it_links_to(root, tmp_path):
    folder = write_files(tmp_path / "mine", checkpoint_files())
    root.mkdir()
    with suppress(OSError):
        (root / "openai--whisper-tiny").symlink_to(folder, target_is_directory=True)
    if not (root / "openai--whisper-tiny").exists():
        pytest.skip("this account may not make links")
    assert remove_model("tiny", root) == 0
    assert installed(root) == [] and len(list(folder.iterdir())) == 4


def test_the_first_format_of_receipt_is_read(tmp_path):
    stamp = {"size": 2, "modified_ns": 1, "xxh3": "1349cde127705c16"}
    stored = {"repository": "a/b", "revision": "r", "sizes": {"config.json": 2}, "stamps": {"config.json": stamp}}
    write_files(tmp_path, {"download.json": json.dumps({"format_version": 1, **stored}).encode(), "config.json": b"{}"})
    receipt = Receipt.load(tmp_path)
    assert receipt == Receipt("a/b", "r", {"config.json": 2}, {"config.json": FileStamp(**stamp)})
    assert receipt.damaged_files(tmp_path, thorough=True) == []


def test_a_models_folder_that_the_first_release_wrote_works_offline_without_a_build(hub, root):
    """That release itself downloaded and prepared the sample, from a local hub with stand-in files."""
    shutil.copytree(Path(__file__).with_name("old_folder"), root)
    model = fetch_model("tiny", root)
    assert model.revision == "49aaa923b608996ee885f7e7cbbacbc5af072d7f"
    assert (prepared(model, "cpu-uint8-v5", pytest.fail) / "encoder.onnx").read_bytes() == b"graph"
    assert [path.read_bytes() for path in fetch_speaker_models(None, root)] == [b"segmentation", b"embedding"]
    assert [model.name for model in list_models(root, None) if model.installed] == ["tiny", "speakers"]
    assert hub.seen == []
