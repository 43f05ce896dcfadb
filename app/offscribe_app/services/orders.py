"""What a job is asked to do."""

from dataclasses import dataclass, field
from pathlib import Path

from offscribe_app.library.settings import Settings
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.transcript.formats import FORMATS, SubtitleStyle


@dataclass(frozen=True)
class Anchor:
    """A folder that stood on a recording's drive. If it goes, the drive has gone and not just the file."""

    folder: Path
    device: int


@dataclass(frozen=True)
class MediaFile:
    """A recording as a scan found it, without opening it."""

    path: Path
    size: int = 0
    modified: int = 0
    anchor: Anchor | None = None
    subfolder: Path = Path()  # where its outputs go under an output folder
    shares_stem: bool = False  # with another recording beside it
    only_found: bool = False  # in a folder, by its suffix: nobody has said that it is a recording


@dataclass(frozen=True)
class Export:
    formats: tuple[str, ...] = ("txt", "srt")
    folder: Path | None = None  # None is beside the recording
    subtitles: SubtitleStyle = field(default_factory=SubtitleStyle)
    overwrite: bool = False

    def __post_init__(self) -> None:
        if unknown := [name for name in self.formats if name not in FORMATS]:
            raise UsageError(f"Unknown format {unknown[0]!r}: use {', '.join(FORMATS)} or all.")


@dataclass(frozen=True)
class Order:
    setup: Setup = field(default_factory=Setup)
    options: Options = field(default_factory=Options)
    export: Export | None = None
    only_for_export: bool = False  # then a recording none of whose files could be written fails at once


def subtitle_style(max_line_width: int | None, max_line_count: int | None) -> SubtitleStyle:
    usual = SubtitleStyle()
    return SubtitleStyle(
        usual.max_line_width if max_line_width is None else max_line_width,
        usual.max_line_count if max_line_count is None else max_line_count,
    )


def export_from(settings: Settings) -> Export:
    style = subtitle_style(settings.max_line_width, settings.max_line_count)
    return Export(settings.export_formats, settings.export_folder, style)


def order_from(settings: Settings) -> Order:
    """What the window asks for. A faulty vocabulary or format raises `UsageError`."""
    export = export_from(settings) if settings.auto_export else None
    return Order(settings.setup(isolated=True), settings.options(), export)
