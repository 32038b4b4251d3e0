"""A dialog that hands over a text: to the clipboard, to the share sheet, or selected in a field."""

from collections.abc import Awaitable

from app.browser import device, page
from app.markup import Markup, h, join
from app.text import t
from app.ui.component import Dialog
from app.ui.controls import button, labelled


class CopyingDialog(Dialog):
    def text(self) -> str:
        raise NotImplementedError

    def field(self, label: str, rows: int = 3, **hooks: object) -> Markup:
        box = h("textarea.copyable", self.text(), id="copyable", rows=rows, readonly=True, **hooks)
        return join(labelled(label, box), h("p.outcome", id="copied", role="status"))

    def buttons(self) -> Markup:
        """The first is the main one: the share sheet on a phone, and Copy elsewhere."""
        ways = [(t("share.copy"), self.on_copy)]
        if device.can_share():
            ways.insert(0 if device.is_touch_only() else 1, (t("share.sheet"), self.on_sheet))
        main, *others = ways
        return join(button(*main, style="primary", autofocus=True), (button(*w) for w in others))

    def on_copy(self) -> None:
        self.tasks.start(self.after_copy(device.copy(self.text())))

    def on_sheet(self) -> None:
        self.tasks.start(self._after_sheet(device.share(self.text())))

    async def after_copy(
        self, copied: Awaitable[bool], field: str = "copyable", outcome: str = "copied"
    ) -> None:
        if await copied:
            page.element(outcome).textContent = t("share.copied")
        else:
            self._select(field, outcome)

    async def _after_sheet(self, opened: Awaitable[bool]) -> None:
        if not await opened:
            self._select("copyable", "copied")

    def _select(self, field: str, outcome: str) -> None:
        page.element(outcome).textContent = t("share.blocked")
        page.element(field).focus()
        page.element(field).select()
