"""Asks how to transcribe again."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from offscribe_app.gui.choices import DeviceChoice, LanguageChoice, QualityChoice
from offscribe_app.gui.dialogs.base import Dialog, form, translate
from offscribe_app.gui.inventory import Inventory
from offscribe_app.gui.look.widgets import ElidedLabel, Label, Switch
from offscribe_app.gui.speakers.dialogs import SpeakersChoice
from offscribe_app.library.settings import Settings


class AgainDialog(Dialog):
    def __init__(self, parent: QWidget, settings: Settings, inventory: Inventory, subject: str, edited: bool) -> None:
        super().__init__(parent, translate("Dialog", "Transcribe again"))
        self._settings = settings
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
        note = (
            self.tr("The transcript that you corrected is kept, and the new one is listed beside it.")
            if edited
            else self.tr("The present transcript stays until the new one is complete.")
        )
        heading = ElidedLabel(subject, size=1.15, bold=True)
        self.build(heading, fields, Label(note, tone="muted", wrap=True), action=self.tr("Transcribe"))

    def chosen(self) -> Settings:
        return replace(
            self._settings,
            language=self.language.currentData(),
            model=self.quality.currentData(),
            device=self.device.currentData(),
            speakers=self.speakers.currentData(),
            task="translate" if self.translate.isChecked() else "transcribe",
        )
