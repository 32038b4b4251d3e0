"""What the parts of a club's page have in common."""

from collections.abc import Callable

from app.features.online.club_screens.names import Names
from app.features.online.device.club import Club
from app.features.online.device.club_copy import Status
from app.features.online.screens.context import Online
from app.markup import Child
from app.ui.component import Component


class ClubPart(Component):
    def __init__(self, online: Online, club: Club, redraw: Callable[[], None]) -> None:
        super().__init__(online.app)
        self.online, self.club, self.redraw = online, club, redraw

    @property
    def is_member(self) -> bool:
        """One who has left can still look."""
        return self.club.status is Status.MEMBER

    def markup(self, names: Names) -> Child:
        raise NotImplementedError
