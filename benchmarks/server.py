"""The real server under the `openai` package: its throughput beside `transcribe`, and its memory.

python -m benchmarks.server SPEECH --model base --work throughput requests upload
"""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import openai
import psutil
import soundfile

from benchmarks.material import clip, short_files
from benchmarks.processes import measure, peak_bytes
from offscribe import Recognizer

_WORKS = ("throughput", "requests", "upload")
_CLIENTS = 8


class Server:
    def __init__(self, address: str, process: psutil.Process) -> None:
        direct = openai.DefaultHttpxClient(trust_env=False)
        self._client = openai.OpenAI(base_url=address, api_key="any", max_retries=0, http_client=direct)
        self.process = process

    def text_of(self, path: Path) -> str:
        with path.open("rb") as file:
            return self._client.audio.transcriptions.create(file=file, model="whisper-1").text

    def texts_of(self, paths: Sequence[Path]) -> list[str]:
        with ThreadPoolExecutor(_CLIENTS) as clients:
            return list(clients.map(self.text_of, paths))


def command(verb: str, model: str, *words: str | Path) -> list[str | Path]:
    return [sys.executable, "-m", "offscribe", verb, *words, "--model", model, "--language", "en", "--device", "cpu"]


@contextmanager
def serving(model: str) -> Iterator[Server]:
    with subprocess.Popen(command("serve", model, "--port", "0"), stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stderr
            address = next(found[0] for line in process.stderr if (found := re.search(r"http://\S+", line)))
            threading.Thread(target=process.stderr.read, daemon=True).start()
            yield Server(address, psutil.Process(process.pid))
        finally:
            process.terminate()


def print_throughput(model: str, files: Sequence[Path], scratch: Path, rounds: int) -> None:
    """The server is running already, so `transcribe` is also given without its start, which one file more costs."""
    (folder := scratch / "short").mkdir()
    copies = [Path(shutil.copy(file, folder)) for file in files]
    soundfile.write(silent := scratch / "silent.wav", np.zeros(1600), 16_000)
    flags = "--no_library", "--overwrite", "-f", "txt", "-o", scratch / "text"
    seconds = []
    for _ in range(rounds):
        start, whole = (measure(command("transcribe", model, path, *flags)).seconds for path in (silent, folder))
        with serving(model) as server:
            began = time.perf_counter()
            texts = server.texts_of(copies)
            seconds.append((time.perf_counter() - began, whole, whole - start))
    served, whole, working = map(statistics.median, zip(*seconds, strict=True))
    written = [(scratch / "text" / f"{file.stem}.txt").read_text("utf-8-sig") for file in copies]
    same = sum(ours.split() == theirs.split() for ours, theirs in zip(texts, written, strict=True))
    print(f"{len(files)} files from {_CLIENTS} clients: {served:.1f} s, and the same text for {same}")
    print(f"transcribe: {whole:.1f} s, so the server has {whole / served:.0%} of its throughput")
    print(f"transcribe without its start: {working:.1f} s, {working / served:.0%}")


def print_requests(model: str, files: Sequence[Path], count: int) -> None:
    waiting = cycle(files)
    with serving(model) as server:
        for tenth in range(1, 11):
            server.texts_of(list(islice(waiting, count // 10)))
            memory, threads = server.process.memory_info().rss / 1e6, server.process.num_threads()
            print(f"After {tenth * count // 10} requests: {memory:.0f} MB, {threads} threads", flush=True)


def print_upload(model: str, recording: Path, megabytes: int) -> None:
    """The same speech twice: as it is, and followed by silence in the bulky form that a studio saves."""
    samples, rate = soundfile.read(recording)
    with soundfile.SoundFile(large := recording.with_name("large.wav"), "w", 3 * rate, 2, "FLOAT") as file:
        file.write(np.repeat(samples, 6).reshape(-1, 2))
        for _ in range(megabytes):
            file.write(np.zeros((125_000, 2)))
    with serving(model) as server:
        for path in (recording, large):
            words, peak = len(server.text_of(path).split()), peak_bytes(server.process) / 1e6
            print(f"An upload of {path.stat().st_size / 1e6:.1f} MB: {words} words, a peak of {peak:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="the folder that holds the sets short and read")
    parser.add_argument("--model", default="base")
    parser.add_argument("--work", nargs="+", choices=_WORKS, default=_WORKS)
    parser.add_argument("--rounds", type=int, default=3, help="for the throughput, whose median is given")
    parser.add_argument("--requests", type=int, default=1000)
    parser.add_argument("--megabytes", type=int, default=1000)
    arguments = parser.parse_args()
    Recognizer(model := arguments.model, device="cpu").close()
    with tempfile.TemporaryDirectory() as name:
        scratch, files = Path(name), short_files(arguments.speech, Path(name)).files
        os.environ["OFFSCRIBE_HOME"] = name
        if "throughput" in arguments.work:
            print_throughput(model, files, scratch, arguments.rounds)
        if "requests" in arguments.work:
            print_requests(model, files, arguments.requests)
        if "upload" in arguments.work:
            print_upload(model, clip(arguments.speech, scratch).files[0], arguments.megabytes)


if __name__ == "__main__":
    main()
