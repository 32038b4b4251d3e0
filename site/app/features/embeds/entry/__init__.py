"""The way to the Embed dialog, and what a page does when it is an embed."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from app.play.session import Session
from app.saves.save import Save
from app.ui.component import Dialog
from app.ui.feature import Feature, Route
from app.ui.requests import EmbedGame, Request
from app.views.coaching.costs import before_looking
from pygame_core.link import read_link

if TYPE_CHECKING:
    from app.features.embeds.stored import EmbeddedGame


class Embeds(Feature):
    name = "embeds"
    requests = (EmbedGame,)

    def routes(self) -> Mapping[str, Route]:
        return {"embed": self._open}

    def _open(self, link: str) -> Dialog:
        from app.features.embeds.dialog import EmbedDialog

        match = read_link(link) if link else None
        if match:
            before_looking(self.app, match)
        return EmbedDialog(self.app, match)

    def answer(self, request: Request) -> Dialog:
        from app.features.embeds.dialog import EmbedDialog

        assert isinstance(request, EmbedGame)
        return EmbedDialog(self.app, *request)

    @cached_property
    def _game(self) -> "EmbeddedGame | None":
        if not self.app.preferences.embedded:
            return None
        from app.features.embeds.entry.browser import identity
        from app.features.embeds.stored import EmbeddedGame

        return EmbeddedGame(self.app.library, identity())

    def open_first_address(self, open_address: Callable[[], None]) -> bool:
        if self._game:
            from app.features.embeds.entry.live_embed import open_embed

            open_embed(self.app, self._game, open_address)
        return self._game is not None

    def game_to_resume(self) -> Save | None:
        return self._game.running() if self._game else None

    def game_opened(self, session: Session) -> None:
        if self._game:
            self._game.remember(session.slot)
