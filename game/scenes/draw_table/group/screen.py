"""What a group's screens share: a row of buttons at the foot, a hint, and people as name tags."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.controllers.groups import Groups
from game.logic.draw.names import ListError
from game.scenes.draw_table.group.board import best_grid, name_label, struck_through
from game.scenes.draw_table.wording import group_name, name_shown
from game.scenes.kit.overlay import Dialog
from game.scenes.kit.page import Page
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.widgets import Button, Label, Panel, Widget

LEAF = theme.PAPER._replace(raised=True, radius=7)
FOOT = 62  # Two lines of large text.
_HINT = 30
_FEWEST_TAGS = 12  # So that the first few names do not leap about as more are added.
_LARGEST_NAME = 32
_LOWEST_RAISED = 30  # On a lower tag, the lip would run through the name.


class Choice(NamedTuple):
    """A button at the foot. With no action it cannot be pressed."""

    key: str
    words: str
    action: Callable[[], object] | None
    finish: theme.Finish = theme.BUTTON


class Tag(NamedTuple):
    name: str
    action: Callable[[], object] | None
    finish: theme.Finish = LEAF
    struck: bool = False


class GroupScreen(Page):
    def parts(self, box: FRect) -> tuple[FRect, FRect, FRect]:
        """The places of the hint, the body and the foot."""
        hint = FRect(box.x, box.y - 6, box.width, _HINT)
        foot = FRect(box.x, box.bottom - FOOT, box.width, FOOT)
        return hint, FRect(box.x, hint.bottom + 6, box.width, foot.top - hint.bottom - 14), foot

    def hint(self, box: FRect, words: str) -> Label:
        return Label(box, words, 17, theme.MUTED)

    def foot(self, box: FRect, choices: Sequence[Choice]) -> Iterator[Widget]:
        row = box_at(box.center, min(box.width, 300 * len(choices)), box.height)
        for cell, choice in zip(columns(row, len(choices)), choices, strict=True):
            key, words, action, finish = choice
            size = 22 if len(choices) == 1 else 17
            yield Button(cell, words, finish, size=size, key=key, once=True, action=action)

    def undo_choice(self, groups: Groups, group_id: str = "") -> list[Choice]:
        """Brings back the last person removed from a group or, with none named, the last group."""
        if not groups.last_removal(group_id):
            return []

        def undo() -> None:
            try:
                groups.undo(group_id)
            except ListError as error:
                refuse_list(self.stage, error)

        return [Choice("undo", self.stage.text("groups.undo"), undo)]

    def removal_note(self, groups: Groups, group_id: str = "") -> str:
        text, removal = self.stage.text, groups.last_removal(group_id)
        if not removal:
            return ""
        person = removal.person and name_shown(text, removal.person)
        return text("groups.removed", name=person or group_name(text, removal.group))


def name_tags(stage: Stage, box: FRect, tags: Sequence[Tag], icon: str = "") -> Iterator[Widget]:
    """With an `icon`, only that is pressed, at the left of each name."""
    canvas, count = stage.canvas, max(len(tags), _FEWEST_TAGS)
    names = [name_shown(stage.text, tag.name) for tag in tags]
    grid = best_grid(box, names or [""], count, 1.1 if icon else 0.2)
    for place, (cell, tag) in enumerate(zip(grid.cells(box, count), tags, strict=False)):
        cell = cell.inflate(0, -2)
        words, key = cell.inflate(-12, -2), f"person:{place}"
        if icon:
            side = min(cell.height, 36)
            button = FRect(cell.x, cell.centery - side / 2, side, side)
            cell = FRect(button.right + 2, cell.y, cell.width - side - 2, cell.height)
            words = cell.inflate(-10, -2)
            yield Button(button, icon=icon, key=key, once=True, action=tag.action)
        if tag.action and not icon:
            finish = tag.finish._replace(raised=tag.finish.raised and cell.height > _LOWEST_RAISED)
            yield Button(cell, finish=finish, key=key, once=True, action=tag.action)
        else:
            yield Panel(cell, tag.finish)
        size = min(grid.size, _LARGEST_NAME)
        label = name_label(canvas, words, names[place], size, tag.finish.text, "centre")
        if tag.struck:
            yield from struck_through(canvas, label)
        yield label


def refuse_list(stage: Stage, error: ListError) -> None:
    stage.stack.push(Dialog(stage, stage.text("list"), list_fault(stage, error)))


def list_fault(stage: Stage, error: ListError) -> str:
    return stage.text(f"list.{error.cause}", **error.details)
