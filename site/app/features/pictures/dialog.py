"""A PNG of a position or a result, with its alt text and its link."""

from collections.abc import Awaitable

from app.browser import boot, device, page
from app.browser.canvas.painter import painting
from app.clock import Routine
from app.drawing.palette import DARK, LIGHT
from app.features.pictures import browser as picture_file
from app.features.pictures.browser import PictureFile
from app.features.pictures.scene import RATIO, SIZES, compose
from app.features.pictures.subject import Subject
from app.markup import Child, Markup, h
from app.play.history import stepped
from app.play.minds import WHILE_ADVICE_WAITS
from app.play.what_counts import pay
from app.text import language_key, t
from app.ui.component import App, Dialog
from app.ui.controls import button, checkbox, icon_button, labelled, segments
from app.ui.previews import Preview
from app.views.coaching.costs import advice_cost, cost_text
from app.views.sharing.exports import fragment_or_nothing, loopback_warning, shared_address
from pygame_core import Match
from pygame_core.link import WATCH

_PALETTES = {"light": LIGHT, "dark": DARK}
# While the slider is dragged, only the position where it rests is painted.
_SECONDS_AT_REST = 0.06


class PictureDialog(Dialog):
    style = "wide picturing"
    leads_back = True

    def __init__(self, app: App, match: Match, position: int | None = None, link: str = "") -> None:
        """`link` goes with the picture of that position, in place of a replay's."""
        super().__init__(app)
        # A copy, since bots and friends play on behind the dialog.
        self._match = match.copy()
        self._position = len(match.steps) if position is None else position
        self._given_links = {self._position: link}
        self._wishes = {
            "kind": "result" if match.state_at(self._position).over else "position",
            "size": "upright" if device.is_touch_only() else "wide",
            "theme": str(page.root().dataset.theme),
            "best": "off",
            "note": "on",
        }
        self._file: PictureFile | None = None
        self._language = ""

    def title(self) -> str:
        return t("picture.title")

    def close(self) -> None:
        super().close()
        if self._file:
            self._file.release()

    def body(self) -> Child:
        wishes, has_notes = self._wishes, bool(self._match.notes)
        kinds = {name: t(f"picture.{name}") for name in ("result", "position")}
        sizes = {name: t(f"picture.{name}") for name in SIZES}
        themes = {name: t(f"settings.{name}") for name in _PALETTES}
        picture = h(
            "div",
            h("div.print", h("img", alt=""), id="picture"),
            bool(self._match.steps) and self._steps(),
            h("div.ways", self._ways(), id="picture-ways"),
            h("p.told", id="picture-told", role="status"),
            page.is_framed() and h("p.tip", t("picture.framed")),
        )
        choices = h(
            "div",
            self._match.over and segments(t("picture.kind"), "kind", kinds, wishes["kind"]),
            h(
                "div.forms",
                segments(t("picture.size"), "size", sizes, wishes["size"]),
                segments(t("settings.theme"), "theme", themes, wishes["theme"]),
            ),
            checkbox("best", wishes["best"] == "on", t("picture.with_best"), self._cost_of_help()),
            h("div", id="picture-closed"),
            has_notes and checkbox("note", wishes["note"] == "on", t("picture.with_note")),
            self._copyable("alt", t("picture.alt"), rows=3),
            self._copyable("link", t("share.link"), rows=1),
            loopback_warning(),
        )
        return h("div.sides", picture, choices)

    def _cost_of_help(self) -> str:
        return "" if self._match.over else t("picture.counts_as_help")

    def _steps(self) -> Markup:
        last, label = len(self._match.steps), t("replay.slider")
        return h(
            "div.steps",
            icon_button("previous", t("replay.previous"), self.on_step, -1),
            h("input", type="range", name="position", min=0, max=last, aria_label=label),
            icon_button("next", t("replay.next"), self.on_step, 1),
        )

    def _ways(self) -> Child:
        """The first is the main one: the share sheet on a phone, and Save elsewhere."""
        ways = [(t("common.save"), self.on_save)]
        if picture_file.can_share():
            ways.insert(0 if device.is_touch_only() else 1, (t("share.sheet"), self.on_sheet))
        if picture_file.can_copy():
            ways.append((t("picture.copy"), self.on_copy))
        main, *others = ways
        return [button(*main, style="primary", autofocus=True), (button(*way) for way in others)]

    def _copyable(self, name: str, label: str, rows: int) -> Markup:
        box = h("textarea.copyable", id=f"picture-{name}", rows=rows, readonly=True)
        spoken = t(f"picture.copy_{name}")
        copy = button(t("share.copy"), self.on_copy_text, name, style="small", aria_label=spoken)
        told = h("p.told", id=f"picture-{name}-told", role="status")
        return h("div.copied", h("div.inline", labelled(label, box), copy), told)

    def draw(self) -> None:
        # Written once, as rewriting would end a drag of the slider and scroll to the top.
        if self._language != language_key():
            self._language = language_key()
            super().draw()
        subject = self._subject()
        for field in self.node.querySelectorAll("input"):
            self._update(field, subject.match)
        for line in self.node.querySelectorAll(".told"):
            line.textContent = ""
        self._mark_current(False)
        self.tasks.cancel()
        self.runner.start(self._prepare(subject))

    def _subject(self) -> Subject:
        is_result = self._wishes["kind"] == "result"
        match = self._match.copy(None if is_result else self._position)
        note = match.notes.get(len(match.steps), "") if self._wishes["note"] == "on" else ""
        return Subject(match, is_result, note=note)

    def _update(self, field: page.Element, match: Match) -> None:
        if field.type == "range":
            field.value = len(match.steps)
        elif field.type == "radio":
            field.checked = field.value == self._wishes[field.name]
        else:
            applies = {"best": match.state.legal(), "note": len(match.steps) in match.notes}
            field.checked = self._wishes[field.name] == "on"
            field.disabled = not applies[field.name]

    def _mark_current(self, is_current: bool) -> None:
        """Until then, the buttons would hand over the picture before."""
        page.element("picture").setAttribute("aria-busy", str(not is_current).lower())
        for way in page.element("picture-ways").children:
            way.setAttribute("aria-disabled", str(not is_current).lower())

    def _prepare(self, subject: Subject) -> Routine[None]:
        yield _SECONDS_AT_REST
        self._show_link(subject.match)
        state, alt = subject.match.state, page.element("picture-alt")
        alt.value = subject.alt_text()
        if self._wishes["best"] == "on" and state.legal():
            self._tell(t("coach.thinking"))
            mind = yield from self.app.minds.ready(self._match, WHILE_ADVICE_WAITS)
            subject = subject._replace(advice=(yield from mind.assess(state)))
            alt.value = subject.alt_text()
            self._tell("")
        self.tasks.start(self._paint(subject))

    def _show_link(self, match: Match) -> None:
        """Without notes, which would tell what the picture leaves out."""
        fragment = fragment_or_nothing(match.without_notes())
        link = f"{shared_address(Preview.REPLAY, self._match.game.name)}#{WATCH}{fragment}"
        given = self._given_links.get(len(match.steps))
        page.element("picture-link").value = given or (fragment and link)
        if not fragment:
            self._tell(t("share.too_long"), "picture-link")

    async def _paint(self, subject: Subject) -> None:
        picture, palette = compose(subject, self._wishes["size"]), _PALETTES[self._wishes["theme"]]
        try:
            file = await picture_file.painted(
                painting(picture, palette, RATIO), subject.file_name()
            )
        except boot.Unavailable:
            self._tell(t("picture.failed"))
            return
        before, self._file = self._file, file
        preview = page.element("picture").firstElementChild
        preview.src, preview.alt = file.address, subject.alt_text()
        if before:
            before.release()
        self._mark_current(True)

    def _tell(self, words: str, under: str = "picture") -> None:
        page.element(f"{under}-told").textContent = words

    def on_field(self, name: str, value: str) -> None:
        if name == "position":
            self._position, self._wishes["kind"] = int(value), "position"
        elif name == "best" and value == "on":
            self._ask_for_best()
        else:
            self._wishes[name] = value
        self.draw()

    def _ask_for_best(self) -> None:
        """Its label has said what it costs."""
        cost = advice_cost(self.app, self._match)
        if cost.closed:
            page.element("picture-closed").innerHTML = h("p.problem", cost_text(cost), role="alert")
        else:
            pay(self.app.library, cost)
            self._wishes["best"] = "on"

    def on_step(self, count: int) -> None:
        position = stepped(self._match, len(self._subject().match.steps), count)
        self.on_field("position", str(position))

    def on_save(self) -> None:
        if self._file:
            self._file.save()

    def on_sheet(self) -> None:
        if self._file:
            self.tasks.start(self._after(self._file.share(), "", t("picture.not_shared")))

    def on_copy(self) -> None:
        if self._file:
            copied = self._file.copy()
            self.tasks.start(self._after(copied, t("share.copied"), t("picture.not_copied")))

    async def _after(self, handed_over: Awaitable[bool], success: str, failure: str) -> None:
        self._tell(success if await handed_over else failure)

    def on_copy_text(self, name: str) -> None:
        field = page.element(f"picture-{name}")
        self.tasks.start(self._after_text(device.copy(field.value), field))

    async def _after_text(self, copied: Awaitable[bool], field: page.Element) -> None:
        if await copied:
            self._tell(t("share.copied"), field.id)
        else:
            self._tell(t("share.blocked"), field.id)
            field.focus()
            field.select()
