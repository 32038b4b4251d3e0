from app.play.starting.new_games import new_id, new_seed
from pygame_core.link import write_fragment
from tests.conftest import SEED
from wartable.online.simulated_people import World, seeded_entropy


def all_that_devices_draw():
    world = World(1)
    people = world.club("Ann", "Bo")
    game = world.start(people)
    world.play(people, game, turns=3)
    return new_id(), new_seed(), people[0].me, write_fragment(people[0].open(game).match)


def test_ids_seeds_keys_and_sealed_dice_follow_the_seed():
    first, again, other = (seeded_entropy(seed)(all_that_devices_draw)() for seed in (1, 1, 2))
    assert first == again
    assert not set(first) & set(other)


def test_a_test_is_seeded_without_asking():
    drawn = new_seed()
    with seeded_entropy(SEED):
        assert new_seed() == drawn
