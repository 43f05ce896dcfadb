"""Forwards to the store until nobody imports this."""

from pathlib import Path

from offscribe_recognizer.models.catalogue import ModelPurpose
from offscribe_recognizer.models.store import (
    ListedModel,
    check_speaker_folder,
    fetch_speaker_models,
    list_models,
    remove_model,
)

__all__ = ["NAME", "check_own_folder", "fetch_speaker_models", "listed_speaker_models", "remove_speaker_models"]
NAME = "speakers"
check_own_folder = check_speaker_folder


def listed_speaker_models(model_dir: Path | None) -> ListedModel:
    return list_models(model_dir, ModelPurpose.SPEAKERS)[0]


def remove_speaker_models(model_dir: Path | None) -> int:
    return remove_model(NAME, model_dir)
