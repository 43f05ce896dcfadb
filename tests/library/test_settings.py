import json
import shutil
from pathlib import Path

import pytest

from offscribe_app.library.settings import (
    VERSION,
    Settings,
    load_settings,
    save_settings,
    settings_file,
    update_settings,
    vocabulary_file,
)

CHOSEN = Settings(
    model="base",
    model_dir=Path("models"),
    threads=4,
    language="de",
    chinese_script="traditional",
    auto_export=True,
    export_formats=("docx", "vtt"),
    max_line_width=37,
    keep_history=False,
    watched_folders=(Path("Aufnahmen ü"),),
)


def test_choices_come_back():
    assert load_settings() == Settings()
    save_settings(CHOSEN)
    assert load_settings() == CHOSEN


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_every_released_version_loads(version):
    shutil.copy(Path(__file__).parent / "versions" / f"settings-{version}.json", settings_file())
    assert load_settings() == CHOSEN


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_bad_value_costs_only_itself(encoding):
    stored = {"model": "base", "threads": "many", "beam_size": 99, "language": "Klingon", "watched_folders": "x"}
    settings_file().write_text(json.dumps(stored), encoding)
    assert load_settings() == Settings(model="base")


def test_what_a_newer_version_saved_is_kept():
    settings_file().write_text('{"version": 7, "holograms": true, "model": "base"}')
    update_settings(language="fr")
    assert json.loads(settings_file().read_text()) == {
        "version": 7,
        "holograms": True,
        "model": "base",
        "language": "fr",
    }


@pytest.mark.parametrize("content", ['{"model": "ba', '{"a":' + "[" * 100_000 + "]" * 100_000 + "}"], ids=len)
def test_a_damaged_file_is_named_and_set_aside_not_lost(home, content):
    settings_file().write_text(content)
    problems = []
    assert load_settings(problems.append) == Settings()
    assert [problem.params["path"] for problem in problems] == [settings_file()]
    assert update_settings(language="fr") == load_settings() == Settings(language="fr")
    assert (home / "settings.damaged.json").read_text() == content


def test_the_environment_outranks_a_saved_models_folder(monkeypatch):
    assert CHOSEN.setup().model_dir is None
    monkeypatch.delenv("OFFSCRIBE_MODELS")
    assert CHOSEN.setup().model_dir == Path("models")


def test_the_vocabulary_joins_the_options():
    vocabulary_file().write_text("Okonkwo\nanna => Ana\n")
    assert CHOSEN.options().vocabulary.corrections == (("anna", "Ana"),)
