"""A club's games: challenging, open tables, whose turn it is, and the results."""

from app.browser.device import written_date
from app.features.online.club_screens.challenges import kind_of
from app.features.online.club_screens.game_icon import game_icon
from app.features.online.club_screens.invitation import company
from app.features.online.club_screens.names import Names, is_pair
from app.features.online.club_screens.overview import is_worth_showing
from app.features.online.club_screens.part import ClubPart
from app.features.online.club_screens.rows import row, versus
from app.features.online.club_screens.states import ending_of, players_of, state_of
from app.features.online.device.game import OnlineGame
from app.features.online.screens.context import address_of
from app.features.online.screens.times import ago
from app.markup import Child, Markup, h
from app.play.starting.seat_kinds import HERE
from app.play.starting.set_ups import SetUps
from app.text import plural, t
from app.ui.controls import actions, button
from app.ui.link_rows import about
from pygame_core import GAMES

_RESULTS_AT_A_TIME = 10


def address_in_club(game: OnlineGame) -> str:
    """A result leads to its replay."""
    return f"result-{game.id}" if game.winners else address_of(game)


class GamesTab(ClubPart):
    _results_shown = _RESULTS_AT_A_TIME

    def markup(self, names: Names) -> Child:
        club = self.club
        is_alone = len(club.cards) == 1
        invite = button(t("clubs.invite"), self.on_invite, style="primary" if is_alone else "small")
        set_ups = (
            button([game_icon(name), game.title], self.on_set_up, name, style="small")
            for name, game in GAMES.items()
        )
        return [
            self.is_member
            and [
                h("div.club-head", company(club), invite),
                h("h2", t("clubs.new_game")),
                h("div.duels", set_ups),
            ],
            self.lists(names),
        ]

    def lists(self, names: Names) -> Child:
        club, results = self.club, self.club.results()
        going = (
            [*filter(is_worth_showing, club.tables()), *club.running()] if self.is_member else []
        )
        going.sort(key=lambda game: not (game.is_my_turn or game.awaits_my_answer))
        shown, hidden = results[: self._results_shown], len(results) - self._results_shown
        return [
            bool(going) and h("h2", t("games.running")),
            bool(going) and h("ul.games", (self._row(game, names) for game in going)),
            bool(results) and h("h2", t("clubs.results")),
            bool(results) and h("ul.games", (self._row(game, names) for game in shown)),
            not (going or results) and h("p.tip", t("clubs.no_games")),
            hidden > 0 and actions(button(plural("games.more", hidden), self.on_more)),
        ]

    def _row(self, game: OnlineGame, names: Names) -> Markup:
        waited = self.online.transport.time() - game.time
        words = about(
            versus(players_of(game, names)),
            GAMES[game.game].title,
            game.league and t("clubs.league"),
            ending_of(game),
            written_date(game.time * 1000) if game.winners else ago(waited),
        )
        state = state_of(game, names)
        return row(game_icon(game.game), words, state, href=f"#{address_in_club(game)}")

    def on_more(self) -> None:
        self._results_shown += 3 * _RESULTS_AT_A_TIME
        self.redraw()

    def on_set_up(self, game: str) -> None:
        """The usual set-up screen, with this club in every seat but mine."""
        club, address = self.club, f"setup-{game}"
        friend = next((member for member in club.cards if member != club.me), "")
        seats = range(1, 2 if is_pair(club) else GAMES[game].seat_counts[-1])
        kinds = {f"kind-{seat}": kind_of(club, friend if is_pair(club) else "") for seat in seats}
        set_ups = SetUps(self.app.settings, self.app.drafts, address)
        set_ups.keep(set_ups.current() | {"count": "2", "kind-0": HERE} | kinds)
        self.app.navigator.go(address)
