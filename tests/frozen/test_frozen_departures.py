"""Online games in which someone had left, as release 1.1.0 stored them."""

import json
from pathlib import Path

import pytest

from app.play.session import Next, Session
from app.saves.save import read_save
from pygame_core import read_game, write_link
from tests.site.devices import Disk, new_library, restore, saved

BACKUP = (Path(__file__).parent / "v3/online-of-1.1.0.json").read_bytes()
STORED = json.loads(BACKUP)["entries"]
LEAVING = {
    "resignedduel": "resign 2",
    "resignedended": "resign 2",
    "resignedrunning": "resign 2",
    "handedover": "handover 2 veteran",
}


@pytest.mark.parametrize("is_restored", [False, True])
@pytest.mark.parametrize("slot", LEAVING)
def test_it_opens_whole_and_its_link_tells_the_same(slot, is_restored):
    library, old = new_library(Disk({} if is_restored else STORED)), stored(slot)
    if is_restored:
        restore(library, BACKUP)
    save = library.get(slot)
    match = read_game(write_link(save.open()))
    assert list(match.winners) == save.winners == old["winners"]
    assert (match.seating, save.participation.here) == (save.seating, {0})
    assert [step.event for step in match.steps if step.is_aside] == [LEAVING[slot]]
    assert [s.event for s in match.steps if not s.is_aside] == read_game(old["code"]).events


def stored(slot):
    return json.loads(STORED[f"wartable.game.{slot}"])


@pytest.mark.parametrize("slot", ["resignedrunning", "handedover"])
def test_a_running_one_goes_on_by_link_with_sealed_dice(slot):
    library = new_library(Disk(STORED))
    session = Session.resume(library, library.get(slot))
    while session.next() is not Next.FRIEND:
        for event in session.match.state.legal()[:1] or session.roll():
            session.match.play(event)
    assert (session.match.state.mover, session.match.roller) == (1, 2)
    third = saved(new_library(), read_game(write_link(session.match)), [2])
    assert (third.next(), third.roll()[0][:7]) == (Next.CHANCE, "seal 3 ")


def test_a_note_on_the_end_stays_at_the_end():
    old = stored("resignedended")
    match = read_game(old["code"])
    old["code"] = write_link(match.with_note(len(match.steps), "Close"))[1:]
    opened = read_save("resignedended", json.dumps(old)).open()
    assert opened.notes == {len(opened.steps): "Close"}
