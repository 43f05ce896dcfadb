import json
import math
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from queue import SimpleQueue
from types import SimpleNamespace

import jiwer
import pytest
from hypothesis import given
from hypothesis import strategies as st

from offscribe_recognizer.core.errors import AudioError, Cancelled, OutputError
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import Monitor, Progress, Stage, ignore
from offscribe_recognizer.diagnostics.candidates import NOISE, CandidateSetup, Measurement, Ranking
from offscribe_recognizer.diagnostics.messages import TuneCode
from offscribe_recognizer.diagnostics.speech import word_error
from offscribe_recognizer.diagnostics.tune import (
    TimeLimitError,
    TuningSearch,
    forget,
    time_limit,
    tune,
)
from offscribe_recognizer.engine import fallback, recovery, tunings
from offscribe_recognizer.engine.tunings import Tuning, Tunings, tuning_for
from offscribe_recognizer.families import open_model
from offscribe_recognizer.models.store import fetch_model
from tests.checkpoints import saying, write_checkpoint
from tests.cli.command import run
from tests.gpu.faults import CrashingGpu
from tests.gpu.idle import IdleEngine, IdleModel, form_of
from tests.gpu.stand_in import STAND_IN, spoken_windows
from tests.speech import SENTENCES, say, silence, write

TEXT = "one two three four five six seven eight nine ten"


def measurement(seconds, *texts, gpu=None):
    words = [(tuple(text.split()),) for text in texts or (TEXT, TEXT)]
    return Measurement(CandidateSetup(gpu, "fp32"), seconds=seconds, words=words)


def test_the_command_saves_a_winner_for_a_recording_of_ones_own(model_dir, tmp_path):
    recording = write(tmp_path / "own.wav", say(SENTENCES[3]))
    result = run("tune", recording, "--model", "tiny", "--max_loss", "0", "--time_budget", "40", "--json")
    rows = json.loads(result.stdout)["candidates"]
    (winner,) = (row for row in rows if row["winner"])
    assert winner["loss"] == 0 and winner["speed_up"] >= 1 and winner["memory_bytes"] > 10**7
    assert {"int8", "fp32"} <= {row["precision"] for row in rows}
    assert tuning_for(fetch_model("tiny", None), Setup()).precision == winner["precision"]


def test_a_crash_only_rules_out_that_device(tmp_path):
    setup = Setup(model_dir=tmp_path / "models", threads=1)
    model = fetch_model(str(write_checkpoint(tmp_path / "own", edit=saying("okay"))), setup.model_dir)
    short = replace(spoken_windows(1)[0], speech=((0, 4000),))
    ranking = TuningSearch(CrashingGpu(open_model(model)), setup, iter([short]), Monitor()).run(
        [STAND_IN], 60, None, "en"
    )
    reasons = [str(ranking.rejection(each)) for each in ranking.measurements[:2]]
    assert reasons[0] == "crashed (exit status 3)" and reasons[1].startswith("not tried")
    assert ranking.default.candidate == CandidateSetup(None, "int8") and ranking.winner().candidate.gpu is None


def test_without_time_nothing_is_saved(model_dir):
    result = tune(Setup(model="tiny"), Monitor(), budget=0.05)
    assert not result.saved and "more time" in str(result.summary)
    assert not (model_dir / tunings.FILE_NAME).exists()
    assert {str(row.rejected) for row in result.candidates} == {"no time left"}


def test_cancelling_and_a_silent_recording(model_dir, tmp_path):
    monitor = Monitor(lambda event: monitor.cancel.set())
    with pytest.raises(Cancelled):
        tune(Setup(model="tiny"), monitor)
    with pytest.raises(AudioError, match="No speech"):
        tune(Setup(model="tiny"), Monitor(), write(tmp_path / "quiet.wav", silence(2)))


