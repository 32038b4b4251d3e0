import pytest

from app import text
from tests.site.devices import ENGLISH


@pytest.fixture(autouse=True)
def english():
    text.use(ENGLISH)
