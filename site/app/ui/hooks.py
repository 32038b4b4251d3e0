"""Where the rest of the site lets features have a say. Each works before their download."""

from collections.abc import Callable, Sequence
from typing import Protocol

from app.markup import Child, Markup
from app.play.friends_results import FriendResults
from app.play.session import Session
from app.saves.kinds import StoredKind
from app.saves.save import Save
from app.ui.challenges import Challenger
from pygame_core import Match
from pygame_core.review import Review


class ListSection(Protocol):
    def section(self) -> Child: ...

    def deleted_rows(self) -> list[Child]: ...


class Hooks:
    def open_first_address(self, open_address: Callable[[], None]) -> bool:
        """Whether this feature has called it, with something of its own before or after."""
        return False

    def look_at_storage(self) -> None:
        """The first screen is drawn, or a backup has been restored."""

    def stored_elsewhere(self, key: str, is_new: bool) -> None:
        """Another tab has changed the storage."""

    def stored_kinds(self) -> Sequence[StoredKind]:
        """What it stores, for backups."""
        return ()

    def screen_changed(self) -> None:
        pass

    def game_to_resume(self) -> Save | None:
        """A game that the first address opens in place of a new one."""
        return None

    def game_opened(self, session: Session) -> None:
        pass

    def game_reviewed(self, save: Save, match: Match, review: Review) -> None:
        """Of a finished game that is saved here."""

    def waiting_rows(self) -> Sequence[Markup]:
        """For the lists of running games."""
        return ()

    def warning_about(self, save: Save) -> str:
        """A few words for its row in a list."""
        return ""

    def saved_things(self) -> ListSection | None:
        """For My games."""
        return None

    def challenger(self) -> Challenger | None:
        """For the set-up screen."""
        return None

    def friends_results(self, game: str) -> Sequence[FriendResults]:
        """For My record."""
        return ()

    def daily_puzzle_tries(self, game: str, date: str) -> tuple[int, bool] | None:
        """How many it took (0 if the solution was shown) and whether a hint; None while open."""
        return None
