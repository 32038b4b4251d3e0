"""New game: which game, who plays each seat, the game's own options and who begins."""

from app.browser import page
from app.clock import Routine
from app.games import NAMES, spec_for
from app.markup import Child, Markup, h
from app.play.standings.ladder import beaten, levels_of
from app.play.standings.series import as_fair_match
from app.play.starting.new_games import (
    Entrant,
    NewGame,
    entropy,
    new_id,
    new_seed,
    participation_of,
    seats_for,
    starting_with,
)
from app.play.starting.seat_kinds import BOT, BY_LINK, FRIEND, HERE, my_seat, seated, who
from app.play.starting.set_ups import Draft, SetUps, namesakes
from app.saves.library import Listing
from app.saves.participation import Origin
from app.saves.settings import LEVELS
from app.screens.setup.friends import Friends
from app.screens.setup.ranks import RANK, ladder
from app.screens.setup.seats import friend_field, rank_field, seat_card
from app.text import explain, t
from app.ui.challenges import Challenger
from app.ui.component import App, Page
from app.ui.controls import (
    actions,
    button,
    checkbox,
    labelled,
    link_button,
    on_enter,
    segments,
    select,
    text_field,
)
from app.ui.options import NEAREST_SEAT, SEAT_NAMES, Options
from app.ui.problems import FormCheck, Problem
from pygame_core import GAMES, Header, Refusal
from pygame_core.header import LONGEST_NAME

_BY_LOT = "lot"


def _choice(draft: Draft, field: str, choices: list[str]) -> str:
    """What the draft says, if that is still possible, or else the first choice."""
    return draft[field] if draft.get(field) in choices else choices[0]


