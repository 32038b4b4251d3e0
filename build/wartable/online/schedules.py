"""Seeded days in the life of a club, after which every device must agree.

python -m wartable.online.schedules [--count 2000] [--first 0]
"""

import argparse
from collections import Counter
from collections.abc import Callable
from random import Random

from app.features.online.device.club_copy import Status
from app.features.online.device.game import OnlineGame, Phase
from app.features.online.protocol.tables import FIVE_MINUTES
from app.play.arrival import arrive
from app.play.session import Next, Source
from app.saves.library import Library
from app.saves.save import Save
from app.saves.store import MemoryDisk, Store
from app.saves.versions import Relation, relation
from pygame_core import Match, Option
from pygame_core.age_of_war.castles import CASTLES
from pygame_core.link import read_saved, write_fragment
from wartable.online.simulated_people import Person, World, play_one_choice, seeded_entropy, set_up
from wartable.progress import Progress

ACTIONS = 45
_PAUSES = (0, 0, 0.06, 0.3, 2, 15, 15, 70)


class Disagreement(AssertionError):
    pass


class Schedule:
    def __init__(self, seed: int) -> None:
        self._random = random = Random(seed)
        self.counts: Counter[str] = Counter()
        """What has happened, to show that the schedules do mix it all."""
        self._world = world = World(random.choice((1, 1, 2, 4)), seed)
        seats = random.choice((2, 2, 2, 3, 3, 4, 5, 6))
        self._members = world.club(*"ABCDEF"[: random.randint(2, seats)])
        self._devices = list(self._members)
        self._backups: list[bytes] = []
        self._owners: list[Person] = []
        self._first = world.start(self._members, self._set_up(seats), FIVE_MINUTES)
        self.counts[f"games of {seats} seats"] += 1
        self.counts["games with bots"] += seats > len(self._members)

    def _set_up(self, seats: int) -> Match:
        people = len(self._members)
        if seats == 2 and self._random.random() < 0.3:
            return set_up()
        header = set_up("age-of-war", people, ["novice"] * (seats - people)).header
        # With few castles in the centre, games end on the board too.
        held = [castle.name for castle in CASTLES][self._random.choice((1, 2, 8)) :]
        options = (Option("holds", s + 1, ", ".join(held[s::seats])) for s in range(seats))
        return Match(header._replace(options=tuple(options)))

    def run(self) -> None:
        weights: dict[Callable[[Person, OnlineGame], object], int] = {
            self._play: 30,
            self._begin_a_turn: 3,
            self._send_a_link: 4,
            self._answer_without_a_key: 2,
            self._delete: 1,
            self._resign: 2,
            self._hand_over: 2,
            self._take_back: 4,
            self._claim: 4,
            self._propose: 4,
            self._rematch: 10,
            self._add_a_device: 3,
            self._back_up: 2,
            self._restore: 2,
            self._drop_out: 4,
            self._come_back: 6,
            self._upset_a_relay: 2,
            self._leave: 1,
        }
        for action in self._random.choices(list(weights), list(weights.values()), k=ACTIONS):
            awake = [device for device in self._devices if not device.page.is_closed]
            device = self._random.choice(awake or self._devices)
            if device.page.is_closed:
                device.load()
            if action(device, self._latest(device)):
                self.counts[action.__name__.strip("_").replace("_", " ")] += 1
            self._world.wait(self._random.choice(_PAUSES))
        self._calm_down()
        self._check_agreement()
        self._end_every_game()
        self._check_agreement()

    def _latest(self, device: Person) -> OnlineGame:
        game = device.clubs.game(self._first.id) or self._first
        while game.next_game and game.next_game.history:
            game = game.next_game
        return game

    def _is_seated(self, device: Person, game: OnlineGame) -> bool:
        is_own = device.clubs.game(game.id) is game and device.club.status is Status.MEMBER
        return is_own and game.my_seat is not None

    def _due(self) -> list[tuple[Person, OnlineGame]]:
        awake = (device for device in self._devices if not device.page.is_closed)
        return [(device, game) for device in awake for game in device.clubs.due_games()]

    # What may happen. Each tells whether it did.

    def _play(self, device: Person, game: OnlineGame) -> bool:
        due = self._due()
        # Two devices of one player are both due, and sometimes both play.
        for player, game in self._random.sample(due, min(len(due), self._random.choice((1, 1, 2)))):
            self._choose_at_random(player, game)
            if player.open(game).match.state.rolls:
                player.play_turn(game)
        return bool(due)

    def _choose_at_random(self, player: Person, game: OnlineGame) -> None:
        player.choose(game)
        session = player.open(game)
        match = session.match
        if (
            session.next() is Next.CHANCE
            and match.state.rolls
            and not match.bot_in(match.state.mover)
        ):
            session.accept(Source.SEED, len(match.steps), session.roll())
            session.accept(
                Source.PERSON, len(match.steps), [self._random.choice(match.state.legal())]
            )

    def _begin_a_turn(self, device: Person, game: OnlineGame) -> bool:
        return any(player.choose(game) for player, game in self._due()[:1])

    def _send_a_link(self, device: Person, game: OnlineGame) -> bool:
        other = self._random.choice(self._devices)
        theirs = None if other.page.is_closed else other.clubs.game(game.id)
        if not (theirs and self._is_seated(device, game) and self._is_seated(other, theirs)):
            return False
        if self._random.random() < 0.5:
            device.page.is_offline = True
        if game.is_my_turn:
            device.play_turn(game)
        link, save = device.link(game), theirs.save.save
        if save is None or relation(save.open(), read_saved(link)) is not Relation.NEWER:
            return False
        other.open_link(link)
        return True

    def _answer_without_a_key(self, device: Person, game: OnlineGame) -> bool:
        """The awaited player opens a link in a chat app's browser, and sends one back."""
        if not self._may_act(device, game) or game.is_my_turn or not game.save.save:
            return False
        link = read_saved(device.link(game))
        session = arrive(Library(Store(MemoryDisk())), link).accept([link.roller])
        for _ in range(8):
            play_one_choice(session)
        answer = write_fragment(session.match)
        if acts := relation(device.open(game).match, read_saved(answer)) is Relation.NEWER:
            device.open_link(answer)
        return acts

    def _delete(self, device: Person, game: OnlineGame) -> bool:
        if acts := self._may_act(device, game):
            device.leave_board()
            device.library.remove(game.slot)
            device.open(game)
        return acts

    def _may_act(self, device: Person, game: OnlineGame) -> bool:
        return self._is_seated(device, game) and game.phase is Phase.RUNNING

    def _resign(self, device: Person, game: OnlineGame) -> bool:
        if acts := self._may_act(device, game):
            game.resign()
        return acts

    def _hand_over(self, device: Person, game: OnlineGame) -> bool:
        if acts := self._may_act(device, game):
            game.hand_over("novice")
        return acts

    def _take_back(self, device: Person, game: OnlineGame) -> bool:
        if acts := self._may_act(device, game) and game.my_seat in game.match().seating.stand_ins:
            game.take_back()
        return acts

    def _claim(self, device: Person, game: OnlineGame) -> bool:
        if self._may_act(device, game) and not game.is_my_turn:
            self._world.wait(FIVE_MINUTES)
        if acts := self._may_act(device, game) and game.may_claim:
            game.claim()
        return acts

    def _propose(self, device: Person, game: OnlineGame) -> bool:
        if acts := self._may_act(device, game) and game.may_propose_stand_in:
            game.propose_stand_in()
        return acts

    def _rematch(self, device: Person, game: OnlineGame) -> bool:
        awake = [each for each in self._devices if not each.page.is_closed]
        asking = [(each, self._latest(each)) for each in awake if self._random.random() < 0.8]
        over = [g for each, g in asking if self._is_seated(each, g) and g.phase is Phase.OVER]
        return bool([game.rematch() for game in over])

    def _add_a_device(self, device: Person, game: OnlineGame) -> bool:
        if acts := len(self._devices) < len(self._members) + 2:
            self._devices.append(device.other_device(f"{device.name}{len(self._devices)}"))
        return acts

    def _back_up(self, device: Person, game: OnlineGame) -> bool:
        self._backups.append(device.backup())
        self._owners.append(device)
        return True

    def _restore(self, device: Person, game: OnlineGame) -> bool:
        """Onto the same device, or onto one that has lost everything."""
        if not self._backups:
            return False
        backup, owner = self._backups[0], self._owners[0]
        owner.close()
        for key in list(owner.disk.items()) if self._random.random() < 0.5 else ():
            owner.disk.remove(key)
        owner.load()
        owner.restore(backup)
        return True

    def _drop_out(self, device: Person, game: OnlineGame) -> bool:
        if self._random.random() < 0.5:
            device.close()
        else:
            device.page.is_offline = True
        return True

    def _come_back(self, device: Person, game: OnlineGame) -> bool:
        away = [each for each in self._devices if each.page.is_closed or each.page.is_offline]
        for each in away[:2]:
            self._wake(each)
        return bool(away)

    def _wake(self, device: Person) -> None:
        if device.page.is_closed:
            device.load()
        device.page.is_offline = False

    def _upset_a_relay(self, device: Person, game: OnlineGame) -> bool:
        relay = self._random.choice(self._world.relays)
        self._random.choice((relay.forget, relay.cut, relay.go_silent))()
        return True

    def _leave(self, device: Person, game: OnlineGame) -> bool:
        if acts := bool(device.clubs.all()) and self._random.random() < 0.4:
            device.club.leave()
        return acts

    # The end

    def _calm_down(self) -> None:
        """Everyone opens the site, and leaves it open for a while."""
        for device in self._devices:
            device.close()
            device.load()
        self._world.wait(900)

    def _present(self) -> list[Person]:
        return [d for d in self._devices if d.clubs.all() and d.club.status is Status.MEMBER]

    def _check_agreement(self) -> None:
        views = [_view(device) for device in self._present()]
        if any(view != views[0] for view in views):
            raise Disagreement("the devices show different clubs")
        for device in self._present():
            for game in (*device.club.running(), *device.club.results()):
                _check_save(device, game)
        for relay in self._world.relays:
            if relay.offered and relay.offered[-1].at > self._world.clock.now() - 200:
                raise Disagreement("the messages do not cease")

    def _end_every_game(self) -> None:
        """Whoever is left can: by playing on, by claims, and at last by resigning."""
        for _ in range(3):
            for player, game in self._due()[:1]:
                before, is_ahead = game.history, game.save.ahead is not None
                player.play_turn(game)
                self._world.wait()
                if game.history == before and not is_ahead:
                    raise Disagreement("a turn does not arrive")
        self._world.wait(FIVE_MINUTES)
        for device in self._present():
            for game in device.club.running():
                game.claim()
                self._world.wait(20)
        for device in self._present():
            for game in device.club.running():
                game.resign()
                self._world.wait(20)
        self._world.wait(900)
        for device in self._present()[:1]:
            for game in device.club.running():
                gone = set(game.holders) - {each.me for each in self._present()}
                if len(gone) < 2 and all(game.holders):
                    raise Disagreement("a game does not end")
            endings = (game.ending or "the board" for game in device.club.results())
            self.counts.update(f"ended by {ending}" for ending in endings)


