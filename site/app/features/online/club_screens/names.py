"""What members and clubs are called on screen."""

from app.features.online.device.club import Club, Score
from app.features.online.device.names import member_names
from app.text import t


class Names:
    """For one drawing of a club. It also knows those who have gone."""

    def __init__(self, club: Club) -> None:
        self._club, self.present = club, member_names(club)
        self._known = dict(self.present)

    def __getitem__(self, member: str) -> str:
        if member not in self._known:
            self._known[member] = self._club.name_of(member) or t("clubs.former_member")
        return self._known[member]


def is_pair(club: Club) -> bool:
    """Two friends, who never meet the word club."""
    return not club.name and len(club.cards) <= 2


def club_title(club: Club) -> str:
    """A club without a name goes by those of the others in it."""
    others = [name for member, name in member_names(club).items() if member != club.me]
    gone = [card.name for member, card in club.roster.latest_cards().items() if member != club.me]
    nobody = t("seat.default" if gone else "online.invitation")
    return club.name or ", ".join(others or filter(None, gone)) or nobody


def halves(points: float) -> str:
    whole = int(points)
    return str(whole) if whole == points else f"{whole or ''}½"


def score_text(score: Score) -> str:
    """A draw gives each half a point, as in a league."""
    return "–".join(halves(games + score.drawn / 2) for games in (score.won, score.lost))
