"""The verbs, and what they share: parsing, exit statuses and how an error is reported.

The verb `name` is the module `name` beside this one, with `configure(parser)` and `run(arguments) -> int`. It is
imported only when it is asked for, and it leaves heavy imports to `run`, so that `--help` answers at once.
"""

import argparse
import importlib
import os
import re
import sys
from typing import Any, NoReturn

from offscribe_app.cli.terminal import prepare_streams, say
from offscribe_recognizer import __version__
from offscribe_recognizer.core.errors import Cancelled, OffscribeError, UsageError

VERBS = {
    "transcribe": "Transcribe files and folders",
    "watch": "Transcribe what arrives in a folder",
    "listen": "Write what is being said, as it is said",
    "dictate": "Press a key in any program, speak, and find the text at the cursor",
    "align": "Give a script its times, or put subtitles back in sync",
    "export": "Write other formats, or a subtitled video, from a transcript or subtitles",
    "serve": "Let other programs use Offscribe in place of OpenAI's audio API",
    "search": "Search all kept transcripts",
    "devices": "List the CPU and the GPUs",
    "models": "List, download, remove and export models",
    "tune": "Find the fastest set-up that gives the right text",
    "doctor": "Check this computer, and say how to mend what is wrong",
    "inspect": "Show the graphs of a model, or any ONNX file",
}

DONE, FAILED, WRONG_USAGE, INTERRUPTED = 0, 1, 2, 130


def run_command(words: list[str]) -> int:
    prepare_streams()
    try:
        status = _dispatch(words)
        sys.stdout.flush()
    except SystemExit as leaving:
        return int(leaving.code or DONE)
    except UsageError as error:
        say(str(error))
        return WRONG_USAGE
    except (KeyboardInterrupt, Cancelled):
        say("Stopped.")
        return INTERRUPTED
    except OffscribeError as error:
        say(str(error))
        return FAILED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except Exception as error:
        from offscribe_app.logs import report_fault

        say(str(report_fault(error)))
        return FAILED
    return status


def _dispatch(words: list[str]) -> int:
    verb, *rest = words
    if verb in ("-h", "--help", "help"):
        if rest and rest[0] in VERBS:
            return _dispatch([rest[0], "--help"])
        print(_overview())
        return DONE
    if verb == "--version":
        print(f"offscribe {__version__}")
        return DONE
    if verb not in VERBS:
        raise UsageError(_unknown(verb))
    module = importlib.import_module(f"offscribe_app.cli.{verb}")
    parser = Parser(prog=f"offscribe {verb}", description=f"{VERBS[verb]}.")
    module.configure(parser)
    status: int = module.run(parser.read(rest))
    return status


def _unknown(word: str) -> str:
    from difflib import get_close_matches

    if close := get_close_matches(word.lower(), VERBS, n=1):
        return f"Unknown command {word!r}: did you mean 'offscribe {close[0]}'?"
    if word.startswith("-") or "." in word or os.path.lexists(word):
        return "A command must come first, as in 'offscribe transcribe talk.mp3 --model base'."
    return f"{word!r} is neither a command nor a file: the commands are {', '.join(VERBS)}."


def _overview() -> str:
    verbs = "\n".join(f"  {verb:<12}{job}" for verb, job in VERBS.items())
    return (
        "usage: offscribe COMMAND [options]\n"
        "       offscribe [PATH ...]        opens the window\n\n"
        "Speech to text that never leaves your computer.\n\n"
        f"commands:\n{verbs}\n\n"
        "options:\n"
        "  -h, --help  Show this help; 'offscribe COMMAND --help' shows a command's options\n"
        "  --version   Show the version"
    )


class Parser(argparse.ArgumentParser):
    """argparse with one-line errors. Declare flags with underscores; users may type `_` or `-`."""

    takes_text = False  # then -word is a word

    def __init__(self, **settings: Any) -> None:
        super().__init__(**{**settings, "allow_abbrev": False})

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message[:1].upper()}{message[1:]}. See '{self.prog} --help'.")

    def read(self, words: list[str]) -> argparse.Namespace:
        if self.takes_text:  # argparse takes nothing that starts with a space for a flag
            words = [f" {word}" if re.fullmatch(r"-[^-].+", word) else word for word in words]
        end = words.index("--") if "--" in words else len(words)
        arguments, rest = self.parse_known_args([*map(_with_underscores, words[:end]), *words[end:]])
        # argparse takes only the first run of positional words, but paths may stand on both sides of a flag.
        literal = {"-", *words[end:]}
        takes_more = isinstance(getattr(arguments, "words", None), list)
        if unknown := [word for word in rest if not takes_more or (word.startswith("-") and word not in literal)]:
            self.error(f"unknown {'option' if unknown[0].startswith('-') else 'argument'} {unknown[0]}")
        if takes_more:
            arguments.words += [word for word in rest if word != "--"]
        return arguments


def _with_underscores(word: str) -> str:
    flag = re.fullmatch(r"--([a-z][a-z_-]*)(=.*)?", word, re.DOTALL)
    return f"--{flag[1].replace('-', '_')}{flag[2] or ''}" if flag else word
