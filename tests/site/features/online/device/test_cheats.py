"""What a member, or an outsider with a game's link, can write to a topic changes nothing."""

from app.features.online.device.club_copy import Status
from app.features.online.device.game import Phase
from app.features.online.protocol import drafts
from app.features.online.protocol.codes import code_of
from app.features.online.protocol.games import SignedGame
from app.features.online.protocol.messages import Message
from app.features.online.protocol.new_secrets import make_new_secret
from app.features.online.protocol.phrases import Phrase
from app.features.online.protocol.roster import Card, Confirmation, Roster
from app.features.online.protocol.set_ups import fixture_set_up, next_set_up, rematch_by_link
from app.features.online.protocol.tables import FIVE_MINUTES, WEEK
from app.play.session import Session
from app.play.standings.series import as_fair_match
from app.saves.participation import Origin, taking_part
from pygame_core import Match, Option
from tests.site.features.online.people import (
    Outside,
    agree,
    club_topic,
    dice,
    game_topic,
    playing,
)
from wartable.online.simulated_people import World, set_up


def signed(person, game, *events):
    """As this person's device would sign it, if the events were theirs to add."""
    game = person.game(game)
    line = game.history.match()
    for event in events:
        line.play(event)
    history = drafts.with_turns(game.terms, game.history, line, (), person.club.signer())
    return SignedGame(game.terms, (), history)


def test_one_unsigned_event_is_not_accepted_by_either_way():
    world, people, game = playing(3, turns=3)
    ann, bo, _ = people
    before, forged = game.history, signed(bo, game, "resign 1", "handover 2 novice")
    for topic in club_topic(ann), game_topic(ann, game):
        Outside(world, topic).post(Message(games=(forged,), unsigned=forged.history))
    world.wait()
    assert agree(people, game) and game.history == before


def test_a_claim_that_is_dated_ahead_waits_and_loses_to_a_turn_in_time():
    for moves in False, True:
        world, (ann, bo), game = playing(turns=1, limit=FIVE_MINUTES)
        early = ann.club.signer()._replace(now=game.deadline)
        claim = SignedGame(game.terms, (), drafts.with_vote(game.terms, game.history, early))
        Outside(world, game_topic(ann, game)).post(Message(games=(claim,)))
        assert bo.game(game).is_my_turn
        world.play([bo] * moves, game, 1)
        world.wait(FIVE_MINUTES)
        assert agree([ann, bo], game) and bo.game(game).winners == (() if moves else (0,))


def test_an_outsider_cannot_join_confirm_a_key_or_bring_another_game():
    world, (ann, bo), game = playing(turns=2)
    (stranger,) = world.club("Stranger")
    theirs = stranger.club.challenge(dice(), [stranger.me, ""])
    key, sign = stranger.club.key, stranger.club.signed
    card = sign(Card(0, key, key, 0, "Stranger"), ann.club.id)
    word = sign(Confirmation("ab" * 32, bo.me, key, True), ann.club.id)
    phrase = sign(Phrase(1, 1, key, "hello"), game.id)
    roster = ann.club.roster
    message = Message(Roster(None, (card,), (word,)), (theirs.signed,), phrases=(phrase,))
    Outside(world, game_topic(ann, game)).post(message)
    Outside(world, club_topic(ann)).post(Message(games=(theirs.signed,)))
    assert ann.club.roster == roster and not game.phrases() and not ann.clubs.game(theirs.id)


def test_a_phrase_cannot_be_put_in_anothers_mouth():
    world, (ann, bo), game = playing(turns=2)
    bo.game(game).say("thanks")
    world.wait()
    phrases = (
        ann.club.signed(Phrase(1 << 35, 1, bo.club.key, "ouch"), game.id),
        bo.club.signed(Phrase(1 << 35, 5, bo.club.key, "ouch"), game.id),
        bo.club.signed(Phrase(1, 1, bo.club.key, "ouch"), game.id),
    )
    Outside(world, game_topic(ann, game)).post(Message(phrases=phrases))
    assert [said.phrase for said in game.phrases()] == ["thanks"]


def test_only_the_founder_gives_a_new_secret_and_an_old_one_cannot_be_replayed():
    world = World(1)
    ann, bo = world.club("Ann", "Bo")
    ann.club.replace_invitation()
    cy = world.join("Cy", ann.club.invitation())
    world.wait()
    club = bo.club
    own = make_new_secret(club.id, 2, Roster(), (), club.membership.key, club.tab.signatures)
    for word in own, own._replace(founder=ann.me), ann.club.stored.new_secret:
        Outside(world, club_topic(ann)).post(Message(new_secret=word))
    assert ann.club.status is cy.club.status is Status.MEMBER


