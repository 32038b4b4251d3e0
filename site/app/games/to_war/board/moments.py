"""To War!'s great moments: a fight between warlords, and a breakthrough."""

from app.drawing.moments import Moment
from app.games.to_war.board.warriors.figures import figure_of
from app.games.to_war.unit_names import unit_name
from app.text import t
from pygame_core.match import Step
from pygame_core.to_war.armies import Unit
from pygame_core.to_war.rules import ToWar, path_of


def _leads(state: ToWar, seat: int, unit: Unit) -> bool:
    """An army of one's own has a warlord too, by whatever name."""
    return figure_of(state.armies[seat], unit).kind == "warlord"


def moment_of(step: Step[ToWar]) -> Moment | None:
    if not step.is_move:
        return None
    state = step.before
    mover, enemy = state.mover, 1 - state.mover
    result, marcher, defender = state.outcome(path_of(step.event))
    if result == "breaks":
        detail = t("war.moment.through", unit=unit_name(marcher))
        return Moment("breakthrough", t("war.breakthrough"), detail, mover, (enemy,))
    if defender is None or not (_leads(state, mover, marcher) and _leads(state, enemy, defender)):
        return None
    title = t("war.moment.duel")
    detail = t(f"war.moment.{result}", attack=marcher.attack, counter=defender.counter)
    if result == "ties":
        return Moment("duel", title, detail, None, (mover, enemy))
    victor = mover if result == "wins" else enemy
    return Moment("duel", title, detail, victor, (1 - victor,))
