"""Widgets are descriptions. A scene builds them afresh when anything changes; none holds state."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import Flag, auto

from pygame import FRect, Vector2

from game.ui import theme
from game.ui.canvas import Align, Canvas, Point, box_at
from game.ui.card_drawing import Look
from game.ui.compositor import Item
from game.ui.text import Face
from game.ui.theme import Colour, Finish


class State(Flag):
    REST = 0
    HOVERED = auto()
    PRESSED = auto()
    FOCUSED = auto()


@dataclass(repr=False)
class Widget:
    """On its own, an invisible place that can be clicked. Equal widgets look the same."""

    box: FRect
    _: KW_ONLY
    key: str = ""  # Only a widget with a key takes the pointer and the focus.
    tip: str = ""
    above: bool = False  # Over the cards, not under them.
    tilt: float = 0
    focusable: bool = True
    once: bool = False  # A double click counts as one, where a second would undo or overshoot.
    action: Callable[[], object] | None = field(default=None, compare=False)
    drag: Callable[[Point], object] | None = field(default=None, compare=False)
    drop: Callable[[Point], object] | None = field(default=None, compare=False)

    def contains(self, point: Point) -> bool:
        if self.tilt:
            offset = (Vector2(point) - self.box.center).rotate(self.tilt)
            point = self.box.centerx + offset.x, self.box.centery + offset.y
        return self.box.collidepoint(point)

    def press(self, point: Point) -> None:
        """The button has gone down on it."""

    def take_key(self, key: int) -> bool:
        """Whether it used a key pressed while it had the focus."""
        return False

    def is_ready(self, canvas: Canvas) -> bool:
        """If not, any widget that it replaces stays in view until new pictures come."""
        return True

    def draw(self, canvas: Canvas, state: State) -> list[Item]:
        return []

    def focus_ring(self, canvas: Canvas) -> list[Item]:
        shadow = canvas.plate(self.box.inflate(10, 10), theme.FOCUS_SHADOW)
        return shadow + canvas.plate(self.box.inflate(8, 8), theme.FOCUS)


class CardSpot(Widget):
    """Where a sprite can be clicked. The card shows the focus itself, as a ring cannot tilt."""

    def focus_ring(self, canvas: Canvas) -> list[Item]:
        return []


@dataclass(repr=False)
class Panel(Widget):
    finish: Finish = theme.GLASS

    def draw(self, canvas: Canvas, state: State) -> list[Item]:
        return canvas.plate(self.box, self.finish)


@dataclass(repr=False)
class Label(Widget):
    text: str
    size: float = 17
    colour: Colour = theme.CREAM
    face: Face = Face.REGULAR
    align: Align = "centre"
    # As large as its box allows at any setting, for what must all be on one screen.
    fills: bool = field(default=False, kw_only=True)

    def draw(self, canvas: Canvas, state: State) -> list[Item]:
        return canvas.text(self.text, self.box, self.size, self.face, self.colour, self.align)


@dataclass(repr=False)
class Icon(Widget):
    name: str
    colour: Colour | None = None

    def draw(self, canvas: Canvas, state: State) -> list[Item]:
        return [canvas.icon(self.name, self.box, self.colour)]


class Portrait(Icon):
    """A face whose mood changes while cards move. It keeps the last until the next is drawn."""

    def is_ready(self, canvas: Canvas) -> bool:
        return canvas.drawings.has((self.name, canvas.rect(self.box).size))


@dataclass(repr=False)
class CardPicture(Widget):
    name: str
    look: Look = Look.PLAIN

    def draw(self, canvas: Canvas, state: State) -> list[Item]:
        angle = round(self.tilt)
        return [canvas.card(self.name, self.box.center, self.box.height, angle, self.look)]


@dataclass(repr=False)
class Plot(Widget):
    points: Sequence[Point]  # As shares of the box, from its top left.
    colour: Colour = theme.GOLD

    def draw(self, canvas: Canvas, state: State) -> list[Item]:
        return [canvas.line(self.box, self.points, self.colour, 2.5)] if self.points[1:] else []


class Editable(Widget):
    """A widget that is typed into."""


@dataclass(repr=False)
class Button(Widget):
    text: str = ""
    finish: Finish = theme.BUTTON
    icon: str = ""
    size: float = 18

    def label(self, canvas: Canvas) -> Label:
        """The words, leaving room on their left for any icon."""
        room = self.box.inflate(-14, -4)
        if self._shows_icon(canvas):
            spare = room.width - self._icon_side - 8
            width = min(spare, canvas.text_width(self.text, self.size, Face.BOLD))
            room = FRect(room.right - (spare + width) / 2, room.y, width, room.height)
        return Label(room, self.text, self.size, self._finish.text, Face.BOLD)

    def draw(self, canvas: Canvas, state: State) -> list[Item]:
        finish = self._finish
        if self.action and State.HOVERED in state:
            finish = theme.lit(finish, -12 if State.PRESSED in state else 16)
        items = canvas.plate(self.box, finish)
        centre = self.box.center
        if self.text:
            label = self.label(canvas)
            items += label.draw(canvas, state)
            centre = label.box.left - 8 - self._icon_side / 2, centre[1]
        if self._shows_icon(canvas):
            box = box_at(centre, self._icon_side, self._icon_side)
            items.append(canvas.icon(f"icons/{self.icon}", box, finish.text))
        return items

    def _shows_icon(self, canvas: Canvas) -> bool:
        """Large words push out an icon that only adorns them. A tick says something of its own."""
        if not (self.icon and self.text and canvas.large) or self.icon == "check":
            return bool(self.icon)
        needed = canvas.text_width(self.text, self.size, Face.BOLD) + self._icon_side + 22
        return needed <= self.box.width

    @property
    def _finish(self) -> Finish:
        return self.finish if self.action else theme.DISABLED

    @property
    def _icon_side(self) -> float:
        return min(24, self.box.height * 0.56)

    def __post_init__(self) -> None:
        self.focusable = self.focusable and self.action is not None
