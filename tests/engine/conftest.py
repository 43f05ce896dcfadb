import pytest

from offscribe_recognizer.core.options import Setup
from offscribe_recognizer.core.progress import ignore
from offscribe_recognizer.families.whisper.checkpoint import Checkpoint
from offscribe_recognizer.families.whisper.loading import open_cpu_network
from offscribe_recognizer.families.whisper.tokens import Tokens
from offscribe_recognizer.models.store import fetch_model


@pytest.fixture(scope="package")
def model():
    return fetch_model("tiny", None, ignore)


@pytest.fixture(scope="package")
def tokens(model):
    return Tokens(Checkpoint(model.folder))


@pytest.fixture
def network(model):
    return open_cpu_network(model, Setup(), ignore)
