"""The dialogs of doctor, tune and inspect.

Their modules, and onnx, are imported on the working thread: that is slow, and the doctor must open even if they cannot
load. An import cannot be cancelled, so it can outlast its dialog. The next dialog's work waits for it on `_WORKING`.
"""

import threading
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QFileDialog, QLayout, QPlainTextEdit, QScrollArea, QTreeWidgetItem, QWidget

from offscribe_app.gui.background import Background, Result
from offscribe_app.gui.choices import model_name
from offscribe_app.gui.dialogs.base import WorkDialog, note, pick, translate
from offscribe_app.gui.inventory import Inventory
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.problems import describe
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.widgets import STRETCH, Button, Choice, Glyph, Grow, Label, Switch, Table, column, row, scaled
from offscribe_app.gui.wording import plain_tip
from offscribe_app.home import data_folder
from offscribe_app.platform.checkup import check_microphone
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.diagnostics.doctor import run_checks
from offscribe_recognizer.diagnostics.findings import Finding, Level, anonymous, report_lines

if TYPE_CHECKING:
    from offscribe_recognizer.diagnostics.tune import TuneResult

_GLYPHS = {"problem": ("failed", "danger"), "warning": ("failed", "warning"), "ok": ("done", "accent")}
_WORKING = threading.Lock()


class DiagnosticDialog(WorkDialog):
    """Keeps a report to copy. Closing it stops its work."""

    def __init__(self, parent: QWidget, preferences: Preferences, background: Background, title: str) -> None:
        super().__init__(parent, background, title)
        self._setup, self._report = preferences.settings.setup(), ""
        caption = translate("Diagnostics", "&Copy the report")
        self.copy = Button(caption, lambda: QApplication.clipboard().setText(self._report))
        self.copy.setEnabled(False)
        self.finished.connect(self._closed.set)

    def _set_report(self, lines: Iterable[str]) -> None:
        self._report = "\n".join(lines)
        self.copy.setEnabled(bool(self._report))

    def _start(self, text: str, work: Callable[[Monitor], Result], done: Callable[[Result], None]) -> None:
        def in_turn(monitor: Monitor) -> Result:
            with _WORKING:
                monitor.check()
                return work(monitor)

        super()._start(text, in_turn, done)


class DoctorDialog(DiagnosticDialog):
    def __init__(self, parent: QWidget, preferences: Preferences, background: Background) -> None:
        super().__init__(parent, preferences, background, translate("Dialog", "Check this computer"))
        self.findings = QScrollArea(widgetResizable=True)
        self.findings.setAccessibleName(self.tr("Findings"))
        self.findings.setFrameShape(QScrollArea.Shape.NoFrame)
        again = Button(self.tr("Check &again"), self._check)
        self._idle_only = [again]
        private = Label(self.tr("The report holds no transcript text and no user name."), tone="muted")
        self.build(self.banner, self.findings, row(again, self.copy, 4, private, STRETCH), width=620)
        self.resize(760, 580)
        self._check()

    def _check(self) -> None:
        microphone = check_microphone()  # Qt's devices belong to this thread
        work = partial(run_checks, self._setup, transcripts_folder=data_folder(), check_microphone=lambda: microphone)
        self._start(self.tr("Checking…"), work, self._show_findings)

    def _show_findings(self, findings: list[Finding]) -> None:
        self._set_report(report_lines(findings))
        worst_first = sorted(findings, key=lambda finding: list(_GLYPHS).index(finding.level))
        page = QWidget()
        page.setLayout(column(*map(_finding_row, worst_first), STRETCH, margins=(12, 4, 12, 4), spacing=10))
        self.findings.setWidget(page)
        text, tone = {
            "problem": (self.tr("Something is wrong. Each finding says what to do."), "error"),
            "warning": (self.tr("Nothing is broken, but some things need a look."), "warning"),
            "ok": (self.tr("Everything works."), "info"),
        }[worst_first[0].level]
        self.banner.say(text, tone=tone, dismissable=False)


def _finding_row(finding: Finding) -> QLayout:
    (glyph, colour), names = _GLYPHS[finding.level], _topic_names()
    mark, topic = Glyph(glyph, 18, colour), Label(names.get(finding.topic, finding.topic), bold=True)
    mark.setAccessibleName(_level_name(finding.level))
    topic.setFixedWidth(max(map(topic.fontMetrics().horizontalAdvance, names.values())) + 8)
    text, *notes = (anonymous(describe(part)) for part in (finding.text, *finding.details, finding.remedy) if part)
    labels = [Label(text, wrap=True), *map(note, notes)]
    line = row(mark, topic, Grow(column(*labels, spacing=2)), spacing=10)
    for part in (mark, topic):
        line.setAlignment(part, Qt.AlignmentFlag.AlignTop)
    return line


def _topic_names() -> dict[str, str]:
    return {
        "Installation": translate("Diagnostics", "Installation"),
        "Runtime": translate("Diagnostics", "Runtime"),
        "Processor": translate("Diagnostics", "Processor"),
        "Memory": translate("Diagnostics", "Memory"),
        "Microphone": translate("Diagnostics", "Microphone"),
        "Disk": translate("Diagnostics", "Disk"),
        "Models": translate("Diagnostics", "Models"),
        "Sample": translate("Diagnostics", "Sample"),
    }


def _level_name(level: Level) -> str:
    return {
        "ok": translate("Diagnostics", "Fine"),
        "warning": translate("Diagnostics", "Warning"),
        "problem": translate("Diagnostics", "Problem"),
    }[level]


