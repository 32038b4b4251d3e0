"""Devices that have heard the same agree, with nothing to press, and every game can end."""

import pytest

from app.features.online.device.game import Phase
from app.features.online.protocol.drafts import with_turns
from app.features.online.protocol.tables import FIVE_MINUTES
from app.features.online.transport.seam import Delivery
from app.play.what_counts import cost_of_advice
from app.saves.library import GAME_PREFIX
from pygame_core.link import read_saved
from pygame_core.seating import FORFEIT
from tests.site.features.online.people import (
    DAY,
    Outside,
    agree,
    club_topic,
    dice,
    events,
    game_topic,
    offline,
    online,
    playing,
    saved_events,
)
from wartable.online.simulated_people import Person, World


def play_otherwise(person, game):
    """The last legal move each time, where the novice has a mind of its own."""
    session = person.open(game)
    turn = session.match.state.turn
    while session.match.state.turn == turn:
        state = session.match.state
        for event in session.roll() if state.chance_due else [state.legal()[-1]]:
            session.match.play(event)
    session.save()


def claimed(world, person, game):
    answers = []
    person.game(game).claim(answers.append)
    world.wait(20)
    return answers == [True]


def test_two_devices_that_play_one_turn_differently_settle_on_one():
    world, (ann, bo), game = playing(turns=2, match=dice())
    laptop = ann.other_device()
    ann.play_turn(game), play_otherwise(laptop, game)
    versions = [saved_events(each, game) for each in (ann, laptop)]
    assert versions[0] != versions[1]
    world.wait()
    assert agree([ann, laptop, bo], game) and events(bo, game) in versions


def test_a_turn_that_another_has_built_on_stands():
    world, (ann, bo), game = playing(turns=2, match=dice())
    laptop = ann.other_device()
    offline(world, laptop)
    play_otherwise(laptop, game)
    world.play([ann, bo], game, 2)
    played = events(bo, game)
    ann.close(), bo.close()
    world.relays[0].forget()
    online(world, laptop)
    assert laptop.game(game).delivery is Delivery.DELIVERED
    ann.load(), bo.reload()
    assert agree([ann, laptop, bo], game) and events(laptop, game) == played


def test_a_bot_of_another_release_may_choose_otherwise():
    world, (ann, bo), game = playing(turns=2, match=dice(2, ["master"]))
    known = len(events(bo, game))
    assert game.match().state.mover == 2
    play_otherwise(ann, game)
    world.play([ann, bo], game, 2)
    moves = [step for step in bo.game(game).match().steps[known:] if step.is_move]
    bots = [step for step in moves if step.before.mover == 2]
    assert bots and all(step.event == step.before.legal()[-1] for step in bots)
    assert agree([ann, bo], game) and game.match().state.turn == 6


def test_a_game_goes_on_past_4000_events():
    world, (ann, bo), game = playing(turns=2, match=dice())
    ann.close(), bo.close()
    line, history, ends = game.match(), game.history, {}
    while len(line.steps) < 3995 or not line.value_due:
        seat = line.roller
        if line.value_due:
            line.append(
                line.reveal_event(seat, game.terms.dice_secret((ann, bo)[seat].club.membership.key))
            )
        else:
            line.play_chance() if line.state.chance_due else line.append("drop")
        ends[seat] = len(line.steps)
    for seat in sorted(ends, key=ends.get):
        signer = (ann, bo)[seat].club.signer()
        history = with_turns(game.terms, history, line.copy(ends[seat]), (), signer)
    game.copy.merge(game.signed._replace(history=history))
    ann.load(), bo.reload()
    world.play([ann, bo], game, 2)
    assert agree([ann, bo], game) and len(events(bo, game)) > max(4000, len(line.steps))


def test_a_resignation_that_crosses_a_move_follows_it():
    world, (ann, bo), game = playing(turns=3)
    game.resign(), bo.play_turn(game)
    moved = saved_events(bo, game)
    world.wait()
    assert agree([ann, bo], game) and events(bo, game) == [*moved, "resign 1"]
    assert (game.winners, game.ending, bo.game(game).ending) == ((1,), "resign", "resign")


def test_a_turn_under_way_survives_that_another_player_hands_over():
    world, people, game = playing(3, turns=1)
    _, bo, cy = people
    known = len(events(bo, game))
    bo.choose(game)
    begun = saved_events(bo, game)[known:]
    cy.game(game).hand_over("veteran")
    world.wait()
    assert saved_events(bo, game)[known:] == ["handover 3 veteran", *begun]
    world.play(people, game, 3)
    assert agree(people, game)


def test_who_has_resigned_cannot_win_and_those_who_were_away_learn_of_it():
    world, people, game = playing(3, turns=3)
    ann, bo, cy = people
    cy.close()
    bo.game(game).resign()
    world.wait()
    assert game.phase is Phase.RUNNING
    game.resign()
    world.wait()
    cy.reload()
    assert agree(people, game) and cy.game(game).winners == (2,)
    assert ann.library.get(game.slot).winners == [2]
    assert cy.club.score(cy.me, ann.me, "age-of-war") == (1, 0, 0)
    assert cy.club.score(bo.me, ann.me, "age-of-war") == (0, 0, 0)


