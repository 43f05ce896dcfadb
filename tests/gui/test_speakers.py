from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from offscribe_app.gui.editor.marks import colour_of
from offscribe_app.library.settings import load_settings
from offscribe_app.services.jobs import State
from offscribe_recognizer.transcript.formats import FORMATS, render
from tests import speech
from tests.gui import driving, texts
from tests.gui.driving import click, dialog, finished, jobs, press, retype, said, text, until
from tests.speakers import voices
from tests.speakers.graphs import speaker_models


def segments():
    return texts.segments([f" {sentence}" for sentence in speech.SENTENCES[:4]])


def stored(window, row=0):
    assert window.client.saver.flush()
    return window.client.queue.library.transcripts.load(jobs(window)[row].entry.id)


def speakers(window, row=0):
    return [segment.speaker for segment in stored(window, row).segments]


def choose(menu, caption):
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.iconText() == caption).trigger()


def put_cursor(window, words, *, selecting=False):
    first = text(window).index(words)
    window.page.view.setFocus()
    window.page.view.select(first, first + len(words) * selecting)


def label(window, how="auto"):
    press(window, "Ctrl+Shift+S")
    dialog(window).speakers.choose(how)
    click(dialog(window), "Label")


@pytest.fixture
def interview(launch, tmp_path):
    names = ["Speaker 1", "Speaker 2", "Speaker 2", "Speaker 3"]
    parts = tuple(replace(segment, speaker=name) for segment, name in zip(segments(), names, strict=False))
    driving.shelve(tmp_path / "interview.wav", parts)
    finished(window := launch())
    return window


@pytest.fixture
def dialogue(tmp_path):
    """A recording of two voices, with a transcript that has no speakers."""
    samples, spoken = voices.conversation(("linda", "john"))
    parts = []
    for segment, (start, end, _) in zip(segments(), spoken, strict=False):
        step = (end - start - 0.8) / len(segment.words)
        words = [replace(w, start=start + n * step, end=start + (n + 1) * step) for n, w in enumerate(segment.words)]
        parts.append(replace(segment, start=start, end=words[-1].end, words=tuple(words)))
    return driving.shelve(speech.write(tmp_path / "dialogue.wav", samples), tuple(parts)).path


def test_names_reach_every_export_the_clipboard_and_the_search(interview):
    press(interview, "F2")
    dialog(interview).fields["Speaker 2"].setText(" Zoë  Quill ")
    click(dialog(interview), "Rename")
    assert speakers(interview) == ["Speaker 1", "Zoë Quill", "Zoë Quill", "Speaker 3"]
    for name in set(FORMATS) - {"docx"}:  # which is zipped, and has its own test
        assert "Quill" in render(stored(interview), name).decode()
    interview.commands.copy_all.trigger()
    assert f"\n\nZoë Quill: {speech.SENTENCES[1]} " in QApplication.clipboard().text()
    interview.sidebar.field.setText("zoe house")
    rows = interview.sidebar.results.rows
    until(lambda: rows.rowCount() == 1)
    assert "Zoë Quill" in rows.item(0).accessibleText()


def test_speakers_merge_and_lose_their_labels_and_both_can_be_undone(interview):
    before = stored(interview).segments
    put_cursor(interview, "folder")
    choose(interview.speaker_actions.merge_into, "Speaker 2")
    assert (speakers(interview), text(interview).count("\n")) == (["Speaker 1", *["Speaker 2"] * 3], 1)
    interview.commands.remove_speakers.trigger()
    assert (speakers(interview), interview.page.view.marks.speakers.width) == ([None] * 4, 0)
    press(interview, "Ctrl+Z")
    press(interview, "Ctrl+Z")
    assert stored(interview).segments == before


def test_selected_words_a_segment_or_a_paragraph_go_to_another_speaker(interview):
    words = [word for segment in stored(interview).segments for word in segment.words]
    put_cursor(interview, "eft the stat", selecting=True)
    choose(interview.speaker_actions.said_by, "A new speaker")
    assert [(each.speaker, each.text) for each in stored(interview).segments[:3]] == [
        ("Speaker 1", " The morning train"),
        ("Speaker 4", " left the station"),
        ("Speaker 1", " ten minutes late."),
    ]
    put_cursor(interview, "small house")
    choose(interview.speaker_actions.said_by, "Speaker 3")
    assert speakers(interview)[3:] == ["Speaker 2", "Speaker 3", "Speaker 3"]
    put_cursor(interview, "Our neighbors")
    press(interview, "Backspace")
    assert speakers(interview)[3:] == ["Speaker 2"] * 3
    assert [word for segment in stored(interview).segments for word in segment.words] == words

    view = interview.page.view
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(20, view.cursorRect().center().y()))
    until(QApplication.activePopupWidget).close()
    choose(interview.speaker_actions.said_by, "Speaker 4")
    assert speakers(interview)[3:] == ["Speaker 4"] * 3


def test_each_speaker_is_painted_in_a_colour_of_their_own(interview):
    image = interview.page.view.viewport().grab().toImage()
    painted = {image.pixel(x, y) for x in range(200) for y in range(min(300, image.height()))}
    assert [colour_of(place).rgb() in painted for place in range(4)] == [True, True, True, False]


def test_labels_join_the_edits_made_before_and_meanwhile(launch, dialogue):
    finished(window := launch(speaker_models=speaker_models()))
    retype(window, "morning", "evening")
    label(window)
    retype(window, "rain.", "wind.")
    before = stored(window).text
    until(lambda: "found in" in said(window.labels.banner), 60)
    assert (speakers(window), stored(window).text) == (["Speaker 1", "Speaker 2"], before)
    assert "evening" in before and "wind." in before


def test_labelling_can_be_cancelled_can_fail_and_finishes_while_another_transcript_is_open(launch, dialogue, tmp_path):
    driving.shelve(tmp_path / "other.wav", segments())
    (folder := tmp_path / "models").mkdir()
    for name in ("segmentation.onnx", "embedding.onnx"):
        (folder / name).write_bytes(b"not a model")
    window = launch(speaker_models=folder)
    window.sidebar.list.go_to(jobs(window)[0].id)
    finished(window, 2)
    label(window)
    click(window.labels.banner, "Cancel")
    assert not said(window.labels.banner)
    label(window)
    until(lambda: "The speakers are not labelled" in said(window.labels.banner), 60)
    assert speakers(window) == [None, None]
    window.preferences.update(speaker_models=speaker_models())
    click(window.labels.banner, "Retry")
    window.sidebar.list.go_to(jobs(window)[1].id)
    until(lambda: "found in" in said(window.labels.banner), 60)
    assert (speakers(window), set(speakers(window, 1))) == (["Speaker 1", "Speaker 2"], {None})


def test_the_switch_labels_new_recordings_and_a_kept_live_call_goes_by_channel(launch, tmp_path):
    call = speech.write(tmp_path / "call.wav", voices.call().T)
    driving.shelve(call, segments()[:1])
    window = launch(speaker_models=speaker_models(), language="en", device="cpu")
    click(window.toolbar, "Speakers")
    assert load_settings().speakers == "auto"
    window.recording.kept.emit(jobs(window)[0].id)
    driving.drop(window, [speech.write(tmp_path / "two.wav", voices.conversation(("john", "linda"))[0])])
    until(lambda: [job.state is State.DONE and job.transcribed for job in jobs(window)] == [True, True], 90)
    assert stored(window).options.speakers == "channels"
    assert speakers(window)[:3] == ["Speaker 1", "Speaker 2", "Speaker 1"]
    assert speakers(window, 1) == ["Speaker 1", "Speaker 2"]
