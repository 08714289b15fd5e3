"""Samples to choose from: a square of cloth, or the back of a card."""

from dataclasses import dataclass

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, box_at
from game.ui.card_drawing import Look, aspect_of
from game.ui.compositor import Item
from game.ui.widgets import State, Widget

_BADGE = 26


@dataclass(repr=False)
class Swatch(Widget):
    """The chosen one has a tick as well as a ring, and one still to be won has a padlock."""

    name: str
    chosen: bool
    locked: bool

    def sample(self, canvas: Canvas, box: FRect) -> list[Item]:
        raise NotImplementedError

    def draw(self, canvas: Canvas, state: State) -> list[Item]:
        items = self.sample(canvas, self.box.inflate(-10, -10))
        if self.chosen or (self.action and State.HOVERED in state):
            ring = (*theme.GOLD, 255) if self.chosen else (*theme.CREAM, 170)
            items += canvas.plate(self.box, theme.outline(ring, 3))
        if self.chosen or self.locked:
            finish, icon = (theme.PAPER, "check") if self.chosen else (theme.COUNTER, "lock")
            badge = box_at((self.box.right - 15, self.box.bottom - 15), _BADGE, _BADGE)
            items += canvas.plate(badge, finish._replace(radius=99))
            items.append(canvas.icon(f"icons/{icon}", badge.inflate(-10, -10), finish.text))
        return items


class ClothSwatch(Swatch):
    def sample(self, canvas: Canvas, box: FRect) -> list[Item]:
        return canvas.plate(box, theme.patch_of(self.name))


class BackSwatch(Swatch):
    def sample(self, canvas: Canvas, box: FRect) -> list[Item]:
        picture = f"backs/spanish-{self.name}"
        height = min(box.height, box.width / aspect_of(picture))
        return [canvas.card(picture, box.center, height, 0, Look.PLAIN)]
