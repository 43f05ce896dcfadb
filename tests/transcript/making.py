"""Transcripts for tests: written out, or drawn by Hypothesis."""

from hypothesis import settings
from hypothesis import strategies as st

from offscribe_recognizer.core.options import Options
from offscribe_recognizer.transcript.parts import ModelIdentity, Scores, WindowResult, Word
from offscribe_recognizer.transcript.segments import Segmenter
from offscribe_recognizer.transcript.text import split_words
from offscribe_recognizer.transcript.transcript import Transcript

SCORES = Scores(0.0, -0.2, 1.4, 0.01)
quick = settings(max_examples=120, derandomize=True, deadline=None, database=None)


def timed(text, start=0.0, pace=0.4):
    """Words at an even pace. A word such as <2.5> is a pause of that many seconds."""
    words = []
    for word in split_words(text):
        if word.strip().startswith("<") and word.strip("<> ").replace(".", "").isdigit():
            start += float(word.strip("<> "))
        else:
            words.append(Word(word, round(start, 3), round(start + pace, 3), 0.9))
            start += pace
    return tuple(words)


def window(text, start=0.0, *, pace=0.4, language="en", silence=0.0, scores=SCORES):
    words = timed(text, start, pace)
    end = (words[-1].end if words else start) + silence
    return WindowResult(index=0, start=start, end=end, words=words, language=language, scores=scores)


def segmented(*results, **options):
    segmenter = Segmenter(Options(**options))
    return tuple(segment for result in results for segment in segmenter.add(result)) + segmenter.finish()


def transcript_of(segments, **fields):
    duration = segments[-1].end + 10 if segments else 10.0
    usual = {"language": "en", "duration": duration, "model": ModelIdentity("tiny", "abc")}
    return Transcript(segments=tuple(segments), **{**usual, **fields})


def letters(text):
    return "".join(text.split())


WORDS = st.sampled_from(
    [
        *(" the", " river", " runs,", " Dr.", " Smith", " stopped.", " Why?", ' "Go!"', " 3", ".5", "-known", " ?"),
        *(
            " cafe\u0301",
            " مرحبا،",
            " नमस्ते।",
            "今日",
            "は",
            "。",
            "「",
            "っ",
            "น้ำ",
            "เ",
            " 👩‍👩‍👧",
            " <i>",
            " -->",
            " =1+1",
        ),
        " Donaudampfschifffahrtsgesellschaftskapitänswitwenrente",
    ]
)


@st.composite
def window_results(draw):
    results = []
    clock = 0  # in hundredths of a second
    steps = st.tuples(WORDS, st.sampled_from([0, 0, 0, 0, 10, 50, 150, 900]), st.sampled_from([0, 10, 30, 40, 90, 800]))
    for index, spoken in enumerate(draw(st.lists(st.lists(steps, max_size=30), min_size=1, max_size=3))):
        start, words = clock, []
        for text, pause, length in spoken:
            words.append(Word(text, (clock + pause) / 100, (clock + pause + length) / 100, 0.5))
            clock += pause + length
        times = {"start": start / 100, "end": clock / 100}
        results.append(WindowResult(index=index, words=tuple(words), language="en", scores=SCORES, **times))
    return results


def segment_lists():
    return window_results().map(lambda results: segmented(*results))


def known_to(old, new):
    """JSON without the fields that an earlier release's form of it lacks. A later release may only add."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: known_to(old[name], value) for name, value in new.items() if name in old}
    if isinstance(old, list) and isinstance(new, list):
        return [known_to(*pair) for pair in zip(old, new, strict=True)]
    return new
