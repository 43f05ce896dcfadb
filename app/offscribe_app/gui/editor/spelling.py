"""Finds misspelt words in the transcript's language, and offers what to do about them."""

import re
import sys
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache, partial
from itertools import chain
from pathlib import Path

import regex
from PySide6.QtCore import QObject, Qt, QTimer, QUrl
from PySide6.QtGui import QAction, QDesktopServices, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from offscribe_app.gui.background import Background
from offscribe_app.gui.choices import language_name
from offscribe_app.gui.commands import Commands, fill
from offscribe_app.gui.editor import edits
from offscribe_app.gui.editor.draft import Draft, cut
from offscribe_app.gui.editor.marks import Range, speakers_in
from offscribe_app.gui.editor.view import TranscriptView
from offscribe_app.gui.preferences import Preferences
from offscribe_app.gui.widgets import Banner, Remedy
from offscribe_app.library.settings import add_to_vocabulary, vocabulary_file
from offscribe_app.platform import spelling
from offscribe_recognizer.core.errors import OffscribeError
from offscribe_recognizer.transcript.fillers import is_hesitation
from offscribe_recognizer.transcript.text import has_unspaced, utf16_length

_WORD = regex.compile(r"\w+(?:[-'’]\w+)*")
_ADDRESS = re.compile(r"\w(@|://)\w|\w\.[a-z]{2,}\b")
_LONGEST_WORD = 60
_CAPITAL_NOUNS = ("de", "lb")
_MURMUR = re.compile(r"m+|m+h+m+", re.IGNORECASE)  # agreement, so not among the fillers

Words = dict[str, str]  # as they are written, by their case-folded form


class Speller:
    """One language's dictionaries, and the user's own words."""

    def __init__(self, language: str, dictionaries: Sequence[spelling.Dictionary]) -> None:
        self._language, self.dictionaries = language, dictionaries
        self._known: dict[str, bool] = {}

    def misspelt(self, text: str, own: Container[str]) -> Iterator[Range]:
        for chunk in re.finditer(r"\S+", text):
            if not _ADDRESS.search(chunk[0]):
                for word in _WORD.finditer(text, *chunk.span()):
                    if not self._is_right(word[0].replace("’", "'"), own, text[word.end() : word.end() + 1]):
                        yield utf16_length(text[: word.start()]), utf16_length(text[: word.end()])

    def suggestions(self, word: str, own: Words) -> list[str]:
        """The user's own words first, since a model spells one name in many ways."""
        word = word.replace("’", "'")
        stem = word.removesuffix("'s")
        near = [own[each] + word[len(stem) :] for each in get_close_matches(stem.casefold(), own)]
        listed: list[str] = next(filter(None, (each.suggest(word) for each in self.dictionaries)), [])
        return list(dict.fromkeys(near + listed))

    def _is_right(self, word: str, own: Container[str], following: str) -> bool:
        if word.casefold().removesuffix("'s") in own or self._knows(word):
            return True
        if following in (".", "'") and self._knows(word + following):  # an abbreviation, or a dropped letter
            return True
        return "-" in word and all(self._is_right(part, own, "") for part in word.split("-"))

    def _knows(self, word: str) -> bool:
        if word not in self._known:
            unchecked = not 1 < len(word) < _LONGEST_WORD or any(map(str.isdigit, word)) or has_unspaced(word)
            spelt = unchecked or any(each.knows(word) for each in self.dictionaries)
            self._known[word] = spelt or is_hesitation(word, self._language) or bool(_MURMUR.fullmatch(word))
        return self._known[word]


def _words_in(terms: Iterable[str]) -> Words:
    return {word.casefold(): word for term in terms for word in _WORD.findall(term.replace("’", "'"))}


def _vocabulary_words() -> Words:
    with suppress(OSError, OffscribeError):  # there is none, or transcribing reports its fault
        status = vocabulary_file().stat()
        return _words_of_file(vocabulary_file(), (status.st_size, status.st_mtime_ns))
    return {}


