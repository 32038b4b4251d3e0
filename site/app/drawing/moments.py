"""The few events of a game that deserve more than their motion."""

from typing import Literal, NamedTuple


class Moment(NamedTuple):
    kind: Literal["steal", "clan", "duel", "breakthrough"]
    """Also the name of its sound."""
    title: str
    detail: str
    victor: int | None
    losers: tuple[int, ...]
