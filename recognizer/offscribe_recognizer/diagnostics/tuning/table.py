"""The result of `tune` as a table."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from offscribe_recognizer.models.disk import size_text

if TYPE_CHECKING:
    from offscribe_recognizer.diagnostics.tuning.tune import Row, Tuned

_HEADINGS = ("Device", "Precision", "Threads", "Workers", "Batch", "Speed-up", "Loss", "Memory", "Result")


def table_lines(tuned: "Tuned") -> Iterator[str]:
    rows = [_HEADINGS, *map(cells, tuned.candidates)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield f"{tuned.model}, {tuned.speech_seconds:.0f} s of speech, loss of at most {tuned.max_loss:g} points"
    yield from ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    yield from ("", tuned.summary)


def cells(row: "Row") -> tuple[str, ...]:
    marks = [mark for mark, has in (("winner", row.winner), ("default", row.default)) if has]
    return (
        row.device,
        row.precision,
        *(str(number or "-") for number in (row.threads, row.workers, row.batch)),
        "-" if row.speed_up is None else f"{row.speed_up:.2f}",
        "-" if row.loss is None else f"{row.loss:.1f}",
        size_text(row.memory_bytes) if row.memory_bytes else "-",
        ", ".join([*marks, *filter(None, [row.rejected])]) or "passes, but is not clearly faster",
    )
