"""The monkey, kept among the groups' screens, which it would otherwise seldom get far into."""

from collections import Counter

import pytest

from game.controllers.groups import Groups
from tests import monkey
from tests.gallery.draw import pupils

SCREENS = "Shelf Roll Edit Pick Pasted Purposes PeopleCount"


class GroupMonkey(monkey.Monkey):
    def strayed(self):
        return len(self.game.stage.stack.scenes) < 3


@pytest.mark.long
def test_random_input_among_groups_breaks_nothing(tmp_path, monkeypatch, time_machine):
    time_machine.move_to(monkey.FIRST_NIGHT, tick=False)
    ways = [("draw", "group", "group:0", *more) for more in ((), ("next",), ("roll.edit",))]
    monkeypatch.setattr(monkey, "WAYS_IN", [*ways, ("draw", "group", "people.number")])
    seen = Counter()
    player = GroupMonkey(tmp_path, 1, seen, threads=False, company=False)
    for count in (9, 28, 4):
        Groups(player.game.store).create(f"{count}º B", pupils(count))
    player.run(3000, 0, time_machine)
    assert {f"{name}Page" for name in SCREENS.split()} | {"LotsTable", "Result"} <= set(seen)
