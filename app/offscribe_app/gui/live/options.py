"""What Record listens to, with which model, and whether it saves the sound."""

from PySide6.QtWidgets import QWidget

from offscribe_app.gui.choices import model_name
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.dialogs.base import Dialog, form, note, translate
from offscribe_app.gui.inventory import Inventory
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.widgets import Choice, Switch
from offscribe_app.platform.audio_sources import (
    DEFAULT_MICROPHONE,
    OUTPUT_IN_USE,
    AudioSource,
    has_loopback,
    microphones,
    outputs,
)


def chosen_source(preferences: Preferences) -> AudioSource:
    computer = preferences.recall("hear_computer", False)
    with_microphone = preferences.recall("hear_microphone", True) or not computer
    microphone = preferences.recall("microphone", "") if with_microphone else None
    return AudioSource(microphone, computer, preferences.recall("sound_output", OUTPUT_IN_USE))


def remember_source(preferences: Preferences, source: AudioSource) -> None:
    preferences.remember("hear_computer", source.computer)
    preferences.remember("hear_microphone", source.microphone is not None)
    preferences.remember("microphone", source.microphone or "")


class SourceChoice(Choice):
    """It lists the devices again whenever it is opened, for a microphone that was just plugged in."""

    def __init__(self) -> None:
        super().__init__(translate("Live", "Source"))

    def fill(self, chosen: AudioSource) -> None:
        names = {DEFAULT_MICROPHONE: self.tr("Default microphone"), **{each.id: each.name for each in microphones()}}
        if chosen.microphone:
            names.setdefault(chosen.microphone, self.tr("A microphone that is not connected"))
        choices = [(AudioSource(key, False, chosen.output), name) for key, name in names.items()]
        if has_loopback():
            choices.append((AudioSource(None, True, chosen.output), self.tr("Computer sound")))
            both = self.tr("{0} and computer sound")
            choices += [(AudioSource(key, True, chosen.output), both.format(name)) for key, name in names.items()]
        self.offer(choices, chosen)

    def showPopup(self) -> None:
        self.fill(self.currentData())
        super().showPopup()


class RecordingOptions(Dialog):
    """A change is saved as it is made."""

    def __init__(self, parent: QWidget, commands: Commands, inventory: Inventory) -> None:
        super().__init__(parent, translate("Dialog", "Recording options"))
        preferences, chosen = inventory.preferences, inventory.preferences.settings.live_model
        self.source = SourceChoice()
        self.source.fill(chosen_source(preferences))
        self.source.activated.connect(lambda: remember_source(preferences, self.source.currentData()))
        self.output = self._output_choice(preferences)
        self.source.activated.connect(lambda: self.output.setEnabled(self.source.currentData().computer))
        here = [model.name for model in inventory.models if model.installed]
        models = [(name, model_name(name)) for name in dict.fromkeys([*here, *filter(None, [chosen])])]
        self.model = Choice("", [(None, self.tr("Automatic: the best that keeps up")), *models], chosen)
        self.model.activated.connect(lambda: preferences.update(live_model=self.model.currentData()))
        self.captions_only = Switch(self.tr("Captions &only: save nothing"))
        preferences.bind(self.captions_only, "captions_only", False)
        self.strip = Switch(self.tr("Show &captions above other windows"), commands.captions.isChecked())
        self.strip.toggled.connect(commands.captions.setChecked)
        self.accepted.connect(commands.record.trigger)
        about = self.tr("Computer sound is whatever your speakers or headphones play, such as a meeting or a video.")
        played_on = [(self.tr("Computer sound &from"), self.output)] if has_loopback() else []
        fields = form((self.tr("&Listen to"), self.source), *played_on, (self.tr("Live &quality"), self.model))
        self.build(fields, note(about), self.captions_only, self.strip, width=480, action=self.tr("Record"))
        self.cancel.setText(self.tr("Close"))

    def _output_choice(self, preferences: Preferences) -> Choice:
        source = chosen_source(preferences)
        names = {
            OUTPUT_IN_USE: self.tr("The speakers or headphones in use"),
            **{each.id: each.name for each in outputs()},
        }
        names.setdefault(source.output, self.tr("A device that is not connected"))
        choice = Choice("", list(names.items()), source.output)
        choice.setEnabled(source.computer)
        choice.activated.connect(lambda: preferences.remember("sound_output", choice.currentData()))
        return choice
