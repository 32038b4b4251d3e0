"""A link that lets someone in, and the ways to hand it over."""

from collections.abc import Awaitable, Callable

from app.browser import boot, device, page
from app.features.online.protocol.links import DeviceLink, Invitation, read_link
from app.markup import Child, Markup, h, join
from app.text import t
from app.ui.component import App, Component
from app.ui.controls import actions, button, labelled
from app.ui.previews import Preview
from app.views.sharing.exports import loopback_warning, shared_address

_BIG_SCREEN = "(min-width: 1000px) and (min-height: 600px)"


def is_big_screen() -> bool:
    """One that people across the room can scan."""
    return page.matches(_BIG_SCREEN)


class InvitationCard(Component):
    def __init__(self, app: App, fragment: str, redraw: Callable[[], None], label: str) -> None:
        super().__init__(app)
        self.fragment, self._redraw, self._label = fragment, redraw, label
        link = read_link(fragment)
        if isinstance(link, DeviceLink):
            site = page.public_address()
        else:
            is_invitation = isinstance(link, Invitation)
            site = shared_address(
                Preview.INVITATION if is_invitation else Preview.REPLAY, link.game
            )
        self._link = f"{site}#{fragment}"
        self._qr, self._outcome = Markup(), ""

    def markup(self) -> Markup:
        field = h(
            "input",
            type="text",
            id="invitation",
            value=self._link,
            readonly=True,
            data_invitation=True,
        )
        send = device.can_share() and button(t("share.sheet"), self.on_sheet)
        return join(
            labelled(self._label, field),
            h("p.outcome", self._outcome, role="status"),
            actions(
                button(t("share.copy"), self.on_copy, style="primary"),
                send,
                button(t("share.qr"), self.on_qr, aria_expanded=bool(self._qr)),
            ),
            self.qr_code(),
            loopback_warning(),
        )

    def qr_code(self) -> Child:
        """Once `on_qr` has made it."""
        return self._qr and h("div.qr", self._qr, role="img", aria_label=t("share.qr"))

    def on_copy(self) -> None:
        self.tasks.start(self._hand_over(device.copy(self._link), t("share.copied")))

    def on_sheet(self) -> None:
        self.tasks.start(self._hand_over(device.share(self._link), ""))

    async def _hand_over(self, attempt: Awaitable[bool], success: str) -> None:
        worked = await attempt
        self._outcome = success if worked else t("share.blocked")
        self._redraw()
        page.announce(self._outcome)
        if not worked:
            page.element("invitation").focus()
            page.element("invitation").select()

    def on_qr(self) -> None:
        self.tasks.start(self._toggle_qr())

    async def _toggle_qr(self) -> None:
        try:
            self._qr = Markup("" if self._qr else await boot.qr_code(self._link))
        except boot.Unavailable:
            self._outcome = t("share.no_qr")
        self._redraw()
