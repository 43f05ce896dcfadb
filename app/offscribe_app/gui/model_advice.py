"""The first start's question: which languages, and so which model. It is a strip, and never stands in the way."""

import math
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from offscribe_app.gui.background import Background
from offscribe_app.gui.choices import model_name, named_languages
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.inventory import Inventory
from offscribe_app.gui.problems import describe
from offscribe_app.gui.widgets import STRETCH, Banner, Button, Choice, Grow, Label, column, panel, row
from offscribe_app.gui.wording import download_text, file_size, number
from offscribe_recognizer.core.errors import Cancelled
from offscribe_recognizer.core.progress import Event, Progress, Stage
from offscribe_recognizer.models.catalogue import AUTO
from offscribe_recognizer.models.recommendation import Computer, Recommendation, recommend

if TYPE_CHECKING:
    from offscribe_recognizer.models.store import ListedModel

_ANSWERED = "model_advice_answered"
_MOST_LANGUAGES = 3


class ModelAdvice(QWidget):
    def __init__(self, commands: Commands, inventory: Inventory, background: Background) -> None:
        super().__init__()
        self._commands, self._inventory, self._background = commands, inventory, background
        self._preferences = inventory.preferences
        self._computer: Computer | None = None
        self._due = self._preferences.settings.model is None and not self._preferences.recall(_ANSWERED, False)
        self.banner = Banner()
        self.languages = [self._language_choice(place) for place in range(_MOST_LANGUAGES)]
        self.advice = Label(wrap=True)
        self.take = Button(self.tr("Download"), self._take, primary=True)
        question = Label(self.tr("Which languages will your recordings be in?"), bold=True, wrap=True)
        answer = row(Grow(self.advice), self.take, Button(self.tr("Not now"), self._answered))
        inside = column(question, row(*self.languages, STRETCH), answer, margins=(14, 12, 12, 12))
        self.setLayout(column(panel("banner", inside), margins=(16, 10, 16, 0)))
        self.hide()
        inventory.changed.connect(self._on_listed)
        commands.recommend.triggered.connect(self.ask)

    def ask(self) -> None:
        def measure() -> Computer:
            from offscribe_recognizer.diagnostics.computer import measure_computer

            return measure_computer()

        def show(computer: Computer) -> None:
            self._computer = computer
            self._advise()
            self.show()

        self._background.run(measure, show, self.banner.show_error)

    def _language_choice(self, place: int) -> Choice:
        named = named_languages()
        if place:
            choice = Choice(self.tr("Language {0}").format(number(place + 1)), [(None, self.tr("No other")), *named])
        else:
            choice = Choice(self.tr("Main language"), named)
            choice.choose(QLocale().name().split("_")[0], "en")
        choice.currentIndexChanged.connect(self._advise)
        return choice

    def _on_listed(self) -> None:
        if self._due and self._inventory.models:
            self._due = False
            self.ask()
        elif self.isVisible():
            self._advise()

    def _recommendation(self) -> Recommendation:
        assert self._computer
        return recommend([code for choice in self.languages if (code := choice.currentData())], self._computer)

    def _here(self) -> dict[str, "ListedModel"]:
        return {model.name: model for model in self._inventory.models if model.installed}

    def _advise(self) -> None:
        assert self._computer
        advised, here = self._recommendation(), self._here()
        name, minutes = advised.model.name, math.ceil(advised.seconds / 60)
        minutes = minutes if minutes < 10 else 5 * round(minutes / 5)
        sentences = [self.tr("Recommended for this computer: {0}.").format(model_name(name))]
        if self._computer.has_gpu:
            speed = self.tr("An hour of sound takes about {0} min on the processor, and less on the graphics card.")
        else:
            speed = self.tr("An hour of sound takes about {0} min.")
        sentences.append(speed.format(number(minutes)))
        if name in here:
            sentences.append(self.tr("It is on this computer already."))
        else:
            sentences.append(self.tr("It is a download of {0}.").format(file_size(advised.model.download_bytes)))
            if (meanwhile := self._inventory.default_model) in here:
                sentences.append(self.tr("Meanwhile you can begin with {0}.").format(model_name(meanwhile)))
        self.advice.setText(" ".join(sentences).replace("。 ", "。"))
        self.take.setText(self.tr("Use it") if name in here else self.tr("Download"))

    def _answered(self) -> None:
        self._preferences.remember(_ANSWERED, True)
        self.hide()

    def _take(self) -> None:
        self._answered()
        name, here = self._recommendation().model.name, self._here()
        # With nothing here, `auto` would start a second download for a recording that is dropped meanwhile.
        self._preferences.update(model=AUTO if here and name not in here else name)
        if name not in here:
            self._download(name)

    def _download(self, name: str) -> None:
        def show(event: Event) -> None:
            stop = self.tr("Cancel"), monitor.cancel.set
            match event:
                case Progress(Stage.DOWNLOADING):
                    self.banner.progress(*download_text(event), stop)
                case Progress(Stage.PREPARING, model, fraction):
                    self.banner.progress(self.tr("Preparing {0}…").format(model_name(model)), fraction, stop)

        def prepare() -> None:
            from offscribe_recognizer.pipeline.pipeline import prepare_model

            prepare_model(setup, monitor)

        setup = replace(self._preferences.settings.setup(isolated=True), model=name, low_memory=True)
        monitor = self._background.monitor(show)
        show(Progress(Stage.DOWNLOADING, name, 0, 1))
        self._background.run(prepare, lambda _: self._on_ready(name), partial(self._on_failed, name))

    def _on_ready(self, name: str) -> None:
        sentence = self.tr("{0} is ready, and works offline. Under Models you can free most of its disk space.")
        self.banner.say(sentence.format(model_name(name)), (self.tr("Models…"), self._commands.models.trigger))
        self._inventory.refresh_models()

    def _on_failed(self, name: str, error: Exception) -> None:
        self.banner.say(describe(error), (self.tr("Retry"), partial(self._download, name)), tone="warning")
        self.banner.setHidden(isinstance(error, Cancelled))
        self._inventory.refresh_models()
