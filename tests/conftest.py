"""Every test gets the same ids, keys and dice on every run, whatever ran before it."""

import os

import pytest

from wartable.online.simulated_people import seeded_entropy

SEED = int(os.environ.get("TEST_SEED", "0"))


@pytest.fixture(autouse=True)
def seeded():
    with seeded_entropy(SEED):
        yield


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    """For the games that a module makes as it is imported, whose ids no test may draw again."""
    with seeded_entropy(SEED + 1000):
        return (yield)
