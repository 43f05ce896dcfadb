"""`offscribe export`."""

import argparse
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from offscribe_app.cli.flags import check_printable, export_from, user_path
from offscribe_app.cli.layout_flags import add_document_flags, add_style_flags, gives_limits, style_from
from offscribe_app.cli.terminal import Bar, ProgressDisplay, print_document
from offscribe_app.services.formats import FORMATS
from offscribe_recognizer.core.errors import Cancelled, OffscribeError, UsageError

if TYPE_CHECKING:
    from offscribe_app.services.converting import Converter, Original
    from offscribe_app.services.jobs import Export, Exported
    from offscribe_recognizer.core.progress import Event


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s INPUT [INPUT ...] [options]"
    parser.epilog = "-o - prints one format to standard output. No model is needed, and INPUT is never changed."
    about = "a JSON transcript, subtitles (SRT, WebVTT, ASS), or a recording whose transcript is in the library"
    parser.add_argument("words", nargs="*", metavar="INPUT", help=about)
    add = parser.add_argument_group("output").add_argument
    add("-o", "--output_dir", metavar="DIR", help="where the files go (default: beside each input)")
    add("-f", "--output_format", metavar="LIST", help=f"of {', '.join(FORMATS)}; or all (default: txt,srt)")
    add("--name", help="of the files, without their suffixes (default: the input's)")
    add("--join", metavar="NAME", help="put all the inputs into one document of this name (default format: docx)")
    add("--clean", action="store_true", help="leave out uh, um and their like, except in JSON")
    add("--overwrite", action="store_true", help="also replace files that were edited, or not written by Offscribe")
    add("--no_library", action="store_true", help="neither read the library nor note in it what was written")
    add_document_flags(parser)
    add_style_flags(parser)
    add = parser.add_argument_group("video").add_argument
    about = "save a copy of the video with the subtitles as a track, or burned into the picture"
    add("--video", type=str.lower, choices=("track", "burn"), help=about)
    add("--recording", type=user_path, metavar="FILE", help="the video (default: the one named like INPUT, beside it)")


def run(arguments: argparse.Namespace) -> int:
    from offscribe_app.cli.inputs import expand
    from offscribe_app.library import Library
    from offscribe_app.services.converting import Converter

    export = _export_from(arguments)
    paths = [path for word in arguments.words for path in expand(word)]
    if len(paths) > 1 and (arguments.recording or arguments.name):
        raise UsageError("--recording and --name are for one INPUT: export them one at a time.")
    succeeded: list[bool] = []
    joined: list[Original] = []
    with Library.in_memory() if arguments.no_library else Library.open() as library, ProgressDisplay() as display:
        converter = Converter(library)
        for path in paths:
            try:
                originals = converter.read(path, display)
                if arguments.join:
                    joined += reversed(originals)
                    continue
                for original in originals[: 1 if arguments.name or arguments.output_dir == "-" else None]:
                    succeeded.append(_write(converter, original, export, arguments, display))
            except Cancelled:
                raise
            except OffscribeError as error:
                display.say(str(error))
                succeeded.append(False)
        if joined and all(succeeded):  # a document that lacks one of them would pass for whole
            succeeded.append(_report(converter.join(joined, export), display))
    return int(not all(succeeded))


def _export_from(arguments: argparse.Namespace) -> "Export":
    if not (arguments.words and all(arguments.words)):
        raise UsageError("Name a transcript or subtitles, as in 'offscribe export talk.json -f docx'.")
    if arguments.recording and not arguments.video:
        raise UsageError("--recording is for a copy of the video: add --video track or --video burn.")
    export = replace(export_from(arguments, style_from(arguments)), name=arguments.join or arguments.name or "")
    if arguments.output_format is None and (arguments.video or arguments.join):
        export = replace(export, formats=("docx",) if arguments.join else ())
    if arguments.output_dir == "-":
        if arguments.video or arguments.join:
            raise UsageError("--video and --join write files: give -o a folder.")
        check_printable(export)
    if arguments.join and (arguments.video or not all(FORMATS[name].is_document for name in export.formats)):
        raise UsageError("--join makes documents only: choose txt, md, docx, pdf or html with -f.")
    return export


def _write(
    converter: "Converter", original: "Original", export: "Export", flags: argparse.Namespace, display: ProgressDisplay
) -> bool:
    from offscribe_app.cli.inputs import display_path

    if flags.recut:
        original = original.recut()
    elif gives_limits(flags) and any(segment.cue for segment in original.transcript.segments):
        display.say(f"{original.path.name}: subtitles that were set or read stay as they are, unless you add --recut.")
    if flags.output_dir == "-":
        print_document(export.content(export.formats[0], original.chapter, folder=Path()))
        return True
    written = _report(converter.write(original, export), display, " (an earlier recording)" * original.earlier)
    if flags.video and not original.earlier:
        display.say(f"Wrote {display_path(_save_video(original, export, flags, display))}")
    return written


def _report(exported: "Exported", display: ProgressDisplay, remark: str = "") -> bool:
    from offscribe_app.cli.inputs import display_path

    for message in (*exported.notices, *exported.problems):
        display.say(str(message))
    for state, paths in (("Wrote", exported.written), ("Up to date:", exported.unchanged)):
        if paths:
            display.say(f"{state} {', '.join(map(display_path, paths))}{remark}")
    return not exported.problems


def _save_video(original: "Original", export: "Export", flags: argparse.Namespace, display: ProgressDisplay) -> Path:
    from offscribe_app.platform.lettering import start_fonts
    from offscribe_app.services.opening import recording_beside
    from offscribe_app.services.video import VideoKind
    from offscribe_app.services.video.saving import save_video
    from offscribe_recognizer.core.progress import Progress

    def show(event: "Event") -> None:
        if not isinstance(event, Progress):
            display(event)
        elif display.due:
            display.show([Bar(event.subject, event.fraction)])

    path, kind = original.path, VideoKind(flags.video)
    recording = flags.recording or (path if original.entry else recording_beside(path))
    if not recording:
        raise OffscribeError(f"No video beside {path} has its name: give it with --recording.")
    transcript = original.transcript.without_fillers() if export.clean else original.transcript
    if kind is VideoKind.BURN:
        start_fonts()
    try:
        return save_video(
            recording, transcript, export.subtitles, kind, export.folder or path.parent, export.name or path.stem, show
        )
    finally:
        display.clear()