def test_a_removed_member_is_not_heard_under_the_old_secret():
    world = World(1)
    ann, bo = world.club("Ann", "Bo")
    topic = club_topic(bo)
    ann.club.remove(bo.me)
    (stranger,) = world.club("Stranger")
    card = stranger.club.signed(Card(0, stranger.me, stranger.me, 0, "Bo again"), ann.club.id)
    Outside(world, topic).post(Message(Roster(cards=(card,))))
    assert [member.name for member in ann.club.members()] == ["Ann"]


def changed(match, *events, **change):
    return Match(match.header._replace(**change), events)


def test_a_fixture_is_a_plain_game_on_the_leagues_terms():
    world = World(1)
    ann, bo = world.club("Ann", "Bo")
    league = ann.club.start_league("age-of-war")
    (fixture,) = ann.club.fixtures(league)
    plain, seats = fixture_set_up("age-of-war", 0), (fixture.first, fixture.second)
    for setup, limit, aids in (
        (changed(plain, options=(Option("holds", 1, "Edo"),)), WEEK, False),
        (fixture_set_up("to-war", 0), WEEK, False),
        (plain, FIVE_MINUTES, False),
        (plain, WEEK, True),
    ):
        ann.club.games.open_table(setup, seats, limit, aids, league.occasion(0))
    world.wait()
    assert not bo.clubs.challenges() and bo.club.fixtures(league)[0].game is None
    ann.club.play_fixture(league, fixture)
    world.wait()
    assert len(bo.clubs.challenges()) == 1


def test_a_rematch_is_of_a_finished_game_and_has_its_set_up_and_deal():
    world, (ann, bo), game = playing(turns=1, match=Match(as_fair_match(set_up().header)))
    occasion, seats = game.rematch_occasion, (bo.me, ann.me)
    offer = ann.club.games.open_table
    early = offer(next_set_up(game.match()), seats, WEEK, False, occasion)
    assert early.phase is Phase.CALLED_OFF
    early.decline(), game.resign()
    world.wait()
    true = next_set_up(game.match())
    seeded = Match(true.header._replace(seed=5, sealed=False))
    chosen = changed(true, seeded.play_chance().event, seeded.play_chance().event)
    offer(chosen, seats, WEEK, False, occasion)
    offer(chosen, seats, WEEK, False, "")
    offer(changed(true, *true.events, fair=true.header.fair), seats, FIVE_MINUTES, False, occasion)
    offer(changed(true, fair=None), seats, WEEK, False, occasion)
    world.wait()
    assert not bo.clubs.challenges() and bo.game(game).next_game is None


def test_a_rematch_by_link_is_not_taken_up_with_events_of_mine_that_i_never_made():
    world, (ann, bo), game = playing(turns=1)
    game.resign()
    world.wait()
    by_link = rematch_by_link(game.match())
    Session(bo.library, by_link.copy(), taking_part(by_link.header, Origin.OWN, [0])).save()
    bo.close()
    by_link.play("handover 1 novice")
    table = ann.club.games.open_table(by_link, (bo.me, ann.me), WEEK, False, game.rematch_occasion)
    world.wait()
    bo.reload()
    assert code_of(by_link) == table.terms.setup and table.phase is Phase.OPEN


def test_a_challenge_with_the_id_of_a_game_of_mine_leaves_that_alone():
    world = World(1)
    ann, bo = world.club("Ann", "Bo")
    setup = fixture_set_up("age-of-war", 0)
    mine = changed(setup, seed=3, sealed=False, by_link=False)
    own = Session(bo.library, mine, taking_part(mine.header, Origin.OWN, [0, 1]))
    own.save()
    text = bo.library.text(own.slot)
    game = ann.club.games.open_table(setup, (ann.me, bo.me), WEEK, False, "")
    world.wait()
    bo.game(game).accept()
    world.wait()
    world.play([ann, bo], game, 2)
    assert agree([ann, bo], game) and bo.library.text(own.slot) == text
    assert bo.clubs.game_of(bo.open(game)) is bo.game(game) and not bo.clubs.game_of(own)


def test_a_message_of_a_later_version_asks_for_an_update():
    world = World(1)
    (ann,) = world.club("Ann")
    outside = Outside(world, club_topic(ann))
    for text, is_newer in ("nonsense", False), ('{"version":1}', False), ('{"version":3}', True):
        outside.post(text)
        assert ann.club.met_newer_version is is_newer
