"""A club's scores: today's battle and puzzle, and any member's against each of the others."""

from app.browser import device
from app.features.online.club_screens.daily import today_in
from app.features.online.club_screens.names import Names, score_text
from app.features.online.club_screens.part import ClubPart
from app.features.online.club_screens.rows import person
from app.markup import Child, h
from app.text import t
from app.ui.controls import labelled, select
from pygame_core import GAMES


class ScoresTab(ClubPart):
    _chosen = ""
    """The member whose scores are on show."""

    def markup(self, names: Names) -> Child:
        today = today_in(self.club, device.today())
        return [h("h2", t("clubs.head_to_head")), self._head_to_head(names), today]

    def _head_to_head(self, names: Names) -> Child:
        club, present = self.club, names.present
        chosen = self._chosen if self._chosen in present else club.me
        scores = club.scores(chosen)
        met = {member for member, _ in scores}
        rows = [
            h(
                "tr",
                h("th", person(name), scope="row"),
                (
                    h("td", score_text(scores[member, game]) if (member, game) in scores else "–")
                    for game in GAMES
                ),
            )
            for member, name in present.items()
            if member in met
        ]
        heads = (t("clubs.against"), *(game.title for game in GAMES.values()))
        head = h("thead", h("tr", (h("th", each, scope="col") for each in heads)))
        return [
            bool(club.results())
            and labelled(t("clubs.scores_of"), select("member", present, chosen)),
            h("table.figures.by-member", head, h("tbody", rows))
            if rows
            else h("p.quiet", t("clubs.no_scores" if club.results() else "clubs.no_results")),
        ]

    def on_field(self, name: str, value: str) -> None:
        if name == "shares":
            self.club.share_daily(value == "on")
        else:
            self._chosen = value
