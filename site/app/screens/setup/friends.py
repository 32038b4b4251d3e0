"""How a new game's friends are reached: online where that can be, and otherwise by link."""

from collections.abc import Callable, Mapping, Sequence

from app.markup import Child, h
from app.play.starting.seat_kinds import BY_LINK, FRIEND, HERE
from app.play.starting.set_ups import Draft
from app.text import t
from app.ui.challenges import Challenger, Invitee
from app.ui.component import App
from app.ui.controls import checkbox
from app.ui.requests import ReachFriends


class Friends:
    def __init__(self, app: App, changed: Callable[[], None]) -> None:
        self._app, self._changed = app, changed
        self._is_offered = app.navigator.offers(ReachFriends)
        self._failure = ""
        """Why online play could not be downloaded."""
        self.invitees: Mapping[str, Invitee] = {}
        self.look()

    @property
    def challenger(self) -> Challenger | None:
        """None until online play is downloaded."""
        return next(filter(None, (feature.challenger() for feature in self._app.features)), None)

    def look(self) -> bool:
        """Whether other people can be invited than before."""
        before = self.invitees
        self.invitees = challenger.invitees() if (challenger := self.challenger) else {}
        return self.invitees != before

    def _must_be_online(self, kinds: Sequence[str]) -> bool:
        return any(kind in self.invitees for kind in kinds)

    def _may_be_online(self, kinds: Sequence[str]) -> bool:
        """There a device plays one seat."""
        return FRIEND in kinds and self._is_offered and not self._failure and kinds.count(HERE) < 2

    def are_online(self, kinds: Sequence[str], draft: Draft) -> bool:
        is_wanted = self._may_be_online(kinds) and draft.get(BY_LINK) != "on"
        return is_wanted or self._must_be_online(kinds)

    def prepare(self, kinds: Sequence[str], draft: Draft) -> None:
        """Downloads online play if these seats need it. That connects to nobody."""
        if self.are_online(kinds, draft) and not self.challenger:
            self._app.navigator.ask(ReachFriends(self._changed), self._failed)

    def try_again(self) -> None:
        self._failure = ""

    def _failed(self, cause: str) -> None:
        self._failure = cause
        self._changed()

    def fields(self, kinds: Sequence[str], draft: Draft) -> Child:
        challenger, is_online = self.challenger, self.are_online(kinds, draft)
        has_choice = self._may_be_online(kinds) and not self._must_be_online(kinds)
        is_crowded = self._is_offered and kinds.count(HERE) > 1
        why = self._failure or (t("setup.crowded") if is_crowded else "")
        return [
            has_choice and checkbox(BY_LINK, not is_online, t("setup.by_link_instead")),
            challenger.fields(kinds, draft) if is_online and challenger else None,
            FRIEND in kinds and not is_online and h("p.tip", why and f"{why} ", t("setup.by_link")),
        ]
