"""`offscribe watch`."""

import argparse
import os

from offscribe_app.cli.flags import (
    add_option_flags,
    add_output_flags,
    add_setup_flags,
    add_speaker_flags,
    order_from,
    user_path,
)
from offscribe_app.cli.terminal import say
from offscribe_recognizer.core.errors import UsageError

_MAX_SETTLE_SECONDS = 86_400


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s DIR [options]"
    add = parser.add_argument
    add("folder", type=user_path, metavar="DIR", help="the folder to watch, with its subfolders")
    add(
        "--settle",
        type=float,
        metavar="SECONDS",
        help="how long a file must stay unchanged to be complete (default: 5)",
    )
    add_output_flags(parser)
    add_option_flags(parser)
    add_speaker_flags(parser)
    add_setup_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    from offscribe_app.cli.session import Session
    from offscribe_app.services.watch import SETTLE_SECONDS

    settle = SETTLE_SECONDS if arguments.settle is None else arguments.settle
    if not 0 < settle <= _MAX_SETTLE_SECONDS:
        raise UsageError(f"--settle must be more than 0 and at most {_MAX_SETTLE_SECONDS} seconds.")
    if arguments.output_dir == "-":
        raise UsageError("watch writes files: give -o a folder, or use --json to follow it from a script.")
    if not os.path.isdir(arguments.folder):  # noqa: PTH112 (Path.is_dir can raise)
        raise UsageError(f"{arguments.folder} is not a folder: check the name, and that its drive is connected.")
    order = order_from(arguments)
    with Session(keeps=not arguments.no_library, json=arguments.json) as session:
        session.queue.load_model(order.setup, order.options)  # so that a fault shows while someone is looking
        watcher = session.queue.watch(arguments.folder, lambda: order, settle)
        say(f"Watching {arguments.folder}. Ctrl+C stops.")
        try:
            session.follow(lambda job: None, forever=True)
        finally:
            watcher.stop()
    return 0
