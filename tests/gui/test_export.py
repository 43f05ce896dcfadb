"""The export dialog: its preview is what is written, and its choices are remembered."""

from dataclasses import replace

import docx

from offscribe_app.library import Library, Recipe
from tests.gui.driving import click, dialog, finished, press, retype, said, shelve, text, until
from tests.gui.texts import segments


def test_a_document_has_the_screens_paragraphs_and_a_file_that_was_edited_is_not_called_exported(reading, tmp_path):
    def export():
        press(reading, "Ctrl+E")
        preview = until(dialog(reading).preview.toPlainText)
        reading.notice.hide()
        click(dialog(reading), "Export")
        return preview, until(
            lambda: "Export" in said(reading.notice).replace("Exporting", "") and said(reading.notice)
        )

    retype(reading, "train", "express")
    preview, report = export()
    assert (preview, report) == ((tmp_path / "talk.txt").read_text(), "Exported talk.txt, talk.srt.")
    title, *paragraphs = preview.strip().split("\n\n")
    assert title.startswith("talk\n") and [one.partition("] ")[2] for one in paragraphs] == text(reading).split("\n")

    (tmp_path / "talk.txt").write_text("My own notes.")
    assert export()[1].startswith("Exported talk.srt.\nNot exported: talk.txt.")
    click(reading.notice, "Keep both")
    until((tmp_path / "talk (2).txt").exists)
    assert (tmp_path / "talk.txt").read_text() == "My own notes."


def test_two_transcripts_of_one_recording_do_not_replace_each_others_files(launch, tmp_path):
    first = shelve(tmp_path / "talk.wav", segments([" One."]))
    with Library.open() as library:
        other = replace(library.transcripts.load(first.id), segments=segments([" Two."]))
        library.transcripts.add(
            first.fingerprint, first.path, Recipe("tiny", other.options, aligned_text="x", aligned_name="x"), other
        )
    finished(window := launch(export_formats=("srt",)), 2)
    window.sidebar.list.selectAll()
    press(window, "Ctrl+E")
    click(dialog(window), "Export")
    until(lambda: said(window.notice) == "Exported talk.srt, talk (2).srt.")
    assert {path.read_text("utf-8").split()[-1] for path in tmp_path.glob("*.srt")} == {"One.", "Two."}


def test_many_transcripts_make_one_document_with_choices_that_are_remembered(launch, tmp_path):
    for name in ("a", "b"):
        shelve(tmp_path / f"{name}.wav", segments([f" This is {name}."]))
    window = launch(export_formats=("docx", "srt"))
    finished(window, 2)
    window.sidebar.list.selectAll()
    press(window, "Ctrl+E")
    asked = dialog(window)
    asked.fields.document.times.choose("every")
    asked.fields.document.interval.setValue(30)
    click(asked, "All in one document")
    asked.name.setText("Study.docx")
    click(asked, "Export")
    until(lambda: said(window.notice) == "Exported Study.docx, a.srt, b.srt.")
    lines = [paragraph.text for paragraph in docx.Document(tmp_path / "Study.docx").paragraphs]
    assert lines[::3] + lines[2::3] == ["a", "b", "[00:00:00] This is a.", "[00:00:00] This is b."]
    assert launch().preferences.settings.document_style().times == 30
