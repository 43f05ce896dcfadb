import pytest
from hypothesis import given
from hypothesis import strategies as st

from offscribe_recognizer.core.options import LANGUAGES
from offscribe_recognizer.diagnostics.computer import measure_computer
from offscribe_recognizer.models.recommendation import Computer, recommend

OLD, NEW = Computer(150e9, 8e9, False), Computer(2000e9, 16e9, False)


@pytest.mark.parametrize(
    ("languages", "computer", "model"),
    [
        (["en", "pl"], OLD, "parakeet"),
        (["en", "ja"], OLD, "small"),
        (["en", "ja"], NEW, "turbo"),
        (["ja"], Computer(150e9, 8e9, True), "turbo"),
        (["el"], NEW, "turbo"),
        (["en"], Computer(2000e9, 2e9, False), "base"),
        (["en"], Computer(5e9, 8e9, False), "base"),
    ],
)
def test_the_best_model_that_fits_is_recommended(languages, computer, model):
    assert recommend(languages, computer).model.name == model


@given(st.sets(st.sampled_from(sorted(LANGUAGES)), max_size=3), st.floats(1e9, 1e13), st.integers(10**9, 10**11))
def test_the_model_knows_every_language(languages, operations, memory):
    assert recommend(languages, Computer(operations, memory, False)).model.languages >= languages


def test_this_computer_is_measured():
    assert 1 < recommend(["en"], measure_computer()).seconds < 100 * 3600
