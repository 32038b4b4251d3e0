"""The mistakes that Age of War's lessons warn of."""

from pygame_core.age_of_war.bots.comparisons import CLEARLY_SAFER, once_in_a_roll, theft_odds
from pygame_core.age_of_war.bots.reasons import blocks, share_of_win, unites
from pygame_core.age_of_war.castles import CLAN_OF, DICE
from pygame_core.age_of_war.odds import Fill, fill_odds, read_fill
from pygame_core.age_of_war.rules import CENTRE, DROP, AgeOfWar

_LONG_SHOT = 1 / 3


def habit(state: AgeOfWar, better: str, worse: str) -> str | None:
    wanted, played = (None if move == DROP else read_fill(move) for move in (better, worse))
    if wanted and played and wanted.castle == played.castle:
        is_rarer = once_in_a_roll(wanted.line, DICE) < once_in_a_roll(played.line, DICE)
        return "rare_line" if is_rarer else None
    odds, own_odds = (fill_odds(state, fill) if fill else 0.0 for fill in (wanted, played))
    if played and own_odds and share_of_win(state, played.castle) == 0:
        return "ending"
    if state.target is not None:
        return None
    if played and own_odds < _LONG_SHOT and (wanted is None or odds >= _LONG_SHOT):
        return "drop"
    return _overlooked(state, wanted, played) if wanted and odds else None


def _overlooked(state: AgeOfWar, wanted: Fill, played: Fill | None) -> str | None:
    """What the better castle offers, and the other move does not."""
    for code, offers in (("clans", _completes_a_clan), ("block", blocks), ("steal", _is_held)):
        if offers(state, wanted.castle) and not (played and offers(state, played.castle)):
            return code
    # Nothing is stolen after the last castle.
    if played is None or any(share_of_win(state, f.castle) is not None for f in (wanted, played)):
        return None
    risk = theft_odds(state, played.castle) - theft_odds(state, wanted.castle)
    return "keep" if risk > CLEARLY_SAFER else None


def _completes_a_clan(state: AgeOfWar, castle: int) -> bool:
    return len(CLAN_OF[castle].castles) > 1 and unites(state, castle)


def _is_held(state: AgeOfWar, castle: int) -> bool:
    return state.owners[castle] != CENTRE
