"""`offscribe search`."""

import argparse
from contextlib import closing
from typing import TYPE_CHECKING

from offscribe_app.cli.terminal import plain, print_json, say
from offscribe_app.cli.verbs import Parser
from offscribe_recognizer.core.clock import clock
from offscribe_recognizer.core.errors import UsageError

if TYPE_CHECKING:
    from offscribe_app.library import Hit


def configure(parser: Parser) -> None:
    parser.usage = "%(prog)s TEXT [options]"
    parser.epilog = "Case, accents and punctuation do not matter."
    parser.takes_text = True
    parser.add_argument("words", nargs="+", metavar="TEXT", help="the words to find")
    parser.add_argument("--limit", type=int, metavar="N", help="stop after this many matches")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each match")


def run(arguments: argparse.Namespace) -> int:
    from offscribe_app.library import Library, library_file

    text, found = " ".join(arguments.words), False
    if not text.strip():
        raise UsageError("Give the words to find, as in 'offscribe search budget meeting'.")
    if arguments.limit is not None and arguments.limit < 1:
        raise UsageError("--limit must be 1 or more.")
    library = Library.open() if library_file().exists() else Library.in_memory()
    with library, closing(library.hits(text, arguments.limit)) as hits:
        for hit in hits:
            _print(hit, json=arguments.json)
            found = True
    if not found:
        say("Nothing was found.")
    return 0


def _print(hit: "Hit", *, json: bool) -> None:
    from offscribe_app.cli.inputs import display_path
    from offscribe_app.library.paths import plain_path

    if json:
        where = {"path": plain_path(hit.path), "start": hit.start, "end": hit.end}
        speaker = {"speaker": hit.speaker} if hit.speaker else {}
        print_json({**where, **speaker, "text": hit.text, "changed": hit.changed})
    else:
        earlier = " (an earlier version)" if hit.changed else ""
        who = f"{hit.speaker}: " if hit.speaker else ""
        print(plain(f"{display_path(hit.path)}{earlier}  {clock(hit.start)}  {who}{hit.text}"), flush=True)
