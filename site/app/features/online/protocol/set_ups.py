"""The games that challenges offer."""

from app.features.online.protocol.codes import plain
from app.features.online.protocol.histories import owners
from app.features.online.protocol.tables import goes_on, needs_seals
from app.play.starting.new_games import Entrant, new_id, rematch, seats_for
from app.saves.participation import Origin, taking_part
from app.saves.versions import Relation, relation, shared_length
from pygame_core import GAMES, Header, Match


def set_up_for(match: Match) -> Match:
    """A game by link goes on as it stands. Any other begins anew, with sealed dice."""
    if not (match.header.by_link and goes_on(match)):
        return _anew(match)
    # Without its first seal the start would bring new ones, and roll the turn under way again.
    return plain(match if needs_seals(match.public()) else match.public())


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


def is_plain_duel(setup: Match) -> bool:
    """From the beginning, and with what the box holds."""
    usual = {option.key for option in setup.game.standard_options(0)}
    is_usual = {option.key for option in setup.header.options} <= usual
    return is_usual and not setup.steps and [seat.bot for seat in setup.header.seats] == [None] * 2


def is_rematch_for(setup: Match, finished: Match) -> bool:
    """The tally is not compared: a crossing move may have changed the result since."""

    def essence(match: Match) -> tuple[object, ...]:
        header = match.header
        bots = [seat.bot for seat in header.seats]
        return header.game, header.options, bots, header.fair and header.fair.number

    expected = next_set_up(finished)
    events = setup.events[: len(expected.steps)] if goes_on(setup) else setup.events
    return essence(setup) == essence(expected) and events == expected.events


def is_as_played(setup: Match, own: Match, seat: int) -> bool:
    """Whether a game by link is this device's, but for turns of others that have not come yet."""
    shared = shared_length(setup, own)
    return relation(own, setup) is not Relation.DIFFERENT and seat not in owners(setup)[shared:]
