"""Posters. Their reader must quickly refuse one, or accept one that the painter can paint."""

import json
from random import Random

from app import text
from pygame_core import GAMES
from wartable.bundler.languages import own_strings
from wartable.bundler.sources import installed_sources
from wartable.fuzz.mutation import places_in
from wartable.posters.art import sample_drafts
from wartable.posters.reader import code_of, outcomes, packed, unpacked

SLOWEST_MILLISECONDS = 1000
ODD_VALUES: tuple[object, ...] = (
    *(None, True, -1, 0, 0.5, 1e-9, 199, 10**9, 1e308, [], {}, [[]], [0] * 30_000, {"length": 1}),
    *("", "Group", "Theme", "Icon", "constructor", "__proto__", "#fff", "url(x)", "<b>", "\ud800"),
    *("M0 0h1e99", "m " * 1000, "x" * 3000, ["Theme", [], []], ["Icon", "no", 0, 0, 9, "", "", 0]),
)


def mutated(code: str, random: Random) -> str:
    if random.random() < 0.15:
        cut = random.randrange(len(code))
        return code[:cut] + random.choice(("", "A", "%", "A" + code[cut + 1 :], code[cut + 1 :]))
    poster = unpacked(code)
    poster["layouts"] = [random.choice(poster["layouts"])]
    places = list(places_in(poster))
    holder, key = random.choice(places)
    other, other_key = random.choice(places)
    if random.random() < 0.15:
        del holder[key]
    else:
        # Through JSON, so that a part can be put inside itself.
        twin = json.loads(json.dumps(other[other_key]))
        holder[key] = random.choice((twin, random.choice(ODD_VALUES), random.randrange(5000)))
    return packed(json.dumps(poster))


def findings(rounds: int, seed: int) -> tuple[dict[str, str], int]:
    """What went wrong, each with a poster that shows it, and how many posters were refused."""
    text.use(own_strings(installed_sources().site)["en"])
    random, found, refused = Random(seed), {}, 0
    for game in GAMES:
        samples = [code_of(draft) for draft in sample_drafts(game, seed)]
        codes = [mutated(random.choice(samples), random) for _ in range(rounds // len(GAMES))]
        for code, (outcome, time) in zip(codes, outcomes(game, codes), strict=True):
            refused += outcome.startswith("refused")
            if outcome.startswith("crashed") or time > SLOWEST_MILLISECONDS:
                found[f"{game}: {outcome}{', slowly' * (time > SLOWEST_MILLISECONDS)}"] = code
    return found, refused
