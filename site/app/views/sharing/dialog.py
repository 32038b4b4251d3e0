"""Sharing a game as a link, a QR code or a record."""

from app.browser import boot, page
from app.browser.canvas.inline_pictures import InlinePictures
from app.markup import Child, Markup, h
from app.play.lineup import lineup_of
from app.play.sides import seen_from
from app.text import t
from app.ui.component import App
from app.ui.controls import actions, button, checkbox, labelled, problem, select
from app.ui.copying_dialog import CopyingDialog
from app.ui.previews import Preview
from app.ui.requests import EmbedGame, PictureGame
from app.views.sharing.exports import export_record, loopback_warning, shared_address
from app.views.sharing.snapshot import snapshot
from app.views.telling.story import last_event
from pygame_core import Match, Refusal
from pygame_core.link import replay_fragment, write_fragment

_LONGEST_SAFE_LINK = 2000


class ShareDialog(CopyingDialog):
    style = "sharing"

    def __init__(
        self,
        app: App,
        match: Match,
        position: int | None = None,
        first: int = 0,
        side: int | None = None,
    ) -> None:
        """Each `draw` reads the match anew. A replay of it from `first` stands at `position`.

        `side` is the seat from which the board is being seen.
        """
        super().__init__(app)
        self._match, self._position = match, position
        self._first, self._side = first, side
        self._last: int | None = None
        self.wishes = {
            "replay": position is not None,
            "title": False,
            # Whoever gets the link may be an opponent.
            "notes": not match.header.by_link,
        }
        self._steps: list[str] = []
        """What each position is called, once the player has asked to choose among them."""
        self._pictures = InlinePictures()
        self._link = ""
        self._qr_codes: dict[str, Markup] = {}

    def title(self) -> str:
        return t("share.title")

    def text(self) -> str:
        return self._link

    @property
    def has_other_link(self) -> bool:
        """Than a replay's: here, one from which a friend moves."""
        return self._match.header.by_link and not self._match.over

    def other_link(self, fragment: str) -> str:
        return fragment

    @property
    def is_replay(self) -> bool:
        return self.wishes["replay"] or not self.has_other_link

    def _chosen_part(self) -> Match:
        part = self._match.copy(self._last if self.is_replay else None).public()
        return part if self.wishes["notes"] else part.without_notes()

    def _public(self, match: Match) -> Match:
        """A title is its writer's own note, and travels only when that is asked for."""
        if not (self.is_replay and self.wishes["title"]):
            match.relabel(match.header._replace(title=None))
        return match

    def _as_seen(self, match: Match) -> Match:
        return match if self._side is None else seen_from(match, self._side)

    def _fragment(self) -> str:
        match = self._public(self._chosen_part())
        # A friend who plays sits at a side of their own.
        if self.is_replay or not match.header.by_link:
            match = self._as_seen(match)
        if self.is_replay:
            return replay_fragment(match, min(self._first, len(match.steps)))
        return self.other_link(write_fragment(match))

    def draw(self) -> None:
        try:
            is_turn = not self.is_replay and self._match.header.by_link and not self._match.over
            site = shared_address(
                Preview.TURN if is_turn else Preview.REPLAY, self._match.game.name
            )
            self._link = f"{site}#{self._fragment()}"
        except Refusal:
            self._link = ""
        content = self.node.querySelector(".content")
        scrolled = content.scrollTop if content and self.node.querySelector("#copyable") else 0
        super().draw()
        self._pictures.paint(self.node)
        self.node.querySelector(".content").scrollTop = scrolled

    def introduction(self) -> str:
        return t("share.introduction" if self.is_replay else "share.to_move")

    def body(self) -> Child:
        export = button(t("share.export"), self.on_export, style="small")
        if not self._link:
            return [problem(t("share.too_long")), self.choices(), actions(export)]
        qr_code = self._qr_codes.get(self._link)
        return [
            h("div.qr", qr_code, role="img", aria_label=t("share.qr"))
            if qr_code
            else h(
                "div.snapshot", self._pictures.place(snapshot(self._as_seen(self._chosen_part())))
            ),
            h("p", self.introduction()),
            h("div.leading", self.buttons(), button(t("share.qr"), self.on_qr), self.other_forms()),
            self.field(t("share.link"), rows=1),
            len(self._link) > _LONGEST_SAFE_LINK and h("p.tip", t("share.long")),
            self.choices(),
            loopback_warning(),
            self.more(export),
        ]

    def choices(self) -> Child:
        title, position = self._match.header.title, self._position
        may_cut = not self._steps and position and self._first < position < len(self._match.steps)
        noted = sum(place in self._shown() for place in self._match.notes)
        labels = {
            "replay": self.has_other_link and t("share.as_replay"),
            "notes": noted and t("notes.include", count=noted),
            "title": self.is_replay and title and t("share.with_title", title=title),
            "cut": self.is_replay and may_cut and t("share.up_to", position=position),
        }
        ticked = {**self.wishes, "cut": self._last == position}
        boxes = [checkbox(name, ticked[name], text) for name, text in labels.items() if text]
        return [boxes, self.is_replay and len(self._match.steps) > 1 and self._range()]

    def _shown(self) -> range:
        end = len(self._match.steps)
        if not self.is_replay:
            return range(end + 1)
        return range(self._first, (end if self._last is None else self._last) + 1)

    def _range(self) -> Child:
        if not self._steps:
            return button(t("notes.range"), self.on_range, style="small", id="first-step")
        last = self._shown().stop - 1
        steps = {
            str(position): words
            for position, words in enumerate(self._steps)
            if position in (0, self._first, last, *self._match.notes)
            or not self._match.steps[position - 1].is_silent
        }
        return [
            labelled(t("notes.first"), select("first", steps, str(self._first), id="first-step")),
            labelled(t("notes.last"), select("last", steps, str(last))),
        ]

    def more(self, export: Markup) -> Child:
        return actions(export)

    def other_forms(self) -> Child:
        offers = self.app.navigator.offers
        return (
            offers(PictureGame) and button(t("share.picture"), self.on_picture),
            offers(EmbedGame) and button(t("share.embed"), self.on_embed),
        )

    def on_range(self) -> None:
        match = self._match
        names = lineup_of(match.header).names
        told = [last_event(match, position, names) for position in range(len(match.steps) + 1)]
        self._steps = [
            f"{position}{' ✎' * (position in match.notes)} · {words}"
            for position, words in enumerate(told)
        ]
        self.draw()
        page.focus(page.element("first-step"))
        content = self.node.querySelector(".content")
        content.scrollTop = content.scrollHeight

    def on_field(self, name: str, value: str) -> None:
        """The end of the range that was not touched gives way."""
        if name == "first":
            self._first = int(value)
            self._last = None if self._last is None else max(self._last, self._first)
        elif name == "last":
            self._last = int(value)
            self._first = min(self._first, self._last)
        elif name == "cut":
            self._last = self._position if value == "on" else None
        else:
            self.wishes[name] = value == "on"
        self.draw()

    def on_qr(self) -> None:
        self.tasks.start(self._show_qr(self._link))

    async def _show_qr(self, link: str) -> None:
        try:
            self._qr_codes = {link: Markup(await boot.qr_code(link))}
        except boot.Unavailable:
            page.element("copied").textContent = t("share.no_qr")
        else:
            self.draw()

    def on_export(self) -> None:
        export_record(self._chosen_part())

    def on_embed(self) -> None:
        match = self._public(self._chosen_part())
        self.app.navigator.ask(EmbedGame(self._as_seen(match), self._position, self._first))

    def on_picture(self) -> None:
        match = self._match.copy() if self.wishes["notes"] else self._match.without_notes()
        shown = self._last if self._position is None else self._position
        self.app.navigator.ask(PictureGame(self._as_seen(self._public(match)), shown))


class SendDialog(ShareDialog):
    """In a game by link: the link that hands the turn on. It offers no choices, so no notes."""

    @property
    def is_replay(self) -> bool:
        return False

    def title(self) -> str:
        if self._match.over:
            return t("result.send")
        return t("send.title", name=self._match.header.seats[self._match.roller].name)

    def introduction(self) -> str:
        return t("send.result" if self._match.over else "send.introduction")

    def choices(self) -> Child:
        return None

    def more(self, export: Markup) -> Child:
        return None

    def other_forms(self) -> Child:
        return None
