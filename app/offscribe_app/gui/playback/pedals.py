"""The playback keys while another program has the focus. A foot pedal is such a key."""

from functools import partial
from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from offscribe_app.gui.background import Background
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.playback.player import Player
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.problems import describe
from offscribe_app.gui.widgets import Banner
from offscribe_app.gui.wording import plain_caption
from offscribe_recognizer.core.errors import Message, OffscribeError

if TYPE_CHECKING:
    from offscribe_app.platform.keyboard.protocols import Hotkeys

_HELD_SECONDS = 0.5  # a longer press of Play is a pedal that is held down
_REPEAT_MS = 500


class PedalKeys(QObject):
    """Other programs lose these keys, so they are taken only while there is something to play."""

    def __init__(
        self, player: Player, commands: Commands, preferences: Preferences, background: Background, notice: Banner
    ) -> None:
        super().__init__(player)
        self._player, self._commands, self._background, self._notice = player, commands, background, notice
        self._actions = commands.play, commands.skip_back, commands.skip_forward, commands.slower, commands.faster
        self._hotkeys: Hotkeys | None = None
        self.taken: dict[QAction, str] = {}
        self._reported: set[str] = set()
        self._play_pressed_at: float | None = None
        self._held: QAction | None = None
        self._repeat = QTimer(self, interval=_REPEAT_MS)
        self._repeat.timeout.connect(lambda: self._held and self._held.trigger())
        self._later = QTimer(self, singleShot=True, interval=100)  # a change of recording passes through none
        self._later.timeout.connect(lambda: background.when_ready(self._bind))
        preferences.bind(commands.keys_everywhere, "keys_everywhere", False).connect(self._on_toggled)
        focus_moved = QApplication.instance().focusChanged  # type: ignore[union-attr]
        for changed in (player.loaded, focus_moved, *(action.changed for action in self._actions)):
            changed.connect(self._bind_soon)

    def close(self) -> None:
        self._later.stop()
        self._repeat.stop()
        hotkeys, self._hotkeys, self.taken = self._hotkeys, None, {}
        if hotkeys:
            hotkeys.close()

    def _bind_soon(self) -> None:
        if self._commands.keys_everywhere.isChecked():
            self._later.start()

    def _on_toggled(self, on: bool) -> None:
        if not on:
            self.close()
            return
        sentence = self.tr(
            "While a recording is open, these keys work in every program: {0}. "
            "Tap the first to play or pause, or hold it down like a pedal."
        )
        self._notice.say(sentence.format(", ".join(self._keys().values())))
        self._reported.clear()
        self._background.when_ready(self._bind)

    def _keys(self) -> dict[QAction, str]:
        return {action: keys for action in self._actions if (keys := action.shortcut().toString())}

    def _bind(self) -> None:
        from offscribe_app.platform.keyboard import open_hotkeys

        if self._background.closing.is_set() or not self._commands.keys_everywhere.isChecked():
            return
        try:
            self._hotkeys = self._hotkeys or open_hotkeys(lambda why: self._background.post(partial(self._refuse, why)))
            # Our own dialogs have their uses for the same keys.
            of_use = self._hotkeys.asks_user or (self._player.available and not QApplication.activeModalWidget())
            if (wanted := self._keys() if of_use else {}) != self.taken:
                self._take(self._hotkeys, wanted)
        except OffscribeError as error:
            self._refuse(error.message)

    def _take(self, hotkeys: "Hotkeys", wanted: dict[QAction, str]) -> None:
        from offscribe_app.platform.keyboard.hotkey import Hotkey
        from offscribe_app.platform.keyboard.protocols import Binding

        bindings, problems, post = [], [], self._background.post
        for action, keys in wanted.items():
            calls = (partial(post, partial(handler, action)) for handler in (self._on_press, self._on_release))
            try:
                bindings.append(Binding(Hotkey.parse(keys), plain_caption(action), *calls))
            except OffscribeError as error:
                problems.append(error.message)
        self.taken, self._held = wanted, None
        problems += hotkeys.bind(bindings).values()
        if new := [text for text in map(describe, problems) if text not in self._reported]:
            self._reported.update(new)
            change = (self.tr("Change the keys…"), self._commands.shortcuts.trigger)
            self._notice.say(" ".join(new), change, tone="warning")

    def _refuse(self, why: Message) -> None:
        self._commands.keys_everywhere.setChecked(False)
        sentence = self.tr("The playback keys cannot work in other programs here. {0}")
        self._notice.say(sentence.format(describe(why)), tone="warning")

    def _on_press(self, action: QAction) -> None:
        if action is self._commands.play:
            self._play_pressed_at = None if self._player.playing else monotonic()
        elif action in (self._commands.skip_back, self._commands.skip_forward):
            self._held = action
            self._repeat.start()
        action.trigger()

    def _on_release(self, action: QAction) -> None:
        if action is self._held:
            self._repeat.stop()
        since = self._play_pressed_at
        if action is self._commands.play and since and monotonic() - since > _HELD_SECONDS and self._player.playing:
            action.trigger()
