"""Whisper's tokens: the special ones, the bytes of the others, and text as tokens."""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from offscribe_recognizer.core.errors import ModelError, UsageError
from offscribe_recognizer.core.options import Task, language_code
from offscribe_recognizer.families.whisper.checkpoint import Dimensions
from offscribe_recognizer.families.whisper.messages import WhisperCode
from offscribe_recognizer.models.safetensors import read_json

SPACE = 220  # the token
_ENGLISH_ONLY, _MULTILINGUAL, _WITH_CANTONESE = 51864, 51865, 51866
_LANGUAGE_ORDER = """
en zh de es ru ko fr ja pt tr pl ca nl ar sv it id hi fi vi he uk el ms cs ro da hu ta no th ur hr bg lt la mi ml cy
sk te fa lv bn sr az sl kn et mk br eu is hy ne mn bs kk sq sw gl mr pa si km sn yo so af oc ka be tg sd gu am yi lo
uz fo ht ps tk nn mt sa lb my bo tl mg as tt haw ln ha ba jw su yue
"""

# Whisper uses these to describe sounds and to mark speakers. A colon stays allowed, for times of day.
_MARKUP = frozenset('"#()*+/;<=>@[\\]^_`{|}~「」『』♩♪♫♬♭♮♯')
_MARKUP_TOKENS = frozenset({b" -", b" '", b"--", b" --", b"---", b" ---", b" :", b"\xe2\x99", b" \xe2\x99"})

# Byte-level BPE spells each byte as a printable character.
_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_BYTE_OF = {256 + n: byte for n, byte in enumerate(sorted(set(range(256)) - set(_PRINTABLE)))}


class ModelDescription(Protocol):
    """What a model's folder says of it, in Transformers' terms."""

    folder: Path
    dimensions: Dimensions
    config: dict[str, Any]
    generation: dict[str, Any]


class Tokens:
    """The vocabulary's size fixes the special ids. Fine-tunes often lack or misstate the files that name them."""

    def __init__(self, checkpoint: ModelDescription) -> None:
        self._folder = checkpoint.folder
        self.size = checkpoint.dimensions.vocabulary
        if self.size not in (_ENGLISH_ONLY, _MULTILINGUAL, _WITH_CANTONESE):
            raise ModelError(WhisperCode.WRONG_VOCABULARY(folder=self._folder, size=self.size))
        self.multilingual = self.size != _ENGLISH_ONLY
        self.end = 50257 if self.multilingual else 50256
        self.start = self.end + 1
        codes = _LANGUAGE_ORDER.split()[: 100 if _has_cantonese(checkpoint) else 99]
        self.languages = {code: self.start + 1 + n for n, code in enumerate(codes)} if self.multilingual else {}
        first = self.start + 1 + len(codes)
        self.translate, self.transcribe, _, self.previous, self.no_speech, self.no_timestamps = range(first, first + 6)
        listed = checkpoint.generation.get("suppress_tokens") or checkpoint.config.get("suppress_tokens")
        ids = listed if isinstance(listed, list) else []
        self._listed = [token for token in ids if isinstance(token, int) and 0 <= token < self.end]

    def start_sequence(self, language: str = "en", task: Task = "transcribe") -> list[int]:
        """What tells the decoder the language and the task."""
        if not self.multilingual:
            return [self.start]
        return [self.start, self.languages[language], self.translate if task == "translate" else self.transcribe]

    def piece(self, token: int) -> bytes:
        """A text token's bytes, which may be part of a character."""
        return self._spellings[token].translate(_BYTE_OF).encode("latin-1", "ignore")

    def encode(self, text: str) -> list[int]:
        """Text tokens only: a prompt that spells a special token is still text."""
        return list(self._encoder.encode(text, add_special_tokens=False).ids) if text else []

    @cached_property
    def suppressed(self) -> list[int]:
        """The ids that never belong in a transcript."""
        described = [token for token in self._listed or self._markup() if self.piece(token) != b":"]
        return [*described, *range(self.end + 1, self.size)]

    def uncapitalised(self) -> list[int]:
        """The text tokens that begin with a small letter, or with a quotation mark, after which one could follow."""
        starts = (self.piece(token).decode("utf-8", "ignore").lstrip()[:1] for token in range(self.end))
        return [token for token, start in enumerate(starts) if start.islower() or start in ("'", '"')]

    def _markup(self) -> Iterable[int]:
        for token in range(self.end):
            piece = self.piece(token)
            text = piece.decode("utf-8", "replace").removeprefix(" ")
            if piece in _MARKUP_TOKENS or (text and _MARKUP.issuperset(text)):
                yield token

    @cached_property
    def _spellings(self) -> list[str]:
        try:
            by_id = {token: spelling for spelling, token in self._byte_pairs()["vocab"].items()}
            # The last text token is empty in the multilingual vocabulary, and some files leave it out.
            spellings = [*(by_id[token] for token in range(self.end - 1)), by_id.get(self.end - 1, "")]
        except (KeyError, TypeError, AttributeError) as error:
            raise self._wrong_tokenizer() from error
        if spellings[-1] == "<|endoftext|>" and by_id.get(262) == "Ġthe":  # the English-only vocabulary
            raise self._wrong_tokenizer()
        return spellings

    @cached_property
    def _encoder(self) -> Any:
        from tokenizers import Tokenizer  # only a prompt needs it

        splitter = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True, "use_regex": True}
        description = {"version": "1.0", "added_tokens": [], "pre_tokenizer": splitter, "model": self._byte_pairs()}
        try:
            tokenizer = Tokenizer.from_str(json.dumps(description))
            # Before 1.0, which transformers still asks for, there is nothing to compile.
            return tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
        except Exception as error:  # the library raises nothing narrower
            raise self._wrong_tokenizer() from error

    def _byte_pairs(self) -> dict[str, Any]:
        try:
            if (self._folder / "tokenizer.json").exists():
                return dict(read_json(self._folder / "tokenizer.json")["model"])
            lines = (self._folder / "merges.txt").read_text("utf-8-sig").splitlines()
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise self._wrong_tokenizer() from error
        merges = [line for line in lines if line and not line.startswith("#version")]
        return {"type": "BPE", "vocab": read_json(self._folder / "vocab.json"), "merges": merges}

    def _wrong_tokenizer(self) -> ModelError:
        return ModelError(WhisperCode.WRONG_TOKENIZER(folder=self._folder))


def declared_language(checkpoint: ModelDescription) -> str | None:
    """The language that a fine-tune says it is for, in any of the ways that Transformers has had for that."""
    languages = Tokens(checkpoint).languages
    with suppress(UsageError):
        if (named := language_code(str(checkpoint.generation.get("language") or "").strip("<|>"))) in languages:
            return named
    for settings in (checkpoint.generation, checkpoint.config):
        forced = settings.get("forced_decoder_ids")
        for code, token in languages.items():
            # OpenAI's own files force English, and fine-tunes copy them.
            if code != "en" and isinstance(forced, list) and [1, token] in forced:
                return code
    return None


def _has_cantonese(checkpoint: ModelDescription) -> bool:
    """An older model with one token added at the end has the size of large-v3's vocabulary, but not its ids."""
    sizes = checkpoint.dimensions
    is_older = sizes.mels == 80 and checkpoint.generation.get("no_timestamps_token_id") == 50363
    return sizes.vocabulary == _WITH_CANTONESE and not is_older
