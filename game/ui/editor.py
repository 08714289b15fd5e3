"""Editing the text field that has the focus: typing, the pointer, the clipboard and undoing."""

from dataclasses import replace

import pygame

from game.ui.canvas import Canvas, Point
from game.ui.controls import TextField
from game.ui.editing import Line
from game.ui.keys import Stroke
from game.ui.widgets import Editable
from game.ui.window import Window


class Editor:
    def __init__(self, field: TextField) -> None:
        self.field = field
        self.line = Line(field.text).moved(len(field.text))
        self._earlier: list[Line] = []
        self._scrolled = 0
        self._dragging = False

    def follow(self, field: TextField) -> None:
        """The scene has built the field anew, with the text that it chose to keep."""
        self.field, self.line = field, self.line.corrected(field.text)

    def shown(self, canvas: Canvas) -> TextField:
        """The field with its caret, scrolled so that the caret is in sight."""
        field = replace(self.field, line=self.line, scrolled=self._scrolled)
        self._scrolled = field.scrolled = field.scroll_to_show(canvas, self.line.caret)
        return field

    def select_all(self) -> None:
        self.line = self.line.all_selected()

    def click(self, canvas: Canvas, point: Point, shift: bool, double: bool) -> None:
        field = replace(self.field, scrolled=self._scrolled)
        line = self.line.moved(field.place_at(canvas, point[0]), shift)
        self.line, self._dragging = line.word_selected() if double else line, not double

    def drag(self, canvas: Canvas, point: Point) -> None:
        if self._dragging:
            self.click(canvas, point, shift=True, double=False)

    def type(self, text: str) -> None:
        self._become(self.line.typed(text, self.field.limit))

    def take(self, stroke: Stroke, window: Window) -> bool:
        """Whether the key was the field's. A letter always is, and is never also a shortcut."""
        shortcut = stroke.key if stroke.command else None
        if line := self.line.after(stroke):
            self._become(line)
        elif shortcut in (pygame.K_c, pygame.K_x):
            if self.line.selected and window.copy(self.line.selected) and shortcut == pygame.K_x:
                self.type("")
        elif shortcut == pygame.K_v:
            pasted = window.clipboard().strip()
            if pasted and not (self.field.paste and self.field.paste(pasted)):
                self.type(pasted)
        elif shortcut == pygame.K_z:
            if self._earlier:
                self.line = self._earlier.pop()
                self.field.change(self.line.text)
        elif stroke.key == pygame.K_RETURN and self.field.submit:
            self.field.submit()
        else:
            return stroke.types
        return True

    def _become(self, line: Line) -> None:
        before, self.line = self.line, line
        if line.text != before.text:
            self._earlier.append(before)
            self.field.change(line.text)


def editor_of(field: Editable, last: Editor | None) -> Editor:
    """The last editor, if it was at work on this field, or else a new one."""
    assert isinstance(field, TextField)
    if last and last.field.key == field.key:
        last.follow(field)
        return last
    return Editor(field)
