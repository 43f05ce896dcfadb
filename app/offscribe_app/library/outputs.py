"""What Offscribe has written, and under which names."""

from dataclasses import dataclass
from pathlib import Path

from offscribe_app.library.database import Database
from offscribe_app.library.paths import folded, pack, place, unpack


@dataclass(frozen=True)
class Name:
    """The start of the file names of one recording's outputs in one folder."""

    folder: bytes  # a place
    stem: str
    source: bytes  # a place
    task: str
    fingerprint: str


@dataclass(frozen=True)
class Output:
    path: Path
    digest: str
    fingerprint: str
    transcript: int
    version: int
    edited: bool  # made from a transcript with the user's corrections
    layout: str  # the format, and the settings that shaped it
    written: bool  # False from just before the file is written until just after


class Outputs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def names(self, source: bytes, fingerprint: str) -> list[Name]:
        """The names given to the file at this place, or to this content anywhere."""
        return self._names("source = ? OR fingerprint = ?", source, fingerprint)

    def holder(self, folder: bytes, stem: str) -> Name | None:
        return next(iter(self._names("folder = ? AND folded = ?", folder, pack(folded(stem)))), None)

    def give(self, name: Name, taken_from: Name | None) -> bool:
        """False if the name is no longer as it was seen, because another process has taken it."""
        key = (name.folder, pack(folded(name.stem)))
        with self._database.writing() as db:
            row = db.execute("SELECT source FROM names WHERE folder = ? AND folded = ?", key).fetchone()
            if row and row[0] not in (name.source, taken_from and taken_from.source):
                return False
            values = (*key, pack(name.stem), name.source, name.task, name.fingerprint)
            db.execute("REPLACE INTO names VALUES (?, ?, ?, ?, ?, ?)", values)
        return True

    def at(self, path: Path) -> list[Output]:
        return self._outputs("place = ?", place(path))

    def of(self, fingerprint: str) -> list[Output]:
        return self._outputs("fingerprint = ?", fingerprint)

    def announce(self, outputs: list[Output]) -> None:
        """Before the files are written, so that no crash can leave one that is not known to be ours."""
        with self._database.writing(durable=True) as db:
            db.executemany("REPLACE INTO outputs VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0)", map(_values, outputs))

    def confirm(self, outputs: list[Output]) -> None:
        with self._database.writing() as db:
            for values in map(_values, outputs):
                db.execute("DELETE FROM outputs WHERE place = ?", values[:1])
                db.execute("INSERT INTO outputs VALUES (?, ?, ?, ?, ?, ?, ?, ?, 1)", values)

    def _names(self, condition: str, *values: object) -> list[Name]:
        with self._database.reading() as db:
            query = f"SELECT folder, stem, source, task, fingerprint FROM names WHERE {condition}"
            rows = db.execute(query, values).fetchall()
        return [Name(folder, stem.decode("utf-8", "surrogatepass"), *rest) for folder, stem, *rest in rows]

    def _outputs(self, condition: str, value: object) -> list[Output]:
        columns = "path, digest, fingerprint, transcript, version, edited, layout, written"
        with self._database.reading() as db:
            rows = db.execute(f"SELECT {columns} FROM outputs WHERE {condition}", (value,)).fetchall()
        return [Output(unpack(path), *rest) for path, *rest in rows]


def _values(output: Output) -> tuple[object, ...]:
    where = (place(output.path), output.digest, pack(output.path.absolute()))
    return (*where, output.fingerprint, output.transcript, output.version, output.edited, output.layout)
