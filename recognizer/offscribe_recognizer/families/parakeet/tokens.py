"""Parakeet's tokens as text, and the ways in which they can spell the vocabulary's terms."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import regex
from numpy.typing import NDArray

from offscribe_recognizer.core.errors import ModelError
from offscribe_recognizer.families.parakeet.checkpoint import ParakeetCode
from offscribe_recognizer.models.safetensors import read_json

_CYRILLIC, _GREEK, _LATIN = (regex.compile(rf"\p{{{script}}}") for script in ("Cyrillic", "Greek", "Latin"))
_SCRIPTS = {"bg": _CYRILLIC, "ru": _CYRILLIC, "uk": _CYRILLIC, "el": _GREEK}
_CONTROL = re.compile(r"<.+>")


class Pieces:
    """Each token's text, with a space in front if it starts a word. The blank and the control tokens have none."""

    def __init__(self, folder: Path, vocabulary: int) -> None:
        path = folder / "tokenizer.json"
        self.texts = [""] * vocabulary
        try:
            for piece, token in read_json(path)["model"]["vocab"].items():
                self.texts[token] = "" if _CONTROL.fullmatch(piece) else piece.replace("▁", " ")
        except (KeyError, IndexError, TypeError, AttributeError) as error:
            raise ModelError(ParakeetCode.TOKENIZER_DIFFERS(path=path)) from error

    def foreign(self, language: str) -> NDArray[np.bool_]:
        """For each token, whether it has letters and none is of the language's script."""
        script = _SCRIPTS.get(language, _LATIN)
        return np.array([any(map(str.isalpha, text)) and not script.search(text) for text in self.texts])


class Spellings:
    """Every way to write the terms with tokens: the model need not split a rare name as its tokenizer would."""

    def __init__(self, terms: Iterable[str], pieces: Pieces) -> None:
        self.terms = {f" {spelling}" for term in terms for spelling in (term, term[:1].upper() + term[1:])}
        tokens = {text: token for token, text in enumerate(pieces.texts) if text}
        longest = max(map(len, tokens), default=0)
        following: dict[str, set[int]] = defaultdict(set)
        for term in self.terms:
            for written in range(len(term)):
                next_texts = (term[written : written + length] for length in range(1, longest + 1))
                following[term[:written]].update(tokens[text] for text in next_texts if text in tokens)
        self._following = {written: np.array(sorted(each), np.intp) for written, each in following.items()}

    def following(self, written: str) -> NDArray[np.intp]:
        """The tokens that carry on with some term that begins like this."""
        return self._following.get(written, _NO_TOKENS)


_NO_TOKENS = np.zeros(0, np.intp)
