"""The front page. Its HTML is in front.html, so that it shows before Python runs."""

from app.browser import device, page
from app.markup import h, join
from app.play.standings.results import waits_for_me
from app.play.today import battle_is_done
from app.saves.library import Listing
from app.saves.streak import Streak, streak, this_moment
from app.text import plural, t
from app.ui.component import App, Screen
from app.ui.done_mark import mark_done
from app.views.game_rows import draw_soon, due_first, game_row, waiting_rows
from pygame_core import GAMES

_RUNNING_SHOWN = 3
_SHORTEST_STREAK_SHOWN = 2


class FrontScreen(Screen):
    layout = "front"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._listing = Listing(app.store)

    def title(self) -> str:
        return ""

    def address(self) -> str:
        return ""

    def draw(self) -> None:
        running = due_first(self._listing.running())
        shown = max(_RUNNING_SHOWN, sum(map(waits_for_me, running)))
        rows = [*(game_row(self.app, save) for save in running[:shown]), *waiting_rows(self.app)]
        markup = join(h("h2", t("front.continue")), h("ul.games", rows)) if rows else join()
        page.element("running").innerHTML = markup
        run = streak(self.app.store, this_moment())
        for game in GAMES:
            self._draw_card(game, run)

    def _draw_card(self, game: str, run: Streak) -> None:
        card = page.find(f'.game[aria-labelledby="{game}-title"]')
        level = t(f"level.{self.app.preferences.level_in(game)}")
        card.querySelector("[data-opponent]").textContent = t("front.against", level=level)
        store, date = self.app.store, device.today()
        battle = card.querySelector('[href^="#daily-"]')
        mark_done(battle, "front.daily", battle_is_done(store, self._listing.saves(), game, date))
        for feature in self.app.features:
            feature.mark_front_card(game, card)
        if shown := card.querySelector(".streak"):
            shown.remove()
        if run.days >= _SHORTEST_STREAK_SHOWN:
            open_today = not run.has_today and h("span.unseen", ". ", t("streak.not_yet"))
            tag = "span.streak" if run.has_today else "span.streak.open"
            days = h(tag, plural("streak.days", run.days), open_today)
            battle.insertAdjacentHTML("afterend", days)

    def stored_elsewhere(self, key: str, old: str | None, new: str | None) -> None:
        self._listing.note(key, new)
        draw_soon(self)