class TuneDialog(DiagnosticDialog):
    def __init__(self, parent: QWidget, background: Background, inventory: Inventory, client: QueueClient) -> None:
        super().__init__(parent, inventory.preferences, background, translate("Dialog", "Find the fastest set-up"))
        self._client, self._host = client, inventory.host
        about = self.tr(
            "Offscribe tries the ways in which this computer can run the model {0}, and keeps the fastest that "
            "gives the right text. It takes up to two minutes. Leave the computer idle meanwhile."
        ).format(model_name(inventory.chosen_model))
        headings = [self.tr("Device"), self.tr("Precision"), self.tr("Threads"), self.tr("Workers"), self.tr("Batch")]
        headings += [self.tr("Speed-up"), self.tr("Loss"), self.tr("Memory"), self.tr("Result")]
        self.table = Table(self.windowTitle(), headings, wide=len(headings) - 1)
        self.exact = Switch(self.tr("Accept only &exactly the text of full precision"))
        begin = Button(self.tr("&Start"), lambda: self._tune(None), primary=True)
        own = Button(self.tr("Start with &my recording…"), self._ask_recording)
        forget = Button(self.tr("&Back to the default"), self._forget)
        self._idle_only = [self.exact, begin, own, forget]
        actions = row(begin, own, STRETCH, forget, self.copy)
        self.build(Label(about, wrap=True), self.exact, actions, self.table, self.banner, width=680)
        self.resize(880, 520)

    def _ask_recording(self) -> None:
        mode = QFileDialog.FileMode.ExistingFile
        pick(self, self.tr("A recording with speech"), mode, lambda paths: self._tune(paths[0]))

    def _tune(self, recording: Path | None) -> None:
        if self._client.pending():
            busy = self.tr("Recordings in the queue would disturb the timing. Wait for them, or cancel them.")
            self.banner.say(busy, tone="warning")
            return
        max_loss = 0 if self.exact.isChecked() else None

        def work(monitor: Monitor) -> "TuneResult":
            from offscribe_recognizer.diagnostics.tune import tune

            self._host.unload()  # this frees its memory, and the next recording loads it with the new set-up
            return tune(self._setup, monitor, recording, max_loss=max_loss)

        self.table.clear()
        self._start(self.tr("Trying set-ups…"), work, self._show_result)

    def _forget(self) -> None:
        def work(monitor: Monitor) -> None:
            from offscribe_recognizer.diagnostics.tune import forget

            forget(self._setup)
            self._host.unload()

        done = self.tr("The model runs with the default set-up again.")
        self._start(self.tr("Going back…"), work, lambda _: self.banner.say(done))

    def _show_result(self, result: "TuneResult") -> None:
        from offscribe_recognizer.diagnostics.tune import table_cells, table_lines

        for candidate in result.candidates:
            texts = table_cells(candidate, describe)
            item = QTreeWidgetItem(self.table, list(texts))
            item.setToolTip(len(texts) - 1, plain_tip(texts[-1]))
            for at in range(len(texts)):
                item.setFont(at, scaled(self.table.font(), 1, bold=candidate.winner))
        self._set_report(table_lines(result))
        self.banner.say(describe(result.summary), tone="info" if result.saved else "warning", dismissable=False)


class InspectDialog(DiagnosticDialog):
    def __init__(self, parent: QWidget, preferences: Preferences, background: Background) -> None:
        super().__init__(parent, preferences, background, translate("Dialog", "Inspect the model"))
        self._file: Path | None = None  # None for the model in use
        views = [
            (None, self.tr("Every node")),
            ("fused", self.tr("Merged nodes")),
            ("placement", self.tr("Where nodes run")),
            ("profile", self.tr("Time by operator")),
            ("trace", self.tr("The first wrong node")),
        ]
        self.view = Choice(self.tr("What to show"), views)
        self.view.currentIndexChanged.connect(lambda: self._inspect(self._file))
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True, lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setAccessibleName(self.tr("Graphs"))
        self.text.setCornerWidget(QWidget())  # the style would draw a box there
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        model = Button(self.tr("The &model in use"), lambda: self._inspect(None))
        other = Button(self.tr("An ONNX &file…"), self._ask_file)
        self._idle_only = [self.view, model, other]
        self.build(row(self.view, model, other, STRETCH, self.copy), self.text, self.banner, width=680)
        self.resize(900, 600)
        self._inspect(None)

    def _ask_file(self) -> None:
        kinds, mode = self.tr("ONNX models (*.onnx)"), QFileDialog.FileMode.ExistingFile
        pick(self, self.tr("An ONNX file"), mode, lambda paths: self._inspect(paths[0]), kinds=kinds)

    def _inspect(self, file: Path | None) -> None:
        self._file = file
        self._show_lines([])
        work = partial(_inspection_lines, file, self.view.currentData(), self._setup)
        self._start(self.tr("Reading the graphs…"), work, self._show_lines)

    def _show_lines(self, lines: list[str]) -> None:
        self._set_report(lines)
        self.text.setPlainText(self._report)


def _inspection_lines(file: Path | None, view: str | None, setup: Setup, monitor: Monitor) -> list[str]:
    from offscribe_recognizer.diagnostics.inspection import report

    options = report.InspectOptions(view == "fused", view == "placement", view == "profile", view == "trace")
    if file:
        inspection = report.inspect_file(file, setup, options, report.FileInputs(), monitor)
    else:
        inspection = report.inspect_model(setup, options, monitor)
    return list(report.inspection_lines(inspection, options))
