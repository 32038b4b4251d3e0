"""A snippet for a blog, with a preview."""

from app.browser import boot, device, page
from app.clock import Routine, Runner
from app.features.embeds.browser import ScaledFrame
from app.features.embeds.posters import form
from app.features.embeds.posters.draft import (
    OF_A_MATCH,
    POSITION,
    PUZZLE,
    REPLAY,
    Draft,
    has_choice,
)
from app.features.embeds.posters.maker import PosterMaker
from app.features.embeds.posters.verdict import verdict
from app.markup import Child, h, join
from app.play.what_counts import Cost, pay
from app.saves.store import PREFIX, fingerprint, read_object, write_object
from app.text import explain, t
from app.ui.component import App
from app.ui.controls import actions, button, problem, segments
from app.ui.copying_dialog import CopyingDialog
from app.ui.requests import PictureGame
from app.views.coaching.costs import advice_cost, agreement, cost_text
from app.views.sharing.exports import fragment_or_nothing, loopback_warning
from pygame_core import Match, Refusal

_DRAFT_KEY = PREFIX + "embed-draft"
_CHOSEN_IN_SHARE = {"content", "at", "first", "last", "remark"}
_WIDTHS = {"phone": 360, "desktop": 720}
_SECONDS_OF_QUIET = 0.3
"""After a slider or a key, before the poster is made or the preview loads."""


