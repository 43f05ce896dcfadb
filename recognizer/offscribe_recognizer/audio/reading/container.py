"""Opens a view with FFmpeg, which is allowed nothing else."""

from contextlib import suppress
from typing import Any, cast

import av
from av.container import Flags, InputContainer

from offscribe_recognizer.audio.reading.parts import HEAD_SIZE
from offscribe_recognizer.audio.reading.problems import Unreadable, unopenable
from offscribe_recognizer.audio.reading.source import View

_BUFFER_SIZE = 1 << 16
# Tags are often not UTF-8. PyAV 19 always allows for that, and no longer takes the option.
_ANY_TAGS: dict[str, Any] = {"metadata_errors": "replace"} if int(av.__version__.split(".")[0]) < 19 else {}
_PLACES = 8
_PLACE_SIZE = 1 << 15


def open_container(view: View, known_format: str | None = None, **options: str) -> InputContainer:
    # With no protocol allowed, a demuxer can open nothing beyond the view: no address and no other file.
    options["protocol_whitelist"] = "none"
    view.seek(0)
    try:
        container: InputContainer = av.open(
            view, "r", known_format, container_options=options, buffer_size=_BUFFER_SIZE, **_ANY_TAGS
        )
    except av.FFmpegError as error:
        raise unopenable(view.peek(0, HEAD_SIZE)) from error
    # Making up timestamps can hold any number of packets in memory.
    container.flags &= ~cast("int", Flags.gen_pts.value)
    return container


def sampled_duration(view: View, known_format: str) -> float | None:
    """The length of a stream that does not state one, from its bit rate in several places.

    FFmpeg goes by the first frames alone, and is wrong many times over if those are silent.
    """
    size, seconds = 0, 0.0
    step = max(view.size // _PLACES, _PLACE_SIZE)
    for start in range((step - _PLACE_SIZE) // 2, view.size, step):
        place = View(view.source, view.start + start, view.start + min(start + _PLACE_SIZE, view.size))
        with suppress(Unreadable, av.FFmpegError), open_container(place, known_format, probesize="2048") as container:
            for packet in container.demux():
                if packet.duration:
                    size, seconds = size + packet.size, seconds + packet.duration * float(packet.time_base)
    return view.size * seconds / size if size else None
