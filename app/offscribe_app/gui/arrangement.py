"""Which recordings the list shows, and in which order. No Qt."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from offscribe_app.services.jobs import Job, State


def is_done(job: Job) -> bool:
    return job.state is State.DONE


def project_of(job: Job) -> str:
    return job.entry.project if job.entry else ""


def filed_as(job: Job) -> tuple[object, ...]:
    """All that its place in the list depends on."""
    return is_done(job), job.name, job.entry and (job.entry.id, job.entry.project, job.entry.edited)


@lru_cache(maxsize=20_000)
def natural(name: str) -> str:
    """Sorts "Interview 2" before "interview 10"."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name.casefold())


def _age(job: Job) -> int:
    """By the transcript, not the job, so that the order is the same after a restart."""
    return -job.entry.id if job.entry else 0


ORDERS: dict[str, Callable[[Job], Any]] = {
    "newest": _age,
    "oldest": lambda job: -_age(job),
    "name": lambda job: (natural(job.name), _age(job)),
    "length": lambda job: (-(job.duration or 0), _age(job)),
    "project": lambda job: (not project_of(job), natural(project_of(job)), project_of(job), _age(job)),
}
FILTERS: dict[str, Callable[[Job], bool]] = {
    "all": lambda job: True,
    "to do": lambda job: not is_done(job),
    "done": is_done,
    "edited": lambda job: bool(job.entry and job.entry.edited),
}


class Arrangement(NamedTuple):
    order: str = "newest"
    only: str = "all"
    project: str = ""

    def shows(self, job: Job) -> bool:
        return project_of(job) == self.project if self.project else FILTERS[self.only](job)

    def apply(self, jobs: Iterable[Job]) -> list[Job]:
        """What is still to do comes first, in the queue's order."""
        shown = list(jobs if (self.only, self.project) == ("all", "") else filter(self.shows, jobs))
        return [job for job in shown if not is_done(job)] + sorted(filter(is_done, shown), key=ORDERS[self.order])

    def group_of(self, job: Job) -> tuple[bool, str]:
        return is_done(job), project_of(job) if is_done(job) and self.order == "project" else ""