def test_a_resignation_leaves_although_the_game_was_deleted_while_offline():
    world, (ann, bo), game = playing(turns=2)
    offline(world, ann)
    ann.leave_board()
    game.resign()
    ann.library.remove(game.slot)
    assert game.delivery is Delivery.FAILED and game.phase is Phase.OVER
    ann.reload()
    assert bo.game(game).winners == (1,) and not ann.library.everything()[0]


def test_a_deleted_game_is_left_alone_until_it_is_opened():
    world, (ann, bo), game = playing(turns=1)
    ann.leave_board()
    ann.library.remove(game.slot)
    world.play([bo], game, 1)
    assert not ann.clubs.due_games() and not ann.library.everything()[0]
    assert ann.open(game).match.events == events(bo, game) and ann.clubs.due_games() == [game]


def test_a_turn_that_has_ended_cannot_be_undone():
    world, (ann, _), game = playing(turns=2)
    ann.play_turn(game)
    assert ann.open(game).undo_position() is not None
    world.wait(0.01)
    assert ann.open(game).undo_position() is None


def test_nothing_of_an_unfinished_turn_leaves():
    world, (ann, bo), game = playing(turns=2, match=dice())
    before = events(bo, game)
    ann.choose(game)
    world.wait()
    assert events(bo, game) == before == game.match().events != saved_events(ann, game)


def test_a_challenge_holds_no_title_or_note_of_mine():
    world = World(1)
    ann, bo = world.club("Ann", "Bo")
    match = dice().with_note(0, "He always falls for this")
    match.relabel(match.header._replace(title="Beating Bo"))
    setup = read_saved(bo.game(world.start([ann, bo], match)).terms.setup)
    assert (setup.header.title, setup.notes) == (None, {})


def test_my_title_and_my_notes_stay_here_and_marks_of_help_do_not():
    world, (ann, bo), game = playing(turns=2)
    listeners = [Outside(world, topic) for topic in (game_topic(ann, game), club_topic(ann))]
    session = ann.open(game)
    session.relabel(session.match.header._replace(title="Beating Bo"))
    session.match.annotate({1: "He always falls for this"})
    session.note_help("hint")
    world.play([ann, bo], game, 2)
    games = [each for o in listeners for message in o.messages() for each in message.games]
    sent = [read_saved(each.history.code if each.history else each.terms.setup) for each in games]
    assert len(sent) > 3 and not any(match.header.title or match.notes for match in sent)
    assert bo.open(game).match.header.help == ("hint",)
    assert session.match.header.title == "Beating Bo" and session.match.notes


@pytest.mark.parametrize("allows_aids", [False, True])
def test_help_is_off_until_the_end_unless_the_table_allows_it(allows_aids):
    world = World(1)
    ann, bo = world.club("Ann", "Bo")
    game = ann.club.challenge(dice(), [ann.me, bo.me], allows_aids=allows_aids)
    world.wait()
    bo.game(game).accept()
    world.wait()
    assert cost_of_advice(bo.library, game.match(), None, ()).closed == "online" * (not allows_aids)
    game.resign()
    world.wait()
    assert not cost_of_advice(bo.library, game.match(), None, ()).closed


def test_a_duel_is_claimed_once_the_time_is_up_and_a_relay_has_answered():
    world, (ann, bo), game = playing(turns=1, limit=FIVE_MINUTES)
    bo.close()
    world.wait(game.deadline - world.clock.time() - 25)
    assert not game.may_claim and not claimed(world, ann, game)
    world.wait(6)
    assert game.may_claim and not game.may_propose_stand_in
    offline(world, ann)
    assert not claimed(world, ann, game)
    online(world, ann)
    assert game.phase is Phase.RUNNING and claimed(world, ann, game)
    bo.reload()
    assert agree([ann, bo], game) and (game.winners, bo.game(game).ending) == ((0,), FORFEIT)


def test_the_awaited_player_and_a_watcher_cannot_claim():
    world = World(1)
    ann, bo, cy = world.club("Ann", "Bo", "Cy")
    game = world.start([ann, bo], limit=FIVE_MINUTES)
    world.wait(400)
    assert [each.game(game).may_claim for each in (ann, bo, cy)] == [False, True, False]


def test_no_claim_is_made_against_a_turn_that_a_dead_socket_hid():
    world, (ann, bo), game = playing(turns=1, limit=FIVE_MINUTES)
    world.wait(300)
    world.relays[0].go_silent("Ann")
    bo.play_turn(game)
    world.wait(1)
    assert game.may_claim and not claimed(world, ann, game)
    world.wait()
    assert agree([ann, bo], game) and game.is_my_turn


