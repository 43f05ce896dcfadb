import errno
import json
import shutil
import threading
from concurrent.futures import Future
from contextlib import ExitStack
from dataclasses import replace

from offscribe_app.library import Library
from offscribe_app.library.database import Database
from offscribe_app.library.work import QueueRecord
from offscribe_app.services import exports
from offscribe_app.services.jobs import (
    Export,
    Idle,
    Job,
    JobChanged,
    JobsAdded,
    JobsRemoved,
    MediaFile,
    State,
    TextRecognised,
)
from offscribe_app.services.messages import ServiceCode
from offscribe_app.services.queue import KINDS, JobQueue
from offscribe_app.services.scan import scan
from offscribe_recognizer.core.errors import DeviceError, Message
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import Progress, Stage
from offscribe_recognizer.pipeline.feeder import Feeder
from offscribe_recognizer.transcript.parts import SPEECH_FAILED, TranscriptWarning
from tests.jobs.client import ORDER, OTHER, falls_idle, is_ready, running, until
from tests.library.samples import keep, segment, transcript
from tests.speech import SENTENCES, say, talk, write


def test_the_model_stays_loaded_and_a_copy_is_not_transcribed_twice(window, clips, decoded):
    copy = clips[0].with_name("copy.wav")
    shutil.copy(clips[0], copy)
    window.add(clips[0], copy, clips[0].with_name("missing.wav"))
    window.settled()
    window.add(clips[1])
    jobs = window.settled()
    assert [job.state for job in jobs] == [State.DONE, State.DONE, State.FAILED, State.DONE]
    assert jobs[0].entry == jobs[1].entry
    assert "rain" in window.text(jobs[3])
    assert (sum(map(is_ready, window.events)), len(decoded)) == (1, 2)
    assert [event for event in window.events if isinstance(event, Idle)] == [Idle(2, 1), Idle(1, 0)]


def test_order_pauses_and_cancellations_last_over_a_restart(open_window, clips):
    first = open_window()
    first.queue.pause_all()
    a, b, c = first.add(*clips)
    first.queue.move([c], before=a)
    first.queue.pause(a)
    first.queue.cancel(b)
    first.queue.close()

    second = open_window()
    jobs = second.settled()
    assert [(job.path.stem, job.state) for job in jobs] == [("c", "done"), ("a", "paused"), ("b", "cancelled")]
    second.queue.pause_all()
    second.queue.resume(jobs[1].id)
    second.queue.retry(jobs[2].id)
    second.queue.move([jobs[2].id], before=jobs[1].id)
    second.queue.resume_all()
    assert [job.entry.id for job in second.settled()] == [1, 2, 3]
    assert [job.path.stem for job in second.queue.jobs()] == ["c", "b", "a"]


def test_any_number_of_moves_keeps_the_saved_order(open_window, clips):
    first = open_window()
    first.queue.pause_all()
    first.queue.pause(*first.add(*clips))
    for _ in range(71):
        _, second, third = first.queue.jobs()
        first.queue.move([third.id], before=second.id)
    first.queue.close()
    assert [job.path.stem for job in open_window().queue.jobs()] == ["a", "c", "b"]


def holding_back(patch, index):
    """That window never ends."""
    submit = Feeder.submit
    patch.setattr(Feeder, "submit", lambda *given: Future() if given[2].index == index else submit(*given))


def test_a_window_is_stored_as_it_ends_but_shown_only_in_its_turn(open_window, tmp_path, decoded, monkeypatch):
    window = open_window()
    with monkeypatch.context() as patch:
        holding_back(patch, 0)
        (number,) = window.add(write(tmp_path / "long.wav", talk()))
        until(lambda: window.library.windows.load((job := window.queue.job(number)).fingerprint, job.work))
        window.queue.pause(number)
        assert window.settled()[0].state is State.PAUSED
    assert window.queue.text_so_far(number) == ()
    window.queue.resume(number)
    assert "winter" in window.text(*window.settled())
    assert decoded == [1, 0]


