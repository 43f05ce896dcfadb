"""The user's own keys for the commands, kept in window.ini under each command's name."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence

from offscribe_app.gui.commands import Commands
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.wording import plain_caption

_USUAL = "usual"
_COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


class KeyBindings(QObject):
    def __init__(self, commands: Commands, preferences: Preferences) -> None:
        super().__init__(commands)
        self._preferences = preferences
        owners = {"": commands, "subtitles_": commands.subtitles}
        self._names = {
            action: f"keys/{prefix}{name}"
            for prefix, owner in owners.items()
            for name, action in vars(owner).items()
            if isinstance(action, QAction) and not action.menu()
        }
        self._names |= {action: f"keys/give_to_{place}" for place, action in enumerate(commands.give_to, 1)}
        self._usual = {action: action.shortcuts() for action in self._names}
        for action, name in self._names.items():
            if (stored := preferences.recall(name, _USUAL)) != _USUAL:
                action.setShortcut(QKeySequence(stored))

    @property
    def actions(self) -> list[QAction]:
        """Those that have a key come first."""
        return sorted(self._names, key=lambda action: not self._usual[action])

    def objection(self, action: QAction, keys: QKeySequence) -> str:
        """Why the command cannot have these keys, if it cannot. The two views share some by design."""
        if keys.isEmpty():
            return ""
        usual = keys in self._usual[action]
        for other in self._names:
            if other is not action and keys in other.shortcuts() and not (usual and keys in self._usual[other]):
                sentence = self.tr("That key belongs to “{0}”. Take it away there first.")
                return sentence.format(plain_caption(other))
        pressed = keys[0]  # type: ignore[index]
        types = not pressed.keyboardModifiers() & _COMMAND_MODIFIERS and pressed.key() < Qt.Key.Key_F1
        if types and not usual and action.shortcutContext() == Qt.ShortcutContext.WindowShortcut:
            return self.tr("That key is needed for typing. Add Ctrl or Alt, or take a function key.")
        return ""

    def change(self, action: QAction, keys: QKeySequence) -> None:
        action.setShortcut(keys)
        self._preferences.remember(self._names[action], keys.toString())

    def reset(self) -> None:
        for action, keys in self._usual.items():
            if action.shortcuts() != keys:
                action.setShortcuts(keys)
                self._preferences.remember(self._names[action], _USUAL)
