"""The models that have a short name. A row says all that can be known of a model without loading it."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from offscribe_recognizer.core.options import LANGUAGES

DEFAULT = "small"
AUTO = "auto"  # in place of a name: the best installed model for each recording

_ID_PART = r"[A-Za-z0-9_](?:[A-Za-z0-9_.-]{0,94}[A-Za-z0-9_])?"
_ENGLISH = frozenset({"en"})


class ModelPurpose(Enum):
    SPEECH = auto()  # what `--model` takes
    SPEAKERS = auto()


@dataclass(frozen=True)
class ModelPart:
    name: str  # of its folder, below the model's
    repository: str
    file: str


@dataclass(frozen=True)
class NamedModel:
    name: str
    repository: str | None  # of a checkpoint; a model without one has `parts`
    megabytes: int  # of the download
    cost: float  # rough time against tiny's, for estimates and for what live text thinks worth timing
    quality: int  # a rank, higher for fewer mistakes, with gaps for new rows
    good_for: str
    family: str | None = None  # its package in `families`
    languages: frozenset[str] = frozenset()
    translates: bool = False
    prompts: bool = True
    beams: bool = True
    detects_language: bool = True
    window_seconds: float | None = None  # if it was trained on shorter windows than its family
    weaker_in: tuple[tuple[str, int], ...] = ()  # languages in which its rank is lower, with that rank
    aliases: tuple[str, ...] = ()
    settings_file: str = "generation_config.json"  # what its family reads beside config.json, if it is there
    credit: str = ""  # where the licence asks for one
    purpose: ModelPurpose = ModelPurpose.SPEECH
    parts: tuple[ModelPart, ...] = ()

    @property
    def download_bytes(self) -> int:
        return self.megabytes * 1_000_000

    @property
    def english_only(self) -> bool:
        return self.languages == _ENGLISH

    def quality_in(self, language: str | None) -> int:
        return next((rank for code, rank in self.weaker_in if code == language), self.quality)


_whisper = partial(NamedModel, family="whisper", languages=frozenset(LANGUAGES) - {"yue"}, translates=True)
_whisper_v3 = partial(_whisper, languages=frozenset(LANGUAGES))
_english = partial(NamedModel, family="whisper", languages=_ENGLISH)
_early_distil = partial(_english, window_seconds=15)
_EUROPEAN = "bg cs da de el en es et fi fr hr hu it lt lv mt nl pl pt ro ru sk sl sv uk"

# fmt: off
MODELS = (
    # name, repository, megabytes, cost, quality, what it is good for
    _whisper("tiny", "openai/whisper-tiny", 154, 1, 10, "Fastest; rough drafts of clear speech"),
    _whisper("base", "openai/whisper-base", 293, 2, 30, "Fast; clear speech on an older computer"),
    _whisper("small", "openai/whisper-small", 969, 6, 60, "Good accuracy in any language, on most computers"),
    NamedModel(
        "parakeet", "nvidia/parakeet-tdt-0.6b-v3", 2509, 5, 180,
        "Recommended for 25 European languages: very accurate, and faster than small", family="parakeet",
        languages=frozenset(_EUROPEAN.split()), weaker_in=(("el", 95), ("fi", 95)), aliases=("parakeet-tdt-0.6b-v3",),
        prompts=False, beams=False, detects_language=False, settings_file="processor_config.json",
        credit="Parakeet TDT 0.6B v3 is by NVIDIA (https://huggingface.co/nvidia/parakeet-tdt-0.6b-v3), under "
        "CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/). Offscribe converts and quantises it.",
    ),
    _whisper("medium", "openai/whisper-medium", 3058, 30, 90, "More accurate; slow without a graphics card"),
    _whisper_v3("turbo", "openai/whisper-large-v3-turbo", 1620, 30, 160,
                "Close to the best and faster; cannot translate", translates=False, aliases=("large-v3-turbo",)),
    _whisper_v3("large-v3", "openai/whisper-large-v3", 3090, 60, 170,
                "Most accurate; needs a strong computer", aliases=("large",)),
    _whisper("large-v2", "openai/whisper-large-v2", 6176, 60, 150, "The previous large model"),
    _whisper("large-v1", "openai/whisper-large", 6176, 60, 120, "The first large model"),
    _english("tiny.en", "openai/whisper-tiny.en", 153, 1, 20, "English only; fastest, rough drafts"),
    _english("base.en", "openai/whisper-base.en", 293, 2, 40, "English only; fast, for clear speech"),
    _english("small.en", "openai/whisper-small.en", 969, 6, 70, "English only; good accuracy on most computers"),
    _english("medium.en", "openai/whisper-medium.en", 3058, 30, 100, "English only; more accurate, slow"),
    _early_distil("distil-small.en", "distil-whisper/distil-small.en", 335, 8, 50, "English only; a lighter small"),
    _early_distil("distil-medium.en", "distil-whisper/distil-medium.en", 791, 25, 80,
                  "English only; a lighter medium"),
    _early_distil("distil-large-v2", "distil-whisper/distil-large-v2", 1515, 45, 110,
                  "English only; a lighter large-v2"),
    _english("distil-large-v3", "distil-whisper/distil-large-v3", 1515, 45, 130, "English only; a lighter large-v3"),
    _english("distil-large-v3.5", "distil-whisper/distil-large-v3.5", 3028, 45, 140,
             "English only; the newest lighter large-v3"),
    SPEAKER_MODELS := NamedModel(
        "speakers", None, 34, 0, 0, "Telling voices apart, beside any model above", purpose=ModelPurpose.SPEAKERS,
        parts=(
            ModelPart("segmentation", "csukuangfj/sherpa-onnx-pyannote-segmentation-3-0", "model.onnx"),
            ModelPart("embedding", "csukuangfj/speaker-embedding-models",
                      "3dspeaker_speech_campplus_sv_zh_en_16k-common_advanced.onnx"),
        ),
    ),
)
# fmt: on
SPEECH_MODELS = tuple(model for model in MODELS if model.purpose is ModelPurpose.SPEECH)


# The commit to download, so that a change on the hub cannot change anyone's transcripts. A row without one takes main.
_PINNED = {
    "openai/whisper-tiny": "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    "openai/whisper-base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "openai/whisper-small": "973afd24965f72e36ca33b3055d56a652f456b4d",
    "openai/whisper-medium": "abdf7c39ab9d0397620ccaea8974cc764cd0953e",
    "openai/whisper-large-v3-turbo": "41f01f3fe87f28c78e2fbf8b568835947dd65ed9",
    "openai/whisper-large-v3": "06f233fe06e710322aca913c1bc4249a0d71fce1",
    "openai/whisper-large-v2": "ae4642769ce2ad8fc292556ccea8e901f1530655",
    "openai/whisper-large": "4ef9b41f0d4fe232daafdb5f76bb1dd8b23e01d7",
    "openai/whisper-tiny.en": "87c7102498dcde7456f24cfd30239ca606ed9063",
    "openai/whisper-base.en": "911407f4214e0e1d82085af863093ec0b66f9cd6",
    "openai/whisper-small.en": "e8727524f962ee844a7319d92be39ac1bd25655a",
    "nvidia/parakeet-tdt-0.6b-v3": "541d1f99c6b0c3cd0b11a95167540bb8edefd82b",
    "csukuangfj/sherpa-onnx-pyannote-segmentation-3-0": "9403a6902bb58e3d5ae8c7e77c3422de279db2e0",
    "csukuangfj/speaker-embedding-models": "0743f301363dec56491a490f6d6cbc9d67f9a3bf",
}


def named_model(name: str, purpose: ModelPurpose = ModelPurpose.SPEECH) -> NamedModel | None:
    """The row for a short name, an alias or a repository id, in any case."""
    wanted = name.strip().lower()
    for model in MODELS:
        if model.purpose is purpose and wanted in (
            model.name,
            *model.aliases,
            (model.repository or model.name).lower(),
        ):
            return model
    return None


def purpose_of(name: str) -> ModelPurpose:
    """What is not a row's exact name is taken for a speech model's alias, id or folder."""
    return next((model.purpose for model in MODELS if model.name == name), ModelPurpose.SPEECH)


@dataclass(frozen=True)
class Repository:
    name: str  # the short name if it has one, else the id with any revision
    id: str
    revision: str = ""  # the branch, tag or commit that the user asked for
    pinned: str = ""  # the commit that we prefer. Where the hub lacks it, main is taken

    @classmethod
    def catalogued(cls, name: str, id: str) -> "Repository":
        return cls(name, id, pinned=_PINNED.get(id, ""))

    @property
    def full_id(self) -> str:
        return f"{self.id}@{self.revision}" if self.revision else self.id

    @property
    def key(self) -> str:
        """Its folder's name. The hub ignores case, and allows no "--" inside an id."""
        return self.full_id.replace("/", "--").lower()


def repository(text: str) -> Repository | None:
    """The repository that a speech model's short name, or any well-formed `owner/name[@revision]`, stands for."""
    if (named := named_model(text)) and named.repository:
        return Repository.catalogued(named.name, named.repository)
    parts = re.fullmatch(f"({_ID_PART}/{_ID_PART})(?:@({_ID_PART}(?:/{_ID_PART}){{0,2}}))?", text)
    if parts and "--" not in text and ".." not in text:
        return Repository(text, parts[1], parts[2] or "")
    return None
