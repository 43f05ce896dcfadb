"""What a check of `doctor` found, and the report that is safe to paste anywhere."""

import getpass
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from offscribe_recognizer.core.errors import Message

Level = Literal["ok", "warning", "problem"]


@dataclass(frozen=True)
class Finding:
    """Its paths can hold the user's name, so whatever is shown of it goes through `anonymous`."""

    topic: str
    level: Level
    text: Message
    remedy: Message | None = None  # for all that is not ok
    details: tuple[str, ...] = ()  # the lines of a trace


def ok(topic: str, text: Message) -> Finding:
    return Finding(topic, "ok", text)


def warning(topic: str, text: Message, remedy: Message) -> Finding:
    return Finding(topic, "warning", text, remedy)


def problem(topic: str, text: Message, remedy: Message, details: Iterable[str] = ()) -> Finding:
    return Finding(topic, "problem", text, remedy, tuple(details))


def report_lines(findings: list[Finding]) -> Iterator[str]:
    for finding in findings:
        yield f"{finding.level:8} {finding.topic}: {anonymous(finding.text)}"
        yield from (f"{'':8}   {anonymous(line)}" for line in finding.details)
        if finding.remedy:
            yield f"{'':8} Remedy: {anonymous(finding.remedy)}"
    counts = {level: sum(finding.level == level for finding in findings) for level in ("problem", "warning")}
    found = " and ".join(f"{count} {level}{'s' * (count > 1)}" for level, count in counts.items() if count)
    yield from ("", f"{found or 'Nothing wrong'} found.")


def finding_json(finding: Finding) -> dict[str, object]:
    return {
        "topic": finding.topic,
        "level": finding.level,
        "text": anonymous(finding.text),
        "remedy": finding.remedy and anonymous(finding.remedy),
        "details": [anonymous(line) for line in finding.details],
    }


def anonymous(line: Message | str) -> str:
    """With ~ for the home folder, and USER for the user's name in any other path."""
    text, names = str(line), set()
    with suppress(OSError, KeyError, ImportError):  # an account need not have a name
        names.add(getpass.getuser())
    with suppress(RuntimeError):
        if (home := Path.home()).name:
            names.add(home.name)
            spelt = r"[/\\]+".join(map(re.escape, re.split(r"[/\\]", str(home))))
            text = re.sub(rf"(?<!\w){spelt}(?![\w.-])", "~", text, flags=re.IGNORECASE)
    for name in sorted(filter(None, names), key=len, reverse=True):
        # Only inside a path: a user may be called "Model" or "Disk".
        in_path = rf"([/\\][^\s/\\]*?)(?<![^\W_]){re.escape(name)}(?![^\W_])|\b{re.escape(name)}(?=[/\\])"
        text = re.sub(in_path, r"\1USER", text, flags=re.IGNORECASE)
    return re.sub(r"(?i)([/\\](?:Users|home)[/\\]+)[^\s/\\]+", r"\1USER", text)  # also Windows' short names
