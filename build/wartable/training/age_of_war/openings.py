"""Print what each castle is worth as a duel's first, by the solved table."""

from pygame_core import Header, Match, Seat, finish
from pygame_core.age_of_war import GAME
from pygame_core.age_of_war.bots.comparisons import theft_odds
from pygame_core.age_of_war.bots.mind import MIND
from pygame_core.age_of_war.castles import CASTLES
from pygame_core.age_of_war.odds import odds_of
from pygame_core.age_of_war.rules import AgeOfWar


def main() -> None:
    start = Match(Header(GAME.name, (Seat("1"), Seat("2")))).state
    assert isinstance(start, AgeOfWar)

    def chance_after(event: str) -> float:
        return finish(MIND.assess(start.apply(event))).chances[0]

    print("Castle      Points  Taken  Stolen  Chance to win")
    chances = [chance_after(f"took {castle.name}") for castle in CASTLES]
    for index in sorted(range(len(CASTLES)), key=lambda index: -chances[index]):
        odds = f"{odds_of(start, index):7.0%}{theft_odds(start, index):8.0%}"
        print(f"{CASTLES[index].name:12}{CASTLES[index].points:6}{odds}{chances[index]:15.0%}")
    print(f"{'None':33}{chance_after('failed'):15.0%}")


if __name__ == "__main__":
    main()
