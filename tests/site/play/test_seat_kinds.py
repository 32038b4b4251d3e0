from app.play.starting.seat_kinds import FRIEND, HERE, seated


def test_my_name_follows_me_from_seat_to_seat_and_is_never_a_friends():
    draft = seated({"name-0": "Ann"}, [HERE, "novice"], 0, FRIEND)
    draft = seated(draft, [FRIEND, "novice"], 1, HERE)
    assert draft == {"kind-0": FRIEND, "kind-1": HERE, "name-0": "", "name-1": "Ann"}
    draft = seated(draft | {"name-0": "Bo"}, [FRIEND, HERE], 0, HERE)
    assert (draft["name-0"], draft["name-1"]) == ("Ann", "Bo")
