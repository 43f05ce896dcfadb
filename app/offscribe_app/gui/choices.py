"""The drop-downs for language, quality, device and speakers, and the names that they show."""

import re
from functools import cmp_to_key
from pathlib import Path

from PySide6.QtCore import QCollator, Qt

from offscribe_app.gui.inventory import Inventory
from offscribe_app.gui.widgets import DETAIL, Choice, TwoLineDelegate
from offscribe_app.gui.wording import dotted, file_size, translate
from offscribe_recognizer.core.options import LANGUAGES, MIXED, Speakers
from offscribe_recognizer.models.catalogue import AUTO, named_model

_USUAL_COUNTS = range(2, 13)  # of speakers


def quality_names() -> dict[str, str]:
    return {
        AUTO: translate("Choices", "Best here (auto)"),
        "tiny": translate("Choices", "Fastest (tiny)"),
        "base": translate("Choices", "Fast (base)"),
        "small": translate("Choices", "Balanced (small)"),
        "parakeet": translate("Choices", "Accurate and fast (parakeet)"),
        "medium": translate("Choices", "Accurate (medium)"),
        "turbo": translate("Choices", "Very accurate (turbo)"),
        "large-v3": translate("Choices", "Best (large-v3)"),
    }


def good_for(model: str, otherwise: str) -> str:
    usual = {
        AUTO: translate("Choices", "The most accurate model on this computer for each recording's language"),
        "tiny": translate("Choices", "Rough drafts of clear speech"),
        "base": translate("Choices", "Clear speech, on an older computer"),
        "small": translate("Choices", "Any language, on most computers"),
        "parakeet": translate("Choices", "Recommended for 25 European languages"),
        "medium": translate("Choices", "Difficult recordings; slow without a graphics card"),
        "turbo": translate("Choices", "Close to the best, and faster; cannot translate"),
        "large-v3": translate("Choices", "The fewest mistakes; needs a strong computer"),
    }
    return usual.get(model) or translate("Models", otherwise)


def model_name(model: str) -> str:
    return quality_names().get(model) or (Path(model).name if Path(model).is_absolute() else model)


def language_name(code: str | None) -> str:
    if code == MIXED:
        return translate("Choices", "Several languages")
    return translate("Languages", LANGUAGES[code]) if code in LANGUAGES else ""


def named_languages() -> list[tuple[str, str]]:
    """Codes and names, in the order of the user's alphabet."""
    order = cmp_to_key(QCollator().compare)
    return sorted(((code, language_name(code)) for code in LANGUAGES), key=lambda pair: order(pair[1]))


class LanguageChoice(Choice):
    def __init__(self, chosen: str | None) -> None:
        choices = [(None, translate("Choices", "Automatic")), (MIXED, language_name(MIXED)), *named_languages()]
        super().__init__(translate("Choices", "Language"), choices, chosen)


class QualityChoice(Choice):
    """The usual sizes, and any other model that is on this computer or chosen."""

    def __init__(self, inventory: Inventory, chosen: str) -> None:
        super().__init__(translate("Choices", "Quality"))
        self.setItemDelegate(TwoLineDelegate(self))
        self.fill(inventory, chosen)

    def fill(self, inventory: Inventory, chosen: str) -> None:
        here = [model.name for model in inventory.models if model.installed]
        names = list(dict.fromkeys([*quality_names(), *here, chosen]))
        self.offer([(name, model_name(name)) for name in names], chosen)
        for index, name in enumerate(names):
            known = named_model(name)
            size = file_size(known.download_bytes) if known else ""
            state = size and self.tr("{0} to download").format(size)
            if name in here:
                state = self.tr("{0}, on this computer").format(size) if size else self.tr("On this computer")
            detail = dotted(good_for(name, known.good_for if known else ""), state)
            self.setItemData(index, detail, DETAIL)
            self.setItemData(index, detail, Qt.ItemDataRole.AccessibleDescriptionRole)


class DeviceChoice(Choice):
    def __init__(self, inventory: Inventory, chosen: str) -> None:
        super().__init__(translate("Choices", "Device"))
        self.fill(inventory, chosen)

    def fill(self, inventory: Inventory, chosen: str) -> None:
        names, automatic = {"cpu": self.tr("Processor")}, self.tr("Automatic")
        gpus = [device for device in inventory.devices if device.usable and device.device != "cpu"]
        for gpu in gpus:
            name = short_device_name(gpu.name or gpu.provider)
            twins = sum(other.name == gpu.name for other in gpus) > 1
            names[gpu.device] = f"{name} ({gpu.device})" if twins else name
        if best := next((device for device in inventory.devices if device.automatic), None):
            name = self.tr("processor") if best.device == "cpu" else short_device_name(best.name or best.provider)
            automatic = self.tr("Automatic ({0})").format(name)
        names = {"auto": automatic, **names}
        names.setdefault(chosen, self.tr("{0} (not found)").format(chosen) if inventory.devices else chosen)
        self.offer(names.items(), chosen)


def short_device_name(name: str) -> str:
    return " ".join(re.sub(r"\((R|TM)\)|^(AMD|NVIDIA) ", " ", name).split())


class SpeakersChoice(Choice):
    def __init__(self, chosen: Speakers | None, *, optional: bool = True) -> None:
        counts = sorted({*_USUAL_COUNTS, chosen} if isinstance(chosen, int) else _USUAL_COUNTS)
        choices = [
            (None, translate("Speakers", "Not labelled")),
            ("auto", translate("Speakers", "By voice, however many there are")),
            ("channels", translate("Speakers", "By channel, as in a recorded call")),
            *((count, translate("Speakers", "%Ln people, by voice", None, count)) for count in counts),
        ]
        super().__init__(translate("Speakers", "Speakers"), choices[not optional :], chosen)
