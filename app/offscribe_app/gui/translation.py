"""The window's language: which ones there are, choosing one, and loading it."""

import os
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from offscribe_recognizer.core.files import asset

ENGLISH = "en"
_PREFIX = "offscribe_"


def window_languages() -> dict[str, Path]:
    """By code, such as de or pt_BR. English has a file too, for its singulars."""
    return {path.stem.removeprefix(_PREFIX): path for path in sorted(asset("translations").glob(f"{_PREFIX}*.qm"))}


def own_name(language: str) -> str:
    """As its speakers write it, so that they find it in a window that they cannot read."""
    translator = QTranslator()
    translator.load(str(window_languages()[language]))
    return translator.translate("Translation", "English", "The name of your language, in it") or "English"


def is_english() -> bool:
    return QCoreApplication.translate("Translation", "English", "The name of your language, in it") == "English"


def choose_language(setting: str | None, system: QLocale) -> tuple[str, QLocale]:
    """The language of the text, and the locale of dates and numbers. A wish that cannot be met is passed over."""
    for wish in filter(None, (os.environ.get("OFFSCRIBE_LANGUAGE"), setting)):
        if language := _nearest(wanted := QLocale(wish.strip())):
            return language, system if system.language() == wanted.language() else wanted
    liked = (QLocale(name) for name in system.uiLanguages() if "-" in name)  # Taiwan's list ends with a bare zh
    return next(filter(None, map(_nearest, liked)), ENGLISH), system


def _nearest(wanted: QLocale) -> str | None:
    """Another country's spelling will do, but not another script."""
    kind = wanted.language(), wanted.script()
    alike = [code for code in window_languages() if (QLocale(code).language(), QLocale(code).script()) == kind]
    return max(alike, key=lambda code: QLocale(code).territory() == wanted.territory(), default=None)


def install_language(application: QCoreApplication, language: str, locale: QLocale) -> list[QTranslator]:
    """Before any widget is made. Qt's own file has the names of keys, and its dialogs and menus."""
    QLocale.setDefault(locale)
    ours, qts = QTranslator(application), QTranslator(application)
    ours.load(f"{_PREFIX}{language}", str(asset("translations")))
    qts.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return [translator for translator in (qts, ours) if application.installTranslator(translator)]
