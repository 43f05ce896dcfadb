"""Chooses the interface: the window for no arguments or only paths, otherwise the command line."""

import os
import sys
from collections.abc import Sequence

from offscribe_app.cli.verbs import VERBS, run_command
from offscribe_recognizer.engine import serve_if_child


def main(arguments: Sequence[str] | None = None) -> int:
    serve_if_child()  # a frozen program starts itself again to run the engine
    words = list(sys.argv[1:] if arguments is None else arguments)
    if _are_paths(words):
        from offscribe_app.gui.main import main as open_window

        return open_window(words)
    return run_command(words)


def _are_paths(words: list[str]) -> bool:
    if words in ([], ["--tray"]):  # as at sign-in
        return True
    first = words[0]
    if first in VERBS or any(word.startswith("-") for word in words):
        return False
    # A bare word that names nothing is a mistyped verb, not a missing recording.
    return os.path.lexists(first) or any(mark in first for mark in "./\\")
