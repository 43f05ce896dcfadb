"""Names transcripts, and puts them into projects."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QComboBox, QLineEdit

from offscribe_app.gui.commands import Commands
from offscribe_app.gui.dialogs.base import Dialog, form, note
from offscribe_app.gui.job_list import JobList
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.services.jobs import Job, State
from offscribe_recognizer.transcript.text import one_line

_LONGEST_TITLE = 255


class FilingController(QObject):
    def __init__(self, rows: JobList, commands: Commands, client: QueueClient) -> None:
        super().__init__(rows)
        self._rows, self._commands, self._client = rows, commands, client
        commands.rename.triggered.connect(self._ask_title)
        commands.project.triggered.connect(self._ask_project)
        rows.selectionModel().selectionChanged.connect(self._enable)
        rows.rows.arranged.connect(self._enable)
        self._enable()

    def _finished(self) -> list[Job]:
        return [job for job in self._rows.selected_jobs() if job.state is State.DONE and job.entry]

    def _enable(self) -> None:
        count = len(self._finished())
        self._commands.rename.setEnabled(count == 1)
        self._commands.project.setEnabled(count > 0)

    def _ask_title(self) -> None:
        job = self._finished()[0]
        dialog = Dialog(self._rows.window(), self.tr("Rename"))
        field = QLineEdit(job.name, placeholderText=job.path.name, maxLength=_LONGEST_TITLE)
        field.selectAll()
        effect = note(self.tr("The name is for this list and the headings of documents. The file keeps its own."))
        dialog.build(form((self.tr("&Name"), field)), effect, action=self.tr("Rename"))

        def rename() -> None:
            title = "" if field.text() == job.path.name else one_line(field.text())
            self._client.submit(lambda queue: queue.file_under([job.id], title=title))

        dialog.accepted.connect(rename)
        dialog.open()

    def _ask_project(self) -> None:
        jobs = self._finished()
        dialog = Dialog(self._rows.window(), self.tr("Put into a project"))
        field, typed = QComboBox(), QLineEdit(placeholderText=self.tr("No project"), maxLength=_LONGEST_TITLE)
        field.setLineEdit(typed)
        field.addItems(self._rows.rows.projects())
        field.setCurrentText(jobs[0].entry.project if jobs[0].entry else "")
        field.setFocus(Qt.FocusReason.TabFocusReason)
        typed.selectAll()
        effect = note(self.tr("Choose a project or type a new one. Leave it empty for none."))
        dialog.build(form((self.tr("&Project"), field)), effect, action=self.tr("Move"))

        def move() -> None:
            project = one_line(typed.text())
            self._client.submit(lambda queue: queue.file_under([job.id for job in jobs], project=project))

        dialog.accepted.connect(move)
        dialog.open()
