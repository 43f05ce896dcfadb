"""The user's saved choices, as versioned JSON."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from types import NoneType
from typing import Any, Literal, get_args, get_origin, get_type_hints

from offscribe_app.home import settings_folder
from offscribe_app.library.messages import LibraryCode
from offscribe_recognizer.core.errors import Code, Message, OutputError, UsageError
from offscribe_recognizer.core.files import write_atomically
from offscribe_recognizer.core.options import ChineseScript, Options, Precision, Setup, Speakers, Task, Vad
from offscribe_recognizer.core.progress import ignore
from offscribe_recognizer.transcript.document_style import DocumentStyle, Times, Unit
from offscribe_recognizer.transcript.subtitle_style import DEFAULT_STYLE, LIMITS, SubtitleStyle

VERSION = 1


class SettingsCode(Code):
    DAMAGED = "{path} is damaged or unreadable, so the default settings are used: correct or delete that file."


@dataclass(frozen=True, kw_only=True)
class Settings:
    # The command line follows these seven too.
    model: str | None = None
    model_dir: Path | None = None
    speaker_models: Path | None = None
    device: str = "auto"
    precision: Precision = "auto"
    threads: int | None = None
    low_memory: bool = False

    live_model: str | None = None  # for Record and `listen`; None takes the best here that keeps up

    language: str | None = None
    task: Task = "transcribe"
    beam_size: int = 1
    vad: Vad = "normal"
    initial_prompt: str | None = None
    chinese_script: ChineseScript | None = None
    speakers: Speakers | None = None

    auto_export: bool = False
    export_formats: tuple[str, ...] = ("txt", "srt")
    export_folder: Path | None = None  # None is beside the recording
    clean_text: bool = False
    max_line_width: int | None = None  # None takes the subtitles' default
    max_line_count: int | None = None
    min_duration: float | None = None
    max_duration: float | None = None
    max_reading_speed: float | None = None
    min_gap: float | None = None
    speaker_names: bool = False
    highlight_words: bool = False
    document_times: Times | None = "paragraph"  # by default, a document is laid out as the window shows it
    document_unit: Unit = "paragraphs"
    document_speaker_names: bool = True
    document_pauses: bool = False
    document_line_numbers: bool = False
    document_heading: bool = True

    window_language: str | None = None  # None follows the system
    keep_history: bool = True
    watched_folders: tuple[Path, ...] = ()
    notify_at_end: bool = True

    dictation: bool = False  # in the window. `dictate` follows the rest, where it has no flag
    dictation_key: str = "ctrl+alt+space"
    dictation_repeat_key: str = "ctrl+alt+shift+space"  # empty for none
    dictation_mode: Literal["toggle", "hold"] = "toggle"
    dictation_method: Literal["auto", "type", "paste"] = "auto"
    dictation_paste_key: Literal["ctrl+v", "ctrl+shift+v", "shift+insert"] = "ctrl+v"
    dictation_spoken_breaks: bool = False
    dictation_presses_enter: bool = False
    dictation_clean: bool = False
    dictation_keeps_microphone: bool = False
    dictation_overlay: bool = True

    # The window's local server. `serve` goes by its flags.
    server: bool = False
    server_port: int | None = None  # None takes the usual one
    server_origins: tuple[str, ...] = ()
    server_hosts: tuple[str, ...] = ()

    def setup(self, *, isolated: bool = False) -> Setup:
        return Setup(
            model=self.model,
            model_dir=None if os.environ.get("OFFSCRIBE_MODELS") else self.model_dir,
            speaker_models=self.speaker_models,
            device=self.device,
            precision=self.precision,
            threads=self.threads,
            low_memory=self.low_memory,
            isolated=isolated,
        )

    def options(self) -> Options:
        """With the vocabulary of `vocabulary_file()`, whose faults raise `UsageError`."""
        options = _plain_options(self)
        if not vocabulary_file().is_file():
            return options
        from offscribe_recognizer.transcript.vocabulary import read_vocabulary

        words = read_vocabulary(vocabulary_file())
        return replace(options, vocabulary=words if words.terms or words.corrections else None)

    def document_style(self) -> DocumentStyle:
        return DocumentStyle(**{each.name: getattr(self, f"document_{each.name}") for each in fields(DocumentStyle)})

    def subtitle_style(self) -> SubtitleStyle:
        """Limits that make no sense, in a file that was edited by hand, give way to the default ones."""
        style = SubtitleStyle(speaker_names=self.speaker_names, highlight_words=self.highlight_words)
        with suppress(UsageError):
            return replace(style, **{name: getattr(self, name) for name in LIMITS if getattr(self, name) is not None})
        return style


def style_settings(style: SubtitleStyle) -> dict[str, Any]:
    """A subtitle style as changes to the settings."""
    limits = {
        name: None if (value := getattr(style, name)) == getattr(DEFAULT_STYLE, name) else value for name in LIMITS
    }
    return {**limits, "speaker_names": style.speaker_names, "highlight_words": style.highlight_words}


def settings_file() -> Path:
    return settings_folder() / "settings.json"


def vocabulary_file() -> Path:
    """The window's vocabulary, in the format of `--vocabulary`."""
    return settings_folder() / "vocabulary.txt"


