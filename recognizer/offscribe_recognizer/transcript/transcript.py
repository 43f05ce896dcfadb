"""A recording's whole text."""

import json
import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

from offscribe_recognizer import __version__
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.core.options import Options
from offscribe_recognizer.transcript import saving, stored
from offscribe_recognizer.transcript.formats import FORMATS, render
from offscribe_recognizer.transcript.parts import SPEECH_FAILED, ModelIdentity, Segment, TranscriptWarning
from offscribe_recognizer.transcript.subtitle_style import DEFAULT_STYLE, SubtitleStyle

FORMAT_VERSION = 1


@dataclass(frozen=True, kw_only=True)
class Transcript:
    segments: tuple[Segment, ...]
    language: str | None  # None without speech
    duration: float
    model: ModelIdentity
    options: Options = field(default_factory=Options)
    devices: tuple[str, ...] = ()
    warnings: tuple[TranscriptWarning, ...] = ()

    @property
    def text(self) -> str:
        return "".join(segment.text for segment in self.segments).strip()

    @property
    def complete(self) -> bool:
        """False if some speech could not be transcribed; `warnings` says where."""
        return all(warning.code != SPEECH_FAILED for warning in self.warnings)

    def save(
        self,
        path: str | os.PathLike[str],
        *,
        format: str | None = None,
        max_line_width: int = DEFAULT_STYLE.max_line_width,
        max_line_count: int = DEFAULT_STYLE.max_line_count,
        overwrite: bool = False,
    ) -> None:
        """Writes txt, srt, vtt, tsv, json, docx, md or csv, by the suffix unless `format` is given.

        A file that this process wrote and nobody has edited, or that holds these very bytes, is replaced. Any other
        needs `overwrite=True`, and one that may be a recording is refused even then, with an `OutputError`.
        """
        path = Path(path)
        if format is None and path.suffix[1:].lower() not in FORMATS:
            raise UsageError(f"{path} names no format: end it with .{', .'.join(FORMATS)}, or pass format=.")
        content = render(self, (format or path.suffix[1:]).lower(), SubtitleStyle(max_line_width, max_line_count))
        saving.save(path, content, overwrite=overwrite)

    def to_dict(self) -> dict[str, Any]:
        """What the JSON file holds."""
        return {
            "format_version": FORMAT_VERSION,
            "app_version": __version__,
            "language": self.language,
            "duration": self.duration,
            "model": asdict(self.model),
            "options": stored.options_to_dict(self.options),
            "devices": list(self.devices),
            "warnings": [asdict(warning) for warning in self.warnings],
            "text": self.text,
            "segments": [stored.segment_to_dict(segment) for segment in self.segments],
        }

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> Self:
        """The reverse of `to_dict`. Unknown fields are ignored; what cannot be read raises `UsageError`."""
        version = fields.get("format_version") if isinstance(fields, Mapping) else None
        if not isinstance(version, int) or version < 1:
            raise UsageError("This is not an Offscribe transcript: it has no format_version.")
        if version > FORMAT_VERSION:
            raise UsageError(
                f"This transcript has format version {version}, and this Offscribe reads up to {FORMAT_VERSION}: "
                "update Offscribe."
            )
        try:
            return cls(
                segments=tuple(map(stored.segment_from_dict, fields["segments"])),
                language=stored.optional_text(fields, "language"),
                duration=stored.number(fields, "duration"),
                model=ModelIdentity(stored.text(fields["model"], "name"), stored.text(fields["model"], "revision")),
                options=Options.from_dict(fields.get("options") or {}),
                devices=tuple(map(str, fields.get("devices") or ())),
                warnings=tuple(map(stored.warning_from_dict, fields.get("warnings") or ())),
            )
        except (KeyError, TypeError, ValueError, AttributeError, OverflowError) as error:
            cause = f'"{error.args[0]}" is missing' if isinstance(error, KeyError) else str(error).rstrip(".")
            raise UsageError(f"This transcript is damaged ({cause}): write it again.") from error

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Reads a JSON file that Offscribe wrote."""
        try:
            with Path(path).open("rb") as file:
                head = file.read(64)
                if b"{" not in head:  # so that a film given by mistake is not read into memory
                    raise ValueError("it does not start with {")
                return cls.from_dict(json.loads(head + file.read()))
        except UsageError as error:
            raise UsageError(f"{path}: {error}") from error
        except OSError as error:
            raise UsageError(f"{path} cannot be read ({error.strerror}): check the name.") from error
        except (ValueError, RecursionError) as error:
            raise UsageError(f"{path} is not JSON ({error}): load a transcript that was saved as json.") from error
