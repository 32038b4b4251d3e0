"""Today: each game's puzzle and battle, and the streak."""

from app.browser import device
from app.games import NAMES
from app.markup import Child, h
from app.play.today import battle_is_done
from app.saves.library import Listing
from app.saves.streak import local_time, streak
from app.text import plural, t
from app.ui.component import App, Page
from app.ui.controls import actions, link_button
from app.ui.link_rows import link_row
from app.views.game_rows import draw_soon
from pygame_core import GAMES


def _done(is_done: bool) -> Child:
    return is_done and h("span.standing", t("today.done"), data_done=True)


class TodayScreen(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._listing = Listing(app.store)

    def title(self) -> str:
        return t("front.today")

    def address(self) -> str:
        return "today"

    def body(self) -> Child:
        return [
            self._streak(),
            (
                [h("h2", GAMES[game].title), h("ul.games", self._puzzle(game), self._battle(game))]
                for game in NAMES
            ),
            self.app.navigator.offers("record")
            and actions(link_button(t("front.record"), "record", "small")),
        ]

    def _streak(self) -> Child:
        run = streak(self.app.store, local_time())
        return h(
            "p.streak" if run.has_today else "p.streak.open",
            bool(run.days) and [h("strong", plural("streak.days", run.days)), " "],
            not run.has_today and t("today.keep" if run.days else "today.begin"),
        )

    def _puzzle(self, game: str) -> Child:
        if not (GAMES[game].puzzles and self.app.navigator.offers("puzzles")):
            return None
        date = device.today()
        is_done = any(each.daily_puzzle_tries(game, date) is not None for each in self.app.features)
        # Once it is done, the plain address would lead past its result.
        address = f"puzzles-{game}{'-today' if is_done else ''}"
        return link_row(address, "mistake", t("front.puzzle"), t("today.puzzle_is"), _done(is_done))

    def _battle(self, game: str) -> Child:
        done = _done(battle_is_done(self.app.store, self._listing.saves(), game, device.today()))
        return link_row(f"daily-{game}", "flag", t("front.daily"), t("today.battle_is"), done)

    def stored_elsewhere(self, key: str, old: str | None, new: str | None) -> None:
        self._listing.note(key, new)
        draw_soon(self)
