"""What 16 members with 1,000 results cost, and a newcomer's catching up with them.

python -m wartable.online.full_club [--results 1000]
"""

import argparse
import time
from random import Random
from typing import NamedTuple

from app.features.online.protocol import drafts
from app.features.online.protocol.games import SignedGame
from app.features.online.protocol.roster import MOST_MEMBERS
from app.features.online.protocol.set_ups import fixture_set_up
from app.features.online.protocol.tables import WEEK, Answer
from app.features.online.stored import CLUB_GAME_PREFIX, CLUB_PREFIX
from pygame_core import GAMES
from pygame_core.header import LONGEST_NAME
from wartable.online.simulated_people import Person, World, seeded_entropy


class Figures(NamedTuple):
    stored_characters: int
    """For the club and its results, without the saves of one's own games."""
    longest_message: int
    messages_to_catch_up: int
    minutes_to_catch_up: int
    milliseconds_to_load: int
    """Of processor time, for a page to read it all and list the friends with their scores."""


def add_result(host: Person, guest: Person, game: str, random: Random) -> None:
    """A whole game of novices, signed by both as it would be after its last turns."""
    people, club = (host.club, guest.club), host.club
    table = club.games.open_table(fixture_set_up(game, 0), (host.me, guest.me), WEEK, False, "")
    terms, signer = table.terms, guest.club.signer()
    yes = Answer(signer.now, signer.member, signer.key, guest.club.seal_for(terms))
    answers = {0: table.signed.answers[0], 1: guest.club.signed(yes, terms.id)}
    history = drafts.started(
        terms, answers, {host.me: host.name, guest.me: guest.name}, {}, club.signer()
    )
    match, ends = history.match(), {}
    secrets = [terms.dice_secret(each.membership.key) for each in people]
    novice = match.game.mind().bot("novice")
    while not match.over:
        roller = match.roller
        if match.value_due:
            match.append(match.reveal_event(roller, secrets[roller]) or "")
        elif match.state.chance_due:
            match.play_chance()
        else:
            match.play_bot(novice, random)
        ends[roller] = len(match.steps)
    for seat, end in sorted(ends.items(), key=lambda item: item[1]):
        history = drafts.with_turns(terms, history, match.copy(end), (), people[seat].signer())
    club.games.merge(SignedGame(terms, (), history))


@seeded_entropy(0)
def measure(results: int, members: int = MOST_MEMBERS) -> Figures:
    """One member has them all and is present. The relays have none, and another member returns."""
    world, random = World(), Random(0)
    people = world.club(*(f"{number} ".ljust(LONGEST_NAME, "å") for number in range(members)))
    keeper, returner = people[0], people[-1]
    for person in people:
        person.close()
    for number in range(results):
        add_result(keeper, people[1 + number % (members - 1)], list(GAMES)[number % 2], random)
        world.wait(600)
    world.wait(60 * 86_400)
    before, minutes = len(world.relays[0].offered), 0
    keeper.load()
    returner.load()
    while len(returner.club.results()) < results:
        world.wait(60)
        minutes += 1
        assert minutes < 120, "it does not catch up"
    stored = returner.disk.items().items()
    offered = world.relays[0].offered
    returner.close()
    start = time.process_time()
    returner.load()
    returner.clubs.friends()
    loading = time.process_time() - start
    return Figures(
        sum(len(k) + len(v) for k, v in stored if k.startswith((CLUB_PREFIX, CLUB_GAME_PREFIX))),
        max(len(offer.event.content) for relay in world.relays for offer in relay.offered),
        len(offered) - before,
        minutes,
        round(1000 * loading),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=1000)
    for name, figure in measure(parser.parse_args().results)._asdict().items():
        print(f"{name.replace('_', ' ')}: {figure:,}")


if __name__ == "__main__":
    main()
