"""Loads what the program otherwise loads only when it is needed, so that a gap in the bundle fails the build."""

import importlib
import pkgutil


def load_everything() -> None:
    names = [name for package in ("offscribe_app", "offscribe_recognizer") for name in _modules_of(package)]
    for name in names:
        importlib.import_module(name)
    _use_data_files()
    print(f"Loaded {len(names)} modules.")


def _modules_of(package: str) -> list[str]:
    found = pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}.")
    return [module.name for module in found]


def _use_data_files() -> None:
    import budoux
    import sherpa_onnx  # noqa: F401
    from PySide6.QtCore import QLocale
    from PySide6.QtMultimedia import QMediaPlayer
    from PySide6.QtWidgets import QApplication

    from offscribe_app.gui.dialogs.manual import manual_folder
    from offscribe_app.gui.theme import application_icon
    from offscribe_app.gui.translation import install_language, window_languages
    from offscribe_app.platform.spelling import hunspell_dictionaries
    from offscribe_recognizer.runtime.kernels import usable_instruction_sets
    from offscribe_recognizer.transcript.text import convert
    from offscribe_recognizer.transcript.text_files import decode

    application = QApplication([])
    importlib.import_module("soundcard")  # after Qt, as in the program: both start COM
    translators = [install_language(application, each, QLocale()) for each in window_languages() if each != "en"]
    results = {
        "translations": {*map(len, translators)} == {2},  # ours and Qt's
        "the guides": any(manual_folder().glob("guides/*.md")) and any(manual_folder().glob("images/*.png")),
        "the fused operators": bool(usable_instruction_sets()),
        "Chinese conversion": convert("头发", "traditional") == "頭髮",
        "Japanese phrases": len(budoux.load_default_japanese_parser().parse("今日は天気です。")) > 1,
        "text encodings": decode("Добрый день".encode("cp1251"), "") == "Добрый день",
        "spelling": any(each.knows("window") for each in hunspell_dictionaries("en", [])),
        "the icon": not application_icon().pixmap(32).isNull(),
        "playback": QMediaPlayer(application).isAvailable(),
    }
    if failed := [name for name, works in results.items() if not works]:
        raise RuntimeError(f"The bundle lacks what is needed for {', '.join(failed)}.")
