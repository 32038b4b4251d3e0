"""Whole games by link between devices: sealed dice, resigning and rematches."""

import json
from random import Random

import pytest

from app.play.arrival import arrive
from app.play.session import Next, Session
from app.play.standings import series
from app.play.standings.results import keeps_friends_waiting, outcome, waits_for_me
from app.play.starting.new_games import rematch, take_over
from app.saves.backup import write_backup
from app.saves.chains import CHAIN_PREFIX
from app.saves.merging import meet
from app.saves.versions import Relation
from pygame_core import GAMES, Match, Option, read_game, write_record
from pygame_core.link import write_fragment
from pygame_core.match import Chance
from tests.helpers import TESTS, new_match, play_on
from tests.site.devices import new_library, restore, saved
from tests.site.sittings import Table

BOTH = pytest.mark.parametrize("game", GAMES)
THREE = "Ann", "Bo", "Cy"


class Browser:
    """One person's browser, with the game that is open in it."""

    def __init__(self, *seats):
        self.seats, self.library, self.random = seats, new_library(), Random(1)

    def begin(self, game, seats=("Ann", "Bo"), **header):
        match = new_match(game, None, seats, id="bylink", by_link=True, sealed=True, **header)
        return self.sit(saved(self.library, match, self.seats))

    def open(self, link):
        arrival = arrive(self.library, read_game(link))
        assert not (arrival.has_false_dice or arrival.breaks_the_chains or arrival.needs_choice)
        return self.sit(arrival.accept(self.seats if arrival.needs_seats else None))

    def sit(self, session):
        self.table = Table(session, pace=0)
        self.session, self.match = session, session.match
        self.table.clock.advance()
        return self

    def choose(self):
        moves = self.match.state.legal()
        self.table.loop.choose(moves[-1] if moves else "chance")
        self.table.clock.advance()

    def play(self):
        """Until a friend is due. Returns the link."""
        while self.session.next() is Next.CHOICE:
            self.choose()
        assert not self.table.loop.is_behind
        return self.link

    def first_roll(self):
        """Of the turn that is due here."""
        if self.match.state.chance_due:
            self.choose()
        return self.match.turn_seed

    @property
    def link(self):
        return write_fragment(self.match)

    @property
    def save(self):
        return self.library.get(self.session.slot)


def table_of(game, seats=("Ann", "Bo"), turns=0, **header):
    """After so many links have gone round. The last has not been opened."""
    people = [Browser(number) for number, seat in enumerate(seats) if isinstance(seat, str)]
    link = people[0].begin(game, seats, **header).play()
    for turn in range(1, turns):
        link = people[turn % len(people)].open(link).play()
    return *people, link


def play_out(people, link):
    """Each link is opened by all, as in a group chat."""
    for _ in range(500):
        for person in people:
            link = person.open(link).play()
        if all(person.match.over for person in people):
            return link
    raise AssertionError("the game has no end")


@pytest.mark.parametrize(
    ("game", "seats"),
    [
        ("to-war", ("Ann", "Bo")),
        ("age-of-war", ("Ann", ("Bot", "novice"), "Cy", ("Bot 2", "novice"))),
    ],
)
def test_a_game_and_its_rematch_are_sealed_and_nobody_seems_to_have_moved(game, seats):
    ann, bo, link = table_of(game, seats)
    link = play_out((bo, ann), link)
    ended = read_game(link)
    assert ended.dice_checked and not any(step.is_news for step in ended.steps)
    assert ann.match.events == bo.match.events == ended.events
    assert ann.session.owes_link != bo.session.owes_link

    games = [rematch(each.match, each.session.participation) for each in (ann, bo)]
    assert write_record(games[0].match) == write_record(games[1].match)
    assert games[0].match.next_chance() is None
    link = ann.sit(Session(ann.library, *games[0])).play()
    for person in bo, ann, bo:
        link = person.open(link).play()
    again = read_game(link)
    assert again.dice_checked and not any(step.is_news for step in again.steps)
    assert [step.verb for step in again.steps].count("seal") == 2
    assert not {event.split()[-1] for event in again.events if "reveal" in event} & {
        event.split()[-1] for event in ended.events
    }


