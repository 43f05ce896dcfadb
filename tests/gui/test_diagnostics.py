import threading
from queue import SimpleQueue

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

from offscribe_recognizer.diagnostics import tune
from tests.diagnostics.conftest import model_dir  # noqa: F401
from tests.gui.driving import click, dialog, pick, rest, until
from tests.speech import SENTENCES, say, write


def from_settings(window, caption):
    window.commands.settings.trigger()
    settings = dialog(window)
    settings.tabs.setCurrentIndex(settings.tabs.count() - 1)
    click(settings, caption)
    return dialog(settings)


def copied(opened):
    until(opened.copy.isEnabled, 120)
    click(opened, "Copy the report")
    return QGuiApplication.clipboard().text()


def test_the_check_gives_a_report_to_paste(model_dir, launch):  # noqa: F811
    assert "Sample: tiny on cpu is right" in copied(from_settings(launch(), "Check this computer…"))


def test_a_remedy_is_worded_for_the_window_and_the_report_keeps_the_command(launch, tmp_path, monkeypatch):
    monkeypatch.setenv("OFFSCRIBE_MODELS", str(tmp_path / "anna" / "models"))
    monkeypatch.setenv("LOGNAME", "anna")
    opened = from_settings(launch(), "Check this computer…")
    assert "`offscribe models get" in copied(opened)
    shown = " ".join(label.text() for label in opened.findings.findChildren(QLabel))
    assert "File > Models" in shown and "`" not in shown
    assert "USER" in shown and "anna" not in shown


def test_the_graphs_are_shown(launch):
    opened = from_settings(launch(device="cpu"), "Inspect the model…")
    assert copied(opened) == opened.text.toPlainText() and "graph encoder" in opened.text.toPlainText()


def test_tuning_can_be_cancelled_and_shows_its_table(model_dir, launch, tmp_path, monkeypatch):  # noqa: F811
    opened = from_settings(launch(), "Find the fastest set-up…")
    click(opened, "Start")
    click(opened.banner, "Cancel")
    until(opened.exact.isEnabled)
    assert not opened.copy.isEnabled()
    monkeypatch.setattr(tune.tune, "__defaults__", (None, 0.05, None))  # a budget that ends it at once
    click(opened, "Start with my recording…")
    pick(opened, write(tmp_path / "own.wav", say(SENTENCES[3])))
    assert "nothing was saved" in copied(opened) and opened.table.topLevelItem(0).text(8) == "no time left"


def test_closing_a_dialog_stops_its_work(launch, monkeypatch):
    stopped = threading.Event()

    def endless(setup, monitor, recording, max_loss):
        try:
            monitor.take(SimpleQueue())
        finally:
            stopped.set()

    monkeypatch.setattr(tune, "tune", endless)
    opened = from_settings(launch(), "Find the fastest set-up…")
    click(opened, "Start")
    click(opened, "Close")
    until(stopped.is_set)


def test_work_waits_for_that_of_a_closed_dialog_which_may_still_be_importing(launch, monkeypatch):
    go_on, steps = threading.Event(), []

    def uncancellable(*arguments):
        steps.append("begun")
        go_on.wait(60)
        steps.append("ended")
        return []

    monkeypatch.setattr("offscribe_app.gui.diagnostics._inspection_lines", uncancellable)
    window = launch()
    window.commands.inspect.trigger()
    until(lambda: steps)
    click(dialog(window), "Close")
    window.commands.inspect.trigger()
    rest(0.2)
    go_on.set()
    until(lambda: len(steps) == 4)
    assert steps == ["begun", "ended"] * 2
