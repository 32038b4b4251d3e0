"""The ways to online games, and connecting to the clubs that the player has agreed to."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from app.browser import boot, page
from app.browser.tasks import Tasks
from app.features.online.stored import CLUB_PREFIX, STORED_KINDS, has_clubs, take_unsaved_clubs
from app.markup import Markup
from app.play.friends_results import FriendResults
from app.play.session import Session
from app.saves.kinds import StoredKind
from app.saves.save import Save
from app.text import t
from app.ui.challenges import Challenger
from app.ui.feature import Feature, Opened, Route, game_named, nothing_more
from app.ui.requests import MoveOnline, PlayOnline, ReachFriends, Request
from pygame_core import Match
from pygame_core.review import Review

if TYPE_CHECKING:
    from app.features.online.routes import OnlineRoutes


class Online(Feature):
    name = "online"
    requests = (PlayOnline, MoveOnline, ReachFriends)
    _routes: "OnlineRoutes | None" = None

    def _connected(self) -> "OnlineRoutes":
        """Once the download is here."""
        from app.features.online.routes import OnlineRoutes

        if self._routes is None:
            take_unsaved_clubs(self.app.store, self.app.drafts)
            self._routes = OnlineRoutes(self.app, boot.script_of(self.name))
        return self._routes

    def obstacle(self) -> str:
        if not boot.has_feature(self.name):
            return t("friends.not_in_this_site")
        is_embed = page.is_framed() or self.app.preferences.embedded
        return t("friends.not_in_a_frame") if is_embed else ""

    def download_failure(self) -> str:
        return t("friends.not_loaded")

    def routes(self) -> Mapping[str, Route]:
        return {
            "online": self._invite,
            "friends": self._open_friends,
            "club": lambda rest: self._connected().people.club(rest),
            "result": lambda rest: self._connected().people.replay(rest),
            "table": lambda rest: self._connected().open_table(rest),
            **{
                word: partial(self._open_link, word)
                for word in ("invite", "live", "device", "join")
            },
        }

    def _invite(self, rest: str) -> Opened:
        from app.play.starting.seat_kinds import duel_with_a_friend
        from app.screens.setup.screen import SetupScreen

        self._connected()
        return SetupScreen(
            self.app, game_named(rest), duel_with_a_friend(self.app.settings["name"])
        )

    def _open_friends(self, rest: str) -> Opened:
        nothing_more(rest)
        return self._connected().people.friends()

    def _open_link(self, word: str, rest: str) -> Opened:
        return self._connected().open_link(f"{word}-{rest}")

    def answer(self, request: Request) -> Opened:
        if isinstance(request, MoveOnline):
            return self._connected().move_online(request.session)
        if isinstance(request, PlayOnline):
            self._connected().play(*request)
        if isinstance(request, ReachFriends):
            self._connected()
            request.then()
        return None

    def look_at_storage(self) -> None:
        if self._routes:
            self._routes.clubs.refresh()
        elif not self.obstacle() and has_clubs(self.app.store, self.app.drafts):
            self._tasks = Tasks(self.app.report)
            self._tasks.start(self._connect())

    async def _connect(self) -> None:
        with suppress(boot.Unavailable):
            await self.app.loader.feature(self.name)
            self._connected()

    def stored_elsewhere(self, key: str, is_new: bool) -> None:
        if self._routes:
            self._routes.clubs.stored_elsewhere(key)
        elif key.startswith(CLUB_PREFIX):
            self.look_at_storage()

    def stored_kinds(self) -> Sequence[StoredKind]:
        return STORED_KINDS

    def screen_changed(self) -> None:
        if self._routes:
            self._routes.screen_changed()

    def game_opened(self, session: Session) -> None:
        """It may be a rematch that has come by link."""
        if self._routes and session.match.header.by_link:
            self._routes.clubs.refresh()

    def waiting_rows(self) -> Sequence[Markup]:
        routes = self._routes
        return [*routes.people.waiting_rows(), *routes.lists.rows()] if routes else ()

    def game_reviewed(self, save: Save, match: Match, review: Review) -> None:
        if self._routes and save.daily:
            self._routes.people.note_daily()

    def challenger(self) -> Challenger | None:
        return self._routes.people.challenger if self._routes else None

    def friends_results(self, game: str) -> Sequence[FriendResults]:
        return self._routes.people.friends_results(game) if self._routes else ()

    def warning_about(self, save: Save) -> str:
        return self._routes.lists.warning_about(save) if self._routes else ""
