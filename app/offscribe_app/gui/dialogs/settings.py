"""The settings, where a change is saved as it is made, and the vocabulary."""

import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QLineEdit, QListWidget, QPlainTextEdit, QSpinBox, QTabWidget, QWidget

from offscribe_app.gui.choices import SpeakersChoice
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.dialogs.base import Dialog, SpeakerModelsField, form, note, pick, pick_folder, translate
from offscribe_app.gui.dialogs.export import ExportFields
from offscribe_app.gui.dialogs.server import ServerPage
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.problems import describe
from offscribe_app.gui.translation import own_name, window_languages
from offscribe_app.gui.widgets import STRETCH, Button, Choice, Label, Part, Switch, column, row
from offscribe_app.gui.wording import plain_caption
from offscribe_app.library.settings import vocabulary_file
from offscribe_recognizer.core.errors import Message, UsageError
from offscribe_recognizer.core.files import write_atomically
from offscribe_recognizer.core.options import MAX_BEAM_SIZE
from offscribe_recognizer.core.progress import Event
from offscribe_recognizer.transcript.text_files import own_code_page, read_text
from offscribe_recognizer.transcript.vocabulary import (
    MAX_FILE_BYTES,
    format_vocabulary,
    parse_vocabulary,
    read_vocabulary,
)


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, preferences: Preferences, commands: Commands) -> None:
        super().__init__(parent, translate("Dialog", "Settings"))
        self._preferences, self._commands = preferences, commands
        self.fields: dict[str, QWidget] = {}
        self.tabs = QTabWidget(usesScrollButtons=False)
        self.tabs.tabBar().setAccessibleName(self.tr("Kinds of settings"))
        self._add_tab(self.tr("General"), *self._general())
        self._add_tab(self.tr("Transcription"), *self._transcription())
        self._add_tab(self.tr("Export"), *self._export())
        self._add_tab(self.tr("Watched folders"), *self._watched_folders())
        self._add_tab(self.tr("Server"), ServerPage(parent))
        self._add_tab(self.tr("Advanced"), *self._advanced())
        self._add_tab(self.tr("Diagnostics"), *self._diagnostics())
        self.build(self.tabs, width=720)

    def _add_tab(self, title: str, *parts: Part) -> None:
        page = QWidget()
        page.setLayout(column(*parts, STRETCH, margins=(4, 16, 4, 0), spacing=10))
        self.tabs.addTab(page, title)

    def _general(self) -> list[Part]:
        themes = self._commands.themes
        captions = [(action.data(), plain_caption(action)) for action in themes.actions()]
        appearance = Choice(self.tr("Appearance"), captions, themes.checkedAction().data())
        appearance.activated.connect(lambda index: themes.actions()[index].trigger())
        named = [(None, self.tr("Like the system")), *((code, own_name(code)) for code in window_languages())]
        language = self._choice("window_language", named)
        restart = note(self.tr("The language changes when you next start Offscribe."))
        restart.hide()
        language.activated.connect(restart.show)
        history = self.tr(
            "Without it, new transcripts are never stored: they last until you quit, unless you export them. "
            "Those that you have already are hidden, not deleted."
        )
        return [
            form((self.tr("&Appearance"), appearance), (self.tr("&Language of the window"), language)),
            restart,
            self._switch("notify_at_end", self.tr("&Notify me when everything is transcribed")),
            self._switch("keep_history", self.tr("Keep a &history of transcripts")),
            note(history),
        ]

    def _transcription(self) -> list[Part]:
        tasks = [("transcribe", self.tr("In the language spoken")), ("translate", self.tr("Translated into English"))]
        detection = [
            ("normal", self.tr("Normal")),
            ("sensitive", self.tr("Sensitive, for faint or distant voices")),
            ("off", self.tr("Off: listen to everything")),
        ]
        scripts = [
            (None, self.tr("As recognised")),
            ("simplified", self.tr("Simplified")),
            ("traditional", self.tr("Traditional")),
        ]
        self.fields["initial_prompt"] = context = QLineEdit(self._preferences.settings.initial_prompt or "")
        context.setPlaceholderText(self.tr("A sentence in the style and on the subject to expect"))
        context.editingFinished.connect(lambda: self._preferences.update(initial_prompt=context.text().strip() or None))
        self.finished.connect(context.editingFinished)
        self.fields["speakers"] = speakers = SpeakersChoice(self._preferences.settings.speakers)
        speakers.currentIndexChanged.connect(lambda: self._preferences.update(speakers=speakers.currentData()))
        fields = form(
            (self.tr("&Write the text"), self._choice("task", tasks)),
            (self.tr("S&peakers"), speakers),
            (self.tr("Speaker mo&dels"), SpeakerModelsField(self._preferences)),
            (self.tr("&Speech detection"), self._choice("vad", detection)),
            (self.tr("C&hinese characters"), self._choice("chinese_script", scripts)),
            (self.tr("C&ontext"), context),
        )
        vocabulary = Button(self.tr("&Vocabulary…"), self._commands.vocabulary.trigger)
        models = Button(self.tr("&Models…"), self._commands.models.trigger)
        later = note(self.tr("These apply to recordings that you add from now on."))
        return [fields, later, row(vocabulary, models, STRETCH)]

    def _export(self) -> list[Part]:
        self.export = ExportFields(self._preferences)
        self.export.changed.connect(lambda: self._preferences.update(**self.export.values()))
        automatic = self._switch("auto_export", self.tr("Export each transcript &automatically when it is done"))
        return [automatic, self.export]

    def _watched_folders(self) -> list[Part]:
        self.folders = QListWidget()
        self.folders.setAccessibleName(self.tr("Watched folders"))
        self.folders.setFixedHeight(130)
        add = Button(self.tr("&Add a folder…"), lambda: pick_folder(self, self.tr("Watch a folder"), self.watch))
        self.unwatch = Button(self.tr("&Stop watching"), self._unwatch)
        self.folders.currentRowChanged.connect(lambda place: self.unwatch.setEnabled(place >= 0))
        self._show_folders(self._preferences.settings.watched_folders)
        about = self.tr("While Offscribe is open, it transcribes the recordings in these folders and any that arrive.")
        return [Label(about, wrap=True), self.folders, row(add, self.unwatch, STRETCH)]

    def _advanced(self) -> list[Part]:
        precisions = [("auto", self.tr("Automatic")), ("int8", "int8"), ("fp16", "fp16"), ("fp32", "fp32")]
        threads = self._number("threads", 0, os.cpu_count() or 1)
        threads.setSpecialValueText(self.tr("Automatic"))
        fields = form(
            (self.tr("&Beam size"), self._number("beam_size", 1, MAX_BEAM_SIZE)),
            (self.tr("&Precision"), self._choice("precision", precisions)),
            (self.tr("Processor &threads"), threads),
        )
        beam = self.tr("A beam size of 5 weighs more alternatives: a little more accurate, and slower.")
        return [fields, self._switch("low_memory", self.tr("Use as little &memory as possible")), note(beam)]

    def _diagnostics(self) -> list[Part]:
        commands = self._commands
        purposes = {
            commands.tune: self.tr("Tries the processor and any graphics card, and keeps the fastest that is right."),
            commands.doctor: self.tr("Looks for faults, says how to mend them, and makes a report for a bug report."),
            commands.inspect: self.tr("For developers: the model's nodes, where they run and how long they take."),
        }
        return [
            column(row(Button(action.text(), action.trigger), STRETCH), note(purpose), 4, spacing=4)
            for action, purpose in purposes.items()
        ]

    def watch(self, folder: Path) -> None:
        self._show_folders(tuple(dict.fromkeys((*self._preferences.settings.watched_folders, folder))))

    def _unwatch(self) -> None:
        folders, place = self._preferences.settings.watched_folders, self.folders.currentRow()
        self._show_folders(folders[:place] + folders[place + 1 :])

    def _show_folders(self, folders: tuple[Path, ...]) -> None:
        self._preferences.update(watched_folders=folders)
        self.folders.clear()
        self.folders.addItems([str(folder) for folder in folders])
        self.unwatch.setEnabled(False)

    def _switch(self, name: str, caption: str) -> Switch:
        self.fields[name] = box = Switch(caption, getattr(self._preferences.settings, name))
        box.toggled.connect(lambda on: self._preferences.update(**{name: on}))
        return box

    def _choice(self, name: str, choices: Sequence[tuple[str | None, str]]) -> Choice:
        self.fields[name] = choice = Choice("", choices, getattr(self._preferences.settings, name))
        choice.currentIndexChanged.connect(lambda: self._preferences.update(**{name: choice.currentData()}))
        return choice

    def _number(self, name: str, lowest: int, highest: int) -> QSpinBox:
        value = getattr(self._preferences.settings, name) or 0
        self.fields[name] = spin = QSpinBox(minimum=lowest, maximum=max(highest, value), value=value)
        spin.valueChanged.connect(lambda chosen: self._preferences.update(**{name: chosen or None}))
        return spin


