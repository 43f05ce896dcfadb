"""What the Queue menu does to the selected recordings."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QFileDialog, QWidget

from offscribe_app.gui.choices import DeviceChoice, LanguageChoice, QualityChoice, SpeakersChoice
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.desktop import show_in_folder
from offscribe_app.gui.dialogs.base import Dialog, ask, form, heading, note, pick, translate
from offscribe_app.gui.inventory import Inventory
from offscribe_app.gui.job_list import JobList
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.widgets import Banner, Label, Switch
from offscribe_app.library import LibraryError
from offscribe_app.library.messages import LibraryCode
from offscribe_app.library.settings import Settings
from offscribe_app.services.jobs import Job, State, order_from
from offscribe_app.services.queue import JobQueue

_UNDO_MS = 60_000  # for a removal


class QueueActions(QObject):
    def __init__(
        self, rows: JobList, commands: Commands, inventory: Inventory, client: QueueClient, notice: Banner
    ) -> None:
        super().__init__(rows)
        self._rows, self._commands, self._inventory = rows, commands, inventory
        self._client, self._saver, self._notice = client, client.saver, notice
        self.banner = Banner()
        self._grace = QTimer(self, singleShot=True, interval=_UNDO_MS)
        self._grace.timeout.connect(self._finish_removal)
        client.closing.connect(self._end_grace)
        commands.pause.triggered.connect(lambda: self._with_selected(JobQueue.pause))
        commands.resume.triggered.connect(lambda: self._with_selected(JobQueue.resume))
        commands.cancel.triggered.connect(lambda: self._with_selected(JobQueue.cancel))
        commands.retry.triggered.connect(lambda: self.retry([job.id for job in rows.selected_jobs()]))
        commands.again.triggered.connect(self._ask_again)
        commands.move_first.triggered.connect(self._move_first)
        commands.move_up.triggered.connect(lambda: self._move(rows.selected_rows()[0] - 1))
        commands.move_down.triggered.connect(lambda: self._move(rows.selected_rows()[-1] + 2))
        commands.reveal.triggered.connect(lambda: show_in_folder(rows.selected_jobs()[0].path))
        commands.locate.triggered.connect(self._ask_location)
        commands.remove.triggered.connect(self._ask_remove)
        rows.dragged.connect(self._move)
        self._later = QTimer(self, singleShot=True, interval=0)  # once for a burst of events
        self._later.timeout.connect(self._enable)
        rows.selectionModel().selectionChanged.connect(self._enable)
        client.received.connect(lambda: self._later.start())
        self._enable()

    def retry(self, numbers: list[int]) -> None:
        setup = self._inventory.preferences.settings.setup(isolated=True)
        self._client.submit_after_edits(lambda queue: queue.retry(*numbers, setup=setup))

    def _enable(self) -> None:
        commands, jobs = self._commands, self._rows.selected_jobs()
        states = {job.state for job in jobs}
        pending = any(state.pending for state in states)
        incomplete = any(job.state is State.DONE and job.entry and not job.entry.complete for job in jobs)
        commands.pause.setEnabled(pending)
        commands.resume.setEnabled(State.PAUSED in states)
        commands.cancel.setEnabled(pending or State.PAUSED in states)
        commands.retry.setEnabled(incomplete or bool(states & {State.FAILED, State.CANCELLED}))
        commands.export.setEnabled(any(job.entry for job in jobs))
        for action in (commands.move_first, commands.move_up, commands.move_down):
            action.setEnabled(bool(states - {State.DONE}))
        commands.again.setEnabled(bool(jobs) and all(not job.entry or job.entry.has_recording for job in jobs))
        commands.remove.setEnabled(bool(jobs))
        for action in (commands.reveal, commands.locate):
            action.setEnabled(len(jobs) == 1)

    def _with_selected(self, method: Callable[..., None]) -> None:
        numbers = [job.id for job in self._rows.selected_jobs()]
        self._client.submit(lambda queue: method(queue, *numbers))

    def _move_first(self) -> None:
        self._move(next((row for row, job in enumerate(self._rows.rows.shown) if job.state is State.WAITING), 0))

    def _move(self, before: int) -> None:
        """Puts the selected rows, in their order, before the row that is now at `before`."""
        moved = [job.id for job in self._rows.selected_jobs() if job.state is not State.DONE]
        chosen = set(moved)
        later = (job.id for job in self._rows.rows.shown[max(before, 0) :] if job.state is not State.DONE)
        follower = next((number for number in later if number not in chosen), None)
        self._client.submit(lambda queue: queue.move(moved, before=follower))

    def _ask_again(self) -> None:
        jobs = self._rows.selected_jobs()
        edited = any(job.entry and (job.entry.edited or job.entry.id in self._saver.unsaved) for job in jobs)
        subject = jobs[0].name if len(jobs) == 1 else self.tr("%Ln recordings", "", len(jobs))
        dialog = TranscribeAgainDialog(self._rows.window(), self._inventory, subject, edited)
        after_edits = self._client.submit_after_edits
        dialog.accepted.connect(lambda: after_edits(partial(_transcribe_again, jobs, dialog.chosen())))
        dialog.open()

    def _ask_remove(self) -> None:
        jobs = self._rows.selected_jobs()
        if not any(job.entry or job.position for job in jobs):
            self._remove(jobs, "", undoable=False)
            return
        subject = jobs[0].name if len(jobs) == 1 else self.tr("%Ln recordings", "", len(jobs))
        dialog = Dialog(self._rows.window(), "Offscribe")
        question = Label(self.tr("Remove {0}?").format(subject), size=1.15, bold=True, wrap=True)
        effect = self.tr(
            "You can undo this for a minute. Then the text, your corrections and all earlier versions are deleted for "
            "good. Recordings and exported files stay."
        )
        at_once = Switch(self.tr("Delete for good at once"))
        dialog.build(question, Label(effect, wrap=True), at_once, action=self.tr("Remove"), safe=True)
        dialog.accepted.connect(lambda: self._remove(jobs, subject, undoable=not at_once.isChecked()))
        dialog.open()

    def _remove(self, jobs: list[Job], subject: str, *, undoable: bool) -> None:
        self._saver.flush()
        for job in jobs:
            if job.entry:
                self._saver.forget(job.entry.id)
        self._end_grace()
        self._client.submit(lambda queue: queue.remove(*(job.id for job in jobs), undoable=undoable))
        if undoable:
            remedies = (self.tr("Undo"), self._undo_removal), (self.tr("Delete for good"), self._finish_removal)
            self.banner.say(self.tr("Removed {0}.").format(subject), *remedies, tone="neutral", dismissable=False)
            self._grace.start()

    def _undo_removal(self) -> None:
        def undo(queue: JobQueue) -> None:
            if numbers := queue.undo_removal():
                self._client.after_events(partial(self._rows.go_to, numbers[0]))

        self._end_grace()
        self._client.submit(undo)

    def _finish_removal(self) -> None:
        self._end_grace()
        self._client.submit(JobQueue.finish_removal)

    def _end_grace(self) -> None:
        self._grace.stop()
        self.banner.hide()

    def _ask_location(self) -> None:
        job = self._rows.selected_jobs()[0]
        title = self.tr("Where is {0} now?").format(job.path.name)
        if job.entry and not job.entry.has_recording:
            title = self.tr("The recording for {0}").format(job.path.name)
        mode = QFileDialog.FileMode.ExistingFile
        pick(self._rows.window(), title, mode, lambda paths: self._locate(job, paths[0]), job.path.parent)

    def _locate(self, job: Job, path: Path, *, insist: bool = False) -> None:
        def refused(error: Exception) -> None:
            if insist or not (isinstance(error, LibraryError) and error.message.code is LibraryCode.OTHER_RECORDING):
                self._notice.show_error(error)
                return
            question = self.tr("{0} is not the same file. Use it anyway?").format(path.name)
            effect = self.tr("If it is another recording, or was cut, the times of the words will not fit it.")
            ask(self._rows.window(), question, effect, self.tr("Use it"), lambda: self._locate(job, path, insist=True))

        self._client.run(lambda queue: queue.relocate(job.id, path, even_if_different=insist), lambda _: None, refused)


def _transcribe_again(jobs: list[Job], settings: Settings, queue: JobQueue) -> None:
    order = order_from(settings)
    for job in jobs:
        queue.transcribe_again(job.id, order)


class TranscribeAgainDialog(Dialog):
    def __init__(self, parent: QWidget, inventory: Inventory, subject: str, edited: bool) -> None:
        super().__init__(parent, translate("Dialog", "Transcribe again"))
        self._settings = settings = inventory.preferences.settings
        self.language = LanguageChoice(settings.language)
        self.quality = QualityChoice(inventory, inventory.chosen_model)
        self.device = DeviceChoice(inventory, settings.device)
        self.speakers = SpeakersChoice(settings.speakers)
        self.translate = Switch(self.tr("Translate into English"), settings.task == "translate")
        fields = form(
            (self.tr("&Language"), self.language),
            (self.tr("&Quality"), self.quality),
            (self.tr("&Device"), self.device),
            (self.tr("&Speakers"), self.speakers),
            ("", self.translate),
        )
        effect = self.tr("The present transcript stays until the new one is complete.")
        if edited:
            effect = self.tr("The transcript that you corrected is kept, and the new one is listed beside it.")
        self.build(heading(subject), fields, note(effect), action=self.tr("Transcribe"))

    def chosen(self) -> Settings:
        return replace(
            self._settings,
            language=self.language.currentData(),
            model=self.quality.currentData(),
            device=self.device.currentData(),
            speakers=self.speakers.currentData(),
            task="translate" if self.translate.isChecked() else "transcribe",
        )