def test_a_time_limit_is_told_from_an_inner_one_and_from_a_cancel():
    user, late, slow, nothing = Monitor(), TuneCode.OUT_OF_TIME(), TuneCode.CUT_OFF(), SimpleQueue()
    for outer_seconds, inner_seconds, reason in ((0, math.inf, late), (math.inf, 0, slow)):
        with (
            pytest.raises(TimeLimitError) as raised,
            time_limit(user, outer_seconds, late) as outer,
            time_limit(outer, inner_seconds, slow) as inner,
        ):
            inner.take(nothing)
        assert raised.value.message == reason
    user.cancel.set()
    with pytest.raises(Cancelled), time_limit(user, 0, late) as limited:
        limited.take(nothing)


@pytest.mark.parametrize(
    ("texts", "max_loss", "reason"),
    [
        ((TEXT, TEXT.replace("two", "too")), 50, "unsteady"),
        ((TEXT.replace("two", "too"),) * 2, 9, "loss above 9"),
        ((TEXT.replace("two", "too"),) * 2, None, "loss above 3"),
        ((TEXT.replace("two", "too"),) * 2, 10, None),
        ((TEXT.title(),) * 2, 0, "punctuation or capitals"),
        ((TEXT.title(),) * 2, 1, None),
    ],
)
def test_wrong_text_is_rejected_however_fast(texts, max_loss, reason):
    default, fast = measurement([2, 2]), measurement([1, 1], *texts, gpu=STAND_IN)
    ranking = Ranking([default, fast], default, max_loss)
    assert ranking.winner() is (default if reason else fast)
    assert str(ranking.rejection(fast) or "").startswith(reason or "")


def test_the_default_yields_to_a_slower_one_only_when_the_user_rejects_its_text():
    default, reference = measurement([1, 1], *[TEXT.replace("two", "too")] * 2), measurement([2, 2])
    assert Ranking([default, reference], reference, None).winner() is default
    assert Ranking([default, reference], reference, 0).winner() is reference


@given(st.lists(st.lists(st.floats(0.1, 3), min_size=2, max_size=3), min_size=1, max_size=5))
def test_the_winner_is_the_default_or_clearly_faster(times):
    measurements = [measurement(seconds) for seconds in times]
    winner = Ranking(measurements, measurements[0], None).winner()
    assert winner is measurements[0] or winner.median * NOISE < measurements[0].median


@given(st.lists(st.sampled_from("abc"), min_size=1, max_size=8), st.lists(st.sampled_from("abc"), max_size=8))
def test_word_error_agrees_with_jiwer(first, second):
    expected = 100 * jiwer.wer(" ".join(first), " ".join(second))
    assert word_error((tuple(first),), (tuple(second),)) == pytest.approx(expected)


def test_a_saved_file_of_version_1_is_used_by_auto_alone(model_dir, monkeypatch):
    """The sample was written by 17002e6, on the computer that is described here."""
    tiny = fetch_model("tiny", None)
    sample = Path(__file__).with_name("tuning-1.json").read_text()
    (model_dir / tunings.FILE_NAME).write_text(
        sample.replace("169d4a4341b33bc18d8881c4b69c2e104e1cc0af", tiny.revision)
    )
    computer = SimpleNamespace(cpu_count=lambda: 2, virtual_memory=lambda: SimpleNamespace(total=24 * 2**30))
    monkeypatch.setattr(tunings, "psutil", computer)
    monkeypatch.setattr(tunings, "processor_name", lambda: "Intel(R) Xeon(R) Processor @ 2.00GHz")
    monkeypatch.setattr(tunings, "list_gpus", list)
    monkeypatch.setattr(tunings, "runtime_version", lambda kind: "1.32.0")
    monkeypatch.setattr(tunings, "__version__", "0.1.0")
    engine = recovery.open_engine(open_model(tiny), Setup(), print)
    engine.close()
    assert (engine.workers, engine.batch) == (1, 3)
    chosen = Setup(device="cpu"), Setup(precision="fp32"), Setup(low_memory=True)
    assert not any(tuning_for(tiny, setup) for setup in chosen)
    assert forget(Setup(model="tiny")) == "tiny" and tuning_for(tiny, Setup()) is None


