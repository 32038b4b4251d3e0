"""What releases have stored and sent of online play. The signatures are the simulator's."""

import json
from pathlib import Path

import pytest

from app.features.online.protocol.games import Finding, examine
from app.features.online.protocol.links import BadLink, read_link
from app.features.online.protocol.reading import read_message
from app.features.online.protocol.roster import Roster
from app.features.online.transport import allowance, receipts
from app.play.arrival import arrive
from app.play.session import Session
from pygame_core.link import read_saved, write_saved
from tests.site.devices import Disk, new_library
from tests.site.features.online.people import Outside
from wartable.online.simulated_people import Person, World

OLD = json.loads((Path(__file__).parent / "v2/online.json").read_bytes())
SAMPLE = json.loads((Path(__file__).parent / "v3/clubs.json").read_bytes())
DEVICE = json.loads((Path(__file__).parent / "v3/online-device.json").read_bytes())


def test_a_running_game_of_1_1_0_goes_on_from_a_new_invitation_with_its_seats_and_sealed_dice():
    with pytest.raises(BadLink, match="old"):
        read_link(OLD["invitation"])
    world = World(1)
    asa = Person(world, "Åsa")
    asa.restore(json.dumps({"wartable-backup": 1, "entries": OLD["storage"]}).encode())
    (save,), unreadable = asa.library.everything()
    session = Session.resume(asa.library, save)
    assert session.here == {1} and not unreadable and not asa.clubs.game_of(session)
    assert session.match.events[: len(OLD["events"])] == OLD["events"]
    club = asa.clubs.found("Åsa")
    game = club.challenge(session.match, ["", club.me, "", ""])
    ann = world.join("Ann", club.invitation(game))
    world.wait()
    world.play([asa, ann], game, 4)
    match = ann.open(game).match
    assert game.slot == save.slot and match.header.seats == session.match.header.seats
    assert match.events[: len(session.match.steps)] == session.match.events
    assert (
        match.seed is None and match.seals.sound and match.state.turn > session.match.state.turn + 4
    )


def test_devices_that_had_heard_more_or_less_of_a_game_with_a_stand_in_agree_by_link():
    key, text = next(each for each in OLD["storage"].items() if ".game." in each[0])
    stored, sessions = json.loads(text), []
    stored["part"]["online"]["left"][0] = "veteran"
    for length in 6, None:
        code = write_saved(read_saved(stored["code"]).copy(length))
        library = new_library(Disk({key: json.dumps(stored | {"code": code})}))
        sessions.append((library, library.everything()[0][0].open()))
    (behind, _), (_, latest) = sessions
    arrival = arrive(behind, latest.copy())
    assert not arrival.needs_choice and arrival.accept().match.events == latest.events
    assert latest.seating.stand_ins == {0: "veteran"} and len(behind.everything()[0]) == 1


@pytest.fixture
def restored():
    world = World(1)
    world.wait(SAMPLE["time"] - world.clock.time())
    person = Person(world, "Åsa")
    person.restore(json.dumps(SAMPLE["backup"]).encode())
    world.wait()
    return person


def test_a_backup_brings_the_club_whole_and_its_game_goes_on(restored):
    club = restored.club
    assert [member.name for member in club.members()] == ["Åsa", "Bo", "Cy"]
    for name, (game,) in ("running", club.running()), ("finished", club.results()):
        assert {"id": game.id, "events": game.match().events} == SAMPLE[name]
    assert [row.forfeits for row in club.standings(*club.leagues()) if row.played] == [0, 1]
    (game,) = restored.clubs.due_games()
    restored.play_turn(game)
    restored.world.wait()
    assert game.awaited == 1 and game.history.match().dice_checked


def test_the_links_and_topics_are_the_same(restored):
    (game,), (table,) = restored.club.running(), restored.club.tables()
    assert restored.club.invitation(table).fragment() == SAMPLE["links"]["invitation"]
    assert game.watch_link().fragment() == SAMPLE["links"]["live"]
    assert all(read_link(link).fragment() == link for link in SAMPLE["links"].values())
    assert all(Outside(restored.world, topic).texts for topic in SAMPLE["topics"].values())


def test_the_messages_open_whole_and_their_signatures_hold(restored):
    club, signatures = restored.club, restored.club.tab.signatures
    for text in SAMPLE["messages"].values():
        message = read_message(text)
        assert message.text() == text
        assert message.roster.verified(club.id, Roster(), signatures) == message.roster
        for game in message.games:
            assert examine(game, club.roster, SAMPLE["time"], signatures) is Finding.GOOD


def test_what_stays_out_of_backups_opens_whole():
    world = World(1)
    world.wait(DEVICE["time"] - world.clock.time())
    person = Person(world, "Åsa", Disk(DEVICE["storage"]))
    store, page = person.library.store, person.page
    assert allowance.Allowance(store, page, page.device_time).spent()[world.relays[0].url]
    tags = [key.removeprefix(receipts.PREFIX) for key in store.items(receipts.PREFIX)]
    assert tags and all(map(receipts.Receipts(store).get, tags))
    world.wait()
    assert person.clubs.device_link().fragment() == DEVICE["device link"]
    assert person.game(DEVICE["unsent"]["id"]).history.match().events == DEVICE["unsent"]["events"]
    assert person.open(DEVICE["deleted"]["id"]).match.events == DEVICE["deleted"]["events"]
    assert Session.resume(person.library, person.library.get("bylink")).roll() == DEVICE["by link"]
