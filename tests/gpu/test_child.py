"""The real child process: how it starts, and that it always ends."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from functools import partial

import psutil
import pytest

from offscribe_recognizer.core.errors import Cancelled, DeviceError, UsageError
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import Monitor, Progress, Stage, ignore
from offscribe_recognizer.engine import CHILD_FLAG
from offscribe_recognizer.engine.process import ChildProcess, HangLimits, Watchdog
from offscribe_recognizer.engine.protocols import Decoding
from offscribe_recognizer.engine.recovery import open_engine
from offscribe_recognizer.families import open_model
from offscribe_recognizer.models.store import fetch_model
from offscribe_recognizer.runtime.failures import Failure, Fault, Heartbeat
from tests.checkpoints import write_checkpoint
from tests.gpu.stand_in import spoken_windows, text_of
from tests.wine import skip_under_wine

ISOLATED = Setup(device="cpu", isolated=True)
ENGLISH = Decoding(language="en")
posix = pytest.mark.skipif(sys.platform == "win32", reason="stops a process with a signal")

SCRIPT = """
import sys, psutil
from offscribe_recognizer.families import open_model
from offscribe_recognizer.engine.recovery import open_engine
from offscribe_recognizer.models.store import fetch_model
from offscribe_recognizer.core.options import Setup
{before}
print("started", flush=True)
engine = open_engine(open_model(fetch_model("tiny", None)), Setup(device="cpu", isolated=True), lambda event: None)
print(psutil.Process().children()[0].pid, flush=True)
sys.stdin.read()
"""


def engine_children():
    return [child for child in psutil.Process().children() if "engine.child" in " ".join(child.cmdline())]


def is_gone(process):
    for _ in range(200):
        with suppress(psutil.NoSuchProcess):
            if process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.05)
                continue
        return True
    process.kill()
    return False


def test_a_killed_child_costs_nothing_and_cancelled_windows_stay_cancelled(tiny):
    windows, events = spoken_windows(3), []
    with closing(open_engine(open_model(tiny), Setup(device="cpu"), ignore)) as local:
        assert not engine_children()
        expected = [local.submit(window, ENGLISH).result() for window in windows]
    with closing(open_engine(open_model(tiny), ISOLATED, events.append)) as engine:
        assert engine.submit(windows[0], ENGLISH).result() == expected[0]
        futures = [engine.submit(window, ENGLISH) for window in windows]
        assert futures[0].cancel()
        engine_children()[0].kill()
        assert [future.result() for future in futures[1:]] == expected[1:]
    assert list(map(str, events)) == ["The speech engine crashed, so it was started again."]
    assert not engine_children()


def test_a_child_that_keeps_crashing_is_an_error_and_the_next_file_gets_a_new_one(tiny, monkeypatch):
    (window,) = spoken_windows(1)
    with closing(open_engine(open_model(tiny), ISOLATED, ignore)) as engine:
        with monkeypatch.context() as patch:
            patch.setenv("PYTHONHOME", "/nowhere")
            engine_children()[0].kill()
            with pytest.raises(DeviceError, match="crashed again"):
                engine.submit(window, ENGLISH).result()
        assert "train" in text_of(engine.submit(window, ENGLISH).result())


@posix
def test_close_ends_a_stopped_child_whose_pipe_is_full(tiny):
    engine = open_engine(open_model(tiny), ISOLATED, ignore)
    (child,) = engine_children()
    child.suspend()
    futures = [engine.submit(window, ENGLISH) for window in spoken_windows(3)]
    engine.close()
    assert not child.is_running()
    assert all(future.cancelled() for future in futures)


def test_graphs_are_built_in_the_child_and_the_listener_can_cancel_that(tmp_path):
    model = fetch_model(str(write_checkpoint(tmp_path / "model")), tmp_path / "models")

    def cancel(event):
        assert isinstance(event, Progress) and event.stage is Stage.PREPARING
        assert engine_children()
        raise Cancelled

    with pytest.raises(Cancelled):
        open_engine(open_model(model), ISOLATED, cancel)
    assert not engine_children()


def test_the_childs_own_errors_arrive_as_they_are(tiny):
    with pytest.raises(UsageError, match="fp16"):
        open_engine(open_model(tiny), Setup(device="cpu", precision="fp16", isolated=True), ignore)


@posix
@pytest.mark.parametrize("frozen", [False, True])
def test_a_script_without_a_main_guard_runs_once_and_its_stopped_child_dies_with_it(tiny, tmp_path, frozen):
    script, program = tmp_path / "script.py", tmp_path / "program"
    program.write_text(f'#!/bin/sh\necho noise\n[ "$*" = {CHILD_FLAG} ] && exec "{sys.executable}" -m offscribe "$@"\n')
    program.chmod(0o755)
    script.write_text(SCRIPT.format(before=f"sys.frozen, sys.executable = True, {str(program)!r}" if frozen else ""))
    with subprocess.Popen([sys.executable, script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as parent:
        assert parent.stdout.readline() == "started\n"
        child = psutil.Process(int(parent.stdout.readline()))
        assert (CHILD_FLAG in child.cmdline()) == frozen
        os.kill(child.pid, signal.SIGSTOP)
        parent.kill()
        assert is_gone(child)


@skip_under_wine("Wine gives the caller's processor time for every process")
def test_a_silent_child_is_hung_sooner_when_it_also_does_nothing():
    with subprocess.Popen([sys.executable, "-c", "print(flush=True); input()"], stdin=-1, stdout=-1) as idle:
        idle.stdout.readline()
        resting, working = (Watchdog(HangLimits(idle=3, busy=9), pid) for pid in (idle.pid, os.getpid()))
        resting.waited(0, replied=False)  # starting up is work, and on Windows enough of it to count
        verdicts = []
        for _ in range(5):
            until = time.process_time() + 0.15
            while time.process_time() < until:
                pass
            for watchdog in (resting, working):
                watchdog.waited(2, replied=False)
            verdicts.append((resting.is_hung, working.is_hung))
        idle.kill()
    assert verdicts[0] == (False, False)
    assert verdicts[2:] == [(True, False), (True, False), (True, True)]


def test_sleep_is_not_silence():
    watchdog = Watchdog(HangLimits(), os.getpid())
    watchdog.waited(3600, replied=False)
    assert (watchdog.is_hung, watchdog.sleeps) == (False, 1)


def test_the_heartbeat_stops_only_within_one_call():
    heartbeat = Heartbeat()
    for _ in range(2):
        with heartbeat.calling():
            assert heartbeat.is_beating()
            assert not heartbeat.is_beating()
    assert heartbeat.is_beating()
    assert heartbeat.is_beating()


def remember(value, context):
    context.listener(Progress(Stage.DIAGNOSING, value))
    earlier, context.state = context.state, value
    return earlier, os.getpid()


def never_return(context):
    context.listener(Progress(Stage.DIAGNOSING))
    time.sleep(600)


def test_calls_share_one_child_and_its_first_failure_is_that_of_all_later_calls():
    events = []
    with ChildProcess() as child:
        results = [child.call(partial(remember, value), Monitor(events.append)) for value in "ab"]
        assert results == [(None, child.pid), ("a", child.pid)]
        assert [event.subject for event in events] == ["a", "b"]
        for function in (int, partial(remember, "c")):
            with pytest.raises(Fault, match="ChildContext") as raised:
                child.call(function, Monitor())
            assert raised.value.failure is Failure.OTHER


def test_a_call_that_never_returns_can_be_cancelled():
    monitor = Monitor(lambda event: monitor.cancel.set())
    with pytest.raises(Cancelled), ChildProcess() as child:
        child.call(never_return, monitor)
    assert not engine_children()
