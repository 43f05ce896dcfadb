import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.models.servers import Hub


@pytest.fixture
def hub(monkeypatch, tmp_path_factory):
    """A local hub in place of the real one, with no proxy, token or cache in the way."""
    for name in list(os.environ):
        if name.lower().endswith("_proxy") or name.startswith(("HF_", "HUGGINGFACE_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HF_HOME", str(tmp_path_factory.mktemp("huggingface")))
    monkeypatch.setenv("no_proxy", "unused.invalid")  # any proxy variable hides the system's settings
    monkeypatch.setattr("offscribe_recognizer.models.download.RETRY_WAITS", (0.01, 0.01, 0.01))
    with Hub() as server:
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        yield server


@pytest.fixture
def root(tmp_path):
    return tmp_path / "módels 模型"


@pytest.fixture
def python():
    """Starts Python code in another process, which does not outlive the test."""
    started = []

    def start(code, *arguments):
        command = [sys.executable, "-X", "utf8", "-c", code, *map(str, arguments)]
        started.append(
            subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", cwd=Path(__file__).parents[2])
        )
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def flip_a_byte(path, keep_date=False):
    status = path.stat()
    content = bytearray(path.read_bytes())
    content[len(content) // 2 + 1] ^= 1
    path.write_bytes(content)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns + (0 if keep_date else 10**9)))


def one_line(call, kind):
    with pytest.raises(kind) as caught:
        call()
    assert "\n" not in str(caught.value)
    return str(caught.value)
