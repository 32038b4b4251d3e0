import json

import pytest

from app.play.help.reviews import accuracies
from app.saves.save import read_save
from app.views.coaching.grades import accuracy_scale
from pygame_core import read_game
from pygame_core.review import Account, Decision, Review
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI
from tests.site.devices import new_library, own_save

FINISHED = read_game(AGE + ALL_BUT_GIFU_AND_ODANI + "took Gifu\ntook Odani")


def test_a_seat_that_never_chose_has_no_accuracy():
    accounts = (Account(0, 0, 0, 0, 0),) * 2
    review = Review((), (Decision(0, 1, "", "", 0.03, 0.1),), (), accounts, exact=True)
    assert accuracies(review) == (None, 70)


def test_accuracies_are_saved_beside_the_first_releases_costs_and_outlast_a_renaming():
    library = new_library()
    assert "accuracies" not in library.put(own_save("done", FINISHED, 1))
    library.note_review("done", [0.12341, 0.0], (0, None), exact=True)
    library.rename(library.get("done"), "Ours")
    assert json.loads(library.text("done"))["costs"] == [0.1234, 0.0]
    assert library.get("done").accuracies == (0, None)


@pytest.mark.parametrize("damaged", [[1], [101, 0], [-1, 0], [True, 0], ["9", 0], [0.5, 0], 7])
def test_damaged_accuracies_do_not_cost_the_game(damaged):
    save = own_save("done", FINISHED, 1)
    text = json.dumps(json.loads(save.text()) | {"accuracies": damaged})
    assert read_save("done", text) == read_save("done", save.text())


def test_an_accuracy_is_ranked_among_the_levels():
    scale = accuracy_scale([("Ann", 50)], {"novice": 36, "veteran": 84})
    assert scale.index("veteran") < scale.index("Ann") < scale.index("novice")
