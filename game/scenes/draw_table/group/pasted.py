"""A pasted list, every line of it, with the reading that the player can change (D41)."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game.controllers.groups import Groups
from game.logic.draw.group import Group
from game.logic.draw.list_reader import PastedList, Reading
from game.logic.draw.names import LONGEST_NAME, ListError, joined, spoken
from game.scenes.draw_table.group.board import best_grid, clipped, struck_through
from game.scenes.draw_table.group.screen import GroupScreen, list_fault, refuse_list
from game.scenes.draw_table.wording import group_name
from game.scenes.kit.overlay import Dialog, Option
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.controls import TextField, choices
from game.ui.widgets import Button, Icon, Panel, Widget

_ROW = 38
_MOST_COLUMNS = 8
_LINES_A_PAGE, _WIDE_LINES_A_PAGE = 60, 36
_FEWEST_LINES = 8
_LARGEST_LINE = 24
_USUAL_LINE = 26  # The letters that each line is given room for.
_NAME_SHARE = 0.66  # Of a line that has other columns to show beside the name.
_KEPT = theme.flat((*theme.GOLD, 90), 4)


class PastedPage(GroupScreen):
    """Nothing is stored until it is accepted, and then `done` is given the group's id."""

    def __init__(
        self, stage: Stage, groups: Groups, pasted: PastedList, done: Callable[[str], None]
    ) -> None:
        super().__init__(stage)
        self._groups, self._done = groups, done
        self._readings = {False: pasted.one_a_line, True: pasted.several_a_line}
        self._several = pasted.best is not pasted.one_a_line
        self._present = present = groups.present
        # A group that was just begun, and has nobody yet, is the new group.
        self._begun = present if present and not present.names else None
        self._title = self._proposal = (self._begun and self._begun.name) or pasted.best.title
        self._page = 0
        self._proposed = True  # The name is yet to be selected, so that typing replaces it.

    @property
    def reading(self) -> Reading:
        reading = self._readings[self._several]
        assert reading
        return reading

    @property
    def home(self) -> str:
        """So that the group's name can be typed at once. Enter there accepts the list."""
        return "title"

    @property
    def heading(self) -> str:
        return self.stage.text("people.count", count=len(self.reading.names))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._proposed and (editor := self.form.editor):
            self._proposed = False
            editor.select_all()
            self.refresh()

    def scroll(self, steps: int) -> None:
        self._page = max(0, min(self._pages - 1, self._page + steps))
        self.refresh()

    def content(self, box: FRect) -> Iterable[Widget]:
        text, fault = self.stage.text, self._fault
        hint, body, foot = self.parts(box)
        words, colour = (fault, theme.BAD) if fault else (text("list.how"), theme.MUTED)
        yield clipped(self.stage.canvas, hint, words, 19, colour, "centre")
        if self._readings[True]:
            row = FRect(body.x, body.y, body.width, _ROW)
            options = {False: text("list.one"), True: text("list.several")}
            yield from choices(row, "several", options, self._several, self._read_several)
            body = _below(row, body)
        if len(self._columns) > 1:
            row = FRect(body.x, body.y, body.width, _ROW)
            yield from self._column_row(row)
            body = _below(row, body)
        if self._pages > 1:
            yield from self._arrows(FRect(body.right - 40, body.y, 40, body.height))
            body.width -= 46
        yield Panel(body, theme.PAPER)
        yield from self._lines(body.inflate(-12, -10))
        yield from self._ways_to_keep(foot, ready=not fault)

    @property
    def _fault(self) -> str:
        try:
            return "" if joined((), self.reading.names) else self.stage.text("list.nobody")
        except ListError as error:
            return list_fault(self.stage, error)

    @property
    def _columns(self) -> list[int]:
        """Those to choose from. Of very many, the ones with words come first."""
        cells = ["".join(column) for column in zip(*self.reading.rows, strict=True)]
        filled = [place for place, column in enumerate(cells) if column]
        filled.sort(
            key=lambda p: (p not in self.reading.columns, not any(map(str.isalpha, cells[p])))
        )
        return sorted(filled[:_MOST_COLUMNS])

    @property
    def _lines_a_page(self) -> int:
        return _WIDE_LINES_A_PAGE if len(self._columns) > 2 else _LINES_A_PAGE

    @property
    def _pages(self) -> int:
        return math.ceil(len(self.reading.rows) / self._lines_a_page)

    def _column_row(self, row: FRect) -> Iterator[Widget]:
        canvas, text, reading = self.stage.canvas, self.stage.text, self.reading
        caption = FRect(row.x, row.y, 104, row.height)
        yield clipped(canvas, caption, text("list.columns"), 15, theme.CREAM)
        room = FRect(caption.right + 4, row.y, row.width - caption.width - 4, row.height)
        if len(reading.columns) > 1:
            room.width -= _ROW + 6
            turn, tip = partial(self._change, reading.reordered()), text("list.reorder")
            box = FRect(row.right - _ROW, row.y, _ROW, _ROW)
            yield Button(box, icon="sort", key="reorder", tip=tip, once=True, action=turn)
        for box, column in zip(columns(room, len(self._columns), 4), self._columns, strict=True):
            chosen, toggle = column in reading.columns, reading.toggling_column(column)
            finish, action = (
                theme.PRIMARY if chosen else theme.BUTTON,
                partial(self._change, toggle),
            )
            yield Button(box, finish=finish, key=f"column:{column}", once=True, action=action)
            words = box.inflate(-10, -6)
            if chosen:
                yield Icon(box_at((words.x + 8, words.centery), 14, 14), "icons/check", theme.INK)
                words = FRect(words.x + 18, words.y, words.width - 18, words.height)
            by_use = sorted(range(len(reading.rows)), key=lambda row: not reading.counts(row))
            sample = next(cell for row in by_use if (cell := reading.rows[row][column]))
            yield clipped(canvas, words, sample, 17, finish.text, "centre")

    def _arrows(self, box: FRect) -> Iterator[Widget]:
        up, down = FRect(box.x, box.y, 40, 90), FRect(box.x, box.bottom - 90, 40, 90)
        for place, icon, step in ((up, "up", -1), (down, "down", 1)):
            action = partial(self.scroll, step) if 0 <= self._page + step < self._pages else None
            yield Button(place, icon=icon, key=icon, action=action)
        words, middle = f"{self._page + 1}/{self._pages}", box_at(box.center, 40, 24)
        yield clipped(self.stage.canvas, middle, words, 17, theme.CREAM, "centre")

    def _lines(self, box: FRect) -> Iterator[Widget]:
        canvas, reading, first = self.stage.canvas, self.reading, self._page * self._lines_a_page
        shown = range(first, min(len(reading.rows), first + self._lines_a_page))
        whole = {row: " · ".join(filter(None, reading.rows[row])) for row in shown}
        count = max(len(shown), _FEWEST_LINES)
        # By the lines as pasted, so that none moves when the reading changes.
        grid = best_grid(box, [line[:_USUAL_LINE] for line in whole.values()], count, 0.3)
        size = min(grid.size, _LARGEST_LINE)
        for cell, row in zip(grid.cells(box, count), shown, strict=False):
            toggle = partial(self._change, reading.toggling_row(row))
            yield Widget(cell, key=f"line:{row}", once=True, action=toggle)
            words = cell.inflate(-10, 0)
            if not reading.counts(row):
                label = clipped(canvas, words, whole[row], size, theme.INK)
                yield from (*struck_through(canvas, label), label)
                continue
            yield Panel(cell, _KEPT)
            cells = enumerate(reading.rows[row])
            if rest := [cell for place, cell in cells if cell and place not in reading.columns]:
                aside, words.width = words.copy(), words.width * _NAME_SHARE
                aside.x, aside.width = words.right + 4, aside.width - words.width - 4
                yield clipped(canvas, aside, " · ".join(rest), size * 0.75, theme.SEPIA, "right")
            yield clipped(canvas, words, reading.name_in(row), size, theme.INK)

    def _ways_to_keep(self, foot: FRect, ready: bool) -> Iterator[Widget]:
        text, present = self.stage.text, self._present
        add, field, keep = columns(foot, 3)
        if present and present.names:
            action = partial(self._add_to, present) if ready else None
            yield Button(add, key="list.add", action=action)
            words = text("list.add", name=group_name(text, present))
            colour = theme.CREAM if ready else theme.DISABLED.text
            yield clipped(self.stage.canvas, add.inflate(-14, -8), words, 19, colour, "centre")
        else:
            field = field.union(add)
        yield TextField(
            field.inflate(-16, -12).move(6, 0),
            self._title,
            text("groups.name"),
            self._name_group,
            limit=LONGEST_NAME,
            submit=self._keep if ready else None,
            paste=self._take_list,
            key="title",
        )
        accept = self._keep if ready else None
        yield Button(keep, text("list.new"), theme.PRIMARY, size=17, key="list.new", action=accept)

    def _take_list(self, words: str) -> bool:
        """The field has the focus, but what is pasted here is another list, as everywhere."""
        return any(
            scene.take_paste(words)
            for scene in self.stage.stack.scenes[::-1]
            if scene.pastes_when_covered
        )

    def _name_group(self, words: str) -> None:
        self._title = words

    def _read_several(self, several: bool) -> None:
        self._several, self._page = several, 0
        self._change(self.reading)

    def _change(self, reading: Reading) -> None:
        self._readings[self._several] = reading
        self.refresh()
        if not self.form.keyboard:
            self.form.focused = self.home  # So that Enter accepts, and does not undo the click.
            self._proposed = self._title == self._proposal

    def _keep(self) -> None:
        groups, names, begun = self._groups, self.reading.names, self._begun
        title = self._title.strip() or free_name(self.stage, groups, begun.id if begun else "")
        if begun:
            groups.rename(begun.id, title)
            self._add(begun, names)
        else:
            self._done(groups.create(title, names))

    def _add_to(self, group: Group) -> None:
        """A class list pasted again, with one pupil more, should not double the class unasked."""
        text, names, known = self.stage.text, self.reading.names, set(map(spoken, group.names))
        new = [name for name in names if name not in known]
        if len(new) == len(names):
            self._add(group, names)
            return
        options = (
            Option("cancel"),
            Option("list.known.all", partial(self._add, group, names)),
            Option("list.known.new", partial(self._add, group, new), theme.PRIMARY),
        )
        first = next(name for name in names if name in known)
        message = text("list.known.body", count=len(names) - len(new), name=first)
        self.stage.stack.push(Dialog(self.stage, text("list.known"), message, options))

    def _add(self, group: Group, names: list[str]) -> None:
        try:
            self._groups.add(group.id, names)
        except ListError as error:
            refuse_list(self.stage, error)
        else:
            self._done(group.id)


def free_name(stage: Stage, groups: Groups, group_id: str = "") -> str:
    """«Grupo 3» for a third group, or the next that no group has."""
    others = [group.name for group in groups.all if group.id != group_id]
    names = (stage.text("groups.numbered", number=n) for n in itertools.count(len(others) + 1))
    return next(name for name in names if name not in others)


def _below(row: FRect, body: FRect) -> FRect:
    return FRect(body.x, row.bottom + 6, body.width, body.bottom - row.bottom - 6)
