"""Sealed dice: nobody sees or chooses what is coming, and a link alone checks a game."""

from hashlib import sha256
from random import Random

import pytest

from pygame_core import Match, Refusal, read_game, write_link, write_record
from pygame_core.chance import seeded_event
from pygame_core.link import read_saved, replay_fragment, write_fragment, write_saved
from pygame_core.link_steps import MOST_EVENTS
from pygame_core.match import Chance
from pygame_core.seals import CHAIN_LENGTH, hashed, seal_of, value_before
from pygame_core.series import Round, Series
from tests.helpers import AGE, new_match, open_turn, play_on, sealed_match, secret

BOTH = pytest.mark.parametrize("game", ["age-of-war", "to-war"])
WITH_A_BOT = ("Ann", ("Bot", "novice"), "Cy")


def play_turns(match, turns):
    until = match.state.turn + turns
    while match.state.turn < until:
        play_on(match, events=1)
    return match


def values_in(match):
    return [step.event.split()[2] for step in match.steps if step.verb in ("seal", "reveal")]


def refusal_of(match, event):
    with pytest.raises(Refusal) as caught:
        match.play(event)
    return caught.value.code


def test_the_method_is_as_documented():
    ann, bo = "00" * 16, "ff" * 16
    assert hashed(ann) == sha256(bytes(16)).hexdigest()[:32] == "374708fff7719dd5979ec875d56cd228"
    match = read_game(f"{AGE}dice: sealed\nseal 1 {hashed(ann)}\nseal 2 {bo}\nreveal 1 {ann}")
    origin = sha256(f"{hashed(ann)} {ann} {bo}".encode()).hexdigest()
    assert match.next_chance() == seeded_event(match.state, int(origin[:16], 16))


def test_a_chain_ends():
    value, turns = seal_of("s"), 0
    while earlier := value_before("s", value):
        assert hashed(earlier) == value
        value, turns = earlier, turns + 1
    assert turns == CHAIN_LENGTH
    assert value_before("another", seal_of("s")) is None


@BOTH
def test_a_finished_game_is_checked_from_its_link_or_record_alone(game):
    match = play_on(sealed_match(game))
    assert write_fragment(match).startswith("g2-")
    for copy in read_game(write_link(match)), read_game(write_record(match)):
        assert (copy.header, copy.events, copy.dice_checked) == (match.header, match.events, True)


@BOTH
def test_a_chosen_roll_stands_but_fails_the_check(game):
    match = play_turns(sealed_match(game), 3)
    open_turn(match)
    others = (match.state.chance(Random(seed).randrange) for seed in range(99))
    match.play(next(event for event in others if event != match.next_chance()))
    copy = read_game(write_link(play_on(match)))
    assert (copy.events, copy.dice_checked) == (match.events, False)


def test_dice_without_a_value_fail_the_check():
    match = sealed_match("age-of-war")
    match.play("roll 1 1 1 1 1 1 1")
    assert not read_game(write_link(play_on(match))).dice_checked


def test_only_the_sealed_value_opens_a_turn_and_only_once():
    match = play_turns(sealed_match("age-of-war"), 2)
    assert (match.value_due, match.next_chance(), match.seed) == (True, None, None)
    assert refusal_of(match, f"reveal 1 {'0' * 32}") == "not_the_sealed_value"
    assert refusal_of(match, match.reveal_event(1, secret(1))) == "out_of_place"
    assert refusal_of(match, f"seal 2 {'0' * 32}") == "out_of_place"
    assert refusal_of(match, "took Edo") == "needs_real_dice"
    open_turn(match)
    assert refusal_of(match, match.reveal_event(0, secret(0))) == "out_of_place"
    assert refusal_of(match, f"seal 1 {'0' * 32}") == "out_of_place"


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("dice: sealed\nseed: 1", "line 5: A game with sealed dice has no seed."),
        ("dice: real", "Legal here: sealed"),
        (f"seal 1 {'0' * 32}", "“seal” cannot come now."),
        ("dice: sealed\nseal 1 00ff", "Legal here: seal N with 32 × 0 … f"),
        (f"dice: sealed\nseal 3 {'0' * 32}", "Legal here: seal 1; seal 2"),
        (f"dice: sealed\nreveal 1 {'0' * 32}", "not the value that player 1 has sealed"),
    ],
)
def test_a_wrong_record_is_refused(lines, message):
    with pytest.raises(Refusal) as caught:
        read_game(AGE + lines)
    assert message in str(caught.value)


@pytest.mark.parametrize("seat", [0, 1])
def test_each_seats_secret_changes_the_deal_and_the_header_does_not(seat):
    def deal(secrets, **header):
        match = sealed_match("to-war", secrets=secrets, **header)
        match.play(match.reveal_event(0, secrets(0)))
        return match.turn_seed

    assert deal(secret) == deal(secret, id="other")
    assert deal(secret) != deal(lambda each: secret(each) + "!" * (each == seat))


