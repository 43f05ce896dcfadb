"""The window's list between sessions: the library's transcripts, and the jobs that were not finished."""

import json
import threading
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from typing import Any

from offscribe_app.library import Entry, Library, LibraryError
from offscribe_app.services.board import Board
from offscribe_app.services.events import Job, State
from offscribe_app.services.orders import Anchor, Export, MediaFile, Order
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.transcript.formats import SubtitleStyle

_CLAIM = "queue"
_MAX_STRIKES = 3
_PLAIN_FIELDS = ("message", "position", "duration", "afresh", "fingerprint", "work", "strikes")


class History:
    """Only one process at a time keeps its queue in the library. Another sees the transcripts alone."""

    def __init__(self, library: Library, board: Board) -> None:
        self._library, self._board = library, board
        self._owner = False
        self._saving = threading.Lock()
        self._positions: dict[int, float] = {}  # of the jobs that were moved; the others stand at their ids
        self.deleting: set[int] = set()  # transcripts that have left the list but not yet the library

    def restore(self) -> None:
        entries = {entry.id: entry for entry in self._library.transcripts.entries()}
        with suppress(LibraryError):
            self._owner = self._library.claims.take(_CLAIM)
        unfinished = []
        read_order = cache(_order_from)  # thousands of jobs share one
        for record in self._library.queued.load() if self._owner else ():
            with suppress(UsageError, KeyError, TypeError, ValueError):  # written by another version
                job = _job_from(record, read_order(json.dumps(record["order"])), entries.get(record["transcript"]))
                entries.pop(record["transcript"], None)
                unfinished.append(job)
        self._board.add([*map(finished_job, entries.values()), *unfinished])
        self.save(everything=True)

    def save(self, *, everything: bool = False) -> None:
        """A failure to save leaves the jobs marked, for the next time."""
        with self._saving:
            with self._board.lock:
                changed, self._board.unsaved = self._board.unsaved, set()
                if not self._owner or not (changed or everything):
                    return
                jobs = self._board.jobs
                due = [jobs[number] for number in (jobs if everything else changed) if number in jobs]
            orders = cache(asdict)  # thousands of jobs share one
            records = [
                (job.id, self._position(job.id), _record(job, orders(job.order) if job.order else None))
                for job in due
                if job.state is not State.DONE
            ]
            try:
                self._library.queued.save(records, changed, afresh=everything)
            except LibraryError:
                with self._board.lock:
                    self._board.unsaved |= changed

    def moved(self, number: int) -> None:
        """Give a job a position between its new neighbours', so that no other needs saving. Hold the board's lock."""
        ids = list(self._board.jobs)
        index = ids.index(number)
        low = self._position(ids[index - 1]) if index else min(map(self._position, ids)) - 1
        high = self._position(ids[index + 1]) if index + 1 < len(ids) else max(ids) + 1
        self._positions[number] = (low + high) / 2
        self._board.unsaved.add(number)
        if not low < self._positions[number] < high:  # no number is left between them
            self._positions = {other: float(position) for position, other in enumerate(ids)}
            self._board.unsaved.update(ids)

    def _position(self, number: int) -> float:
        return self._positions.get(number, number)

    def release(self) -> None:
        if self._owner:
            self._owner = False
            self._library.claims.release(_CLAIM)

    def reconcile(self, fingerprints: set[str] | None = None) -> None:
        """Give each transcript a row, and take away the finished rows whose transcript is superseded or deleted."""
        list_entries = self._library.transcripts.entries
        found = list_entries() if fingerprints is None else [e for one in fingerprints for e in list_entries(one)]
        with self._board.lock:
            entries = {entry.id: entry for entry in found if entry.id not in self.deleting}
            jobs = list(self._board.jobs.values())
            listed = [
                (job, job.entry)
                for job in jobs
                if job.entry and (fingerprints is None or job.entry.fingerprint in fingerprints)
            ]
            for job, old in listed:
                if job.state is State.DONE and entries.get(old.id, old) != old:
                    self._board.change(job.id, entry=entries[old.id])
            self._board.remove(self._stale([job for job, _ in listed if job.state is State.DONE], entries))
            shown = {entry.id for _, entry in listed}
            arriving = {job.fingerprint for job in jobs if job.id in self._board.attempts}
            missing = (entry for entry in entries.values() if entry.id not in shown)
            self._board.add(finished_job(entry) for entry in missing if entry.fingerprint not in arriving)

    @staticmethod
    def _stale(finished: list[Job], entries: dict[int, Entry]) -> list[int]:
        """Also a row left at a recording's old place, once the recording has a row at its new one."""
        rows: dict[int, list[Job]] = {}
        for job in finished:
            rows.setdefault(job.entry.id if job.entry else 0, []).append(job)
        stale: list[int] = []
        for number, jobs in rows.items():
            if (now := entries.get(number)) is None:
                stale += (job.id for job in jobs)
            elif len(jobs) > 1 and any(job.path == now.path for job in jobs):
                stale += (job.id for job in jobs if job.entry and job.path == job.entry.path != now.path)
        return stale


def finished_job(entry: Entry) -> Job:
    return Job(
        0, MediaFile(entry.path), None, State.DONE, position=entry.duration, duration=entry.duration, entry=entry
    )


def _record(job: Job, order: dict[str, Any] | None) -> dict[str, Any]:
    return {
        "source": {**vars(job.source), "anchor": vars(job.source.anchor) if job.source.anchor else None},
        "order": order,
        "state": job.state.value,
        "transcript": job.entry.id if job.entry else None,
        **{name: getattr(job, name) for name in _PLAIN_FIELDS},
    }


def _job_from(record: dict[str, Any], order: Order, entry: Entry | None) -> Job:
    plain = {name: record[name] for name in _PLAIN_FIELDS}
    job = Job(0, _source_from(record["source"]), order, State(record["state"]), entry=entry, **plain)
    if job.state is State.RUNNING and job.strikes + 1 >= _MAX_STRIKES:
        message = f"{job.path.name}: Offscribe has stopped on this recording {_MAX_STRIKES} times; check that it plays"
        return replace(job, state=State.FAILED, message=message, strikes=0)
    if job.state.pending:
        return replace(job, state=State.WAITING, message="", strikes=job.strikes + (job.state is State.RUNNING))
    return job


def _source_from(stored: dict[str, Any]) -> MediaFile:
    anchor = stored["anchor"] and Anchor(Path(stored["anchor"]["folder"]), stored["anchor"]["device"])
    return MediaFile(
        **{**stored, "path": Path(stored["path"]), "subfolder": Path(stored["subfolder"]), "anchor": anchor}
    )


def _order_from(text: str) -> Order:
    stored = json.loads(text)
    setup, export = stored["setup"], stored["export"]
    if export:
        folder = export["folder"] and Path(export["folder"])
        export = Export(tuple(export["formats"]), folder, SubtitleStyle(**export["subtitles"]), export["overwrite"])
    setup = Setup(**setup | {name: Path(setup[name]) for name in ("model_dir", "speaker_models") if setup.get(name)})
    return Order(setup, Options.from_dict(stored["options"]), export, stored["only_for_export"])
