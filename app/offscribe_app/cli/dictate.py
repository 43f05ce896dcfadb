"""`offscribe dictate`."""

import argparse
import os
from dataclasses import replace
from typing import Any

from offscribe_app.cli.flags import add_option_flags, add_setup_flags, options_from
from offscribe_app.cli.listen import live_setup_from
from offscribe_app.cli.verbs import DONE
from offscribe_recognizer.core.errors import UsageError

_COMMANDS = {
    "toggle": "start or stop, for a desktop that binds keys itself",
    "cancel": "drop the dictation, as Esc does",
    "repeat": "type the last dictation again",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Esc cancels a dictation, and Ctrl+C here quits. Absent flags follow the window's dictation options."
    )
    add = parser.add_argument

    def choice(flag: str, setting: str, **details: Any) -> None:
        parser.add_argument(flag, dest=f"dictation_{setting}", default=None, **details)

    choice("--hotkey", "key", metavar="KEY", help="default: ctrl+alt+space")
    choice("--mode", "mode", choices=("toggle", "hold"), help="press to start and stop (default), or hold to talk")
    choice("--repeat_key", "repeat_key", metavar="KEY", help="default: ctrl+alt+shift+space; '' for none")
    choice("--method", "method", choices=("auto", "type", "paste"), help="auto types, where that is known to work")
    choice("--paste_key", "paste_key", choices=("ctrl+v", "ctrl+shift+v", "shift+insert"), help="default: ctrl+v")
    choice("--spoken_breaks", "spoken_breaks", action="store_true", help="follow 'new line' and 'new paragraph'")
    choice(
        "--press_enter",
        "presses_enter",
        action="store_true",
        help="type those breaks with Enter, instead of pasting them",
    )
    choice("--clean", "clean", action="store_true", help="leave out uh, um and their like")
    choice("--keep_open", "keeps_microphone", action="store_true", help="keep the microphone open between dictations")
    add("--input", metavar="NAME", help="a microphone's name, or a part of it (default: the system's)")
    add("--json", action="store_true", help="print a line of JSON when ready, and for each partial and final text")
    add = parser.add_argument_group("tell the running dictation to").add_mutually_exclusive_group().add_argument
    for name, about in _COMMANDS.items():
        add(f"--{name}", dest="command", action="store_const", const=name, help=about)
    add_option_flags(parser)
    add_setup_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.command:
        from offscribe_app.services.dictation.remote import send

        send(arguments.command)
        return DONE

    from offscribe_app.library.settings import load_settings
    from offscribe_app.platform.keyboard.hotkey import Hotkey
    from offscribe_app.services.dictation import DictationCode

    given = {name: value for name, value in vars(arguments).items() if name.startswith("dictation_")}
    settings = replace(load_settings(), **{name: value for name, value in given.items() if value is not None})
    key = Hotkey.parse(settings.dictation_key)
    if settings.dictation_repeat_key and Hotkey.parse(settings.dictation_repeat_key) == key:
        if arguments.dictation_repeat_key:
            raise UsageError(DictationCode.SAME_KEYS())
        settings = replace(settings, dictation_repeat_key="")
    setup, options = live_setup_from(arguments), options_from(arguments)
    options = replace(options, vocabulary=options.vocabulary or settings.options().vocabulary)
    os.environ.setdefault("QT_LOGGING_RULES", "qt.multimedia*=false")
    from offscribe_app.cli.dictating import dictate

    return dictate(settings, setup, options, arguments.input, as_json=arguments.json)
