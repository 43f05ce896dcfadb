"""The models: listing, downloading, trimming, removing, adding and moving them."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLineEdit, QTreeWidgetItem, QWidget

from offscribe_app.gui.background import Background
from offscribe_app.gui.choices import good_for, model_name
from offscribe_app.gui.dialogs.base import Dialog, WorkDialog, ask, note, pick_folder, translate
from offscribe_app.gui.inventory import Inventory
from offscribe_app.gui.widgets import STRETCH, Button, ElidedLabel, Grow, Label, Table, row
from offscribe_app.gui.wording import file_size
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.models.catalogue import ModelPurpose
from offscribe_recognizer.models.store import ListedModel, copy_models, fetch_model, models_folder, remove_model
from offscribe_recognizer.models.weights import restore_weights
from offscribe_recognizer.pipeline.pipeline import trim_model


class _ModelTexts(NamedTuple):
    title: str
    searching: str
    fetched: str
    remove_question: str
    remove_effect: str


def _texts(name: str, purpose: ModelPurpose) -> _ModelTexts:
    if purpose is ModelPurpose.SPEAKERS:
        return _ModelTexts(
            translate("Models", "Speaker models"),
            translate("Models", "Looking for the speaker models…"),
            translate("Models", "The speaker models are on this computer, and work offline."),
            translate("Models", "Remove the speaker models?"),
            translate("Models", "They can be downloaded again."),
        )
    return _ModelTexts(
        model_name(name),
        translate("Models", "Looking for {0}…").format(name),
        translate("Models", "{0} is on this computer, and works offline.").format(model_name(name)),
        translate("Models", "Remove {0}?").format(model_name(name)),
        translate("Models", "It can be downloaded again."),
    )


class ModelsDialog(WorkDialog):
    """Closing only hides it, so that a download goes on."""

    def __init__(self, parent: QWidget, background: Background, inventory: Inventory, busy: Callable[[], bool]) -> None:
        super().__init__(parent, background, translate("Dialog", "Models"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self._preferences, self._inventory, self._queue_is_busy = inventory.preferences, inventory, busy
        self._listed: list[ListedModel] = []
        headings = [self.tr("Model"), self.tr("Good for"), self.tr("Download"), self.tr("State"), self.tr("On disk")]
        self.list = Table(self.windowTitle(), headings, wide=1)
        self.list.currentItemChanged.connect(self._enable)
        self.use = Button(self.tr("&Use"), lambda: self._preferences.update(model=self._selected.name))
        self.download = Button(self.tr("&Download"), lambda: self.fetch(self._selected.name, self._selected.purpose))
        self.remove = Button(self.tr("&Remove…"), self._ask_remove)
        self.trim = Button(self.tr("Free &space…"), self._ask_trim)
        self._credit = note("")
        add_id = Button(self.tr("Add from &Hugging Face…"), self._ask_id)
        add_folder = Button(self.tr("Add a &folder…"), self._ask_folder)
        self._idle_only = [add_id, add_folder]
        self._place = ElidedLabel(tone="muted")
        self._move = Button(self.tr("&Move…"), lambda: pick_folder(self, self.tr("Keep the models in"), self.move_to))
        place = row(Label(self.tr("Kept in"), tone="muted"), Grow(self._place), self._move)
        actions = row(self.use, self.download, self.trim, self.remove, STRETCH)
        self.build(self.list, self._credit, actions, row(add_id, add_folder, STRETCH), place, self.banner, width=680)
        self.resize(QSize(1060, 580).boundedTo(self.screen().availableSize() - QSize(20, 60)))
        inventory.changed.connect(self._fill)
        self._preferences.changed.connect(self._fill)
        self._fill()

    def fetch(self, name: str, purpose: ModelPurpose = ModelPurpose.SPEECH, *, then_use: bool = False) -> None:
        def done(fetched: str) -> None:
            if then_use:
                self._preferences.update(model=fetched)
            self._finish(_texts(fetched, purpose).fetched)

        def work(monitor: Monitor) -> str:
            restore_weights(model := fetch_model(name, model_dir, monitor, purpose), monitor)
            return model.name

        model_dir = self._inventory.model_dir
        self._start(_texts(name, purpose).searching, work, done)

    def move_to(self, target: Path) -> None:
        if self._refuse_while_transcribing():
            return
        old, moving = self._inventory.model_dir, self.tr("Moving the models…")

        def switch(copied: list[str]) -> None:
            self._preferences.update(model_dir=target)
            moved = self.tr("Models are now kept in {0}.").format(target)
            self._start(moving, lambda _: self._remove(copied, old), lambda _: self._finish(moved))

        self._start(moving, partial(copy_models, old, target), switch)

    def _fill(self) -> None:
        chosen, current = self._inventory.chosen_model, self.list.currentItem()
        selected = current.data(0, Qt.ItemDataRole.UserRole) if current else chosen
        self.list.clear()
        self._listed = self._inventory.all_models
        for model in self._listed:
            download, disk = (file_size(size) if size else "" for size in (model.download_bytes, model.disk_bytes))
            state = self.tr("Downloaded") if model.installed else self.tr("Incomplete") if model.disk_bytes else ""
            if model.name == chosen:
                state = self.tr("In use") if model.installed else self.tr("Chosen, not downloaded")
            title, use = _texts(model.name, model.purpose).title, good_for(model.name, model.good_for)
            item = QTreeWidgetItem(self.list, [title, use, download, state, disk])
            item.setData(0, Qt.ItemDataRole.UserRole, model.name)
            if model.name == selected:
                self.list.setCurrentItem(item)
        self._place.setText(str(models_folder(self._inventory.model_dir)))
        self._enable()

    @property
    def _selected(self) -> ListedModel:
        return self._listed[self.list.currentIndex().row()]

    def _enable(self) -> None:
        idle, chosen = self._idle, self._inventory.chosen_model
        model = self._selected if 0 <= self.list.currentIndex().row() < len(self._listed) else None
        self.use.setEnabled(model is not None and model.purpose is ModelPurpose.SPEECH and model.name != chosen)
        is_lacking = model is not None and (model.weights_freed or not model.installed) and not model.is_own_folder
        self.download.setEnabled(idle and is_lacking)
        self.trim.setEnabled(idle and model is not None and model.spare_bytes > 0)
        self._credit.setText(model.credit if model else "")
        self._credit.setVisible(bool(self._credit.text()))
        self.remove.setEnabled(idle and model is not None and model.disk_bytes > 0)
        super()._enable()
        self._move.setEnabled(idle and not os.environ.get("OFFSCRIBE_MODELS"))

    def _ask_id(self) -> None:
        dialog, name = Dialog(self, self.tr("Add from Hugging Face")), QLineEdit(placeholderText="openai/whisper-small")
        name.setAccessibleName(self.tr("Model id or address"))
        about = Label(self.tr("Give the id of a Whisper or Parakeet model, or the address of its page."), wrap=True)
        dialog.build(about, name, action=self.tr("Download"))
        dialog.confirm.setEnabled(False)
        name.textChanged.connect(lambda text: dialog.confirm.setEnabled(bool(text.strip())))
        dialog.accepted.connect(lambda: self.fetch(name.text().strip(), then_use=True))
        dialog.open()

    def _ask_folder(self) -> None:
        pick_folder(self, self.tr("A folder with a speech model"), lambda path: self.fetch(str(path), then_use=True))

    def _ask_trim(self) -> None:
        if self._refuse_while_transcribing():
            return
        model = self._selected
        setup = replace(self._preferences.settings.setup(isolated=True), model=model.name, low_memory=True)

        def work(monitor: Monitor) -> int:
            self._inventory.host.unload()  # Windows cannot delete files that the engine has open
            return trim_model(setup, monitor)

        question = self.tr("Free {0} of {1}?").format(file_size(model.spare_bytes), model_name(model.name))
        cost = self.tr(
            "It goes on working offline, on the processor. To use a graphics card or another precision, and "
            "perhaps after an update of Offscribe, you would have to download it again."
        )
        ask(self, question, cost, self.tr("Free"), lambda: self._start(self.tr("Freeing space…"), work, self._freed))

    def _freed(self, size: int) -> None:
        self._finish(self.tr("{0} was freed.").format(file_size(size)))

    def _ask_remove(self) -> None:
        if self._refuse_while_transcribing():
            return
        model, model_dir = self._selected, self._inventory.model_dir

        def remove() -> None:
            self._start(self.tr("Removing…"), lambda _: self._remove([model.name], model_dir), self._freed)

        texts = _texts(model.name, model.purpose)
        effect = self.tr("Your own folder stays.") if model.is_own_folder else texts.remove_effect
        ask(self, texts.remove_question, effect, self.tr("Remove"), remove)

    def _remove(self, names: list[str], model_dir: Path | None) -> int:
        """On a background thread. Returns the bytes freed."""
        self._inventory.host.unload()  # Windows cannot delete files that the engine has open
        return sum(remove_model(name, model_dir) for name in names)

    def _refuse_while_transcribing(self) -> bool:
        if busy := self._queue_is_busy():
            sentence = self.tr("Recordings in the queue need the models. Wait for them, or cancel them.")
            self.banner.say(sentence, tone="warning")
        return busy

    def _fail(self, error: Exception) -> None:
        super()._fail(error)
        self._inventory.refresh_models()  # part of a download may be left

    def _finish(self, text: str) -> None:
        self.banner.say(text)
        self._inventory.refresh_models()
