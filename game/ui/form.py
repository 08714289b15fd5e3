"""A scene's widgets, with the pointer and the keyboard focus that move among them."""

import math
from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import FRect, Vector2

from game.ui.canvas import Canvas, Point
from game.ui.compositor import Item
from game.ui.frame_budget import FrameBudget
from game.ui.tooltip import tip_items
from game.ui.widgets import Button, Editable, State, Widget

if TYPE_CHECKING:
    from game.ui.editor import Editor

_DRAG_STARTS = 8
_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
_ROW_ENDS = {pygame.K_HOME: 0, pygame.K_END: -1}
ACTIVATE = (pygame.K_RETURN, pygame.K_SPACE)

Layers = tuple[list[Item], list[Item]]  # What goes under the cards, and what goes over them.


class _Drawn(NamedTuple):
    widget: Widget
    state: State
    items: list[Item]
    makeshift: bool  # Some picture in it stands in for one that is being drawn.


class Form:
    """Everything is remembered by key, so that it survives the widgets being rebuilt."""

    def __init__(self) -> None:
        self.widgets: list[Widget] = []
        self.hovered = self.pressed = self.focused = ""
        self.keyboard = False  # The focus shows only for someone who is using it.
        self.pressed_at: Point = (0, 0)
        self._by_key: dict[str, Widget] = {}
        self._editor: Editor | None = None
        self._dragging = False
        self._used = ""  # A button's tip has done its work once the button is pressed.
        self._pointer: Point | None = None
        self._drawn: dict[Hashable, _Drawn] = {}
        self._layers: Layers | None = None  # None once they are out of date.
        self._shown: Layers | None = None
        self.frames_behind = 0

    def replace(self, widgets: Iterable[Widget], home: str) -> None:
        """`home` takes the focus if the widget that had it has gone."""
        self.widgets = list(widgets)
        self._by_key = {widget.key: widget for widget in reversed(self.widgets) if widget.key}
        self._layers = None
        focused = self.find(self.focused)
        if not (focused and focused.focusable):
            self.focused = home
        self.hovered = self._key_at(self._pointer)

    @property
    def editor(self) -> "Editor | None":
        """The caret and selection of the text field that has the focus, if one has."""
        field = self.find(self.focused)
        if isinstance(field, Editable):
            from game.ui.editor import editor_of  # The menu has no use for it.

            self._editor = editor_of(field, self._editor)
        else:
            self._editor = None
        return self._editor

    @property
    def pointed(self) -> str:
        """By the keyboard or the pointer, whichever is in use."""
        return self.focused if self.keyboard else self.hovered

    @property
    def over_text(self) -> bool:
        return isinstance(self.find(self.hovered), Editable)

    def redraw(self) -> None:
        self._drawn, self._layers, self._shown = {}, None, None

    def use_new_pictures(self) -> None:
        if any(drawn.makeshift for drawn in self._drawn.values()):
            self._layers = None

    def find(self, key: str) -> Widget | None:
        return self._by_key.get(key)

    def move(self, point: Point | None) -> None:
        """None means that the pointer has gone, and lets go of whatever it held."""
        self._pointer = point
        hovered = self._key_at(point)
        if hovered != self.hovered or (self.pressed and point is None):
            self.hovered, self._used, self._layers = hovered, "", None
        if point is None:
            self.pressed = ""
        elif (held := self.find(self.pressed)) and held.drag:
            self._dragging = self._dragging or math.dist(point, self.pressed_at) > _DRAG_STARTS
            if self._dragging:
                held.drag(point)

    def press(self, point: Point) -> None:
        self.pressed = ""
        self.move(point)
        self.pressed, self.pressed_at, self._dragging = self.hovered, point, False
        self.keyboard, self._layers = False, None
        widget = self.find(self.pressed)
        self.focused = widget.key if widget and widget.focusable else ""
        if widget:
            widget.press(point)

    def release(self, point: Point) -> None:
        widget, self.pressed, self._layers = self.find(self.pressed), "", None
        self.move(point)
        if widget and self._dragging and widget.drop:
            widget.drop(point)
        elif widget and widget.action and widget.key == self.hovered:
            self._used = widget.key if isinstance(widget, Button) else ""
            widget.action()

    def take_key(self, key: int, shift: bool) -> bool:
        widget = self.find(self.focused)
        if widget and widget.take_key(key):
            return True
        if widget and widget.drop and self.keyboard and key in _ROW_ENDS:
            cards = sorted((w for w in self._focusable() if w.drop), key=lambda w: w.box.centerx)
            self.focused, self._layers = (cards or [widget])[_ROW_ENDS[key]].key, None
            return True
        if key not in (pygame.K_TAB, *_ARROWS, *ACTIVATE):
            return False
        shown = self.keyboard or isinstance(widget, Editable)  # A caret shows the focus too.
        self.keyboard, self._layers = True, None
        if key in ACTIVATE:
            # On a card, a focus that could not be seen would play it by surprise.
            if widget and widget.action and (shown or not widget.drop):
                widget.action()
        elif widget is None:
            self.focused = next((widget.key for widget in self._focusable()), "")
        elif key == pygame.K_TAB and shown:
            keys = [widget.key for widget in self._focusable()] or [self.focused]
            place = keys.index(self.focused) if self.focused in keys else 0
            self.focused = keys[(place + (-1 if shift else 1)) % len(keys)]
            if editor := self.editor:
                editor.select_all()
        elif shown:
            self.focused = self._neighbour(widget, Vector2(_ARROWS[key]))
        return True

    def take_text(self, text: str) -> None:
        if editor := self.editor:
            editor.type(text)

    def layers(self, canvas: Canvas, frame_budget: FrameBudget | None = None) -> Layers:
        """With a ration, a costly change is drawn over a few frames, and then shown all at once."""
        if self._layers is None:
            self._layers = self._draw_widgets(canvas, frame_budget if self._shown else None)
            self.frames_behind = 0 if self._layers else self.frames_behind + 1
        self._shown = self._layers or self._shown
        assert self._shown
        return self._shown

    def _draw_widgets(self, canvas: Canvas, frame_budget: FrameBudget | None) -> Layers | None:
        """None if the ration runs out. What was drawn by then is kept for the next try."""
        earlier, self._drawn = self._drawn, {}
        layers: Layers = [], []
        editor, states = self.editor, self._states()
        for widget in self.widgets:
            if editor and widget is editor.field:
                widget = editor.shown(canvas)
            state = states.get(widget.key, State.REST)
            place = type(widget).__name__, *widget.box  # A plate and its words share a box.
            drawn = earlier.get(place)
            if not drawn or drawn.makeshift or drawn[:2] != (widget, state):
                if frame_budget and frame_budget.is_spent(self.frames_behind):
                    self._drawn = earlier | self._drawn
                    return None
                drawn = _draw(widget, state, canvas, drawn)
            self._drawn[place] = drawn
            layers[widget.above].extend(drawn.items)
        layers[1].extend(self._ring_and_tip(canvas))
        return layers

    def _ring_and_tip(self, canvas: Canvas) -> list[Item]:
        widget = self.find(self.pointed)
        items = widget.focus_ring(canvas) if widget and self.keyboard else []
        if widget and widget.tip and not self.pressed and widget.key != self._used:
            items += tip_items(canvas, widget, self.widgets)
        return items

    def _states(self) -> dict[str, State]:
        """Of those few widgets that are not at rest."""
        states: dict[str, State] = {}
        for key, flag in (
            (self.hovered, State.HOVERED),
            (self.pressed, State.PRESSED),
            (self.focused, State.FOCUSED),
        ):
            if key:
                states[key] = states.get(key, State.REST) | flag
        return states

    def _focusable(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.key and widget.focusable]

    def _key_at(self, point: Point | None) -> str:
        topmost_first = reversed(self.widgets) if point else ()
        return next((w.key for w in topmost_first if w.key and point and w.contains(point)), "")

    def _neighbour(self, start: Widget, direction: Vector2) -> str:
        def distance(box: FRect) -> float:
            ahead = (Vector2(box.center) - start.box.center).dot(direction)
            if direction.x:
                aside = max(box.top - start.box.bottom, start.box.top - box.bottom)
            else:
                aside = max(box.left - start.box.right, start.box.left - box.right)
            if ahead < 12 or (direction.x and aside > ahead):
                return math.inf
            return ahead + (4 if direction.x else 0.3) * max(aside, 0)

        nearest = min(self._focusable(), key=lambda widget: distance(widget.box), default=start)
        return start.key if distance(nearest.box) == math.inf else nearest.key


def _draw(widget: Widget, state: State, canvas: Canvas, earlier: _Drawn | None) -> _Drawn:
    if earlier and not widget.is_ready(canvas):
        return earlier._replace(makeshift=True)
    stand_ins = canvas.art.stand_ins
    items = widget.draw(canvas, state)
    return _Drawn(widget, state, items, makeshift=canvas.art.stand_ins != stand_ins)
