"""How much it hurts to break text between two words."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, pairwise

import regex

from offscribe_recognizer.transcript.parts import Word
from offscribe_recognizer.transcript.punctuation import ends_clause, ends_sentence, is_abbreviation, is_trailing_mark
from offscribe_recognizer.transcript.text import has_unspaced
from offscribe_recognizer.transcript.words import offsets_of, text_of

SENTENCE_END = 0.0
CLAUSE_END = 2.0
PHRASE_START = 5.0
PLAIN_BREAK = 8.0
BAD_BREAK = 14.0
INSIDE_A_WORD = 22.0  # between letters of a script without spaces
NO_BREAK = 1000.0

# Closing marks, small kana, length and repeat marks start no line; opening marks and Thai's leading vowels end none.
_NEVER_FIRST = regex.compile(
    r"[\p{Pe}\p{Pf}\p{M}\p{Line_Break=CL}\p{Line_Break=EX}\p{Line_Break=IS}\p{Line_Break=NS}\p{Line_Break=CJ}"
    r"\p{Line_Break=PO}\p{Line_Break=BA}…～ะาำๅๆฯະາຳໆ\u200d]"
)
_NEVER_LAST = regex.compile(r"[\p{Ps}\p{Pi}\p{Line_Break=PR}¿¡เแโใไເແໂໃໄ\u17d2\u1039\u200d]")

# Articles, prepositions and the like, of English and the larger European languages, lean on the next word.
_LEANING = regex.compile(
    r"a|an|the|my|your|his|its|our|their|of|to|in|on|at|by|for|from|with|into|and|or|but|as|than|if|i|we|they|he|she"
    r"|across|against|among|between|during|onto|toward|towards|under|upon|without|because|although|whose|every"
    r"|very|der|das|dem|des|ein|eine|einen|einem|einer|und|von|zu|zum|zur|im|le|la|les|un|une|du|de|et|à|au|aux"
    r"|el|los|las|una|del|y|en|il|di|della|uma|het|een|van|в|на|и|с|к|по|не|في|من|على|إلى|عن|و"
)
_STARTING = regex.compile(
    r"and|but|or|because|which|who|whose|that|when|where|while|if|unless|although|until|so|as|than"
    r"|to|in|on|at|by|for|from|with|without|into|about|after|before|through|between"
    r"|across|against|among|during|toward|towards|under|upon"
    r"|und|aber|oder|et|mais|ou|qui|que|dans|pour|avec|y|pero|porque|para|con|che|maar|и|но|في|على|إلى"
)
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
_THAI = regex.compile(r"\p{Thai}")
_HAN = regex.compile(r"\p{Han}")


def break_costs(words: Sequence[Word]) -> list[float]:
    """The cost of a break after each word but the last."""
    phrase_starts = _phrase_starts(text_of(words))
    costs = []
    for (before, after), offset in zip(pairwise(words), offsets_of(words)[1:], strict=False):
        cost = _cost(before.word, after.word, offset in phrase_starts)
        if CLAUSE_END < cost < NO_BREAK:  # a breath is nearly as good as a comma
            cost -= min(6.0, cost - CLAUSE_END, 10 * max(0.0, after.start - before.end - 0.1))
        costs.append(cost)
    return costs


def _cost(before: str, after: str, starts_phrase: bool) -> float:
    spaced = after.startswith(" ") or before.endswith(" ")
    unspaced_script = has_unspaced(before[-2:] + after[:2])
    if is_trailing_mark(after) or _NEVER_LAST.fullmatch(before.strip()) or not (spaced or unspaced_script):
        return NO_BREAK
    if not spaced and (_NEVER_FIRST.match(after) or _NEVER_LAST.match(before[-1:])):
        return NO_BREAK
    if ends_sentence(before, after):
        return SENTENCE_END
    if ends_clause(before):
        return CLAUSE_END
    if not spaced:
        return PLAIN_BREAK if starts_phrase and not before[-1:].isdigit() else INSIDE_A_WORD
    if unspaced_script and has_unspaced(before[-1]) and has_unspaced(after[:2]):
        return CLAUSE_END  # there, a space stands for a comma
    return _cost_at_space(before.strip(), after.strip())


def _cost_at_space(before: str, after: str) -> float:
    if is_abbreviation(before):
        return INSIDE_A_WORD
    if _LEANING.fullmatch(before.lower()) or before[-1:].isdigit() or (before.istitle() and after.istitle()):
        return BAD_BREAK
    return PHRASE_START if _STARTING.fullmatch(after) else PLAIN_BREAK


def _phrase_starts(text: str) -> set[int]:
    if not has_unspaced(text):
        return set()
    for letters, language in ((_KANA, "japanese"), (_THAI, "thai"), (_HAN, "simplified_chinese")):
        if letters.search(text):
            return set(accumulate(map(len, _phrase_parser(language)(text))))
    return set()


@cache
def _phrase_parser(language: str) -> Callable[[str], list[str]]:
    import budoux

    parse: Callable[[str], list[str]] = getattr(budoux, f"load_default_{language}_parser")().parse
    return parse
