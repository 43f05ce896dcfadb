"""LICENCES.txt: our notices, then the licence of everything that is really in the bundle."""

import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path, PureWindowsPath

from building.layout import PACKAGING, RECOGNIZER, ROOT, BuildError, Entry

# Their wheels have no text, or only that of Qt's commercial licence. packaging/licences has the ones that apply.
_TEXT_ELSEWHERE = {"pyside6-addons", "pyside6-essentials", "shiboken6", "sherpa-onnx-core", "tokenizers"}
_NOTICE = re.compile(r"(licen[cs]e|copying|notice|thirdpartynotices)(?!.*\.pyc?$)", re.IGNORECASE)


def distributions_of(entries: list[Entry]) -> list[metadata.Distribution]:
    sources = {Path(source) for _, source, _ in entries}
    found = {
        _name(each): each
        for each in metadata.distributions()
        if any(Path(str(each.locate_file(file))) in sources for file in each.files or ())
    }
    found["pyinstaller"] = metadata.distribution("pyinstaller")  # its loader starts the programs
    found.pop("offscribe", None)
    return [found[name] for name in sorted(found)]


def metadata_of(distributions: list[metadata.Distribution]) -> list[Entry]:
    """So that the frozen program can tell their versions."""
    files = (file for each in distributions for file in each.files or () if file.match("*.dist-info/METADATA"))
    return [(str(PureWindowsPath(file)), str(file.locate()), "DATA") for file in files]


def whole_text(distributions: list[metadata.Distribution]) -> str:
    notices = _read(ROOT / "THIRD-PARTY-NOTICES.md")
    if unlisted := [each.name for each in distributions if not _is_named(_name(each), notices)]:
        raise BuildError(f"Check that {', '.join(unlisted)} may be shipped, and say so in THIRD-PARTY-NOTICES.md.")
    folders = sys.base_prefix, sysconfig.get_path("stdlib")
    python = next(path for folder in folders for path in Path(folder).glob("LICENSE*.txt"))
    parts = [
        ("Offscribe", _read(ROOT / "LICENSE")),
        ("Third-party notices", notices),
        (f"Python {sys.version.split()[0]}", _read(python)),
        ("Silero VAD", _read(RECOGNIZER / "audio/silero/LICENSE")),
        *(part for each in distributions for part in _texts_of(each)),
        *((path.stem, _read(path)) for path in sorted((PACKAGING / "licences").glob("*.txt"))),
    ]
    return "\n".join(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}\n" for title, text in parts)


def _texts_of(distribution: metadata.Distribution) -> Iterator[tuple[str, str]]:
    title = f"{distribution.name} {distribution.version}"
    if _name(distribution) in _TEXT_ELSEWHERE:
        yield title, "Its licence is named in the third-party notices above, and its text follows below."
        return
    files = [file for file in distribution.files or () if _NOTICE.match(file.name)]
    if not files:
        raise BuildError(f"{title} has no licence text: put one into packaging/licences.")
    yield from ((f"{title}: {file.name}", _read(Path(file.locate()))) for file in files)


def _name(distribution: metadata.Distribution) -> str:
    return distribution.name.lower().replace("_", "-")


def _is_named(name: str, notices: str) -> bool:
    return re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", notices.lower().replace("_", "-")) is not None


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
