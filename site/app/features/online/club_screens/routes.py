"""The ways to the screens about people, and what the rest of the site asks of the clubs."""

from functools import partial

from app.browser import device
from app.clock import Routine, Runner
from app.features.online.club_screens.calls import RequestBanners, league_rows
from app.features.online.club_screens.challenges import ClubChallenger
from app.features.online.club_screens.club_screen import ClubScreen
from app.features.online.club_screens.daily import own_results, scored_battle
from app.features.online.club_screens.duels import Duels
from app.features.online.club_screens.friends import FriendsScreen
from app.features.online.club_screens.record import friends_results
from app.features.online.screens.consent import consent_terms, keep_name
from app.features.online.screens.context import Live, Online
from app.features.online.stored import CLUB_PREFIX
from app.markup import Markup
from app.play.friends_results import FriendResults
from app.text import t
from app.ui.component import Screen
from app.ui.navigator import DeadEnd
from pygame_core import GAMES


class ClubRoutes:
    def __init__(self, online: Online) -> None:
        self._online, self._duels, self._requests = online, Duels(online), RequestBanners(online)
        agreed, terms = partial(keep_name, online.app), partial(consent_terms, online.clubs)
        self.challenger = ClubChallenger(online.clubs, online.enter, agreed, terms)
        self._told: list[object] = []
        self._shares_daily = False
        self._reviewer = Runner(online.app.clock)

    def friends(self) -> Screen:
        return FriendsScreen(self._online, self._duels)

    def club(self, rest: str) -> Screen:
        id, _, place = rest.partition("-")
        if club := self._online.clubs.get(id):
            return ClubScreen(self._online, club, self._duels, place)
        raise DeadEnd(t("clubs.not_here"))

    def replay(self, id: str) -> None:
        game = self._online.clubs.game(id)
        if game is None or not game.winners:
            raise DeadEnd(t("arrive.not_here"))
        self._online.app.navigator.replay(game.match(), None)

    def waiting_rows(self) -> list[Markup]:
        return list(league_rows(self._online))

    def friends_results(self, game: str) -> list[FriendResults]:
        return friends_results(self._online.clubs, game)

    def update(self) -> None:
        """The front page, set-up and My record hear of people as they do of another tab's write."""
        clubs, screen = self._online.clubs.all(), self._online.app.screen
        self._requests.update()
        shared, self._shares_daily = self._shares_daily, any(club.shares_daily for club in clubs)
        if self._shares_daily and not shared:
            self.screen_changed()
        if screen and screen.layout != "board" and not isinstance(screen, Live):
            told, self._told = self._told, [(c.status, c.roster, len(c.results())) for c in clubs]
            if told != self._told:
                screen.stored_elsewhere(CLUB_PREFIX, None, "")

    def screen_changed(self) -> None:
        screen = self._online.app.screen
        self._requests.update()
        self.note_daily()
        # A board needs the processor for itself.
        if self._shares_daily and screen and screen.layout != "board":
            self._reviewer.start(self._review_battles(device.today()))
        else:
            self._reviewer.stop()

    def note_daily(self) -> None:
        """The clubs pass it on only where the player has chosen to show it."""
        app, date = self._online.app, device.today()

        def puzzle_tries(game: str) -> tuple[int, bool] | None:
            answers = (feature.daily_puzzle_tries(game, date) for feature in app.features)
            return next((tries for tries in answers if tries is not None), None)

        if self._shares_daily:
            self._online.clubs.note_daily(own_results(app.library, date, puzzle_tries))

    def _review_battles(self, date: str) -> Routine[None]:
        """For a player who has not looked at their score. A review ends in `note_daily`."""
        app = self._online.app
        for game in GAMES:
            save = scored_battle(app.library, game, date)
            if save and not save.accuracies:
                yield from app.reviews.of(save.open(), save.slot, lambda _: None)