def add_to_vocabulary(term: str) -> None:
    """What the user has written in the file stays as it is, unless it is a table, which cannot take a plain line."""
    from offscribe_recognizer.transcript import vocabulary
    from offscribe_recognizer.transcript.text_files import own_code_page, read_text

    path = vocabulary_file()
    text = read_text(path, vocabulary.MAX_FILE_BYTES, ignore, own_code_page()) if path.is_file() else ""
    before = vocabulary.parse_vocabulary(text)
    if term in before.terms:
        return
    wanted = replace(before, terms=(*before.terms, term))
    content = vocabulary.format_vocabulary(wanted)
    with suppress(UsageError):
        if text.strip() and vocabulary.parse_vocabulary(longer := f"{text.rstrip()}\n{term}\n") == wanted:
            content = longer
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, content.encode(errors="replace"))


def load_settings(on_damage: Callable[[Message], object] = lambda problem: None) -> Settings:
    """Never fails: a value that is missing or makes no sense takes its default, and the others stand."""
    stored, settings = _stored(), Settings()
    if stored is None and os.path.isfile(settings_file()):  # noqa: PTH113 (Path's raises in a folder that is locked)
        on_damage(SettingsCode.DAMAGED(path=settings_file()))
    stored = stored or {}
    kinds = get_type_hints(Settings) if stored else {}
    for name in kinds.keys() & stored.keys():
        with suppress(TypeError, UsageError):
            candidate = replace(settings, **{name: _typed(stored[name], kinds[name])})
            candidate.setup()
            candidate.document_style()
            _plain_options(candidate)
            settings = candidate
    return settings


def save_settings(settings: Settings) -> None:
    """Only choices are stored, so that a better default reaches everyone else. A newer version's entries stay."""
    path, stored, defaults = settings_file(), _stored(), asdict(Settings())
    others = {name: value for name, value in (stored or {}).items() if name not in defaults}
    chosen = {name: value for name, value in asdict(settings).items() if value != defaults[name]}
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if stored is None and path.exists():
            path.replace(path.with_suffix(".damaged.json"))
        write_atomically(path, json.dumps({"version": VERSION, **others, **chosen}, indent=2, default=str).encode())
    except OSError as error:
        raise OutputError(LibraryCode.SETTINGS_NOT_SAVED(path=path, reason=error.strerror)) from error


def update_settings(**changes: Any) -> Settings:
    """Change some choices, and keep those that another process has saved meanwhile."""
    settings = replace(load_settings(), **changes)
    save_settings(settings)
    return settings


def _stored() -> dict[str, Any] | None:
    try:
        stored = json.loads(settings_file().read_bytes())
        json.dumps(stored, indent=2)  # what nests too deeply to be written back is damaged too
    except (OSError, ValueError, RecursionError):
        return None
    return stored if isinstance(stored, dict) else None


def _plain_options(settings: Settings) -> Options:
    names = ("language", "task", "beam_size", "vad", "initial_prompt", "chinese_script", "speakers")
    return Options(**{name: getattr(settings, name) for name in names})


def _typed(value: Any, kind: Any) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if NoneType in parts:
        return value if type(value) in parts else _typed(value, parts[0])
    if origin is tuple and isinstance(value, list):
        return tuple(_typed(item, parts[0]) for item in value)
    if kind is Path and isinstance(value, str):
        return Path(value)
    if kind is float and type(value) is int:
        return float(value)
    if type(value) is kind or (origin is Literal and value in parts):
        return value
    raise TypeError(f"not a {kind}")
