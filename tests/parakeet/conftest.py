import pytest

from offscribe_recognizer.families import open_model
from offscribe_recognizer.models.store import fetch_model
from tests.parakeet.checkpoints import write_checkpoint


@pytest.fixture(scope="module")
def random_model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("parakeet")
    return open_model(fetch_model(str(write_checkpoint(folder / "random")), folder / "models"))
