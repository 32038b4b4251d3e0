"""Clubs and games on simulated relays, and ways to write to them as a cheat would."""

from app.features.online.protocol.messages import Message
from app.features.online.protocol.reading import read_message
from app.features.online.protocol.signing import derived_secret
from app.features.online.transport.seam import Urgency
from wartable.online.simulated_people import World, set_up

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
DAY = 86_400


def playing(count=2, turns=0, match=None, relays=1, **terms):
    world = World(relays)
    people = world.club(*NAMES[:count])
    game = world.start(people, match, **terms)
    world.play(people, game, turns)
    return world, people, game


def dice(people=2, bots=()):
    return set_up("age-of-war", people, bots)


def events(person, game):
    return person.game(game).match().events


def saved_events(person, game):
    return person.library.get(person.game(game).slot).open().events


def agree(people, game):
    """In the history, on the board and in the save."""
    games = [person.game(game) for person in people]
    saved = [saved_events(p, game) for p in people if p.game(game).slot]
    return (
        len({each.history for each in games}) == 1
        and all(each.match().events == games[0].history.match().events for each in games)
        and all(each == games[0].match().events for each in saved)
    )


def offline(world, *people):
    for person in people:
        person.page.is_offline = True
    world.wait(1)


def online(world, *people):
    for person in people:
        person.page.is_offline = False
    world.wait(130)


def club_topic(person):
    return derived_secret("club", person.club.membership.secret)


def game_topic(person, game):
    return person.game(game).watch_link().secret


class Outside:
    """Anyone who has a topic's secret."""

    count = 0

    def __init__(self, world, topic):
        Outside.count += 1
        self.world, self.topic, self.texts = world, topic, []
        self.transport = world.internet.open_page(f"outside {Outside.count}").transport
        self.transport.follow(topic, self)
        world.wait(3)

    def heard(self, message):
        self.texts.append(message.text)

    def changed(self):
        pass

    def messages(self):
        return [read_message(text) for text in self.texts]

    def post(self, message):
        text = message.text() if isinstance(message, Message) else message
        self.transport.post(self.topic, text, Urgency.TURN)
        self.world.wait(15)


def messages_sent(world):
    return sum(len(relay.offered) for relay in world.relays)
