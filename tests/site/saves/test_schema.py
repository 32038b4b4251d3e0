from typing import NamedTuple

import pytest

from app.saves import schema


class Thing(NamedTuple):
    name: str
    seats: frozenset = frozenset()
    rank: int = 0


THING = schema.versioned(
    3,
    schema.fields(
        Thing,
        name=schema.text(4),
        seats=schema.each(schema.whole(0, 5), frozenset, most=2),
        rank=schema.or_else(schema.whole(), 0),
    ),
)


def test_what_is_written_reads_back_without_its_defaults():
    thing = Thing("Ann", frozenset((4, 1)))
    assert schema.write(thing, 3) == '{"version":3,"name":"Ann","seats":[1,4]}'
    assert schema.parse(THING, schema.write(thing, 3)) == thing


def test_a_part_that_can_be_dropped_is():
    assert schema.parse(THING, '{"version":3,"name":"Ann","rank":"x","new":1}') == Thing("Ann")


@pytest.mark.parametrize(
    "rest",
    [
        *('"version":4,"name":"Ann"', '"version":3', '"version":3,"name":"Annie"'),
        *(f'"version":3,"name":"","seats":{s}' for s in ("[6]", "[true]", "[1,2,3]", "1", "[1.0]")),
    ],
)
def test_anything_else_is_refused(rest):
    assert schema.parse(THING, f"{{{rest}}}") is None
