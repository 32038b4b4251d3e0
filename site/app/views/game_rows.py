"""A saved game as a row in a list."""

from collections.abc import Iterable, Sequence

from app.browser.device import written_date
from app.clock import Routine
from app.games import spec_for
from app.markup import Child, Markup, h
from app.play.lineup import listed_names
from app.play.standings.results import outcome, waits_for_me
from app.play.standings.series import saved_standing, standing_text
from app.saves.participation import Role
from app.saves.save import Save
from app.text import t
from app.ui.component import App, Screen
from app.ui.icons import icon
from app.views.telling.story import absences
from pygame_core import GAMES

_UNTIL_WRITES_HAVE_CEASED = 0.1


def draw_soon(screen: Screen) -> None:
    """A list is drawn once, however many saves another tab restores."""

    def wait_and_draw() -> Routine[None]:
        yield _UNTIL_WRITES_HAVE_CEASED
        screen.draw()

    screen.runner.start(wait_and_draw())


def _standing(save: Save) -> str:
    names, part = listed_names(save), save.participation
    if save.is_for_notes:
        return t("notes.copy")
    if not save.over:
        if waits_for_me(save) or (save.mover == part.you == save.awaited and not part.online):
            return t("status.your_turn")
        if part.roles[save.awaited] is Role.FRIEND:
            return t("status.waiting", name=names[save.awaited])
        return t("status.turn", name=names[save.mover])
    if part.you is not None or outcome(save) == "drawn":
        return t(f"games.{outcome(save)}")
    if len(save.winners) > 1:
        return t("games.shared")
    return t("result.wins", name=names[save.winners[0]])


def _scores(save: Save) -> str:
    """Nothing for a game that was decided in another way, against the score."""
    best = max(save.scores)
    if any(save.scores[seat] < best for seat in save.winners):
        return ""
    if len(save.scores) == 2:
        return "–".join(map(str, save.scores))
    leader, you = save.scores.index(best), save.participation.you
    is_named = not save.over and save.scores.count(best) == 1 and leader != you
    name = listed_names(save)[leader]
    top = t("games.leads", name=name, score=best) if is_named else t("games.top", score=best)
    mine = "" if you is None else t("games.mine", score=save.scores[you])
    return ", ".join(filter(None, (mine, top))) if best else ""


def table_name(people: Sequence[str], bots: Sequence[str] = ()) -> str:
    """For three players or more, of whom it names three at most."""
    names = [*people, *bots]
    if len(names) == 3:
        return t("games.three", first=names[0], second=names[1], third=names[2])
    if 0 < len(people) <= 2:
        return t("games.and_bots", names=", ".join(people), count=len(bots))
    return t("games.and_others", names=", ".join(names[:2]), count=len(names) - 2)


def game_name(save: Save) -> str:
    names = listed_names(save)
    if save.title or len(names) == 2:
        return save.title or t("games.versus").join(names)
    people = [name for name, bot in zip(names, save.bots, strict=True) if not bot]
    return table_name(people, [name for name in names if name not in people])


def game_row(app: App, save: Save, action: Child = None) -> Markup:
    warnings = filter(None, (feature.warning_about(save) for feature in app.features))
    facts = [
        t("games.daily", game=GAMES[save.game].title) if save.daily else GAMES[save.game].title,
        _scores(save),
        absences(save.seating, tuple(listed_names(save))).removesuffix("."),
        (standing := saved_standing(save)) and standing_text(standing, listed_names(save)),
        written_date(save.updated),
        save.by_link and t("friends.online" if save.participation.online else "games.by_link"),
        save.helped and t("games.helped"),
    ]
    is_live = waits_for_me(save) if save.by_link else not (save.over or save.is_for_notes)
    link = h(
        "a",
        icon(spec_for(save.game).icon),
        h(
            "span.about",
            h("bdi", game_name(save)),
            h("small", " · ".join(fact for fact in facts if fact)),
            (h("small.warning", warning) for warning in warnings),
        ),
        h("span.standing.live" if is_live else "span.standing", _standing(save)),
        href=f"#{'replay' if save.is_for_notes else 'game'}-{save.slot}",
    )
    return h("li", link, action)


def due_first(saves: Iterable[Save]) -> list[Save]:
    """The games in which friends wait for me, and then the rest in their order."""
    return sorted(saves, key=lambda save: not (save.by_link and waits_for_me(save)))


def waiting_rows(app: App) -> list[Markup]:
    """What is no game yet, such as an open table."""
    return [row for feature in app.features for row in feature.waiting_rows()]
