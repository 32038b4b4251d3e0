"""Sending: delivered once echoed, one queue within the allowance, and relays that misbehave."""

from random import Random

import pytest

from app.features.online.transport import allowance, receipts, topics
from app.features.online.transport.seam import Delivery, Urgency
from tests.site.features.online.listeners import TOPIC, Page, busiest_minute, connected, sent
from wartable.online.simulated_network import Internet

GAMES = [f"game {number}" for number in range(20)]


def test_a_lone_turn_reaches_every_relay_at_once_and_then_the_page_is_silent():
    net = Internet()
    ann = Page(net, "ann")
    ann.post("turn")
    assert ann.delivery is Delivery.CONNECTING
    net.clock.advance(1)
    assert ann.delivery is Delivery.DELIVERED and sent(net) == 4
    ann.post("turn")
    net.clock.advance(3600)
    assert [len(relay.offered) for relay in net.relays] == [1] * 4


def test_an_ok_from_a_relay_that_keeps_nothing_is_no_delivery():
    net = Internet(relays=1)
    net.relays[0].keeps_nothing = True
    [ann] = connected(net, "ann")
    ann.post("turn")
    net.clock.advance(0.5)
    assert ann.delivery is Delivery.SENDING
    net.clock.advance(2)
    assert ann.delivery is Delivery.FAILED
    net.relays[0].keeps_nothing = False
    net.clock.advance(21)
    assert ann.delivery is Delivery.DELIVERED


def test_a_relay_that_does_not_echo_is_asked_for_the_message():
    net = Internet(relays=1)
    net.relays[0].echoes = False
    [ann] = connected(net, "ann")
    ann.post("turn")
    net.clock.advance(2)
    assert ann.delivery is Delivery.DELIVERED and sent(net) == 1


