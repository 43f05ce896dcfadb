from pathlib import Path

from offscribe_app.services.events import BatchProgress, Job, State
from offscribe_app.services.orders import MediaFile
from offscribe_app.services.pace import Pace


def test_time_left_counts_unopened_files_by_their_size_and_kind():
    now = 0.0
    pace = Pace(lambda: now)
    jobs = [
        Job(1, MediaFile(Path("a.mp3"), 100), None, State.DONE, position=100, duration=100),
        Job(2, MediaFile(Path("b.wav"), 2000), None, State.RUNNING, position=100, duration=200),
        Job(3, MediaFile(Path("c.mp3"), 400), None),
        Job(4, MediaFile(Path("d.wav"), 1000), None),
    ]
    pace.restart()
    pace.learn(jobs[0])
    pace.learn(jobs[1])
    assert pace.progress(jobs).seconds_left is None
    now = 10.0
    pace.advance(200)
    assert pace.progress(jobs) == BatchProgress(finished=1, total=4, fraction=0.25, seconds_left=30.0)
