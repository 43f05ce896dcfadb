"""What a value of `--model` means. Nothing here touches the network."""

import difflib
import os
import re
from dataclasses import dataclass
from pathlib import Path

from offscribe_recognizer.core.errors import ModelError
from offscribe_recognizer.models.catalogue import ALIASES, MODELS, named_model
from offscribe_recognizer.models.sherpa_files import is_sherpa_graph

_PART = r"[A-Za-z0-9_](?:[A-Za-z0-9_.-]{0,94}[A-Za-z0-9_])?"
_ADDRESS = re.compile(r"https?://(?:www\.)?(?:huggingface|hf)\.co/([^/?#]+/[^/?#]+)(?:/tree/main)?/?(?:\?.*)?")


@dataclass(frozen=True)
class Repository:
    name: str
    id: str

    @property
    def key(self) -> str:
        """Its folder's name. The hub ignores case, and allows no "--" inside an id."""
        return self.id.replace("/", "--").lower()


def resolve(name: str) -> Repository | Path:
    """A short name wins over a folder of that name, and a folder over a repository id."""
    text = name.strip()
    if address := _ADDRESS.fullmatch(text):
        text = address[1]
    if "/" not in text and (short := repository(text)):
        return short
    path = Path(os.path.expanduser(name))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    if text and not address and os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name too long)
        return _folder(path)
    if found := repository(text):
        return found
    raise _unknown(text)


def repository(text: str) -> Repository | None:
    if named := named_model(text):
        return Repository(named.name, named.repository)
    if re.fullmatch(f"{_PART}/{_PART}", text) and "--" not in text and ".." not in text:
        return Repository(text, text)
    return None


def _folder(path: Path) -> Path:
    if path.is_dir():
        return path.resolve()
    if path.name in ("config.json", "model.safetensors", "model.safetensors.index.json") or is_sherpa_graph(path.name):
        return path.parent.resolve()
    raise ModelError(
        f"{path} is a file, not a model: give a size such as small, or a folder with config.json and model.safetensors."
    )


def _unknown(text: str) -> ModelError:
    if "/" in text or "\\" in text:
        return ModelError(f"There is no model folder {text!r}: check the path, or give a size such as small.")
    close = difflib.get_close_matches(text.lower().removeprefix("whisper-"), [*(m.name for m in MODELS), *ALIASES], 1)
    guess = f" (did you mean {close[0]}?)" if close else ""
    return ModelError(
        f"Unknown model {text!r}{guess}: use tiny, base, small, medium, turbo, large-v3, "
        "another name from `offscribe models list`, a Hugging Face id or a folder."
    )
