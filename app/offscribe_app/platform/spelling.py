"""Dictionaries for spell checking: Windows' own, and otherwise Hunspell's, of which American English is included."""

import ctypes
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from ctypes import byref, c_uint32, c_void_p, c_wchar_p
from itertools import islice
from pathlib import Path
from typing import Protocol

import platformdirs
from PySide6.QtCore import QLocale

from offscribe_app.home import settings_folder
from offscribe_recognizer.runtime import com

_MOST_SUGGESTIONS = 6
_USUAL_CODES = {"no": "nb", "jw": "jv"}  # where dictionaries and Whisper name a language differently

_FACTORY_CLASS, _FACTORY = "7ab36653-1796-484b-bdfa-e74f1db7c1dc", "8e018a9d-2415-4677-bf08-794ea61f94bb"
# Places in the interfaces' tables of methods.
_SUPPORTED_LANGUAGES, _CREATE_CHECKER = 3, 5
_CHECK, _SUGGEST = 4, 5
_NEXT = 3
_IN_PROCESS, _APARTMENT = 1, 2


class Dictionary(Protocol):
    def knows(self, word: str) -> bool: ...

    def suggest(self, word: str) -> list[str]: ...


def dictionaries(language: str) -> Sequence[Dictionary]:
    """For the user's own region and the language's usual one. Use them on the thread that asked."""
    language = _USUAL_CODES.get(language, language)
    regions = [f"{language}_{QLocale.system().name().partition('_')[2]}", QLocale(language).name()]
    with suppress(OSError):
        if found := _of_windows(language, regions):
            return found
    return hunspell_dictionaries(language, regions)


def own_folder() -> Path:
    """Where the user can put a Hunspell dictionary."""
    return settings_folder() / "dictionaries"


def _best(names: Iterable[str], language: str, regions: Sequence[str]) -> list[str]:
    plain = {name.replace("-", "_"): name for name in names if name.replace("-", "_").split("_")[0] == language}
    return [plain[region] for region in dict.fromkeys(regions) if region in plain] or [*plain.values()][:1]


def hunspell_dictionaries(language: str, regions: Sequence[str]) -> Sequence[Dictionary]:
    try:
        import hunspell
    except ImportError:  # Windows on Arm
        return []
    found: dict[str, Path] = {}
    for folder in (*_hunspell_folders(), Path(hunspell.__file__).with_name("dictionaries")):
        for path in sorted(folder.glob(f"{language}*.dic")):
            if all(os.access(each, os.R_OK) for each in (path, path.with_suffix(".aff"))):
                found.setdefault(path.stem, path)
    own = [name for name, path in found.items() if path.parent == own_folder()]
    return [
        _Hunspell(found[name]) for name in dict.fromkeys(_best(own, language, []) + _best(found, language, regions))
    ]


def _hunspell_folders() -> Iterator[Path]:
    yield own_folder()
    yield Path.home() / "Library/Spelling"
    yield from (Path(each) for each in platformdirs.site_data_dir("hunspell", multipath=True).split(os.pathsep))
    yield from Path(os.environ.get("PROGRAMFILES", "/opt")).glob("[Ll]ibre[Oo]ffice*/share/extensions/dict-*")
    yield from Path("/Applications").glob("LibreOffice.app/Contents/Resources/extensions/dict-*")


class _Hunspell:
    def __init__(self, path: Path) -> None:
        import hunspell

        self._checker = hunspell.Hunspell(path.stem, str(path.parent), "utf-8")

    def knows(self, word: str) -> bool:
        with suppress(UnicodeError):  # a letter that the dictionary's encoding lacks
            return bool(self._checker.spell(word))
        return False

    def suggest(self, word: str) -> list[str]:
        with suppress(UnicodeError):
            return list(self._checker.suggest(word))[:_MOST_SUGGESTIONS]
        return []


def _of_windows(language: str, regions: Sequence[str]) -> Sequence[Dictionary]:
    factory, tags = c_void_p(), c_void_p()
    if sys.platform == "win32":
        ole = ctypes.WinDLL("ole32")
        ole.CoInitializeEx(None, _APARTMENT)  # as a rule Qt has done so already
        com.check(ole.CoCreateInstance(com.guid(_FACTORY_CLASS), None, _IN_PROCESS, com.guid(_FACTORY), byref(factory)))
    if not factory:
        return []
    with com.released(factory):
        com.call(factory, _SUPPORTED_LANGUAGES, byref(tags))
        return [_WindowsChecker(factory, tag) for tag in _best(list(_strings(tags)), language, regions)]


class _WindowsChecker:
    """It lasts as long as the process."""

    def __init__(self, factory: c_void_p, tag: str) -> None:
        self._checker = c_void_p()
        com.call(factory, _CREATE_CHECKER, c_wchar_p(tag), byref(self._checker))

    def knows(self, word: str) -> bool:
        errors, error = c_void_p(), c_void_p()
        with suppress(OSError):  # a service that has stopped should not mark every word
            com.call(self._checker, _CHECK, c_wchar_p(word), byref(errors))
            with com.released(errors):
                com.call(errors, _NEXT, byref(error))
        if not error:
            return True
        with com.released(error):
            return False

    def suggest(self, word: str) -> list[str]:
        words = c_void_p()
        with suppress(OSError):
            com.call(self._checker, _SUGGEST, c_wchar_p(word), byref(words))
            return list(islice(_strings(words), _MOST_SUGGESTIONS))
        return []


def _strings(enumerator: c_void_p) -> Iterator[str]:
    """Those of an IEnumString, which is then released."""
    with com.released(enumerator):
        while not com.call(enumerator, _NEXT, c_uint32(1), byref(text := c_wchar_p()), byref(c_uint32())):
            value = text.value or ""
            if sys.platform == "win32":
                ctypes.WinDLL("ole32").CoTaskMemFree(text)
            yield value
