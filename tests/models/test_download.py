import json
import re
import shutil
from pathlib import Path

import pytest
import trustme

from offscribe_recognizer.core.errors import Cancelled, DownloadError, Message, ModelError
from offscribe_recognizer.core.progress import Progress, Stage
from offscribe_recognizer.models.prepared import prepared
from offscribe_recognizer.models.store import fetch_model, list_models, remove_model
from tests.models.conftest import flip_a_byte, one_line, wait_until
from tests.models.servers import REPOSITORY, Hub, Proxy, checkpoint_files, weights, write_files
from tests.wine import skip_under_wine

trusts_own_authority = skip_under_wine("Wine cannot check a chain against an added authority")

FETCH = """
import pathlib, sys
from offscribe_recognizer.models.store import fetch_model
print(fetch_model(sys.argv[1], pathlib.Path(sys.argv[2])).revision)
print(*{"ssl", "socket", "http.client", "urllib.request", "truststore"} & set(sys.modules))
"""
PORTAL = (200, {"Content-Type": "text/html; charset=utf-8"}, b"<html>Welcome to the hotel</html>")


def contents(model):
    return {path.name: path.read_bytes() for path in model.folder.iterdir() if path.name != "download.json"}


def failure(root, name="tiny"):
    return one_line(lambda: fetch_model(name, root), DownloadError)


def partial_bytes(root):
    return sum(part.stat().st_size for part in root.glob("*/model.safetensors.*.part"))


def cancel_midway(hub, root):
    def listener(event):
        if event.done >= 300_000:
            raise Cancelled

    hub.stall_after = 300_000
    with pytest.raises(Cancelled):
        fetch_model("tiny", root, listener)


@pytest.fixture
def secure(hub, monkeypatch, tmp_path):
    """The hub behind TLS, signed by an authority whose certificate is in the file `secure.authority`."""
    authority = trustme.CA()
    with Hub(certificate=authority.issue_cert("127.0.0.1")) as server:
        server.authority = str(tmp_path / "authority.pem")
        authority.cert_pem.write_to_path(server.authority)
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        yield server


def test_only_the_needed_files_are_fetched_from_one_commit_with_progress(hub, root):
    needed = dict(hub.files)
    for extra in ("model.fp32-00001-of-00002.safetensors", "pytorch_model.bin", "vocab.json", "merges.txt"):
        hub.files[extra] = b"unwanted"
    events = []
    model = fetch_model(REPOSITORY, root, events.append)
    assert (model.name, model.revision, contents(model)) == (REPOSITORY, hub.commit, needed)
    assert {seen.path for seen in hub.fetched()} == {f"/{REPOSITORY}/resolve/{hub.commit}/{name}" for name in needed}
    assert {seen.headers["User-Agent"] for seen in hub.seen} == {"offscribe"}
    total = sum(map(len, needed.values()))
    assert events[-1] == Progress(Stage.DOWNLOADING, REPOSITORY, total, total)
    assert [event.done for event in events] == sorted(event.done for event in events)
    assert events[0].done == 0


def test_shards_follow_their_index_and_the_old_tokenizer_files_serve(hub, root):
    shards = {f"model-0000{n}-of-00002.safetensors": weights(n) for n in (1, 2)}
    index = json.dumps({"weight_map": dict(zip("ab", shards, strict=True))}).encode()
    needed = {"config.json": b"{}", "vocab.json": b"{}", "merges.txt": b"a b", "model.safetensors.index.json": index}
    hub.files = {**needed, **shards, "model-00003-of-00002.safetensors": b"unlisted"}
    assert contents(fetch_model(REPOSITORY, root)) == {**needed, **shards}


def test_a_model_that_is_here_needs_no_network_nor_its_code(hub, root, python):
    model = fetch_model("base", root)
    hub.seen.clear()
    assert python(FETCH, "OpenAI/whisper-base", root).communicate()[0].split() == [model.revision]
    assert hub.seen == []


