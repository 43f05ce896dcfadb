"""Saves a subtitled copy under a free name. No file is ever replaced, since it may be a recording."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import av
from av.container import InputContainer

from offscribe_app.library.paths import openable, plain_path
from offscribe_app.platform.power import SleepInhibitor
from offscribe_app.services.messages import ServiceCode
from offscribe_app.services.video import VideoCode, VideoKind
from offscribe_app.services.video.burning import burn
from offscribe_app.services.video.copying import Remuxer, picture_of
from offscribe_app.services.video.track import add_track, container_for
from offscribe_recognizer.audio.ffmpeg import ANY_TAGS
from offscribe_recognizer.core.errors import AudioError, OutputError
from offscribe_recognizer.core.files import draft_beside, replace_with_retries
from offscribe_recognizer.core.progress import Listener, Progress, Stage, ignore
from offscribe_recognizer.transcript.parts import TranscriptData
from offscribe_recognizer.transcript.subtitle_style import SubtitleStyle

# No playlist is among them, so a file cannot lead to another file or to an address.
_CONTAINERS = "mov,matroska,avi,mpegts,mpeg,asf,flv,mxf,ogg,dv,nut,rm,wtv"
_MARKS = {VideoKind.TRACK: "subtitled", VideoKind.BURN: "burned-in"}


def save_video(
    recording: Path,
    transcript: TranscriptData,
    style: SubtitleStyle,
    kind: VideoKind,
    folder: Path,
    stem: str,
    listener: Listener = ignore,
) -> Path:
    """Writes STEM.subtitled.mp4 or the like, whole or not at all. `listener` may raise `Cancelled`."""
    if not transcript.text:
        raise OutputError(VideoCode.NO_SUBTITLES(name=recording.name))
    awake = SleepInhibitor()
    with _opened(recording) as source:
        format, suffix = container_for(source, recording) if kind is VideoKind.TRACK else ("mp4", ".mp4")
        stem = f"{stem}.{_MARKS[kind]}"
        target, total = _free_path(folder, stem, suffix), (source.duration or 0) / av.time_base

        def report(seconds: float) -> None:
            awake.working()
            listener(Progress(Stage.EXPORTING, target.name, seconds, total))

        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with draft_beside(target) as draft:
                with av.open(str(draft), "w", format) as output:
                    remuxer = Remuxer(source, output, report)
                    (add_track if kind is VideoKind.TRACK else burn)(remuxer, transcript, style)
                with draft.open("r+b") as file:
                    os.fsync(file.fileno())
                replace_with_retries(draft, target := _free_path(folder, stem, suffix))
        except OSError as error:
            raise OutputError(ServiceCode.OUTPUT_NOT_WRITTEN(path=plain_path(target), reason=error.strerror)) from error
        except (av.FFmpegError, ValueError) as error:
            code = VideoCode.CANNOT_COPY if kind is VideoKind.TRACK else VideoCode.CANNOT_ENCODE
            raise OutputError(code(name=recording.name, cause=getattr(error, "strerror", error))) from error
        finally:
            awake.resting()
    if remuxer.damaged:
        listener(VideoCode.DAMAGE_SKIPPED(name=recording.name))
    return target


@contextmanager
def _opened(path: Path) -> Iterator[InputContainer]:
    if os.path.lexists(path) and not path.is_file():  # opening a pipe would wait for ever
        raise AudioError(VideoCode.NO_PICTURE(name=path.name))
    options = {"protocol_whitelist": "file", "format_whitelist": _CONTAINERS}
    try:
        source = av.open(str(openable(path.absolute())), container_options=options, **ANY_TAGS)
    except av.ArgumentError as error:  # another kind of container, such as MP3 or WAV
        raise AudioError(VideoCode.NO_PICTURE(name=path.name)) from error
    except av.FFmpegError as error:
        raise AudioError(VideoCode.UNREADABLE(name=path.name, cause=error.strerror)) from error
    with source:
        if picture_of(source) is None:
            raise AudioError(VideoCode.NO_PICTURE(name=path.name))
        yield source


def _free_path(folder: Path, stem: str, suffix: str) -> Path:
    names = (f"{stem}.{number}{suffix}" if number > 1 else stem + suffix for number in count(1))
    return next(path for name in names if not os.path.lexists(path := openable(folder.absolute() / name)))