FAULTS = {
    "keeps nothing": lambda relay: setattr(relay, "keeps_nothing", True),
    "blocks": lambda relay: setattr(relay, "refusal", "blocked: no"),
    "limits": lambda relay: setattr(relay, "refusal", "rate-limited: slow down"),
    "is down": lambda relay: setattr(relay, "is_down", True),
    "is silent": lambda relay: relay.go_silent(),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_bad_relay_costs_under_two_seconds_and_is_soon_left_alone(fault):
    net = Internet()
    ann, bo = connected(net, "ann", "bo")
    FAULTS[fault](net.relays[0])
    ann.post("turn")
    net.clock.advance(1.5)
    assert bo.texts == ["turn"] and ann.delivery is Delivery.DELIVERED
    net.clock.advance(7200)
    assert len(net.relays[0].offered) <= 4


def test_a_turn_sent_into_a_dead_socket_is_sent_again():
    net = Internet(relays=1)
    ann, bo = connected(net, "ann", "bo")
    net.relays[0].go_silent("ann")
    ann.post("turn")
    net.clock.advance(5)
    assert ann.delivery is Delivery.SENDING
    net.clock.advance(7)
    assert bo.texts == ["turn"]


def test_a_rate_limit_queues_and_then_only_the_newest_goes():
    net = Internet(relays=1)
    ann, bo = connected(net, "ann", "bo")
    net.relays[0].refusal = "rate-limited: slow down"
    ann.post("older")
    net.clock.advance(1)
    net.relays[0].refusal = ""
    ann.post("newer")
    net.clock.advance(5)
    assert ann.delivery is Delivery.QUEUED
    net.clock.advance(5)
    assert bo.texts == ["newer"]


def test_twenty_turns_in_twenty_seconds_arrive_at_once_and_in_order():
    net = Internet()
    ann, bo = connected(net, "ann", "bo", topics=GAMES)
    for game in GAMES:
        ann.post(game, game)
        net.clock.advance(1)
        assert bo.texts[-1] == game
    net.clock.advance(1800)
    assert all(len(relay.offered) == 20 and busiest_minute(relay) <= 6 for relay in net.relays)


def test_turns_made_offline_leave_first_and_in_order_also_after_a_reload():
    net = Internet(relays=1)
    ann, bo = connected(net, "ann", "bo", topics=[*GAMES, "club"])
    ann.browser.is_offline = True
    ann.post("news", "club", Urgency.NEWS)
    for game in GAMES:
        ann.post(game, game)
    ann.post("a phrase too", GAMES[0], Urgency.SPARE)
    net.clock.advance(5)
    assert ann.transport.delivery(GAMES[0]) is Delivery.FAILED
    ann = ann.reloaded()
    ann.post("news", "club", Urgency.NEWS)
    for game in reversed(GAMES):
        ann.post(game if game != GAMES[0] else "a phrase too", game, Urgency.SPARE)
    net.clock.advance(300)
    assert bo.texts == ["a phrase too", *GAMES[1:], "news"]


@pytest.mark.parametrize(("urgency", "at_once"), list(zip(Urgency, (6, 5, 3), strict=True)))
def test_what_can_wait_leaves_room_for_turns(urgency, at_once):
    net = Internet(relays=1)
    [ann] = connected(net, "ann", topics=GAMES)
    for game in GAMES:
        ann.post(game, game, urgency)
    net.clock.advance(50)
    assert sent(net) == at_once and ann.transport.delivery(GAMES[-1]) is Delivery.QUEUED


def test_delivery_is_remembered_and_a_reload_sends_only_to_a_relay_that_forgot():
    net = Internet()
    [ann] = connected(net, "ann")
    ann.post("turn")
    net.clock.advance(100)
    ann = ann.reloaded()
    net.relays[1].forget()
    ann.post("turn")
    assert ann.delivery is Delivery.DELIVERED
    net.clock.advance(100)
    assert [len(relay.offered) for relay in net.relays] == [1, 2, 1, 1]


def test_two_tabs_send_a_message_once_and_the_later_one_stands():
    net = Internet(relays=1)
    ann, bo = connected(net, "ann", "bo")
    tab = ann.second_tab()
    net.clock.advance(1)
    ann.post("one")
    tab.post("one")
    net.clock.advance(5)
    tab.post("two")
    net.clock.advance(600)
    assert bo.texts == ["one", "two"] and sent(net) == 2
    assert ann.delivery is tab.delivery is Delivery.DELIVERED


def test_a_withdrawn_message_does_not_leave():
    net = Internet()
    ann = Page(net, "ann")
    ann.post("turn")
    ann.transport.withdraw(TOPIC)
    net.clock.advance(100)
    assert not sent(net) and ann.delivery is Delivery.DELIVERED


def test_one_relay_in_common_is_enough_and_is_then_chosen_first():
    net = Internet()
    ann, bo = Page(net, "ann"), Page(net, "bo")
    bo.browser.unreachable = {relay.url for relay in net.relays[:3]}
    for turn in range(10):
        for mover, other in ((ann, bo), (bo, ann)):
            mover.post(f"turn {turn}")
            net.clock.advance(1)
            assert other.texts[-1] == f"turn {turn}"
            net.clock.advance(5)


@pytest.mark.parametrize("junk", ["", "[", '{"wss://relay-1.test":[1e999,"x",null]}', '{"a":1}'])
def test_damaged_storage_does_not_stop_a_turn(junk):
    net = Internet(relays=1)
    ann, bo = connected(net, "ann", "bo")
    ann.post("one")
    net.clock.advance(1)
    [receipt] = ann.browser.store.items(receipts.PREFIX)
    for key in (allowance.KEY, topics.DEVICE_KEY, receipt):
        ann.disk.set(key, junk)
    ann.reloaded().post("two")
    net.clock.advance(1)
    assert bo.texts == ["one", "two"]


@pytest.mark.parametrize("seed", range(12))
def test_whatever_happens_the_allowance_holds_and_the_last_messages_arrive(seed):
    random, net, games = Random(seed), Internet(relays=1 + seed % 4, seed=seed), GAMES[:5]
    tabs, last = [Page(net, "ann", games)], {}
    tabs.append(tabs[0].second_tab())
    for number in range(150):
        index, relay, roll = random.randrange(2), random.choice(net.relays), random.random()
        if roll < 0.7:
            game = random.choice(games)
            last[game] = f"{game} {number}", random.choice(list(Urgency))
            tabs[index].post(last[game][0], game, last[game][1])
        elif roll < 0.8:
            tabs[index] = tabs[index].reloaded()
            tabs[index].browser.clock_error = tabs[1 - index].browser.clock_error
            for game, (text, urgency) in last.items():
                tabs[index].post(text, game, urgency)
        elif roll < 0.85:
            for tab in tabs:
                tab.browser.clock_error -= 20
        else:
            random.choice([relay.cut, relay.forget, relay.go_silent])()
        net.clock.advance(random.choice([0, 0.03, 0.3, 3]))
    net.clock.advance(900)
    bo = Page(net, "bo", games)
    net.clock.advance(1)
    assert sorted(bo.texts) == sorted(text for text, _ in last.values())
    assert all(busiest_minute(relay) <= 6 for relay in net.relays)
