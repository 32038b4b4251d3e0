"""Relays, cryptography and notifications, through the bridge in scripts/."""

from collections.abc import Awaitable, Callable
from typing import Any

import js

from app.browser import page
from app.browser.callbacks import Report, callback
from app.features.online.network import Channel, Listener


class _Channel:
    def __init__(
        self, bridge: Any, relay: str, secret: str, listener: Listener, report: Report
    ) -> None:
        self._listener = listener
        self._answer: Callable[[str | None], None] = lambda refusal: None
        self._proxy = callback(self._told, report)
        self._channel = bridge.listen(relay, secret, self._proxy)

    def _told(self, news: str, *details: Any) -> None:
        if news == "heard":
            self._listener.heard(str(details[0]), int(details[1]), str(details[2]))
        elif news == "answered":
            self._answer(str(details[0]) if details else None)
        elif news == "caught_up":
            self._listener.caught_up()
        else:
            self._listener.lost()

    def send(
        self, text: str, key: str, stamp: int, expires: int, answer: Callable[[str | None], None]
    ) -> None:
        self._answer = answer
        self._channel.send(text, key, float(stamp), float(expires))

    def close(self) -> None:
        self._channel.close()
        self._proxy.destroy()


class NostrNetwork:
    def __init__(self, bridge: Any, relays: tuple[str, ...], report: Report) -> None:
        self._bridge, self.relays, self._report = bridge, relays, report

    def time(self) -> float:
        return float(self._bridge.time())

    def digest(self, text: str) -> str:
        return str(self._bridge.digest(text))

    def public_key(self, key: str) -> str:
        return str(self._bridge.publicKey(key))

    def sign(self, text: str, key: str) -> str:
        return str(self._bridge.sign(text, key))

    def verify(self, text: str, signature: str, public_key: str) -> bool:
        return bool(self._bridge.verify(text, signature, public_key))

    def listen(self, relay: str, secret: str, listener: Listener) -> Channel:
        return _Channel(self._bridge, relay, secret, listener, self._report)

    async def check_clock(self) -> None:
        await self._bridge.checkClock(page.own_address())


class Attention:
    def __init__(self, bridge: Any, report: Report) -> None:
        self._bridge, self._report = bridge, report

    @property
    def may_ask_to_notify(self) -> bool:
        return str(self._bridge.permission()) == "default"

    def ask_to_notify(self) -> Awaitable[object]:
        """Not a coroutine: browsers ask only within the tap itself."""
        answer: Awaitable[object] = self._bridge.askPermission()
        return answer

    def notify(self, title: str, text: str, fragment: str) -> None:
        """If the player has allowed it, and is not looking at the page."""
        self._bridge.notify(title, text, fragment)

    def chime(self) -> None:
        self._bridge.chime()

    def mark_icon(self, marked: bool) -> None:
        self._bridge.setIcon(js.wartable.markedIcon if marked else "")

    def on_waking(self, wake: Callable[[], None]) -> None:
        self._bridge.onWaking(callback(wake, self._report))
