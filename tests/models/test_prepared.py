import errno
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from offscribe_recognizer.core.errors import Cancelled, ModelError
from offscribe_recognizer.models.prepared import discard, prepared
from offscribe_recognizer.models.store import fetch_model
from tests.models.conftest import flip_a_byte, one_line
from tests.models.servers import checkpoint_files, write_files

GRAPHS = {"encoder.onnx": b"graph", "encoder.data": bytes(range(256)) * 9000}

# Writes half of a build, says so, and finishes once the file `go` exists.
SLOW_BUILD = """
import pathlib, sys, time
from offscribe_recognizer.models.prepared import prepared
from offscribe_recognizer.models.store import fetch_model
source, root = map(pathlib.Path, sys.argv[1:])
def build(folder):
    (folder / "first").write_text("half")
    print("building", flush=True)
    while not (root / "go").exists():
        time.sleep(0.01)
    (folder / "second").write_text("half")
prepared(fetch_model(str(source), root), "v1", build)
"""


class Builder:
    calls = 0

    def __call__(self, folder):
        assert list(folder.iterdir()) == []
        self.calls += 1
        write_files(folder, GRAPHS)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != "checksums.json"}


def variants(model):
    return {path for path in model.graphs_folder.iterdir() if path.is_dir()}


@pytest.fixture
def model(root, tmp_path):
    return fetch_model(str(write_files(tmp_path / "mine", checkpoint_files())), root)


@pytest.fixture
def builder(model, root, python):
    """Another process, in the middle of a build."""
    process = python(SLOW_BUILD, model.folder, root)
    assert process.stdout.readline() == "building\n"
    return process


def test_each_variant_is_built_once_until_it_is_discarded(model):
    build, names = Builder(), ["v1-int8", "v1-fp32", "V1-INT8", "v1/../a:b", "x" * 300]
    folders = [prepared(model, name, build) for name in names * 2]
    assert build.calls == len(names) and set(folders) == variants(model)
    discard(model, "v1-int8")
    discard(model, "never-built")
    assert [prepared(model, name, build) for name in names] * 2 == folders
    assert build.calls == len(names) + 1


@pytest.mark.parametrize("name", ["encoder.data", "encoder.onnx", "checksums.json"])
@pytest.mark.parametrize(
    "damage",
    [Path.unlink, lambda path: path.write_bytes(path.read_bytes()[:-1]), lambda path: flip_a_byte(path, True)],
)
def test_a_damaged_build_is_rebuilt(model, name, damage):
    build = Builder()
    damage(prepared(model, "v1", build) / name)
    assert contents(prepared(model, "v1", build)) == GRAPHS
    assert build.calls == 2


def test_a_killed_build_leaves_nothing_that_counts(model, builder):
    builder.kill()
    builder.wait()
    folder = prepared(model, "v1", Builder())
    assert contents(folder) == GRAPHS and variants(model) == {folder}


def test_a_concurrent_build_is_waited_for_and_shared(model, root, builder):
    folder = prepared(model, "v1", pytest.fail, lambda event: (root / "go").touch())
    assert contents(folder) == {"first": b"half", "second": b"half"}
    assert builder.wait() == 0


def test_the_wait_for_another_build_can_be_cancelled(model, builder):
    def cancel(event):
        raise Cancelled

    with pytest.raises(Cancelled):
        prepared(model, "v1", pytest.fail, cancel)


@pytest.mark.parametrize(
    ("error", "kind", "message"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), ModelError, "Not enough disk space"),
        (OSError("9 requested and 4 written"), ModelError, "Not enough disk space"),
        (PermissionError(errno.EACCES, "Permission denied"), ModelError, "Permission denied"),
        (MemoryError(), ModelError, "Not enough memory"),
        (Cancelled(), Cancelled, ""),
        (KeyboardInterrupt(), KeyboardInterrupt, ""),
    ],
)
def test_a_failed_build_leaves_nothing(model, monkeypatch, error, kind, message):
    def build(folder):
        write_files(folder, GRAPHS)
        raise error

    usage = shutil.disk_usage(".")._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert message in one_line(lambda: prepared(model, "v1", build), kind)
    assert variants(model) == set()
    assert contents(prepared(model, "v1", Builder())) == GRAPHS


def test_older_revisions_and_long_unused_variants_go_at_the_next_build(model):
    prepared(replace(model, revision="older"), "v2", Builder())
    unused, used = (prepared(model, name, Builder()) for name in ("v1", "v2"))
    for folder in (unused, used):
        os.utime(folder / "checksums.json", (0, 0))
    prepared(model, "v2", pytest.fail)
    assert {prepared(model, "v3", Builder()), used} == variants(model)
