"""The flags that several verbs share, and the values made from them."""

import argparse
import os
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from offscribe_app.cli.layout_flags import add_document_flags, document_from
from offscribe_app.cli.terminal import say
from offscribe_app.services.formats import BINARY_FORMATS, FORMATS
from offscribe_recognizer.core.errors import ModelError, UsageError
from offscribe_recognizer.core.options import ChineseScript, Options, Precision, Setup, Task, Vad
from offscribe_recognizer.transcript.formats import ALL_FORMATS

if TYPE_CHECKING:
    from offscribe_app.services.jobs import Export, Order
    from offscribe_recognizer.transcript.subtitle_style import SubtitleStyle


def add_setup_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("model and device").add_argument
    add("--model", help="auto, a name (tiny, base, small, parakeet, turbo, large-v3), a Hugging Face id or a folder")
    add("--model_dir", type=user_path, metavar="DIR", help="where models are kept")
    add("--device", help="auto (default), cpu, directml[:N], cuda[:N] or webgpu")
    add("--precision", type=str.lower, choices=get_args(Precision), help="default: auto")
    add("--threads", type=_threads, metavar="N", help="CPU threads (default: all cores)")
    add("--low_memory", action="store_true", default=None, help="use less memory, at some cost in speed")


def add_option_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("recognition").add_argument
    add("--language", help="a code or a name, such as de or German; mixed detects it window by window (default: auto)")
    add("--task", type=str.lower, choices=get_args(Task), default="transcribe", help="translate gives English")
    add("--beam_size", type=_beam_size, default=1, metavar="N", help="more is slower and a little better (default: 1)")
    add("--initial_prompt", metavar="TEXT", help="text whose style and spelling to follow")
    add("--vocabulary", type=user_path, metavar="FILE", help="terms to favour, and 'heard => wanted' corrections")
    add("--chinese_script", type=str.lower, choices=get_args(ChineseScript), help="the characters to write Chinese in")
    add("--track", type=_track, metavar="N|LANGUAGE", help="the audio track, by its number from 1 or its language")
    add("--vad", type=str.lower, choices=get_args(Vad), default="normal", help="speech detection (default: normal)")
    add("--tail_paddings", type=int, metavar="FRAMES", help="silence after a short window, 100 frames a second")


def add_order_flags(parser: argparse.ArgumentParser) -> None:
    """All that `order_from` reads."""
    add = parser.add_argument_group("output").add_argument
    add("-o", "--output_dir", metavar="DIR", help="where the files go (default: beside each recording)")
    add("-f", "--output_format", metavar="LIST", help=f"of {', '.join(FORMATS)}; or all (default: txt,srt)")
    add("--max_line_width", type=optional_number, metavar="N", help="characters in a subtitle line (default: 42)")
    add("--max_line_count", type=optional_number, metavar="N", help="lines in a subtitle (default: 2)")
    add("--clean", action="store_true", help="leave out uh, um and their like, except in JSON (default: verbatim)")
    add("--overwrite", action="store_true", help="also replace files that were edited, or not written by Offscribe")
    add("--no_library", action="store_true", help="keep nothing but the output files: no resuming and no search")
    add("--json", action="store_true", help="print one line of JSON for each recording")
    add_document_flags(parser)
    add_option_flags(parser)
    add = parser.add_argument_group("who said what").add_argument
    about = "label speakers: by voice (auto, or their number if you know it), or one to each channel"
    add("--speakers", type=_speakers, metavar="auto|N|channels", help=about)
    add("--speaker_models", type=user_path, metavar="DIR", help="a folder with segmentation.onnx and embedding.onnx")
    add_setup_flags(parser)


def setup_from(arguments: argparse.Namespace) -> Setup:
    """The saved choices stand in for the flags that are absent."""
    from offscribe_app.library.settings import load_settings

    names = ("model", "model_dir", "speaker_models", "device", "precision", "threads", "low_memory")
    given = {name: value for name in names if (value := getattr(arguments, name, None)) is not None}
    return replace(load_settings().setup(), **given)


