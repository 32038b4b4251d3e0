"""A quick sample. `python -m wartable.online.schedules` runs 2,000."""

import pytest

from wartable.online.schedules import run_schedule


# In 1004 a game ends by link, in a browser without a key.
@pytest.mark.parametrize("seed", [*range(7), 1004])
def test_all_devices_agree_and_every_game_ends(seed):
    assert run_schedule(seed)["play"]
