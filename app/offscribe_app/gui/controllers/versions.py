"""Offers the open transcript's earlier versions. Restoring one is an edit like any other, so it can be undone."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject

from offscribe_app.gui.background import Background
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.editor import edits
from offscribe_app.gui.editor.draft import segments_of
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.transcript_loader import TranscriptLoader
from offscribe_app.gui.widgets import Banner
from offscribe_app.library import Library, LibraryError
from offscribe_recognizer.transcript.parts import Segment


class VersionController(QObject):
    def __init__(
        self, loader: TranscriptLoader, commands: Commands, client: QueueClient, background: Background, notice: Banner
    ) -> None:
        super().__init__(loader)
        self._loader, self._client, self._background, self._notice = loader, client, background, notice
        self._view = loader.page.view
        commands.versions.triggered.connect(lambda: background.when_ready(self._open))
        self._view.changed.connect(lambda: commands.versions.setEnabled(self._view.editable))
        commands.versions.setEnabled(False)

    def _open(self) -> None:
        from offscribe_app.gui.dialogs.versions import VersionsDialog

        job, queue = self._loader.job, self._client.queue
        if not (job and job.entry and queue):
            return
        self._loader.page.subtitles.editor.finish()
        self._client.saver.flush()
        library, number = queue.library, job.entry.id
        try:
            versions = library.versions.of(number)
        except LibraryError as error:
            self._notice.show_error(error)
            return
        if not versions:
            self._notice.say(self.tr("There is no earlier version yet. Correcting the text keeps one."), brief=True)
            return
        present, read = segments_of(self._view.draft.runs), partial(library.versions.segments, number)
        dialog = VersionsDialog(self._view.window(), self._background, job.name, present, versions, read)
        dialog.restored.connect(partial(self._restore, library, number))
        dialog.open()

    def _restore(self, library: Library, number: int, segments: Sequence[Segment]) -> None:
        job = self._loader.job
        is_open = job and job.entry and job.entry.id == number and self._view.editable
        if is_open and (splice := edits.rewritten(self._view.draft, segments)):
            self._client.saver.submit(partial(library.versions.keep_before_restoring, number))
            self._view.edit_in_place(splice)
            self._notice.say(self.tr("That version is back. The one that it replaced is kept too."), brief=True)
