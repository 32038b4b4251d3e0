"""The ways to online games, and connecting those that the player has agreed to."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from app.browser import boot, page
from app.browser.tasks import Tasks
from app.features.online.stored import ROOM_PREFIX, ROOMS, live_rooms, open_tables
from app.games import spec_for
from app.markup import Markup, h
from app.saves.kinds import StoredKind
from app.text import t
from app.ui.feature import Feature, Opened, Route, game_named
from app.ui.icons import icon
from app.ui.requests import MoveOnline, PlayOnline, Request
from pygame_core import GAMES

if TYPE_CHECKING:
    from app.features.online.routes import OnlineRoutes


class Online(Feature):
    name = "online"
    requests = (PlayOnline, MoveOnline)
    _routes: "OnlineRoutes | None" = None

    def _connected(self) -> "OnlineRoutes":
        """Once the download is here."""
        from app.features.online.routes import OnlineRoutes

        if self._routes is None:
            self._routes = OnlineRoutes(self.app, boot.script_of(self.name))
            self.app.clock.call_later(0, self._routes.refresh)
        return self._routes

    def obstacle(self) -> str:
        if not boot.has_feature(self.name):
            return t("friends.not_in_this_site")
        is_embed = page.is_framed() or self.app.preferences.embedded
        return t("friends.not_in_a_frame") if is_embed else ""

    def download_failure(self) -> str:
        return t("friends.not_loaded")

    def routes(self) -> Mapping[str, Route]:
        return {word: partial(self._open, word) for word in ("online", "join", "table")}

    def _open(self, word: str, rest: str) -> Opened:
        rest = game_named(rest) if word == "online" else rest
        return self._connected().open_address(f"{word}-{rest}")

    def answer(self, request: Request) -> None:
        if isinstance(request, PlayOnline):
            self._connected().play(*request)
        elif isinstance(request, MoveOnline):
            self._connected().host(request.session)

    def look_at_storage(self) -> None:
        if self._routes:
            self._routes.refresh()
        elif not self.obstacle() and live_rooms(self.app.store, time.time()):
            self._tasks = Tasks(self.app.report)
            self._tasks.start(self._connect())

    async def _connect(self) -> None:
        with suppress(boot.Unavailable):
            await self.app.loader.feature(self.name)
            self._connected()

    def stored_elsewhere(self, key: str, is_new: bool) -> None:
        if self._routes:
            self._routes.stored_elsewhere(key)
        if is_new and key.startswith(ROOM_PREFIX):
            self.look_at_storage()

    def stored_kinds(self) -> Sequence[StoredKind]:
        return (ROOMS,)

    def screen_changed(self) -> None:
        if self._routes:
            self._routes.screen_changed()

    def waiting_rows(self) -> Sequence[Markup]:
        return [_open_table_row(*table) for table in open_tables(self.app.store).items()]


def _open_table_row(room: str, game: str) -> Markup:
    name = h("span.about", h("bdi", t("friends.table", game=GAMES[game].title)))
    standing = h("span.standing", t("friends.gathering"))
    return h("li", h("a", icon(spec_for(game).icon), name, standing, href=f"#table-{room}"))
