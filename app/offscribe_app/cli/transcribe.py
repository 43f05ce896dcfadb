"""`offscribe transcribe`."""

import argparse
import sys
from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from offscribe_app.cli.flags import add_order_flags, check_printable, order_from
from offscribe_app.cli.terminal import plain, print_document, say
from offscribe_app.cli.whisper_flags import add_whisper_flags, ignored_flags_line, verbose_line, with_whisper_flags
from offscribe_recognizer.core.errors import OffscribeError, UsageError

if TYPE_CHECKING:
    from offscribe_app.cli.batch import TerminalQueue
    from offscribe_app.cli.pipes import Pipe
    from offscribe_app.services.jobs import Export, Job, MediaFile, Order, TextRecognised
    from offscribe_recognizer.transcript.parts import Segment


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s PATH [PATH ...] [options]"
    parser.epilog = (
        "-o - prints one format to standard output. Flags may be spelt with _ or -. "
        "The flags of openai-whisper's command are taken too."
    )
    add = parser.add_argument
    add("words", nargs="*", metavar="PATH", help="recordings, folders of them, or wildcards; - is standard input")
    add("--files_from", action="append", default=[], metavar="FILE", help="more paths, one a line; - is standard input")
    add("--dry_run", action="store_true", help="only show what would be done")
    add("--list_tracks", action="store_true", help="only list each recording's audio tracks")
    add_order_flags(parser)
    add_whisper_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.list_tracks:
        return _list_tracks(arguments)
    order = with_whisper_flags(order_from(arguments), arguments)
    sources = _sources(arguments)
    if printed := printed_export(order, sources, arguments):
        order = replace(order, export=None)
    if line := ignored_flags_line(arguments):
        say(line)
    if arguments.dry_run:
        from offscribe_app.cli.batch import dry_run

        return dry_run(_only_files(sources), order, use_library=not arguments.no_library, json=arguments.json)
    return run_batch(sources, order, printed, arguments)


def _list_tracks(arguments: argparse.Namespace) -> int:
    from offscribe_app.cli.batch import list_tracks
    from offscribe_recognizer.audio.filetypes import is_plain_text

    files = _only_files(_sources(arguments))
    if recordings := [file for file in files if not (file.only_found and is_plain_text(file.path))]:
        return list_tracks(recordings, json=arguments.json)
    raise _none_found(arguments)


def printed_export(order: "Order", sources: list["MediaFile | Pipe"], arguments: argparse.Namespace) -> "Export | None":
    """What goes to standard output in place of files: with `-o -`, and by default for what came on standard input."""
    from offscribe_app.cli.pipes import Pipe

    export = order.export
    assert export
    if arguments.output_dir != "-":
        export = export if arguments.output_format else replace(export, formats=("txt",))
        has_no_folder = all(isinstance(source, Pipe) and not source.folder for source in sources)
        if not has_no_folder or export.folder or arguments.json or len(export.formats) > 1:
            return None
    check_printable(export)
    if arguments.json:
        raise UsageError("--json and -o - both use standard output: for the transcript as JSON, use -f json.")
    return export


def _sources(arguments: argparse.Namespace) -> list["MediaFile | Pipe"]:
    """The files, then the pipes."""
    from offscribe_app.cli.inputs import expand, read_list
    from offscribe_app.cli.pipes import pipe_named
    from offscribe_app.services.scan import scan

    if not all(arguments.words) or not (arguments.words or arguments.files_from):
        raise UsageError("Name a recording or a folder, as in 'offscribe transcribe talk.mp3'.")
    if "-" in arguments.words and "-" in arguments.files_from:
        raise UsageError("Standard input can hold a recording or a list, not both: put the list in a file.")
    pipes = {word: pipe for word in arguments.words if (pipe := pipe_named(word))}
    paths = [path for word in arguments.words if word not in pipes for path in expand(word)]
    paths += (path for name in arguments.files_from for path in read_list(name))
    if not (paths or pipes):
        raise OffscribeError(f"The list {arguments.files_from[0]} names no recordings: give one path a line.")
    sources: list[MediaFile | Pipe] = [*scan(paths), *pipes.values()]
    if sources:
        return sources
    raise _none_found(arguments)


