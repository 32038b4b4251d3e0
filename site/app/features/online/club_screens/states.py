"""How a club's game or fixture stands, in a few words."""

from typing import NamedTuple

from app.features.online.club_screens.names import Names
from app.features.online.device.club import Club, Fixture
from app.features.online.device.club_copy import Status
from app.features.online.device.game import OnlineGame, Phase
from app.text import t


class RowStatus(NamedTuple):
    words: str
    is_mine: bool = False
    """Whether it waits for this player."""


def players_of(game: OnlineGame, names: Names) -> list[str]:
    """By seat. Only a bot's name takes replaying the game, which a long list cannot afford."""
    if game.holders and all(game.holders):
        return [names[member] for member in game.holders]
    return [
        names[place.member] if place.member else "…" if place.state == "free" else place.name
        for place in game.places()
    ]


def state_of(game: OnlineGame, names: Names) -> RowStatus:
    players = players_of(game, names)
    if game.is_my_turn:
        return RowStatus(t("status.your_turn"), is_mine=True)
    if game.awaited is not None:
        return RowStatus(t("status.turn", name=players[game.awaited]))
    if len(game.winners) == 1:
        return RowStatus(t("result.wins", name=players[game.winners[0]]))
    if game.winners:
        return RowStatus(t("games.drawn" if len(game.winners) == len(players) else "games.shared"))
    if game.awaits_my_answer:
        return RowStatus(t("online.accept"), is_mine=True)
    states = [place.state for place in game.places()]
    if "declined" in states:
        return RowStatus(t("online.place_declined"))
    if "invited" in states:
        return RowStatus(t("status.waiting", name=players[states.index("invited")]))
    return RowStatus(t("clubs.seat_free" if "free" in states else "online.not_started"))


def ending_of(game: OnlineGame) -> str:
    """Empty for a game that was played out."""
    return game.ending and t(f"clubs.by_{game.ending}")


def is_settled(club: Club, fixture: Fixture) -> bool:
    """Whether it has a result, or can never have one."""
    if fixture.game and fixture.game.phase in (Phase.RUNNING, Phase.OVER):
        return fixture.game.phase is Phase.OVER
    return not {fixture.first, fixture.second} <= club.cards.keys()


def state_of_fixture(club: Club, fixture: Fixture, names: Names) -> RowStatus:
    game = fixture.game
    if is_settled(club, fixture) and not (game and game.winners):
        return RowStatus(t("clubs.not_played"))
    is_mine = club.status is Status.MEMBER and club.me in (fixture.first, fixture.second)
    if is_mine and (game is None or game.may_accept):
        return RowStatus(t("online.accept"), is_mine=True)
    return state_of(game, names) if game else RowStatus(t("online.not_started"))