@BOTH
@pytest.mark.parametrize("seats", [(0,), (0, 1)], ids=["my seat", "several of us"])
def test_a_private_window_does_not_show_the_coming_turns(game, seats):
    ann, bo, link = table_of(game, turns=4)
    window = Browser(*seats).open(link)
    assert window.first_roll() != ann.open(link).first_roll()
    assert [step.seat for step in window.match.steps if step.is_news] == [0]
    if len(seats) == 2:
        while window.match.state.mover == 0:
            window.choose()
        assert window.first_roll() != bo.open(ann.play()).first_roll()


@BOTH
def test_nothing_that_leaves_a_browser_shows_the_rest_of_a_turn(game):
    ann, _, link = table_of(game, turns=4)
    seed = ann.open(link).first_roll()
    value = ann.match.seals.values[0]
    (secret,) = ann.library.store.items(CHAIN_PREFIX).values()
    backup = write_backup(ann.library.store)
    other = Browser(0)
    restore(other.library, backup.encode())
    restored = other.library.get("bylink")
    fork = take_over(ann.match, len(ann.match.steps), 0, "novice").match
    for copy in read_game(ann.link), read_game(write_record(ann.match)), restored.open(), fork:
        assert value not in " ".join(copy.events)
        assert copy.turn_seed != seed
    assert (fork.state, fork.chance) == (ann.match.state, Chance.SEED)
    assert secret not in backup and value not in backup
    assert restored.open().events == read_game(link).events
    assert ann.save.open().turn_seed == seed


def test_a_backup_keeps_a_note_on_the_turn_that_it_leaves_out():
    ann, _, link = table_of("to-war", turns=2)
    ann.open(link).match.annotate({len(ann.match.steps): "Careful"})
    ann.session.save()
    other = new_library()
    restore(other, write_backup(ann.library.store).encode())
    assert "Careful" in other.get("bylink").open().notes[len(read_game(link).steps)]


def test_deleting_a_game_does_not_give_a_turn_again_with_the_dice_known():
    ann, _, link = table_of("age-of-war", turns=4)
    seed = ann.open(link).first_roll()
    ann.library.remove("bylink")
    assert ann.open(link).first_roll() != seed
    assert ann.match.steps[len(read_game(link).steps)].is_news


def test_a_link_with_chosen_dice_or_a_new_seed_is_refused():
    ann, _, link = table_of("age-of-war", turns=2)
    for event in "roll 1 1 1 1 1 1 1", "reseed 5":
        forged = read_game(link)
        forged.play(event)
        assert arrive(ann.library, read_game(write_fragment(forged))).has_false_dice


@pytest.mark.parametrize("lacks_a_turn", ["nobody", "Ann", "Bo"])
def test_a_rematch_whose_deal_could_have_been_chosen_is_refused(lacks_a_turn):
    ann, bo, link = table_of("to-war", turns=4)
    if lacks_a_turn == "Bo":
        ann.open(link).play()
    elif lacks_a_turn == "Ann":
        bo.open(ann.open(link).play()).play()
    else:
        ann.open(link)
    ann.session.resign(0), bo.session.resign(1)
    true = rematch(bo.match, bo.session.participation).match
    first, second = true.events
    assert not arrive(ann.library, true).breaks_the_chains
    for events in [], [first], [second, first], [first, "seal 2 " + "ab" * 16]:
        assert arrive(ann.library, Match(true.header, events)).breaks_the_chains
    assert arrive(ann.library, Match(true.header._replace(seed=5, sealed=False))).breaks_the_chains


def test_a_turn_can_be_taken_back_only_until_its_link_may_have_gone():
    ann = Browser(0).begin("to-war")
    other_tab = Session.resume(ann.library, ann.save)
    before = ann.library.text("bylink")
    ann.play()
    other_tab.follow(before, ann.library.text("bylink"))
    assert ann.session.undo_position() is not None
    ann.session.hand_on()
    for session in ann.session, other_tab, Session.resume(ann.library, ann.save):
        assert (session.next(), session.undo_position()) == (Next.FRIEND, None)


