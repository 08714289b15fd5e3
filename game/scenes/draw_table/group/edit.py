"""Naming a group, typing people into it and removing them (D31, D44)."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from game.controllers.groups import Groups
from game.logic.draw.list_reader import read_list
from game.logic.draw.names import LONGEST_NAME, ListError, printable, spoken
from game.scenes.draw_table.group.board import clipped
from game.scenes.draw_table.group.screen import Choice, GroupScreen, Tag, name_tags, refuse_list
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.controls import TextField
from game.ui.widgets import Button, Label, Widget

_ROW = 44
_LONGEST_TYPING = 10 * LONGEST_NAME
_SEPARATORS = "\n\r\t,;"


class EditPage(GroupScreen):
    """`show_list` is given text that may hold several people. `done` and `remove` each end it."""

    name = "roll.edit"

    def __init__(
        self,
        stage: Stage,
        groups: Groups,
        group_id: str,
        show_list: Callable[[str], None],
        done: Callable[[], None],
        remove: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self._groups, self._id, self._show_list, self._done = groups, group_id, show_list, done
        self._remove = remove
        self._title = groups[group_id].name
        self._typed = ""

    @property
    def home(self) -> str:
        return "name"

    def back(self) -> None:
        self._finish()

    def content(self, box: FRect) -> Iterable[Widget]:
        text, groups, names = self.stage.text, self._groups, self._groups[self._id].names
        title = FRect(box.x, box.y, 220, _ROW)
        add = FRect(box.right - 120, box.y, 120, _ROW)
        yield TextField(
            title,
            self._title,
            text("groups.name"),
            self._rename,
            limit=LONGEST_NAME,
            submit=self._go_to_names,
            paste=self._take_pasted,
            key="title",
        )
        yield TextField(
            FRect(title.right + 24, box.y, add.x - title.right - 30, _ROW),
            self._typed,
            text("people.type"),
            self._type,
            limit=_LONGEST_TYPING,
            submit=self._submit,
            paste=self._take_pasted,
            key="name",
        )
        yield Button(add, text("people.add"), size=17, key="add", action=self._add_typed)
        hint, body, foot = self.parts(FRect(box.x, add.bottom + 8, box.width, box.h - _ROW - 8))
        note = self.removal_note(groups, self._id) or text("people.count", count=len(names))
        yield clipped(self.stage.canvas, hint, note, 19, theme.MUTED, "centre")
        if not names:
            yield Label(body.inflate(-80, 0), text("people.names.how"), 19, theme.MUTED)
        tags = [Tag(n, partial(groups.remove_person, self._id, n), theme.PAPER) for n in names]
        yield from name_tags(self.stage, body, tags, icon="close")
        undo = self.undo_choice(groups, self._id) or [Choice("undo", text("groups.undo"), None)]
        choices = (
            Choice("groups.remove", text("groups.remove"), self._remove, theme.DANGER),
            *undo,
            Choice("paste", text("people.paste"), self._paste),
            Choice("done", text("sign.done"), self._finish, theme.PRIMARY),
        )
        yield from self.foot(foot, choices)

    def _rename(self, words: str) -> None:
        self._title = words
        self._groups.rename(self._id, words)

    def _go_to_names(self) -> None:
        self.form.focused = self.home

    def _type(self, words: str) -> None:
        self._typed = words

    def _submit(self) -> None:
        (self._add_typed if self._typed.strip() else self._finish)()

    def _add_typed(self) -> bool:
        """Whether nothing is left to settle. What is typed is a person, whatever it says."""
        name = " ".join(printable(self._typed).split())
        self._go_to_names()
        if any(mark in name for mark in _SEPARATORS) and not _is_one_person(name):
            self._typed = ""
            self._show_list(name)
            return False
        try:
            self._groups.add(self._id, [spoken(name)] if name else [])
        except ListError as error:
            refuse_list(self.stage, error)
            return False
        self._typed = ""
        return True

    def _take_pasted(self, words: str) -> bool:
        """A single name goes into the field, like any other text."""
        is_list = len(words) > LONGEST_NAME or any(mark in words for mark in _SEPARATORS)
        if is_list:
            self._show_list(words)
        return is_list

    def _paste(self) -> None:
        self._show_list(self.stage.window.clipboard())

    def _finish(self) -> None:
        """A last name that was typed and not added is meant to be."""
        if self._add_typed():
            self._done()


def _is_one_person(typed: str) -> bool:
    """As «García, Ana» is. Anything else with a comma is shown as a list first."""
    return read_list(typed).best.names == [spoken(typed)]
