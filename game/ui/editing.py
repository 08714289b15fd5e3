"""A line of text with a caret and a selection, and what each key does to it."""

import re
import sys
import unicodedata
from typing import NamedTuple

import pygame

from game.ui.keys import Stroke


class Line(NamedTuple):
    """The selection runs from the anchor to the caret."""

    text: str = ""
    anchor: int = 0
    caret: int = 0

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    def moved(self, place: int, selecting: bool = False) -> "Line":
        return Line(self.text, self.anchor if selecting else place, place)

    def all_selected(self) -> "Line":
        return Line(self.text, 0, len(self.text))

    def word_selected(self) -> "Line":
        words = (word.span() for word in re.finditer(r"\S+", self.text))
        span = next(((start, end) for start, end in words if start <= self.caret <= end), self.span)
        return Line(self.text, *span)

    def typed(self, text: str, limit: int) -> "Line":
        """As much as there is room for takes the selection's place, on one line."""
        start, end = self.span
        room = max(0, limit - len(self.text) + end - start)
        one_line = re.sub(r"[^\S ]+", " ", text[: 20 * limit])
        text = unicodedata.normalize("NFC", "".join(filter(str.isprintable, one_line)))[:room]
        return Line(self.text[:start] + text + self.text[end:]).moved(start + len(text))

    def corrected(self, text: str) -> "Line":
        """The field's owner has kept other text. The caret stays as far from the end."""
        if text == self.text:
            return self
        return Line(text).moved(max(0, len(text) - len(self.text) + self.caret))

    def after(self, stroke: Stroke) -> "Line | None":
        """None if the key neither moves nor deletes."""
        key = stroke.key
        if key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            reach = self._reach(stroke, forward=key == pygame.K_DELETE)
            return (self if self.selected else self.moved(reach, selecting=True)).typed("", 0)
        if key in (pygame.K_LEFT, pygame.K_RIGHT):
            forward = key == pygame.K_RIGHT
            if self.selected and stroke == Stroke(key):
                return self.moved(self.span[forward])
            return self.moved(self._reach(stroke, forward), stroke.shift)
        if key in (pygame.K_HOME, pygame.K_END):
            return self.moved(len(self.text) if key == pygame.K_END else 0, stroke.shift)
        return self.all_selected() if stroke == Stroke(pygame.K_a, command=True) else None

    def _reach(self, stroke: Stroke, forward: bool) -> int:
        """A character away, or with Ctrl or Alt a word, or with a Mac's ⌘ all the way."""
        ahead = self.text[self.caret :] if forward else self.text[: self.caret][::-1]
        if stroke.command and sys.platform == "darwin":
            steps = len(ahead)
        elif stroke.command or stroke.alt:
            steps = len(ahead) - len(re.sub(r"^\s*\S*", "", ahead))
        else:
            steps = len(ahead[:1])
        return self.caret + (steps if forward else -steps)
