"""Models from a hub on this computer."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from offscribe_app.gui.problems import describe
from offscribe_app.gui.widgets import Banner
from offscribe_app.gui.wording import download_text
from offscribe_app.library.settings import load_settings
from offscribe_app.services.jobs import State
from offscribe_recognizer.core.progress import Progress, Stage
from tests import speech
from tests.gui.driving import click, dialog, drop, jobs, pick, press, said, states, until
from tests.models.conftest import hub  # noqa: F401
from tests.models.servers import REPOSITORY, checkpoint_files, write_files
from tests.speakers.test_models import EMBEDDING


@pytest.fixture
def window(launch, hub, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.delenv("OFFSCRIBE_MODELS")
    window = launch(model=None, model_dir=tmp_path / "models")
    until(lambda: window.inventory.models)
    return window


@pytest.fixture
def recordings(tmp_path):
    return [speech.write(tmp_path / f"{length}.wav", speech.silence(length)) for length in (1, 2)]


def installed(window):
    return [model.name for model in window.inventory.models if model.installed]


def banners(window):
    return [text for banner in window.findChildren(Banner) if (text := said(banner))]


def test_nothing_is_fetched_before_a_recording_needs_it_and_cancel_stops_it(window, hub, recordings):  # noqa: F811
    assert (window.toolbar.quality.currentText(), hub.seen) == ("Balanced (small)", [])
    hub.stall_after = 500_000
    drop(window, recordings)
    until(lambda: "of 1 MB" in said(window.queue_notices.banner))
    click(window.queue_notices.banner, "Cancel")
    until(lambda: states(window) == [State.CANCELLED] * 2 and not said(window.queue_notices.banner))


def test_offline_it_says_what_to_do(window, hub, recordings):  # noqa: F811
    hub.answer = (503, {}, b"")
    drop(window, recordings)
    until(lambda: states(window) == [State.FAILED] * 2)
    (only,) = banners(window)
    assert "Connect to the internet" in only
    assert "model.safetensors" in said(window.page.placeholder)
    hub.answer, hub.stall_after = None, 500_000
    click(window.queue_notices.banner, "Retry")
    until(lambda: "Downloading" in said(window.queue_notices.banner) and State.FAILED not in states(window))


def test_a_failed_row_explains_itself_once_the_general_banner_is_dismissed(window, hub, recordings):  # noqa: F811
    hub.answer = (503, {}, b"")
    drop(window, recordings)
    until(lambda: states(window) == [State.FAILED] * 2)
    window.sidebar.list.go_to(jobs(window)[1].id)
    assert banners(window) == [said(window.queue_notices.banner)]
    click(window.queue_notices.banner, "Dismiss")
    assert banners(window) == [said(window.page.state)]


def test_settings_that_cannot_work_get_one_banner_with_the_cause(launch, recordings):
    window = launch(*recordings, device="cuda:7")
    until(lambda: states(window) == [State.FAILED] * 2)
    (only,) = banners(window)
    assert describe(jobs(window)[0].problem) in only


def test_models_are_downloaded_added_moved_and_removed(window, tmp_path):
    window.commands.models.trigger()
    models = dialog(window)
    click(models, "Download")
    until(lambda: installed(window) == ["small"])
    click(models, "Add from Hugging Face…")
    dialog(window).findChild(QLineEdit).setText(REPOSITORY)
    click(dialog(window), "Download")
    until(lambda: installed(window) == ["small", REPOSITORY] and window.toolbar.quality.currentText() == REPOSITORY)

    (drive := tmp_path / "other drive").mkdir()
    click(models, "Move…")
    pick(window, drive)
    until(lambda: "now kept in" in said(models.banner))
    assert load_settings().model_dir == drive
    assert [len(list(folder.rglob("*.safetensors"))) for folder in (tmp_path / "models", drive)] == [0, 2]

    click(models, "Remove…")
    click(dialog(window), "Remove")
    until(lambda: installed(window) == [REPOSITORY])

    click(models, "Add a folder…")
    pick(window, tmp_path)
    until(lambda: "config.json" in said(models.banner))
    click(models, "Add a folder…")
    pick(window, write_files(tmp_path / "mine", checkpoint_files()))
    until(lambda: window.toolbar.quality.currentText() == "mine")


def test_the_vocabulary_is_checked_and_reaches_the_options(launch):
    window = launch()
    window.commands.vocabulary.trigger()
    dialog(window).text.setPlainText("rain => Rayne\nrain => Reign")
    click(dialog(window), "Save")
    assert "line 2" in dialog(window).problem.text()
    dialog(window).text.setPlainText("Offscribe\nrain => Rayne")
    click(dialog(window), "Save")
    assert load_settings().options().vocabulary.corrections == (("rain", "Rayne"),)


def test_choices_are_remembered(launch):
    window = launch()
    window.toolbar.language.setFocus()
    for keys in ("G", "E", "R", "Ctrl+L", "Ctrl+]", "Ctrl+,"):
        press(window, keys)
    dialog(window).fields["beam_size"].setValue(5)
    window = launch()
    assert (window.toolbar.language.currentText(), load_settings().beam_size) == ("German", 5)
    assert window.page.bar.speed.currentData() == 1.25


def test_the_speaker_models_are_downloaded_and_removed_but_are_no_quality(window, hub, tmp_path):  # noqa: F811
    hub.files = {"model.onnx": b"segmentation" * 99, EMBEDDING: b"embedding" * 99}
    window.commands.models.trigger()
    models = dialog(window)
    (row,) = models.list.findItems("Speaker models", Qt.MatchFlag.MatchExactly)
    models.list.setCurrentItem(row)
    assert not models.use.isEnabled() and not models.remove.isEnabled()
    click(models, "Download")
    until(lambda: models.list.currentItem().text(3) == "Downloaded")
    assert len(list((tmp_path / "models").rglob("*.onnx"))) == 2
    assert not models.use.isEnabled() and window.toolbar.quality.findData("speakers") < 0
    click(models, "Remove…")
    click(dialog(window), "Remove")
    until(lambda: "was freed" in said(models.banner) and models.download.isEnabled())
    assert not list((tmp_path / "models").rglob("*.onnx"))


def test_the_speaker_models_download_under_their_own_name():
    assert (
        download_text(Progress(Stage.DOWNLOADING, "speakers", 0, 1))[0] == "Connecting, to download the speaker models…"
    )
    assert download_text(Progress(Stage.DOWNLOADING, "speakers", 5, 10))[0].startswith(
        "Downloading the speaker models: "
    )
