"""The text that steers Whisper towards the user's terms."""

from offscribe_recognizer.core.options import Options, Vocabulary
from offscribe_recognizer.transcript.text import one_line, width

_MAX_PROMPT_WIDTH = 1000  # more than the decoder keeps


def prompt_for(options: Options, language: str | None) -> str:
    """What the decoder reads before each window. It keeps only the end, so what matters most comes last."""
    vocabulary = options.vocabulary or Vocabulary()
    initial = one_line(options.initial_prompt or "")
    room = _MAX_PROMPT_WIDTH - width(initial)
    favoured = []
    for term in dict.fromkeys((*vocabulary.terms, *(wanted for _, wanted in vocabulary.corrections))):
        room -= width(term) + 2
        if room < 0:
            break
        favoured.append(term)
    if not favoured:
        return initial
    # The model copies the prompt's style, so the list is punctuated as the language is.
    unspaced = language in ("zh", "yue", "ja") and options.task == "transcribe"
    comma, stop = ("、", "。") if unspaced else (", ", ". ")
    return (comma.join(reversed(favoured)).removesuffix(".") + stop + initial).strip()
