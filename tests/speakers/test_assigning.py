from dataclasses import replace
from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from offscribe_recognizer.pipeline.speakers.labels import who_spoke
from offscribe_recognizer.pipeline.speakers.turns import pack_voiceprint
from offscribe_recognizer.transcript.parts import Segment, Turn, Word
from offscribe_recognizer.transcript.speakers import SpeakerSpan, labelled, with_names_kept


def segment(text, start=0, speaker=None):
    """A word a second."""
    words = tuple(Word(f" {word}", start + n, start + n + 1, 0.9) for n, word in enumerate(text.split()))
    return Segment(0, start, words[-1].end, f" {text}", words, speaker, avg_logprob=-0.3)


def script(segments):
    return [(each.speaker, each.text.strip()) for each in segments]


def test_a_segment_breaks_where_the_speaker_changes():
    parts = labelled([segment("are you coming yes I am")], [SpeakerSpan(0, 3.1, 0), SpeakerSpan(3.1, 6, 1)])
    assert script(parts) == [("Speaker 1", "are you coming"), ("Speaker 2", "yes I am")]
    assert [(part.id, part.start, part.end, part.avg_logprob) for part in parts] == [(0, 0, 3, -0.3), (1, 3, 6, -0.3)]


def test_one_stray_word_breaks_a_segment_only_at_punctuation():
    spans = [SpeakerSpan(0, 1, 1), SpeakerSpan(1, 4, 0)]
    assert script(labelled([segment("we left at noon")], spans)) == [("Speaker 1", "we left at noon")]
    assert script(labelled([segment("yes, we left then")], spans))[0] == ("Speaker 2", "yes,")


def test_words_outside_every_span_go_to_the_nearest():
    parts = labelled(
        [segment("hm", 3), segment("oh", 8), segment("ah", 40)], [SpeakerSpan(0, 2, 0), SpeakerSpan(10, 12, 1)]
    )
    assert [part.speaker for part in parts] == ["Speaker 1", "Speaker 2", "Speaker 2"]


def test_names_stay_with_their_voices_and_a_new_voice_gets_a_free_one():
    before = [segment("one two three four five", 0, "Ann"), segment("six seven", 5, "Speaker 2")]
    after = with_names_kept(
        labelled(before, [SpeakerSpan(0, 3, 0), SpeakerSpan(3, 5, 1), SpeakerSpan(5, 7, 2)]), before
    )
    assert script(after) == [("Ann", "one two three"), ("Speaker 1", "four five"), ("Speaker 2", "six seven")]


@given(st.lists(st.tuples(st.floats(0, 14), st.floats(0, 5), st.integers(0, 3)), max_size=8))
def test_labelling_keeps_every_word_and_gives_each_a_speaker(spans):
    before = [segment("a b, c d e"), replace(segment("f g h i j k", 6), starts_paragraph=True)]
    after = labelled(before, [SpeakerSpan(start, start + length, who) for start, length, who in spans])
    assert [word for each in after for word in each.words] == [word for each in before for word in each.words]
    assert "".join(each.text for each in after) == "".join(each.text for each in before)
    assert all(each.speaker for each in after) and all(a.end <= b.start for a, b in pairwise(after))
    assert [each.start for each in after if each.starts_paragraph] == [6]


def test_scraps_of_sound_found_no_speaker_but_a_sentence_does():
    one, other = map(pack_voiceprint, np.random.default_rng(0).normal(size=(2, 192)))
    talk = [Turn(-n - 5, -n, 0, 5, one) for n in range(0, 60, 5)]
    scraps = [Turn(n, n + 0.6, 1, 0.6, other) for n in (6, 8, 10)]
    assert {span.speaker for span in who_spoke([talk, scraps])} == {0}
    sentence = [Turn(6, 6.7, 1, 0.7, other), Turn(7.4, 8.1, 1, 0.7, other)]
    assert {span.speaker for span in who_spoke([talk, sentence])} == {0, 1}


def test_in_a_short_recording_a_word_in_quite_another_voice_is_a_speaker():
    one, other = np.random.default_rng(0).normal(size=(2, 192))
    talk, word = [Turn(0, 5, 0, 5, pack_voiceprint(one))], Turn(6, 6.6, 1, 0.6, pack_voiceprint(other))
    beside_an_overlap, alike = replace(word, end=8), replace(word, voiceprint=pack_voiceprint(other + 0.27 * one))
    counts = [len({span.speaker for span in who_spoke([talk, [turn]])}) for turn in (word, beside_an_overlap, alike)]
    assert counts == [2, 1, 1]


def test_a_turn_that_holds_two_voices_is_no_third():
    one, other, chance = np.random.default_rng(0).normal(size=(3, 192))
    prints = [pack_voiceprint(one), pack_voiceprint(one + other + 1.5 * chance), pack_voiceprint(other)]
    turns = [
        Turn(start, end, 0, end - start, each)
        for (start, end), each in zip(pairwise((0, 9, 11, 20)), prints, strict=True)
    ]
    assert {span.speaker for span in who_spoke([turns])} == {0, 1}


def test_speakers_stay_the_same_over_many_pieces_and_a_brief_one_survives():
    chance = np.random.default_rng(0)
    voices = chance.normal(size=(5, 192)) + 0.6 * chance.normal(size=192)
    cast = [0, 1, 4, *chance.integers(0, 2, 400), *chance.integers(2, 4, 400), 0, 1]
    seconds = [3, 3, 2, *chance.uniform(1, 5, len(cast) - 3)]
    prints = [
        pack_voiceprint(voices[who] + chance.normal(size=192) * (1.3 / n) ** 0.5)
        for who, n in zip(cast, seconds, strict=True)
    ]
    windows = [[Turn(5 * n, 5 * n + seconds[n], 0, seconds[n], prints[n])] for n in range(len(cast))]
    for count in (None, 5):
        pairs = set(zip(cast, (span.speaker for span in who_spoke(windows, count)), strict=True))
        assert len(pairs) == len({label for _, label in pairs}) == 5


def test_a_lively_speaker_in_two_manners_is_one():
    random = np.random.default_rng(0)
    voice, *manners = random.normal(size=(3, 192))
    prints = [pack_voiceprint(voice + 0.5 * manner + random.normal(size=192)) for manner in manners for _ in range(20)]
    other = pack_voiceprint(random.normal(size=192))
    windows = [[Turn(5 * n, 5 * n + 5, 0, 5, each)] for n, each in enumerate([*prints, other])]
    assert [span.speaker for span in who_spoke(windows)] == [0] * 40 + [1]
