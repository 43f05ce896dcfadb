"""`offscribe export`."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from offscribe_app.cli.flags import formats_from, output_folder_from, user_path
from offscribe_app.cli.layout_flags import add_style_flags, gives_limits, style_from
from offscribe_app.cli.terminal import Bar, ProgressDisplay, print_document
from offscribe_recognizer.core.errors import Cancelled, OffscribeError, UsageError
from offscribe_recognizer.transcript.formats import FORMATS, render

if TYPE_CHECKING:
    from offscribe_app.services.converting import Converter, Original
    from offscribe_app.services.jobs import Export
    from offscribe_recognizer.core.progress import Event


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s INPUT [INPUT ...] [options]"
    parser.epilog = "-o - prints one format to standard output. No model is needed, and INPUT is never changed."
    about = "a JSON transcript, subtitles (SRT, WebVTT, ASS), or a recording whose transcript is in the library"
    parser.add_argument("words", nargs="*", metavar="INPUT", help=about)
    add = parser.add_argument_group("output").add_argument
    add("-o", "--output_dir", metavar="DIR", help="where the files go (default: beside each input)")
    add("-f", "--output_format", metavar="LIST", help=f"of {', '.join(FORMATS)}; or all (default: txt,srt)")
    add("--clean", action="store_true", help="leave out uh, um and their like, except in JSON")
    add("--overwrite", action="store_true", help="also replace files that were edited, or not written by Offscribe")
    add("--no_library", action="store_true", help="neither read the library nor note in it what was written")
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
    if arguments.recording and len(paths) > 1:
        raise UsageError("--recording names the video of one INPUT: export them one at a time.")
    failures = 0
    with Library.in_memory() if arguments.no_library else Library.open() as library, ProgressDisplay() as display:
        converter = Converter(library)
        for path in paths:
            try:
                for original in converter.read(path, display):
                    failures += not _write(converter, original, export, arguments, display)
            except Cancelled:
                raise
            except OffscribeError as error:
                display.say(str(error))
                failures += 1
    return int(failures > 0)


def _export_from(arguments: argparse.Namespace) -> "Export":
    from offscribe_app.services.jobs import Export

    if not (arguments.words and all(arguments.words)):
        raise UsageError("Name a transcript or subtitles, as in 'offscribe export talk.json -f docx'.")
    if arguments.recording and not arguments.video:
        raise UsageError("--recording is for a copy of the video: add --video track or --video burn.")
    formats = () if arguments.video and arguments.output_format is None else formats_from(arguments)
    if arguments.output_dir == "-" and (arguments.video or len(formats) > 1):
        raise UsageError("-o - prints one format, and no video: choose it with -f, such as -f srt.")
    if arguments.output_dir == "-" and formats == ("docx",) and sys.stdout.isatty():
        raise UsageError("A docx file cannot be shown in a terminal: give -o a folder.")
    return Export(formats, output_folder_from(arguments), style_from(arguments), arguments.overwrite, arguments.clean)


def _write(
    converter: "Converter", original: "Original", export: "Export", flags: argparse.Namespace, display: ProgressDisplay
) -> bool:
    from offscribe_app.cli.inputs import display_path

    if flags.recut:
        original = original.recut()
    elif gives_limits(flags) and any(segment.cue for segment in original.transcript.segments):
        display.say(f"{original.path.name}: subtitles that were set or read stay as they are, unless you add --recut.")
    if flags.output_dir == "-":
        if not original.earlier:
            print_document(render(original.transcript, export.formats[0], export.subtitles, clean=export.clean))
        return True
    exported = converter.write(original, export)
    for message in (*exported.notices, *exported.problems):
        display.say(str(message))
    for state, paths in (("Wrote", exported.written), ("Up to date:", exported.unchanged)):
        if paths:
            display.say(f"{state} {', '.join(map(display_path, paths))}" + " (an earlier recording)" * original.earlier)
    if flags.video and not original.earlier:
        display.say(f"Wrote {display_path(_save_video(original, export, flags, display))}")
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
        return save_video(recording, transcript, export.subtitles, kind, export.folder or path.parent, path.stem, show)
    finally:
        display.clear()
