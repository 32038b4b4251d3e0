"""The card that ends a game."""

from collections.abc import Callable, Sequence

from app.drawing.scene import Picture
from app.games import board_for
from app.markup import Child, Markup, h
from app.play.lineup import Lineup
from app.play.standings.ranking import ranking
from app.text import t
from app.ui.controls import actions, button, icon_button
from app.ui.icons import player, seat_emblem
from app.views.telling.faces import seat_face
from app.views.telling.story import dice_check, headline_for
from pygame_core import Match

_HOOKS = {"data_result": True, "aria_labelledby": "result-title"}


def help_mark(match: Match) -> Child:
    aids = ", ".join(t(f"aid.{aid}") for aid in match.header.help)
    return aids and h("p.quiet.mark", t("result.helped", aids=aids))


def dice_mark(match: Match) -> Child:
    words = dice_check(match)
    return words and h("p.quiet.mark" if match.dice_checked else "p.problem", words)


def _headline(winners: Sequence[int], lineup: Lineup) -> Markup:
    return h("h2", headline_for(winners, lineup), id="result-title")


def standings(
    match: Match, winners: Sequence[int], lineup: Lineup, place: Callable[[Picture], Markup]
) -> Markup:
    """The winners first, each with what it has to show. `place` makes room for a picture."""
    state, board = match.state, board_for(match.game.name)
    sheets, rows = board.score_sheet(state), []
    for seat in ranking(match, winners):
        trophies = [place(each) for each in board.trophies(state, seat, lineup.colours[seat])]
        sheet = (h("li", label, " ", h("b", value)) for label, value in sheets[seat])
        rows.append(
            h(
                "li.winner" if seat in winners else "li",
                h("div", player(lineup, seat), h("b", board.result_figure(state, seat))),
                trophies
                and h("p.trophies.alone" if len(trophies) == 1 else "p.trophies", trophies),
                h("ul.unseen" if trophies else "ul", sheet),
            )
        )
    return h("ol.standings", rows)


def result_card(
    winners: Sequence[int],
    lineup: Lineup,
    bots: Sequence[str | None],
    sections: Child,
    buttons: Child,
    fold: Callable[[], None],
) -> Markup:
    colours = lineup.colours
    mood = "glad" if len(winners) < len(bots) else ""
    crests = (
        seat_face(colours[seat], bots[seat], mood) or seat_emblem(colours[seat]) for seat in winners
    )
    losers = (seat for seat in range(len(bots)) if seat not in winners)
    faces = (seat_face(colours[seat], bots[seat], "dismayed") for seat in losers)
    card = h(
        "section.result",
        h(
            "header",
            next(filter(None, faces), None),
            h("div.laurels", crests),
            _headline(winners, lineup),
            icon_button("close", t("result.fold"), fold),
        ),
        h(
            "div.content",
            sections,
            tabindex=0,
            role="group",
            aria_label=t("result.score"),
        ),
        actions(buttons),
        **_HOOKS,
    )
    return h("div.veil", card)


def folded_result(winners: Sequence[int], lineup: Lineup, unfold: Callable[[], None]) -> Markup:
    show = button(t("result.show"), unfold, style="small")
    return h("section.result.folded", _headline(winners, lineup), show, **_HOOKS)
