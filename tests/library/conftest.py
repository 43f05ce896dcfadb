import pytest

from offscribe_app.library import Library


@pytest.fixture
def library():
    with Library.open() as opened:
        yield opened
