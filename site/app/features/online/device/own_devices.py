"""A person's devices tell each other of their clubs, in a topic of their own."""

from collections.abc import Callable, Iterable

from app.features.online.device.documents import MOST_DEVICE_SECRETS, StoredDevices, read_devices
from app.features.online.device.tab import Tab
from app.features.online.device.topic import Topic
from app.features.online.protocol.links import DeviceLink
from app.features.online.protocol.memberships import Membership
from app.features.online.protocol.messages import MOST_CLUBS_SHARED, Budget, Message
from app.features.online.protocol.signing import derived_secret, new_secret
from app.features.online.stored import DEVICES_KEY
from app.features.online.transport.seam import LONGEST_MESSAGE, Heard, Urgency


class OwnDevices:
    def __init__(self, tab: Tab, take: Callable[[Membership], None]) -> None:
        self._tab, self._take = tab, take
        self._topics: dict[str, Topic] = {}

    @property
    def stored(self) -> StoredDevices:
        return read_devices(self._tab.store.get(DEVICES_KEY))

    def link(self) -> DeviceLink:
        link = DeviceLink(next(iter(self.stored.secrets), new_secret()))
        self.add(link)
        return link

    def add(self, link: DeviceLink) -> None:
        secrets = tuple(dict.fromkeys((*self.stored.secrets, link.secret)))[-MOST_DEVICE_SECRETS:]
        self._tab.store.set(DEVICES_KEY, StoredDevices(secrets, self._tab.transport.relays).text())
        self._tab.acted()

    def forget(self) -> None:
        self._tab.store.remove(DEVICES_KEY)
        self._tab.changed()

    def step(self, memberships: Iterable[Membership]) -> None:
        secrets, relays = self.stored
        wanted = secrets if set(self._tab.transport.relays) <= set(relays) else ()
        for secret in [secret for secret in self._topics if secret not in wanted]:
            self._topics.pop(secret).close()
        shared = sorted(each._replace(relays=(), retired=(), table="") for each in memberships)
        fitting = Budget(LONGEST_MESSAGE - 100).fitting(shared[:MOST_CLUBS_SHARED])
        for secret in wanted:
            if secret not in self._topics:
                self._topics[secret] = Topic(
                    self._tab, derived_secret("devices", secret), self._hear
                )
            self._topics[secret].offer(Message(memberships=fitting), Urgency.NEWS)

    def _hear(self, message: Message, heard: Heard) -> None:
        """Adding the device was the consent."""
        for membership in () if heard.is_own else message.memberships:
            self._take(membership._replace(relays=self._tab.transport.relays))
