"""Copies of a video with its subtitles: as a track, or burned into the picture. Importing this loads no codec."""

from enum import StrEnum

from offscribe_recognizer.core.errors import Code


class VideoKind(StrEnum):
    TRACK = "track"
    BURN = "burn"


class VideoCode(Code):
    UNREADABLE = "{name} cannot be read as a video ({cause}): check its name, and that it plays."
    NO_PICTURE = "{name} has no picture to put subtitles on: choose a video."
    NO_SUBTITLES = "{name} has no subtitles to put into the video."
    CANNOT_COPY = "{name} cannot be copied with a subtitle track ({cause}): burn the subtitles in instead."
    CANNOT_ENCODE = "{name} cannot be encoded again ({cause}): add the subtitles as a track instead."
    NO_FONT = "No font on this computer has the letters {letters}: install one that does, such as Noto Sans."
    DAMAGE_SKIPPED = (
        "{name} is damaged or incomplete, so its copy may lack parts. Check that the copy plays to its end."
    )
