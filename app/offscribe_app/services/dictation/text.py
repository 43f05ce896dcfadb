"""From what was recognised to what is typed. A spoken line break is the only control character that can be in it."""

from functools import cache

import regex

from offscribe_recognizer.transcript.fillers import clean_text
from offscribe_recognizer.transcript.text import UNSPACED_LETTER, one_line

# What is said for a line break, and for a paragraph break. The first of each is the one that the window names.
SPOKEN_BREAKS = {
    "ar": ("سطر جديد", "فقرة جديدة"),
    "bg": ("нов ред", "нов абзац"),
    "cs": ("nový řádek", "nový odstavec"),
    "da": ("ny linje", "nyt afsnit"),
    "de": ("neue Zeile|nächste Zeile", "neuer Absatz|nächster Absatz"),
    "el": ("νέα γραμμή", "νέα παράγραφος"),
    "en": ("new line", "new paragraph"),
    "es": ("nueva línea", "nuevo párrafo"),
    "et": ("uus rida", "uus lõik"),
    "fi": ("uusi rivi", "uusi kappale"),
    "fr": ("nouvelle ligne|retour à la ligne|à la ligne", "nouveau paragraphe"),
    "hi": ("नई पंक्ति|नई लाइन", "नया पैराग्राफ|नया अनुच्छेद"),
    "hr": ("novi red|novi redak", "novi odlomak"),
    "hu": ("új sor", "új bekezdés"),
    "it": ("nuova riga", "nuovo paragrafo"),
    "ja": ("改行", "新しい段落"),
    "ko": ("줄 바꿈|새 줄", "새 단락|새 문단"),
    "lt": ("nauja eilutė", "nauja pastraipa"),
    "lv": ("jauna rinda", "jauna rindkopa"),
    "nl": ("nieuwe regel", "nieuwe alinea"),
    "no": ("ny linje", "nytt avsnitt"),
    "pl": ("nowa linia|nowy wiersz", "nowy akapit"),
    "pt": ("nova linha", "novo parágrafo"),
    "ro": ("rând nou|linie nouă", "paragraf nou"),
    "ru": ("новая строка|с новой строки", "новый абзац"),
    "sk": ("nový riadok", "nový odsek"),
    "sl": ("nova vrstica", "nov odstavek"),
    "sv": ("ny rad", "nytt stycke"),
    "tr": ("yeni satır", "yeni paragraf"),
    "uk": ("новий рядок|з нового рядка", "новий абзац"),
    "zh": ("换行|換行", "新段落|另起一段"),
}
# After an article the words are meant: "a new line of shoes".
_ARTICLES = {"de": "eine die ein", "en": "a the", "es": "una la un el", "fr": "une la un le", "pt": "uma um"}
_SPACED_LETTER = rf"[\w--{UNSPACED_LETTER}]"


def finished_text(heard: str, language: str | None, *, spoken_breaks: bool, remove_fillers: bool) -> str:
    text = one_line(heard)
    if remove_fillers:
        text = clean_text(text, language)
    if spoken_breaks and language in SPOKEN_BREAKS:
        text = _break_pattern(language).sub(_as_break, text)
    return text if "\n" in text or any(map(str.isalnum, text)) else ""


def _as_break(match: regex.Match[str]) -> str:
    return ("\n" if match["line"] else "\n\n") + (match["next"] or "").title()


@cache
def _break_pattern(language: str) -> regex.Pattern[str]:
    """The model gives the command punctuation of its own, which goes with it."""
    line, paragraph = (phrases.replace(" ", "[ ,-]*") for phrases in SPOKEN_BREAKS[language])
    command = rf"(?:(?<line>{line})|{paragraph})(?!{_SPACED_LETTER})"
    articles = "".join(rf"(?<!\b{article} )" for article in _ARTICLES.get(language, "").split())
    pattern = (
        rf" *(?<!{_SPACED_LETTER}){articles}{command}[ .,;:!?…。、，！？،।]*(?:(?!{line}|{paragraph})(?<next>\w))?"
    )
    return regex.compile(pattern, regex.IGNORECASE | regex.VERSION1)
