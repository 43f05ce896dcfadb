from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given

from offscribe_recognizer.core.options import Options, Vocabulary
from offscribe_recognizer.transcript.parts import Word
from offscribe_recognizer.transcript.segments import LONG_PAUSE, MAX_SECONDS, Segmenter, make_paragraphs
from offscribe_recognizer.transcript.text import text_of
from tests.transcript.making import SCORES, letters, quick, segmented, window, window_results


def texts(segments):
    return [segment.text for segment in segments]


@pytest.mark.parametrize(
    "marked",
    [
        " One here.| Two there!| Three?| Four",
        " Dr. Smith met Mrs. Jones in St. Louis.| They left.",
        " It costs 3.50 at example.com today.| Good.",
        " J. R. R. Tolkien wrote it.| Then he slept.",
        " John F. Kennedy spoke.| So did I.| Then we left.",
        " The U.S. Army left the U.S.| They went home.",
        " Fruit, e.g. Apples, etc. are good.",
        " I said no.| No. 5 is next.",
        ' "Why?" she asked.| "Because."| He left.',
        " Stop! cried Ann.| He stopped.",
        " Well... maybe not...| We will see.",
        " Am 3. Oktober z.B. Kuchen.| Gut.",
        " Tu viens ?| « Oui ! »| Bien.",
        "今天很好。|你呢？|「行きますか？」と聞いた。|はい",
        " كيف حالك؟| أنا بخير.",
        " यह घर है।| वह नदी है।",
    ],
)
def test_segments_follow_sentences(marked):
    assert texts(segmented(window(marked.replace("|", ""), pace=0.2))) == marked.split("|")


def test_a_decimal_in_two_words_ends_no_sentence():
    words = (Word(" About", 0, 1, 1), Word(" 3.", 1, 2, 1), Word("5", 2, 3, 1), Word(" metres.", 3, 4, 1))
    assert texts(segmented(replace(window(""), words=words))) == [" About 3.5 metres."]


def test_only_a_long_pause_cuts_a_sentence():
    assert texts(segmented(window(" I went <0.6> home and <2> slept."))) == [" I went home and", " slept."]


def test_unpunctuated_speech_is_cut_at_its_pause():
    segments = segmented(window(" word" * 25 + " <0.7>" + " more" * 40))
    assert texts(segments) == [" word" * 25, " more" * 40]


def test_an_unfinished_sentence_joins_the_next_window_with_the_lower_scores():
    unsure = replace(SCORES, avg_logprob=-0.9)
    segments = segmented(window(" Hello. We went", scores=unsure), window(" home. Bye.", 1.5))
    assert texts(segments) == [" Hello.", " We went home.", " Bye."]
    assert [segment.avg_logprob for segment in segments] == [-0.9, -0.9, -0.2]


def test_nothing_is_held_once_it_cannot_continue():
    segmenter = Segmenter(Options())
    assert texts(segmenter.add(window(" Done."))) == [" Done."]
    assert texts(segmenter.add(window(" trailing off", 1, silence=3))) == [" trailing off"]
    assert segmenter.add(window(" and", 10)) == ()
    assert texts(segmenter.add(window("", 11))) == [" and"]
    assert segmenter.add(window(" but", 12)) == ()
    assert texts(segmenter.add(window(" aber", 12.5, language="de"))) == [" but"]


def test_overlapping_word_times_are_put_in_order():
    first, second = segmented(window(" One two."), window(" Three.", 0.5))
    assert (first.end, second.start, second.end) == (0.8, 0.8, 0.9)


@quick
@given(window_results())
def test_no_word_is_lost_or_moved(results):
    segments = segmented(*results)
    kept = [(word.word.strip(), word.start, word.end) for segment in segments for word in segment.words]
    assert kept == [(word.word.strip(), word.start, word.end) for result in results for word in result.words]
    assert [segment.id for segment in segments] == list(range(len(segments)))
    assert all(before.end <= after.start for before, after in pairwise(segments))
    for segment in segments:
        assert segment.text == text_of(segment.words)
        assert segment.end - segment.start <= MAX_SECONDS
        assert all(after.start - before.end < LONG_PAUSE for before, after in pairwise(segment.words))
    paragraphs = make_paragraphs(segments)
    assert letters("".join(paragraph.text for paragraph in paragraphs)) == letters("".join(texts(segments)))