def test_a_tuning_holds_only_for_its_model_hardware_driver_and_runtime(model_dir, monkeypatch):
    tiny, store, gpus = fetch_model("tiny", None), Tunings(None), [STAND_IN]
    monkeypatch.setattr(tunings, "list_gpus", lambda: gpus)
    store.save(tiny, saved := Tuning("cpu", None, "int8"))
    assert store.find(tiny) == saved and store.find(replace(tiny, revision="other")) is None
    for gpus[:] in ([], [replace(STAND_IN, driver="2")]):
        assert store.find(tiny) is None
    gpus[:] = [STAND_IN]
    monkeypatch.setattr(tunings, "runtime_version", lambda kind: "99")
    assert store.find(tiny) is None


@pytest.mark.parametrize(
    ("tuning", "expected"),
    [(Tuning("cpu", None, "int8"), None), (Tuning("cpu", "Stand-in", "fp32", batch=2), ("fp32", 2))],
)
def test_a_tuning_chooses_between_the_cpu_and_a_gpu(model_dir, monkeypatch, tuning, expected):
    tiny = fetch_model("tiny", None)
    monkeypatch.setattr(fallback, "list_gpus", lambda: [STAND_IN])
    monkeypatch.setattr(fallback, "best_first", list)
    monkeypatch.setattr(recovery, "RecoveringEngine", lambda model, fallback, *others: fallback.plan)
    Tunings(None).save(tiny, tuning)
    plan = recovery.open_engine(open_model(tiny), Setup(isolated=True), print)
    assert (plan and (plan.precision, plan.windows)) == expected


def test_a_damaged_file_is_ignored_and_a_later_one_is_left_alone(model_dir):
    tiny, path = fetch_model("tiny", None), model_dir / tunings.FILE_NAME
    Tunings(None).save(tiny, Tuning("cpu", None, "int8", batch=2))
    for damaged in (path.read_text().replace('"batch": 2', '"batch": -1'), "[", '{"version": 2}'):
        path.write_text(damaged)
        assert tuning_for(tiny, Setup()) is None
    with pytest.raises(OutputError, match="later Offscribe"):
        Tunings(None).save(tiny, Tuning("cpu", None, "int8"))


def test_both_forms_of_a_gpus_weights_are_tried_and_the_saved_one_is_used(tmp_path, monkeypatch):
    def measure(search, measured, plan, *_):
        measured.seconds += [{"cpu": 3, "gpu": 2, "constant": 1}[form_of(plan)]] * 3
        measured.words += [(("hallo",),)] * 3

    monkeypatch.setattr(TuningSearch, "_measure", measure)
    model = IdleModel(fetch_model("tiny", None))
    setup = Setup(model_dir=tmp_path, threads=1)
    ranking = TuningSearch(model, setup, iter(spoken_windows(1)), Monitor()).run([STAND_IN], 600, None, "en")
    assert ranking.winner().candidate.constant_weights
    Tunings(tmp_path).save(model.local, ranking.winner().candidate.tuning)
    monkeypatch.setattr(recovery, "candidate_gpus", lambda setup: [STAND_IN])
    with closing(recovery.open_engine(model, setup, ignore)) as engine:
        assert engine.device == "constant"


def test_building_graphs_does_not_count_against_the_budget(tmp_path, monkeypatch):
    clock = [0]

    def build_slowly(child, model, plan, setup, monitor):
        for done in range(2):
            clock[0] += 1000 * done
            monitor(Progress(Stage.PREPARING, "tiny", done, 1))
        return SimpleNamespace(workers=1, batch=1, submit=IdleEngine("cpu").submit)

    monkeypatch.setattr(f"{TuningSearch.__module__}.ChildEngine", build_slowly)
    monkeypatch.setattr(
        f"{TuningSearch.__module__}.time", SimpleNamespace(**vars(time) | {"monotonic": lambda: clock[0]})
    )
    model, setup = IdleModel(fetch_model("tiny", None)), Setup(model_dir=tmp_path, threads=1)
    search = TuningSearch(model, setup, iter(spoken_windows(1)), Monitor())
    assert search.run([], 600, None, "en").winner() and search._seconds_left == 600
