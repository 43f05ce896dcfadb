import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from queue import SimpleQueue

import pytest

from offscribe_app.services.model_host import ModelHost
from offscribe_recognizer.core.errors import Cancelled, CoreCode, ModelError
from offscribe_recognizer.core.files import asset
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Monitor, Progress, Stage
from offscribe_recognizer.pipeline import pipeline as pipeline_module
from offscribe_recognizer.pipeline.requests import Request
from offscribe_recognizer.transcript.transcript import Transcript

TINY = Setup(model="tiny", device="cpu")
OTHER = replace(TINY, threads=1)  # which needs a load of its own
PATIENCE = 120


class Loads:
    """Records each load and close of the real pipeline, and can hold a load back."""

    def __init__(self):
        self.log, self.listeners = [], []
        self.begun, self.closed = SimpleQueue(), SimpleQueue()
        self.may_finish = threading.Event()
        self.may_finish.set()


@pytest.fixture
def loads(monkeypatch):
    loads = Loads()

    class Watched(pipeline_module.Pipeline):
        def __init__(self, setup, listener):
            self.threads = setup.threads
            loads.log.append(("load", setup.threads))
            loads.listeners.append(listener)
            loads.begun.put(setup)
            while not loads.may_finish.wait(0.01):
                listener(Progress(Stage.PREPARING, "tiny", 0, 1))
            super().__init__(setup, listener)

        def close(self):
            super().close()
            loads.log.append(("close", self.threads))
            loads.closed.put(self)

    monkeypatch.setattr(pipeline_module, "Pipeline", Watched)
    return loads


@pytest.fixture
def host(loads):
    with ModelHost() as host:
        yield host


def use(host, setup, monitor=None, *, live=False):
    with host.borrow(setup, monitor, live=live) as pipeline:
        return pipeline


def test_spellings_and_layouts_share_one_model_which_outlives_the_thread_that_loaded_it(host, loads):
    events = []
    first = use(host, replace(TINY, isolated=True), Monitor(events.append))
    assert events[-1] == Progress(Stage.READY, "tiny")
    assert use(host, replace(TINY, model="openai/whisper-tiny", workers=2, batch=1), live=True) is first
    with host.borrow(replace(TINY, model="TINY"), Monitor(events.append)) as pipeline:
        *_, (_, last) = pipeline.run([Request(asset("sample.ogg"), Options(language="en"))])
    assert isinstance(last, Transcript) and last.text
    assert loads.log == [("load", None)] and events[-1].stage is Stage.READY  # so no restart was reported


def test_files_do_not_inherit_the_single_window_batches_of_live_work(host, loads):
    use(host, replace(TINY, workers=2, batch=1), live=True)
    for_files = use(host, TINY)
    assert use(host, replace(TINY, workers=2, batch=1), live=True) is for_files
    assert [what for what, _ in loads.log] == ["load", "close", "load"]


def test_two_borrowers_cause_one_load_and_one_may_cancel(host, loads):
    loads.may_finish.clear()
    leaving, joined = Monitor(), threading.Event()
    with ThreadPoolExecutor() as pool:
        first = pool.submit(use, host, TINY, leaving)
        loads.begun.get(timeout=PATIENCE)
        second = pool.submit(use, host, TINY, Monitor(lambda _: joined.set()))
        assert joined.wait(PATIENCE)
        leaving.cancel.set()
        assert isinstance(first.exception(PATIENCE), Cancelled)
        loads.may_finish.set()
        assert second.result(PATIENCE).model.name == "tiny"
    assert loads.log == [("load", None)]


def test_a_load_that_nobody_wants_stops_and_a_failed_one_is_not_kept(host, loads, tmp_path):
    def cancel(event):
        raise Cancelled

    loads.may_finish.clear()
    with pytest.raises(Cancelled):
        use(host, TINY, Monitor(cancel))
    loads.may_finish.set()
    for _ in range(2):
        with pytest.raises(ModelError):
            use(host, replace(TINY, model=str(tmp_path)))
    assert [what for what, _ in loads.log] == ["load"] * 3


def test_the_queue_frees_its_last_model_before_the_next_but_not_that_of_live_work(host, loads):
    live = use(host, TINY, live=True)
    use(host, OTHER)
    use(host, replace(TINY, threads=2))
    assert use(host, TINY, live=True) is live
    assert loads.log == [("load", None), ("load", 1), ("close", 1), ("load", 2)]


def test_low_memory_keeps_one_model(host, loads):
    use(host, replace(OTHER, low_memory=True))
    use(host, replace(TINY, low_memory=True), live=True)
    assert loads.log == [("load", 1), ("close", 1), ("load", None)]


def test_a_discarded_or_unloaded_model_is_freed_once_it_is_back(host, loads):
    with host.borrow(TINY) as broken:
        host.discard(broken)
        assert loads.closed.empty()
    assert loads.closed.get_nowait() is broken
    fresh = use(host, TINY)
    host.unload()
    assert loads.closed.get(timeout=PATIENCE) is fresh


def test_an_idle_model_is_freed_but_never_one_in_use(loads):
    with ModelHost(idle_seconds=0) as host:
        with host.borrow(TINY) as pipeline:
            use(host, TINY)
            assert loads.closed.empty()
        assert loads.closed.get(timeout=PATIENCE) is pipeline


def test_a_preloaded_model_gives_its_later_notices_to_the_borrower(host, loads):
    early, late, notice = SimpleQueue(), [], CoreCode.VERBATIM(text="The GPU failed.")
    host.preload(TINY, early.put)
    while early.get(timeout=PATIENCE) != Progress(Stage.READY, "tiny"):
        pass
    with host.borrow(TINY, Monitor(late.append)):
        loads.listeners[0](notice)
    assert late == [notice] and len(loads.log) == 1


def test_watchers_learn_when_live_work_begins_and_ends(host):
    changes, late = [], []
    stop = host.watch_live(changes.append)
    with host.live_work():
        with host.live_work():
            host.watch_live(late.append)
        assert changes == late == [True]
    stop()
    with host.live_work():
        pass
    assert changes == [True, False]


def test_closing_stops_a_load_and_refuses_borrowers(host, loads):
    loads.may_finish.clear()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(use, host, TINY)
        loads.begun.get(timeout=PATIENCE)
        assert host.close(PATIENCE)
        assert isinstance(waiting.exception(PATIENCE), Cancelled)
    with pytest.raises(Cancelled):
        use(host, TINY)
