"""Brings the translation files up to date with the code, and compiles them: `python -m tools.translations [CODE]`.

With a language's code, such as it or pt_PT, it starts a file for that language too.
"""

import importlib
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Formatter

import PySide6

from offscribe_app.gui.choices import quality_names
from offscribe_app.gui.problems import COUNTS, ProblemWording
from offscribe_recognizer.core.errors import Code
from offscribe_recognizer.core.options import LANGUAGES
from offscribe_recognizer.models.catalogue import MODELS

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "assets/translations"

# Only the Python API, the command line or the server's clients can cause these.
# fmt: off
NEVER_IN_THE_WINDOW = {
    "CaptureCode": (
        "TWO_MICROPHONES", "TWO_OUTPUTS", "SEVERAL_MATCHES", "NO_MATCH", "SEVERAL_OUTPUTS_MATCH", "NO_OUTPUT_MATCHES",
    ),
    "CoreCode": (
        "UNKNOWN_LANGUAGE", "UNKNOWN_CHOICE", "OUT_OF_RANGE", "BAD_SPEAKERS", "BAD_TEMPERATURE", "BAD_CLIPS",
        "LANGUAGE_TYPE", "PROMPT_TYPE", "VOCABULARY_TYPE", "VOCABULARY_CONTENT",
    ),
    "DictationCode": ("NOT_RUNNING",),
    "InspectCode": (
        "UNKNOWN_DIMENSION", "NO_NAMED_DIMENSIONS", "NO_ARRAYS", "UNKNOWN_ARRAY", "WRONG_SHAPE", "WRONG_TYPE",
    ),
    "KernelCode": ("NO_SUCH_INSTRUCTIONS",),
    "LiveCode": ("BAD_RATE", "NOT_AN_ARRAY", "BAD_CHANNELS", "CHANNELS_CHANGED", "NO_TRACKS_OR_SPEAKERS"),
    "ParakeetCode": ("NO_EXPORT",),
    "PipelineCode": ("CLOSED", "BAD_SAMPLES", "NOT_A_LIST", "INCOMPLETE"),
    "ServiceCode": ("UNKNOWN_FORMAT", "NOT_IN_LIBRARY"),
    "TranscriptCode": ("UNKNOWN_FORMAT", "UNKNOWN_SUFFIX", "TARGET_EXISTS", "BAD_TIMES_CHOICE"),
    "TuneCode": ("BAD_BUDGET", "BAD_MAX_LOSS"),
    "WhisperCode": ("EXPORTED_ALREADY", "EXPORT_EXISTS", "EXPORT_UNWRITABLE", "EXPORT_OUT_OF_MEMORY"),
}
# fmt: on


def window_codes() -> list[Code]:
    for root in (ROOT / "app", ROOT / "recognizer"):
        for path in root.rglob("*.py"):
            if "(Code):" in path.read_text(encoding="utf-8"):
                importlib.import_module(
                    ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
                )
    kinds = sorted(Code.__subclasses__(), key=lambda kind: kind.__name__)
    own = (kind for kind in kinds if kind.__module__.startswith("offscribe"))
    return [code for kind in own for code in kind if code.name not in NEVER_IN_THE_WINDOW.get(kind.__name__, ())]


def _marked_data() -> Iterator[str]:
    """Text that lives below the window, which knows no Qt, as calls that lupdate finds."""

    def call(context: str, text: str, *, plural: bool = False) -> str:
        literal = text.replace("\\", "\\\\").replace('"', '\\"')
        return f'translate("{context}", "{literal}"{", None, n" * plural})\n'

    reworded = ProblemWording().sentences()
    for code in window_codes():
        parts = list(Formatter().parse(code.value))
        if code not in reworded and any(letter.isalpha() for literal, *_ in parts for letter in literal):
            yield call("Messages", code.value, plural=any(name in COUNTS for _, name, _, _ in parts))
    yield from (call("Languages", name) for name in LANGUAGES.values())
    yield from (call("Models", model.good_for) for model in MODELS if model.name not in quality_names())


def update(files: Iterable[Path]) -> None:
    """Adds new text and drops what is gone. English holds only the sentences that have a singular."""
    with tempfile.TemporaryDirectory() as folder:
        (data := Path(folder, "data.py")).write_text("".join(_marked_data()), encoding="utf-8")
        sources = [*sorted((ROOT / "app").rglob("*.py")), ROOT / "packaging/building/setup_texts.py", data]
        (listing := Path(folder, "sources")).write_text("\n".join(map(str, sources)), encoding="utf-8")
        for file in files:
            only = ["-pluralonly"] * (file.stem == "offscribe_en")
            _qt("lupdate", f"@{listing}", "-no-obsolete", "-locations", "none", *only, "-ts", file)


def release(source: Path, target: Path) -> None:
    _qt("lrelease", source, "-qm", target)


def _qt(tool: str, *arguments: str | Path) -> None:
    subprocess.run([Path(PySide6.__file__).parent / tool, "-silent", *arguments], check=True)


if __name__ == "__main__":
    update(every := sorted({*FOLDER.glob("*.ts"), *(FOLDER / f"offscribe_{code}.ts" for code in sys.argv[1:])}))
    for each in every:
        release(each, each.with_suffix(".qm"))
