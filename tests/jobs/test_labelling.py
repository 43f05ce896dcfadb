"""Labelling the speakers of a finished transcript, as a job."""

import threading
from dataclasses import replace

import pytest

from offscribe_app.library.settings import Settings
from offscribe_app.services.jobs import Idle, JobChanged, Order, SpeakersFound, State
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.pipeline import labelling as speaker_search
from tests import speech
from tests.jobs.client import ORDER, until
from tests.library.samples import segment, transcript
from tests.speakers import voices
from tests.speakers.graphs import speaker_models


def adopt(window, path, samples, starts):
    spoken = tuple(segment("Some words.", start + 0.5, number) for number, start in enumerate(starts))
    return window.queue.adopt(speech.write(path, samples), replace(transcript("x"), segments=spoken), Order())


def found(window):
    return [event for event in window.events if isinstance(event, SpeakersFound)]


@pytest.fixture
def call(window, tmp_path):
    return adopt(window, tmp_path / "call.wav", voices.call()[:, : 11 * speech.RATE].T, [0.2, 4.0, 7.4])


def test_labels_do_not_wait_for_the_queue_and_go_onto_the_text_as_it_is_by_then(window, call, clips):
    window.queue.pause_all()
    window.add(*clips)
    number = window.queue.label_speakers(call, "channels", Setup())
    until(lambda: window.queue.job(number) is None)
    entry, transcripts = window.rows[call].entry, window.library.transcripts
    (speakers,), edits = found(window), [segment("Corrected.", 0.7)]

    def label_during_an_edit(segments):
        if edits:
            transcripts.splice(entry.id, 0, 1, [edits.pop()])
        return speakers.label(segments)

    labelled = window.queue.apply_labels(replace(speakers, label=label_during_an_edit))
    assert labelled == transcripts.load(entry.id).segments
    assert [one.speaker for one in labelled] == ["Speaker 1", "Speaker 2", "Speaker 1"]
    assert (labelled[0].text, window.rows[call].entry.version) == (" Corrected.", 2)
    assert (window.count(Idle), window.queue.progress().total) == (0, 3)


def test_a_transcript_that_was_replaced_meanwhile_is_not_labelled(window, call):
    window.queue.label_speakers(call, "channels", Setup())
    (job,) = window.settled()
    window.queue.adopt(job.path, transcript("Newer."), ORDER)
    assert window.queue.apply_labels(*found(window)) is None


def test_a_second_live_recording_is_labelled_while_the_first_still_is(window, tmp_path, monkeypatch):
    samples, said = voices.conversation(voices.CAST[:2])
    go_on, find = threading.Event(), speaker_search.find_speakers
    monkeypatch.setattr(speaker_search, "find_speakers", lambda *given: go_on.wait(60) and find(*given))
    settings, starts = Settings(speakers="auto", speaker_models=speaker_models()), [start for start, *_ in said]
    rows = [adopt(window, tmp_path / f"{gain}.wav", samples * gain, starts) for gain in (1.0, 0.9)]
    for row in rows:
        window.queue.label_live_recording(row, settings)
    go_on.set()
    window.settled()
    assert [event.job.parent for event in found(window)] == rows
    assert all(one.speaker for event in found(window) for one in window.queue.apply_labels(event))


def test_a_live_call_is_transcribed_again_by_channel_if_speakers_are_wanted(window, call):
    window.queue.pause_all()
    window.queue.label_live_recording(call, Settings())
    assert window.rows[call].state is State.DONE
    window.queue.label_live_recording(call, Settings(speakers="auto"))
    assert [(job.state, job.order.options.speakers) for job in window.rows.values()] == [("waiting", "channels")]


def test_a_failure_or_a_cancel_ends_the_labelling_and_leaves_the_transcript(window, call, monkeypatch):
    def last_of(number):
        assert [job.state for job in window.settled()] == [State.DONE]
        return [event.job for event in window.events if isinstance(event, JobChanged) and event.job.id == number][-1]

    window.rows[call].path.unlink()
    assert "no such file" in str(last_of(window.queue.label_speakers(call, "channels", Setup())).problem)

    monkeypatch.setattr(
        speaker_search, "find_speakers", lambda path, options, setup, monitor, *rest: monitor.cancel.wait(60)
    )
    number = window.queue.label_speakers(call, "channels", Setup())
    window.queue.cancel(number)
    assert last_of(number).state is State.CANCELLED
    assert not found(window)
