"""Offscribe and its peers in turn, on the same cores, audio and checkpoint.

python -m benchmarks.speed SPEECH --model base --work long short clip beam
"""

import argparse
import json
import os
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from platformdirs import user_cache_path

from benchmarks import material
from benchmarks.chart import write_chart
from benchmarks.material import Material
from benchmarks.peers import QUIET, Peers
from benchmarks.processes import measure
from benchmarks.stages import time_by_stage
from offscribe import Recognizer
from offscribe_recognizer.runtime.cpu import usable_cores

OURS = "offscribe"
# "-split" is the peer with our own trick, written around it: the recording cut up and run on each core side by side.
_SPLIT = "-split"
_UNBATCHED = "-unbatched"  # faster-whisper as it comes, one window after another
_SCRIPTS = {
    "faster-whisper": "ctranslate.py",
    f"faster-whisper{_UNBATCHED}": "ctranslate.py",
    "openvino": "intel.py",
    f"openvino{_SPLIT}": "intel.py",
    f"sherpa-onnx{_SPLIT}": "sherpa.py",
    "onnx-asr": "nemo.py",
    f"onnx-asr{_SPLIT}": "nemo.py",
}
# Page faults are dear, and with these glibc keeps its memory. Every peer gets them; Offscribe does not.
_TUNED_ALLOCATOR = {
    "MALLOC_MMAP_THRESHOLD_": "4000000000",
    "MALLOC_TRIM_THRESHOLD_": "8000000000",
    "MALLOC_TOP_PAD_": "268435456",
    "MALLOC_ARENA_MAX": "1",
}
# Holds every engine to the instructions of a lesser processor: Offscribe, oneDNN, MKL, CTranslate2 and OpenVINO.
_LIMITS = "OFFSCRIBE_CPU", "ONEDNN_MAX_CPU_ISA", "MKL_ENABLE_INSTRUCTIONS", "CT2_FORCE_CPU_ISA", "OV_CPU_MAX_ISA"
_INSTRUCTIONS = {
    "avx2": ("avx2", "AVX2", "AVX2", "AVX2", "AVX2"),
    "avx512_vnni": ("avx512_vnni", "AVX512_CORE_VNNI", "AVX512_E1", "AVX512", "AVX512_CORE_VNNI"),
}


@dataclass(frozen=True)
class Work:
    material: Callable[[Path, Path, float], Material]
    peers: tuple[str, ...]
    beam_size: int = 1
    whole_process: bool = False


WORKS = {
    "long": Work(material.speed_recording, tuple(name for name in _SCRIPTS if not name.endswith(_UNBATCHED))),
    "short": Work(material.short_files, ("faster-whisper",)),
    "clip": Work(material.clip, ("faster-whisper",), whole_process=True),
    "beam": Work(material.speed_recording, ("faster-whisper", f"faster-whisper{_UNBATCHED}"), beam_size=5),
}


@dataclass(frozen=True)
class Result:
    seconds: float
    peak_mb: float
    errors: float | None


def _runs(peer: str, model: str) -> bool:
    return peer.startswith("onnx-asr") == (model == "parakeet")


