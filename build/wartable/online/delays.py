"""How long a finished turn takes to become the other player's, on four simulated relays."""

from typing import NamedTuple

from app.features.online.device.game import OnlineGame, Phase
from wartable.online.simulated_people import Person, World, set_up

_TICK = 0.05
SECONDS_A_CHOICE = 1
SECONDS_A_GAME_VISITED = 3


def _wait_until_due(world: World, person: Person, game: OnlineGame) -> float:
    start = world.clock.now()
    while (theirs := person.clubs.game(game.id)) is None or not (
        theirs.is_my_turn or theirs.phase is Phase.OVER
    ):
        world.wait(_TICK)
        assert world.clock.now() < start + 3600, "The turn never came"
    return world.clock.now() - start


def fast_duel(world: World, game: str) -> list[float]:
    """From the invitation on, with no time for the allowance to come back before the first turn."""
    mover = Person(world, "Ann")
    club = mover.clubs.found("Ann")
    table = club.challenge(set_up(game), [club.me, ""])
    world.wait(5)
    other, waits = world.join("Bo", club.invitation(table)), []
    _wait_until_due(world, mover, table)
    while mover.game(table).phase is not Phase.OVER:
        while mover.game(table).is_my_turn:
            world.wait(SECONDS_A_CHOICE - _TICK)
            mover.choose(table)
            world.wait(_TICK)
        waits.append(_TICK + _wait_until_due(world, other, table))
        mover, other = other, mover
    return waits


class ManyGames(NamedTuple):
    waits: list[float]
    is_in_order: bool


def many_games(world: World, count: int = 20, rounds: int = 3) -> ManyGames:
    """Two people who both go through their due games without a pause, the oldest first."""
    people = world.club("Ann", "Bo")
    for number in range(count):
        world.start(people[::-1] if number % 2 else people, set_up("age-of-war"))
    waits: list[float] = []
    on_the_way: dict[Person, dict[str, float]] = {person: {} for person in people}
    is_in_order, turns = True, count * rounds
    while turns or any(on_the_way.values()):
        for mover, other in (people, people[::-1]) if turns else ():
            for game in mover.clubs.due_games()[:1]:
                mover.play_turn(game)
                mover.leave_board()
                on_the_way[other][game.id] = world.clock.now()
        turns = max(0, turns - 1)
        for _ in range(round(SECONDS_A_GAME_VISITED / _TICK)):
            world.wait(_TICK)
            for person, made in on_the_way.items():
                due = {game.id for game in person.clubs.due_games()} if made else set()
                arrived = [id for id in made if id in due or person.game(id).phase is Phase.OVER]
                is_in_order &= arrived == list(made)[: len(arrived)]
                waits += [world.clock.now() - made.pop(id) for id in arrived]
        assert world.clock.now() < 86_400, "A turn never came"
    return ManyGames(waits, is_in_order)
