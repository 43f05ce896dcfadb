"""The models: listing, downloading, removing, adding and moving them."""

import os
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QTreeWidgetItem, QWidget

from offscribe_app.gui.choices import good_for, model_name
from offscribe_app.gui.dialogs.base import Dialog, ask, pick_folder, translate
from offscribe_app.gui.dialogs.moving_models import copy_models, remove_copied
from offscribe_app.gui.inventory import Inventory
from offscribe_app.gui.look.banner import Banner
from offscribe_app.gui.look.widgets import STRETCH, Button, ElidedLabel, Label, Table, row
from offscribe_app.gui.look.wording import describe, download_text, file_size
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.queue_client import QueueClient
from offscribe_app.gui.system.background import Background, Result
from offscribe_app.services.queue import JobQueue
from offscribe_recognizer.core.errors import Cancelled
from offscribe_recognizer.core.progress import Event, Progress, Stage
from offscribe_recognizer.models.store import ListedModel, fetch_model, models_folder, remove_model
from offscribe_recognizer.pipeline.speakers.models import NAME as SPEAKERS
from offscribe_recognizer.pipeline.speakers.models import fetch_speaker_models, remove_speaker_models


class ModelsDialog(Dialog):
    """Closing only hides it, so that a download goes on."""

    def __init__(
        self,
        parent: QWidget,
        preferences: Preferences,
        inventory: Inventory,
        client: QueueClient,
        background: Background,
    ) -> None:
        super().__init__(parent, translate("Dialog", "Models"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self._preferences, self._inventory, self._client, self._background = preferences, inventory, client, background
        self._cancel: threading.Event | None = None  # while something is under way
        self._listed: list[ListedModel] = []
        headings = [self.tr("Model"), self.tr("Good for"), self.tr("Size"), self.tr("State")]
        self.list = Table(self.windowTitle(), headings, wide=1)
        self.list.currentItemChanged.connect(self._enable)
        self.banner = Banner(inset=0)
        self.use = Button(self.tr("&Use"), lambda: preferences.update(model=self._selected().name))
        self.download = Button(self.tr("&Download"), self._download)
        self.remove = Button(self.tr("&Remove…"), self._ask_remove)
        self._add_id = Button(self.tr("Add from &Hugging Face…"), self._ask_id)
        self._add_folder = Button(self.tr("Add a &folder…"), self._ask_folder)
        self._place = ElidedLabel(tone="muted")
        self._move = Button(self.tr("&Move…"), lambda: pick_folder(self, self.tr("Keep the models in"), self.move_to))
        place = row(Label(self.tr("Kept in"), tone="muted"))
        place.addWidget(self._place, 1)
        place.addWidget(self._move)
        actions = row(self.use, self.download, self.remove, STRETCH, self._add_id, self._add_folder)
        self.build(self.list, actions, place, self.banner, width=680)
        self.resize(780, 520)
        inventory.changed.connect(self._fill)
        preferences.changed.connect(self._fill)
        self._fill()

    def fetch(self, name: str, *, then_use: bool = False) -> None:
        model_dir = self._inventory.model_dir

        def done(fetched: str) -> None:
            if then_use:
                self._preferences.update(model=fetched)
            self._finish(self.tr("{0} is on this computer, and works offline.").format(model_name(fetched)))

        looking = self.tr("Looking for {0}…").format(name)
        self._start(looking, lambda: fetch_model(name, model_dir, self._listen).name, done)

    def move_to(self, target: Path) -> None:
        if self._refuse_while_transcribing():
            return
        old, moving = self._inventory.model_dir, self.tr("Moving the models…")

        def switch(copied: list[str]) -> None:
            self._preferences.update(model_dir=target)
            moved = self.tr("Models are now kept in {0}.").format(target)
            self._start(moving, lambda: remove_copied(copied, old), lambda _: self._finish(moved))

        self._start(moving, lambda: copy_models(old, target, partial(self._report, moving)), switch)

    def _download(self) -> None:
        if (name := self._selected().name) != SPEAKERS:
            self.fetch(name)
            return
        work = partial(fetch_speaker_models, None, self._inventory.model_dir, self._listen)
        ready = self.tr("The speaker models are on this computer, and work offline.")
        self._start(self.tr("Looking for the speaker models…"), work, lambda _: self._finish(ready))

    def _title(self, model: ListedModel) -> str:
        return self.tr("Speaker models") if model.name == SPEAKERS else model_name(model.name)

    def _fill(self) -> None:
        chosen, current = self._inventory.chosen_model, self.list.currentItem()
        selected = current.data(0, Qt.ItemDataRole.UserRole) if current else chosen
        self.list.clear()
        self._listed = [*self._inventory.models, *filter(None, [self._inventory.speaker_models])]
        for model in self._listed:
            size = model.disk_bytes if model.installed else model.download_bytes
            state = self.tr("Downloaded") if model.installed else self.tr("Incomplete") if model.disk_bytes else ""
            if model.name == chosen:
                state = self.tr("In use") if model.installed else self.tr("Chosen, not downloaded")
            purpose = good_for(model.name, model.good_for)
            item = QTreeWidgetItem(self.list, [self._title(model), purpose, file_size(size) if size else "", state])
            item.setData(0, Qt.ItemDataRole.UserRole, model.name)
            if model.name == selected:
                self.list.setCurrentItem(item)
        self._place.setText(str(models_folder(self._inventory.model_dir)))
        self._enable()

    def _selected(self) -> ListedModel:
        return self._listed[self.list.currentIndex().row()]

    def _enable(self) -> None:
        idle = self._cancel is None
        model = self._selected() if 0 <= self.list.currentIndex().row() < len(self._listed) else None
        self.use.setEnabled(model is not None and model.name not in (self._inventory.chosen_model, SPEAKERS))
        self.download.setEnabled(idle and model is not None and not model.installed and _is_downloadable(model))
        self.remove.setEnabled(idle and model is not None and model.disk_bytes > 0)
        self._add_id.setEnabled(idle)
        self._add_folder.setEnabled(idle)
        self._move.setEnabled(idle and not os.environ.get("OFFSCRIBE_MODELS"))

    def _ask_id(self) -> None:
        dialog, name = Dialog(self, self.tr("Add from Hugging Face")), QLineEdit(placeholderText="openai/whisper-small")
        name.setAccessibleName(self.tr("Model id or address"))
        about = Label(self.tr("Give the id of a Whisper model, or the address of its page."), wrap=True)
        dialog.build(about, name, action=self.tr("Download"))
        dialog.confirm.setEnabled(False)
        name.textChanged.connect(lambda text: dialog.confirm.setEnabled(bool(text.strip())))
        dialog.accepted.connect(lambda: self.fetch(name.text().strip(), then_use=True))
        dialog.open()

    def _ask_folder(self) -> None:
        pick_folder(self, self.tr("A folder with a Whisper model"), lambda path: self.fetch(str(path), then_use=True))

    def _ask_remove(self) -> None:
        if self._refuse_while_transcribing():
            return
        model, model_dir = self._selected(), self._inventory.model_dir

        def remove() -> None:
            freed = self.tr("{0} was freed.")
            work = partial(_remove, model.name, model_dir)
            self._start(self.tr("Removing…"), work, lambda size: self._finish(freed.format(file_size(size))))

        question = self.tr("Remove {0}?").format(model_name(model.name))
        effect = self.tr("It can be downloaded again.") if model.repository else self.tr("Your own folder stays.")
        if model.name == SPEAKERS:
            question, effect = self.tr("Remove the speaker models?"), self.tr("They can be downloaded again.")
        ask(self, question, effect, self.tr("Remove"), remove)

    def _refuse_while_transcribing(self) -> bool:
        if busy := bool(self._client.pending()):
            self.banner.say(
                self.tr("Recordings in the queue need the models. Wait for them, or cancel them."), tone="warning"
            )
        else:
            self._client.submit(JobQueue.unload_model)  # Windows cannot delete files that the engine has open
        return busy

    def _start(self, text: str, work: Callable[[], Result], done: Callable[[Result], None]) -> None:
        self._cancel = threading.Event()
        self._show_progress(text, None)
        self._enable()
        self._background.run(work, done, self._fail)

    def _listen(self, event: Event) -> None:
        if isinstance(event, Progress) and event.stage is Stage.DOWNLOADING:
            self._report(*download_text(event))

    def _report(self, text: str, fraction: float | None) -> None:
        """From the working thread."""
        if self._background.closing.is_set() or (self._cancel and self._cancel.is_set()):
            raise Cancelled
        self._background.post(partial(self._show_progress, text, fraction))

    def _show_progress(self, text: str, fraction: float | None) -> None:
        if self._cancel:
            self.banner.progress(text, fraction, (self.tr("Cancel"), self._cancel.set))

    def _fail(self, error: Exception) -> None:
        self._finish(describe(error), "error")
        self.banner.setHidden(isinstance(error, Cancelled))

    def _finish(self, text: str, tone: str = "info") -> None:
        self._cancel = None
        self.banner.say(text, tone=tone)
        self._enable()
        self._inventory.refresh_models()


def _is_downloadable(model: ListedModel) -> bool:
    return model.repository is not None or model.name == SPEAKERS


def _remove(name: str, model_dir: Path | None) -> int:
    return remove_speaker_models(model_dir) if name == SPEAKERS else remove_model(name, model_dir)
