"""Keeps my mistakes from a review, to be asked as puzzles."""

from app.features.puzzles.stored.mistakes import keep_mistake
from app.play.help.clear_mistakes import worth_asking
from app.saves.save import Save
from app.saves.store import Store
from app.saves.streak import local_time
from pygame_core import Header, Match, Seat
from pygame_core.link import write_fragment
from pygame_core.review import Review
from pygame_core.study import without_history


def keep_mistakes(store: Store, save: Save, match: Match, review: Review) -> None:
    """Of a finished game that is saved here."""
    game = match.game
    if game.teacher is None:
        return
    for decision in worth_asking(match, save.participation, review):
        position = without_history(game.teacher(), match.copy(decision.position))
        fragment = write_fragment(_anonymous(position))
        colours = position.header.colours
        keep_mistake(store, game.name, fragment, local_time().seconds, decision.move, colours)


def _anonymous(match: Match) -> Match:
    """Without names or a seed, so that a position is the same from whichever game it comes."""
    seats = tuple(Seat(f"Player {seat + 1}") for seat in range(match.state.players))
    events = (step.event for step in match.steps if not step.is_reseed)
    return Match(Header(match.game.name, seats, None, match.header.options), events)
