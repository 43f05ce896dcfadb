"""Scripts and cues against words that are made up as heard. No model runs."""

import random
import zipfile

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from offscribe import UsageError, Word
from offscribe_recognizer.core.progress import Monitor
from offscribe_recognizer.pipeline.alignment.placing import place
from offscribe_recognizer.pipeline.alignment.reading import file_or_text, parse_given, read_given
from offscribe_recognizer.pipeline.alignment.retiming import find_retiming
from offscribe_recognizer.pipeline.alignment.script import Role
from offscribe_recognizer.transcript.parts import CueLayout
from offscribe_recognizer.transcript.set_cues import cue_segment
from tests.speech import SENTENCES


def hear(sentences, seed=0):
    """The words, and each sentence's start and end."""
    chance, time, words, spans = random.Random(seed), 1.0, [], []
    for sentence in sentences:
        start = time
        for word in sentence.split():
            words.append(Word(f" {word}", time, time := time + chance.uniform(0.2, 0.45), 0.9))
        spans.append((start, time))
        time += chance.uniform(0.4, 2.5)
    return words, spans


def placed(text, heard):
    return place(parse_given(text).content, heard, heard[-1].end + 1, Monitor())


@settings(max_examples=40)
@given(st.sets(st.integers(0, 11), max_size=2), st.sets(st.integers(0, 11), max_size=2))
def test_what_one_side_lacks_is_found_and_shifts_nothing(unsaid, unwritten):
    said = [sentence for at, sentence in enumerate(SENTENCES) if at not in unsaid]
    written = [sentence for at, sentence in enumerate(SENTENCES) if at not in unwritten]
    heard, spans = hear(said)
    placement = placed("\n".join(written), heard)
    spoken = [word for word in placement.words if word.spoken]
    assert "".join(word.text for word in spoken).strip() == " ".join(one for one in written if one in said)
    starts = {word.passage: word.start for word in reversed(spoken)}
    assert {written[at]: start for at, start in starts.items()} == {
        one: start for one, (start, _) in zip(said, spans, strict=True) if one in written
    }
    extra = "".join(word.word for some in placement.unwritten for word in some)
    assert extra.strip() == " ".join(one for one in said if one not in written)


def test_digits_and_other_spellings_stay_as_written():
    heard, _ = hear([SENTENCES[0], "It cost twelve hundred and fifty dollars in nineteen eighty four.", SENTENCES[1]])
    text = f"{SENTENCES[0].upper()} It cost $1,250 — in 1984! “{SENTENCES[1]}”"
    placement = placed(text, heard)
    assert "".join(word.text for word in placement.words if word.spoken).strip() == text
    assert (placement.unwritten, placement.words[-1].start) == ([], heard[-1].start)
    assert placed(" ".join(SENTENCES[4:]), heard * 2) is None


def test_headings_names_and_directions_are_told_from_speech_in_every_format(tmp_path):
    (tmp_path / "a.md").write_text("# Part *one*\n\n**Zoë:** It is [late](x.html). (sighs) Go home.\n", "utf-8")
    (tmp_path / "a.txt").write_text("Part one\r\n\r\n[00:12] Zoë:\xa0It\xa0is late. (sighs) Go home.\r\n", "utf-16")
    document = docx.Document()
    document.add_heading("Part one")
    document.add_paragraph("Zoë: It is ").add_run("late. (sighs) Go home.").bold = True
    document.save(tmp_path / "a.docx")
    roles = Role.ASIDE, Role.SPEAKER, Role.SPEECH, Role.ASIDE, Role.SPEECH
    for name in ("a.md", "a.txt", "a.docx"):
        passages = [(one.role, one.text) for one in file_or_text(str(tmp_path / name)).content]
        assert passages == list(zip(roles, ["Part one", "Zoë:", "It is late.", "(sighs)", "Go home."], strict=True))


def test_what_is_no_script_is_named(tmp_path):
    (tmp_path / "empty.txt").write_text(" \n--\n")
    (tmp_path / "a.pdf").write_bytes(b"%PDF-1.7")
    zipfile.ZipFile(tmp_path / "a.docx", "w").close()
    for name, told in (("empty.txt", "no words"), ("a.pdf", "PDF"), ("a.docx", "damaged"), ("b.txt", "cannot be read")):
        with pytest.raises(UsageError, match=f"{name}.*{told}"):
            read_given(tmp_path / name)


@pytest.mark.parametrize("translated", [False, True])
@pytest.mark.parametrize(("rate", "offset", "cut"), [(1, 0, 0), (25 / 23.976, 3.2, 0), (1, -0.8, 31)])
def test_cues_go_back_to_their_speech(translated, rate, offset, cut):
    chance, vocabulary = random.Random(1), " ".join(SENTENCES).split()
    sentences = [" ".join(chance.sample(vocabulary, chance.randint(3, 9))) for _ in range(40)]
    heard, spans = hear(sentences)
    cues = [
        cue_segment(*(time * rate + offset + cut * (at >= 20) for time in span), CueLayout(text), None)
        for at, (span, text) in enumerate(zip(spans, ["Ещё раз"] * 40 if translated else sentences, strict=True))
    ]
    times = find_retiming(cues, heard, heard[-1].end + 1, Monitor()).times
    within = 0.3 if offset else 0
    assert [start for start, _ in times] == pytest.approx([start for start, _ in spans], abs=within)
