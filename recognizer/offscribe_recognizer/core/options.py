"""What to transcribe with (`Setup`) and how (`Options`), and the languages. All is checked when it is made."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from math import inf
from pathlib import Path
from typing import Any, Literal, Self, TypedDict, TypeGuard, get_args

from offscribe_recognizer.core.errors import CoreCode, UsageError

_TABLE = """
en English, zh Chinese, de German, es Spanish, ru Russian, ko Korean, fr French, ja Japanese, pt Portuguese,
tr Turkish, pl Polish, ca Catalan, nl Dutch, ar Arabic, sv Swedish, it Italian, id Indonesian, hi Hindi, fi Finnish,
vi Vietnamese, he Hebrew, uk Ukrainian, el Greek, ms Malay, cs Czech, ro Romanian, da Danish, hu Hungarian, ta Tamil,
no Norwegian, th Thai, ur Urdu, hr Croatian, bg Bulgarian, lt Lithuanian, la Latin, mi Maori, ml Malayalam, cy Welsh,
sk Slovak, te Telugu, fa Persian, lv Latvian, bn Bengali, sr Serbian, az Azerbaijani, sl Slovenian, kn Kannada,
et Estonian, mk Macedonian, br Breton, eu Basque, is Icelandic, hy Armenian, ne Nepali, mn Mongolian, bs Bosnian,
kk Kazakh, sq Albanian, sw Swahili, gl Galician, mr Marathi, pa Punjabi, si Sinhala, km Khmer, sn Shona, yo Yoruba,
so Somali, af Afrikaans, oc Occitan, ka Georgian, be Belarusian, tg Tajik, sd Sindhi, gu Gujarati, am Amharic,
yi Yiddish, lo Lao, uz Uzbek, fo Faroese, ht Haitian Creole, ps Pashto, tk Turkmen, nn Nynorsk, mt Maltese,
sa Sanskrit, lb Luxembourgish, my Myanmar, bo Tibetan, tl Tagalog, mg Malagasy, as Assamese, tt Tatar, haw Hawaiian,
ln Lingala, ha Hausa, ba Bashkir, jw Javanese, su Sundanese, yue Cantonese
"""
LANGUAGES: dict[str, str] = dict(entry.strip().split(" ", 1) for entry in _TABLE.split(","))
MIXED = "mixed"

_ALIASES = {
    "burmese": "my", "castilian": "es", "farsi": "fa", "filipino": "tl", "flemish": "nl", "haitian": "ht",
    "jv": "jw", "letzeburgesch": "lb", "mandarin": "zh", "moldavian": "ro", "moldovan": "ro", "nb": "no",
    "panjabi": "pa", "pushto": "ps", "sinhalese": "si", "valencian": "ca",
}  # fmt: skip
_CODES = {code: code for code in LANGUAGES} | {name.lower(): code for code, name in LANGUAGES.items()} | _ALIASES


def language_code(language: str | None) -> str | None:
    """The code for a code, locale or English name in any case. None means that the language is to be detected."""
    spelt = (language or "auto").strip().lower()
    if spelt == "auto":
        return None
    if spelt == MIXED:
        return MIXED
    code = _CODES.get(spelt) or _CODES.get(spelt.replace("_", "-").split("-")[0])
    if code is None:
        raise UsageError(CoreCode.UNKNOWN_LANGUAGE(language=language))
    return code


Task = Literal["transcribe", "translate"]
Vad = Literal["normal", "sensitive", "off"]
Precision = Literal["auto", "int8", "fp16", "fp32"]
ChineseScript = Literal["simplified", "traditional"]
Speakers = Literal["auto", "channels"] | int

MAX_BEAM_SIZE = 16
MAX_SPEAKERS = 32
MAX_TAIL_PADDINGS = 3000
MAX_THREADS = 256


@dataclass(frozen=True)
class Vocabulary:
    """Names and terms to favour, and (heard, wanted) corrections."""

    terms: tuple[str, ...] = ()
    corrections: tuple[tuple[str, str], ...] = ()

    def __post_init__(self) -> None:
        # A bare string would be taken letter by letter, and a dict's corrections by their keys.
        pairs = tuple(self.corrections.items() if isinstance(self.corrections, Mapping) else self.corrections)
        terms = (self.terms,) if isinstance(self.terms, str) else tuple(self.terms)
        if not _are_strings(terms) or not all(_are_strings(pair) and len(pair) == 2 for pair in pairs):
            raise UsageError(CoreCode.VOCABULARY_CONTENT())
        object.__setattr__(self, "terms", terms)
        object.__setattr__(self, "corrections", tuple(map(tuple, pairs)))


@dataclass(frozen=True, kw_only=True)
class Options:
    """Everything besides the model that decides a recording's text."""

    language: str | None = None  # a code; None detects it once, "mixed" window by window
    task: Task = "transcribe"
    beam_size: int = 1
    initial_prompt: str | None = None
    tail_paddings: int | None = None  # frames of 10 ms; None takes the model's default
    vad: Vad = "normal"
    track: int | str | None = None  # a number from 1, or a language; None takes the default track
    vocabulary: Vocabulary | None = None
    chinese_script: ChineseScript | None = None
    speakers: Speakers | None = None  # by voice ("auto", or how many there are), or one to a channel
    temperature: float = 0.0  # of Whisper's first attempt at a window; 0 takes the likeliest words
    clip_timestamps: tuple[float, ...] = ()  # start, end, start... in seconds; only these parts are transcribed

    def __post_init__(self) -> None:
        _check_type(self.language, str, CoreCode.LANGUAGE_TYPE)
        _check_type(self.initial_prompt, str, CoreCode.PROMPT_TYPE)
        _check_type(self.vocabulary, Vocabulary, CoreCode.VOCABULARY_TYPE)
        object.__setattr__(self, "language", language_code(self.language))
        _check_choice("task", self.task, get_args(Task))
        _check_choice("vad", self.vad, get_args(Vad))
        _check_range("beam_size", self.beam_size, 1, MAX_BEAM_SIZE)
        if self.tail_paddings is not None:
            _check_range("tail_paddings", self.tail_paddings, 0, MAX_TAIL_PADDINGS)
        if self.chinese_script is not None:
            _check_choice("chinese_script", self.chinese_script, get_args(ChineseScript))
        is_count = type(self.speakers) is int and 1 <= self.speakers <= MAX_SPEAKERS
        if self.speakers not in (None, "auto", "channels") and not is_count:
            raise UsageError(CoreCode.BAD_SPEAKERS(most=MAX_SPEAKERS, value=self.speakers))
        if not isinstance(self.temperature, int | float) or not 0 <= self.temperature <= 1:
            raise UsageError(CoreCode.BAD_TEMPERATURE(value=self.temperature))
        object.__setattr__(self, "clip_timestamps", _clip_times(self.clip_timestamps))

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> Self:
        known = {field.name: stored[field.name] for field in fields(cls) if field.name in stored}
        if words := known.get("vocabulary"):
            known["vocabulary"] = Vocabulary(words["terms"], words["corrections"])
        return cls(**known)


