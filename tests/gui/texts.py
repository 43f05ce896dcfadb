"""Transcripts written by hand, with every word half a second long."""

from offscribe_recognizer.transcript.parts import Segment, Word
from offscribe_recognizer.transcript.text import split_words

SENTENCES = (" The morning train left late.", " She opened the window?", None, " Nobody knew why.")


def segments(sentences=SENTENCES, doubtful=()):
    """None stands for a pause that ends the paragraph."""
    made, now = [], 0.0
    for sentence in sentences:
        if sentence is None:
            now += 3
            continue
        words = tuple(
            Word(text, now + 0.5 * place, now + 0.5 * place + 0.5, 0.2 if text.strip() in doubtful else 0.9)
            for place, text in enumerate(split_words(sentence))
        )
        made.append(Segment(len(made), now, words[-1].end, sentence, words))
        now = words[-1].end
    return tuple(made)
