"""A page that follows topics, and notes what the transport tells it."""

from app.features.online.transport.seam import Urgency
from app.saves.store import MemoryDisk, Store

TOPIC = "a secret"


class Page:
    def __init__(self, net, device, topics=(TOPIC,), disk=None):
        self.net, self.disk, self.topics = net, disk or MemoryDisk(), topics
        self.browser = net.open_page(device, Store(self.disk))
        self.transport = self.browser.transport
        self.messages, self.times, self.changes = [], {}, 0
        for topic in topics:
            self.transport.follow(topic, self)

    def heard(self, message):
        self.messages.append(message)
        self.times.setdefault(message.text, self.net.clock.now())

    def changed(self):
        self.changes += 1

    @property
    def texts(self):
        return [message.text for message in self.messages if not message.is_own]

    def post(self, text, topic=TOPIC, urgency=Urgency.TURN):
        self.transport.post(topic, text, urgency)

    @property
    def delivery(self):
        return self.transport.delivery(TOPIC)

    def second_tab(self):
        return Page(self.net, self.browser.device, self.topics, self.disk)

    def reloaded(self):
        self.browser.close()
        return self.second_tab()


def connected(net, *devices, topics=(TOPIC,)):
    pages = [Page(net, device, topics) for device in devices]
    net.clock.advance(1)
    return pages


def sent(net):
    return sum(len(relay.offered) for relay in net.relays)


def busiest_minute(relay):
    return max(
        sum(first.at <= other.at <= first.at + 60 for other in relay.offered)
        for first in relay.offered
    )
