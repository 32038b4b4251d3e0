"""Friends, clubs and their games as rows in lists."""

from collections.abc import Mapping, Sequence

from app.features.online.club_screens.challenges import duel_with
from app.features.online.club_screens.names import club_title, member_names, score_text
from app.features.online.club_screens.states import GameState
from app.features.online.device.club import Club, Score
from app.features.online.device.club_copy import Status
from app.features.online.device.clubs import Friend
from app.features.online.screens.context import Online, address_of
from app.games import spec_for
from app.markup import Child, Markup, h
from app.text import plural, t
from app.ui.controls import button
from app.ui.glyphs import glyph
from app.ui.icons import icon
from pygame_core import GAMES


def club_address(club: Club, tab: str = "") -> str:
    return f"club-{club.id}-{tab}" if tab else f"club-{club.id}"


def about(name: str, *facts: str) -> Markup:
    details = " · ".join(filter(None, facts))
    return h("span.about", h("bdi", name), details and h("small", details))


def row(picture: Child, words: Markup, state: GameState, **link: object) -> Markup:
    """Without the attributes of a link, it leads nowhere."""
    standing = state.words and h(
        "span.standing.live" if state.is_mine else "span.standing", state.words
    )
    return h("li", h("a", picture, words, standing, **link))


def game_icon(game: str) -> Markup:
    return icon(spec_for(game).icon)


def club_row(club: Club) -> Markup:
    is_member = club.status is Status.MEMBER
    detail = plural("clubs.members", len(club.cards)) if is_member else _status_in_short(club)
    is_due = is_member and any(game.is_my_turn for game in club.running())
    state = GameState(t("status.your_turn") if is_due else "", is_due)
    words = about(club_title(club), detail)
    return row(glyph("flag"), words, state, href=f"#{club_address(club)}")


def _status_in_short(club: Club) -> str:
    return t("clubs.ended" if club.membership.has_ended else "clubs.not_in_yet")


def request_rows(clubs: Sequence[Club]) -> list[Markup]:
    """For the front page: whoever says "That's me" can do nothing until a member answers."""
    return [
        row(
            glyph("flag"),
            about(t("clubs.asks_back", name=member_names(club)[request.member]), club.name),
            GameState(t("clubs.answer"), is_mine=True),
            href=f"#{club_address(club)}",
        )
        for club in clubs
        for request in club.requests()
    ]


def latest_first(friends: Sequence[Friend]) -> list[Friend]:
    """By our last game, and then the newest friend first."""
    played: dict[tuple[str, str], int] = {}
    for club in {friend.club.id: friend.club for friend in friends}.values():
        for game in reversed([*club.running(), *club.results()]):
            if club.me in game.holders:
                played |= {(club.id, member): game.time for member in game.holders}
    return sorted(friends, key=lambda each: played.get((each.club.id, each.member), 0))[::-1]


class FriendRows:
    """One for the page, since a dialog and the screen under it may show the same buttons."""

    def __init__(self, online: Online) -> None:
        self._online = online

    def markup(self, friends: Sequence[Friend]) -> Markup:
        names = {club.id: member_names(club) for club in {friend.club for friend in friends}}
        rows = []
        for club, member, _, scores in friends:
            name = names[club.id][member]
            link = h("a", about(name, club.name), glyph("next"), href=f"#{club_address(club)}")
            rows.append(h("li.card", link, self.duels(club, member, name, scores)))
        return h("ul.persons", rows)

    def duels(self, club: Club, member: str, name: str, scores: Mapping[str, Score]) -> Markup:
        """A button for each game, with our score in it."""
        buttons = []
        for game, score in scores.items():
            title, figures = GAMES[game].title, score_text(score)
            label = t("clubs.challenge_to", game=title, score=figures, name=name)
            face = [game_icon(game), h("span", title), " ", h("b", figures)]
            arguments = club.id, member, game
            buttons.append(button(face, self.on_duel, *arguments, style="small", aria_label=label))
        return h("div.duels", buttons)

    def on_duel(self, club_id: str, member: str, game: str) -> None:
        app, club = self._online.app, self._online.clubs.get(club_id)
        if club and club.status is Status.MEMBER and member in club.cards:
            if table := duel_with(club, member, game):
                app.navigator.go(address_of(table))
            else:
                app.close_dialog()
                app.notices.toast(t("clubs.no_room_for_games"))
