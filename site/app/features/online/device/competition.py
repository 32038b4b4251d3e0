"""A club's challenges and results, and the scores and leagues that follow from them."""

from collections.abc import Sequence
from typing import NamedTuple

from app.features.online.device.club_copy import ClubCopy
from app.features.online.device.club_games import MOST_GAMES, ClubGames
from app.features.online.device.game import OnlineGame, Phase, the_one
from app.features.online.protocol.leagues import (
    League,
    Played,
    Standing,
    pairings,
    short_key,
    standings,
)
from app.features.online.protocol.roster import (
    Roster,
)
from app.features.online.protocol.set_ups import fixture_set_up, set_up_for
from app.features.online.protocol.tables import WEEK
from pygame_core import Match
from pygame_core.seating import FORFEIT


class Score(NamedTuple):
    won: int = 0
    lost: int = 0
    drawn: int = 0


class Fixture(NamedTuple):
    number: int
    round: int
    first: str
    second: str
    game: OnlineGame | None


class Competition(ClubCopy):
    games: ClubGames

    @property
    def has_room_for_games(self) -> bool:
        return len(self.games.by_id) < MOST_GAMES

    def challenge(
        self, match: Match, seats: Sequence[str], limit: int = WEEK, allows_aids: bool = False
    ) -> OnlineGame:
        """`seats` has `me`, members, and nothing for whoever comes and for bots.

        Raises `ValueError` if they do not fit the game, or there is no room for it.
        """
        return self.games.open_table(set_up_for(match), seats, limit, allows_aids, "")

    def _in_phase(self, phase: Phase) -> list[OnlineGame]:
        """Newest first."""
        is_over = phase is Phase.OVER
        likely = (g for g in self.games.by_id.values() if is_over or not g.copy.is_over)
        games = (game for game in likely if game.phase is phase)
        return sorted(games, key=lambda game: (game.time, game.id), reverse=True)

    def tables(self) -> list[OnlineGame]:
        return self._in_phase(Phase.OPEN)

    def running(self) -> list[OnlineGame]:
        return self._in_phase(Phase.RUNNING)

    def results(self) -> list[OnlineGame]:
        return self._in_phase(Phase.OVER)

    def scores(self, member: str) -> dict[tuple[str, str], Score]:
        """Against each other member, by that member and the game.

        Of two who sat at one table, a winner beats one who did not win. Two losers do not count.
        """
        scores: dict[tuple[str, str], Score] = {}
        for game in self.results():
            winners = {game.holders[seat] for seat in game.winners}
            for other in game.holders if member in game.holders else ():
                if other not in ("", member) and winners & {member, other}:
                    won, lost, drawn = scores.get((other, game.game), Score())
                    is_drawn = {member, other} <= winners
                    scores[other, game.game] = Score(
                        won + (other not in winners),
                        lost + (member not in winners),
                        drawn + is_drawn,
                    )
        return scores

    def score(self, member: str, other: str, game: str) -> Score:
        return self.scores(member).get((other, game), Score())

    # Leagues

    def start_league(self, game: str, members: Sequence[str] = (), limit: int = WEEK) -> League:
        """Of all members, unless some are named. A second tap makes no second league."""
        entrants = tuple(short_key(m) for m in self.cards if m in members or not members)
        for league in self.leagues()[:1]:
            is_same = (league.game, league.limit, league.entrants) == (game, limit, entrants)
            if is_same and not any(fixture.game for fixture in self.fixtures(league)):
                return league
        league = self.signed(League(self.tab.now(), self.key, game, limit, entrants))
        self.say(Roster(leagues=(league,)))
        return league

    def leagues(self) -> list[League]:
        """Newest first."""
        return list(reversed(self.roster.leagues))

    def entrants(self, league: League) -> list[str]:
        """One who was removed before they played is known only by how their key begins."""
        count = len(league.entrants)
        occasions = map(league.occasion, range(count * (count - 1) // 2))
        played = (
            m for each in occasions for g in self.games.with_occasion(each) for m in g.holders
        )
        known = {short_key(member): member for member in (*played, *self.roster.latest_cards())}
        return [known.get(entrant, entrant) for entrant in dict.fromkeys(league.entrants)]

    def fixtures(self, league: League) -> list[Fixture]:
        entrants, fixtures = self.entrants(league), []
        for number, (round, first, second) in enumerate(pairings(len(entrants))):
            seats = entrants[first], entrants[second]
            rivals = [
                game
                for game in self.games.with_occasion(league.occasion(number))
                if (game.game, game.terms.seats) == (league.game, seats)
                and game.holders in ((), seats)
            ]
            fixtures.append(Fixture(number, round, *seats, the_one(rivals)))
        return fixtures

    def standings(self, league: League) -> list[Standing]:
        games = (fixture.game for fixture in self.fixtures(league) if fixture.game)
        results = (
            Played(g.holders, tuple(g.holders[seat] for seat in g.winners), g.ending == FORFEIT)
            for g in games
            if g.phase is Phase.OVER
        )
        return standings(self.entrants(league), results)

    def play_fixture(self, league: League, fixture: Fixture) -> OnlineGame:
        """Asks the opponent. If they have asked, this accepts."""
        if game := self.fixtures(league)[fixture.number].game:
            game.accept()
            return game
        setup, seats = fixture_set_up(league.game, fixture.number), (fixture.first, fixture.second)
        occasion = league.occasion(fixture.number)
        return self.games.open_table(setup, seats, league.limit, False, occasion)