class EmbedDialog(CopyingDialog):
    style = "wide embedding"
    leads_back = True

    def __init__(
        self,
        app: App,
        match: Match | None = None,
        position: int | None = None,
        first: int | None = None,
    ) -> None:
        """`position` and `first` are those of the Share dialog that the author comes from."""
        super().__init__(app)
        link = match and fragment_or_nothing(match)
        self._address = f"embed-{link}" if link else "embed"
        self._draft = Draft.of(match and match.copy(), position, first or 0)
        # Whoever comes from a puzzle may not have solved it yet.
        self._is_from_puzzle = bool(app.screen and app.screen.address().startswith("puzzle"))
        if self._is_from_puzzle:
            self._draft = self._draft.changed("content", PUZZLE)
        kept = read_object(app.drafts.get(_DRAFT_KEY))
        self._origin = kept.get("from") if first is None else [position, first]
        if kept.get("of") == fingerprint(self._address):
            if self._origin != kept.get("from"):
                kept = {name: kept[name] for name in kept.keys() - _CHOSEN_IN_SHARE}
            self._draft = self._draft.restored(kept)
        self._width = "phone"
        self._maker = PosterMaker(self._fetched)
        self._judge = Runner(app.clock)
        self._judged: tuple[str, int] | None = None
        self._costs: dict[int, Cost] = {}
        self._frame: ScaledFrame | None = None

    def title(self) -> str:
        return t("embed.title")

    def text(self) -> str:
        if self._obstacle():
            return ""
        return self._draft.snippet(page.public_address(), self._maker.code(self._draft))

    def open(self) -> None:
        # So that a reload opens this dialog again.
        page.set_fragment(self._address)
        self._keep()
        super().open()
        self._show_result()

    def _keep(self) -> None:
        subject = {"of": fingerprint(self._address), "from": self._origin}
        self.app.drafts.set(_DRAFT_KEY, write_object({**self._draft.fields(), **subject}))

    def close(self) -> None:
        super().close()
        self._judge.stop()
        if self._frame:
            self._frame.close()
        self._frame = None
        if self.app.screen and page.fragment() == self._address:
            page.set_fragment(self.app.screen.address())

    def body(self) -> Child:
        widths = {name: t(f"embed.{name}") for name in _WIDTHS}
        return [
            h("div", id="embed-form"),
            h(
                "div.previewing",
                segments(t("embed.preview"), "width", widths, self._width),
                h("div", id="embed-preview"),
            ),
            h("div", id="embed-result"),
        ]

    def draw(self) -> None:
        """Fields are in use while the rest changes, so each part is a region of its own."""
        self.region.show(self._markup(), force=True)
        self._form, self._preview, self._result = (
            page.Region(page.element(f"embed-{part}")) for part in ("form", "preview", "result")
        )
        if self._frame:
            self._frame.close()
        self._frame = ScaledFrame(self._preview.node, self.app.report)
        self._show_form()
        self._show_result_soon(0)

    def _show_form(self) -> None:
        self._form.show(form.fields(self._draft, boot.languages(), self.on_step), force=True)
        self._judged = None

    def _cost(self) -> Cost:
        """Of advice on the position that the embed holds."""
        match, at = self._draft.match, self._draft.at
        if match is None or self._draft.content not in (POSITION, PUZZLE):
            return Cost()
        if at not in self._costs:
            self._costs[at] = advice_cost(self.app, match.copy(at))
        return self._costs[at]

    def _obstacle(self) -> str:
        draft = self._draft
        if obstacle := draft.obstacle():
            return obstacle
        if self._cost().closed:
            return cost_text(self._cost())
        try:
            draft.embed()
        except Refusal as error:
            return explain(error)
        return ""

    def _fetched(self) -> None:
        if self.app.dialog is self:
            self._show_result_soon(0)

    def _show_result_soon(self, seconds: float) -> None:
        def wait() -> Routine[None]:
            yield seconds
            self._show_result()

        self.runner.start(wait())

    def _show_result(self, with_preview: bool = True) -> None:
        draft, obstacle = self._draft, self._obstacle()
        self._ask_for_verdict(obstacle)
        if obstacle or not self._maker.is_ready(draft):
            self._result.show(join(not obstacle and h("p.quiet", t("embed.drawing"))))
            self._preview.show(join())
            return
        poster = self._maker.code(draft)
        lacks_poster = draft.content in OF_A_MATCH and not poster
        self._result.show(
            join(
                self.field(t("embed.snippet"), rows=3, data_snippet=True),
                actions(self.buttons()),
                lacks_poster and h("p.tip", t("embed.no_poster")),
                loopback_warning(),
                draft.has_opponent and h("p.quiet", t("embed.saves")),
                form.without_frames(self._link(), self.on_copy_link, self._picture_button()),
            )
        )
        if with_preview and self._frame:
            embed = draft.embed(poster)
            address = embed.address(page.own_address(), preview=True)
            size = {"width": _WIDTHS[self._width], "height": embed.height}
            title = t("embed.preview")
            self._preview.show(h("iframe", src=address, title=title, allow="fullscreen", **size))
            self._frame.fit()

    def _link(self) -> str:
        return self._draft.embed().link(page.public_address())

    def _picture_button(self) -> Child:
        return self._draft.content in OF_A_MATCH and button(t("embed.picture"), self.on_picture)

    def _ask_for_verdict(self, obstacle: str) -> None:
        draft, line = self._draft, page.element("embed-verdict")
        if self._judged == (obstacle, draft.at):
            return
        self._judged = obstacle, draft.at
        self._judge.stop()
        line.innerHTML = obstacle and problem(obstacle)
        if draft.match and draft.content == PUZZLE and not obstacle:
            if self._cost().is_asked:
                line.innerHTML = agreement(self._cost(), self.on_judge, t("embed.check"))
                return
            pay(self.app.library, self._cost())
            line.innerHTML = h("p.quiet", t("embed.judging"))
            self._judge.start(self._tell(draft.match.copy(draft.at), line))

    def on_judge(self) -> None:
        pay(self.app.library, self._cost())
        self._costs, self._judged = {}, None
        self._ask_for_verdict(self._obstacle())
        page.focus(page.element("embed-verdict"))

    def _tell(self, match: Match, line: page.Element) -> Routine[None]:
        line.innerHTML = yield from verdict(self.app.minds, match, self._is_from_puzzle)

    def on_field(self, name: str, value: str) -> None:
        if name == "width":
            self._width = value
        self._draft = draft = self._draft.changed(name, value)
        self._keep()
        if name == "content":
            self._show_form()
        if name in form.SLIDERS:
            form.follow(draft)
        else:
            self._show_result(with_preview=name not in ("caption", "remark"))
        self._show_result_soon(_SECONDS_OF_QUIET)

    def on_step(self, slider: int, direction: int) -> None:
        """For a puzzle, on to the next position with a choice."""
        draft, name = self._draft, form.SLIDERS[slider]
        if match := draft.match:
            end = len(match.steps) + 1 if direction > 0 else -1
            everywhere = range(getattr(draft, name) + direction, end, direction)
            ahead = (n for n in everywhere if n in (0, end - 1) or not match.steps[n - 1].is_silent)
            fitting = (n for n in ahead if draft.content != PUZZLE or has_choice(match.state_at(n)))
            if (position := next(fitting, None)) is not None:
                self.on_field(name, str(position))

    def on_picture(self) -> None:
        """Without a puzzle's remark, which tells the answer."""
        draft = self._draft
        if match := draft._replace(remark="").shown():
            position = draft.first if draft.content == REPLAY else None
            self.app.navigator.ask(PictureGame(match, position, self._link()))

    def on_copy_link(self) -> None:
        self.tasks.start(self.after_copy(device.copy(self._link()), "embed-link", "link-copied"))
