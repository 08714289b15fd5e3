"""A group as name tags: marking who is absent today, and picking a few (D45, D46)."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.controllers.groups import Groups, today
from game.logic.draw.lots import FEWEST_PEOPLE
from game.scenes.draw_table.group.screen import LEAF, Choice, GroupScreen, Tag, name_tags
from game.scenes.draw_table.wording import group_name
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.widgets import Widget


class RollWays(NamedTuple):
    edit: Callable[[], None]
    past: Callable[[], None]
    pick: Callable[[], None]
    draw: Callable[[], None]


class RollPage(GroupScreen):
    def __init__(self, stage: Stage, groups: Groups, group_id: str, ways: RollWays) -> None:
        super().__init__(stage)
        self._groups, self._id, self._ways = groups, group_id, ways

    @property
    def home(self) -> str:
        return "next"

    @property
    def heading(self) -> str:
        return group_name(self.stage.text, self._groups[self._id])

    def content(self, box: FRect) -> Iterable[Widget]:
        text, group, ways = self.stage.text, self._groups[self._id], self._ways
        hint, body, foot = self.parts(box)
        absent = group.absent_at(today())
        present = len(group.names) - len(absent)
        yield self.hint(hint, text("roll.absent" if absent else "roll.how", count=len(absent)))
        tags = [
            Tag(name, partial(self._toggle, name), theme.WELL if out else LEAF, struck=out)
            for name in group.names
            for out in (name in absent,)
        ]
        yield from name_tags(self.stage, body, tags)
        past = ways.past if self._groups.has_drawn(self._id) else None
        draw = ways.draw if present >= FEWEST_PEOPLE else None
        choices = (
            Choice("roll.edit", text("roll.edit"), ways.edit),
            Choice("past", text("past"), past),
            Choice("pick", text("pick"), ways.pick if present > FEWEST_PEOPLE else None),
            Choice("next", text("roll.draw", count=present), draw, theme.PRIMARY),
        )
        yield from self.foot(foot, choices)

    def _toggle(self, name: str) -> None:
        self._groups.toggle_absence(self._id, name)
        if not self.form.keyboard:
            self.form.focused = self.home  # So that Enter goes on, and does not undo the click.


class PickPage(GroupScreen):
    name = "pick"

    def __init__(
        self,
        stage: Stage,
        people: Sequence[str],
        most: int,
        go_on: Callable[[tuple[str, ...]], None],
    ) -> None:
        super().__init__(stage)
        self._people, self._most, self._go_on = people, most, go_on
        self._picked: set[str] = set()

    @property
    def home(self) -> str:
        return "next" if len(self._picked) >= FEWEST_PEOPLE else "person:0"

    def content(self, box: FRect) -> Iterable[Widget]:
        text, picked = self.stage.text, self._picked
        hint, body, foot = self.parts(box)
        limited = self._most < len(self._people)
        yield self.hint(hint, text("pick.up_to" if limited else "pick.how", most=self._most))
        tags = [
            Tag(name, partial(self._toggle, name), theme.PRIMARY)
            if name in picked
            else Tag(name, partial(self._toggle, name), theme.BUTTON)
            if len(picked) < self._most
            else Tag(name, None, theme.WELL)
            for name in self._people
        ]
        yield from name_tags(self.stage, body, tags)
        chosen = tuple(name for name in self._people if name in picked)
        go_on = partial(self._go_on, chosen) if len(chosen) >= FEWEST_PEOPLE else None
        words = text("pick.go", count=len(chosen)) if go_on else text("pick.more")
        yield from self.foot(foot, [Choice("next", words, go_on, theme.PRIMARY)])

    def _toggle(self, name: str) -> None:
        self._picked ^= {name}
        if not self.form.keyboard:
            self.form.focused = self.home
