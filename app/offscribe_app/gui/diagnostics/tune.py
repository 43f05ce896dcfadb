"""Finding the fastest set-up."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QTreeWidgetItem, QWidget

from offscribe_app.gui.choices import model_name
from offscribe_app.gui.diagnostics.base import DiagnosticDialog
from offscribe_app.gui.dialogs.base import pick, translate
from offscribe_app.gui.look.widgets import STRETCH, Button, Label, Switch, Table, row, scaled
from offscribe_app.gui.look.wording import plain_tip
from offscribe_app.gui.shared import Shared
from offscribe_app.services.queue import JobQueue
from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.diagnostics.tuning.table import cells, table_lines
from offscribe_recognizer.diagnostics.watcher import Watcher

if TYPE_CHECKING:
    from offscribe_recognizer.diagnostics.tuning.tune import Tuned


class TuneDialog(DiagnosticDialog):
    def __init__(self, parent: QWidget, shared: Shared) -> None:
        super().__init__(parent, shared, translate("Dialog", "Find the fastest set-up"))
        about = self.tr(
            "Offscribe tries the ways in which this computer can run the model {0}, and keeps the fastest that "
            "gives the right text. It takes up to two minutes. Leave the computer idle meanwhile."
        ).format(model_name(shared.inventory.chosen_model))
        headings = [self.tr("Device"), self.tr("Precision"), self.tr("Threads"), self.tr("Workers"), self.tr("Batch")]
        headings += [self.tr("Speed-up"), self.tr("Loss"), self.tr("Memory"), self.tr("Result")]
        self.table = Table(self.windowTitle(), headings, wide=len(headings) - 1)
        self.exact = Switch(self.tr("Accept only &exactly the text of full precision"))
        begin = Button(self.tr("&Start"), self.tune, primary=True)
        own = Button(self.tr("Start with &my recording…"), self._ask_recording)
        forget = Button(self.tr("&Back to the default"), self._forget)
        self.idle_only = [self.exact, begin, own, forget]
        actions = row(begin, own, STRETCH, forget, self.copy)
        self.build(Label(about, wrap=True), self.exact, actions, self.table, self.banner, width=680)
        self.resize(880, 520)

    def tune(self, recording: Path | None = None) -> None:
        if self.shared.session.pending():
            busy = self.tr("Recordings in the queue would disturb the timing. Wait for them, or cancel them.")
            self.banner.say(busy, tone="warning")
            return
        self.shared.session.ask(JobQueue.unload_model)  # which also has the next recording take up the result
        self.table.clear()
        setup, max_loss = self.shared.preferences.settings.setup(), 0 if self.exact.isChecked() else None
        self.start(self.tr("Trying set-ups…"), partial(_tune, setup, recording, max_loss), self._show)

    def _ask_recording(self) -> None:
        pick(self, self.tr("A recording with speech"), QFileDialog.FileMode.ExistingFile, lambda p: self.tune(p[0]))

    def _forget(self) -> None:
        def done(_: None) -> None:
            self.shared.session.ask(JobQueue.unload_model)
            self.banner.say(self.tr("The model runs with the default set-up again."))

        self.start(self.tr("Going back…"), partial(_forget, self.shared.preferences.settings.setup()), done)

    def _show(self, tuned: "Tuned") -> None:
        for candidate in tuned.candidates:
            texts = cells(candidate)
            item = QTreeWidgetItem(self.table, list(texts))
            item.setToolTip(len(texts) - 1, plain_tip(texts[-1]))
            for column in range(len(texts)):
                item.setFont(column, scaled(self.table.font(), 1, bold=candidate.winner))
        self.keep_report(table_lines(tuned))
        self.banner.say(tuned.summary, tone="info" if tuned.saved else "warning", dismissable=False)


def _tune(setup: Setup, recording: Path | None, max_loss: float | None, watcher: Watcher) -> "Tuned":
    from offscribe_recognizer.diagnostics.tuning.tune import tune

    return tune(setup, watcher, recording, max_loss=max_loss)


def _forget(setup: Setup, watcher: Watcher) -> None:
    from offscribe_recognizer.diagnostics.tuning.tune import forget

    forget(setup)