@pytest.mark.parametrize("ranges", [True, False])
def test_a_breaking_connection_is_resumed_for_as_long_as_it_gains(hub, root, ranges):
    hub.ranges, hub.break_after = ranges, [100_000] * 6 if ranges else [100_000, 200_000]
    assert contents(fetch_model("tiny", root)) == hub.files
    assert hub.fetched(".safetensors")[-1].headers["Range"] == f"bytes={600_000 if ranges else 200_000}-"


def test_a_connection_that_gains_nothing_fails_and_the_next_run_resumes(hub, root):
    hub.break_after = [400_000, 0, 0, 0]
    assert "keeps breaking" in failure(root)
    (tiny,) = (model for model in list_models(root) if model.name == "tiny")
    assert not tiny.installed and tiny.disk_bytes > 400_000
    assert contents(fetch_model("tiny", root)) == hub.files
    assert hub.fetched(".safetensors")[-1].headers["Range"] == "bytes=400000-"


def test_a_silent_connection_times_out_and_is_resumed(hub, root, monkeypatch):
    monkeypatch.setattr("offscribe_recognizer.models.hub.TIMEOUT_SECONDS", 0.5)
    hub.stall_after = 300_000
    assert contents(fetch_model("tiny", root)) == hub.files
    assert hub.fetched(".safetensors")[-1].headers["Range"] == "bytes=300000-"


def test_a_stalled_download_can_be_cancelled_and_resumes(hub, root):
    cancel_midway(hub, root)
    kept = partial_bytes(root)
    assert kept > 290_000
    assert contents(fetch_model("tiny", root)) == hub.files
    assert hub.fetched(".safetensors")[-1].headers["Range"] == f"bytes={kept}-"


def test_a_killed_download_resumes(hub, root, python):
    hub.stall_after = 500_000
    process = python(FETCH, "tiny", root)
    wait_until(lambda: partial_bytes(root) > 400_000)
    assert "being downloaded" in one_line(lambda: remove_model("tiny", root), ModelError)
    process.kill()
    process.wait()
    kept = partial_bytes(root)
    assert contents(fetch_model("tiny", root)) == hub.files
    assert hub.fetched(".safetensors")[-1].headers["Range"] == f"bytes={kept}-"


def test_a_second_process_waits_for_the_first_and_shows_its_progress(hub, root, python):
    hub.stall_after = 500_000
    python(FETCH, "tiny", root)
    wait_until(lambda: partial_bytes(root) > 400_000)
    events = []
    model = fetch_model("tiny", root, lambda event: (events.append(event), hub.go_on.set()))
    assert contents(model) == hub.files
    assert len(hub.fetched(".safetensors")) == 1
    assert 400_000 < events[0].done < events[0].total


def test_a_file_that_changed_on_the_hub_is_not_resumed(hub, root):
    cancel_midway(hub, root)
    hub.files = {**checkpoint_files(seed=1), "config.json": b'{"new": true}'}
    assert contents(fetch_model("tiny", root)) == hub.files
    assert "Range" not in hub.fetched(".safetensors")[-1].headers


def test_wrong_bytes_are_fetched_once_more_and_never_kept(hub, root):
    hub.garble = 3
    assert "arrives damaged" in failure(root)
    assert not list(root.glob("*/model.safetensors*"))
    assert contents(fetch_model("tiny", root)) == hub.files


def test_a_plain_web_server_can_be_the_hub(hub, root):
    hub.plain, hub.break_after = True, [100_000]
    assert contents(fetch_model("tiny", root)) == hub.files


