from pathlib import Path

import pytest

from app import text
from wartable.bundler.languages import read_languages

ENGLISH = read_languages(Path(__file__).parents[3] / "site/languages")["en"]


@pytest.fixture(autouse=True)
def english():
    text.use(ENGLISH)
