"""The first try, the options, and the recent dictations. A change is saved as it is made."""

from typing import Protocol

from PySide6.QtCore import QDateTime, QLocale, Qt, SignalInstance
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QTreeWidgetItem, QWidget

from offscribe_app.gui.dialogs.base import Dialog, form, note, translate
from offscribe_app.gui.dictation import MICROPHONE_CHOICE
from offscribe_app.gui.dictation.key_field import KeyField, key_text
from offscribe_app.gui.playback.waveform import LevelMeter
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.widgets import STRETCH, Button, Choice, Grow, Label, Switch, Table, row
from offscribe_app.platform.audio_sources import DEFAULT_MICROPHONE, microphones
from offscribe_app.platform.autostart import start_at_sign_in, starts_at_sign_in
from offscribe_app.platform.keyboard.hotkey import Hotkey
from offscribe_app.services.dictation.history import recent_dictations
from offscribe_app.services.dictation.text import SPOKEN_BREAKS
from offscribe_recognizer.core.errors import Message
from offscribe_recognizer.transcript.text import one_line


class Control(Protocol):
    """What the dialogs need of the controller."""

    preferences: Preferences

    @property
    def dictated(self) -> SignalInstance: ...

    def follow_settings(self) -> None: ...

    def objection(self, key: Hotkey, setting: str) -> Message | None: ...

    def limits(self) -> str: ...

    def instruction(self) -> str: ...

    def toggle(self) -> None: ...

    def forget(self) -> None: ...


class _ChoicesDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, control: Control) -> None:
        super().__init__(parent, title)
        self._control, self._preferences = control, control.preferences
        self.microphone = self._microphone_choice()
        self.key = self._key_field("dictation_key")
        modes = [
            ("toggle", translate("Dictation", "Press to start, and again to stop")),
            ("hold", translate("Dictation", "Hold while speaking")),
        ]
        self.mode = self._choice("dictation_mode", modes)
        self.sign_in = Switch(
            translate("Dictation", "Start Offscribe in the tray when I &sign in"), starts_at_sign_in()
        )
        self.sign_in.clicked.connect(self._start_at_sign_in)
        self.limits = Label(control.limits(), tone="warning", wrap=True)
        self.limits.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        if not self.limits.text():
            self.limits.hide()

    def _microphone_choice(self) -> Choice:
        chosen = self._preferences.recall(MICROPHONE_CHOICE, DEFAULT_MICROPHONE)
        names = {DEFAULT_MICROPHONE: translate("Dictation", "Default microphone")}
        names |= {each.id: each.name for each in microphones()}
        names.setdefault(chosen, translate("Dictation", "A microphone that is not connected"))
        choice = Choice("", list(names.items()), chosen)
        choice.activated.connect(lambda: self._preferences.remember(MICROPHONE_CHOICE, choice.currentData()))
        choice.activated.connect(lambda: self._control.follow_settings())
        return choice

    def _key_field(self, setting: str, *, optional: bool = False) -> KeyField:
        key = getattr(self._preferences.settings, setting)
        field = KeyField(key, lambda pressed: self._control.objection(pressed, setting), optional=optional)
        field.objected.connect(self.show_problem)
        field.chosen.connect(lambda chosen: self._preferences.update(**{setting: chosen}))
        return field

    def _choice(self, setting: str, choices: list[tuple[str, str]]) -> Choice:
        choice = Choice("", choices, getattr(self._preferences.settings, setting))
        choice.activated.connect(lambda: self._preferences.update(**{setting: choice.currentData()}))
        return choice

    def _start_at_sign_in(self, wanted: bool) -> None:
        try:
            start_at_sign_in(wanted)
        except OSError as error:
            self.sign_in.setChecked(not wanted)
            sentence = translate("Dictation", "The system did not allow that: {0}.")
            self.show_problem(sentence.format(error.strerror))


class FirstTryDialog(_ChoicesDialog):
    """While it is open the microphone is too, and the text comes here."""

    def __init__(self, parent: QWidget, control: Control) -> None:
        super().__init__(parent, translate("Dictation", "Dictate into any program"), control)
        self.meter, self.instruction, self.status = LevelMeter(), note(""), Label(tone="muted", wrap=True)
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setPlaceholderText(self.tr("Your words appear here."))
        self.text.setAccessibleName(self.tr("What you dictated"))
        self.text.setFixedHeight(4 * self.fontMetrics().lineSpacing() + 12)
        self.button = Button("", control.toggle)
        self.microphone.setAccessibleName(self.tr("Microphone"))
        self.key.setAccessibleName(self.tr("Key"))
        self.mode.setAccessibleName(self.tr("Use of the key"))
        self.build(
            Label(self.tr("1. Say something. The meter should move."), bold=True, wrap=True),
            row(Grow(self.microphone), self.meter, spacing=12),
            Label(self.tr("2. Keep this key, or click it and press another."), bold=True, wrap=True),
            row(Grow(self.key), self.mode),
            Label(self.tr("3. Try it."), bold=True, wrap=True),
            self.instruction,
            self.text,
            row(self.button, Grow(self.status), spacing=12),
            self.limits,
            note(self.tr("Once dictation is on, the text goes to the cursor in any program. No sound is kept.")),
            self.sign_in,
            action=self.tr("Turn on"),
            width=540,
        )
        self._preferences.changed.connect(self._show_instruction)
        self._show_instruction()
        self.show_status("", listening=False)

    def show_status(self, status: str, *, listening: bool) -> None:
        self.status.setText(status)
        self.button.set_caption(*(self.tr("Stop"), "stop") if listening else (self.tr("Start"), "microphone"))

    def _show_instruction(self) -> None:
        self.instruction.setText(self._control.instruction())


