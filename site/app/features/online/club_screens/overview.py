"""What the lists say of friends and clubs, and in which order."""

from collections.abc import Sequence

from app.features.online.club_screens.names import is_pair
from app.features.online.club_screens.states import is_settled
from app.features.online.device.club import Club
from app.features.online.device.club_copy import Status
from app.features.online.device.clubs import Friend
from app.features.online.device.game import OnlineGame
from app.features.online.device.names import member_names
from app.features.online.protocol.leagues import League
from app.features.online.protocol.tables import WEEK
from app.text import t

_JUST_COME = 3600
"""Seconds. Someone who only shares a name is not asked for longer."""


def needs_a_row(club: Club) -> bool:
    """Not one that is listed as a friend or an open table, nor one that has ended with nothing."""
    if club.membership.has_ended:
        return bool(club.results() or (club.name and club.has_standing))
    is_listed = is_pair(club) and (len(club.cards) == 2 or bool(club.tables()))
    return not (is_listed and club.status is Status.MEMBER)


def is_worth_showing(table: OnlineGame) -> bool:
    """That someone has declined concerns only those who are still at the table, or asked to it."""
    is_declined = any(place.state == "declined" for place in table.places())
    return not is_declined or table.my_seat is not None or table.awaits_my_answer


def latest_first(friends: Sequence[Friend]) -> list[Friend]:
    """By our last game, and then the newest friend first."""
    played: dict[tuple[str, str], int] = {}
    for club in {friend.club.id: friend.club for friend in friends}.values():
        for game in reversed([*club.running(), *club.results()]):
            if club.me in game.holders:
                played |= {(club.id, member): game.time for member in game.holders}
    return sorted(friends, key=lambda each: played.get((each.club.id, each.member), 0))[::-1]


def known_from(friend: Friend, friends: Sequence[Friend]) -> str:
    """Someone has a row for each club that we share, since a key is for one club alone."""
    club = friend.club
    if club.name:
        return t("clubs.in_club", name=club.name)
    if others := [n for m, n in member_names(club).items() if m not in (club.me, friend.member)]:
        return t("clubs.in_group", names=", ".join(others))
    return t("clubs.in_pair") if sum(each.name == friend.name for each in friends) > 1 else ""


def times_seen(club: Club) -> dict[str, int]:
    """By member. A card is renewed only when the site is opened, so a turn may be later."""
    seen = {member: card.time for member, card in club.cards.items()}
    for game in (*club.running(), *club.results()[: len(seen)]):
        for mark in game.history.marks if game.history else ():
            if (member := game.holders[mark.seat]) in seen:
                seen[member] = max(seen[member], mark.time)
    return seen


def question_about_identity(club: Club, now: float) -> tuple[str, str] | None:
    """The key that it is about, and its words. One at a time, however many ask."""
    for request in club.requests():
        return request.key, t("clubs.asks_back", name=member_names(club)[request.member])
    has_just_come = club.me in club.cards and now < club.cards[club.me].joined + _JUST_COME
    if first := has_just_come and club.namesake():
        return club.key, t("clubs.namesake", name=member_names(club)[first])
    return None


def new_league(club: Club, now: float) -> League | None:
    """For a week, or until a game of mine in it has been asked for."""
    for league in club.leagues()[:1] if club.status is Status.MEMBER else ():
        if now < league.time + WEEK:
            mine = [each for each in club.fixtures(league) if club.me in (each.first, each.second)]
            if not (any(each.game for each in mine) or all(is_settled(club, f) for f in mine)):
                return league
    return None
