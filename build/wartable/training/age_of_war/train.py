"""Learn the estimate for 2 to 6 players by self-play, and write it to weights.py."""

import argparse
from collections import deque
from collections.abc import Callable
from pathlib import Path

import numpy as np

from pygame_core.age_of_war import GAME
from wartable.progress import Progress
from wartable.training.age_of_war.compiled import Floats, Ints
from wartable.training.age_of_war.generated import FOLDER, module_text, save
from wartable.training.age_of_war.network import Network, add_gradient, new_network
from wartable.training.age_of_war.self_play import play

TURNS = 2_000
"""For each number of players in a round."""
_REMEMBERED_ROUNDS, _STEPS, _BATCH = 30, 40, 128
_FIRST_RATE, _DECAY = 3e-3, 0.01
_UNIT = 1024


class _Adam:
    """Adam with decoupled weight decay, which keeps rarely seen rows near zero."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._means = [np.zeros_like(layer) for layer in network]
        self._squares = [np.zeros_like(layer) for layer in network]
        self._steps = 0

    def step(self, gradient: Network, rate: float) -> None:
        self._steps += 1
        correction = (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        layers = zip(self._network, gradient, self._means, self._squares, strict=True)
        for layer, slope, mean, square in layers:
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope**2 - square)
            layer -= rate * (correction * mean / (np.sqrt(square) + 1e-3) + _DECAY * layer)


def train(rounds: int, seed: int, progress: Callable[[float], None]) -> Network:
    random = np.random.default_rng(seed)
    network = new_network(random)
    adam = _Adam(network)
    lessons: dict[int, deque[tuple[Ints, Floats]]] = {
        players: deque(maxlen=_REMEMBERED_ROUNDS) for players in GAME.seat_counts
    }
    for done in range(rounds):
        pools = []
        for players, recent in lessons.items():
            recent.append(play(network, players, TURNS, random))
            pools.append([np.concatenate(part) for part in zip(*recent, strict=True)])
        for _ in range(_STEPS):
            gradient = Network(*map(np.zeros_like, network))
            for positions, targets in pools:
                batch = random.integers(len(positions), size=_BATCH)
                add_gradient(network, positions[batch], targets[batch], gradient)
            adam.step(gradient, _FIRST_RATE * (1 - done / rounds))
        progress((done + 1) / rounds)
    return network


def weights_module(network: Network) -> str:
    body = [f"UNIT = {_UNIT}"]
    for name, layer in zip(Network._fields, network, strict=True):
        whole = np.rint(layer * _UNIT).astype(int).tolist()
        if layer.ndim == 1:
            body.append(f"{name.upper()}: tuple[int, ...] = {tuple(whole)}")
        else:
            rows = [f"    {tuple(row)}," for row in whole]
            body += [f"{name.upper()}: tuple[tuple[int, ...], ...] = (", *rows, ")"]
    return module_text("The learned weights of estimate.py, times UNIT.", "train", body)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=600, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--out", type=Path, default=FOLDER / "weights.py", metavar="FILE")
    args = parser.parse_args()
    if args.rounds < 1 or args.seed < 0:
        parser.error("--rounds must be at least 1, and --seed at least 0")
    with Progress("Training") as progress:
        network = train(args.rounds, args.seed, progress.show)
    save(args.out, weights_module(network).encode())


if __name__ == "__main__":
    main()
