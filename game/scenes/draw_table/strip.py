"""The numbered strip along the bottom, which keeps the whole round in order (D4, D19-D22)."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.logic.draw.cards import Card
from game.logic.draw.round import Round, Verdict
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import Point, box_at
from game.ui.card_drawing import FRENCH_ASPECT, Look
from game.ui.controls import Slider
from game.ui.text import Face
from game.ui.widgets import Button, CardPicture, Icon, Label, Panel, Widget

CARD = 78
_PITCH = 63
_ARROW = 34
_VERDICT_ICONS = {
    Verdict.HIT: ("icons/check", theme.GOOD),
    Verdict.MISS: ("icons/close", theme.BAD),
    Verdict.TIE: ("icons/minus", theme.MUTED),
}


def picture_of(card: Card) -> str:
    return f"french/{card}"


class Strip:
    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._behind = 0  # How many of the latest cards are scrolled out of view.
        self._grabbed: tuple[Point, int] | None = None

    def follow(self) -> None:
        self._behind = 0

    def scroll(self, cards: int, box: FRect, state: Round) -> None:
        hidden = max(0, len(state.verdicts) - _room(box))
        self._behind = max(0, min(hidden, min(hidden, self._behind) - cards))
        self._changed()

    def reveal(self, place: int, box: FRect, state: Round) -> None:
        self._behind = 0
        self.scroll(place + _room(box) // 2 + 1 - len(state.verdicts), box, state)

    def drag(self, start: Point, point: Point, box: FRect, state: Round) -> None:
        if not self._grabbed or self._grabbed[0] != start:
            self._grabbed = start, self._behind
        self._behind = self._grabbed[1]
        self.scroll(round((start[0] - point[0]) / _PITCH), box, state)

    def build(
        self, stage: Stage, box: FRect, state: Round, drag: Callable[[Point], None]
    ) -> Iterator[Widget]:
        count, room = len(state.verdicts), _room(box)
        hidden = max(0, count - room)
        first = hidden - min(hidden, self._behind)
        yield Panel(box, theme.GLASS, key="strip", focusable=False, drag=drag if hidden else None)
        if not count:
            yield Label(box.inflate(-40, -40), stage.text("draw.strip"), 17, theme.MUTED)
        crown = state.crown
        left = box.centerx - (room - 1) * _PITCH / 2
        for place in range(first, min(count, first + room)):
            yield from _cell(
                state, place, (left + (place - first) * _PITCH, box.y + 61), place == crown
            )
        if not hidden:
            return

        def scroll(cards: int) -> Callable[[], None]:
            return lambda: self.scroll(cards, box, state)

        earlier, later = (
            box_at((x, box.y + 61), _ARROW, CARD) for x in (box.x + 23, box.right - 23)
        )
        yield Button(
            earlier, icon="left", key="earlier", action=scroll(1 - room) if first else None
        )
        yield Button(
            later, icon="right", key="later", action=scroll(room - 1) if first < hidden else None
        )
        track = FRect(box.x + _ARROW, box.bottom - 24, box.width - 2 * _ARROW, 22)

        def jump(to: int) -> None:
            self._behind = hidden - to
            self._changed()

        yield Slider(track, first, 0, hidden, jump, filled=False, key="scroll")


def _room(box: FRect) -> int:
    return int((box.width - 2 * _ARROW - 20) // _PITCH)


def _cell(state: Round, place: int, centre: Point, crowned: bool) -> Iterator[Widget]:
    card, verdict = state.order[place], state.verdicts[place]
    x, y = centre
    top = y - CARD / 2 - 12
    look = Look.GLOWING if crowned else Look.PLAIN
    yield CardPicture(box_at(centre, CARD * FRENCH_ASPECT, CARD), picture_of(card), look)
    number = box_at((x, top), 30, 18)
    yield Label(number, str(place + 1), 15, theme.GOLD if crowned else theme.CREAM, Face.BOLD)
    if verdict:
        yield Icon(box_at((x + 21, top), 12, 12), *_VERDICT_ICONS[verdict])
    if card.court:
        star = box_at((x + 20, y - CARD / 2 + 9), 19, 19)
        yield Panel(star, theme.COUNTER._replace(edge_width=1))
        yield Icon(star.inflate(-7, -7), "icons/star", theme.GOLD)
    if crowned:
        badge = box_at((x, y + CARD / 2 - 9), 34, 26)
        yield Panel(badge, theme.RIBBON._replace(radius=8, edge_width=1.2))
        yield Icon(badge.inflate(-6, -3), "icons/crown")
