"""Relays, cryptography and notifications, through the bridge in scripts/."""

import math
import time
from collections.abc import Awaitable, Callable
from itertools import count
from typing import Any

import js

from app.browser import boot, page
from app.browser.callbacks import Report, callback
from app.browser.device import js_object
from app.browser.tasks import Tasks
from app.features.online.transport.wire import Cancel, Event, HostDate, Query, Socket


class _Cryptography:
    def __init__(self, script: Any) -> None:
        self._script = script

    def digest(self, text: str) -> str:
        return str(self._script.digest(text))

    def public_key(self, key: str) -> str:
        return str(self._script.publicKey(key))

    def sign(self, text: str, key: str) -> str:
        return str(self._script.sign(text, key))

    def verify(self, text: str, signature: str, public_key: str) -> bool:
        return bool(self._script.verify(text, signature, public_key))

    def shared_secret(self, key: str, public_key: str) -> str | None:
        secret: str | None = self._script.sharedSecret(key, public_key)
        return secret

    def encrypt(self, text: str, secret: str) -> str:
        return str(self._script.encrypt(text, secret))

    def decrypt(self, sealed: str, secret: str) -> str | None:
        text: str | None = self._script.decrypt(sealed, secret)
        return text


class _Socket:
    def __init__(
        self,
        script: Any,
        relay: str,
        on_open: Callable[[], None],
        on_lost: Callable[[], None],
        report: Report,
    ) -> None:
        self._on_open, self._on_lost, self._numbers = on_open, on_lost, count(1)
        self._subscriptions: dict[int, tuple[Callable[[Event], None], Callable[[], None]]] = {}
        self._answers: dict[int, Callable[[str | None], None]] = {}
        self._proxy = callback(self._told, report)
        self._socket = script.connect(relay, self._proxy)

    def _told(self, news: str, number: int = 0, *details: Any) -> None:
        if news == "event":
            tag, sender, stamp, content = details
            self._subscriptions[number][0](Event(str(tag), sender, int(stamp), content))
        elif news == "stored":
            self._subscriptions[number][1]()
        elif news == "answer":
            self._answers.pop(number)(details[0] if details else None)
        elif news == "open":
            self._on_open()
        else:
            self._on_lost()

    def subscribe(
        self, query: Query, on_event: Callable[[Event], None], on_stored: Callable[[], None]
    ) -> Cancel:
        number = next(self._numbers)
        self._subscriptions[number] = on_event, on_stored
        until = None if query.until is None else float(query.until)
        self._socket.subscribe(number, " ".join(query.tags), query.limit, until)

        def end() -> None:
            self._socket.end(number)
            del self._subscriptions[number]

        return end

    def publish(
        self, event: Event, key: str, expires: int, answer: Callable[[str | None], None]
    ) -> None:
        number = next(self._numbers)
        self._answers[number] = answer
        stamp = float(event.stamp)
        self._socket.publish(number, event.tag, stamp, event.content, key, float(expires))

    def close(self) -> None:
        self._socket.close()
        self._proxy.destroy()


class BrowserWire:
    def __init__(self, bridge: Any, report: Report) -> None:
        self._bridge, self._script, self._report = bridge, bridge.wire, report
        self._tasks = Tasks(report)
        self.relays = boot.relays()
        self.cryptography = _Cryptography(bridge.cryptography)

    @property
    def is_visible(self) -> bool:
        return bool(self._script.isVisible())

    def device_time(self) -> float:
        return time.time()

    def new_key(self) -> str:
        return str(self._bridge.cryptography.newKey())

    def connect(
        self, relay: str, on_open: Callable[[], None], on_lost: Callable[[], None]
    ) -> Socket:
        return _Socket(self._script, relay, on_open, on_lost, self._report)

    def ask_host(self, answer: Callable[[HostDate | None], None]) -> None:
        async def ask() -> None:
            date, age = await self._script.askHost(page.own_address())
            answer(HostDate(date, age) if math.isfinite(date + age) else None)

        self._tasks.start(ask())

    def exclusively(self, work: Callable[[], None]) -> None:
        async def wait_and_work() -> None:
            await self._script.takeTurn()
            work()

        self._tasks.start(wait_and_work())

    def on_waking(self, wake: Callable[[], None]) -> None:
        self._script.onWaking(callback(wake, self._report))


class Attention:
    def __init__(self, bridge: Any) -> None:
        self._script = bridge.attention

    @property
    def may_ask_to_notify(self) -> bool:
        return str(self._script.permission()) == "default"

    def ask_to_notify(self) -> Awaitable[object]:
        """Not a coroutine: browsers ask only within the tap itself."""
        answer: Awaitable[object] = self._script.askPermission()
        return answer

    def notify(self, title: str, text: str, fragment: str) -> None:
        """If the player has allowed it, and is not looking at the page."""
        self._script.notify(title, text, fragment)

    def chime(self) -> None:
        self._script.chime()

    def mark_icon(self, waiting: int) -> None:
        """The tab's icon, and the installed app's badge."""
        self._script.setBadge(waiting)
        self._script.setIcon(js.wartable.markedIcon if waiting else "")


def written_ago(amount: int, unit: str) -> str:
    """Such as "3 minutes ago", in the page's language."""
    return str(js.Intl.RelativeTimeFormat.new(page.root().lang).format(-amount, unit))


def written_duration(amount: int, unit: str) -> str:
    """Such as "3 min"."""
    options = js_object(style="unit", unit=unit)
    return str(js.Intl.NumberFormat.new(page.root().lang, options).format(amount))
