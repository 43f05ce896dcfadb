"""`offscribe align`."""

import argparse
from dataclasses import replace

from offscribe_app.cli.flags import add_order_flags, order_from, user_path
from offscribe_app.cli.transcribe import printed_export, run_batch
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.transcript.formats import FORMATS, READABLE_SUFFIXES, SCRIPT_SUFFIXES, format_of


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s RECORDING TEXT [options]"
    parser.epilog = (
        "Subtitles are written in their own format unless -f says otherwise. TEXT is never replaced: files that would "
        "take its name are called NAME.aligned.srt and so on."
    )
    parser.add_argument("recording", metavar="RECORDING", help="audio or video; - is standard input")
    about = "a script (txt, md, docx) to give times, or subtitles (srt, vtt, ass) to put in sync"
    parser.add_argument("text", type=user_path, metavar="TEXT", help=about)
    add_order_flags(parser)
    parser.set_defaults(verbose=False)


def run(arguments: argparse.Namespace) -> int:
    from offscribe_app.cli.pipes import pipe_named
    from offscribe_app.services.jobs import ALIGN
    from offscribe_app.services.scan import source_at

    recording, text = user_path(arguments.recording), arguments.text
    if recording.suffix.lower() in (*SCRIPT_SUFFIXES, *READABLE_SUFFIXES):
        raise UsageError("The recording comes first, as in 'offscribe align talk.mp3 script.txt'.")
    if arguments.output_format is None and (own := format_of(text)) and FORMATS[own].is_subtitles:
        arguments.output_format = own
    order = replace(order_from(arguments), kind=ALIGN, text_file=text.absolute())
    sources = [pipe_named(arguments.recording) or source_at(recording.absolute())]
    printed = printed_export(order, sources, arguments)
    return run_batch(sources, replace(order, export=None) if printed else order, printed, arguments)
