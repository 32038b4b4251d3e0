"""What a player who was away is told, on simulated relays."""

from app.features.online.screens.unseen import (
    EndWatcher,
    note_seen,
    said_before_my_turn,
    unseen_results,
)
from tests.site.features.online.people import playing


def unseen(person):
    return [game.id for game in unseen_results(person.clubs, person.library.store)]


def test_an_end_that_came_unwatched_is_news_until_it_is_seen():
    world, people, game = playing(3, turns=1)
    ann, bo, cy = people
    watchers = [EndWatcher(person.clubs, person.library.store) for person in people]
    for person in (ann, bo):
        person.game(game).resign()
        world.wait()
    for watcher, address in zip(watchers, (f"game-{game.slot}", "", ""), strict=True):
        watcher.update(address)
    cy.reload()
    assert [unseen(person) for person in people] == [[], [], [game.id]]
    assert note_seen(cy.library.store, game.id) and not note_seen(cy.library.store, game.id)
    assert unseen(cy) == []


def test_a_phrase_is_news_until_i_have_played():
    world, (ann, bo), game = playing()
    game.say("hello")
    world.play([ann], game, 1)
    assert bo.game(game).phrases() and not said_before_my_turn(bo.game(game))
    world.play([bo], game, 1)
    assert said_before_my_turn(bo.game(game)) == set(game.phrases())
