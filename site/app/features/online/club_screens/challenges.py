"""Challenging members: with one tap, or from the set-up screen."""

from collections.abc import Callable, Sequence

from app.features.online.club_screens.names import club_title, is_pair
from app.features.online.device.club import Club
from app.features.online.device.club_copy import Status
from app.features.online.device.clubs import Clubs
from app.features.online.device.game import OnlineGame
from app.features.online.device.names import member_names
from app.features.online.protocol.links import clean_name
from app.features.online.protocol.roster import MOST_MEMBERS
from app.features.online.protocol.tables import LIMITS, WEEK
from app.features.online.screens.terms import aids_field, limit_field
from app.markup import Child, h
from app.play.starting.new_games import Entrant, new_id, new_seed, seats_for
from app.play.starting.seat_kinds import FRIEND, HERE
from app.play.starting.set_ups import Draft
from app.saves.participation import default_named
from app.text import t
from app.ui.challenges import Invitee
from app.ui.problems import Problem
from pygame_core import GAMES, Header, Match


def running_duel(club: Club, member: str, game: str) -> OnlineGame | None:
    """Outside any league. One that waits for me comes first."""
    duels = [
        each
        for each in club.running()
        if each.game == game and sorted(each.holders) == sorted((club.me, member))
    ]
    duels = [each for each in duels if not each.league]
    return max(duels, key=lambda each: each.is_my_turn, default=None)


def duel_with(club: Club, member: str, game_name: str) -> OnlineGame | None:
    """The challenge that waits between us, or a new one; None if the club has no room for it.

    Whoever did not begin our last game begins this one.
    """
    pair = {club.me, member}
    for table in club.tables():
        is_ours = table.game == game_name and sorted(table.terms.seats) == sorted(pair)
        if is_ours and not table.league:
            if all(place.state != "declined" for place in table.places()):
                return table
            if table.is_host:
                table.decline()
    if not club.has_room_for_games:
        return None
    earlier = (each for each in (*club.running(), *club.results()) if each.game == game_name)
    last = next((each.holders for each in earlier if sorted(each.holders) == sorted(pair)), None)
    game = GAMES[game_name]
    options = (game.quick_options or game.standard_options)(new_seed())
    header = Header(game_name, seats_for([Entrant(), Entrant()]), new_seed(), options, new_id())
    return club.challenge(Match(header), last[::-1] if last else (club.me, member))


def kind_of(club: Club, member: str = "") -> str:
    """What the set-up screen calls a seat for that member, or for whoever comes."""
    return f"{club.id}.{member}"


def _limit(draft: Draft) -> int:
    return next((limit for limit in LIMITS if str(limit) == draft.get("limit")), WEEK)


class ClubChallenger:
    """See `app.ui.challenges.Challenger`."""

    def __init__(
        self,
        clubs: Clubs,
        enter: Callable[[OnlineGame], None],
        agreed: Callable[[str], None],
        terms: Callable[[], str],
    ) -> None:
        """`agreed` hears the player's name when they agree to the `terms` of connecting."""
        self._clubs, self._enter, self._agreed, self._terms = clubs, enter, agreed, terms

    def invitees(self) -> dict[str, Invitee]:
        found = {}
        for club in self._clubs.all():
            if club.status is Status.MEMBER:
                names = member_names(club)
                mine = names.pop(club.me)
                group = t("friends.friends") if is_pair(club) else club_title(club)
                for member, name in (names if is_pair(club) else {"": "", **names}).items():
                    found[kind_of(club, member)] = Invitee(name, group, mine)
        return found

    def fields(self, kinds: Sequence[str], draft: Draft) -> Child:
        invited = self._invited(kinds)
        tip = t("clubs.challenge_tip" if invited else "clubs.invitation_tip")
        if invited and FRIEND in kinds:
            tip = t("clubs.new_and_known", name=club_title(invited[min(invited)][0]))
        return [
            h("p.tip", tip),
            limit_field(_limit(draft)),
            aids_field(draft.get("aids") == "on"),
        ]

    def offer(self, kinds: Sequence[str]) -> tuple[str, str]:
        if not self._invited(kinds):
            return t("online.connect_and_invite"), self._terms()
        return t("setup.challenge"), ""

    def _invited(self, kinds: Sequence[str]) -> dict[int, tuple[Club, str]]:
        """By seat: the club, and the member if it is kept for one."""
        parts = {seat: kind.partition(".") for seat, kind in enumerate(kinds)}
        clubs = {seat: self._clubs.get(id) for seat, (id, _, _) in parts.items()}
        return {seat: (club, parts[seat][2]) for seat, club in clubs.items() if club}

    def problem(self, kinds: Sequence[str]) -> Problem | None:
        invited = self._invited(kinds)
        here = [seat for seat, kind in enumerate(kinds) if kind == HERE]
        if len(here) != 1:
            return Problem(t("clubs.one_seat_here"), f"who-{max(here, default=0)}")
        if not invited:
            return None
        club = invited[min(invited)][0]
        if len(club.cards) + kinds.count(FRIEND) > MOST_MEMBERS:
            return Problem(t("online.club_full"), f"kind-{kinds.index(FRIEND)}")
        for seat, (own_club, member) in invited.items():
            if own_club is not club:
                return Problem(t("clubs.not_one_club"), f"kind-{seat}")
            if member and kinds[seat] in kinds[:seat]:
                name = member_names(club)[member]
                return Problem(t("clubs.two_seats", name=name), f"kind-{seat}")
        return None if club.has_room_for_games else Problem(t("clubs.no_room_for_games"))

    def send(self, match: Match, kinds: Sequence[str], draft: Draft) -> None:
        invited = self._invited(kinds)
        if invited:
            club = invited[min(invited)][0]
        else:
            mine = kinds.index(HERE)
            is_named = mine not in default_named(match.header.seats)
            name = clean_name(match.header.seats[mine].name) if is_named else ""
            self._agreed(name)
            club = self._clubs.found(name)
        seats = [
            invited[seat][1] if seat in invited else club.me if kind == HERE else ""
            for seat, kind in enumerate(kinds)
        ]
        self._enter(club.challenge(match, seats, _limit(draft), draft.get("aids") == "on"))
