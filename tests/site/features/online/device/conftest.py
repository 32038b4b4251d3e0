import pytest

from wartable.online.simulated_people import seeded_entropy


@pytest.fixture(autouse=True)
def seeded():
    with seeded_entropy(0):
        yield
