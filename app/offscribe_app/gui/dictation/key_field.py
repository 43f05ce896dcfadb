"""Choosing a key that works in every program, by pressing it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from offscribe_app.gui.problems import describe
from offscribe_app.platform.keyboard.hotkey import Hotkey
from offscribe_recognizer.core.errors import Message, UsageError

Key = Qt.Key
_MODIFIER_KEYS = (Key.Key_Control, Key.Key_Alt, Key.Key_AltGr, Key.Key_Shift, Key.Key_Meta, Key.Key_Super_L)
_DIALOG_KEYS = (Key.Key_Tab, Key.Key_Backtab, Key.Key_Escape, Key.Key_Return, Key.Key_Enter)
_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


def key_text(key: str) -> str:
    """As the keyboards of the window's language have it: Strg for Ctrl."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) or key.title()


class KeyField(QLineEdit):
    """With `optional`, Backspace chooses no key."""

    chosen = Signal(str)
    objected = Signal(str)  # empty once a key is accepted

    def __init__(self, key: str, objection: Callable[[Hotkey], Message | None], *, optional: bool = False) -> None:
        super().__init__(key_text(key), readOnly=True)
        self._objection, self._optional = objection, optional
        self._awaits_key = False  # only modifiers have come so far
        self.setPlaceholderText(self.tr("No key"))
        self.setToolTip(self.tr("Click here, then press the keys that you want."))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:  # Alt with a letter is not for the dialog's buttons
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not event.modifiers() & _COMMAND
        self._awaits_key = event.key() in _MODIFIER_KEYS and not (plain and event.key() == Key.Key_Shift)
        if plain and event.key() in _DIALOG_KEYS:
            event.ignore()
        elif plain and self._optional and event.key() in (Key.Key_Backspace, Key.Key_Delete):
            self._accept("")
        elif event.key() not in _MODIFIER_KEYS:
            self._consider(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        """The press of a key that is taken goes to its owner. On Windows its release still comes here."""
        awaited, self._awaits_key = self._awaits_key, False
        if awaited and event.key() in _MODIFIER_KEYS:
            sentence = self.tr(
                "Only Ctrl, Alt or Shift arrived. Add another key. If you did, that combination is taken already."
            )
            self.objected.emit(sentence)
        elif awaited:
            self._consider(event)

    def _consider(self, event: QKeyEvent) -> None:
        pressed = QKeySequence(event.keyCombination()).toString()
        try:
            problem = self._objection(Hotkey.parse(pressed))
        except UsageError as error:
            problem = error.message
        self.objected.emit(describe(problem)) if problem else self._accept(pressed)

    def _accept(self, key: str) -> None:
        self.setText(key_text(key))
        self.objected.emit("")
        self.chosen.emit(key)
