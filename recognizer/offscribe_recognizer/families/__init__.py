"""The kinds of speech model. A family's package is named in the catalogue, and has a function `open_model`."""

from importlib import import_module

from offscribe_recognizer.engine.protocols import Model
from offscribe_recognizer.models.catalogue import MODELS
from offscribe_recognizer.models.files import family_of
from offscribe_recognizer.models.store import LocalModel


def open_model(local: LocalModel) -> Model:
    """Reads its description, and none of its weights."""
    model: Model = import_module(f"{__name__}.{family_of(local.folder)}").open_model(local)
    return model


def import_families() -> None:
    """For a program that loads models on a thread of their own, and must not import from two threads at once."""
    for family in {model.family for model in MODELS if model.family}:
        import_module(f"{__name__}.{family}")
