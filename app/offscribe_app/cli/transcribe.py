"""`offscribe transcribe`."""

import argparse
import sys
from collections import deque
from dataclasses import replace
from typing import TYPE_CHECKING

from offscribe_app.cli.flags import add_order_flags, order_from
from offscribe_app.cli.terminal import say
from offscribe_recognizer.core.errors import OffscribeError, OutputError, UsageError
from offscribe_recognizer.transcript.formats import render

if TYPE_CHECKING:
    from offscribe_app.cli.batch import TerminalQueue
    from offscribe_app.services.jobs import Export, Job, MediaFile, Order


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s PATH [PATH ...] [options]"
    parser.epilog = "-o - prints one format to standard output. Flags may be spelt with _ or -."
    add = parser.add_argument
    add("words", nargs="*", metavar="PATH", help="recordings, folders of them, or wildcards")
    add("--files_from", action="append", default=[], metavar="FILE", help="more paths, one a line; - is standard input")
    add("--dry_run", action="store_true", help="only show what would be done")
    add("--list_tracks", action="store_true", help="only list each recording's audio tracks")
    add_order_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.list_tracks:
        return _list_tracks(arguments)
    order = order_from(arguments)
    printed = order.export if arguments.output_dir == "-" else None
    if printed:
        _check_printable(printed, arguments)
        order = replace(order, export=None)
    sources = _sources(arguments)
    if arguments.dry_run:
        from offscribe_app.cli.batch import dry_run

        return dry_run(sources, order, use_library=not arguments.no_library, json=arguments.json)
    return _transcribe(sources, order, printed, arguments)


def _list_tracks(arguments: argparse.Namespace) -> int:
    from offscribe_app.cli.batch import list_tracks
    from offscribe_recognizer.audio.filetypes import is_plain_text

    if sources := [source for source in _sources(arguments) if not (source.only_found and is_plain_text(source.path))]:
        return list_tracks(sources, json=arguments.json)
    raise _none_found(arguments)


def _check_printable(export: "Export", arguments: argparse.Namespace) -> None:
    if len(export.formats) > 1:
        raise UsageError("-o - prints one format: choose it with -f, such as -f srt.")
    if arguments.json:
        raise UsageError("--json and -o - both use standard output: for the transcript as JSON, use -f json.")
    if export.formats == ("docx",) and sys.stdout.isatty():
        raise UsageError("A docx file cannot be shown in a terminal: give -o a folder.")


def _sources(arguments: argparse.Namespace) -> list["MediaFile"]:
    from offscribe_app.cli.inputs import expand, read_list
    from offscribe_app.services.scan import scan

    if "-" in arguments.words:
        raise UsageError("A recording cannot be read from standard input: save it as a file first.")
    if not all(arguments.words) or not (arguments.words or arguments.files_from):
        raise UsageError("Name a recording or a folder, as in 'offscribe transcribe talk.mp3'.")
    paths = [path for word in arguments.words for path in expand(word)]
    paths += (path for name in arguments.files_from for path in read_list(name))
    if not paths:
        raise OffscribeError(f"The list {arguments.files_from[0]} names no recordings: give one path a line.")
    if sources := list(scan(paths)):
        return sources
    raise _none_found(arguments)


def _none_found(arguments: argparse.Namespace) -> OffscribeError:
    where = ", ".join([*arguments.words, *arguments.files_from][:3])
    return OffscribeError(f"No recordings were found in {where}: a file with an unusual suffix must be named itself.")


def _transcribe(
    sources: list["MediaFile"], order: "Order", printed: "Export | None", arguments: argparse.Namespace
) -> int:
    from offscribe_app.cli.batch import TerminalQueue, status_of, summary
    from offscribe_app.services.jobs import State

    ended: dict[int, Job] = {}
    with TerminalQueue(use_library=not arguments.no_library, json=arguments.json) as terminal:
        numbers = terminal.queue.add(sources, order)
        unprinted = deque(numbers)

        def on_end(job: "Job") -> None:
            ended[job.id] = job
            while printed and unprinted and unprinted[0] in ended:  # jobs may end out of order
                _print(terminal, ended[unprinted.popleft()], printed)

        terminal.run(on_end)
    jobs = [ended[number] for number in numbers if ended[number].state is not State.SKIPPED]
    if texts := len(numbers) - len(jobs):
        say(f"Skipped as text, not recordings: {texts} {'file' if texts == 1 else 'files'}.")
    if not jobs:
        raise _none_found(arguments)
    for line in summary(jobs):
        say(line)
    return int(any(status_of(job) in ("failed", "incomplete") for job in jobs))


def _print(terminal: "TerminalQueue", job: "Job", export: "Export") -> None:
    if job.entry is None:
        return
    transcript = terminal.library.transcripts.load(job.entry.id)
    content = render(transcript, export.formats[0], export.subtitles, clean=export.clean)
    try:
        if sys.stdout.isatty():
            terminal.display.clear()
            sys.stdout.write(content.decode("utf-8-sig"))
        else:
            sys.stdout.buffer.write(content)
        sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise OutputError(f"The transcript cannot be printed: {error.strerror}.") from error