class SetupScreen(Page):
    route = "setup"
    people: tuple[str, ...] = (HERE, FRIEND)

    def __init__(self, app: App, game: str, draft: Draft | None = None) -> None:
        """`draft` takes the place of what was being filled in, or was played last."""
        super().__init__(app)
        self.game = GAMES[game]
        self.kinds = (*self.people, *levels_of(game))
        self.set_ups = SetUps(app.settings, app.drafts, self.address())
        if draft:
            self.set_ups.keep(draft)
        self.draft = self.set_ups.current()
        own_options = spec_for(game).options
        self._options = (own_options() if own_options else Options)(app.store, self.draft)
        self._beaten = beaten(Listing(app.store).saves(), game)
        self._check = FormCheck(self._problem)
        self._friends = Friends(app, self._friends_changed)

    def open(self) -> None:
        super().open()
        self.runner.start(self._prepare_once_shown())

    def _prepare_once_shown(self) -> Routine[None]:
        """Showing a screen ends any wait for a download."""
        yield 0
        self._friends.prepare(self._kinds(self.draft), self.draft)

    def _friends_changed(self) -> None:
        if self.app.screen is self:
            self._friends.look()
            self.draw()

    def stored_elsewhere(self, key: str, old: str | None, new: str | None) -> None:
        if self._friends.look():
            self.draw()

    def _is_online(self, draft: Draft) -> bool:
        return self._friends.are_online(self._kinds(draft), draft)

    def _challenging(self) -> Challenger | None:
        return self._friends.challenger if self._is_online(self.draft) else None

    def title(self) -> str:
        return t("menu.new_game")

    def address(self) -> str:
        return f"{self.route}-{self.game.name}"

    def default_kind(self, seat: int) -> str:
        return self.app.preferences.level_in(self.game.name) if seat else HERE

    def _kinds(self, draft: Draft) -> list[str]:
        seats = range(int(_choice(draft, "count", [*map(str, self.game.seat_counts)])))
        kinds = (*self.kinds, *(self._friends.invitees if FRIEND in self.people else ()))
        return [_choice(draft, f"kind-{s}", [self.default_kind(s), *kinds]) for s in seats]

    def _people(self) -> list[str]:
        return [kind for kind in self._kinds(self.draft) if kind not in LEVELS]

    def _entrants(self, draft: Draft) -> list[Entrant]:
        kinds, invitees = self._kinds(draft), self._friends.invitees
        known = {kind: invitees[kind].name for kind in kinds if kind in invitees}
        if known:
            known[HERE] = invitees[min(known)].my_name
        if self._is_online(draft):
            known[FRIEND] = ""  # They give their own.
        return [
            Entrant(bot=kind)
            if kind in LEVELS
            else Entrant(known.get(kind, draft.get(f"name-{seat}", "").strip()))
            for seat, kind in enumerate(kinds)
        ]

    def _default_names(self) -> list[str]:
        if self._is_online(self.draft):
            # Friends know me by one name, whichever seat I have.
            return [t("seat.default")] * len(self._kinds(self.draft))
        nameless = [Entrant(bot=bot) for _, bot in self._entrants(self.draft)]
        return [seat.name for seat in seats_for(nameless)]

    def _names(self, draft: Draft) -> list[str]:
        return [seat.name for seat in seats_for(self._entrants(draft))]

    @property
    def _is_fair(self) -> bool:
        return self.game.has_fair_match and self.draft.get("fair") == "on"

    def _firsts(self) -> dict[str, str]:
        """A position says whose turn it is, so no lot can."""
        names = self._names(self.draft)
        lot = {} if self._options.position(names) else {_BY_LOT: t("setup.by_lot")}
        return {str(seat): name for seat, name in enumerate(names)} | lot

    def body(self) -> Child:
        counts = {str(count): str(count) for count in self.game.seat_counts}
        names = self._names(self.draft)
        firsts = self._firsts()
        games = {name: GAMES[name].title for name in NAMES}
        return [
            h("div.which-game", segments(t("setup.game"), "game", games, self.game.name)),
            self.introduction(),
            len(counts) > 1 and segments(t("setup.players"), "count", counts, str(len(names))),
            h("div.seats", map(self._seat, range(len(names)))),
            self._ladder(),
            self._friends.fields(self._kinds(self.draft), self.draft),
            labelled(
                t("setup.first"), select("first", firsts, _choice(self.draft, "first", [*firsts]))
            ),
            self._options.fields(names),
            self.game.has_fair_match
            and checkbox("fair", self._is_fair, t("series.fair"), t("series.fair_detail")),
            self.extras(),
            self._position(names),
            h("footer", self._check.place(), self._start()),
        ]

    def _start(self) -> Child:
        challenger = self._challenging()
        label, terms = challenger.offer(self._kinds(self.draft)) if challenger else ("", "")
        start = button(
            label or t("setup.start"),
            self.on_start,
            style="primary large",
            data_connect=bool(terms),
            aria_disabled=self._is_downloading or None,
        )
        return [terms and h("p.consent", terms), actions(start)]

    @property
    def _is_downloading(self) -> bool:
        return self._is_online(self.draft) and not self._friends.challenger

    def _bot_fields(self) -> dict[str, str]:
        """Also those of the seats that a larger table would add."""
        kinds = enumerate(self._kinds(self.draft | {"count": str(self.game.seat_counts[-1])}))
        return {f"kind-{seat}": kind for seat, kind in kinds if kind in LEVELS}

    def _ladder(self) -> Child:
        ranks = {kind for kind in self._kinds(self.draft) if kind in LEVELS}
        chosen = min(ranks) if len(ranks) == 1 else None
        return bool(ranks) and ladder(self.game.name, chosen, self._beaten)

    def draw(self) -> None:
        super().draw()
        self._check.update(self.region.node)

    def introduction(self) -> Child:
        last = self.set_ups.last_with_friends()
        if not last or len(self._people()) > 1:
            return None
        label = t("setup.as_last_time", names=", ".join(self._names(last)))
        return actions(button(label, self.on_as_last_time, style="small"))

    def on_as_last_time(self) -> None:
        self.draft.clear()
        self.draft.update(self.set_ups.last_with_friends())
        self._keep()
        self.draw()
        self._friends.prepare(self._kinds(self.draft), self.draft)

    def extras(self) -> Child:
        return None

    def other_ways(self) -> Child:
        return link_button(t("setup.real"), f"real-{self.game.name}", "small")

    def _position(self, names: list[str]) -> Child:
        lines = self._options.position(names)
        label = t("position.change" if lines else f"position.open_{self.route}")
        has_editor = spec_for(self.game.name).editor is not None
        edit = has_editor and button(label, self.on_position, style="small")
        return h(
            "div.position-summary",
            (h("p", line) for line in lines),
            actions(edit, self._options.tools(), self.other_ways()),
        )

    def _keep(self) -> None:
        names, nearest = "\n".join(self._names(self.draft)), my_seat(self._kinds(self.draft))
        self.set_ups.keep(self.draft | {SEAT_NAMES: names, NEAREST_SEAT: str(nearest)})

    def on_position(self) -> None:
        self._keep()
        self.app.navigator.go(f"position-{self.address()}")

    def _seat(self, seat: int) -> Markup:
        details = self._about_player(seat), self._options.seat_fields(seat)
        return seat_card(self._kinds(self.draft), seat, FRIEND in self.people, details)

    def _about_player(self, seat: int) -> Child:
        kinds, invitees = self._kinds(self.draft), self._friends.invitees
        kind = kinds[seat]
        if who(kind) == BOT:
            # The ladder chooses for all bots, so a single one has nothing to add.
            is_alone = len(kinds) - len(self._people()) == 1
            return not is_alone and rank_field(seat, levels_of(self.game.name), kind)
        if kind == HERE and invitees.keys() & kinds:
            return h("p.quiet", h("bdi", self._names(self.draft)[seat]))
        name = text_field(
            f"name-{seat}",
            self.draft.get(f"name-{seat}", ""),
            placeholder=self._default_names()[seat],
            maxlength=LONGEST_NAME,
            **on_enter(self.on_start),
        )
        is_me = kind == HERE and seat == my_seat(kinds)
        return [
            kind != HERE and bool(invitees) and friend_field(seat, invitees, kind),
            (kind == HERE or not self._is_online(self.draft))
            and labelled(t("setup.your_name" if is_me else "setup.name"), name),
        ]

    def on_field(self, name: str, value: str) -> None:
        if name == "game":
            self._change_game(value)
            return
        if name.startswith("who-"):
            self._give_seat(int(name.removeprefix("who-")), value)
        else:
            self.draft.update(dict.fromkeys(self._bot_fields() if name == RANK else [name], value))
        self._keep()
        if name.startswith("name-"):
            self._rename_in_lists(name.removeprefix("name-"))
        else:
            self.draw()
            self._friends.prepare(self._kinds(self.draft), self.draft)
        self._check.update(self.region.node)

    def _change_game(self, game: str) -> None:
        """The people keep their seats. A bot's rank and the options are each game's own."""
        other = type(self)(self.app, game)
        kinds = self._kinds(self.draft)[: other.game.seat_counts[-1]]
        for seat, kind in enumerate(kinds):
            other._give_seat(seat, BOT if who(kind) == BOT else kind)
        carried = (BY_LINK, *(f"name-{seat}" for seat in range(len(kinds))))
        other.draft.update({field: self.draft.get(field, "") for field in carried})
        other._keep()
        self.app.show(other)
        page.focus(page.find('[name="game"]:checked'))

    def _give_seat(self, seat: int, player: str) -> None:
        kinds = self._kinds(self.draft)
        ranks = (kind for kind in (*kinds[seat : seat + 1], *kinds) if kind in LEVELS)
        kind = next(ranks, self.app.preferences.level_in(self.game.name))
        self.draft.update(seated(self.draft, kinds, seat, kind if player == BOT else player))
        if player == FRIEND:
            self._friends.try_again()

    def _rename_in_lists(self, seat: str) -> None:
        """Without rewriting the form, which would disturb the typing."""
        for option in self.region.node.querySelectorAll(f'option[value="{seat}"]'):
            option.textContent = self._names(self.draft)[int(seat)]
        lines = self._options.position(self._names(self.draft))
        for node, line in zip(
            self.region.node.querySelectorAll(".position-summary p"), lines, strict=False
        ):
            node.textContent = line

    def header(self) -> Header:
        seats = seats_for(self._entrants(self.draft))
        options = tuple(self._options.options(len(seats)))
        by_link = FRIEND in self._people() and not self._is_online(self.draft)
        header = Header(self.game.name, seats, new_seed(), options, new_id())
        if by_link:
            header = header._replace(seed=None, by_link=True, sealed=True)
        return as_fair_match(header) if self._is_fair else header

    def _first_seat(self) -> int:
        first = _choice(self.draft, "first", [*self._firsts()])
        return entropy.randrange(len(self._kinds(self.draft))) if first == _BY_LOT else int(first)

    def _new_game(self, first: int) -> NewGame:
        kinds = self._kinds(self.draft)
        mine = [seat for seat, kind in enumerate(kinds) if kind == HERE]
        part = participation_of(self._entrants(self.draft), Origin.OWN, mine, FRIEND in kinds)
        return starting_with(first, self.header(), part)

    def _problem(self) -> Problem | None:
        kinds = self._kinds(self.draft)
        if challenger := self._challenging():
            if refusal := challenger.problem(kinds):
                return refusal
        elif set(self._people()) == {FRIEND}:
            return Problem(t("setup.nobody_here"), f"who-{kinds.index(FRIEND)}")
        elif seats := namesakes(self._entrants(self.draft)):
            name = self._names(self.draft)[seats[0]]
            return Problem(t("setup.same_name", name=name), f"name-{seats[0]}")
        if problem := self._position_problem():
            return Problem(problem)
        try:
            self._new_game(self._first_seat())
        except Refusal as error:
            return Problem(explain(error))
        return None

    def _position_problem(self) -> str:
        names, editor = self._names(self.draft), spec_for(self.game.name).editor
        if editor is None or not self._options.position(names):
            return ""
        return editor()(self.app.store, self.draft).problem(names)

    def remember(self) -> None:
        """Only a game of one's own against bots says what the next such game should be."""
        people, entrants, draft = self._people(), self._entrants(self.draft), dict(self.draft)
        if people == [HERE]:
            self.app.settings["name"] = entrants[my_seat(self._kinds(draft))].name
            level = next(bot for _, bot in entrants if bot)
            self.app.preferences.choose_level(self.game.name, level)
            # So that these seats follow me up the ladder.
            for field, bot in self._bot_fields().items():
                if bot == level and field != "kind-0":
                    draft.pop(field, None)
        elif len(people) > 1:
            # A seat that was left as offered would otherwise follow my rank in games alone.
            draft |= {f"kind-{seat}": kind for seat, kind in enumerate(self._kinds(draft))}
        self.set_ups.started(draft, with_friends=len(people) > 1)

    def on_start(self) -> None:
        if not self._is_downloading and self._check.passes(self.region.node):
            first, kinds = self._first_seat(), self._kinds(self.draft)
            game = self._new_game(first)
            self.remember()
            if challenger := self._challenging():
                challenger.send(game.match, kinds[first:] + kinds[:first], self.draft)
            else:
                self.app.navigator.begin(game)