def test_a_paused_job_carries_on_in_the_middle_after_a_restart(open_window, tmp_path, decoded, monkeypatch):
    first = open_window(lambda event: isinstance(event, TextRecognised) and first.queue.pause(event.job))
    with monkeypatch.context() as patch:
        holding_back(patch, 1)
        (number,) = first.add(write(tmp_path / "long.wav", talk()))
        assert first.settled()[0].state is State.PAUSED
    (reported,) = (event.segments for event in first.events if isinstance(event, TextRecognised))
    assert first.queue.text_so_far(number) == reported
    first.queue.close()

    decoded.clear()
    second = open_window()
    second.queue.resume(*second.rows)
    (job,) = second.settled()
    assert decoded == [1]
    assert second.library.transcripts.load(job.entry.id).segments[: len(reported)] == reported
    assert "winter" in second.text(job)


def test_a_recording_that_keeps_killing_the_process_is_given_up(window, open_window, clips):
    window.queue.pause_all()
    window.add(clips[0])
    window.queue.close()
    (record,), crashed = window.library.queued.load(), {"state": "running", "strikes": 2}
    window.library.queued.save([record._replace(content=json.dumps(json.loads(record.content) | crashed))])
    (job,) = open_window().settled()
    assert job.state is State.FAILED
    assert "3 times" in str(job.problem)


def test_transcribing_again_keeps_edits_unless_they_are_given_up(window, clips):
    (number,) = window.add(clips[0])
    window.settled()
    window.queue.transcribe_again(number, OTHER)
    (job,) = window.settled()
    window.library.transcripts.splice(job.entry.id, 0, 1, [segment("Corrected.")])
    window.queue.transcribe_again(number, ORDER)
    fresh, edited = window.settled()
    assert (fresh.id, window.text(edited)) == (number, "Corrected.")
    assert "train" in window.text(fresh)

    window.queue.transcribe_again(edited.id, OTHER, discard_edits=True)
    assert [job.id for job in window.settled()] == [edited.id]
    assert not window.library.search("corrected")


def test_a_moved_recording_keeps_its_row_its_edits_and_its_place_in_the_search(window, clips, decoded):
    window.add(clips[0])
    (job,) = window.settled()
    window.library.transcripts.splice(job.entry.id, 0, 1, [segment("Corrected.")])
    moved = clips[0].rename(clips[0].with_name("renamed.wav"))
    window.add(moved, order=replace(ORDER, export=Export(("txt",))))
    (job,) = window.settled()
    assert moved.with_suffix(".txt").read_text().strip() == "Corrected."

    again = moved.rename(moved.with_name("again.wav"))
    window.queue.relocate(job.id, again)
    assert window.settled()[0].path == window.library.search("corrected")[0].path == again
    assert len(decoded) == 1


def test_a_retry_decodes_only_the_failed_range_and_keeps_the_edits(window, tmp_path, decoded, monkeypatch):
    submit = Feeder.submit

    def failing(feeder, job, window, language):
        future = submit(feeder, job, window, language)
        if window.index == 1:
            warning = TranscriptWarning(SPEECH_FAILED, "Failed.", window.start, window.end)
            failed, future = replace(future.result(), words=(), warnings=(warning,)), type(future)()
            future.set_result(failed)
        return future

    with monkeypatch.context() as patch:
        patch.setattr(Feeder, "submit", failing)
        (number,) = window.add(write(tmp_path / "long.wav", talk()))
        (job,) = window.settled()
    assert not job.entry.complete
    window.library.transcripts.splice(job.entry.id, 0, 1, [segment("Corrected.")])
    before = window.text(job)
    decoded.clear()
    window.queue.retry(number)
    (job,) = window.settled()
    assert (decoded, job.entry.complete, job.warnings) == ([1], True, ())
    assert window.text(job).startswith(before)
    assert "winter" in window.text(job)


