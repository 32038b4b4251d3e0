"""What every screen of online play is handed."""

from typing import Protocol, runtime_checkable

from app.features.online.browser import Attention
from app.features.online.device.clubs import Clubs
from app.features.online.device.game import OnlineGame
from app.features.online.protocol.links import Invitation
from app.features.online.transport.seam import Transport
from app.ui.component import App


class Online(Protocol):
    app: App
    clubs: Clubs
    transport: Transport
    attention: Attention

    def enter(self, game: OnlineGame) -> None:
        """Shows its board, or its table if it has not started."""

    def follow(self, invitation: Invitation, name: str) -> None:
        """The player has agreed to connect. Joins, and shows the table or the club."""


@runtime_checkable
class Live(Protocol):
    """A screen or dialog that follows the clubs while it is open."""

    def clubs_changed(self) -> None: ...


def address_of(game: OnlineGame) -> str:
    """It opens the table or the board, whichever there is by then."""
    return f"table-{game.id}" if game.club_id else game.watch_link().fragment()
