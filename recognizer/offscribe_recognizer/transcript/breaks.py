"""Where sentences and clauses end, and the cost of breaking a line or a segment between two words."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, pairwise

import regex

from offscribe_recognizer.transcript.parts import Word
from offscribe_recognizer.transcript.text import has_unspaced, offsets_of, text_of

_CLOSERS = "\"'”’“‘»«›)]}）］｝」』】〕〉》 \xa0\u202f\u200e\u200f"
_SENTENCE_MARKS = tuple("!?‼⁉。！？｡؟۔।॥։።፧။។៕།\u037e")
_CLAUSE_MARKS = tuple(",;:–—…，、；：､،؛၊፣፤՝")

# These stand before a name or an example, so the capital after them starts no sentence.
_LEADING_ABBREVIATIONS = regex.compile(
    r"mr|mrs|ms|mx|dr|prof|st|mt|rev|fr|hon|gen|col|capt|lt|sgt|gov|sen|rep|messrs|vs|cf|e\.g|i\.e"
    r"|hr|bzw|ggf|vgl|z\.b|d\.h|mme|mlle|sr|sra|srta|dra|dott|dhr|mevr|ул|проф|им|т\.е|डॉ"
)
_BEFORE_A_NUMBER = regex.compile(
    r"no|nos|nr|vol|fig|art|sec|ch|pp|ca|approx|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec"
)
_MAY_END_A_SENTENCE = regex.compile(r"(\p{L}{1,2}\.)+\p{L}|etc|inc|ltd|co|corp|jr|usw|ave|dept|approx|ca")
_SENTENCE_OPENERS = regex.compile(
    r"(The|A|An|I|It|He|She|We|You|They|This|That|These|Those|There|But|And|So|Then|Now|In|If|When|What|How|Why)\b"
)
_GERMAN_MONTHS = regex.compile(r"(Jan|Feb|März|Apr|Mai|Ju[nl]i|Aug|Sep|Okt|Nov|Dez|Jahrh)")
_EDGE_MARKS = regex.compile(r"^[\s\p{P}]+")

# The costs of a break.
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

# Articles, prepositions and the like, of English and the larger European languages, stay with the next word.
_BINDS_TO_NEXT = regex.compile(
    r"a|an|the|my|your|his|its|our|their|of|to|in|on|at|by|for|from|with|into|and|or|but|as|than|if|i|we|they|he|she"
    r"|across|against|among|between|during|onto|toward|towards|under|upon|without|because|although|whose|every"
    r"|very|der|das|dem|des|ein|eine|einen|einem|einer|und|von|zu|zum|zur|im|le|la|les|un|une|du|de|et|à|au|aux"
    r"|el|los|las|una|del|y|en|il|di|della|uma|het|een|van|в|на|и|с|к|по|не|في|من|على|إلى|عن|و"
)
_STARTS_PHRASE = regex.compile(
    r"and|but|or|because|which|who|whose|that|when|where|while|if|unless|although|until|so|as|than"
    r"|to|in|on|at|by|for|from|with|without|into|about|after|before|through|between"
    r"|across|against|among|during|toward|towards|under|upon"
    r"|und|aber|oder|et|mais|ou|qui|que|dans|pour|avec|y|pero|porque|para|con|che|maar|и|но|في|على|إلى"
)
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
_THAI = regex.compile(r"\p{Thai}")
_HAN = regex.compile(r"\p{Han}")


def ends_sentence(word: str, following: str = "") -> bool:
    """Whether a sentence ends with `word`. `following` is the next word, with its space, if one is known."""
    bare = word.rstrip(_CLOSERS)
    if not bare.endswith((*_SENTENCE_MARKS, ".", "…")) or is_trailing_mark(following):
        return False
    opening = _EDGE_MARKS.sub("", following)
    if bare.endswith(("...", "…")):
        return opening[:1].isupper() or not following
    if bare.endswith("."):
        return _is_full_stop(_EDGE_MARKS.sub("", bare[:-1]), following, opening)
    quoted = bare != word.rstrip()
    return not (opening[:1].islower() or (quoted and opening.startswith(("と", "って"))))  # "Why?" she asked.


def ends_clause(word: str) -> bool:
    return word.rstrip(_CLOSERS).endswith((*_CLAUSE_MARKS, *_SENTENCE_MARKS, "...", "--", " -"))


def is_abbreviation(word: str) -> bool:
    """Whether the word is a title or an initial, which belongs with the name after it."""
    if not word.endswith("."):
        return False
    stem = _EDGE_MARKS.sub("", word[:-1])
    return (len(stem) == 1 and stem.isupper()) or _LEADING_ABBREVIATIONS.fullmatch(stem.lower()) is not None


def is_trailing_mark(word: str) -> bool:
    """Whether the word is only punctuation that belongs to the word before it, as " ?" does in French."""
    marks = word.strip()
    if not marks or marks[0] in "«“‘" or (marks[0] in "\"'" and word[0].isspace()):
        return False
    return all(mark in _CLOSERS or mark in _SENTENCE_MARKS or mark in ".,;:…%，、；：،؛" for mark in marks)


def _is_full_stop(stem: str, following: str, opening: str) -> bool:
    if following[:1].isascii() and following[:1].isalnum():  # 3.5 or example.com, in two words
        return False
    if _LEADING_ABBREVIATIONS.fullmatch(stem.lower()):
        return False
    if opening[:1].isdigit() and _BEFORE_A_NUMBER.fullmatch(stem.lower()):
        return False
    is_initial = len(stem) == 1 and stem.isalpha() and stem.lower() != stem.upper()
    if is_initial or _MAY_END_A_SENTENCE.fullmatch(stem.lower()):
        return not following or (_SENTENCE_OPENERS.match(opening) is not None and not is_abbreviation(following))
    if stem.isdigit():  # an ordinal, in German and many other languages
        return not (opening[:1].islower() or _GERMAN_MONTHS.match(opening))
    return True


def break_costs(words: Sequence[Word]) -> list[float]:
    """The cost of a break after each word but the last."""
    phrase_starts = _phrase_starts(text_of(words))
    costs = []
    for (before, after), offset in zip(pairwise(words), offsets_of(words)[1:], strict=False):
        cost = _cost(before.word, after.word, offset in phrase_starts)
        if CLAUSE_END < cost < NO_BREAK:  # a short pause is nearly as good as a comma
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
    if _BINDS_TO_NEXT.fullmatch(before.lower()) or before[-1:].isdigit() or (before.istitle() and after.istitle()):
        return BAD_BREAK
    return PHRASE_START if _STARTS_PHRASE.fullmatch(after) else PLAIN_BREAK


def _phrase_starts(text: str) -> set[int]:
    for letters, language in ((_KANA, "japanese"), (_THAI, "thai"), (_HAN, "simplified_chinese")):
        if letters.search(text):
            return set(accumulate(map(len, _phrase_parser(language)(text))))
    return set()


@cache
def _phrase_parser(language: str) -> Callable[[str], list[str]]:
    import budoux

    parse: Callable[[str], list[str]] = getattr(budoux, f"load_default_{language}_parser")().parse
    return parse
