"""A review is about my decisions, however I left the game."""

import pytest

from app.features.review.seats import seats_to_review
from tests.helpers import play_on, sealed_match
from tests.site.devices import new_library, saved


@pytest.mark.parametrize("event", ["resign 2", "forfeit 2", "handover 2 captain"])
def test_a_seat_that_i_have_left_is_still_the_one_reviewed(event):
    match = sealed_match("age-of-war", ("Ann", "Bo", ("Bot", "novice")), id="left", by_link=True)
    play_on(match, events=9).play(event)
    assert seats_to_review(match, saved(new_library(), match, [1]).participation) == {1}
    assert seats_to_review(match, None) == {0, 1}
