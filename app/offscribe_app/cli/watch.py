"""`offscribe watch`."""

import argparse
import os

from offscribe_app.cli.flags import add_order_flags, order_from, user_path
from offscribe_app.cli.terminal import say
from offscribe_recognizer.core.errors import UsageError

_MAX_SETTLE_SECONDS = 86_400


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s DIR [options]"
    add = parser.add_argument
    add("folder", type=user_path, metavar="DIR", help="the folder to watch, with its subfolders")
    about = "how long a file must stay unchanged to be complete (default: 5)"
    add("--settle", type=float, metavar="SECONDS", help=about)
    add_order_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    from offscribe_app.cli.batch import TerminalQueue
    from offscribe_app.services.scan import SETTLE_SECONDS

    settle = SETTLE_SECONDS if arguments.settle is None else arguments.settle
    if not 0 < settle <= _MAX_SETTLE_SECONDS:
        raise UsageError(f"--settle must be more than 0 and at most {_MAX_SETTLE_SECONDS} seconds.")
    if arguments.output_dir == "-":
        raise UsageError("watch writes files: give -o a folder, or use --json to follow it from a script.")
    if not os.path.isdir(arguments.folder):  # noqa: PTH112 (Path.is_dir can raise)
        raise UsageError(f"{arguments.folder} is not a folder: check the name, and that its drive is connected.")
    order = order_from(arguments)
    with TerminalQueue(use_library=not arguments.no_library, json=arguments.json) as terminal:
        watcher = terminal.queue.watch(arguments.folder, lambda: order, settle)
        say(f"Watching {arguments.folder}. Ctrl+C stops.")
        try:
            terminal.check(order)  # so that a fault shows while someone is looking
            terminal.run(forever=True)
        finally:
            watcher.stop()
    return 0
