"""Which words deserve a second hearing. `benchmarks/doubts.py` measures the rule."""

from collections.abc import Sequence

from offscribe_recognizer.transcript.parts import Word

_ENOUGH = 0.65
# A word's probability is the mean of its tokens', which hides one bad token in a long word.
_PER_LETTER, _USUAL_LETTERS, _MOST_LETTERS = 0.05, 4, 10
_NAME = 1.3
# Mishearing comes in runs. A lone unsure word is mostly right: the model only wavered over a comma or a capital.
_NEIGHBOUR = 0.5


def doubtful(words: Sequence[Word]) -> list[bool]:
    """For each word of a segment. One that the user has typed or confirmed is certain, and never marked."""
    return [word.probability < 1 and _doubt(words, index) > _ENOUGH for index, word in enumerate(words)]


def _doubt(words: Sequence[Word], index: int) -> float:
    word, neighbours = words[index], [*words[max(index - 1, 0) : index], *words[index + 1 : index + 2]]
    letters = min(sum(map(str.isalnum, word.word)), _MOST_LETTERS)
    own = (1 - word.probability) * (1 + _PER_LETTER * (letters - _USUAL_LETTERS))
    is_name = index and word.word.strip()[:1].isupper() and words[index - 1].word[-1:].isalnum()
    return own * (_NAME if is_name else 1) + _NEIGHBOUR * max((1 - each.probability for each in neighbours), default=0)
