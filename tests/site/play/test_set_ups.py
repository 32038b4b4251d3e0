import pytest

from app.play.starting.new_games import Entrant
from app.play.starting.set_ups import SetUps, namesakes
from app.saves.settings import Settings
from app.saves.store import MemoryDisk, Store


@pytest.mark.parametrize(
    ("entrants", "seats"),
    [
        ([Entrant("Åsa  B"), Entrant("Bo"), Entrant("asa b")], (2, 0)),
        ([Entrant("player 2"), Entrant()], (0, 1)),
        ([Entrant(bot="master"), Entrant("MASTER")], (1, 0)),
        ([Entrant("Master"), Entrant(bot="master"), Entrant(bot="master")], None),
        ([Entrant(), Entrant(), Entrant("🙂"), Entrant("🙃")], None),
    ],
)
def test_equal_names_are_found(entrants, seats):
    assert namesakes(entrants) == seats


def test_a_draft_lasts_until_the_start_and_only_a_usual_game_is_offered_again():
    settings = Settings(Store(MemoryDisk()))
    set_ups = SetUps(settings, Store(MemoryDisk()), "setup-hill")
    usual = {"name-0": "", "kind-1": "master", "once-Edo": "1"}
    set_ups.keep(usual)
    assert set_ups.current() == usual
    set_ups.started(usual, with_friends=False)
    friends = {"name-0": "Mum", "kind-1": "friend"}
    set_ups.keep(friends)
    set_ups.started(friends, with_friends=True)
    settings["name"] = "Ann"
    assert set_ups.current() == {"name-0": "Ann", "kind-1": "master"}
    assert set_ups.last_with_friends() == friends
