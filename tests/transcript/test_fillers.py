from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from offscribe_recognizer.core.options import Options
from offscribe_recognizer.transcript.fillers import clean_text, without_fillers
from offscribe_recognizer.transcript.parts import ModelIdentity, Segment
from offscribe_recognizer.transcript.text import split_words, spread
from offscribe_recognizer.transcript.transcript import Transcript


@pytest.mark.parametrize(
    ("language", "verbatim", "clean"),
    [
        ("en", "Um, so we uh left.", "So we left."),
        ("en", "Well, umm, I think, uh.", "Well, I think."),
        ("en", 'She said, "Uh, no."', 'She said, "No."'),
        ("en", 'He said "fine, um."', 'He said "fine."'),
        ("en", "Yes. Um. It was, er... iPhones.", "Yes. It was, iPhones."),
        ("en", "Uh, iPhones.", "iPhones."),
        ("en", "Um, uh.", ""),
        ("de", "Äh, er kommt um, ähm, drei eh nicht.", "Er kommt um, drei eh nicht."),
        ("pt", "É um, hum, carro em casa.", "É um, carro em casa."),
        ("fr", "Euh, c'est euh bien.", "C'est bien."),
        ("ru", "Э-э, это ээ всё.", "Это всё."),
        (None, "Uh, um drei.", "Um drei."),
    ],
)
def test_fillers_go_and_the_sentence_is_mended(language, verbatim, clean):
    assert clean_text(verbatim, language) == clean


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Uh-huh, uh oh, mm-hmm: the ER at UM has a 5 mm umbrella. Hmm?"),
        ("es", "Qué bien, ¿eh?"),
        ("nl", "Er is een huis."),
        ("zh", "我们 走吧。"),
    ],
)
def test_what_means_something_stays(language, text):
    assert clean_text(text, language) == text


@given(st.lists(st.tuples(st.sampled_from(["um", "Uh", "cat", "Dog"]), st.sampled_from(["", ",", ".", "...", '."']))))
def test_every_other_word_stays_in_order(words):
    cleaned = clean_text(" ".join(word + mark for word, mark in words), "en")
    assert [word.strip(',."').lower() for word in cleaned.split()] == [
        word.lower() for word, _ in words if word in ("cat", "Dog")
    ]


def spoken(*texts, **fields):
    segments = (
        Segment(at, 10 * at, 10 * at + 6, text, tuple(spread(split_words(text), 10 * at, 10 * at + 6, 0.5)))
        for at, text in enumerate(texts)
    )
    return Transcript(segments=tuple(segments), duration=60, model=ModelIdentity("parakeet", ""), **fields)


def test_the_other_words_keep_their_times_and_an_empty_segment_goes():
    transcript = spoken(" Um.", " Uh, we left.", " Good.", language="en")
    first, second = without_fillers(transcript).segments
    assert (first.id, first.text, first.start) == (0, " We left.", transcript.segments[1].words[1].start)
    assert second == replace(transcript.segments[2], id=1)


def test_the_list_is_that_of_the_text_and_not_of_the_speech():
    assert (
        without_fillers(spoken(" At um three.", language="de", options=Options(task="translate"))).text == "At three."
    )
    assert without_fillers(spoken(" Uh um drei.", language="en", options=Options(language="mixed"))).text == "Um drei."
