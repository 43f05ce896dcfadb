from functools import partial
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from offscribe_app.library import Entry
from offscribe_app.services.job_table import JobTable, Suspension
from offscribe_app.services.jobs import (
    BatchProgress,
    Idle,
    Job,
    JobBatch,
    JobChanged,
    JobsAdded,
    JobsRemoved,
    JobsReordered,
    MediaFile,
    Order,
    SpeedEstimate,
    State,
    Transition,
)
from offscribe_recognizer.core.errors import CoreCode
from offscribe_recognizer.core.options import Options
from offscribe_recognizer.core.progress import Progress, Stage

ENTRY = Entry(1, "f", Path("a.wav"), "transcribe ", "tiny", "en", 9.0, 0.0, 0, False, True, False)
PROBLEM = CoreCode.VERBATIM(text="A problem.")
ORDERS = [Order(), Order(options=Options(language="de"))]
COMMANDS = [Job.pause, Job.resume, Job.cancel, partial(Job.retry, order=ORDERS[0])]
STEPS = [Job.start, Job.skip, Job.requeue, *(partial(step, problem=PROBLEM) for step in (Job.hold, Job.fail))]
ALLOWED = {(source, transition.target) for transition in Transition for source in transition.sources}

ids = st.integers(1, 5)


class Table(RuleBasedStateMachine):
    """The user and the workers, in any order."""

    def __init__(self):
        super().__init__()
        self.rows, self.leases, self.idle, self.paused = {}, [], True, False
        self.table = JobTable(self._note)

    def _note(self, event):
        match event:
            case JobsAdded(jobs=jobs):
                self.rows.update((job.id, job) for job in jobs)
            case JobChanged(job=job):
                old, self.rows[job.id] = self.rows[job.id], job
                assert old.state is job.state or (old.state, job.state) in ALLOWED
            case JobsRemoved(ids=removed):
                self.rows = {number: job for number, job in self.rows.items() if number not in removed}
            case JobsReordered(ids=order):
                self.rows = {number: self.rows[number] for number in order}
        pending = any(job.state.pending for job in self.rows.values())
        assert not (isinstance(event, Idle) and (pending or self.idle))
        self.idle = isinstance(event, Idle) or (self.idle and not pending)

    @rule(names=st.sets(st.sampled_from("abcd")), order=st.sampled_from(ORDERS))
    def add(self, names, order):
        numbers = self.table.add([MediaFile(Path(name), 100) for name in sorted(names)], order)
        assert all(self.rows[number].state.pending and self.rows[number].order == order for number in numbers)

    @rule(number=ids, command=st.sampled_from(COMMANDS))
    def command(self, number, command):
        self.table.command([number], command)

    @rule(numbers=st.lists(ids, max_size=2), before=st.none() | ids)
    def move(self, numbers, before):
        self.table.move(numbers, before)

    @rule(number=ids)
    def remove(self, number):
        self.table.remove([number])

    @rule(on=st.booleans())
    def pause_all(self, on):
        self.paused = on
        self.table.suspend(Suspension.PAUSED, on)

    @rule()
    def take(self):
        leased = {lease.job.id for lease in self.leases}
        free = [job for job in self.rows.values() if job.state.pending and job.id not in leased]
        lease = self.table.take("transcribe")
        assert (lease and lease.job) == (free[0] if free and not self.paused else None)
        self.leases += filter(None, [lease])

    @precondition(lambda self: self.leases)
    @rule(step=st.sampled_from([*STEPS, partial(Job.finish, entry=ENTRY)]), index=ids)
    def work(self, step, index):
        lease, before = self.leases[index % len(self.leases)], dict(self.rows)
        lease.monitor.listener(Progress(Stage.TRANSCRIBING, done=index, total=9.0))
        self.table.update(lease, step)
        assert not lease.monitor.cancelled or self.rows == before

    @precondition(lambda self: self.leases)
    @rule(index=ids)
    def release(self, index):
        self.table.release(self.leases.pop(index % len(self.leases)))

    @invariant()
    def events_give_the_whole_state(self):
        assert list(self.rows.values()) == self.table.jobs()
        progress, pending = self.table.progress(), sum(job.state.pending for job in self.rows.values())
        assert progress.total - progress.finished == pending
        assert 0 <= progress.fraction <= 1
        assert self.idle or pending or self.leases

    @invariant()
    def a_running_job_has_a_worker_and_a_stopped_one_has_a_reason(self):
        working = {lease.job.id for lease in self.leases if not lease.monitor.cancelled}
        for job in self.rows.values():
            assert job.state is not State.RUNNING or (job.id in working and not self.paused)
            assert (job.problem is not None) == (job.state in (State.HELD, State.FAILED))
            assert job.state is not State.DONE or job.entry


TestTable = Table.TestCase
TestTable.settings = settings(max_examples=60, stateful_step_count=40)


def test_time_left_counts_unopened_files_by_their_size_and_kind():
    now = 0.0
    speed, batch = SpeedEstimate(lambda: now), JobBatch()
    jobs = [
        Job(1, MediaFile(Path("a.mp3"), 100), None, State.DONE, position=100, duration=100),
        Job(2, MediaFile(Path("b.wav"), 2000), None, State.RUNNING, position=100, duration=200),
        Job(3, MediaFile(Path("c.mp3"), 400), None),
        Job(4, MediaFile(Path("d.wav"), 1000), None),
    ]
    for job in jobs:
        batch.put(job)
    speed.restart()
    speed.learn_duration(jobs[0])
    speed.learn_duration(jobs[1])
    assert batch.progress(speed).seconds_left is None
    now = 10.0
    speed.advance(200)
    assert batch.progress(speed) == BatchProgress(finished=1, total=4, fraction=0.25, seconds_left=30.0)
