import pytest

from offscribe_recognizer.models.store import fetch_model


@pytest.fixture(scope="session")
def tiny():
    return fetch_model("tiny", None)
