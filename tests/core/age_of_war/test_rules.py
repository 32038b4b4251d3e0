import pytest

from pygame_core import Refusal
from pygame_core.age_of_war.castles import CASTLES, CLANS, dice_for, fewest_dice
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI, state_after


def refusal_of(record):
    with pytest.raises(Refusal) as caught:
        state_after(record)
    return caught.value.code


def test_the_box_has_fourteen_castles_in_six_clans():
    assert len(CASTLES) == 14
    assert [(len(clan.castles), clan.points) for clan in CLANS] == [
        (4, 10), (3, 8), (2, 8), (2, 5), (2, 4), (1, 3),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("line", "rolled", "taken"),
    [
        ("8", "1233ACC", "332"),
        ("4", "11113", "31"),
        ("2", "113", "3"),
        ("10", "333AAAA", ""),
        ("AC", "AACC", "AC"),
        ("DD", "1ACD", ""),
    ],
)
def test_a_line_takes_exactly_its_symbols_or_the_fewest_infantry(line, rolled, taken):
    assert dice_for(line, rolled) == taken


def test_an_infantry_line_needs_a_die_for_every_three():
    assert [fewest_dice(lines) for lines in [("10",), ("3",), ("D", "4", "AC")]] == [4, 1, 5]


def test_filling_the_last_line_takes_the_castle_and_ends_the_turn():
    turn = "roll 332ACC1\nfill Gassantoda 8\nroll 1ACC\ndrop\nroll D2A\nfill Gassantoda D"
    state = state_after(AGE + turn)
    assert (state.board(), state.scores(), state.mover, state.dice) == (
        {"Gassantoda": 1},
        (2, 0),
        1,
        7,
    )


def test_the_first_line_commits_the_turn_to_its_castle():
    record = AGE + "roll DDDAACC\nfill Gifu D\nroll DDAACC\n"
    assert state_after(record).legal() == ("drop", "fill Gifu A", "fill Gifu C")
    assert refusal_of(record + "fill Inuyama AA") == "other_siege"
    assert refusal_of(record + "fill Gifu D") == "no_such_line"


def test_only_one_line_is_filled_for_each_roll():
    assert refusal_of(AGE + "roll DDDAACC\nfill Gifu D\nfill Gifu A") == "out_of_place"


def test_a_line_needs_its_dice():
    assert refusal_of(AGE + "roll DDDAACC\nfill Odani 10") == "dice_fall_short"


def test_a_die_may_be_dropped_even_when_a_line_could_be_filled():
    state = state_after(AGE + "roll DDDAACC\ndrop")
    assert (state.dice, state.target, state.mover) == (6, None, 0)


def test_equal_lines_are_one_move_and_are_filled_one_at_a_time():
    state = state_after(AGE + "roll AACCDDD\nfill Edo AC\nroll ACDDD")
    assert state.legal() == ("drop", "fill Edo AC")


def test_a_fill_that_leaves_too_few_dice_is_legal_and_ends_the_turn():
    state = state_after(AGE + "roll 1111111\nfill Matsumoto 7")
    assert (state.mover, state.board()) == (1, {})


def test_without_a_castle_the_turn_ends_when_none_can_be_taken():
    drops = [f"roll {'1' * dice}\ndrop\n" for dice in range(7, 2, -1)]
    assert state_after(AGE + "".join(drops[:-1])).mover == 0
    assert state_after(AGE + "".join(drops)).mover == 1


def test_an_opponents_castle_needs_the_red_daimyo_from_a_roll_of_its_own():
    record = (
        AGE + "holds 2: Marugame\nroll DDD1111\nfill Marugame DD\nroll CD111\nfill Marugame C\n"
    )
    assert state_after(record).board() == {"Marugame": 2}
    assert state_after(record + "roll D111\nfill Marugame D").board() == {"Marugame": 1}


def test_own_castles_and_united_clans_cannot_be_attacked():
    record = AGE + "holds 1: Gifu\nholds 2: Kumamoto\nroll DDACC33\n"
    assert not [move for move in state_after(record).legal() if "Gifu" in move or "Kuma" in move]
    assert refusal_of(record + "fill Gifu D") == "own_castle"
    assert refusal_of(record + "fill Kumamoto DD") == "united_castle"


def test_a_united_clan_scores_its_set_value():
    holds = (
        "holds 1: Matsuyama, Kitanosho, Azuchi, Odani, Kumamoto, Gassantoda, Takahashi\n"
        "holds 2: Kasugayama, Marugame, Matsumoto, Edo, Kiyosu, Inuyama\n"
    )
    state = state_after(AGE + holds + "failed\ntook Gifu")
    assert (state.over, state.scores(), state.winners()) == (True, (17, 16), (0,))


def test_the_game_ends_only_when_the_centre_is_empty():
    record = AGE + ALL_BUT_GIFU_AND_ODANI + "took Gifu\n"
    assert (state_after(record).over, state_after(record).winners()) == (False, ())
    assert state_after(record + "took Odani").over
    assert refusal_of(record + "took Odani\nfailed") == "after_end"


@pytest.mark.parametrize(
    ("holds", "winners"),
    [
        (["Kasugayama, Edo", "Azuchi, Kiyosu, Marugame, Odani"], (1,)),
        (["Kumamoto, Kasugayama", "Kitanosho, Edo, Odani"], (1,)),
        (["Kumamoto, Matsumoto, Kiyosu", "Kitanosho, Edo, Odani"], (0,)),
        (["Kasugayama, Kiyosu, Marugame", "Kitanosho, Edo, Odani"], (0, 1)),
    ],
    ids=["castles", "castles before clans", "clans", "shared"],
)
def test_ties_go_to_castles_then_clans_and_are_then_shared(holds, winners):
    rest = [c.name for c in CASTLES if c.name not in ", ".join(holds) and c.name != "Gifu"]
    holds = holds + [", ".join(rest[seat::4]) for seat in range(4)]
    header = "".join(f"player {n}: P\nholds {n}: {held}\n" for n, held in enumerate(holds, 1))
    start = state_after("game: age-of-war\n" + header)
    poorest = min(range(2, 6), key=start.scores().__getitem__)
    state = state_after("game: age-of-war\n" + header + "failed\n" * poorest + "took Gifu")
    assert state.scores()[:2] == (7, 7)
    assert state.winners() == winners


def test_turns_go_round_the_table():
    header = AGE + "player 3: Cy\n"
    assert [state_after(header + "failed\n" * n).mover for n in range(4)] == [0, 1, 2, 0]


def test_whole_turns_are_only_for_real_dice_and_the_start_of_a_turn():
    assert refusal_of(AGE + "seed: 1\ntook Edo") == "needs_real_dice"
    assert refusal_of(AGE + "reseed 1\nfailed") == "needs_real_dice"
    assert refusal_of(AGE + "roll 1111111\ndrop\nfailed") == "out_of_place"


@pytest.mark.parametrize(
    ("holds", "code"),
    [
        ("holds 1: Edo\nholds 2: Edo", "castle_held_twice"),
        ("holds 1: Edo, Edo", "castle_held_twice"),
        ("holds 1: Osaka", "unknown_castle"),
        ("holds 3: Edo", "no_such_seat"),
        ("holds 1: " + ", ".join(castle.name for castle in CASTLES), "empty_centre"),
    ],
)
def test_start_positions_are_checked(holds, code):
    assert refusal_of(AGE + holds) == code