def test_the_token_goes_to_the_hub_and_not_to_where_it_redirects(hub, root, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_example")
    with Hub() as hub.storage:
        hub.storage.break_after = [100_000]
        assert contents(fetch_model("tiny", root)) == hub.files
    assert {seen.headers.get("Authorization") for seen in hub.seen} == {"Bearer hf_example"}
    assert [(seen.headers.get("Authorization"), seen.headers.get("Range")) for seen in hub.storage.seen] == [
        (None, None),
        (None, "bytes=100000-"),
    ]


@pytest.mark.parametrize(
    ("answer", "name", "cause", "by_hand"),
    [
        ((403, {}, b""), "tiny", "is blocked here", True),
        (PORTAL, "tiny", "sign in", True),
        ((302, {"Location": "/again"}, b""), "tiny", "sign in", True),
        ((200, {}, PORTAL[2]), "tiny", "sign in", True),
        ((503, {}, b""), "tiny", "HTTP 503", True),
        ((404, {}, b""), "tiny", "HTTP 404", True),
        ((404, {}, b""), REPOSITORY, "no such model", False),
        ((401, {"X-Error-Code": "RepoNotFound"}, b""), REPOSITORY, "no such model", False),
        ((403, {"X-Error-Code": "GatedRepo"}, b""), REPOSITORY, "accept its terms", False),
    ],
)
def test_each_refusal_is_named(hub, root, answer, name, cause, by_hand):
    hub.answer = answer
    message = failure(root, name)
    assert cause in message
    assert ("by hand" in message) == by_hand
    assert not any(model.installed for model in list_models(root))


def test_a_blocked_storage_host_is_the_one_named(hub, root):
    with Hub() as hub.storage:
        hub.storage.answer = (403, {}, b"")
        assert f"127.0.0.1:{hub.storage.server_port} is blocked" in failure(root)


def test_files_placed_as_the_message_says_are_accepted(hub, root):
    hub.__exit__()
    message = failure(root)
    assert "cannot be reached" in message
    files, page, folder = re.search(r"fetch (.+) by hand from (\S+) and put them in (.+)$", message).groups()
    assert page == f"{hub.url}/openai/whisper-tiny/tree/main"
    for name in files.split(", "):
        (Path(folder) / name).write_bytes(hub.files[name])
    assert contents(fetch_model("tiny", root)) == hub.files


def test_a_broken_download_can_be_finished_by_hand(hub, root):
    cancel_midway(hub, root)
    write_files(root / "openai--whisper-tiny", {"model.safetensors": hub.files["model.safetensors"]})
    hub.seen.clear()
    assert contents(fetch_model("tiny", root)) == hub.files
    assert hub.seen == []


def test_files_placed_by_hand_are_completed_and_never_destroyed(hub, root):
    write_files(root / "openai--whisper-tiny", {"model.safetensors": hub.files["model.safetensors"]})
    assert contents(fetch_model("tiny", root)) == hub.files
    assert hub.fetched(".safetensors") == []
    write_files(root / "openai--whisper-base", {"model.safetensors": weights(7)})
    assert contents(fetch_model("base", root)) == {**hub.files, "model.safetensors.replaced": weights(7)}


def test_a_file_placed_wrongly_by_hand_is_named(hub, root):
    hub.answer = (403, {}, b"")
    write_files(root / "openai--whisper-tiny", {**hub.files, "tokenizer.json": b"<!DOCTYPE html><html>"})
    assert "tokenizer.json is a web page" in failure(root)


@pytest.mark.parametrize(
    ("variable", "value"), [("HF_HUB_OFFLINE", "1"), ("HF_ENDPOINT", "no scheme"), ("HF_TOKEN", "two\nlines")]
)
def test_a_setting_that_prevents_the_download_is_named(hub, root, monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    assert variable in failure(root)
    assert hub.seen == []


@trusts_own_authority
def test_an_unknown_certificate_is_reported_until_it_is_trusted(secure, root, monkeypatch):
    message = failure(root)
    assert "certificate of 127.0.0.1" in message and "by hand" in message
    assert secure.seen == []
    monkeypatch.setenv("SSL_CERT_FILE", secure.authority)
    assert contents(fetch_model("tiny", root)) == secure.files


@trusts_own_authority
def test_a_secure_hub_is_never_left_for_an_insecure_one(hub, secure, root, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", secure.authority)
    secure.answer = (302, {"Location": hub.url}, b"")
    assert "web page answers" in failure(root)
    assert hub.seen == []


@pytest.mark.parametrize("variable", ["https_proxy", "all_proxy"])
@trusts_own_authority
def test_everything_goes_through_the_proxy(secure, root, monkeypatch, variable):
    monkeypatch.setenv("SSL_CERT_FILE", secure.authority)
    with Proxy(secure) as proxy:
        monkeypatch.setenv(variable, proxy.url.replace("//", "//me:secret@"))
        assert contents(fetch_model("tiny", root)) == secure.files
    assert len(proxy.seen) == len(secure.seen)
    assert all("Proxy-Authorization" in seen.headers for seen in proxy.seen)
    assert not any("Proxy-Authorization" in seen.headers for seen in secure.seen)


@pytest.mark.parametrize(("status", "cause"), [(403, "proxy blocks"), (407, "proxy wants a password")])
def test_a_refusing_proxy_is_named(secure, root, monkeypatch, status, cause):
    with Proxy(secure, status) as proxy:
        monkeypatch.setenv("https_proxy", proxy.url)
        assert cause in failure(root)
    assert "through the proxy" in failure(root)


@pytest.mark.parametrize(
    ("files", "verdict"),
    [
        ({"config.json": b"{}", "pytorch_model.bin": b"x"}, "PyTorch .bin"),
        ({"adapter_config.json": b"{}", "adapter_model.safetensors": b"x"}, "LoRA"),
        ({"config.json": b"{}", "model.bin": b"x"}, "CTranslate2"),
        ({**checkpoint_files(), "config.json": b'{"model_type": "wav2vec2"}'}, "only Whisper"),
        ({"config.json": b"{}", "model.safetensors": weights()}, "no tokenizer.json"),
        ({"config.json": b"{}", "model.safetensors.index.json": b'{"weight_map": {"a": "../x.safetensors"}}'}, "list"),
        ({"config.json": b"{}", "model.safetensors.index.json": b'{"weight_map": {"a": "x.safetensors"}}'}, "lacks x"),
    ],
)
def test_an_unusable_repository_or_folder_is_refused_before_its_weights(hub, root, tmp_path, files, verdict):
    hub.files = files
    assert verdict in one_line(lambda: fetch_model(REPOSITORY, root), ModelError)
    assert all(seen.path.endswith(".json") for seen in hub.fetched())
    folder = write_files(tmp_path / "mine", files)
    assert verdict in one_line(lambda: fetch_model(str(folder), root), ModelError)


def test_too_little_space_is_reported_before_the_download(hub, root, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=500_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert "Not enough disk space" in one_line(lambda: fetch_model("tiny", root), ModelError)
    assert hub.fetched(".safetensors") == []


@pytest.mark.parametrize("name", ["model.safetensors", "generation_config.json"])
@pytest.mark.parametrize("damage", [Path.unlink, flip_a_byte, lambda path: path.write_bytes(path.read_bytes()[:-9])])
def test_only_a_damaged_file_is_fetched_again(hub, root, monkeypatch, name, damage):
    monkeypatch.setattr("offscribe_recognizer.models.disk._ALWAYS_READ_BYTES", 1000)
    first = fetch_model("tiny", root)
    damage(first.folder / name)
    hub.seen.clear()
    events = []
    assert fetch_model("tiny", root, events.append) == first
    assert contents(first) == hub.files
    assert {seen.path.rpartition("/")[2] for seen in hub.fetched()} == {"config.json", name}
    assert isinstance(events[0], Message) and name in str(events[0])


def test_silent_damage_to_the_weights_never_reaches_the_graphs(hub, root, monkeypatch):
    monkeypatch.setattr("offscribe_recognizer.models.disk._ALWAYS_READ_BYTES", 1000)
    model = fetch_model("tiny", root)
    flip_a_byte(model.folder / "model.safetensors", keep_date=True)
    assert "damaged on disk" in one_line(lambda: prepared(model, "v1", pytest.fail), ModelError)
    assert contents(fetch_model("tiny", root)) == hub.files


def test_a_copied_models_folder_works_offline(hub, root, tmp_path):
    first = fetch_model("tiny", root)
    shutil.copytree(root, tmp_path / "stick", copy_function=shutil.copyfile)
    hub.seen.clear()
    assert fetch_model("tiny", tmp_path / "stick").revision == first.revision
    assert hub.seen == []
