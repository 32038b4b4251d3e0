"""My friends' rows in My record."""

from collections import Counter

from app.features.online.device.clubs import Clubs
from app.features.online.device.names import member_names
from app.play.friends_results import FriendResults


def friends_results(clubs: Clubs, game: str) -> list[FriendResults]:
    """The same scores as under Friends, so with the games played on my other devices."""
    rows = []
    for club in clubs.all():
        scores, results = club.scores(club.me), club.results()
        for member, name in member_names(club).items():
            if score := scores.get((member, game)):
                slots = frozenset(each.slot for each in results if member in each.holders)
                rows.append(FriendResults(name, club.name, Counter(score._asdict()), slots))
    return rows