@BOTH
@pytest.mark.parametrize("is_my_turn", [False, True])
def test_a_resignation_is_sent_and_counted(game, is_my_turn):
    ann, bo, link = table_of(game, turns=3)
    if is_my_turn:
        ann.open(bo.open(link).play()).first_roll()
    assert keeps_friends_waiting(ann.save)
    ann.session.resign(0)
    assert (ann.session.owes_link, ann.session.undo_position()) == (True, None)
    assert not keeps_friends_waiting(ann.save)
    bo.open(ann.link)
    assert (outcome(ann.save), outcome(bo.save), bo.session.owes_link) == ("lost", "won", False)
    assert bo.save.seating.out == {0: "resign"}
    again = rematch(bo.match, bo.session.participation).match
    assert series.standing(again).tally == (1, 0)


def test_with_three_the_others_play_on_and_see_who_left():
    lead = Option("holds", 1, "Azuchi, Matsumoto, Odani, Gifu, Kasugayama, Kitanosho, Kumamoto")
    rest = Option("holds", 2, "Gassantoda, Takahashi")
    ann, bo, cy, link = table_of("age-of-war", THREE, turns=3, options=(lead, rest))
    ann.open(link).first_roll()
    ann.session.resign(0)
    assert (ann.session.next(), ann.session.owes_link) == (Next.FRIEND, True)
    assert (ann.save.awaited, waits_for_me(cy.open(ann.link).save)) == (1, False)
    ended = read_game(play_out((bo, cy), ann.link))
    assert ended.dice_checked and ended.winners and 0 not in ended.winners


@BOTH
def test_a_resignation_that_crosses_a_turn_leaves_one_game_and_one_rematch(game):
    ann, bo, link = table_of(game, turns=3)
    turn = bo.open(link).play()
    ann.session.resign(0)
    resignation = ann.link
    for _ in range(2):
        ann.open(turn), bo.open(resignation), ann.open(resignation), bo.open(turn)
        assert ann.match.events == bo.match.events == [*read_game(turn).events, "resign 1"]
    assert arrive(bo.library, read_game(resignation)).relation is Relation.OLDER
    games = [rematch(each.match, each.session.participation).match for each in (ann, bo)]
    assert write_record(games[0]) == write_record(games[1])


def test_crossing_versions_agree_in_any_order():
    start = play_on(new_match("age-of-war", 1, (*THREE, "Di"), id="x", by_link=True), events=5)
    matches = [start.copy(), start.copy(), play_on(start.copy(), events=9), start.copy(2)]
    matches[0].play("resign 3")
    matches[1].play("resign 2")
    versions = [saved(library := new_library(), each) and library.get("x") for each in matches]
    endings = set()
    for seed in range(20):
        order = Random(seed).sample(versions * 2, 8)
        version = order[0].version()
        for other in order[1:]:
            (version,) = meet(version, other.version())
        endings.add(tuple(version.match.events))
    assert endings == {(*matches[2].events, "resign 2", "resign 3")}


def test_a_running_game_of_the_last_release_goes_on_sealed():
    library = new_library()
    restore(library, (TESTS / "frozen/v2/backup.json").read_bytes())
    bo, ann = Browser(1), Browser(0)
    bo.library, old = library, library.get("invited").open()
    link = bo.sit(Session.resume(library, library.get("invited"))).play()
    for person in ann, bo, ann, bo:
        link = person.open(link).play()
    match = read_game(link)
    assert match.events[: len(old.steps)] == old.events
    assert (match.value_due, match.seals.sound, match.seed) == (True, True, None)
    assert json.loads(library.text("invited"))["code"].startswith("g2-")


def test_resigning_against_bots_lets_them_finish():
    seats = "Ann", ("One", "novice"), ("Two", "novice")
    table = Table(new_match("age-of-war", seats=seats), pace=0)
    table.session.resign(0)
    table.clock.advance()
    assert table.match.state.over and 0 not in table.library.get(table.session.slot).winners
    assert table.session.may_resign == set()
