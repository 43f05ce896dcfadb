"""What the installer says, in the window's languages. The translations are in the window's own files."""

from collections.abc import Callable, Iterator
from pathlib import Path
from xml.etree import ElementTree

# NSIS's names. The installer takes the language of Windows if it is among these, and otherwise the first.
LANGUAGES = {
    "en": "English",
    "de": "German",
    "es": "Spanish",
    "fr": "French",
    "ja": "Japanese",
    "pt_BR": "PortugueseBR",
    "ru": "Russian",
    "zh_CN": "SimpChinese",
}
_FIELDS = {"folder": "$INSTDIR", "earlier": "$Earlier", "data": r"$LOCALAPPDATA\offscribe"}


def _texts(translate: Callable[[str, str], str]) -> dict[str, str]:
    return {
        "Welcome": translate(
            "Installer",
            "Offscribe turns speech into text without sending anything over the internet. Everything that it needs is "
            "in this installer.",
        ),
        "Finished": translate(
            "Installer", "Offscribe is in the Start menu. Drop a recording on its window to get the text."
        ),
        "Verb": translate("Installer", "Transcribe with Offscribe"),
        "Purpose": translate("Installer", "Speech to text that stays on this computer"),
        "ProgramSection": translate("Installer", "Offscribe, with the base model"),
        "MenuSection": translate("Installer", "“Transcribe with Offscribe” in Explorer"),
        "DesktopSection": translate("Installer", "Desktop shortcut"),
        "PathSection": translate("Installer", "Command for terminals (PATH)"),
        "Unwritable": translate("Installer", "{folder} cannot be written. Choose another folder."),
        "NotOnPath": translate("Installer", "Offscribe is installed, but could not be added to PATH."),
        "OldWindows": translate(
            "Installer", "Offscribe needs 64-bit Windows 10 (version 1903 or later) or Windows 11."
        ),
        "Elsewhere": translate("Installer", "Offscribe is installed in {earlier}. To move it, uninstall it first."),
        "Administrator": translate("Installer", "Changing Offscribe for all users needs an administrator."),
        "Closing": translate("Installer", "Closing Offscribe"),
        "StillRunning": translate(
            "Installer", "Offscribe is still running. Close it, also in terminals and for other users, and then retry."
        ),
        "DeleteData": translate(
            "Installer",
            "Also delete your library of transcripts, your settings and your downloaded models?\n\nThis deletes {data} "
            "for good. Your recordings and the files that you exported stay.",
        ),
        "NotDeleted": translate("Installer", "Not all of {data} could be deleted."),
    }


def language_lines(translations: Path) -> Iterator[str]:
    """NSIS's script for each language and its texts."""
    for code, language in LANGUAGES.items():
        messages = ElementTree.parse(translations / f"offscribe_{code}.ts").findall("context[name='Installer']/message")
        known = {message.findtext("source"): message.findtext("translation") for message in messages}
        yield f"!insertmacro MUI_LANGUAGE {language}"
        for name, english in _texts(lambda _, text: text).items():
            text = (known.get(english) or english).replace("$", "$$").replace('"', '$\\"').replace("\n", "$\\n")
            yield f'LangString {name} ${{LANG_{language.upper()}}} "{text.format_map(_FIELDS)}"'
