"""Hearing: one subscription, the past behind strangers' events, dead sockets, and the time."""

import pytest

from app.features.online.transport.connection import PATIENCE, SILENCE_BEFORE_A_TEST
from app.features.online.transport.seam import LONGEST_MESSAGE, Delivery
from app.features.online.transport.wire import Event, HostDate
from tests.site.features.online.listeners import TOPIC, Page, connected, sent
from wartable.online.simulated_network import Internet


def test_a_message_is_heard_once_by_whoever_has_the_secret_then_or_later():
    net = Internet()
    ann, bo = connected(net, "ann", "bo")
    stranger = Page(net, "stranger", ["another secret"])
    ann.post("hello")
    net.clock.advance(1)
    late = Page(net, "late")
    assert not late.transport.is_caught_up(TOPIC)
    net.clock.advance(1)
    assert (bo.texts, late.texts, stranger.texts) == (["hello"], ["hello"], [])
    assert late.transport.is_caught_up(TOPIC) and late.changes == 1
    assert [message.is_own for message in ann.messages] == [True]


def test_sockets_are_open_only_while_a_topic_is_followed():
    net = Internet()
    [ann] = connected(net, "ann", topics=())
    assert not any(relay.sockets for relay in net.relays)
    ann.transport.follow(TOPIC, ann)
    net.clock.advance(1)
    assert all(relay.sockets for relay in net.relays)
    ann.transport.unfollow(TOPIC)
    net.clock.advance(300)
    assert not any(relay.sockets for relay in net.relays)


def test_all_topics_share_one_subscription_and_a_new_one_fetches_only_itself():
    net, topics = Internet(relays=1), [f"game {number}" for number in range(150)]
    ann, bo = connected(net, "ann", "bo", topics=topics)
    bo.transport.follow("new", bo)
    ann.post("while it subscribes anew", topics[-1])
    net.clock.advance(1)
    [relay] = net.relays
    assert bo.texts == ["while it subscribes anew"]
    assert [len(socket.subscriptions) for socket in relay.sockets] == [1, 1]
    assert [(len(q.tags), q.limit) for _, _, q in relay.queries[-2:]] == [(151, 1), (1, 500)]


@pytest.mark.parametrize("in_one_second", [False, True])
@pytest.mark.parametrize("most_in_a_reply", [20, 64, 500])
def test_strangers_events_under_the_tag_hide_nothing(most_in_a_reply, in_one_second):
    net = Internet(relays=1)
    [relay], [ann] = net.relays, connected(net, "ann")
    ann.post("the game")
    net.clock.advance(1)
    real, relay.most_in_a_reply = relay.offered[0].event, most_in_a_reply
    for number in range(600):
        stamp = real.stamp + 1 + (0 if in_one_second else number)
        relay.offer(Event(real.tag, f"{number:064x}", stamp, real.content), stamp + 9999)
    bo = Page(net, "bo")
    net.clock.advance(5)
    assert [(message.text, message.sender) for message in bo.messages] == [
        ("the game", real.sender)
    ]


def test_a_socket_that_died_silently_is_replaced_after_a_minute():
    net = Internet(relays=1)
    ann, bo = connected(net, "ann", "bo")
    net.relays[0].go_silent("bo")
    ann.post("turn")
    net.clock.advance(SILENCE_BEFORE_A_TEST + PATIENCE + 2)
    assert bo.texts == ["turn"]


def test_a_hidden_page_asks_nothing_and_finds_a_dead_socket_on_waking():
    net = Internet(relays=1)
    [relay], (ann, bo) = net.relays, connected(net, "ann", "bo")
    bo.browser.is_visible = False
    relay.queries.clear()
    net.clock.advance(630)
    assert [device for _, device, _ in relay.queries] == ["ann"] * 10
    assert not sent(net)
    relay.go_silent("bo")
    ann.post("turn")
    bo.transport.wake()
    net.clock.advance(5)
    assert bo.texts == ["turn"]


def test_a_page_is_cut_off_only_once_every_relay_has_failed_and_recovers_by_itself():
    net = Internet()
    [ann] = connected(net, "ann")
    for relay in net.relays:
        assert not ann.transport.is_cut_off and ann.transport.is_caught_up(TOPIC)
        relay.is_down = True
        net.clock.advance(1)
    assert ann.transport.is_cut_off and not ann.transport.is_caught_up(TOPIC)
    net.clock.advance(3600)
    net.relays[2].is_down = False
    net.clock.advance(61)
    assert not ann.transport.is_cut_off and ann.transport.is_caught_up(TOPIC)


def test_confirming_waits_for_the_relay_that_has_the_turn():
    net = Internet(relays=2)
    ann, bo = connected(net, "ann", "bo")
    net.relays[0].cut("ann")
    ann.browser.unreachable = {net.relays[0].url}
    net.clock.advance(1)
    ann.post("just in time")
    answers = []
    bo.transport.confirm(lambda is_sure: answers.append((is_sure, bo.texts)))
    net.clock.advance(1)
    assert answers == [(True, ["just in time"])]


@pytest.mark.parametrize("fault", ["offline", "silent"])
def test_nothing_is_confirmed_without_a_relay(fault):
    net = Internet()
    [ann], answers = connected(net, "ann"), []
    ann.browser.is_offline = fault == "offline"
    for relay in net.relays:
        relay.go_silent()
    ann.transport.confirm(answers.append)
    net.clock.advance(PATIENCE + 1)
    assert answers == [False]


HOSTS = {
    "plain": lambda now, start: HostDate(int(now), 0),
    "Netlify": lambda now, start: HostDate(int(now), 9378 + int(now - start)),
    "a cache": lambda now, start: HostDate(start - 9378, 9378 + int(now - start)),
}


@pytest.mark.parametrize("error", [0, 3600, -3600, 40 * 86400, -40 * 86400])
@pytest.mark.parametrize("host", HOSTS)
def test_messages_bear_the_true_time_whatever_the_clock_and_the_host(host, error):
    net = Internet(relays=1)
    start = net.clock.time()
    net.host = lambda: HOSTS[host](net.clock.time(), start)
    ann = Page(net, "ann")
    ann.browser.clock_error = error
    ann.post("turn")
    net.clock.advance(3)
    [offered] = net.relays[0].offered
    assert abs(offered.event.stamp - start) <= 3 and ann.delivery is Delivery.DELIVERED


def test_a_clock_that_is_set_while_the_page_is_open_is_corrected_again():
    net = Internet(relays=1)
    ann, bo = connected(net, "ann", "bo")
    for number, error in enumerate([0, 5000, -30, -5000]):
        ann.browser.clock_error = error
        ann.post(f"turn {number}")
        net.clock.advance(0.5)
    assert bo.texts == [f"turn {number}" for number in range(4)]


def test_a_message_has_a_limit_in_bytes():
    net = Internet()
    [ann] = connected(net, "ann")
    ann.post("å" * (LONGEST_MESSAGE // 2))
    with pytest.raises(ValueError, match="40,000 bytes"):
        ann.post("å" * (LONGEST_MESSAGE // 2) + "a")
