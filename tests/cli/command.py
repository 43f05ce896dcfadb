"""Running the real command."""

import json
import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

from offscribe_app.library import library_file

COMMAND = [sys.executable, "-c", "import sys; from offscribe_app.main import main; sys.exit(main())"]
TINY = ["--model", "tiny", "--language", "en", "--device", "cpu"]


def _environment(changes):
    return {
        **os.environ,
        "PYTHONPATH": os.pathsep.join(str(Path(__file__).parents[2] / root) for root in ("", "app", "recognizer")),
        "PYTHONIOENCODING": "utf-8",
        **changes,
    }


def run(*words, cwd=None, stdin=None, **environment):
    result = subprocess.run(
        [*COMMAND, *map(str, words)], cwd=cwd, env=_environment(environment), input=stdin, capture_output=True
    )
    result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode(errors="replace")
    assert "Traceback" not in result.stderr and "Unexpected" not in result.stderr, result.stderr
    return result


@contextmanager
def started(*words, stderr=subprocess.PIPE, **environment):
    command = [*COMMAND, *map(str, words)]
    with subprocess.Popen(command, env=_environment(environment), stdout=subprocess.PIPE, stderr=stderr) as process:
        try:
            yield process
        finally:
            process.kill()


def statuses(output):
    return {Path(line["path"]).name: line["status"] for line in map(json.loads, output.splitlines())}


def ask_library(query):
    """None while there is no library yet."""
    try:
        with closing(sqlite3.connect(f"{library_file().as_uri()}?mode=rw", uri=True)) as db:
            return db.execute(query).fetchone()[0]
    except sqlite3.OperationalError:
        return None


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)
