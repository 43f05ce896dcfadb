"""Makes partial text out of successive drafts of one utterance, so that it grows instead of jumping about."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from offscribe_recognizer.transcript.parts import WindowResult, Word

_CUT_OFF = 0.15  # seconds; a word that ends this near the end of the sound may be half a word
_SURE_TO_SHOW, _SURE_TO_CHANGE = 0.5, 0.85  # a detected language's odds
_LOOSE_END = ".…,-–—。、，"


class SteadyText:
    """Words on which two drafts in a row agree stay until the final text. The text never gets shorter."""

    def __init__(self) -> None:
        self.words: list[Word] = []
        self.language: str | None = None
        self._fixed = 0

    def add(self, draft: WindowResult) -> None:
        if not draft.words or not self._accept_language(draft):
            return
        words = list(draft.words)
        if len(words) > 2 and words[-1].end > draft.end - _CUT_OFF:
            words.pop()
        fixed, loose = self.words[: self._fixed], self.words[self._fixed :]
        rest = words[_after(fixed, words) :]
        if len(rest) < len(loose):
            return
        agreed = next((at for at, word in enumerate(loose) if _letters(word) != _letters(rest[at])), len(loose))
        self.words = fixed + rest
        self._fixed = max(self._fixed, min(self._fixed + agreed, len(self.words) - 1))  # the last one's stop is a guess

    def _accept_language(self, draft: WindowResult) -> bool:
        if draft.language != self.language:
            odds = draft.language_odds.get(draft.language or "", 1.0)
            if odds < (_SURE_TO_CHANGE if self.words else _SURE_TO_SHOW):
                return False
            self.language, self.words, self._fixed = draft.language, [], 0
        return True


def without_loose_end(text: str) -> str:
    """The model ends whatever it hears with a stop, even in mid-sentence."""
    return text.rstrip(_LOOSE_END).strip()


def _after(fixed: Sequence[Word], words: Sequence[Word]) -> int:
    """Where in a draft the words that follow the fixed ones begin: by spelling if it can tell, otherwise by time."""
    if not fixed:
        return 0
    matcher = SequenceMatcher(None, [*map(_letters, fixed)], [*map(_letters, words)], autojunk=False)
    for at, there, size in matcher.get_matching_blocks():
        if size and at + size == len(fixed) and abs(words[there + size - 1].end - fixed[-1].end) < 1:
            return there + size
    return sum((word.start + word.end) / 2 <= fixed[-1].end for word in words)


def _letters(word: Word) -> str:
    return "".join(filter(str.isalnum, word.word.casefold()))
