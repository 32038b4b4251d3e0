"""Adding my other device: the link that one shows, and the question that the other asks."""

from app.features.online.protocol.links import DeviceLink
from app.features.online.screens.consent import ConsentDialog
from app.features.online.screens.context import Online
from app.features.online.screens.invitation_card import InvitationCard
from app.markup import Child, h
from app.text import t
from app.ui.controls import button


class DevicesDialog(ConsentDialog):
    """Whoever can see the code can use it, so it takes a tap to show."""

    _card: InvitationCard | None = None

    def title(self) -> str:
        return t("clubs.add_device")

    def label(self) -> str:
        return t("clubs.show_code")

    def fields(self) -> Child:
        has_devices = self.online.clubs.has_other_devices
        return [has_devices and h("p", t("clubs.has_devices")), h("p", t("clubs.device_warning"))]

    def other_buttons(self) -> Child:
        has_devices = self.online.clubs.has_other_devices
        return has_devices and button(t("clubs.forget_devices"), self.on_forget)

    def on_forget(self) -> None:
        self.online.clubs.forget_devices()
        self.app.close_dialog()
        self.app.notices.toast(t("clubs.devices_forgotten"))

    def body(self) -> Child:
        if self._card is None:
            return super().body()
        return h("div.link-to-scan", h("p", t("clubs.device_steps")), self._card.markup())

    def agreed(self) -> None:
        fragment = self.online.clubs.device_link().fragment()
        self._card = InvitationCard(self.app, fragment, self.draw, t("online.link"))
        self._card.on_qr()
        self.draw()

    def close(self) -> None:
        if self._card:
            self._card.close()
        super().close()


class AddDeviceDialog(ConsentDialog):
    def __init__(self, online: Online, link: DeviceLink) -> None:
        super().__init__(online)
        self._link, self.fragment = link, link.fragment()

    def title(self) -> str:
        return t("clubs.add_this_device")

    def fields(self) -> Child:
        return [h("p", t("clubs.devices_share")), h("p.problem", t("clubs.only_own_link"))]

    def agreed(self) -> None:
        self.online.clubs.add_device(self._link)
        self.app.close_dialog()
        self.app.navigator.open_address("friends")
