"""Asks how many people there are, or takes their names (D31)."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game.logic.draw.lots import FEWEST_PEOPLE, MOST_PEOPLE
from game.logic.draw.names import LONGEST_NAME, ListError, Reading, joined, names_in
from game.scenes.draw_table.group.board import best_grid, name_label
from game.scenes.kit.overlay import Dialog, Option
from game.scenes.kit.page import Page
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import columns, rows
from game.ui.controls import TextField
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Widget

_ROW = 44
_NUMBERS_ACROSS = 10
_FEWEST_CELLS = 18  # So that the first few names do not leap about as more are added.


class PeoplePage(Page):
    name = "people"
    tabs = ("number", "names")

    def __init__(self, stage: Stage, go_on: Callable[[tuple[str, ...]], None]) -> None:
        super().__init__(stage)
        self._groups, self._go_on = stage.store.groups, go_on
        self.tab = "names" if self._groups.last_names else "number"
        self._typed = ""
        self._earlier: list[tuple[str, ...]] = []

    @property
    def home(self) -> str:
        return "name" if self.tab == "names" else f"number:{self.stage.settings.group_size}"

    def open_tab(self, tab: str) -> None:
        super().open_tab(tab)
        self.form.focused = self.home

    def content(self, box: FRect) -> Iterable[Widget]:
        return self._name_list(box) if self.tab == "names" else self._numbers(box)

    @property
    def _names(self) -> tuple[str, ...]:
        return self._groups.last_names

    def _numbers(self, box: FRect) -> Iterator[Widget]:
        """In rows of ten, so that a number is found by its figures."""
        hint = FRect(box.x, box.y, box.width, 32)
        yield Label(hint, self.stage.text("people.number.how"), 17, theme.MUTED)
        grid = FRect(box.x, hint.bottom + 6, box.width, box.bottom - hint.bottom - 8)
        lines = rows(grid, MOST_PEOPLE // _NUMBERS_ACROSS + 1, 6)
        cells = [cell for line in lines for cell in columns(line, _NUMBERS_ACROSS, 6)]
        for number in range(FEWEST_PEOPLE, MOST_PEOPLE + 1):
            finish = theme.PRIMARY if number == self.stage.settings.group_size else theme.BUTTON
            choose, key = partial(self._choose_number, number), f"number:{number}"
            yield Button(cells[number - 1], str(number), finish, size=24, key=key, action=choose)

    def _name_list(self, box: FRect) -> Iterator[Widget]:
        text, names = self.stage.text, self._names
        paste = FRect(box.right - 200, box.y, 200, _ROW)
        add = FRect(paste.x - 126, box.y, 120, _ROW)
        yield TextField(
            FRect(box.x, box.y, add.x - box.x - 6, _ROW),
            self._typed,
            text("people.type"),
            self._type,
            limit=MOST_PEOPLE * LONGEST_NAME,
            submit=self._submit,
            paste=self._take_pasted,
            key="name",
        )
        yield Button(add, text("people.add"), size=17, key="add", action=self._add_typed)
        yield Button(paste, text("people.paste"), size=17, key="paste", action=self._paste)

        foot = FRect(box.x, box.bottom - _ROW, box.width, _ROW)
        room = FRect(box.x, paste.bottom + 8, box.width, foot.top - paste.bottom - 14)
        if names:
            yield from self._listed(room)
        else:
            yield Label(room.inflate(-80, 0), text("people.names.how"), 19, theme.MUTED)
        clear, undo, count, go_on = columns(foot, 4, 8)
        clearing = partial(self._change, ()) if names else None
        yield Button(clear, text("people.clear"), size=17, key="clear", action=clearing)
        undoing = self._undo if self._earlier else None
        yield Button(undo, text("people.undo"), size=17, key="undo", once=True, action=undoing)
        yield Label(count, text("people.count", count=len(names)), 18, face=Face.BOLD)
        enough = len(names) + bool(self._typed.strip()) >= FEWEST_PEOPLE or "," in self._typed
        action = self._use_names if enough else None
        yield Button(go_on, text("next"), theme.PRIMARY, key="next", action=action)

    def _listed(self, box: FRect) -> Iterator[Widget]:
        canvas, names = self.stage.canvas, self._names
        count = max(len(names), _FEWEST_CELLS)
        grid = best_grid(box, names, count, 1)
        for place, (cell, name) in enumerate(zip(grid.cells(box, count), names, strict=False)):
            side = min(cell.height, 36)
            cross = FRect(cell.x, cell.centery - side / 2, side, side)
            words = FRect(cross.right + 6, cell.y, cell.width - side - 8, cell.height)
            remove = partial(self._change, names[:place] + names[place + 1 :])
            yield Panel(cell, theme.STRIPE)
            yield name_label(canvas, words, name, min(grid.size, 28), theme.CREAM)
            yield Button(cross, icon="close", key=f"remove:{place}", once=True, action=remove)

    def _choose_number(self, number: int) -> None:
        self.stage.store.settings.change(group_size=number)
        text = self.stage.text
        self._go_on(tuple(text("people.unnamed", number=each + 1) for each in range(number)))

    def _use_names(self) -> None:
        """A last name that was typed and not added is meant to be."""
        self._add_typed()
        if not self._typed and len(self._names) >= FEWEST_PEOPLE:
            self._go_on(self._names)

    def _type(self, words: str) -> None:
        self._typed = words

    def _submit(self) -> None:
        (self._add_typed if self._typed else self._use_names)()

    def _add_typed(self) -> None:
        if self._add(self._typed):
            self._typed = ""

    def _take_pasted(self, words: str) -> bool:
        """A single name goes into the field, like any other text."""
        is_list = len(words) > LONGEST_NAME or any(mark in words for mark in "\n\r\t,;")
        if is_list:
            self._add(words)
        return is_list

    def _paste(self) -> None:
        if (words := self.stage.window.clipboard()).strip():
            self._add(words)
        else:
            self._refuse(ListError("empty"))

    def _add(self, words: str, reading: Reading | None = None) -> bool:
        try:
            self._change(joined(self._names, names_in(words, reading)))
        except ListError as error:
            self._refuse(error, words)
            return False
        return True

    def _refuse(self, error: ListError, words: str = "") -> None:
        text, options = self.stage.text, [Option("ok", finish=theme.PRIMARY)]
        if error.cause == "several":
            readings = (Option(f"list.{each}", partial(self._add, words, each)) for each in Reading)
            options = [Option("cancel"), *readings]
        title = text("list.ask" if error.cause == "several" else "list")
        message = text(f"list.{error.cause}", **error.details)
        self.stage.stack.push(Dialog(self.stage, title, message, options))

    def _change(self, names: tuple[str, ...]) -> None:
        if names != self._names:
            self._earlier.append(self._names)
        self._remember(names)

    def _undo(self) -> None:
        self._remember(self._earlier.pop())

    def _remember(self, names: tuple[str, ...]) -> None:
        self._groups.keep_names(names)
        self.form.focused = self.home
        self.refresh()
