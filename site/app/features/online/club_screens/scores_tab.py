"""A club's scores: today's battle and puzzle, and any member's against each of the others."""

from app.browser import device
from app.features.online.club_screens.daily import todays_tables
from app.features.online.club_screens.names import Names, score_text
from app.features.online.club_screens.part import ClubPart
from app.markup import Child, h
from app.text import t
from app.ui.controls import checkbox, select
from pygame_core import GAMES


class ScoresTab(ClubPart):
    _chosen = ""
    """The member whose scores are on show."""

    def markup(self, names: Names) -> Child:
        tables = todays_tables(self.club, device.today())
        shares = self.club.shares_daily
        return [
            h("h2", t("clubs.head_to_head")),
            self._head_to_head(names),
            h("h2", t("clubs.today")),
            [tables, h("p.quiet", t("clubs.about_today"))]
            if tables
            else h("p.quiet", t("clubs.nothing_today")),
            self.is_member and checkbox("shares", shares, t("clubs.share_daily")),
        ]

    def _head_to_head(self, names: Names) -> Child:
        club, present = self.club, names.present
        chosen = self._chosen if self._chosen in present else club.me
        scores = club.scores(chosen)
        met = {member for member, _ in scores}
        rows = [
            h(
                "tr",
                h("th", h("bdi", name), scope="row"),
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
            len(present) > 2
            and h("p", select("member", present, chosen, aria_label=t("clubs.scores_of"))),
            h("table.figures.by-member", head, h("tbody", rows))
            if rows
            else h("p.quiet", t("clubs.no_results")),
        ]

    def on_field(self, name: str, value: str) -> None:
        if name == "shares":
            self.club.share_daily(value == "on")
        else:
            self._chosen = value
