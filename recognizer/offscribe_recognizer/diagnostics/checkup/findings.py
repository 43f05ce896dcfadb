"""What a check found, and the report that is safe to paste anywhere."""

import getpass
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

Level = Literal["ok", "warning", "problem"]


@dataclass(frozen=True)
class Finding:
    topic: str
    level: Level
    text: str
    remedy: str | None = None  # for all that is not ok
    details: tuple[str, ...] = ()


def ok(topic: str, text: str) -> Finding:
    return Finding(topic, "ok", text)


def warning(topic: str, text: str, remedy: str) -> Finding:
    return Finding(topic, "warning", text, remedy)


def problem(topic: str, text: str, remedy: str, details: Iterable[str] = ()) -> Finding:
    return Finding(topic, "problem", text, remedy, tuple(details))


def report_lines(findings: list[Finding]) -> Iterator[str]:
    for finding in findings:
        yield f"{finding.level:8} {finding.topic}: {finding.text}"
        yield from (f"{'':8}   {line}" for line in finding.details)
        if finding.remedy:
            yield f"{'':8} Remedy: {finding.remedy}"
    counts = {level: sum(finding.level == level for finding in findings) for level in ("problem", "warning")}
    found = " and ".join(f"{count} {level}{'s' * (count > 1)}" for level, count in counts.items() if count)
    yield from ("", f"{found or 'Nothing wrong'} found.")


def anonymous(finding: Finding) -> Finding:
    return replace(
        finding,
        text=_without_user(finding.text),
        remedy=finding.remedy and _without_user(finding.remedy),
        details=tuple(map(_without_user, finding.details)),
    )


def _without_user(text: str) -> str:
    names = set()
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