def _view(device: Person) -> object:
    club = device.club
    games = [(g.id, g.history, g.next_game and g.next_game.id) for g in club.games.by_id.values()]
    return (
        sorted(game for game in games if game[1]),
        [member[:2] for member in club.members()],
        [(table.id, table.places()) for table in club.tables()],
    )


def _check_save(device: Person, game: OnlineGame) -> None:
    save = device.library.get(game.slot)
    if game.my_seat is None or game.history is None:
        return
    signed = game.history.match().events
    if not isinstance(save, Save) or save.open().events[: len(signed)] != signed:
        raise Disagreement("a save is not the history")


def run_schedule(seed: int) -> Counter[str]:
    """Raises `Disagreement`."""
    with seeded_entropy(seed):
        schedule = Schedule(seed)
        schedule.run()
    return schedule.counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0, help="seed")
    args = parser.parse_args()
    counts: Counter[str] = Counter()
    failures = 0
    with Progress("schedules") as shown:
        for number in range(args.count):
            shown.show(number / args.count)
            try:
                counts += run_schedule(args.first + number)
            except Exception as error:
                failures += 1
                print(f"seed {args.first + number}: {error!r}", flush=True)
    for name, count in sorted(counts.items()):
        print(f"{name}: {count}")
    print(f"{args.count} schedules, {failures} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    raise SystemExit(main())
