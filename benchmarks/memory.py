"""Peak memory of the real command's process tree: building graphs, transcribing, and over a very long recording.

python -m benchmarks.memory SPEECH --model base --work build default low_memory length
"""

import argparse
import sys
import tempfile
from pathlib import Path

import soundfile

from benchmarks.material import speed_recording
from benchmarks.processes import Measured, measure
from offscribe import Recognizer
from offscribe_recognizer.core.progress import ignore
from offscribe_recognizer.core.windows import SAMPLE_RATE
from offscribe_recognizer.models.store import fetch_model

_WORKS = ("build", "default", "low_memory", "length")
_BUILD = """
import sys
from pathlib import Path
from offscribe_recognizer.families.whisper.graphs.cpu import build_cpu_graphs
from offscribe_recognizer.families.whisper.graphs.fused import build_fused_graphs
from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
build = build_cpu_graphs if sys.argv[3] == "fp32" else build_fused_graphs
build(Checkpoint(Path(sys.argv[1])), Path(sys.argv[2]), sys.argv[3], lambda fraction: None)
"""


def transcribe(recording: Path, model: str, *flags: str) -> Measured:
    with tempfile.TemporaryDirectory() as home:
        options = ["--model", model, "--language", "en", "--device", "cpu", "-o", home, *flags]
        return measure([sys.executable, "-m", "offscribe", "transcribe", recording, *options], {"OFFSCRIBE_HOME": home})


def print_builds(model: str, scratch: Path) -> None:
    folder = fetch_model(model, None, ignore).folder
    size = sum(file.stat().st_size for file in folder.glob("*.safetensors")) / 1e6
    for numbers in ("int8", "fp32"):
        peak = measure([sys.executable, "-c", _BUILD, folder, scratch, numbers]).peak_mb
        print(f"Building {numbers}: {peak:.0f} MB, {peak / size:.2f} times the checkpoint's {size:.0f} MB")


def print_lengths(model: str, recording: Path, hours: float) -> None:
    samples, _ = soundfile.read(recording, dtype="int16")
    long, repeats = recording.with_name("long.w64"), round(hours * 3600 * SAMPLE_RATE / len(samples))
    with soundfile.SoundFile(long, "w", SAMPLE_RATE, 1) as file:
        for _ in range(repeats):
            file.write(samples)
    once, often = transcribe(recording, model), transcribe(long, model)
    print(f"Once: {once.peak_mb:.0f} MB in {once.seconds:.0f} s")
    print(f"{repeats} times over: {often.peak_mb:.0f} MB in {often.seconds:.0f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="the folder that holds the set read")
    parser.add_argument("--model", default="base")
    parser.add_argument("--work", nargs="+", choices=_WORKS, default=_WORKS[:3])
    parser.add_argument("--hours", type=float, default=10, help="of the long recording")
    arguments = parser.parse_args()
    model = arguments.model
    Recognizer(model, device="cpu").close()
    with tempfile.TemporaryDirectory() as scratch:
        (recording,) = speed_recording(arguments.speech, Path(scratch)).files
        if "build" in arguments.work:
            print_builds(model, Path(scratch))
        for work, flags in (("default", []), ("low_memory", ["--low_memory"])):
            if work in arguments.work:
                run = transcribe(recording, model, *flags)
                print(f"Transcribing, {work}: {run.peak_mb:.0f} MB in {run.seconds:.0f} s")
        if "length" in arguments.work:
            print_lengths(model, recording, arguments.hours)


if __name__ == "__main__":
    main()