def test_removing_a_running_job_deletes_its_finished_windows(open_window, tmp_path, home):
    window = open_window(lambda event: isinstance(event, TextRecognised) and window.queue.remove(event.job))
    recording = write(tmp_path / "long.wav", talk())
    window.add(recording)
    until(lambda: window.count(JobsRemoved))
    window.queue.close()
    assert not any(b"morning" in path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert recording.exists()
    assert open_window().queue.jobs() == []


def test_a_lost_drive_holds_its_jobs_but_a_vanished_file_fails(window, clips, tmp_path):
    window.queue.pause_all()
    a, b, c = window.add(clips[0].parent)
    (elsewhere,) = window.add(write(tmp_path / "d.wav", say(SENTENCES[3])))
    clips[1].unlink()
    (tmp_path / "drive").rename(tmp_path / "away")
    window.queue.resume_all()
    until(lambda: window.rows[elsewhere].state is State.DONE)
    assert {window.rows[number].state for number in (a, b, c)} == {State.HELD}
    (tmp_path / "away").rename(tmp_path / "drive")
    assert [job.state for job in window.settled()] == ["done", "failed", "done", "done"]
    assert "no such file" in str(window.rows[b].problem)


def test_a_full_disk_holds_the_queue_and_loses_nothing(window, clips, monkeypatch, decoded):
    def full(path, content):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(exports, "write_atomically", full)
        first, *_ = window.add(*clips, order=replace(ORDER, export=Export()))
        until(lambda: window.rows[first].state is State.HELD)
        assert "is full" in str(window.rows[first].problem)
    assert [len(job.exported.written) for job in window.settled()] == [2, 2, 2]
    assert len(decoded) == 3


def test_a_recording_that_changes_under_the_work_is_not_kept(open_window, clips):
    window = open_window(lambda event: isinstance(event, TextRecognised) and write(clips[0], say(SENTENCES[5])))
    window.add(clips[0])
    assert "changed while" in str(window.settled()[0].problem)
    assert window.library.transcripts.entries() == []


def test_an_engine_that_dies_costs_one_job(window, clips, monkeypatch):
    submit, deaths = Feeder.submit, [DeviceError("The engine has died.")]

    def dying(feeder, job, window, language):
        future = submit(feeder, job, window, language)
        if deaths:
            future = type(future)()
            future.set_exception(deaths.pop())
        return future

    monkeypatch.setattr(Feeder, "submit", dying)
    window.add(*clips)
    assert [str(job.problem or job.state) for job in window.settled()] == ["The engine has died.", "done", "done"]


def test_a_bad_model_fails_its_jobs_once_and_a_retry_takes_todays(window, clips):
    numbers = window.add(*clips[:2], order=replace(ORDER, setup=Setup(model="no-such-model")))
    assert all("Unknown model" in str(job.problem) for job in window.settled())
    assert window.rows[numbers[0]].setup_error is window.rows[numbers[1]].setup_error is not None
    window.queue.retry(*numbers, setup=ORDER.setup)
    assert [job.state for job in window.settled()] == ["done", "done"]


def test_a_job_with_another_owner_waits_and_then_takes_its_result(open_window, clips, decoded):
    reached, go_on = threading.Event(), threading.Event()
    first = open_window(lambda event: is_ready(event) and (reached.set(), go_on.wait(60)))
    with Library.open() as library, running(JobQueue(library, first.host, lambda event: None)) as second:
        first.queue.pause_all()
        first.add(clips[0])
        first.queue.resume_all()
        assert reached.wait(60)
        (number,) = second.add(scan(clips[:1]), replace(ORDER, export=Export()))
        until(lambda: second.job(number).state is State.HELD)
        go_on.set()
        assert falls_idle(second)
    assert "train" in clips[0].with_suffix(".txt").read_text()
    assert len(decoded) == 1


def test_a_watched_file_that_was_removed_from_the_list_stays_away(open_window, clips):
    first = open_window()
    first.queue.pause_all()
    watcher = first.queue.watch(clips[0].parent, lambda: ORDER, 0.01)
    until(lambda: first.library.files.was_imported(clips[2]))
    watcher.stop()
    first.queue.remove(*first.rows)
    first.queue.close()

    write(clips[0].with_name("new.wav"), say(SENTENCES[3]))
    second = open_window()
    second.queue.pause_all()
    watcher = second.queue.watch(clips[0].parent, lambda: ORDER, 0.01)
    until(lambda: second.rows)
    watcher.stop()
    assert [job.path.name for job in second.queue.jobs()] == ["new.wav"]


def test_live_text_has_the_computer_to_itself_and_its_transcript_joins_the_list(window, clips):
    live = ExitStack()
    live.enter_context(window.host.live_work())
    window.add(clips[0])
    assert not falls_idle(window.queue, 0.2)
    number = window.queue.adopt(clips[1], transcript("Said live."), replace(ORDER, export=Export(("txt",))))
    assert [job.state for job in window.rows.values()] == ["waiting", "done"]
    assert not window.queue.paused
    live.close()
    assert window.add(clips[1]) == [number]
    assert window.text(window.settled()[1]) == clips[1].with_suffix(".txt").read_text().strip() == "Said live."


def test_a_running_job_steps_back_for_live_work_and_keeps_its_windows(open_window, tmp_path, decoded):
    live, begun = ExitStack(), threading.Event()

    def begin_live_work(event):
        if isinstance(event, TextRecognised) and window.count(TextRecognised) == 1:
            live.enter_context(window.host.live_work())
            begun.set()

    window = open_window(begin_live_work)
    (number,) = window.add(write(tmp_path / "long.wav", talk()))
    assert begun.wait(60) and window.rows[number].state is State.WAITING
    live.close()
    assert "winter" in window.text(window.settled()[0])
    assert decoded.count(0) == 1


def test_a_waiting_file_that_is_added_again_takes_the_new_options(window, clips):
    window.queue.pause_all()
    assert window.add(clips[0]) == window.add(clips[0], order=OTHER)
    assert [job.order for job in window.rows.values()] == [OTHER]


def test_saved_jobs_that_cannot_be_read_are_kept_and_reported(window, open_window, clips):
    window.queue.pause_all()
    window.queue.pause(*window.add(clips[0]))
    window.queue.close()
    (record,) = window.library.queued.load()
    unreadable = ["{", record.content.replace('"paused"', '"dreaming"')]
    window.library.queued.save([QueueRecord(2, 2, unreadable[0]), QueueRecord(3, 3, unreadable[1])])

    for notices in ([ServiceCode.JOBS_UNREADABLE(count=2)], []):
        later = open_window()
        later.queue.pause_all()
        later.queue.remove(*later.add(*clips[1:]))  # these take the ids that the unreadable records had
        later.queue.close()
        assert [job.path for job in later.rows.values()] == clips[:1]
        assert [event for event in later.events if isinstance(event, Message)] == notices
        assert [one.content for one in later.library.queued.load()] == [record.content, *unreadable]


def test_short_files_share_a_run_whose_feeder_touches_no_library(window, clips, monkeypatch):
    threads, feeders = set(), set()
    connect, submit = Database._connection, Feeder.submit
    monkeypatch.setattr(Database, "_connection", lambda self: threads.add(threading.current_thread()) or connect(self))
    monkeypatch.setattr(Feeder, "submit", lambda *given: feeders.add(threading.current_thread()) or submit(*given))
    window.add(*clips, order=replace(ORDER, export=Export()))
    assert [len(job.exported.written) for job in window.settled()] == [2, 2, 2]
    assert len(feeders) == 1
    assert {thread.name for thread in threads} == {"MainThread", "transcribe"}


def test_a_large_drop_arrives_in_parts_and_is_one_batch(window, tmp_path):
    window.queue.add([MediaFile(tmp_path / f"{number}.wav") for number in range(600)], ORDER)
    window.settled()
    assert [len(event.jobs) for event in window.events if isinstance(event, JobsAdded)] == [100] * 6
    assert [event for event in window.events if isinstance(event, Idle)] == [Idle(0, 600)]


def test_a_new_kind_of_job_is_one_function_and_one_row(open_window, clips, monkeypatch):
    def invent(worker, lease):
        worker.table.update(lease, Job.start)
        lease.monitor(Progress(Stage.TRANSCRIBING, done=5.0, total=20.0))
        worker.finish(lease, keep(worker.library, lease.job.path, "Invented."))

    monkeypatch.setitem(KINDS, "invent", invent)
    first = open_window()
    first.queue.pause_all()
    first.add(clips[0], order=replace(ORDER, kind="invent"))
    first.queue.close()
    second = open_window()
    assert [second.text(job) for job in second.settled()] == ["Invented."]
    assert 0.25 in [event.job.fraction for event in second.events if isinstance(event, JobChanged)]
