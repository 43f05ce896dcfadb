"""Clean text: the sounds of hesitation left out. The stored words always keep them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import TypeVar

import regex

from offscribe_recognizer.core.options import MIXED
from offscribe_recognizer.transcript.editing import renumber, replace_text
from offscribe_recognizer.transcript.parts import Segment, TranscriptData
from offscribe_recognizer.transcript.text import split_words

TranscriptT = TypeVar("TranscriptT", bound=TranscriptData)

# Patterns for whole words. A sound is listed only where it is no word: "um" is one in German, Portuguese, Croatian,
# Czech, Slovak and Slovene, "er" in German, Dutch and Danish, "eh" in German, and "em" in Portuguese.
_ANYWHERE = "u+h+m* e+h+m+ h+m+ mmm+ ä+h+m* e+u+h+"
_BY_LANGUAGE = {
    "bg": "ъ+(-ъ+)* ъм+",
    "cs": "ee+",
    "da": "ø+h+m* æ+h+m* um+",
    "de": "ö+h+m*",
    "el": "εε+ εμ+",
    "en": "um+ er erm+",
    "es": "e+h+ em+ um+",
    "et": "ee+ ää+",
    "fi": "öö+ ää+",
    "fr": "heu+ hum+ um+",
    "hr": "ee+",
    "hu": "öö+",
    "it": "e+h+ um+",
    "lt": "ee+ ėė+",
    "lv": "ēē+ ee+",
    "nl": "e+h+ euhm+ um+",
    "no": "e+h+ ø+h+m*",
    "pl": "yy+ eee+ um+",
    "pt": "ahn+ hã+ hum+ éé+",
    "ro": "ă+ ăm+",
    "ru": "э+(-э+)* эм+ м(-м)+ ммм+",
    "sk": "ee+",
    "sl": "ee+ eem+",
    "sv": "e+h+ ö+h+m*",
    "tr": "ıı+",
    "uk": "е(-е)+ ее+ ем+ м(-м)+ ммм+",
}
# Without spaces, a sound is a word of its own only at the start of a clause. 嗯 alone is "yes", so a comma must follow.
_UNSPACED = {
    "ja": regex.compile(r"(?<!\w)(?:え[ーえ]+っ?と|えっと|えー+|あのー+|うーん|んー+)ー*[、, ]*(?=\w)"),
    "zh": regex.compile(r"(?<!\w)(?:呃+[，, ]*|嗯+[，,] *)(?=\w)"),
}
_WORD = regex.compile(r"(?<space>\s*)(?<opening>\W*)(?<letters>.*?)(?<closing>\W*)", regex.DOTALL)
_PAUSE_MARKS = regex.compile(r"^(,|\.\.\.|…|[-–—]+)")
_SECOND_HALVES = ("huh", "oh")  # "uh huh" and "uh oh" say something


def without_fillers(transcript: TranscriptT) -> TranscriptT:
    """A segment of nothing else goes too. In a mix of languages, only what is a word in none is left out."""
    options = transcript.options
    language = "en" if options.task == "translate" else None if options.language == MIXED else transcript.language
    cleaned = (_clean_segment(segment, language) for segment in transcript.segments)
    return replace(transcript, segments=renumber(_keeping_paragraphs(transcript.segments, cleaned)))


def clean_text(text: str, language: str | None) -> str:
    """One line of text, with the punctuation and capitals around each filler mended."""
    if language in _UNSPACED:
        text = _UNSPACED[language].sub("", text)
    words = split_words(text)
    kept: list[str] = []
    opening, capital, found = "", False, False  # what the fillers before the next word leave to it
    for word, following in zip(words, [*words[1:], ""], strict=False):
        space, before, letters, after = _parts(word)
        if not _is_filler(letters, after, following, language):
            if capital and letters.islower():
                letters = letters[0].title() + letters[1:]
            kept.append(space + opening + before + letters + after)
            opening, capital = "", False
            continue
        found, opening, ending = True, opening + before, _PAUSE_MARKS.sub("", after)
        starts_sentence = not kept or any(mark in _parts(kept[-1])[3] for mark in ".!?")
        capital = capital or (letters[0].isupper() and (starts_sentence or bool(opening)))
        if opening and ending.strip(".!"):  # it was all of a quotation or a bracket
            opening = ""
        elif ending and kept:
            kept[-1] = kept[-1] + ending.lstrip(".!") if starts_sentence else kept[-1].rstrip(",;:") + ending
    return "".join(kept).strip() if found else text


def is_hesitation(word: str, language: str | None) -> bool:
    return bool(_pattern(language).fullmatch(word.lower()))


def _is_filler(letters: str, after: str, following: str, language: str | None) -> bool:
    is_acronym = len(letters) > 1 and letters.isupper()
    is_question = "?" in after or following.strip() == "?"
    is_half = not after and _parts(following)[2].lower() in _SECOND_HALVES
    return is_hesitation(letters, language) and not (is_acronym or is_question or is_half)


@cache
def _pattern(language: str | None) -> regex.Pattern[str]:
    return regex.compile("|".join(f"{_ANYWHERE} {_BY_LANGUAGE.get(language or '', '')}".split()))


def _parts(word: str) -> Sequence[str]:
    match = _WORD.fullmatch(word)
    assert match
    return match.groups()


def _clean_segment(segment: Segment, language: str | None) -> Segment:
    cleaned = replace_text(segment, clean_text(segment.text, language))
    if cleaned is segment or not cleaned.words or segment.cue:
        return cleaned
    return replace(cleaned, start=cleaned.words[0].start, end=cleaned.words[-1].end)


def _keeping_paragraphs(originals: Iterable[Segment], cleaned: Iterable[Segment]) -> Iterable[Segment]:
    """Without the segments that were emptied. One that began a paragraph leaves that to the next."""
    begins = False
    for original, segment in zip(originals, cleaned, strict=True):
        if segment is not original and not segment.text.strip():
            begins = begins or bool(original.starts_paragraph)
        else:
            yield replace(segment, starts_paragraph=True) if begins else segment
            begins = False
