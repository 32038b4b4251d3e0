"""What a big screen offers the room while it shows a game that its player only watches."""

from app.features.online.device.club_copy import Status
from app.features.online.device.clubs import Clubs
from app.features.online.device.game import OnlineGame
from app.features.online.protocol.roster import MOST_MEMBERS
from app.text import t


def code_to_scan(clubs: Clubs, game: OnlineGame) -> tuple[str, str]:
    """A link's fragment, and the words under its code. Only a member can let anyone in."""
    club = clubs.get(game.club_id)
    if club and club.name and club.status is Status.MEMBER and len(club.cards) < MOST_MEMBERS:
        return club.invitation().fragment(), t("clubs.scan_to_join", name=club.name)
    return game.watch_link().fragment(), t("online.scan_to_watch")
