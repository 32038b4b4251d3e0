import pytest

from tests.build.copies import copy_sources


@pytest.fixture
def sources(tmp_path):
    """A copy of the project that a test may edit."""
    return copy_sources(tmp_path / "project")