def checked_setup(arguments: argparse.Namespace) -> Setup:
    """A model's name that means nothing is wrong usage."""
    from offscribe_app.services.model_host import model_name

    setup = setup_from(arguments)
    try:
        model_name(setup)
    except ModelError as error:
        raise UsageError(error.message) from error
    return setup


def order_from(arguments: argparse.Namespace) -> "Order":
    from offscribe_app.services.jobs import Order, subtitle_style

    setup, options = checked_setup(arguments), options_from(arguments)
    style = subtitle_style(arguments.max_line_width, arguments.max_line_count)
    return Order(setup, options, export_from(arguments, style), only_for_export=True)


def export_from(arguments: argparse.Namespace, subtitles: "SubtitleStyle") -> "Export":
    from offscribe_app.services.jobs import Export

    formats, subtitles = _formats(arguments), replace(subtitles, speaker_names=not arguments.no_speaker_names)
    if "pdf" in formats:  # here, because only the main thread may start Qt
        from offscribe_app.platform.lettering import start_fonts

        start_fonts()
    folder, document = _output_folder(arguments), document_from(arguments)
    return Export(formats, folder, subtitles, arguments.overwrite, arguments.clean, document=document)


def check_printable(export: "Export") -> None:
    if len(export.formats) > 1:
        raise UsageError("-o - prints one format: choose it with -f, such as -f srt.")
    if export.formats[0] in BINARY_FORMATS and sys.stdout.isatty():
        raise UsageError(f"A {export.formats[0]} file cannot be shown in a terminal: give -o a folder.")


def _output_folder(arguments: argparse.Namespace) -> Path | None:
    if arguments.output_dir in (None, "-"):
        return None
    folder = user_path(arguments.output_dir)
    if blocker := next((path for path in (folder, *folder.parents) if os.path.isfile(path)), None):  # noqa: PTH113
        raise UsageError(f"{blocker} is a file: -o takes a folder, and -f the formats.")
    return folder


def _formats(arguments: argparse.Namespace) -> tuple[str, ...]:
    if arguments.output_format is None:
        return ("txt",) if arguments.output_dir == "-" else ("txt", "srt")
    names = [name.lstrip(".") for name in arguments.output_format.lower().replace(",", " ").split()] or [""]
    names = ["md" if name == "markdown" else name for name in names]
    return tuple(dict.fromkeys(one for name in names for one in (ALL_FORMATS if name == "all" else [name])))


def options_from(arguments: argparse.Namespace) -> Options:
    vocabulary = None
    if arguments.vocabulary:
        from offscribe_recognizer.transcript.vocabulary import read_vocabulary

        vocabulary = read_vocabulary(arguments.vocabulary, lambda notice: say(str(notice)))
    names = ("language", "task", "beam_size", "initial_prompt", "tail_paddings", "vad", "track", "chinese_script")
    speakers = getattr(arguments, "speakers", None)
    return Options(vocabulary=vocabulary, speakers=speakers, **{name: getattr(arguments, name) for name in names})


def user_path(typed: str) -> Path:
    """cmd.exe leaves `~` alone, and turns the `\\"` that ends a quoted folder into a quote."""
    path = Path(typed)
    if typed.endswith('"') and not os.path.lexists(path):
        path = Path(typed.rstrip('"'))
    return path.expanduser() if path.parts[:1] == ("~",) else path


def optional_number(typed: str) -> int | None:
    """Scripts written for openai-whisper spell "no limit" or "the default" as None."""
    try:
        return None if typed.lower() == "none" else int(typed)
    except ValueError:
        raise argparse.ArgumentTypeError(f"give a whole number, not {typed!r}") from None


def _threads(typed: str) -> int | None:
    return optional_number(typed) or None  # 0 is openai-whisper's default


def _beam_size(typed: str) -> int:
    return 1 if (size := optional_number(typed)) is None else size


def _speakers(typed: str) -> int | str:
    return int(typed) if typed.isdecimal() else typed.lower()


def _track(typed: str) -> int | str:
    return int(typed) if typed.isdecimal() else typed
