"""Loads the window's and Qt's own translations for the system's language."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator


def install_translations(application: QCoreApplication, folder: Path, locale: QLocale) -> list[QTranslator]:
    """Without a translation of ours, Qt's buttons stay English too: a window in two languages reads worse."""
    ours, qts = QTranslator(application), QTranslator(application)
    if not ours.load(locale, "offscribe", "_", str(folder)):
        return []
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    loaded = [ours, qts] if qts.load(locale, "qtbase", "_", qt_folder) else [ours]
    for translator in loaded:
        application.installTranslator(translator)
    return loaded
