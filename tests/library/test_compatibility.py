"""A library and settings that commit 17002e6 itself wrote, from assets/sample.ogg with the tiny model."""

import json
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from offscribe_app.library import Library, read_fingerprint
from offscribe_app.library.settings import Settings, load_settings
from offscribe_app.services.jobs import order_from, recipe_for
from offscribe_app.services.model_host import ModelHost
from offscribe_app.services.queue import JobQueue
from offscribe_recognizer.core.errors import Message
from offscribe_recognizer.core.files import asset
from offscribe_recognizer.transcript.document_style import DocumentStyle
from tests.transcript.making import known_to

SAMPLE = Path(__file__).parent / "versions" / "written-by-17002e6"


@pytest.fixture
def library(home):
    shutil.copytree(SAMPLE, home, dirs_exist_ok=True)
    with Library.open() as opened:
        yield opened


def restore(library):
    """The queue is never started, so its jobs stay as they were read."""
    events = []
    queue = JobQueue(library, ModelHost(), events.append, history=True)
    queue.close()
    assert not any(isinstance(event, Message) for event in events)
    return queue, {job.path.stem: job for job in queue.jobs()}


def test_the_settings_load(library):
    assert load_settings() == Settings(
        model="tiny",
        device="cpu",
        threads=2,
        language="en",
        initial_prompt="A sample.",
        auto_export=True,
        export_folder=Path("/recordings/out"),
        max_line_width=37,
        watched_folders=(Path("/recordings/Eingänge"),),
        notify_at_end=False,
    )
    assert load_settings().options().vocabulary.corrections == (("off scribe", "Offscribe"),)


def test_the_transcripts_are_whole_and_are_found_by_content_and_by_words(library):
    plain, edited = library.transcripts.entries()
    loaded = json.dumps([library.transcripts.load(entry.id).to_dict() for entry in (plain, edited)])
    written = json.loads((SAMPLE / "transcripts.json").read_bytes())
    assert known_to(written, json.loads(loaded)) == written
    assert (plain.edited, edited.edited) == (False, True)
    recipe = recipe_for(order_from(load_settings()), "tiny")
    assert library.transcripts.find(read_fingerprint(asset("sample.ogg")), recipe) == plain
    assert [(hit.transcript, hit.speaker) for hit in library.search("grusse")] == [(edited.id, "Ana")]


def test_the_outputs_are_known(library):
    for entry in library.transcripts.entries():
        outputs = library.outputs.of(entry.fingerprint)
        assert {output.path.name for output in outputs} == {f"{entry.path.stem}.txt", f"{entry.path.stem}.srt"}
        assert {(one.transcript, one.version, one.written) for one in outputs} == {(entry.id, entry.version, True)}


def test_the_queue_comes_back_in_order_with_its_orders(library):
    (_, jobs), order = restore(library), order_from(load_settings())
    assert [(name, job.state) for name, job in jobs.items()] == [
        ("sample", "done"),
        ("Gespräch", "done"),
        ("waiting", "waiting"),
        ("missing", "failed"),
        ("long", "paused"),
        ("cancelled", "cancelled"),
    ]
    assert str(jobs["missing"].problem).startswith("missing.wav: no such file")
    named = replace(order.export.subtitles, speaker_names=True)  # as they always were then
    order = replace(order, export=replace(order.export, subtitles=named, document=DocumentStyle()))
    assert jobs["long"].order == jobs["missing"].order == order
    translation = replace(order.options, task="translate", language="de", speakers=2)
    assert jobs["waiting"].order == jobs["cancelled"].order == replace(order, options=translation, export=None)


def test_finished_windows_are_found_under_the_same_work_key(library):
    queue, jobs = restore(library)
    job, revision = jobs["long"], library.transcripts.load(jobs["sample"].entry.id).model.revision
    work = recipe_for(job.order, "tiny").work(job.fingerprint)
    assert work == job.work == "2f1d57dfab502e335ca3801d8c196036"
    assert [window.index for window in library.windows.load(job.fingerprint, work, revision)] == [0]
    assert [one.text for one in queue.text_so_far(job.id)][::3] == [" Welcome to this short recording."] * 3


@pytest.mark.skipif(sys.platform == "win32", reason="Windows writes the paths with backslashes")
def test_jobs_are_saved_in_the_form_that_they_were_read_in(library):
    before = [json.loads(record.content) for record in library.queued.load()]
    restore(library)
    assert known_to(before, [json.loads(record.content) for record in library.queued.load()]) == before
