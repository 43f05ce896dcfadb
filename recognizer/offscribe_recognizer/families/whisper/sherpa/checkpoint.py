"""A model in sherpa-onnx's Whisper layout: its shape from the encoder's metadata, and its tokens."""

import binascii
from functools import cached_property
from pathlib import Path
from typing import Any

from offscribe_recognizer.core.errors import ModelError, UsageError
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.families.whisper.checkpoint import Dimensions
from offscribe_recognizer.families.whisper.messages import WhisperCode
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.models.files import SherpaFiles, read_metadata

# How GPT-2's tokenizer, and so Whisper's, cuts text before it joins bytes.
_PARTS = r"'(?:[stmd]|re|ve|ll)| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+"


class SherpaCheckpoint:
    """Its dimensions name no alignment heads: only the loaded decoder can say whether it gives their attention."""

    def __init__(self, files: SherpaFiles) -> None:
        self.files, self.folder = files, files.tokens.parent
        self._encoder = files.graphs("int8")[0]
        self._metadata = read_metadata(self._encoder)
        layers, heads = self._number("n_text_layer"), self._number("n_text_head", 1)
        self.dimensions = Dimensions(
            mels=self._number("n_mels"),
            width=self._number("n_text_state"),
            vocabulary=self._number("n_vocab"),
            encoder_layers=self._number("n_audio_layer", layers),
            encoder_heads=self._number("n_audio_head", heads),
            decoder_layers=layers,
            decoder_heads=heads,
            text_positions=self._number("n_text_ctx"),
            alignment_heads=(),
        )
        listed = self._metadata.get("non_speech_tokens", "").split(",")
        self.config: dict[str, Any] = {}
        self.generation: dict[str, Any] = {
            "no_timestamps_token_id": self._number("no_timestamps"),
            "suppress_tokens": [int(token) for token in listed if token.strip().isdecimal()],
        }

    def check_precision(self, precision: str) -> None:
        if precision not in (choices := ["auto", *self.files.precisions]):
            raise UsageError(
                EngineCode.NO_SUCH_PRECISION(folder=self.folder, precision=precision, choices=" or ".join(choices))
            )

    def _number(self, key: str, default: int | None = None) -> int:
        text = self._metadata.get(key, str(default))
        if not (text.isdecimal() and len(text) < 8 and int(text)):
            raise ModelError(WhisperCode.NO_METADATA(path=self._encoder, key=key))
        return int(text)


class SherpaTokens(Tokens):
    """The file has no merges. A token's id is its rank, and the pair that makes the lowest is joined first."""

    def __init__(self, model: SherpaCheckpoint) -> None:
        super().__init__(model)
        self._pieces = _read_pieces(model.files.tokens, self.end)

    def piece(self, token: int) -> bytes:
        return self._pieces[token]

    def encode(self, text: str) -> list[int]:
        import regex  # only a prompt needs it

        return [token for part in regex.findall(_PARTS, text) for token in self._joined(part.encode(errors="ignore"))]

    def _joined(self, text: bytes) -> list[int]:
        ranks, parts = self._ranks, [bytes([byte]) for byte in text]
        while len(parts) > 1:
            rank, at = min((ranks.get(parts[at] + parts[at + 1], self.end), at) for at in range(len(parts) - 1))
            if rank == self.end:
                break
            parts[at : at + 2] = [parts[at] + parts[at + 1]]
        return [ranks[part] for part in parts if part in ranks]

    @cached_property
    def _ranks(self) -> dict[bytes, int]:
        return {piece: token for token, piece in enumerate(self._pieces)}


def _read_pieces(path: Path, count: int) -> list[bytes]:
    try:
        lines = (line.split() for line in path.read_text("utf-8-sig").splitlines() if line.strip())
        by_id = {int(line[-1]): binascii.a2b_base64("".join(line[:-1])) for line in lines}
        # The English-only and the multilingual list differ in length by one, and would swap without any other sign.
        if count - 1 in by_id and by_id.get(count) != b"":
            return [by_id[token] for token in range(count)]
    except (OSError, ValueError, KeyError):
        pass
    raise ModelError(WhisperCode.WRONG_TOKENS(path=path))