class OptionKeywords(TypedDict, total=False):
    """The fields of `Options`, as the public methods take them."""

    language: str | None
    task: Task
    beam_size: int
    initial_prompt: str | None
    tail_paddings: int | None
    vad: Vad
    track: int | str | None
    vocabulary: Vocabulary | None
    chinese_script: ChineseScript | None
    speakers: Speakers | None
    temperature: float
    clip_timestamps: tuple[float, ...]


@dataclass(frozen=True, kw_only=True)
class Setup:
    """Which model runs, and on what."""

    model: str | None = None  # a size, a Hugging Face id or a folder; None takes the default
    model_dir: Path | None = None
    speaker_models: Path | None = None  # a folder with segmentation.onnx and embedding.onnx; None downloads them
    device: str = "auto"
    precision: Precision = "auto"
    threads: int | None = None
    workers: int | None = None  # how many batches the CPU's threads run side by side; None chooses
    batch: int | None = None  # windows in each; None chooses
    low_memory: bool = False
    isolated: bool = False  # run the engine in a child process on the CPU too, so that its crash spares the caller

    def __post_init__(self) -> None:
        object.__setattr__(self, "device", self.device.strip().lower())
        if not re.fullmatch(r"auto|cpu|webgpu|(directml|cuda)(:\d+)?", self.device):
            raise UsageError(CoreCode.UNKNOWN_DEVICE(device=self.device))
        _check_choice("precision", self.precision, get_args(Precision))
        if self.threads is not None:
            _check_range("threads", self.threads, 1, MAX_THREADS)


def _clip_times(times: object) -> tuple[float, ...]:
    """The last clip may lack its end, so a lone 0 is the whole recording."""
    if isinstance(times, tuple | list) and all(isinstance(time, int | float) and 0 <= time < inf for time in times):
        in_order = list(times) == sorted(times)
        if in_order and all(start < end for start, end in zip(times[::2], times[1::2], strict=False)):
            return () if list(times) == [0] else tuple(map(float, times))
    raise UsageError(CoreCode.BAD_CLIPS(value=times))


def _are_strings(values: object) -> TypeGuard[Sequence[str]]:
    return isinstance(values, tuple | list) and all(isinstance(value, str) for value in values)


def _check_type(value: object, kind: type, code: CoreCode) -> None:
    if value is not None and not isinstance(value, kind):
        raise UsageError(code(type=type(value).__name__))


def _check_choice(name: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        *others, last = choices
        raise UsageError(CoreCode.UNKNOWN_CHOICE(option=name, value=value, choices=", ".join(others), last=last))


def _check_range(name: str, value: int, lowest: int, highest: int) -> None:
    if not isinstance(value, int) or not lowest <= value <= highest:
        raise UsageError(CoreCode.OUT_OF_RANGE(option=name, lowest=lowest, highest=highest, value=value))