def _only_files(sources: list["MediaFile | Pipe"]) -> list["MediaFile"]:
    from offscribe_app.services.jobs import MediaFile

    files = [source for source in sources if isinstance(source, MediaFile)]
    if len(files) < len(sources):
        raise UsageError("A pipe or standard input can be read only once: for a look ahead, save it as a file.")
    return files


def _none_found(arguments: argparse.Namespace) -> OffscribeError:
    where = ", ".join([*arguments.words, *arguments.files_from][:3])
    return OffscribeError(f"No recordings were found in {where}: a file with an unusual suffix must be named itself.")


def run_batch(
    sources: list["MediaFile | Pipe"], order: "Order", printed: "Export | None", arguments: argparse.Namespace
) -> int:
    from offscribe_app.cli.batch import TerminalQueue, status_of, summary
    from offscribe_app.cli.pipes import Pipe
    from offscribe_app.services.jobs import State

    ended: list[Job] = []
    if files := [source for source in sources if not isinstance(source, Pipe)]:
        with TerminalQueue(use_library=not arguments.no_library, json=arguments.json) as terminal:
            ended += _Printer(terminal, printed, arguments).run(files, order)
    for pipe in (source for source in sources if isinstance(source, Pipe)):
        with (
            pipe.copied(order) as (copy, own_order),
            TerminalQueue(use_library=False, json=arguments.json, shown_as=pipe.shown) as terminal,
        ):
            ended += _Printer(terminal, printed, arguments).run([copy], own_order)
    jobs = [job for job in ended if job.state is not State.SKIPPED]
    if texts := len(ended) - len(jobs):
        say(f"Skipped as text, not recordings: {texts} {'file' if texts == 1 else 'files'}.")
    if not jobs:
        raise _none_found(arguments)
    for line in summary(jobs):
        say(line)
    return int(any(status_of(job) in ("failed", "incomplete") for job in jobs))


class _Printer:
    """Runs a batch and prints its text: whole transcripts for `-o -`, and each segment as it comes for `--verbose`."""

    def __init__(self, terminal: "TerminalQueue", printed: "Export | None", arguments: argparse.Namespace) -> None:
        self._terminal, self._printed, self._arguments = terminal, printed, arguments
        self._ended: dict[int, Job] = {}
        self._unprinted: deque[int] = deque()
        self._shown: dict[int, int] = {}  # how many of each job's segments

    def run(self, sources: list["MediaFile"], order: "Order") -> list["Job"]:
        numbers = self._terminal.queue.add(sources, order)
        self._unprinted.extend(numbers)
        self._terminal.run(self._on_end, self._on_text)
        return [self._ended[number] for number in numbers]

    def _on_text(self, text: "TextRecognised") -> None:
        if self._arguments.verbose and not self._arguments.speakers:  # labels can still divide a segment
            self._show(text.job, text.segments)

    def _on_end(self, job: "Job") -> None:
        self._ended[job.id] = job
        load = self._terminal.library.transcripts.load
        if self._arguments.verbose and job.entry:
            self._show(job.id, load(job.entry.id).segments)
        while (export := self._printed) and self._unprinted and self._unprinted[0] in self._ended:
            if entry := self._ended[self._unprinted.popleft()].entry:  # jobs may end out of order
                self._write(
                    export.content(export.formats[0], self._terminal.queue.exporter.chapter(entry), folder=Path())
                )

    def _show(self, job: int, segments: Iterable["Segment"]) -> None:
        for segment in segments:
            if segment.id >= self._shown.get(job, 0):
                self._shown[job] = segment.id + 1
                if self._printed or self._arguments.json:  # standard output is taken
                    self._terminal.display.say(verbose_line(segment))
                else:
                    self._write(f"{plain(verbose_line(segment))}\n".encode())

    def _write(self, content: bytes) -> None:
        if sys.stdout.isatty():
            self._terminal.display.clear()
        print_document(content)