class VocabularyDialog(Dialog):
    """Names and terms to favour, and corrections."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, translate("Dialog", "Vocabulary"))
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setAccessibleName(self.tr("Vocabulary"))
        self.text.setPlaceholderText(self.tr("Ouagadougou\nphotogrammetry\noff scribe => Offscribe"))
        self.text.setMinimumHeight(220)
        about = self.tr(
            "Write names and terms that are often misheard, one on each line. To correct something every time, "
            "write what is heard, then =>, then what you want. It applies to recordings that you add from now on."
        )
        add = Button(self.tr("Add from a file…"), self._pick)
        self.build(Label(about, wrap=True), self.text, row(add, STRETCH), action=self.tr("Save"), width=500)
        try:
            if vocabulary_file().is_file():
                self.text.setPlainText(read_text(vocabulary_file(), MAX_FILE_BYTES, self._tell, own_code_page()))
        except UsageError as error:
            self.show_problem(describe(error))

    def accept(self) -> None:
        text = self.text.toPlainText()
        try:
            parse_vocabulary(text)
            vocabulary_file().parent.mkdir(parents=True, exist_ok=True)
            write_atomically(vocabulary_file(), text.encode(errors="replace"))
        except UsageError as error:
            self.show_problem(describe(error))
        except OSError as error:
            self.show_problem(self.tr("The vocabulary cannot be saved: {0}.").format(error.strerror))
        else:
            super().accept()

    def _pick(self) -> None:
        pick(self, self.tr("Add from a file"), QFileDialog.FileMode.ExistingFile, self._add)

    def _add(self, paths: list[Path]) -> None:
        self.show_problem("")
        try:
            self.text.appendPlainText(format_vocabulary(read_vocabulary(paths[0], self._tell)).rstrip())
        except UsageError as error:
            self.show_problem(describe(error))

    def _tell(self, event: Event) -> None:
        if isinstance(event, Message):
            self.show_problem(describe(event))
