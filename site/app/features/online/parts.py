"""What the table and the board of an online game both show."""

from collections.abc import Awaitable, Callable

from app.browser import boot, device, page
from app.features.online.browser import Attention
from app.features.online.invitation import Invitation
from app.markup import Child, Markup, h, join
from app.text import t
from app.ui.component import App, Component
from app.ui.controls import actions, button, labelled
from app.views.sharing.exports import loopback_warning


def relay_names() -> str:
    return ", ".join(relay.partition("://")[2].rstrip("/") for relay in boot.relays())


class InvitationCard(Component):
    def __init__(self, app: App, invitation: Invitation, redraw: Callable[[], None]) -> None:
        super().__init__(app)
        self._link, self._redraw = f"{page.public_address()}#{invitation.fragment()}", redraw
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
            labelled(t("online.invitation"), field),
            h("p.outcome", self._outcome, role="status"),
            actions(
                button(t("share.copy"), self.on_copy, style="primary"),
                send,
                button(t("share.qr"), self.on_qr, aria_expanded=bool(self._qr)),
            ),
            self._qr and h("div.qr", self._qr, role="img", aria_label=t("share.qr")),
            loopback_warning(),
        )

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


class NotifyButton(Component):
    def __init__(self, app: App, attention: Attention) -> None:
        super().__init__(app)
        self._attention = attention

    def markup(self) -> Child:
        return self._attention.may_ask_to_notify and button(t("online.notify"), self.on_ask)

    def on_ask(self) -> None:
        self.tasks.start(self._after(self._attention.ask_to_notify()))

    async def _after(self, answer: Awaitable[object]) -> None:
        await answer
        self.app.redraw()
