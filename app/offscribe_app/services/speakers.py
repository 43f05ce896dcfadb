"""Finding the speakers of a transcript that is in the library."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from offscribe_app.library import Entry, Library
from offscribe_recognizer.core.options import Setup, Speakers
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.pipeline.speakers.adding import Labeller, find_speakers


def speakers_of(
    library: Library, entry: Entry, path: Path, speakers: Speakers, setup: Setup, monitor: Monitor
) -> Labeller:
    """What has been heard is kept until the end, so that asking again after a cancel or a crash carries on."""
    options = replace(library.transcripts.recipe(entry.id).options, speakers=speakers)
    place = (entry.fingerprint, f"speakers {options.track or ''}", str(setup.speaker_models or ""))
    windows = library.windows
    labeller = find_speakers(path, options, setup, monitor, windows.kept(*place), partial(windows.keep, *place))
    windows.discard(*place[:2])
    return labeller
