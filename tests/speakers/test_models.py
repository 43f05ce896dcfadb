import json

import pytest

from offscribe import Recognizer
from offscribe_app.main import main
from offscribe_recognizer.core.errors import Cancelled, DownloadError
from offscribe_recognizer.models.store import copy_models, fetch_model, fetch_speaker_models, remove_model
from tests import speech
from tests.models.conftest import flip_a_byte, hub, one_line  # noqa: F401
from tests.speakers import voices

EMBEDDING = "3dspeaker_speech_campplus_sv_zh_en_16k-common_advanced.onnx"


@pytest.fixture(scope="module", autouse=True)
def downloaded():
    """What comes from the real hub, before the local one takes its place."""
    return fetch_model("tiny", None).folder, voices.conversation(voices.CAST[:2])[0]


@pytest.fixture
def server(hub):  # noqa: F811
    hub.files = {"model.onnx": b"segmentation" * 99, EMBEDDING: b"embedding" * 99}
    return hub


def test_the_models_are_got_listed_repaired_and_removed_like_any_other(server, tmp_path, capsys):
    def models(*words):
        assert main(["models", "--model_dir", str(tmp_path), *words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    assert not models("list")["speaker_models"]["installed"]
    models("get", "speakers")
    repositories = {seen.path.split("/resolve/")[0] for seen in server.seen}
    assert repositories == {"/csukuangfj/sherpa-onnx-pyannote-segmentation-3-0", "/csukuangfj/speaker-embedding-models"}
    assert models("list")["speaker_models"]["installed"]
    server.seen.clear()
    paths = fetch_speaker_models(None, tmp_path)
    assert not server.seen
    flip_a_byte(paths[1], keep_date=True)
    assert [path.read_bytes() for path in fetch_speaker_models(None, tmp_path)] == list(server.files.values())
    assert models("remove", "speakers")["models"][0]["freed_bytes"] > 2000
    assert not any(path.exists() for path in paths)


def test_a_blocked_download_says_where_to_put_the_files_and_then_takes_them(server, tmp_path):
    server.answer = (403, {}, b"")
    for part, file in (("segmentation", "model.onnx"), ("embedding", EMBEDDING)):
        message = one_line(lambda: fetch_speaker_models(None, tmp_path), DownloadError)
        assert f"fetch {file} by hand" in message and message.endswith(str(tmp_path / "speakers" / part))
        (tmp_path / "speakers" / part / file).write_bytes(b"by hand")
    assert [path.read_bytes() for path in fetch_speaker_models(None, tmp_path)] == [b"by hand"] * 2


def test_they_move_with_the_other_models(server, tmp_path):
    old = fetch_speaker_models(None, tmp_path / "old")
    for name in copy_models(tmp_path / "old", tmp_path / "new"):
        remove_model(name, tmp_path / "old")
    server.answer = (403, {}, b"")
    assert [path.read_bytes() for path in fetch_speaker_models(None, tmp_path / "new")] == list(server.files.values())
    assert not any(path.exists() for path in old)


def test_a_download_can_be_cancelled(server, tmp_path):
    def cancel(event):
        raise Cancelled

    with pytest.raises(Cancelled):
        fetch_speaker_models(None, tmp_path, cancel)
    assert not list(tmp_path.rglob("*.onnx"))


def test_the_first_use_downloads_them_and_without_them_the_text_is_kept(
    server, models, downloaded, monkeypatch, tmp_path
):
    server.files = {"model.onnx": models / "segmentation.onnx", EMBEDDING: models / "embedding.onnx"}
    server.files = {name: path.read_bytes() for name, path in server.files.items()}
    server.answer = (403, {}, b"")
    with Recognizer("tiny", device="cpu") as recognizer:
        monkeypatch.setattr("offscribe_recognizer.models.store.models_folder", lambda _: tmp_path / "módels 模型")
        blocked = [each.transcript for each in recognizer.transcribe_many([downloaded[1]] * 2, speakers="auto")]
        assert len(server.seen) == 1
        server.answer = None
        labelled = recognizer.transcribe(downloaded[1], speakers="auto")
    assert [warning.code for each in blocked for warning in each.warnings] == ["speakers_not_labelled"] * 2
    assert speech.error_rate(" ".join(speech.SENTENCES[:2]), blocked[0].text) < 0.2
    assert [segment.speaker for segment in labelled.segments] == ["Speaker 1", "Speaker 2"]
