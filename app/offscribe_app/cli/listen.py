"""`offscribe listen`."""

import argparse
import os
from dataclasses import replace

from offscribe_app.cli.flags import add_option_flags, add_setup_flags, options_from, setup_from
from offscribe_recognizer.core.errors import ModelError, UsageError
from offscribe_recognizer.core.options import Setup

_INPUT_HELP = (
    "a microphone's name, or a part of it; 'computer' for what the computer is playing, or 'computer:NAME' on one "
    "output (give --input twice for both); '-' for 16 kHz mono s16le on standard input "
    "(default: the system's microphone)"
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Ctrl+C finishes the text of what was said, and stops. Nothing is saved."
    add = parser.add_argument
    add("--input", action="append", default=[], metavar="NAME", help=_INPUT_HELP)
    add("--list_inputs", action="store_true", help="show what --input can be")
    add("--json", action="store_true", help="print one line of JSON for each partial and final text")
    add_option_flags(parser)
    add_setup_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    from offscribe_app.cli.captions import list_inputs, listen

    # Qt chatters as soon as it is imported. What matters is said in our own words.
    os.environ.setdefault("QT_LOGGING_RULES", "qt.multimedia*=false")
    if arguments.list_inputs:
        list_inputs()
        return 0
    if "-" in arguments.input and len(arguments.input) > 1:
        raise UsageError("Standard input cannot be combined with a device: give one --input.")
    return listen(arguments.input, live_setup_from(arguments), options_from(arguments), as_json=arguments.json)


def live_setup_from(arguments: argparse.Namespace) -> Setup:
    from offscribe_app.library.settings import load_settings
    from offscribe_recognizer.models.store import canonical_name

    if arguments.track is not None:
        raise UsageError("--track is for recordings: use it with 'offscribe transcribe'.")
    setup = replace(setup_from(arguments), model=arguments.model or load_settings().live_model)
    try:
        if setup.model:
            canonical_name(setup.model)
    except ModelError as error:
        raise UsageError(str(error)) from error
    return setup
