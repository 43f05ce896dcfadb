"""Recording, the model host and the labelling jobs together, as the window wires them."""

import threading

import pytest

from offscribe_app.platform.audio_sources import microphones
from offscribe_app.services import labelling
from offscribe_recognizer.pipeline.pipeline import Pipeline
from tests import speech
from tests.gui import sound
from tests.gui.driving import click, jobs, until
from tests.speakers.graphs import speaker_models


@pytest.fixture(autouse=True)
def microphone(qapp, sound_devices):
    module = sound.plug_microphone()
    until(microphones)
    yield
    sound.unplug(module)
    until(lambda: not microphones())


def record_a_sentence(window, tmp_path):
    before, page = len(jobs(window)), window.recording.page
    click(window.toolbar, "Record")
    until(lambda: page.isVisible() and "tiny" in page.facts.text())
    with sound.speak(speech.write(tmp_path / "said.wav", speech.talk([speech.SENTENCES[5]], 0))):
        until(lambda: page.text.final_text)
    click(page, "Stop")
    until(lambda: len(jobs(window)) > before)


def test_record_uses_the_model_that_was_loaded_at_the_start(launch, tmp_path, monkeypatch):
    loaded, load = [], Pipeline.__init__

    def counted(pipeline, *arguments):
        load(pipeline, *arguments)
        loaded.append(pipeline.model.name)

    monkeypatch.setattr(Pipeline, "__init__", counted)
    window = launch(language="en", live_model="tiny", low_memory=False)
    until(lambda: loaded)
    record_a_sentence(window, tmp_path)
    assert loaded == ["tiny"]


def test_a_second_live_recording_gets_its_labels_while_another_is_being_labelled(launch, tmp_path, monkeypatch):
    go_on, find = threading.Event(), labelling.find_labeller
    monkeypatch.setattr(labelling, "find_labeller", lambda *arguments: go_on.wait(120) and find(*arguments))
    window = launch(language="en", live_model="tiny", speakers="auto", speaker_models=speaker_models())
    try:
        record_a_sentence(window, tmp_path)
        until(window.labels.banner.isVisible)
        record_a_sentence(window, tmp_path)
    finally:
        go_on.set()
    load = window.client.queue.library.transcripts.load
    until(lambda: [load(job.entry.id).segments[0].speaker for job in jobs(window)] == ["Speaker 1"] * 2)
