import pytest

from offscribe_recognizer.families.whisper.sherpa.export import export_sherpa
from offscribe_recognizer.models.store import fetch_model


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    """Tiny, as the command writes it."""
    folder = tmp_path_factory.mktemp("sherpa") / "with attention"
    export_sherpa(fetch_model("tiny", None), folder, lambda event: None, overwrite=False)
    return folder
