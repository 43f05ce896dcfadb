"""The top of the window: Open, Record, and the choices of language, quality and device."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from offscribe_app.gui.choices import DeviceChoice, LanguageChoice, QualityChoice
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.inventory import Inventory
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.widgets import STRETCH, Button, IconButton, Label, Switch, row


class Toolbar(QFrame):
    def __init__(self, commands: Commands, preferences: Preferences, inventory: Inventory) -> None:
        super().__init__()
        self._preferences, self._inventory = preferences, inventory
        settings, update = preferences.settings, preferences.update
        self.setObjectName("toolbar")
        self.open = Button(self.tr("Open…"), commands.open.trigger, "open")
        self.record = Button(self.tr("Record"), commands.record.trigger, "microphone")
        self.language = LanguageChoice(settings.language)
        self.quality = QualityChoice(inventory, inventory.chosen_model)
        self.device = DeviceChoice(inventory, settings.device)
        self.language.activated.connect(lambda: update(language=self.language.currentData()))
        self.quality.activated.connect(lambda: update(model=self.quality.currentData()))
        self.device.activated.connect(lambda: update(device=self.device.currentData()))
        self.speakers = Switch(self.tr("Speakers"), settings.speakers is not None)
        self.speakers.setToolTip(self.tr("Label who says what, in the recordings that you add next"))
        self.speakers.clicked.connect(lambda on: update(speakers="auto" if on else None))
        self._captions: list[Label] = []
        self.options = IconButton(commands.recording_options, "down")
        line = row(self.open, row(self.record, self.options, spacing=1), STRETCH, margins=(10, 8, 10, 8))
        for choice in (self.language, self.quality, self.device):
            caption = Label(choice.accessibleName(), tone="muted")
            caption.setContentsMargins(8, 0, 0, 0)
            choice.setToolTip(self.tr("{0}, for the recordings that you add next").format(choice.accessibleName()))
            choice.snug = True
            self._captions.append(caption)
            line.addWidget(caption)
            line.addWidget(choice)
        line.addWidget(self.speakers)
        line.addWidget(IconButton(commands.settings, "settings"))
        self.setLayout(line)
        self.setMinimumWidth(1)  # the captions go before the window stops shrinking
        inventory.changed.connect(self._fill)
        preferences.changed.connect(self._fill)

    def show_recording(self, running: bool) -> None:
        self.record.set_caption(self.tr("Stop") if running else self.tr("Record"), "stop" if running else "microphone")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fill(self) -> None:
        inventory, settings = self._inventory, self._preferences.settings
        self.language.choose(settings.language)
        self.speakers.setChecked(settings.speakers is not None)
        self.quality.fill(inventory, inventory.chosen_model)
        self.device.fill(inventory, settings.device)
        self._fit()

    def _fit(self) -> None:
        parts = (self.open, self.record, self.options, self.quality, self.device, self.speakers, *self._captions)
        wide = self.width() >= sum(part.sizeHint().width() + 8 for part in parts) + 220
        for caption in self._captions:
            caption.setVisible(wide)
        self.language.setItemText(0, self.tr("Automatic") if wide else self.tr("Any language"))
        self.language.updateGeometry()
        # Next the two buttons lose their captions, so that no choice is cut off.
        others = (self.options, self.language, self.quality, self.device, self.speakers)
        cramped = self.width() < sum(part.sizeHint().width() + 8 for part in others) + 260
        self.open.set_compact(cramped)
        self.record.set_compact(cramped)
