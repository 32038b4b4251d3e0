"""Browsers, relays and a web host in memory, on a clock that the caller turns.

A page runs the real transport. The relays fail in the ways that real ones can.
"""

from collections.abc import Callable
from random import Random

from app.features.online.transport.relay_transport import RelayTransport
from app.features.online.transport.wire import Cancel, HostDate, Socket
from app.saves.store import MemoryDisk, Store
from wartable.online.simulated_cryptography import SimulatedCryptography
from wartable.online.simulated_relay import DELAY, SimulatedRelay, SimulatedSocket
from wartable.online.turned_clock import TurnedClock


class Internet:
    def __init__(self, relays: int = 4, seed: int = 0) -> None:
        self.clock, self.random = TurnedClock(), Random(seed)
        self.relays = [
            SimulatedRelay(f"wss://relay-{number}.test", self.clock, self.random)
            for number in range(1, relays + 1)
        ]
        self.host: Callable[[], HostDate | None] = lambda: HostDate(int(self.clock.time()), 0)

    def open_page(self, device: str, store: Store | None = None) -> "SimulatedPage":
        """A second tab or a reload is another page whose store has the same disk."""
        return SimulatedPage(self, device, store or Store(MemoryDisk()))


class SimulatedPage:
    """It is the transport's wire, and a clock whose timers end with the page."""

    def __init__(self, internet: Internet, device: str, store: Store) -> None:
        self._internet, self.device, self.store = internet, device, store
        self.relays = tuple(relay.url for relay in internet.relays)
        self.cryptography = SimulatedCryptography(internet.random)
        self.is_visible = True
        self.is_closed = self._is_offline = False
        self.unreachable: set[str] = set()
        self.clock_error = 0.0
        self._sockets: list[SimulatedSocket] = []
        self.transport = RelayTransport(self, store, self)

    @property
    def is_offline(self) -> bool:
        return self._is_offline

    @is_offline.setter
    def is_offline(self, is_offline: bool) -> None:
        was_offline, self._is_offline = self._is_offline, is_offline
        if is_offline:
            for socket in self._sockets:
                socket.cut()
        elif was_offline:
            self.call_later(0, self.transport.wake)

    def close(self) -> None:
        self.is_closed = True
        for socket in self._sockets:
            socket.close()

    def now(self) -> float:
        return self._internet.clock.now()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        return self._internet.clock.call_later(
            seconds, lambda: None if self.is_closed else callback()
        )

    def device_time(self) -> float:
        return self._internet.clock.time() + self.clock_error

    def new_key(self) -> str:
        return self._internet.random.randbytes(32).hex()

    def connect(
        self, relay: str, on_open: Callable[[], None], on_lost: Callable[[], None]
    ) -> Socket:
        target = self._internet.relays[self.relays.index(relay)]
        socket = SimulatedSocket(target, self.device, on_lost)
        self._sockets = [*(other for other in self._sockets if not other.is_closed), socket]
        if self._is_offline or relay in self.unreachable or target.is_down:
            socket.cut()
        else:
            socket.open(on_open)
        return socket

    def ask_host(self, answer: Callable[[HostDate | None], None]) -> None:
        self.call_later(DELAY, lambda: answer(None if self._is_offline else self._internet.host()))

    def exclusively(self, work: Callable[[], None]) -> None:
        self.call_later(0, work)
