"""The rules that matter for the first time, as a turn begins."""

from app.text import t
from pygame_core.age_of_war.castles import CASTLES, CLAN_OF, CLANS
from pygame_core.age_of_war.rules import CENTRE, AgeOfWar, after_taking, is_united, targets


def tips(state: AgeOfWar) -> dict[str, str]:
    if state.target is not None:
        return {}
    owners, found = state.owners, {}
    if owners.count(CENTRE) == 1:
        found["last"] = t("tip.last", castle=CASTLES[owners.index(CENTRE)].name)
    for castle in targets(owners, state.mover):
        name, clan = CASTLES[castle].name, CLAN_OF[castle]
        if owners[castle] != CENTRE:
            found["steal"] = t("tip.steal", castle=name)
        if len(clan.castles) > 1 and is_united(after_taking(owners, castle, state.mover), clan):
            found["clan"] = t("tip.clan", castle=name, clan=clan.name, points=clan.points)
    for clan in CLANS:
        if is_united(owners, clan):
            found["united"] = t("tip.united", clan=clan.name, points=clan.points)
    return found
