"""From a dropped recording to an exported file, with the real model."""

import json
import zipfile

import psutil
from PySide6.QtCore import Qt

from offscribe_app.library import Library
from offscribe_app.services.jobs import State
from offscribe_recognizer.core.progress import Stage
from offscribe_recognizer.transcript.formats import FORMATS
from offscribe_recognizer.transcript.parts import SPEECH_FAILED, TranscriptWarning
from tests import speech
from tests.gui.driving import (
    click,
    dialog,
    drop,
    finished,
    jobs,
    press,
    retype,
    said,
    shelve,
    states,
    text,
    until,
)
from tests.gui.texts import segments


def test_drop_transcribe_edit_restart_export(launch, tmp_path):
    talk = speech.write(tmp_path / "talk.wav", speech.talk(speech.SENTENCES[:3]))
    window = launch(low_memory=False)
    assert drop(window, [talk]) == Qt.DropAction.CopyAction
    finished(window)
    assert speech.error_rate(" ".join(speech.SENTENCES[:3]), text(window)) < 0.15
    river = window.page.view.draft.runs[-1].segment.words[-1]
    retype(window, "small house", "large barn")

    window = launch()
    finished(window)
    assert "a large barn near" in text(window)
    press(window, "Ctrl+E")
    for box in dialog(window).fields.formats.values():
        box.setChecked(True)
    dialog(window).fields.line_count.setValue(1)
    click(dialog(window), "Export")
    until(lambda: said(window.notice) == "Exported 16 files.")
    for name in set(FORMATS) - {"docx"}:
        assert "barn" in talk.with_suffix(FORMATS[name].suffix).read_text(encoding="utf-8"), name
    assert b"large barn" in zipfile.ZipFile(talk.with_suffix(".docx")).read("word/document.xml")
    assert {len(cue.splitlines()) for cue in talk.with_suffix(".srt").read_text().strip().split("\n\n")} == {3}
    last = json.loads(talk.with_suffix(".json").read_text())["segments"][-1]["words"][-1]
    assert (last["start"], last["end"]) == (river.start, river.end)


def test_a_failure_is_a_sentence_on_its_row_and_the_queue_goes_on(launch, tmp_path):
    broken = tmp_path / "in" / "a broken.mp3"
    speech.write(tmp_path / "in" / "more" / "good.wav", speech.say(speech.SENTENCES[1]))
    broken.write_bytes(b"\0not sound at all" * 50)
    (tmp_path / "in" / "notes.txt").write_text("not a recording")
    window, told = launch(auto_export=True), []
    window.queue_notices.notifier.notify = told.append
    drop(window, [tmp_path / "in"])
    until(lambda: told)
    assert (states(window), told) == ([State.FAILED, State.DONE], ["Finished. Transcribed: 1. Failed: 1."])
    row = window.sidebar.list.rows.index(0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert row == f"a broken.mp3, {said(window.page.state)}"
    assert "audio or video" in row
    assert "window" in (tmp_path / "in" / "more" / "good.txt").read_text()

    speech.write(broken, speech.say(speech.SENTENCES[5]))
    click(window.page.state, "Retry")
    finished(window, 2)
    assert "clock" in text(window)


def test_text_appears_early_and_survives_a_quit_and_a_crash_of_the_engine(launch, tmp_path):
    talk = speech.write(tmp_path / "long.wav", speech.talk(speech.SENTENCES * 3))
    window = launch(talk, language="en", threads=1)
    early = until(lambda: text(window))
    assert (states(window), window.page.view.isReadOnly()) == ([State.RUNNING], True)
    press(window, "Ctrl+Shift+P")
    until(lambda: said(window.sidebar.footer) == "Paused · 1 to do")
    reached = jobs(window)[0].position

    window = launch()
    assert 0 < reached <= jobs(window)[0].position < 120
    ready = []
    window.client.received.connect(lambda event: getattr(event, "stage", None) is Stage.READY and ready.append(event))
    until(lambda: ready and text(window).startswith(early))
    engine = until(lambda: [child for child in psutil.Process().children() if "python" in child.name()])[-1]
    engine.kill()
    finished(window)
    assert said(window.notice), "the restart is mentioned"
    assert speech.error_rate(" ".join(speech.SENTENCES * 3), text(window)) < 0.1


def test_transcribing_again_keeps_the_corrected_transcript(launch, tmp_path):
    shelve(speech.write(tmp_path / "talk.wav", speech.say(speech.SENTENCES[5])), segments())
    window = launch()
    finished(window)
    retype(window, "train", "tram")
    press(window, "Ctrl+Shift+T")
    dialog(window).language.choose("en")
    click(dialog(window), "Transcribe")
    finished(window, 2)
    until(lambda: "clock" in text(window))
    window.sidebar.list.go_to(jobs(window)[1].id)
    until(lambda: "morning tram" in text(window))


def test_retrying_a_failed_range_fills_it_and_keeps_the_edits(launch, tmp_path):
    samples = speech.np.concatenate([speech.silence(3), speech.say(speech.SENTENCES[5])])
    gap = TranscriptWarning(SPEECH_FAILED, "Failed.", 2.6, 6.0)
    shelve(speech.write(tmp_path / "talk.wav", samples), segments()[:1], warnings=(gap,))
    window = launch()
    finished(window)
    assert said(window.page.state) == "Some speech could not be transcribed: 0:02–0:06"
    retype(window, "train", "tram")
    click(window.page.state, "Retry")
    until(lambda: "clock" in text(window) and not said(window.page.state))
    assert text(window).startswith("The morning tram left late.")


def test_the_sample_without_a_history_leaves_no_text_behind(launch, home):
    window = launch(keep_history=False)
    click(window.welcome, "Try the sample")
    finished(window)
    assert len(text(window).split()) > 10
    window.close()
    click(dialog(window), "Cancel")
    assert window.isVisible()
    assert jobs(launch(keep_history=True)) == []
    with Library.open() as library:
        assert library.transcripts.entries() == []
