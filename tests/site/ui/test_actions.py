import pytest

from app.ui import actions


class Counter:
    count = 0

    def on_add(self, amount):
        self.count += amount


def test_a_control_calls_its_method_until_its_owner_is_gone():
    counter = Counter()
    two, five = actions.bind(counter.on_add, 2), actions.bind(counter.on_add, 5)
    for control in (two, five, two):
        actions.run(control.get)
    assert counter.count == 9
    actions.forget(counter)
    with pytest.raises(KeyError, match="add"):
        actions.run(two.get)
