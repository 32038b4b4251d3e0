"""A club's leagues: starting one, its table and its fixtures."""

from collections.abc import Sequence

from app.browser.device import written_date
from app.features.online.club_screens.game_icon import game_icon
from app.features.online.club_screens.games_tab import address_in_club
from app.features.online.club_screens.names import Names, halves
from app.features.online.club_screens.part import ClubPart
from app.features.online.club_screens.rows import monogram, person, row, versus
from app.features.online.club_screens.states import ending_of, is_settled, state_of_fixture
from app.features.online.device.club import Fixture
from app.features.online.protocol.leagues import League, Standing
from app.features.online.protocol.tables import WEEK
from app.features.online.screens.context import address_of
from app.features.online.screens.terms import limit_field, limit_name
from app.markup import Child, Markup, h
from app.text import t
from app.ui.actions import bind
from app.ui.controls import button, checkbox, select
from app.ui.link_rows import about
from pygame_core import GAMES

_FEWEST_ENTRANTS = 2
_FIXTURES_SHOWN_AT_ONCE = 15
_FORFEIT_MARK = "†"
_COLUMNS = ("played", "won", "drawn", "lost", "points")


def _title(league: League) -> str:
    return f"{GAMES[league.game].title} · {written_date(league.time * 1000)}"


def _table(standings: Sequence[Standing], names: Names, me: str) -> Child:
    """Those who are level on points share a place."""
    has_begun = any(each.played for each in standings)
    heads = (
        h("th", h("abbr", t(f"clubs.short_{name}"), title=t(f"clubs.{name}")), scope="col")
        for name in _COLUMNS
    )
    rows = (
        h(
            "tr.me" if each.member == me else "tr",
            h(
                "td.place",
                has_begun and str(1 + sum(row.points > each.points for row in standings)),
            ),
            h("th", person(names[each.member]), scope="row"),
            (h("td", count) for count in (each.played, each.won, each.drawn)),
            h("td", each.lost, bool(each.forfeits) and h("sup", _FORFEIT_MARK)),
            h("td", halves(each.points)),
        )
        for each in standings
    )
    head = h("thead", h("tr", h("td.place"), h("th", t("seat.default"), scope="col"), heads))
    forfeits = [f"{names[each.member]} ({each.forfeits})" for each in standings if each.forfeits]
    note = t("clubs.forfeits", names=", ".join(forfeits))
    return [
        h("table.figures.by-member.league", head, h("tbody", rows), data_standings=True),
        bool(forfeits) and h("p.quiet", f"{_FORFEIT_MARK} {note}"),
    ]


