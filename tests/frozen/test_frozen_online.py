"""The first invitation, message and stored room. A browser test opens the encrypted events."""

import json
from hashlib import sha256
from pathlib import Path

from app.features.online.invitation import read_invitation
from app.features.online.messages import fits, read_message
from app.features.online.stored import ROOM_PREFIX
from app.features.online.stored_room import read_room
from app.play.session import Session
from pygame_core.link_code import read_code
from tests.site.devices import new_library, restore
from wartable.online.simulated_players import Player, World

SAMPLE = json.loads((Path(__file__).parent / "v2/online.json").read_bytes())
DIGESTS = Player(World(), "Ann").network
INVITATION = read_invitation(SAMPLE["invitation"])


def test_the_invitation_leads_to_the_same_room_and_rematch():
    assert ROOM_PREFIX + INVITATION.room(DIGESTS) in SAMPLE["storage"]
    following = sha256(f"wartable next {INVITATION.secret}".encode()).hexdigest()[:32]
    assert INVITATION.following(DIGESTS) == INVITATION._replace(secret=following)


def test_the_message_opens_whole():
    message = read_message(SAMPLE["message"])
    match = read_code(message.code)
    assert match.events == SAMPLE["events"] and message.text() == SAMPLE["message"]
    assert [fits(DIGESTS, statement, match) for statement in message.statements] == [True, True]


def test_a_backup_brings_the_room_and_its_game():
    library = new_library()
    restore(library, json.dumps({"wartable-backup": 1, "entries": SAMPLE["storage"]}).encode())
    room = read_room(library.store.get(ROOM_PREFIX + INVITATION.room(DIGESTS)))
    session = Session.resume(library, library.get(room.slot))
    assert room.invitation == INVITATION and room.table == read_message(SAMPLE["message"]).table
    assert session.here == {1} and session.participation.online is None