@lru_cache(maxsize=1)
def _words_of_file(path: Path, stamp: tuple[int, int]) -> Words:
    from offscribe_recognizer.transcript.vocabulary import read_vocabulary

    words = read_vocabulary(path)
    return _words_in([*words.terms, *(wanted for _, wanted in words.corrections)])


class _Suggestions(QMenu):
    """It opens unasked, so it lets the window's keys through, and typing: the A of Anna must not choose Add."""

    def __init__(self, view: TranscriptView) -> None:
        super().__init__(view)
        self._view = view
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys, view = QKeySequence(event.keyCombination()), self._view
        typed = event.text().isprintable() and event.text() and event.modifiers() != Qt.KeyboardModifier.AltModifier
        if command := next((each for each in view.reserved if each.isEnabled() and keys in each.shortcuts()), None):
            self.close()
            command.trigger()
        elif typed or event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete, Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.close()
            QApplication.sendEvent(view, event)
        else:
            super().keyPressEvent(event)


class SpellCheck(QObject):
    def __init__(
        self, view: TranscriptView, commands: Commands, preferences: Preferences, background: Background, notice: Banner
    ) -> None:
        super().__init__(view)
        self._view, self._commands, self._background, self._notice = view, commands, background, notice
        self._language: str | None = None
        self._spellers: dict[str, Speller] = {}
        self._vocabulary: Words = {}
        self._ignored: Words = {}  # until the window closes
        self._typed_at: int | None = None
        self._in_front = True
        self._offered: list[QAction] = []
        preferences.bind(commands.mark_misspellings, "mark_misspellings", True).connect(self._on_toggled)
        commands.next_misspelling.triggered.connect(lambda: background.when_ready(self._go_to_next))
        view.marks.misspelt = self._marked
        view.edited.connect(self._on_edited)
        view.changed.connect(self._enable)
        view.vocabulary_changed.connect(self._read_vocabulary)
        QApplication.instance().focusChanged.connect(self._on_focus)  # type: ignore[union-attr]

    def set_language(self, language: str | None) -> None:
        if language != self._language:
            self._language, self._typed_at = language, None
            if language and self._commands.mark_misspellings.isChecked():
                QTimer.singleShot(0, self, lambda: self._background.when_ready(self._load))

    def set_in_front(self, in_front: bool) -> None:
        self._in_front = in_front
        self._enable()

    def remedies(self) -> list[list[QAction]]:
        """For a menu, if the cursor or the selection is within a misspelt word."""
        cursor = self._view.textCursor()
        start, end = cursor.selectionStart(), cursor.selectionEnd()
        place = next((each for each in self._misspelt(start, end) if each[0] <= start and end <= each[1]), None)
        if not (place and (speller := self._speller)) or self._view.isReadOnly():
            return []
        word, draft = cut(self._view.draft.text, *place), self._view.draft
        while self._offered:
            self._offered.pop().deleteLater()
        better = speller.suggestions(word, self._own_words())
        corrections = [self._action(each.replace("&", "&&"), partial(self._put, draft, place, each)) for each in better]
        ignore = self._action(self.tr("&Ignore this word"), partial(self._ignore, word))
        return [corrections, [ignore, self._action(self.tr("&Add to the vocabulary"), partial(self._learn, word))]]

    def is_plain_noun(self, term: str) -> bool:
        """In a language that gives every noun a capital, only the dictionary can tell one from a name."""
        speller = self._speller if self._language in _CAPITAL_NOUNS else None
        return speller is not None and not any(speller.misspelt(term, ()))

    @property
    def _speller(self) -> Speller | None:
        return self._spellers.get(self._language or "")

    def _enable(self) -> None:
        self._commands.next_misspelling.setEnabled(self._in_front and not self._view.isReadOnly())

    def _load(self) -> None:
        """A language without a dictionary is looked for again, since the user may have added one."""
        if (language := self._language) and not self._speller and (found := spelling.dictionaries(language)):
            self._spellers[language] = Speller(language, found)
        self._read_vocabulary()

    def _read_vocabulary(self) -> None:
        if self._speller:
            self._vocabulary = _vocabulary_words()
            self._view.viewport().update()

    def _on_focus(self, _: object, focused: object) -> None:
        if focused is self._view:  # perhaps back from the vocabulary's dialog
            self._read_vocabulary()

    def _on_toggled(self, on: bool) -> None:
        if on and self._view.draft.runs:
            self._background.when_ready(self._load_or_explain)
        self._view.viewport().update()

    def _load_or_explain(self) -> bool:
        self._load()
        if not self._language:
            self._notice.say(self.tr("The spelling cannot be checked, because this text has no single language."))
        elif not self._speller:
            remedies: list[Remedy] = [(self.tr("Show the folder"), _show_own_folder)]
            sentence = self.tr(
                "There is no dictionary for {0}. Put its Hunspell files (.dic and .aff) into the folder."
            )
            if sys.platform == "win32":
                remedies = [
                    (self.tr("Open the settings"), lambda: QDesktopServices.openUrl("ms-settings:regionlanguage"))
                ]
                sentence = self.tr("There is no dictionary for {0}. Add that language in the settings of Windows.")
            self._notice.say(sentence.format(language_name(self._language)), *remedies)
        return self._speller is not None

    def _on_edited(self) -> None:
        self._typed_at = self._view.textCursor().position()

    def _own_words(self) -> Words:
        return self._ignored | self._vocabulary | _words_in(speakers_in(self._view.draft))

    def _misspelt(self, first: int, last: int) -> Iterator[Range]:
        draft, speller = self._view.draft, self._speller
        if speller and draft.runs:
            own = self._own_words()
            for index in range(draft.run_before(first), draft.run_before(last) + 1):
                start = draft.start(index)
                yield from ((start + a, start + b) for a, b in speller.misspelt(draft.runs[index].body, own))

    def _marked(self, first: int, last: int) -> Iterable[Range]:
        """Not the word that is still being typed."""
        if not self._commands.mark_misspellings.isChecked():
            return ()
        typing = self._typed_at if self._typed_at == self._view.textCursor().position() else None
        return (place for place in self._misspelt(first, last) if place[1] != typing)

    def _go_to_next(self) -> None:
        view = self._view
        if not (view.draft.runs and self._load_or_explain()):
            return
        position, end = view.textCursor().selectionEnd(), view.document().characterCount()
        ahead = (place for place in self._misspelt(position, end) if place[1] > position)
        if place := next(chain(ahead, self._misspelt(0, position)), None):
            view.select(*place)
            view.setFocus()
            if span := view.draft.word_near(view.draft.time_at(place[0])):
                view.word_chosen.emit(span.word)
            if remedies := self.remedies():
                fill(_Suggestions(view), *remedies).popup(view.viewport().mapToGlobal(view.cursorRect().bottomLeft()))
        else:
            self._notice.say(self.tr("There are no misspelt words."), brief=True)

    def _action(self, text: str, handler: Callable[[], object]) -> QAction:
        self._offered.append(action := QAction(text, self))
        action.triggered.connect(lambda: handler())
        return action

    def _put(self, draft: Draft, place: Range, word: str) -> None:
        if draft is self._view.draft and not self._view.isReadOnly() and place in self._misspelt(*place):
            self._view.edit(edits.replaced(draft, [place], word))
            self._view.select(*[place[0] + utf16_length(word)] * 2)

    def _ignore(self, word: str) -> None:
        self._ignored |= _words_in([word])
        self._view.viewport().update()

    def _learn(self, word: str) -> None:
        self._background.run(
            partial(add_to_vocabulary, word), lambda _: self._read_vocabulary(), self._notice.show_error
        )


def _show_own_folder() -> None:
    spelling.own_folder().mkdir(parents=True, exist_ok=True)
    QDesktopServices.openUrl(QUrl.fromLocalFile(spelling.own_folder()))
