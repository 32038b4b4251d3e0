"""The end of a game: its result over the board, and the ways on from there."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from app.browser import page
from app.browser.canvas import sound
from app.browser.canvas.inline_pictures import InlinePictures
from app.markup import Child, Markup, h
from app.play.session import Session
from app.play.standings import series
from app.play.standings.ladder import Suggestion, suggestion
from app.play.starting.new_games import rematch, suggested_game
from app.play.what_counts import gets_score
from app.saves.library import Listing
from app.text import t
from app.ui.component import App, Component
from app.ui.controls import button
from app.ui.requests import ReviewGame
from app.views.telling.battle import battle_title
from app.views.telling.faces import face
from app.views.telling.result import dice_mark, folded_result, help_mark, result_card, standings
from app.views.telling.story import headline_for, verdict


class OnlineEnding(NamedTuple):
    """Where a game online ends differently."""

    rematch: Callable[[], None] | None
    """None for one who only watches."""
    remarks: Callable[[], Child]
    owes_link: Callable[[], bool]


class Ending(Component):
    def __init__(
        self, app: App, session: Session, redraw: Callable[[], None], send: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._session, self._redraw, self._send = session, redraw, send
        self._pictures = InlinePictures()
        self._folded = False
        self._suggested: tuple[tuple[str, ...], Suggestion | None] | None = None
        self.is_shown = False
        self.online: OnlineEnding | None = None

    def markup(self) -> Child:
        match, lineup = self._session.match, self._session.lineup
        winners = self._session.winners
        if self._folded:
            return folded_result(winners, lineup, self.on_fold_result)
        # The tally comes first: it may name another winner than this game's.
        sections = [
            self._tally(),
            match.header.daily and h("p.tally", battle_title(match, self._session.participation)),
            h("p.verdict", verdict(match, lineup.names)),
            self.online and self.online.remarks(),
            match.state.over and standings(match, winners, lineup, self._pictures.place),
            help_mark(match),
            dice_mark(match),
        ]
        bots = [seat.bot for seat in match.header.seats]
        return result_card(winners, lineup, bots, sections, self._buttons(), self.on_fold_result)

    def _tally(self) -> Child:
        match, names = self._session.match, self._session.lineup.names
        standing = series.standing(match)
        if standing is None:
            return None
        fair = series.fair_text(match, names)
        return h("p.tally", series.standing_text(standing, names), fair and h("small", fair))

    def draw(self) -> None:
        """Call once the markup stands in the page."""
        if self.is_shown:
            self._pictures.paint(page.element("overlay"))

    def _buttons(self) -> Child:
        session = self._session
        review = button(t("result.review"), self.on_review, data_review=True)
        again = partial(
            button, series.rematch_label(session.match.header), self.on_rematch, data_rematch=True
        )
        if gets_score(self.app.library, session):
            buttons = [button(t("daily.see_score"), self.on_daily_score, style="primary"), review]
        elif self.online and not self.online.rematch:
            buttons = [review]
        elif self.online.owes_link() if self.online else session.owes_link:
            buttons = [button(t("result.send"), self._send, style="primary"), review, again()]
        elif next_up := self._suggestion():
            style = "" if next_up.leads else "primary"
            buttons = [self._suggested_button(next_up), again(style=style), review]
        else:
            buttons = [again(style="primary"), review]
        if not self.app.preferences.embedded:
            buttons.append(button(t("menu.home"), self.app.navigator.go, ""))
        return buttons

    def _suggestion(self) -> Suggestion | None:
        """Worked out once for each end, of which undo can bring another."""
        match, participation = self._session.match, self._session.participation
        if self.app.preferences.embedded:
            return None
        if self._suggested is None or self._suggested[0] != tuple(match.events):
            found = suggestion(match, participation, lambda: Listing(self.app.store).saves())
            self._suggested = tuple(match.events), found
        return self._suggested[1]

    def _suggested_button(self, next_up: Suggestion) -> Markup:
        level = next_up.level
        words = t("ladder.up" if next_up.is_up else "ladder.down", level=t(f"level.{level}"))
        label = [face(level), h("span", words, " ", h("small", t(f"setup.about_{level}")))]
        style = "next-rank primary" if next_up.leads else "next-rank"
        return button(label, self.on_suggested, style=style)

    def on_suggested(self) -> None:
        session = self._session
        if next_up := self._suggestion():
            self.app.preferences.choose_level(session.match.game.name, next_up.level)
            self.app.navigator.begin(suggested_game(session.match, session.participation, next_up))

    def reveal(self) -> None:
        """The game has just ended."""
        winners, you = self._session.winners, self._session.participation.you
        self.is_shown, self._folded = True, False
        had_focus = page.element("screen").matches(":focus-within")
        self._redraw()
        sound.play("win" if you is None or you in winners else "lose")
        page.announce(headline_for(winners, self._session.lineup))
        if had_focus:
            page.focus(page.element("result-title"))

    def on_fold_result(self) -> None:
        self._folded = not self._folded
        self._redraw()

    def on_rematch(self) -> None:
        session = self._session
        if self.online and self.online.rematch:
            self.online.rematch()
        else:
            self.app.navigator.begin(rematch(session.match, session.participation))

    def on_review(self) -> None:
        self.app.navigator.ask(ReviewGame(self._session.match, self._session))

    def on_daily_score(self) -> None:
        from app.screens.play.daily_dialog import DailyDialog

        self.app.open_dialog(DailyDialog(self.app, self._session))
