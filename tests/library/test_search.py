import pytest
from hypothesis import given
from hypothesis import strategies as st

from offscribe_app.library import Library
from offscribe_recognizer.core.errors import UsageError
from tests.library.samples import keep

LINES = (
    "Please bring the green folder,",
    "on Friday to the Café in Łódź.",
    'He said "yes" OR NOT near the Straße.',
    "我们|明天|去|北京|大学|。",
    "これは|テスト|です|が|、|東京|へ|行きます",
    "서울에서 만나요",
    "Ёлка и ΟΔΌΣ",
    "مَرْحَبًا بكم",
    "किताब पढ़ो",
    "I don't use C++ or e-mail.",
)


@pytest.fixture(scope="module")
def searchable():
    with Library.in_memory() as library:
        keep(library, "/talks/a.wav", *LINES)
        yield library


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("GREEN", 3),
        ("green folder", 3),
        ("folder bring", 4),
        ("green folder on friday", 3),
        ("cafe", 24),
        ("cafe\u0301", 24),
        ("lodz", 26),
        ("strasse", 47),
        ('"yes" OR', 42),
        ("NOT", 44),
        ("NEAR(the", 45),
        ("北京", 63),
        ("京大", 63),
        ("去", 62),
        ("我們", 60),
        ("大學", 64),
        ("东京", 85),
        ("ﾃｽﾄ", 81),
        ("東京", 85),
        ("서울", 100),
        ("елка", 120),
        ("οδος", 122),
        ("مرحبا", 140),
        ("किताब", 160),
        ("don’t", 181),
        ("E-Mail", 185),
    ],
)
def test_words_are_found_with_their_moment(searchable, text, start):
    assert [(hit.path.name, hit.start) for hit in searchable.search(text)] == [("a.wav", start)]


@pytest.mark.parametrize(
    "text",
    ["green OR banana", "gre*", "gree", "tokens:green", "green NOT folder", "北大", "ですか", "कतब", '"', "*", "%"],
)
def test_operators_are_text_and_other_words_do_not_match(searchable, text):
    assert searchable.search(text) == []


@given(st.text(st.one_of(st.characters(), st.sampled_from("\"'*^():-+ %_")), max_size=20), st.booleans())
def test_no_text_is_a_faulty_query_and_what_was_said_is_found(text, prefix):
    with Library.in_memory() as library:
        keep(library, "a.wav", f"start {text} end")
        library.search(text, prefix=prefix)
        assert len(library.search(f"start {text} end", prefix=prefix)) == 1


def test_the_last_word_may_be_unfinished_on_request(searchable):
    assert [hit.start for hit in searchable.search("green fol", prefix=True)] == [3]


def test_phrases_lead_and_the_limit_holds(library):
    keep(library, "a.wav", "the budget cut", "cut the budget", "budget cut again")
    assert [hit.start for hit in library.search("budget cut")] == [1, 40, 22]
    assert len(library.search("budget cut", 2)) == 2


def test_an_endless_query_is_refused(searchable):
    with pytest.raises(UsageError, match="at most"):
        searchable.search("word " * 1000)
