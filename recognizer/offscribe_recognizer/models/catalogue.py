"""The models that have a short name."""

from dataclasses import dataclass

DEFAULT = "small"


@dataclass(frozen=True)
class NamedModel:
    name: str
    repository: str
    megabytes: int  # of the download
    good_for: str

    @property
    def download_bytes(self) -> int:
        return self.megabytes * 1_000_000

    @property
    def english_only(self) -> bool:
        return self.name.endswith(".en") or self.name.startswith("distil-")

    @property
    def translates(self) -> bool:
        return not self.english_only and self.name != "turbo"


def _openai(name: str, megabytes: int, good_for: str) -> NamedModel:
    return NamedModel(name, f"openai/whisper-{name}", megabytes, good_for)


def _distil(name: str, megabytes: int, good_for: str) -> NamedModel:
    return NamedModel(name, f"distil-whisper/{name}", megabytes, good_for)


MODELS = (
    _openai("tiny", 154, "Fastest; rough drafts of clear speech"),
    _openai("base", 293, "Fast; clear speech on an older computer"),
    _openai("small", 969, "Recommended; good accuracy on most computers"),
    _openai("medium", 3058, "More accurate; slow without a graphics card"),
    NamedModel("turbo", "openai/whisper-large-v3-turbo", 1620, "Close to the best and faster; cannot translate"),
    _openai("large-v3", 3090, "Most accurate; needs a strong computer"),
    _openai("large-v2", 6176, "The previous large model"),
    NamedModel("large-v1", "openai/whisper-large", 6176, "The first large model"),
    _openai("tiny.en", 153, "English only; fastest, rough drafts"),
    _openai("base.en", 293, "English only; fast, for clear speech"),
    _openai("small.en", 969, "English only; good accuracy on most computers"),
    _openai("medium.en", 3058, "English only; more accurate, slow"),
    _distil("distil-small.en", 335, "English only; a lighter small"),
    _distil("distil-medium.en", 791, "English only; a lighter medium"),
    _distil("distil-large-v2", 1515, "English only; a lighter large-v2"),
    _distil("distil-large-v3", 1515, "English only; a lighter large-v3"),
    _distil("distil-large-v3.5", 3028, "English only; the newest lighter large-v3"),
)
ALIASES = {"large": "large-v3", "large-v3-turbo": "turbo"}


def named_model(name: str) -> NamedModel | None:
    """The entry for a short name, an alias or a repository id, in any case."""
    wanted = name.strip().lower()
    wanted = ALIASES.get(wanted, wanted)
    return next((model for model in MODELS if wanted in (model.name, model.repository)), None)
