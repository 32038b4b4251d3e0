"""Age of War's great moments: a steal, and a clan that is united."""

from app.drawing.moments import Moment
from app.games.age_of_war.board.siege import outcome_of
from app.text import plural, t
from pygame_core.age_of_war.castles import CASTLES, CLAN_OF
from pygame_core.age_of_war.rules import AgeOfWar
from pygame_core.match import Step


def moment_of(step: Step[AgeOfWar]) -> Moment | None:
    before = step.before
    if step.after.owners == before.owners:
        return None
    (castle, _, _, ending), _, victim = outcome_of(step)
    if castle is None or ending == "taken":
        return None
    others = tuple(seat for seat in range(before.players) if seat != before.mover)
    losers = others if victim is None else (victim,)
    if ending == "stolen":
        detail = t("age.moment.changes_hands", castle=CASTLES[castle].name)
        return Moment("steal", t("age.moment.steal"), detail, before.mover, losers)
    name, points, _ = CLAN_OF[castle]
    detail = t("age.moment.safe", clan=name, points=plural("age.points", points))
    return Moment("clan", t("age.moment.clan"), detail, before.mover, losers)
