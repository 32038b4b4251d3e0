"""A measurement beside its target."""

import math
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    measured: str
    target: str
    met: bool

    def __str__(self) -> str:
        """A row of a Markdown table."""
        return f"| {self.name} | {self.measured} | {self.target} | {'yes' if self.met else 'NO'} |"


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def against(name: str, ours: float, other: float, unit: str, most: float) -> Figure:
    """Beside the version that `--beside` names."""
    measured = f"{ours / other:.2f}x ({ours:.1f} {unit} against {other:.1f} {unit})"
    return Figure(f"{name}, to the other version", measured, f"{most:.2f}x", ours / other <= most)


def spread(times: Sequence[float]) -> str:
    """The 95th percentile of some milliseconds, with their median, longest and number."""
    rest = f"median {median(times):.1f}, longest {max(times):.0f}, of {len(times)}"
    return f"{percentile(times, 95):.1f} ms ({rest})"
