"""The first start's question, and freeing a model's disk space."""

import numpy as np
import pytest

from offscribe_app.library.settings import load_settings
from offscribe_recognizer.models.recommendation import Computer
from tests.checkpoints import write_checkpoint
from tests.gui.driving import click, dialog, rest, said, until
from tests.models.conftest import hub  # noqa: F401


@pytest.fixture
def first_start(launch, hub, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.delenv("OFFSCRIBE_MODELS")
    laptop = Computer(operations=200e9, memory=8e9, has_gpu=False)
    monkeypatch.setattr("offscribe_recognizer.diagnostics.computer.measure_computer", lambda: laptop)
    window = launch(model=None, model_dir=tmp_path / "models")
    until(window.advice.isVisible)
    window.advice.languages[0].choose("de")
    return window


def test_the_advice_follows_the_languages_and_is_given_once(first_start, launch, hub):  # noqa: F811
    advice = first_start.advice
    assert all(part in advice.advice.text() for part in ("parakeet", "2.5 GB", "An hour of sound takes about"))
    advice.languages[1].choose("ja")
    assert "small" in advice.advice.text() and "969 MB" in advice.advice.text()
    click(advice, "Not now")
    window = launch(model=None)
    until(lambda: window.inventory.models)
    rest(0.1)
    assert not window.advice.isVisible() and hub.seen == []
    window.commands.recommend.trigger()
    until(window.advice.isVisible)


def test_the_advised_model_is_downloaded_prepared_and_trimmed(first_start, hub, tmp_path):  # noqa: F811
    window, advice = first_start, first_start.advice
    folder = write_checkpoint(tmp_path / "model", encoder_layers=1, dtype=np.float16)
    hub.files = {path.name: path.read_bytes() for path in folder.iterdir()}
    advice.languages[0].choose("ja")
    click(advice, "Download")
    until(lambda: "is ready" in said(advice.banner))
    assert load_settings().model == "small"
    click(advice.banner, "Models…")
    models = dialog(window)
    click(models, "Free space…")
    click(dialog(window), "Free")
    until(lambda: "was freed" in said(models.banner))
    assert not list((tmp_path / "models").rglob("*.safetensors"))
    click(models, "Download")
    until(models.trim.isEnabled)


def test_the_start_page_names_the_download_that_a_recording_would_start(launch, tmp_path, monkeypatch):
    monkeypatch.setenv("OFFSCRIBE_MODELS", str(tmp_path))
    window = launch(model="medium")
    until(lambda: "3.1 GB" in window.welcome.download.text())
