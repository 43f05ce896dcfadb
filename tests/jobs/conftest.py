import pytest

from offscribe_app.library import Library
from offscribe_recognizer.pipeline.feeder import Feeder
from tests.jobs.client import QueueClient
from tests.speech import SENTENCES, say, write


@pytest.fixture
def open_window():
    windows = []

    def opened(on_event=lambda event: None):
        windows.append(QueueClient(Library.open(), on_event))
        return windows[-1]

    yield opened
    for window in windows:
        assert window.queue.close()
        assert window.host.close()
        window.library.close()


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def clips(tmp_path):
    return [write(tmp_path / "drive" / "talks" / f"{name}.wav", say(SENTENCES[i])) for i, name in enumerate("abc")]


@pytest.fixture
def decoded(monkeypatch):
    """The indexes of the windows that reach the real engine."""
    indexes, submit = [], Feeder.submit

    def counted(feeder, job, window, language):
        indexes.append(window.index)
        return submit(feeder, job, window, language)

    monkeypatch.setattr(Feeder, "submit", counted)
    return indexes
