"""The front page. Its HTML is in front.html, so that it shows before Python runs."""

from app.browser import page
from app.markup import Markup, h, join
from app.play.standings.results import waits_for_me
from app.saves.library import Listing
from app.saves.streak import local_time, streak
from app.text import plural, t
from app.ui.component import App, Screen
from app.views.game_rows import draw_soon, game_row, waiting_rows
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
        rows = self._rows()
        markup = join(h("h2", t("front.continue")), h("ul.games", rows)) if rows else join()
        page.element("running").innerHTML = markup
        for game in GAMES:
            level = t(f"level.{self.app.preferences.level_in(game)}")
            opponent = page.find(f'#front [href="#new-{game}"] [data-opponent]')
            opponent.textContent = t("front.against", level=level)
        days = streak(self.app.store, local_time()).days
        is_shown = days >= _SHORTEST_STREAK_SHOWN
        words = plural("streak.days", days) if is_shown else t("front.today_is")
        page.element("today-is").textContent = words

    def _rows(self) -> list[Markup]:
        """All that friends wait for, then what I can play on with, then what I wait for."""
        running = self._listing.running()
        due = [save for save in running if waits_for_me(save)]
        rest = [save for save in running if not waits_for_me(save)]
        rest.sort(key=lambda save: save.by_link)
        return [
            *(game_row(self.app, save) for save in due),
            *waiting_rows(self.app),
            *(game_row(self.app, save) for save in rest[: max(0, _RUNNING_SHOWN - len(due))]),
        ]

    def stored_elsewhere(self, key: str, old: str | None, new: str | None) -> None:
        self._listing.note(key, new)
        draw_soon(self)