class Race:
    def __init__(self, arguments: argparse.Namespace, work: Work, scratch: Path) -> None:
        model, self._work, self._scratch = arguments.model, work, scratch
        self._peers = Peers(arguments.peers_folder)
        self.material = work.material(arguments.speech, scratch, arguments.share)
        self._warm_up = None if work.whole_process else str(material.clip(arguments.speech, scratch).files[0])
        peers = [peer for peer in work.peers if peer in arguments.peers and _runs(peer, model)]
        if peers:
            self._peers.install()
        self._models = {
            peer: self._peers.model(peer.removesuffix(_SPLIT).removesuffix(_UNBATCHED), model) for peer in peers
        }
        self._ours = {OURS: (model, "cpu")} | {f"{OURS} with {other}": (other, "cpu") for other in arguments.beside}
        if arguments.device:
            self._ours[f"{OURS} on {arguments.device}"] = model, arguments.device
        self._runtimes = {f"{OURS} on ONNX Runtime {each}": self._peers.runtime(each) for each in arguments.runtimes}
        self._ours |= dict.fromkeys(self._runtimes, (model, "cpu"))
        for name, device in set(self._ours.values()):
            Recognizer(name, device=device).close()  # prepared beforehand, as the peers' models are
        self.names = [*self._ours, *peers]

    def run(self, name: str) -> Result:
        model, device = self._ours.get(name) or (str(self._models[name]), "cpu")
        if self._work.whole_process and name in self._ours:
            return self._run_command(model, device, self._runtimes.get(name, {}))
        task = {
            "model": model,
            "files": [str(file) for file in self.material.files],
            "warm_up": self._warm_up,
            "cores": usable_cores(),
            "beam_size": self._work.beam_size,
            "device": device,
            "side_by_side": name.endswith(_SPLIT),
            "batched": not name.endswith(_UNBATCHED),
        }
        (self._scratch / "task.json").write_text(json.dumps(task), "utf-8")
        script = Path(__file__).with_name("contenders") / _SCRIPTS.get(name, "ours.py")
        python, environment = (
            (self._peers.python, QUIET | _TUNED_ALLOCATOR)
            if name in _SCRIPTS
            else (sys.executable, self._runtimes.get(name, {}))
        )
        run = measure([python, script, self._scratch / "task.json"], environment)
        reported = json.loads(run.output.splitlines()[-1])
        seconds = run.seconds if self._work.whole_process else reported["seconds"]
        return Result(seconds, run.peak_mb, self.material.error_rate(reported["texts"]))

    def _run_command(self, model: str, device: str, environment: dict[str, str]) -> Result:
        """The real command with a new library, writing its usual files."""
        home = tempfile.mkdtemp(dir=self._scratch)
        flags = ["--model", model, "--language", "en", "--device", device, "-o", home]
        command = [sys.executable, "-m", "offscribe", "transcribe", *self.material.files, *flags]
        run = measure(command, {**environment, "OFFSCRIBE_HOME": home})
        return Result(run.seconds, run.peak_mb, None)


def print_table(results: dict[str, list[Result]], audio_seconds: float) -> None:
    print("| Engine | Seconds | Times real time | Offscribe's speed over it | Word errors | Peak MB |")
    print("|---|---|---|---|---|---|")
    for name, rounds in results.items():
        ratios = [theirs.seconds / ours.seconds for theirs, ours in zip(rounds, results[OURS], strict=True)]
        ratio = "" if name == OURS else f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        seconds, peak = median(each.seconds for each in rounds), max(each.peak_mb for each in rounds)
        errors = "" if rounds[0].errors is None else f"{rounds[0].errors:.1f}%"
        print(
            f"| {name} | {seconds:.2f} | {audio_seconds / seconds:.1f} | {ratio} | {errors} | {peak:.0f} |", flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="the folder that holds the sets read and short")
    parser.add_argument("--model", default="base")
    parser.add_argument("--work", nargs="+", choices=WORKS, default=list(WORKS))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--share", type=float, default=1.0, help="of the chapters and the short files, for slow models")
    parser.add_argument("--peers", nargs="*", choices=_SCRIPTS, default=list(_SCRIPTS))
    parser.add_argument("--peers_folder", type=Path, default=user_cache_path("offscribe-peers"))
    parser.add_argument("--beside", nargs="*", default=[], help="other models of ours to run in the same rounds")
    parser.add_argument("--runtimes", nargs="*", default=[], help="other versions of ONNX Runtime to run ours on")
    parser.add_argument("--device", help="a GPU to run against the CPU, such as directml:0")
    parser.add_argument("--no_stages", action="store_true", help="leave out where Offscribe's time goes")
    parser.add_argument("--chart", type=Path, help="an SVG file for the long recording's speeds")
    parser.add_argument("--instructions", choices=_INSTRUCTIONS, help="the most that any engine may use")
    arguments = parser.parse_args()
    if arguments.instructions:
        os.environ.update(zip(_LIMITS, _INSTRUCTIONS[arguments.instructions], strict=True))
    for name in arguments.work:
        with tempfile.TemporaryDirectory() as scratch:
            race = Race(arguments, WORKS[name], Path(scratch))
            results: dict[str, list[Result]] = {contender: [] for contender in race.names}
            for _ in range(arguments.rounds):
                for contender, rounds in results.items():
                    rounds.append(race.run(contender))
            print(f"\n{name}, {arguments.model}: {usable_cores()} cores, median of {arguments.rounds} rounds\n")
            print_table(results, race.material.seconds)
            if name == "long" and arguments.chart:
                speeds = {each: race.material.seconds / median(r.seconds for r in rs) for each, rs in results.items()}
                write_chart(arguments.chart, f"Times real time: {arguments.model}, {usable_cores()} cores", speeds)
            if name == "long" and not arguments.no_stages:
                shares = time_by_stage(arguments.model, race.material)
                print("\nOffscribe's time:", ", ".join(f"{stage} {share:.0%}" for stage, share in shares.items()))


if __name__ == "__main__":
    main()