def test_whoever_starts_a_table_can_hide_the_deal_from_the_last_to_seal():
    known, hidden = sealed_match("to-war"), sealed_match("to-war")
    assert refusal_of(hidden, hidden.reveal_event(1, secret(1))) == "out_of_place"
    hidden = new_match("to-war", None, sealed=True)
    for event in f"seal 2 {seal_of(secret(1))}", f"seal 1 {seal_of(secret(0))}":
        hidden.play(event)
    hidden.play(hidden.reveal_event(1, secret(1)))
    for match in known, hidden:
        open_turn(match)
    assert known.turn_seed != hidden.turn_seed
    assert read_game(write_link(play_on(hidden))).dice_checked


def test_a_new_seal_cannot_choose_its_own_turn_or_the_bots_before_it():
    def rolls_with(value):
        match = play_turns(sealed_match("age-of-war", WITH_A_BOT), 1)
        start = len(match.steps)
        assert match.roller == 2
        match.play(f"seal 3 {seal_of(value)}")
        assert refusal_of(match, match.reveal_event(2, value)) == "out_of_place"
        play_turns(match, 2)
        played = match.events[start + 1 :]
        open_turn(match)
        return played, match.turn_seed

    (one, next_seed), (other, other_seed) = rolls_with("one"), rolls_with("other")
    assert one == other
    assert next_seed != other_seed


def test_a_bots_turn_takes_the_value_of_the_next_person_who_still_plays():
    match = play_turns(sealed_match("age-of-war", WITH_A_BOT), 4)
    assert [step.seat for step in match.steps if step.verb == "reveal"] == [0, 2, 2, 0]
    assert match.roller == 2
    match.play("handover 3 master")
    assert match.roller == 0
    match.play("resign 1")
    assert match.roller == 2


@BOTH
def test_no_link_or_record_holds_the_value_of_an_unfinished_turn(game):
    match = play_turns(sealed_match(game), 3)
    before = match.events
    play_on(match, events=2)
    for text in write_link(match), write_record(match), replay_fragment(match, len(match.steps)):
        copy = read_game(text)
        assert (copy.events, copy.next_chance()) == (before, None)
    assert read_saved(write_saved(match)).events == match.events
    match.play("resign 1")
    assert read_game(write_link(match)).events == match.events


@BOTH
def test_a_link_lacks_an_unfinished_first_turn_too(game):
    match = new_match(game, None, sealed=True)
    assert read_game(write_link(play_on(match, events=4))).events == []
    while match.state.turn < 2:
        play_on(match, events=1)
    first_turn = match.events
    assert read_game(write_link(play_on(match, events=2))).events == first_turn


def test_a_resignation_in_mid_turn_travels_while_others_play_on():
    match = play_on(sealed_match("age-of-war", ("Ann", "Bo", "Cy")), events=2)
    match.play("resign 1")
    assert read_game(write_link(match)).events == match.events


def test_a_rematch_continues_the_chains():
    old = play_on(sealed_match("to-war"))
    new = new_match("to-war", None, sealed=True)
    new.sit_down({0: old.seals.values[1], 1: old.seals.values[0]})
    new.play(new.reveal_event(0, secret(1)))
    assert values_in(new)[-1] not in values_in(old)
    assert new.next_chance().startswith("deal")


def test_the_deal_of_a_return_game_is_written_and_needs_no_value():
    deals = [event for event in play_turns(sealed_match("to-war"), 1).events if "deal " in event]
    for fair, is_checked in (Round(2, (0, 60)), True), (Round(), False):
        match = sealed_match("to-war", fair=fair)
        match.play(" ".join(["deal", *reversed(deals[0].split()[1:])]))
        match.play(deals[1])
        assert read_game(write_link(play_on(match))).dice_checked == is_checked


@BOTH
def test_a_game_with_a_seed_goes_on_sealed(game):
    match = play_turns(new_match(game), 3)
    open_turn(match)
    assert (match.chance, match.seed) == (Chance.SEALED, None)
    assert play_turns(match, 2).value_due
    copy = read_game(write_link(play_on(match)))
    assert (copy.events, copy.seals.sound, copy.dice_checked) == (match.events, True, False)


@BOTH
def test_a_duels_link_is_short_also_late_in_a_series(game):
    header = {"id": "k3x9abcde", "by_link": True, "help": ("hint",)}
    series = Series("q7w2abcde", Round(12, (330, 330)))
    for seed in range(3):
        match = sealed_match(game, ("Annika", "Bosse"), series=series, **header)
        fragment = write_fragment(play_on(match, seed, bot="novice"))
        assert len(fragment) < 200
        assert read_game(fragment).header == match.header


def test_a_game_too_long_for_the_first_version_gets_the_second():
    match = read_game(AGE + "failed\n" * MOST_EVENTS[1])
    assert write_fragment(match).startswith("g1-")
    match.play("failed")
    assert write_fragment(match).startswith("g2-")
    assert len(read_game(write_fragment(match)).steps) == MOST_EVENTS[1] + 1
    longest = Match(match.header, ["failed"] * (MOST_EVENTS[2] + 1))
    assert len(read_saved(write_saved(longest)).steps) == MOST_EVENTS[2] + 1
