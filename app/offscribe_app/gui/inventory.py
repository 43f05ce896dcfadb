"""The models and devices of this computer. They are listed in the background, and are empty until then."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from offscribe_app.gui.background import Background
from offscribe_app.gui.preferences import Preferences
from offscribe_app.services.model_host import ModelHost
from offscribe_recognizer.models.catalogue import DEFAULT, ModelPurpose

if TYPE_CHECKING:
    from offscribe_recognizer.engine.listing import ListedDevice
    from offscribe_recognizer.models.store import ListedModel


class Inventory(QObject):
    changed = Signal()
    failed = Signal(Exception)

    def __init__(self, preferences: Preferences, background: Background) -> None:
        super().__init__(preferences)
        self.preferences, self._background = preferences, background
        self.host = ModelHost()
        self.all_models: list[ListedModel] = []
        self.devices: list[ListedDevice] = []
        self.default_model = DEFAULT
        self._listed_dir = self.model_dir
        preferences.changed.connect(self._follow_model_dir)

    @property
    def model_dir(self) -> Path | None:
        return self.preferences.settings.setup().model_dir

    @property
    def models(self) -> list["ListedModel"]:
        """Those that transcribe."""
        return [model for model in self.all_models if model.purpose is ModelPurpose.SPEECH]

    @property
    def chosen_model(self) -> str:
        return self.preferences.settings.model or self.default_model

    def refresh_models(self) -> None:
        self._listed_dir = model_dir = self.model_dir

        def find() -> tuple[list["ListedModel"], str]:
            from offscribe_recognizer.models.store import default_model, list_models

            return list_models(model_dir, None), default_model(model_dir)

        def show(found: tuple[list["ListedModel"], str]) -> None:
            self.all_models, self.default_model = found
            self.changed.emit()

        self._background.run(find, show, self.failed.emit)

    def refresh_devices(self) -> None:
        model_dir = self.model_dir

        def find() -> list["ListedDevice"]:
            from offscribe_recognizer.engine.listing import list_devices

            return list_devices(model_dir)

        def show(found: list["ListedDevice"]) -> None:
            self.devices = found
            self.changed.emit()

        self._background.run(find, show, self.failed.emit)

    def _follow_model_dir(self) -> None:
        if self.model_dir != self._listed_dir:
            self.refresh_models()
