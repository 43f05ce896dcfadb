"""Where sentences and clauses end."""

import regex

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
    if (len(stem) == 1 and stem.isalpha() and stem.lower() != stem.upper()) or _MAY_END_A_SENTENCE.fullmatch(
        stem.lower()
    ):
        return not following or (_SENTENCE_OPENERS.match(opening) is not None and not is_abbreviation(following))
    if stem.isdigit():  # an ordinal, in German and many other languages
        return not (opening[:1].islower() or _GERMAN_MONTHS.match(opening))
    return True
