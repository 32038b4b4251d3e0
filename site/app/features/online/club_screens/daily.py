"""Today's battle and puzzle: mine as a club hears of them, and the members' as a table."""

from collections.abc import Callable, Iterator

from app.features.online.club_screens.names import Names
from app.features.online.club_screens.rows import person
from app.features.online.device.club import Club
from app.features.online.device.club_copy import Status
from app.features.online.protocol.roster import DailyResult
from app.markup import Child, Markup, h
from app.play.standings.results import outcome
from app.saves.attempts import attempt_key, read_attempt
from app.saves.library import Library
from app.saves.save import Save
from app.text import plural, t
from app.ui.controls import checkbox
from pygame_core import GAMES

BATTLE, PUZZLE = "battle", "puzzle"
SOLVED, SHOWN = "solved", "shown"
_HELPED = "_helped"
_NOT_REVIEWED = -1


def own_results(
    library: Library, date: str, puzzle_tries: Callable[[str], tuple[int, bool] | None]
) -> Iterator[DailyResult]:
    """`puzzle_tries` answers for a game as `Hooks.daily_puzzle_tries` does."""
    for game in GAMES:
        if save := scored_battle(library, game, date):
            accuracy = save.accuracies[0] if save.accuracies else None
            score = _NOT_REVIEWED if accuracy is None else accuracy
            yield DailyResult(date, game, BATTLE, outcome(save) + _HELPED * save.helped, score)
        if puzzle := puzzle_tries(game):
            tries, is_hinted = puzzle
            ending = SOLVED + _HELPED * is_hinted if tries else SHOWN
            yield DailyResult(date, game, PUZZLE, ending, tries)


def scored_battle(library: Library, game: str, date: str) -> Save | None:
    """A second attempt knows the dice, and is shown to nobody."""
    attempt = read_attempt(library.store.get(attempt_key(game, date)))
    save = library.get(attempt.slot) if attempt and attempt.ending else None
    if not (attempt and isinstance(save, Save) and save.over):
        return None
    match = save.open_if_whole()
    return save if match and attempt.is_of(save.slot, match) else None


def today_in(club: Club, date: str) -> Child:
    """Its one field, `shares`, says whether the player shows theirs."""
    tables, is_member = todays_tables(club, date), club.status is Status.MEMBER
    return [
        h("h2", t("clubs.today")),
        tables,
        h("p.quiet", t("clubs.about_today" if tables else "clubs.nothing_today")),
        is_member and checkbox("shares", club.shares_daily, t("clubs.share_daily")),
    ]


def todays_tables(club: Club, date: str) -> list[Markup]:
    """One for each game of which a member shows a result, with the best battle first."""
    names, tables = Names(club), []
    for game in GAMES:
        shown = {
            member.id: {each.kind: each for each in member.daily if each[:2] == (date, game)}
            for member in club.members()
        }
        best_first = sorted(
            (member for member in shown if shown[member]),
            key=lambda member: -shown[member][BATTLE].score if BATTLE in shown[member] else 2,
        )
        rows = [
            h(
                "tr",
                h("th", person(names[member]), scope="row"),
                h("td", _battle(shown[member].get(BATTLE))),
                h("td", _puzzle(shown[member].get(PUZZLE))),
            )
            for member in best_first
        ]
        heads = (
            GAMES[game].title,
            h("a", t("front.daily"), href=f"#daily-{game}"),
            h("a", t("front.puzzle"), href=f"#puzzles-{game}-today"),
        )
        head = h("thead", h("tr", (h("th", each, scope="col") for each in heads)))
        if rows:
            tables.append(h("table.figures.by-member", head, h("tbody", rows)))
    return tables


def _battle(result: DailyResult | None) -> Child:
    ending = result.outcome.removesuffix(_HELPED) if result else ""
    if result is None or ending not in ("won", "lost", "drawn"):
        return "–"
    words = [t(f"games.{ending}"), *[t("games.helped")] * (ending != result.outcome)]
    return [h("small", ", ".join(words)), 0 <= result.score <= 100 and f" {result.score}"]


def _puzzle(result: DailyResult | None) -> Child:
    if result is None:
        return "–"
    if result.outcome.removesuffix(_HELPED) != SOLVED or result.score < 1:
        return h("small", t("clubs.not_solved"))
    words = [plural("clubs.tries", result.score), *[t("games.helped")] * (result.outcome != SOLVED)]
    return h("small", ", ".join(words))
