"""argparse, with one-line errors and flags spelt with `_` or `-`."""

import argparse
import re
from typing import Any, NoReturn

from offscribe_recognizer.core.errors import UsageError


class Parser(argparse.ArgumentParser):
    """Declare flags with underscores; users may type either."""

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
