"""Keeps the job list and the library in step: a job for each transcript, and the unfinished jobs saved."""

import json
import threading
from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict, replace
from functools import lru_cache
from itertools import dropwhile
from pathlib import Path
from typing import Any, NamedTuple

from offscribe_app.library import Entry, Library, LibraryError
from offscribe_app.library.work import QueueRecord
from offscribe_app.services.drives import Anchor
from offscribe_app.services.job_table import JobTable
from offscribe_app.services.jobs import TRANSCRIBE, Export, Job, MediaFile, Order, State
from offscribe_app.services.messages import ServiceCode
from offscribe_recognizer.audio.messages import AudioCode
from offscribe_recognizer.core.errors import CoreCode
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.transcript.document_style import DocumentStyle
from offscribe_recognizer.transcript.formats import SubtitleStyle

_CLAIM = "queue"
_MAX_CRASHES = 3
_PLAIN_FIELDS = ("position", "duration", "afresh", "fingerprint", "work")
_RELEASE_SECONDS = 10.0


class _Removal(NamedTuple):
    jobs: list[Job]
    transcripts: set[int]
    follower: int | None  # the job that stood after them


class JobHistory:
    """Only one process at a time saves its queue in the library. Another sees the transcripts alone."""

    def __init__(self, library: Library, table: JobTable) -> None:
        self._library, self._table = library, table
        self.restored = self._owner = False
        self._saving = threading.Lock()
        self._unsaved: dict[int, QueueRecord | None] = {}  # None deletes the record
        self._syncing = threading.Lock()
        self._deleting: set[int] = set()  # transcripts that have left the list but not yet the library
        self._undoable: _Removal | None = None
        self._deletions: list[threading.Thread] = []

    def restore(self, kinds: Collection[str]) -> None:
        """A record that cannot be read stays, under a negative id that no job takes. It is reported once."""
        entries = {entry.id: entry for entry in self._library.transcripts.entries()}
        with suppress(LibraryError):
            self._owner = self._library.claims.take(_CLAIM)
        records = self._library.queued.load() if self._owner else []
        unfinished, unreadable = [], []
        for record in records:
            try:
                unfinished.append(_read_job(record.content, entries, kinds))
            except (AttributeError, KeyError, TypeError, ValueError):  # damaged, or written by another version
                unreadable.append(record)
        self._unsaved = dict.fromkeys(record.id for record in records)  # the jobs get new ids
        self._unsaved.update((-number, record._replace(id=-number)) for number, record in enumerate(unreadable, 1))
        shown = {job.entry.id for job in unfinished if job.entry}
        self._table.insert([*(Job.for_entry(one) for one in entries.values() if one.id not in shown), *unfinished])
        self.restored = True
        self.save()
        if count := sum(record.id > 0 for record in unreadable):
            self._table.notify(ServiceCode.JOBS_UNREADABLE(count=count))

    def save(self) -> None:
        """What cannot be saved now is saved with the next change."""
        with self._saving:
            changes = self._table.take_unsaved()
            if not self._owner:
                return
            self._unsaved.update((number, change and _record(*change)) for number, change in changes.items())
            if self._unsaved:
                with suppress(LibraryError):
                    self._library.queued.save(list(filter(None, self._unsaved.values())), deleted=self._unsaved)
                    self._unsaved = {}

    def sync(self, fingerprints: set[str] | None = None) -> None:
        """Give each transcript a job, and remove the finished jobs whose transcript is superseded or deleted."""
        entries = self._library.transcripts.entries
        with self._syncing:
            found = entries() if fingerprints is None else [entry for one in fingerprints for entry in entries(one)]
            self._table.sync([entry for entry in found if entry.id not in self._deleting], fingerprints)

    def note_finished(self, job: Job, entry: Entry) -> None:
        """`job`, as it was taken, has made or found `entry`."""
        with self._syncing:
            if self._undoable and entry.id in self._undoable.transcripts:  # its recording was added again
                self._undoable.transcripts.remove(entry.id)
                self._deleting.remove(entry.id)
        given_up = job.discards
        now = given_up and self._library.transcripts.entry(given_up.id)
        if given_up and now and now.version == given_up.version and now.id != entry.id:
            self._library.delete([now.id], scrub=False)
        if self.restored:
            self.sync({entry.fingerprint, (job.entry or entry).fingerprint})

    def remove(self, numbers: Collection[int], *, undoable: bool = False) -> None:
        """Remove jobs at once, with all others on the same transcripts, and delete their text in the background.

        If `undoable`, that waits for `finish_removal`, the next removal or the end.
        """
        self.finish_removal()
        with self._syncing:
            order = [job.id for job in self._table.jobs()]
            transcripts = {job.entry.id for job in filter(None, map(self._table.get, numbers)) if job.entry}
            others = [job.id for job in self._table.jobs() if job.entry and job.entry.id in transcripts]
            removed = self._table.remove([*numbers, *others])
            self._deleting |= transcripts
            gone = {job.id for job in removed}
            later = dropwhile(lambda number: number not in gone, order)
            self._undoable = _Removal(removed, transcripts, next((one for one in later if one not in gone), None))
        self.save()
        if not undoable:
            self.finish_removal()

    def undo_removal(self) -> list[int]:
        """The new ids of the jobs that are back."""
        with self._syncing:
            removal, self._undoable = self._undoable, None
            if not removal:
                return []
            self._deleting -= removal.transcripts
            jobs = (
                job for job in removal.jobs if job.listed and (not job.entry or job.entry.id in removal.transcripts)
            )
            numbers = self._table.insert(job.requeue() for job in jobs)
            self._table.move(numbers, removal.follower)
        self.save()
        self.sync()
        return numbers

    def finish_removal(self) -> None:
        with self._syncing:
            removal, self._undoable = self._undoable, None
        if removal:
            deletion = threading.Thread(target=self._delete, args=(removal.jobs, removal.transcripts), name="deletion")
            self._deletions = [*filter(threading.Thread.is_alive, self._deletions), deletion]
            deletion.start()

    def close(self) -> None:
        self.finish_removal()
        if self._owner:
            self._owner = False
            self._library.claims.release(_CLAIM)
        for deletion in self._deletions:
            deletion.join()

    def _delete(self, removed: list[Job], transcripts: set[int]) -> None:
        self._table.wait_until_released({job.id for job in removed}, _RELEASE_SECONDS)  # one more window may be saved
        in_use = {job.fingerprint for job in self._table.jobs()}
        try:
            self._library.delete(transcripts, {job.fingerprint for job in removed if job.fingerprint} - in_use)
        except LibraryError as error:
            self._table.notify(error.message)
        with self._syncing:
            self._deleting -= transcripts


