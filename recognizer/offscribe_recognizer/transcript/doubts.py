"""Which words deserve a second hearing. `benchmarks/doubts.py` measures the rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from offscribe_recognizer.transcript.parts import Segment, Word

_USUAL_LETTERS, _MOST_LETTERS = 4, 10
_SURE = 0.92


@dataclass(frozen=True)
class DoubtRule:
    """A word's doubt is what its probability lacks, weighted by these."""

    enough: float
    per_letter: float  # a word's probability is the mean of its tokens', which hides one bad token in a long word
    name: float  # for a capital within a sentence
    neighbour: float  # Whisper mishears in runs; over a lone word it has often only wavered about a comma

    def marks(self, words: Sequence[Word]) -> list[bool]:
        """For each word of a segment. One that the user has typed or confirmed is certain, and never marked."""
        return [word.probability < _SURE and self._doubt(words, at) > self.enough for at, word in enumerate(words)]

    def adopted(self, segment: Segment, other: "DoubtRule") -> Segment:
        """Another model's segment, with its probabilities on this rule's scale."""
        scale = self.enough / other.enough
        words = (replace(word, probability=max(1 - (1 - word.probability) * scale, 0.0)) for word in segment.words)
        return replace(segment, words=tuple(words))

    def _doubt(self, words: Sequence[Word], at: int) -> float:
        word, neighbours = words[at], [*words[max(at - 1, 0) : at], *words[at + 1 : at + 2]]
        letters = min(sum(map(str.isalnum, word.word)), _MOST_LETTERS)
        own = (1 - word.probability) * (1 + self.per_letter * (letters - _USUAL_LETTERS))
        if at and word.word.strip()[:1].isupper() and words[at - 1].word[-1:].isalnum():
            own *= self.name
        return own + self.neighbour * max((1 - each.probability for each in neighbours), default=0)


_WHISPER = DoubtRule(enough=0.65, per_letter=0.05, name=1.3, neighbour=0.5)
_PARAKEET = DoubtRule(enough=0.2, per_letter=0.25, name=1.0, neighbour=0.0)  # it is rarely less than half sure


def rule_for(model: str) -> DoubtRule:
    """A transcript knows only its model's name."""
    return _PARAKEET if "parakeet" in model.lower() else _WHISPER
