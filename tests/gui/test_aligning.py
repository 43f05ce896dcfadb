from offscribe_app.gui.dialogs.warnings import WarningsDialog
from offscribe_app.gui.job_list import status_of
from offscribe_app.services.jobs import State
from tests import speech
from tests.gui.driving import click, dialog, drop, finished, jobs, said, states, text, until


def test_a_script_that_is_dropped_with_its_recording_is_aligned_also_after_a_restart(launch, tmp_path):
    recording = speech.write(tmp_path / "talk.wav", speech.talk(speech.SENTENCES[:2]))
    (script := tmp_path / "script.md").write_text("# <b>Title\n\nThe MORNING train left the station 10 minutes late!")
    window = launch(language="en")
    window.commands.pause_queue.trigger()
    drop(window, [script, recording])
    click(dialog(window), "Align")
    until(lambda: states(window) == [State.WAITING])

    window = launch(language="en")
    finished(window)
    assert text(window) == "The MORNING train left the station 10 minutes late!"
    assert "Your text" in status_of(jobs(window)[0]).text and "not in the text" in said(window.page.state)
    click(window.page.state, "Show all")
    table = window.findChild(WarningsDialog).table
    table.setCurrentItem(table.topLevelItem(1))
    until(lambda: window.page.player.position > 3)

    (subtitles := tmp_path / "talk.srt").write_text(f"1\n00:00:20,000 --> 00:00:23,000\n{speech.SENTENCES[0]}\n")
    drop(window, [subtitles])
    until(lambda: len(jobs(window)) == 2 and text(window) == speech.SENTENCES[0])
    window.commands.align.trigger()
    until(lambda: "00:00:20,000" in dialog(window).pasted.toPlainText())
    click(dialog(window), "Align")
    until(lambda: "earlier" in said(window.page.state))
    until(lambda: states(window) == [State.DONE] * 3)
