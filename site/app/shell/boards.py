"""The ways to a board: a new game, a saved one, the daily battle, a link or a file."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from app.browser import device, page
from app.play.arrival import Arrival, arrive, id_from_record
from app.play.daily import daily_game, own_daily
from app.play.history import after_last_turn
from app.play.session import Session
from app.play.starting.new_games import NewGame, quick_game, take_over
from app.saves.participation import Origin, roles_at
from app.saves.save import SLOT, Save
from app.saves.versions import Relation
from app.text import t
from app.ui.component import App
from app.ui.controls import button, link_button
from app.ui.feature import Route, game_named
from app.ui.navigator import DeadEnd
from app.ui.requests import PlayOnline, ReviewGame
from app.views.coaching.costs import before_advice, before_looking
from app.views.sharing.exports import fragment_or_nothing
from app.views.telling.battle import battle_introduction
from pygame_core import Match, Refusal
from pygame_core.link import FROM, WATCH, first_shown, read_link, write_fragment

_LONGEST_BANNER = 100
_DATE = re.compile("-([0-9]{4}-[0-9]{2}-[0-9]{2})$")


class BoardRoutes:
    def __init__(self, app: App, on_play: Callable[[Session], None]) -> None:
        self._app, self._on_play = app, on_play
        self._invitation: Arrival | None = None

    def board_routes(self) -> Mapping[str, Route]:
        saved = {word: partial(self._open_saved, word) for word in ("game", "replay")}
        starts = {"new": self._start_quick_game, "daily": self._start_daily}
        return {**starts, **saved, "review": self._open_review}

    def begin(self, game: NewGame) -> None:
        session = Session(self._app.library, *game)
        if session.participation.origin is Origin.FORK:
            self._app.let_back_return()
        if self._app.library.get(session.slot):
            # A rematch between friends has a fixed id, and may have been begun already.
            self._open_saved("game", session.slot)
        else:
            session.save()
            self.play(session)

    def play(self, session: Session, seen: int | None = None) -> None:
        """`seen` is how many events the player knows already; the rest are shown first."""
        self._on_play(session)
        if session.participation.online:
            # Without its club or the feature, it is a game by link.
            by_link = partial(self._play_here, session, seen)
            self._app.navigator.ask(PlayOnline(session, seen, by_link), lambda _: by_link())
        else:
            self._play_here(session, seen)

    def _play_here(self, session: Session, seen: int | None) -> None:
        from app.screens.play.screen import PlayScreen

        session.become_practice()
        self._app.show(PlayScreen(self._app, session, seen))
        for feature in self._app.features:
            feature.game_opened(session)
        battle = battle_introduction(session.match, session.participation)
        if battle and not session.winners:
            self._app.notices.banner("link", battle)

    def replay(self, match: Match, session: Session | None = None, first: int = 0) -> None:
        from app.screens.replay import ReplayScreen

        self._app.show(ReplayScreen(self._app, match, session, first))

    def _import_game(self, match: Match) -> None:
        before_looking(self._app, match)
        self._app.let_back_return()
        if match.header.id is None:
            match.relabel(match.header._replace(id=id_from_record(match)))
        self._receive(match, in_file=True)

    def carry_on(
        self, arrival: Arrival, mine: Iterable[int] | None = None, both: bool = False
    ) -> None:
        arrived = arrival.theirs.copy()
        session = arrival.keep_both() if both else arrival.accept(mine)
        catches_up = session.match.header.by_link and session.here
        self.play(session, after_last_turn(session.match, session.here) if catches_up else None)
        self._offer_notes(arrived)

    def _offer_notes(self, match: Match) -> None:
        """A board that is played on has no room for them, so it shows only the last position's."""
        if match.notes:
            last = match.notes.get(len(match.steps), "")
            is_whole = len(last) <= _LONGEST_BANNER
            has_more = len(match.notes) > bool(last) or not is_whole
            fragment = has_more and fragment_or_nothing(match)
            last = last if is_whole else last[:_LONGEST_BANNER].rstrip() + "…"
            read = fragment and link_button(t("notes.read"), WATCH + fragment, "small")
            self._app.notices.banner("link", last or t("notes.arrived"), read)

    def choose_seats(self, session: Session) -> None:
        from app.screens.arriving.seats_dialog import SeatsDialog

        def sit(seats: frozenset[int]) -> None:
            bots = [seat.bot for seat in session.match.header.seats]
            roles = roles_at(bots, sorted(seats), apart=True)
            session.take_part(session.participation._replace(roles=roles))
            self.play(session)

        self._app.open_dialog(SeatsDialog(self._app, session.match, sit))

    def _resume_instead(self) -> bool:
        """Only as the page starts: later, whoever asks for a new game wants one."""
        features = () if self._app.screen else self._app.features
        save = next(filter(None, (feature.game_to_resume() for feature in features)), None)
        if save:
            self._open_saved("game", save.slot)
        return save is not None

    def _start_quick_game(self, rest: str) -> None:
        game = game_named(rest)
        if self._resume_instead():
            return
        level = self._app.preferences.level_in(game)
        self.begin(quick_game(game, self._app.settings["name"], level))

    def _start_daily(self, rest: str) -> None:
        name, *dated = _DATE.split(rest)
        game, date = game_named(name), dated[0] if dated else device.today()
        # A friend further east may be a day ahead.
        if not device.is_date(date) or date > device.today(days_ahead=1):
            raise DeadEnd(t("daily.not_yet", date=date))
        if save := own_daily(self._app.library, game, date):
            self._open_saved("game", save.slot)
        else:
            self.begin(daily_game(game, date, self._app.settings["name"]))

    def _open_review(self, rest: str) -> None:
        if SLOT.fullmatch(rest):
            self._open_saved("review", rest)
        else:
            self._app.navigator.ask(ReviewGame(read_link(rest), None))

    def _open_saved(self, kind: str, slot: str) -> None:
        save = self._app.library.get(slot)
        if save is None:
            raise DeadEnd(t("arrive.not_here"))
        if not isinstance(save, Save):
            raise DeadEnd(t("games.newer" if save.newer else "games.damaged"))
        try:
            session = Session.resume(self._app.library, save)
        except Refusal:
            raise DeadEnd(t("games.damaged")) from None
        before_looking(self._app, session.match, slot)
        if kind == "game":
            is_due = session.participation.online and session.here and not session.winners
            self.play(session, after_last_turn(session.match, session.here) if is_due else None)
        elif kind == "review" and session.winners:
            self._app.navigator.ask(ReviewGame(session.match, session))
        else:
            self.replay(session.match, session)

    def _open_link(self, fragment: str) -> None:
        match = read_link(fragment)
        if not fragment.startswith(WATCH) and self._resume_instead():
            return
        plays_on = fragment.startswith(FROM) and not match.over
        (before_advice if plays_on else before_looking)(self._app, match)
        if plays_on:
            level = self._app.preferences.level_in(match.game.name)
            self.begin(take_over(match, len(match.steps), match.state.mover, level))
            self._offer_notes(match)
        elif fragment.startswith((WATCH, FROM)):
            self.replay(match, first=first_shown(fragment))
        else:
            self._receive(match)

    def _receive(self, match: Match, in_file: bool = False) -> None:
        app, arrival = self._app, arrive(self._app.library, match, in_file)
        if arrival.has_false_dice:
            raise DeadEnd(t("arrive.false_dice"))
        if arrival.breaks_the_chains:
            raise DeadEnd(t("arrive.other_seals"))
        if arrival.needs_seats:
            self._invite(arrival)
        elif arrival.saved and arrival.needs_choice:
            from app.screens.arriving.conflict_dialog import ConflictDialog

            if fragment_or_nothing(match):
                self.replay(match)
            app.open_dialog(ConflictDialog(app, arrival, arrival.saved))
        elif arrival.saved is None or arrival.relation is Relation.NEWER:
            self.carry_on(arrival)
        else:
            self.play(arrival.merge() if match.notes else arrival.saved)
            self._offer_notes(match)
            if arrival.is_outdated:
                look = link_button(t("arrive.look"), WATCH + write_fragment(match), "small")
                app.notices.banner("link", t("arrive.older"), look)

    def _invite(self, arrival: Arrival) -> None:
        from app.screens.arriving.seats_dialog import SeatsDialog

        app, match, self._invitation = self._app, arrival.theirs, arrival
        if fragment := fragment_or_nothing(match):
            self.replay(match)
            # Until the question is answered, a reload must ask it again.
            page.set_fragment(fragment)
        join = button(t("arrive.join"), self.on_join, style="small primary")
        app.notices.banner("link", t("arrive.invited"), join)
        app.open_dialog(SeatsDialog(app, match, lambda seats: self.carry_on(arrival, seats)))

    def on_join(self) -> None:
        """From the start, since another tab may have joined by now."""
        if self._invitation:
            self._receive(self._invitation.theirs, self._invitation.in_file)