class LeagueTab(ClubPart):
    chosen = ""
    """The id of the league on show; empty for the newest."""
    _limit = WEEK
    _left_out: frozenset[str] = frozenset()

    def _league(self) -> League | None:
        leagues = self.club.leagues()
        return next((each for each in leagues if each.id == self.chosen), next(iter(leagues), None))

    def markup(self, names: Names) -> Child:
        league, leagues = self._league(), self.club.leagues()
        titles = {each.id: _title(each) for each in leagues}
        return [
            league
            and (
                h("p", select("league", titles, league.id, aria_label=t("clubs.league")))
                if len(leagues) > 1
                else h("h2", titles[league.id])
            ),
            league and self._course(league, names),
            self.is_member and self._starting(names, is_first=league is None),
        ]

    def _course(self, league: League, names: Names) -> Child:
        club = self.club
        fixtures, standings = club.fixtures(league), club.standings(league)
        to_play = [fixture for fixture in fixtures if not is_settled(club, fixture)]
        mine = [each for each in to_play if self.is_member and club.me in (each.first, each.second)]
        limit = limit_name(league.limit)
        progress = t("clubs.progress", left=len(to_play), all=len(fixtures), limit=limit)
        parts = {
            "my_fixtures": mine,
            "other_fixtures": [each for each in to_play if each not in mine],
            "results": [each for each in fixtures if is_settled(club, each)],
        }
        return [
            h("p.quiet", progress) if to_play else _outcome(standings, names),
            _table(standings, names, club.me),
            [self._list(league, name, part, names) for name, part in parts.items() if part],
        ]

    def _list(self, league: League, name: str, fixtures: Sequence[Fixture], names: Names) -> Child:
        title = t(f"clubs.{name}")
        rows = h("ul.games", (self._row(league, fixture, names) for fixture in fixtures))
        if len(fixtures) <= _FIXTURES_SHOWN_AT_ONCE:
            return [h("h3", title), rows]
        return h("details", h("summary", f"{title} ({len(fixtures)})"), rows, id=name)

    def _row(self, league: League, fixture: Fixture, names: Names) -> Markup:
        game, state = fixture.game, state_of_fixture(self.club, fixture, names)
        players = versus((names[fixture.first], names[fixture.second]))
        round = t("clubs.round", number=fixture.round)
        words = about(players, round, ending_of(game) if game else "")
        link: dict[str, object] = {"href": f"#{address_in_club(game)}"} if game else {}
        if state.is_mine and not (game and game.holders):
            plays = bind(self.on_play, league.id, fixture.number)
            link = {"href": "#", "data-fixture": True, **plays} if self.is_member else {}
        state = state._replace(is_mine=state.is_mine and bool(link))
        return row(game_icon(league.game), words, state, **link)

    def _entrants(self) -> list[str]:
        return [member for member in self.club.cards if member not in self._left_out]

    def _starting(self, names: Names, is_first: bool) -> Child:
        """Folded away once there is a league, since one that is started by mistake stays."""
        starts = (
            button([game_icon(name), game.title], self.on_start, name, style="small")
            for name, game in GAMES.items()
        )
        entrants = (
            checkbox(f"entrant-{member}", member not in self._left_out, h("bdi", name))
            for member, name in names.present.items()
        )
        options = [
            limit_field(self._limit),
            h("fieldset", h("legend", t("setup.players")), entrants),
        ]
        form = [
            h("p.quiet", t("clubs.about_leagues")),
            h("div.duels", starts)
            if len(self._entrants()) >= _FEWEST_ENTRANTS
            else h("p.tip", t("clubs.too_few")),
            h("details", h("summary", t("clubs.options")), options, id="league-options"),
        ]
        if is_first:
            return [h("h2", t("clubs.start_league")), form]
        summary = h("summary", t("clubs.another_league"))
        return h("details", summary, form, id=f"league-after-{len(self.club.leagues())}")

    def on_field(self, name: str, value: str) -> None:
        if name == "league":
            self.chosen = value
        elif name == "limit":
            self._limit = int(value)
        elif value == "on":
            self._left_out -= {name.removeprefix("entrant-")}
        else:
            self._left_out |= {name.removeprefix("entrant-")}

    def on_start(self, game: str) -> None:
        self.chosen = self.club.start_league(game, self._entrants(), self._limit).id
        self.redraw()

    def on_play(self, league_id: str, number: int) -> None:
        club = self.club
        league = next(each for each in club.leagues() if each.id == league_id)
        fixture = club.fixtures(league)[number]
        if fixture.game or club.has_room_for_games:
            self.app.navigator.go(address_of(club.play_fixture(league, fixture)))
        else:
            self.app.notices.toast(t("clubs.no_room_for_games"))


def _outcome(standings: Sequence[Standing], names: Names) -> Markup:
    """It names no winner among those who are level, whom the order of entry may have ranked."""
    best = [each for each in standings if each.points == standings[0].points]
    if len(best) == 1 and best[0].played:
        winner = best[0].member
        words = h("span", t("clubs.league_won", name=names[winner]))
        return h("p.champion", monogram(names[winner]), words)
    return h("p.tip", t("clubs.league_level", names=", ".join(names[each.member] for each in best)))
