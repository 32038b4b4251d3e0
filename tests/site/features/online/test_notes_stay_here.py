"""Notes on an online game are their writer's own."""

from app.play.note_saving import keep_notes
from tests.site.features.online.tables import agree, castles
from wartable.online.simulated_players import World


def test_no_note_reaches_the_other_player_and_none_is_lost():
    world = World()
    ann, bo = world.table(castles(more="note Before the game"))
    ann.play_turn()
    slot = ann.room.stored.slot
    seen = ann.library.get(slot).open()
    keep_notes(ann.library, slot, seen, seen.copy(), seen.with_note(1, "Secret"))
    for player in bo, ann, bo:
        world.wait()
        player.play_turn()
    world.wait()
    assert agree([ann, bo]) and bo.match.state.turn > 4
    assert ann.library.get(slot).open().notes[1] == "Secret"
    assert bo.library.get(slot).open().notes == bo.match.notes == {}