def _record(rank: float, job: Job) -> QueueRecord | None:
    if job.order is None or job.state in (State.DONE, State.SKIPPED):
        return None
    content = {
        "source": {**vars(job.source), "anchor": vars(job.source.anchor) if job.source.anchor else None},
        "order": _order_fields(job.order),
        "state": job.state.value,
        "transcript": job.entry.id if job.entry else None,
        "message": str(job.problem or ""),
        **{name: getattr(job, name) for name in _PLAIN_FIELDS},
        "strikes": job.crashes,
    }
    return QueueRecord(job.id, rank, json.dumps(content, default=str))


@lru_cache(maxsize=16)  # thousands of jobs share one
def _order_fields(order: Order) -> dict[str, Any]:
    usual = ("kind", TRANSCRIBE), ("text_file", None), ("pasted_text", "")
    return {name: value for name, value in asdict(order).items() if (name, value) not in usual}


def _read_job(content: str, entries: dict[int, Entry], kinds: Collection[str]) -> Job:
    stored = json.loads(content)
    order, entry = _read_order(json.dumps(stored["order"])), entries.get(stored["transcript"])
    if order.kind not in kinds:
        raise KeyError(order.kind)
    problem = CoreCode.VERBATIM(text=stored["message"]) if stored["message"] else None
    plain = {name: stored[name] for name in _PLAIN_FIELDS}
    job = Job(0, _read_source(stored["source"]), order, State(stored["state"]), problem, entry=entry, **plain)
    crashes = stored["strikes"] + (job.state is State.RUNNING)
    if job.state is State.RUNNING and crashes >= _MAX_CRASHES:
        return job.fail(AudioCode.IN_FILE(name=job.path.name, problem=ServiceCode.REPEATED_CRASH(count=_MAX_CRASHES)))
    return replace(job, crashes=crashes).requeue()


def _read_source(stored: dict[str, Any]) -> MediaFile:
    anchor = stored["anchor"] and Anchor(Path(stored["anchor"]["folder"]), stored["anchor"]["device"])
    paths: dict[str, Any] = {name: Path(stored[name]) for name in ("path", "subfolder")}
    return MediaFile(**{**stored, **paths, "anchor": anchor})


@lru_cache(maxsize=16)
def _read_order(text: str) -> Order:
    stored = json.loads(text)
    setup, export = stored["setup"], stored["export"]
    if export:
        folder = export["folder"] and Path(export["folder"])
        parts = {
            "formats": tuple(export["formats"]),
            "folder": folder,
            "subtitles": SubtitleStyle(**export["subtitles"]),
        }
        export = Export(**export | parts | {"document": DocumentStyle(**export.get("document", {}))})
    setup = Setup(**setup | {name: Path(setup[name]) for name in ("model_dir", "speaker_models") if setup.get(name)})
    options = Options.from_dict(stored["options"])
    given = Path(stored["text_file"]) if "text_file" in stored else None, stored.get("pasted_text", "")
    return Order(setup, options, export, stored["only_for_export"], stored.get("kind", TRANSCRIBE), *given)
