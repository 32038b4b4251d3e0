"""The games that challenges offer."""

from app.features.online.protocol.codes import plain
from app.features.online.protocol.tables import goes_on
from app.play.starting.new_games import Entrant, new_id, rematch, seats_for
from app.saves.participation import Origin, taking_part
from pygame_core import GAMES, Header, Match


def set_up_for(match: Match) -> Match:
    """A game by link goes on as it stands. Any other begins anew, with sealed dice."""
    return plain(match.public()) if match.header.by_link and goes_on(match) else _anew(match)


def _anew(match: Match) -> Match:
    header = match.header._replace(seed=None, sealed=True, by_link=True, id=new_id(), daily=None)
    is_return_game = header.fair is not None and header.fair.number == 2
    deal = [step.event for step in match.steps if step.is_chance and not step.before.turn]
    return plain(Match(header, deal if is_return_game else ()))


def rematch_by_link(finished: Match) -> Match:
    return rematch(finished, taking_part(finished.header, Origin.OWN, ())).match


def next_set_up(finished: Match) -> Match:
    """Everyone moves up a seat."""
    return _anew(rematch_by_link(finished))


def fixture_set_up(game: str, number: int) -> Match:
    """The same whichever of the two asks."""
    options = (GAMES[game].quick_options or GAMES[game].standard_options)(number)
    return _anew(Match(Header(game, seats_for([Entrant(), Entrant()]), options=options)))


def are_alike(one: Match, other: Match) -> bool:
    """Whether who has agreed to play the one would as well play the other."""

    def essence(match: Match) -> tuple[object, ...]:
        header = match.header
        bots = [seat.bot for seat in header.seats]
        return header.game, header.options, bots, header.fair and header.fair.number, match.events

    return essence(one) == essence(other)
