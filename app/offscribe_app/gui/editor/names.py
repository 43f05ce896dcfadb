"""After a name was corrected, offers to correct it everywhere and to add it to the vocabulary."""

import re
from difflib import SequenceMatcher
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction, QKeySequence

from offscribe_app.gui.background import Background
from offscribe_app.gui.commands import Commands
from offscribe_app.gui.editor import edits
from offscribe_app.gui.editor.draft import Draft, cut
from offscribe_app.gui.editor.find import find_all
from offscribe_app.gui.editor.marks import Range
from offscribe_app.gui.editor.spelling import SpellCheck
from offscribe_app.gui.editor.view import TranscriptView
from offscribe_app.gui.widgets import Banner, Remedy
from offscribe_app.gui.wording import number
from offscribe_app.library.settings import add_to_vocabulary

_WORD = re.compile(r"\w+(?:-\w+|['’]\w{3,})*")  # O'Neill is one, and the name in Anna's is Anna
_MOST_WORDS = 3
_TYPING_ENDED_MS = 900


class NameFix(NamedTuple):
    heard: str
    wanted: str


def corrected_name(draft: Draft, position: int) -> NameFix | None:
    """The change that has just been typed at `position`, if it made a name."""
    index = draft.run_before(position)
    run = draft.runs[index]
    offset = len(cut(run.body, 0, max(0, position - draft.start(index))))
    old, new = list(_WORD.finditer(run.base.text)), list(_WORD.finditer(run.body))
    changes = SequenceMatcher(None, [word[0] for word in old], [word[0] for word in new], autojunk=False).get_opcodes()
    for kind, first, last, start, end in changes:
        if kind != "replace" or max(last - first, end - start) > _MOST_WORDS:
            continue
        if new[start].start() <= offset <= new[end - 1].end() + 1:
            heard = run.base.text[old[first].start() : old[last - 1].end()]
            wanted = run.body[new[start].start() : new[end - 1].end()]
            opens_sentence = not re.search(r"[\w,;]\s*$", run.body[: new[start].start()])
            if _is_name(wanted, heard, opens_sentence, draft.text):
                return NameFix(heard, wanted)
    return None


def _is_name(wanted: str, heard: str, opens_sentence: bool, text: str) -> bool:
    """A capital says little at the start of a sentence; there, an ordinary word is known by its small twin."""
    if len(wanted) < 2 or not wanted[0].isupper():
        return False
    if not opens_sentence:
        return True
    twins = (find_all(text, each.lower(), match_case=True, whole_words=True) for each in (wanted, heard))
    return wanted.lower() != heard.lower() and not any(twins)


def _with_key(caption: str, action: QAction) -> Remedy:
    keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    return f"{caption} ({keys})" if keys else caption, action.trigger


class NameOffer(QObject):
    def __init__(
        self, view: TranscriptView, banner: Banner, spelling: SpellCheck, commands: Commands, background: Background
    ) -> None:
        super().__init__(view)
        self._view, self._banner, self._action = view, banner, commands.correct_everywhere
        self._spelling, self._background = spelling, background
        self._draft, self._position = view.draft, 0
        self._fix: NameFix | None = None
        self._right = 0  # places with the right name when it was offered
        self._offered: set[NameFix] = set()
        self._learnt: set[str] = set()
        self._later = QTimer(self, singleShot=True, interval=_TYPING_ENDED_MS)
        self._later.timeout.connect(self._look)
        view.edited.connect(self._on_edited)
        view.changed.connect(self._on_changed)
        banner.dismissed.connect(lambda: self._offer(None))
        self._action.triggered.connect(self._correct_everywhere)
        self._learn_action = commands.learn_name
        self._learn_action.triggered.connect(lambda: self._fix and self._learn(self._fix.wanted))
        self._offer(None)

    def _on_changed(self) -> None:
        if self._view.draft is not self._draft or self._view.isReadOnly():
            self._draft = self._view.draft
            self._later.stop()
            self._offered.clear()
            self._offer(None)

    def _on_edited(self) -> None:
        if self._view.hasFocus():
            self._position = self._view.textCursor().position()
            self._later.start()

    def _look(self) -> None:
        fix = corrected_name(self._draft, self._position) if self._draft.runs else None
        if fix and fix not in self._offered and (self._places(fix) or not self._spelling.is_plain_noun(fix.wanted)):
            self._offered.add(fix)
            self._right = self._count(fix.wanted)
            self._offer(fix)
        elif self._fix and self._count(self._fix.wanted) < self._right:  # it was taken back
            self._offered.discard(self._fix)
            self._offer(None)
        else:
            self._offer(self._fix)

    def _count(self, name: str) -> int:
        return len(find_all(self._draft.text, name, match_case=True, whole_words=True))

    def _places(self, fix: NameFix) -> list[Range]:
        """Not where it is part of the right name already, as Ann is of Ann Lee."""
        heard, right = (find_all(self._draft.text, each, match_case=True, whole_words=True) for each in fix)
        return [place for place in heard if not any(first <= place[0] and place[1] <= last for first, last in right)]

    def _offer(self, fix: NameFix | None) -> None:
        self._fix, count = fix, len(self._places(fix)) if fix else 0
        self._action.setEnabled(count > 0)
        self._learn_action.setEnabled(fix is not None and fix.wanted not in self._learnt)
        captions = {self._action: self.tr("Correct everywhere"), self._learn_action: self.tr("Add to the vocabulary")}
        remedies = [_with_key(caption, action) for action, caption in captions.items() if action.isEnabled()]
        if fix and remedies:
            more = self.tr("“{0}” is now “{1}”. Other places with “{0}”: {2}.")
            sentence = more if count else self.tr("Should “{1}” be favoured in future recordings?")
            self._banner.say(sentence.format(*fix, number(count)), *remedies)
        else:
            self._banner.hide()

    def _correct_everywhere(self) -> None:
        if (fix := self._fix) and (places := self._places(fix)):
            self._view.edit_in_place(edits.replaced(self._draft, places, fix.wanted))
        self._offer(self._fix)

    def _learn(self, term: str) -> None:
        def done(_: None) -> None:
            self._learnt.add(term)
            self._view.vocabulary_changed.emit()
            self._offer(self._fix)

        self._background.run(lambda: add_to_vocabulary(term), done, self._banner.show_error)
