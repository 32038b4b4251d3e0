from zlib import crc32

import pytest

from pygame_core import Refusal
from pygame_core.to_war.armies import ARMY_SIZE, EDITIONS
from tests.helpers import DEALS, WAR, state_after

DEALT = WAR + DEALS
CUSTOM = "game: to-war\nplayer 1: Ann\nplayer 2: Bo\narmy 2: west\n"


def refusal_of(record):
    with pytest.raises(Refusal) as caught:
        state_after(record)
    return caught.value.code


def test_every_army_has_seventeen_units():
    armies = [army for edition in EDITIONS.values() for army in edition.values()]
    assert {sum(unit.copies for unit in army.units) for army in armies} == {ARMY_SIZE}


def test_published_editions_never_change():
    def checksum(armies):
        return crc32(" ".join(u.spelled() for army in armies.values() for u in army.units).encode())

    checksums = {edition: checksum(armies) for edition, armies in EDITIONS.items()}
    assert checksums == {1: 593034316, 2: 329134110}


def test_the_deals_fill_the_field_and_leave_eleven_each():
    state = state_after(DEALT)
    assert [state.board()[cell] for cell in ("a1", "c2", "a3", "c4")] == [
        [1, "levy"], [1, "rider"], [2, "spear"], [2, "levy"],
    ]  # fmt: skip
    assert (state.scores(), list(map(len, state.reserves)), state.mover) == ((6, 6), [11, 11], 0)


def test_cards_come_from_the_reserve():
    assert refusal_of(WAR + "deal warlord warlord levy levy levy levy") == "not_in_reserve"
    assert refusal_of(WAR + "deal levy levy") == "card_count"
    assert refusal_of(DEALT + "draw dragon") == "not_in_reserve"
    assert refusal_of(WAR + "draw levy") == "out_of_place"


def test_each_comrade_is_pushed_on_and_a_stronger_attacker_takes_the_cell():
    state = state_after(DEALT + "draw lancer\nmarch b1 b2 b3")
    assert [state.board()[cell][1] for cell in ("b1", "b2", "b3")] == ["lancer", "spear", "sword"]
    assert (state.scores(), [unit.name for unit in state.discards[1]]) == ((7, 5), ["levy"])


def test_a_stronger_defender_stays():
    state = state_after(DEALT + "draw lancer\nmarch a1 a2 a3")
    assert (state.board()["a3"], state.scores()) == ([2, "spear"], (6, 6))


def test_on_equal_strength_both_fall_and_the_next_unit_just_stays():
    record = DEALT + "draw lancer\nmarch b1 b2 b3\ndraw levy\nmarch a4 a3 a2\n"
    assert "a2" not in state_after(record).board()
    assert refusal_of(record + "draw sword\nmarch a1 a2 a3") == "march_too_long"
    assert state_after(record + "draw sword\nmarch a1 a2").board()["a2"] == [1, "levy"]


def test_a_comrade_steps_in_its_own_directions_not_the_newcomers():
    record = DEALT + "draw sword\n"
    assert refusal_of(record + "march b1 a1 a2 a3") == "bad_step"
    assert "march c1 b1 b2 b3" in state_after(record).legal()
    assert "march c1 c2 b3" in state_after(record).legal()
    assert refusal_of(record + "march c1 c2 b2 b3") == "bad_step"


def test_a_march_starts_at_home_never_steps_back_or_repeats_a_cell_and_is_complete():
    record = DEALT + "draw sword\n"
    assert refusal_of(record + "march a2 a3") == "bad_entry"
    assert refusal_of(record + "march b1 b2 a2 a1") == "bad_step"
    assert refusal_of(record + "march b1 b2 a2 b2") == "cell_twice"
    assert refusal_of(record + "march b1 b2") == "march_too_short"


def test_reaching_the_far_row_is_not_enough_but_being_pushed_there_wins():
    record = DEALT + (
        "draw lancer\nmarch b1 b2 b3\ndraw levy\nmarch a4 a3 a2\ndraw sword\nmarch c1 b1 b2 b3 b4\n"
    )
    assert not state_after(record).over
    state = state_after(record + "draw spear\nmarch c4 c3 c2\ndraw levy\nmarch b1 b2 b3 b4")
    assert (state.over, state.winners(), state.scores()) == (True, (0,), (7, 4))


def test_straight_ahead_has_only_the_three_columns():
    state = state_after(WAR + "variant: straight\n" + DEALS + "draw rider")
    assert state.legal() == ("march a1 a2 a3", "march b1 b2 b3", "march c1 c2 c3")


@pytest.mark.parametrize(("attack", "winners"), [(1, (0, 1)), (9, (0,))])
def test_after_22_turns_the_side_with_more_units_wins_or_it_is_a_draw(attack, winners):
    header = (
        "game: to-war\nplayer 1: Ann\nplayer 2: Bo\nunit 2: u x17 1/5 foot\n"
        f"unit 1: u x16 1/5 foot\nunit 1: hero x1 {attack}/5 foot\n"
    )
    turns = "deal u u u u u hero\ndeal u u u u u u\n"
    turns += "draw u\nmarch a1 a2 a3\ndraw u\nmarch a4 a3 a2\n" * 10
    turns += "draw u\nmarch c1 c2 c3\ndraw u\n"
    assert not state_after(header + turns).over
    assert state_after(header + turns + "march a4 a3 a2").winners() == winners


@pytest.mark.parametrize(
    ("units", "code"),
    [
        ("unit 1: a x16 1/1 foot", "army_size"),
        ("unit 1: a x9 1/1 foot\nunit 1: A x8 2/2 foot", "repeated_unit"),
        ("unit 1: a x17 1/1", "foot_or_mounted"),
        ("unit 1: a x17 1/1 foot backwards", "unit_trait"),
        ("unit 1: two words x17 1/1 foot", "unit_name_words"),
        ("unit 1: a x17 1/1 foot\nunit 1: b x0 1/1 foot", "unit_numbers"),
        ("unit 1: a x17 1/1 foot\narmy 1: north", "army_and_units"),
        ("army 1: north 99", "newer_edition"),
        ("army 1: middle", "bad_value"),
        ("", "missing_key"),
    ],
)
def test_armies_are_checked(units, code):
    assert refusal_of(CUSTOM + units) == code
