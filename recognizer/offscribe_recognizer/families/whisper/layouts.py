"""The two kinds of model folder, for callers that take either."""

from pathlib import Path

from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.sherpa.model import SherpaModel
from offscribe_recognizer.models.files import sherpa_files


def read_model(folder: Path) -> Checkpoint | SherpaModel:
    files = sherpa_files(folder)
    return SherpaModel(files) if files else Checkpoint(folder)