def test_a_turn_that_never_left_does_not_undo_a_claim():
    world, (ann, bo), game = playing(turns=1, limit=FIVE_MINUTES)
    world.relays[0].go_silent("Bo")
    bo.play_turn(game)
    world.wait(1)
    bo.close()
    world.wait(400)
    assert claimed(world, ann, game)
    bo.reload()
    assert agree([ann, bo], game) and bo.game(game).ending == FORFEIT


def test_a_late_turn_does_not_undo_a_claim_that_the_relays_have_forgotten():
    world, (ann, bo), game = playing(turns=1, limit=FIVE_MINUTES)
    bo.close()
    world.wait(FIVE_MINUTES)
    assert claimed(world, ann, game)
    ann.close()
    world.wait(60 * DAY)
    bo.reload()
    world.play([bo], game, 1)
    assert bo.game(game).delivery is Delivery.DELIVERED and bo.game(game).awaited == 0
    ann.reload()
    world.wait()
    assert agree([ann, bo], game) and bo.game(game).ending == FORFEIT


def test_a_turn_that_was_played_offline_gives_the_next_player_the_whole_time():
    world, (ann, bo), game = playing(turns=1, limit=FIVE_MINUTES)
    offline(world, bo)
    bo.play_turn(game)
    world.wait(1000)
    assert bo.game(game).deadline is None and not bo.game(game).may_claim
    back = world.clock.time()
    online(world, bo)
    assert game.is_my_turn and game.deadline >= back + 299
    world.play([ann, bo], game, 3)
    assert agree([ann, bo], game)


def test_with_more_players_a_bot_stands_in_until_its_person_returns():
    world, people, game = playing(3, turns=1, limit=FIVE_MINUTES)
    ann, bo, cy = people
    bo.close()
    world.wait(300)
    assert claimed(world, ann, game)
    assert cy.game(game).is_my_turn and game.match().bot_in(1) == "veteran"
    world.play([ann, cy], game, 4)
    bo.reload()
    assert bo.open(game).bot_in(1) and not bo.game(game).may_claim
    bo.game(game).take_back()
    world.wait()
    world.play(people, game, 3)
    assert agree(people, game) and not game.match().bot_in(1) and not game.history.votes
    assert game.match().dice_checked


@pytest.mark.parametrize("at_once", [False, True])
def test_two_others_may_agree_on_a_stand_in_sooner(at_once):
    world, people, game = playing(3, turns=1)
    _ann, bo, cy = people
    deadline = game.deadline
    assert game.may_propose_stand_in and not bo.game(game).may_propose_stand_in
    game.propose_stand_in()
    if not at_once:
        world.wait()
        assert cy.game(game).proposers == {0} and not game.may_propose_stand_in
        assert not game.match().bot_in(1) and game.deadline == deadline
    cy.game(game).propose_stand_in()
    world.wait()
    assert agree(people, game) and game.match().bot_in(1) == "veteran"


def test_a_proposal_lapses_when_the_player_moves():
    world, people, game = playing(3, turns=1)
    game.propose_stand_in()
    world.wait()
    world.play(people, game, 1)
    assert agree(people, game) and not game.proposers and not game.history.votes


def test_the_board_knows_when_each_player_was_last_seen():
    world, (_ann, bo), game = playing(turns=2)
    moved = game.places()[1].seen
    assert world.clock.time() - 20 < moved == game.time
    bo.close()
    world.wait(DAY)
    assert game.places()[1].seen == moved
    bo.reload()
    assert game.places()[1].seen > moved + DAY


def test_a_second_tab_follows_and_sends_nothing_twice():
    world, (ann, bo), game = playing(turns=2)
    tab = Person(world, "Ann", ann.disk)
    world.wait()
    before = len(world.relays[0].offered)
    ann.play_turn(game)
    tab.clubs.stored_elsewhere(GAME_PREFIX + game.slot)
    world.wait()
    assert len(world.relays[0].offered) == before + 1 and agree([ann, tab, bo], game)


def test_phrases_ride_with_a_turn_or_go_alone():
    world, (ann, bo), game = playing(turns=2)
    world.wait()
    before = len(world.relays[0].offered)
    game.say("good_luck"), ann.play_turn(game)
    world.wait()
    assert len(world.relays[0].offered) == before + 1
    game.resign()
    world.wait()
    bo.game(game).say("good_game")
    world.wait()
    for person in ann, bo:
        said = [each[:2] for each in person.game(game).phrases()]
        assert said == [(0, "good_luck"), (1, "good_game")]


def test_last_words_do_not_wait_for_plenty_of_allowance():
    world, (ann, bo), game = playing()
    world.play([ann, bo], game, 5, seconds=1)
    game.resign()
    world.wait(1)
    game.say("good_game")
    world.wait(5)
    assert [said.phrase for said in bo.game(game).phrases()] == ["good_game"]
