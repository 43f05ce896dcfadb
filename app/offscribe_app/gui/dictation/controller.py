"""Keeps dictation running as the settings say, and shows what it reports."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMenu, QSystemTrayIcon, QWidget

from offscribe_app.gui.background import Background
from offscribe_app.gui.commands import Commands, fill
from offscribe_app.gui.dictation import MICROPHONE_CHOICE
from offscribe_app.gui.dictation.key_field import key_text
from offscribe_app.gui.dictation.overlay import Overlay
from offscribe_app.gui.inventory import Inventory
from offscribe_app.gui.problems import describe
from offscribe_app.gui.theme import application_icon
from offscribe_app.gui.widgets import Banner, Switch
from offscribe_app.gui.wording import download_text
from offscribe_app.platform.keyboard import system
from offscribe_app.platform.keyboard.hotkey import Hotkey
from offscribe_app.services.dictation import DictationCode, DictationState
from offscribe_app.services.dictation.history import forget_dictations
from offscribe_recognizer.core.errors import Message, OffscribeError, UsageError
from offscribe_recognizer.core.progress import Event, Progress, Stage
from offscribe_recognizer.pipeline.live import Caption

if TYPE_CHECKING:
    from offscribe_app.gui.dictation.dialogs import FirstTryDialog
    from offscribe_app.services.dictation.delivery import Undelivered
    from offscribe_app.services.dictation.service import Choices, Dictation

_TRIED, _TOLD_OF_TRAY = "dictation_tried", "dictation_told_of_tray"
_TOGGLE_COMMAND = "offscribe dictate --toggle"


class DictationController(QObject):
    """Its `on_` methods are those of `DictationObserver`."""

    dictated = Signal()  # the recent dictations have changed
    window_wanted = Signal()

    def __init__(self, commands: Commands, inventory: Inventory, background: Background, notice: Banner) -> None:
        super().__init__(notice)
        self.preferences, self._commands, self._notice = inventory.preferences, commands, notice
        self._host, self._background = inventory.host, background
        self.service: Dictation | None = None
        self.first_try: FirstTryDialog | None = None
        self.overlay: Overlay | None = None
        self._tray: QSystemTrayIcon | None = None
        self._refused: dict[Hotkey, Message] = {}
        self._model_shown = False
        self.switch = Switch(self.tr("Dictation"))
        self.switch.setToolTip(self.tr("Press a key in any program, speak, and find the text at your cursor"))
        self.switch.clicked.connect(commands.dictate.trigger)
        commands.dictate.toggled.connect(self.switch.setChecked)
        # All of these import the sound libraries.
        commands.dictate.triggered.connect(lambda on: background.when_ready(partial(self._switch, on)))
        commands.dictation_options.triggered.connect(lambda: background.when_ready(self._open_options))
        commands.recent_dictations.triggered.connect(lambda: background.when_ready(self._open_recent))
        self.preferences.changed.connect(self.follow_settings)

    @property
    def in_tray(self) -> bool:
        """Whether Offscribe can be found again without its window."""
        application = QGuiApplication.instance()
        signing_out = isinstance(application, QGuiApplication) and application.isSavingSession()
        return self.preferences.settings.dictation and not signing_out and QSystemTrayIcon.isSystemTrayAvailable()

    def follow_settings(self) -> None:
        self._background.when_ready(self._follow)

    def tell_of_tray(self) -> None:
        if self._tray and not self.preferences.recall(_TOLD_OF_TRAY, False):
            self.preferences.remember(_TOLD_OF_TRAY, True)
            self._tray.showMessage("Offscribe", self.tr("Dictation stays on. To quit, use this icon's menu."))

    def objection(self, key: Hotkey, setting: str) -> Message | None:
        other = "dictation_repeat_key" if setting == "dictation_key" else "dictation_key"
        with suppress(UsageError):
            if key == Hotkey.parse(getattr(self.preferences.settings, other)):
                return DictationCode.SAME_KEYS()
        from offscribe_app.services.dictation.service import objection_to

        return objection_to(key, self.service)

    def limits(self) -> str:
        """What does not work on this desktop."""
        if system() == "macos":
            sentence = self.tr(
                "On macOS, Offscribe has no key of its own and cannot type. In the Shortcuts app, give a key to the "
                "command “{0}”. The text goes to the clipboard, for you to paste."
            )
        elif self.service and self.service.without_keys:
            sentence = self.tr(
                "This desktop gives Offscribe no key. In its keyboard settings, give one to the command “{0}”. "
                "If it does not allow typing either, the text goes to the clipboard."
            )
        elif system() == "wayland":
            sentence = self.tr("This desktop asks you to confirm the keys and to allow typing. Esc cannot cancel here.")
        else:
            sentence = ""
        return sentence.format(_TOGGLE_COMMAND)

    def instruction(self) -> str:
        settings = self.preferences.settings
        if self.service and self.service.without_keys:
            return self.tr("Start, speak, and stop.")
        if settings.dictation_mode == "hold":
            return self.tr("Hold {0}, speak, and let go.").format(key_text(settings.dictation_key))
        return self.tr("Press {0}, speak, and press it again.").format(key_text(settings.dictation_key))

    def toggle(self) -> None:
        if self.service:
            self.service.toggle()

    def forget(self) -> None:
        try:
            forget_dictations()
        except OSError as error:
            self._notice.show_error(error)
        if self.service:
            self.service.forget()
        self.dictated.emit()

    def close(self) -> None:
        service, overlay, tray = self.service, self.overlay, self._tray
        self.service = self.overlay = self._tray = None
        self._refused = {}
        if service:
            service.close()
        if tray:
            tray.hide()
        for each in filter(None, (overlay, tray, tray and tray.contextMenu())):
            each.deleteLater()

    def on_state(self, state: DictationState) -> None:
        status = {
            DictationState.IDLE: "",
            DictationState.OPENING: self.tr("Waiting for the microphone…"),
            DictationState.LISTENING: self.tr("Listening"),
            DictationState.FINISHING: self.tr("Writing…"),
        }[state]
        if self.first_try:
            listening = state in (DictationState.OPENING, DictationState.LISTENING)
            self.first_try.show_status(status, listening=listening)
            if listening:
                self.first_try.show_problem("")
        elif self.overlay:
            self.overlay.show_status(status if self._shows_overlay else "", self.tr("Esc cancels"))

    def on_level(self, peak: float) -> None:
        if shown := self.first_try or self.overlay:
            shown.meter.add(peak)

    def on_words(self, caption: Caption) -> None:
        if self.first_try:
            self.first_try.text.setPlainText(caption.text)
        elif self.overlay:
            self.overlay.show_words(caption.text)

    def on_dictated(self, caption: Caption, undelivered: "Undelivered | None") -> None:
        self.on_words(caption)
        self.dictated.emit()
        if not undelivered:
            return
        if undelivered.copied:
            sentence = self.tr("{reason} The text is on the clipboard: paste it.")
        elif self.preferences.settings.dictation_repeat_key and self.service and not self.service.without_keys:
            sentence = self.tr("{reason} The text is kept: click where it belongs, and press {key}.")
        else:
            sentence = self.tr("{reason} The text is kept: you can copy it from the notice in Offscribe's window.")
        key = key_text(self.preferences.settings.dictation_repeat_key)
        self._say(sentence := sentence.format(reason=describe(undelivered.reason), key=key))
        copy = self.tr("Copy the text"), lambda: QGuiApplication.clipboard().setText(caption.text)
        self._notice.say(sentence, copy, tone="warning")

    def on_event(self, event: Event) -> None:
        match event:
            case Message():
                self._say(describe(event))
            case Progress(Stage.DOWNLOADING):
                self._show_model(*download_text(event))
            case Progress(Stage.PREPARING, model):
                sentence = self.tr("Preparing the model {0} for this computer. What you say meanwhile is not lost.")
                self._show_model(sentence.format(model), event.fraction)
            case Progress(Stage.READY):
                self._show_model("", None)

    def on_failed(self, problem: Message) -> None:
        self._show_model("", None)
        self._say(describe(problem))
        if not self.first_try:
            self._notice.show_error(problem)
        self.dictated.emit()

    @property
    def _shows_overlay(self) -> bool:
        """Wayland gives the focus to any new window."""
        return self.preferences.settings.dictation_overlay and system() != "wayland"

    def _say(self, sentence: str) -> None:
        if self.first_try:
            self.first_try.show_problem(sentence)
        elif self.overlay and self._shows_overlay:
            self.overlay.say(sentence)
        elif self._tray:
            self._tray.showMessage("Offscribe", sentence.replace("<", "‹"))  # some desktops read it as markup

    def _show_model(self, progress: str, fraction: float | None) -> None:
        if not (progress or self._model_shown):
            return
        self._model_shown = bool(progress)
        if self.first_try:
            self.first_try.status.setText(progress)
        elif progress:
            self._notice.progress(progress, fraction)
        else:
            self._notice.hide()

    def _switch(self, on: bool) -> None:
        if not on or self.preferences.recall(_TRIED, False):
            self.preferences.update(dictation=on)
            if self.service and not self._refused:
                self._notice.say(self.limits() or self.instruction())
        elif not self.first_try and self._start(practice=True):
            from offscribe_app.gui.dictation.dialogs import FirstTryDialog

            self.first_try = FirstTryDialog(self._window(), self)
            self.first_try.finished.connect(self._end_first_try)
            self.first_try.open()
            self._follow()

    def _end_first_try(self, accepted: int) -> None:
        self.first_try, self._refused = None, {}
        if self.service:
            self.service.cancel()
        if accepted:
            self.preferences.remember(_TRIED, True)
            self._switch(True)
        self._follow()

    def _follow(self) -> None:
        wanted = self.preferences.settings.dictation or self.first_try is not None
        self._commands.dictate.setChecked(wanted)
        if not wanted or self._background.closing.is_set():
            self.close()
        elif self._start(practice=self.first_try is not None) and self.service:
            before = self._refused
            try:
                self._refused = self.service.choose(self._choices(practice=self.first_try is not None))
            except OffscribeError as error:  # a key in a settings file that was edited by hand
                self._show_problem(error.message)
            for key in self._refused.keys() - before.keys():
                self._show_problem(self._refused[key])
            if self._tray:
                self._tray.setToolTip(f"Offscribe\n{self.instruction()}")

    def _start(self, *, practice: bool) -> bool:
        from offscribe_app.services.dictation.service import Dictation

        if self.service:
            return True
        try:
            commands = {"quit": self._commands.quit.trigger}  # for the installer, which cannot see a hidden window
            self.service = Dictation(
                self._host, self._choices(practice=practice), self, self._background.post, commands
            )
        except OffscribeError as error:
            self._commands.dictate.setChecked(False)
            self.preferences.update(dictation=False)
            self._notice.show_error(error)
            self.window_wanted.emit()
            return False
        if not self.preferences.settings.low_memory:
            self.service.load_model()
        QGuiApplication.setQuitOnLastWindowClosed(False)
        self.overlay, self._tray = Overlay(), self._make_tray()
        return True

    def _choices(self, *, practice: bool) -> "Choices":
        """The task, the context and the speakers are meant for recordings."""
        from offscribe_app.platform.audio_sources import AudioSource
        from offscribe_app.services.dictation.service import Choices

        settings = self.preferences.settings
        plain = replace(settings, model=settings.live_model, task="transcribe", initial_prompt=None, speakers=None)
        source = AudioSource(self.preferences.recall(MICROPHONE_CHOICE, ""))
        titles = self.tr("Dictate"), self.tr("Repeat the last dictation")
        return Choices(settings, plain.setup(isolated=True), plain.options, source, titles, practice)

    def _show_problem(self, problem: Message) -> None:
        self._say(describe(problem))
        if not self.first_try:
            options = self.tr("Dictation options…"), self._commands.dictation_options.trigger
            self._notice.say(describe(problem), options, tone="warning")

    def _make_tray(self) -> QSystemTrayIcon:
        commands, tray = self._commands, QSystemTrayIcon(application_icon(), self)
        show = QAction(self.tr("Open the &window"), tray)
        show.triggered.connect(self.window_wanted)
        tray.setContextMenu(
            fill(QMenu(), [show], [commands.recent_dictations, commands.dictation_options], [commands.quit])
        )
        tray.activated.connect(lambda why: None if why == QSystemTrayIcon.ActivationReason.Context else show.trigger())
        tray.messageClicked.connect(self.window_wanted)
        tray.show()  # at sign-in the tray may come later, and then takes the icon
        return tray

    def _window(self) -> QWidget:
        self.window_wanted.emit()
        return self._notice.window()

    def _open_options(self) -> None:
        from offscribe_app.gui.dictation.dialogs import OptionsDialog

        OptionsDialog(self._window(), self).open()

    def _open_recent(self) -> None:
        from offscribe_app.gui.dictation.dialogs import RecentDialog

        RecentDialog(self._window(), self).open()