class OptionsDialog(_ChoicesDialog):
    def __init__(self, parent: QWidget, control: Control) -> None:
        super().__init__(parent, translate("Dictation", "Dictation options"), control)
        self.repeat_key = self._key_field("dictation_repeat_key", optional=True)
        methods = [("auto", self.tr("Automatic")), ("type", self.tr("Typing")), ("paste", self.tr("Pasting"))]
        self.method = self._choice("dictation_method", methods)
        paste_keys = [(key, key_text(key)) for key in ("ctrl+v", "ctrl+shift+v", "shift+insert")]
        self.paste_key = self._choice("dictation_paste_key", paste_keys)
        self.paste_key.setToolTip(self.tr("Many terminals need one of the last two."))
        language = self._preferences.settings.language or QLocale().name()[:2]
        phrases = (each.partition("|")[0] for each in SPOKEN_BREAKS.get(language, SPOKEN_BREAKS["en"]))
        breaks = self.tr("Make a &break when I say “{0}” or “{1}”").format(*phrases)
        self.breaks = self._switch("dictation_spoken_breaks", breaks)
        self.enter = self._switch("dictation_presses_enter", self.tr("Press &Enter for it, which may send a message"))
        self.enter.setEnabled(self.breaks.isChecked())
        self.breaks.toggled.connect(self.enter.setEnabled)
        self.build(
            form(
                (self.tr("&Microphone"), self.microphone),
                (self.tr("&Key"), self.key),
                (self.tr("&Use of the key"), self.mode),
                (self.tr("Key to &repeat the text"), self.repeat_key),
                (self.tr("&Insert the text by"), self.method),
                (self.tr("&Paste with"), self.paste_key),
            ),
            self.breaks,
            row(24, self.enter),
            self._switch("dictation_clean", self.tr("&Leave out “uh” and “um”")),
            self._switch("dictation_overlay", self.tr("Show the &words while I speak")),
            self._switch(
                "dictation_keeps_microphone", self.tr("Keep the microphone &open, for a headset that is slow to start")
            ),
            self.sign_in,
            note(self.tr("The language, the live quality and the vocabulary are those of Record.")),
            self.limits,
            width=520,
        )

    def _switch(self, setting: str, caption: str) -> Switch:
        switch = Switch(caption, getattr(self._preferences.settings, setting))
        switch.toggled.connect(lambda on: self._preferences.update(**{setting: on}))
        return switch


class RecentDialog(Dialog):
    def __init__(self, parent: QWidget, control: Control) -> None:
        super().__init__(parent, translate("Dictation", "Recent dictations"))
        self._keeps = control.preferences.settings.keep_history
        self._texts: list[str] = []
        self.table = Table(self.windowTitle(), [self.tr("When"), self.tr("Text")], wide=1)
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName(self.tr("Text"))
        off = self.tr("History is off, so no dictation is listed.")
        self.text.setPlaceholderText(self.tr("Nothing has been dictated yet.") if self._keeps else off)
        self.copy = Button(self.tr("&Copy"), lambda: QGuiApplication.clipboard().setText(self.text.toPlainText()))
        self.forget = Button(self.tr("&Delete all"), control.forget)
        self.table.currentItemChanged.connect(self._show_text)
        control.dictated.connect(self._fill)
        self.build(Grow(self.table), self.text, row(self.copy, self.forget, STRETCH))
        self.resize(620, 480)
        self._fill()

    def _fill(self) -> None:
        recent = recent_dictations() if self._keeps else []
        self.table.clear()
        self._texts = [each.text for each in recent]
        for each in recent:
            when = QDateTime.fromSecsSinceEpoch(int(each.when.timestamp()))
            QTreeWidgetItem(self.table, [QLocale().toString(when, QLocale.FormatType.ShortFormat), one_line(each.text)])
        self.table.setCurrentIndex(self.table.model().index(0, 0))
        self._show_text()

    def _show_text(self) -> None:
        chosen = self.table.currentIndex().row()
        self.text.setPlainText(self._texts[chosen] if 0 <= chosen < len(self._texts) else "")
        self.copy.setEnabled(chosen >= 0)
        self.forget.setEnabled(bool(self._texts) or not self._keeps)  # there may be some from before
