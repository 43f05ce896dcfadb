"""Search, on real graphs whose weights make one piece follow another."""

from contextlib import closing

import pytest

from offscribe_recognizer.core.options import Options, Setup, Vocabulary
from offscribe_recognizer.core.progress import ignore
from offscribe_recognizer.core.windows import Piece, Window
from offscribe_recognizer.engine.protocols import Decoding
from offscribe_recognizer.families import open_model
from offscribe_recognizer.models.store import fetch_model
from offscribe_recognizer.runtime.failures import Heartbeat
from tests.parakeet.checkpoints import following, sound, write_checkpoint

NAMES = {
    None: {"▁Ask": 20},
    "▁Ask": {"▁Carl": 20, "▁K": 17.5, "▁Kar": 17},
    "▁K": {"arl": 20},
    "▁Kar": {"l": 20, "a": 5},
    "▁Carl": {"▁now": 20},
    "arl": {"▁now": 20},
    "l": {"▁now": 20},
    "▁now": {".": 20},
    ".": {None: 20, "▁Karl": 19},
}
SCRIPTS = {None: {"▁да": 20, "▁da": 18}, "▁да": {None: 20}, "▁da": {None: 20}}


def listener(tmp_path_factory, table):
    folder = tmp_path_factory.mktemp("parakeet")
    model = open_model(fetch_model(str(write_checkpoint(folder / "model", following(table))), folder / "models"))

    def words(*terms, language="en", seconds=3):
        samples = sound(seconds * 16_000)
        window = Window(0, samples, (Piece(160_000, len(samples)),), speech := ((0, len(samples)),), speech)
        prompt = model.prompt(Options(vocabulary=Vocabulary(terms)), language)
        return engine.submit(window, Decoding(language=language, prompt=prompt, draft=True)).result().words

    with closing(model.open_engine(None, Setup(threads=1), ignore, Heartbeat())) as engine:
        yield words


@pytest.fixture(scope="module")
def names(tmp_path_factory):
    yield from listener(tmp_path_factory, NAMES)


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    yield from listener(tmp_path_factory, SCRIPTS)


def text(words):
    return "".join(word.word for word in words)


def test_words_last_as_long_as_their_tokens_and_punctuation_takes_no_time(names):
    words = names()
    assert [word.word for word in words] == [" Ask", " Carl", " now."]
    assert [(word.start, word.end) for word in words] == [(10.0, 10.3), (10.3, 10.62), (10.62, 10.94)]
    assert [word.probability for word in words] == pytest.approx([1, 0.88, 1], abs=0.02)


@pytest.mark.parametrize(
    ("terms", "said"),
    [
        (["Karl"], " Ask Karl now."),
        (["karl"], " Ask Karl now."),
        (["Karl now"], " Ask Karl now."),
        (["Kara", "Karlton", "Karl Marx"], " Ask Carl now."),  # they only begin like it
        (["Kar"], " Ask Carl now."),  # the word goes on
        (["Karl", "Carl"], " Ask Carl now."),
        (["東京", "", "a\nb"], " Ask Carl now."),
    ],
)
def test_a_term_wins_only_whole_and_never_in_place_of_silence(names, terms, said):
    assert text(names(*terms)) == said


@pytest.mark.parametrize(("language", "seconds", "said"), [("pl", 3, " da"), ("ru", 3, " да"), ("pl", 12, " да")])
def test_a_short_sound_is_written_in_its_languages_script(scripts, language, seconds, said):
    assert text(scripts(language=language, seconds=seconds)) == said