def corrected(*results, pairs, **options):
    return segmented(*results, vocabulary=Vocabulary((), tuple(pairs.items())), **options)


@pytest.mark.parametrize(
    ("heard", "pairs", "wanted"),
    [
        (' Use "Off scribe", now', {"off scribe": "Offscribe"}, ' Use "Offscribe", now'),
        (" Use off-scribe.", {"off scribe": "Offscribe"}, " Use Offscribe."),
        (" Switch off, scribe", {"off scribe": "Offscribe"}, " Switch off, scribe"),
        (" Jon's jonquil", {"jon": "John"}, " John's jonquil"),
        (" Don, don't", {"don": "Dawn"}, " Dawn, don't"),
        (" o’brian", {"O'Brian": "O'Brien"}, " O'Brien"),
        (" STRASSE", {"straße": "Weg"}, " Weg"),
        (" new york times", {"new york": "NY", "new york times": "NYT"}, " NYT"),
        (" cat dog", {"cat": "dog", "dog": "cat"}, " dog cat"),
        (" Ann Lee and Ann", {"ann": "Ann Lee", "lee": "Ann Lee"}, " Ann Lee and Ann Lee"),
        (" see sharp", {"see sharp": r"C# \1"}, r" C# \1"),
        (" At acme inc.", {"acme inc": "Acme, Inc."}, " At Acme, Inc."),
        (" 3.5 or 3", {"3": "three"}, " 3.5 or three"),
        ("我叫张山，你好", {"张山": "张三"}, "我叫张三，你好"),
        ("これはpythonです", {"Python": "パイソン"}, "これはパイソンです"),
        (" किताब कि", {"कि": "की"}, " किताब की"),
    ],
)
def test_corrections(heard, pairs, wanted):
    assert "".join(texts(corrected(window(heard), pairs=pairs))) == wanted


def test_a_correction_keeps_the_times_and_may_span_windows():
    pairs = {"off scribe": "Offscribe", "use": "use use"}
    (segment,) = corrected(window(" We use off"), window(" scribe daily.", 1.2), pairs=pairs)
    assert segment.text == " We use use Offscribe daily."
    assert segment.words[-2:] == (Word(" Offscribe", 0.8, 1.6, 1.0), Word(" daily.", 1.6, 2.0, 0.9))


@pytest.mark.parametrize(
    ("heard", "language", "script", "wanted"),
    [
        ("头发的发展", "zh", "traditional", "頭髮的發展"),
        ("什么時候看著頭髮", "zh", "simplified", "什么时候看着头发"),
        ("著名的软件", "zh", "simplified", "著名的软件"),
        ("国の学校", "ja", "traditional", "国の学校"),
        ("頭发", "zh", None, "頭发"),
    ],
)
def test_chinese_script(heard, language, script, wanted):
    result = window(heard, language=language)
    (segment,) = segmented(result, chinese_script=script)
    assert segment.text == wanted
    assert [word.start for word in segment.words] == [word.start for word in result.words]


def test_a_correction_written_in_the_other_chinese_script_applies():
    segments = corrected(window("我叫张山", language="zh"), pairs={"张山": "張三"}, chinese_script="traditional")
    assert texts(segments) == ["我叫張三"]


def test_paragraphs_follow_pauses_speakers_and_the_editor():
    segments = list(segmented(window(" One. Two. <3> Three and <2.5> four. Five. Six. <3> Seven.")))
    segments[4] = replace(segments[4], starts_paragraph=True)
    segments[5] = replace(segments[5], speaker="Ann")
    segments[6] = replace(segments[6], speaker="Ann", starts_paragraph=False)
    found = [paragraph.text for paragraph in make_paragraphs(segments)]
    assert found == ["One. Two.", "Three and four.", "Five.", "Six. Seven."]


def test_unbroken_speech_still_gets_paragraphs():
    paragraphs = make_paragraphs(segmented(window(" This is one more sentence." * 100)))
    assert len(paragraphs) == 4
