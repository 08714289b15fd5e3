"""The numbered strip along the bottom, which keeps the whole round in order (D4, D19-D22)."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.logic.draw.round import Round, Verdict
from game.scenes.draw_table.wording import picture_of
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import Point, box_at
from game.ui.card_drawing import Look, Wanted, aspect_of
from game.ui.controls import Slider
from game.ui.text import Face
from game.ui.widgets import Button, CardPicture, Icon, Label, Panel, Widget

_ARROW = 34
_NUMBERS = 25
_RACK = theme.BAR._replace(radius=7)
_VERDICT_ICONS = {
    Verdict.HIT: ("icons/check", theme.GOOD),
    Verdict.MISS: ("icons/close", theme.BAD),
    Verdict.TIE: ("icons/minus", theme.MUTED),
}


class Strip:
    """`now` gives where it lies, and the round that it shows."""

    def __init__(
        self, stage: Stage, now: Callable[[], tuple[FRect, Round]], changed: Callable[[], None]
    ) -> None:
        self._stage, self._now, self._changed = stage, now, changed
        self._behind = 0  # How many of the latest cards are scrolled out of view.
        self._grabbed: tuple[Point, int] | None = None

    def expect(self, picture: str) -> None:
        """Has a card drawn while it is on its way here."""
        canvas = self._stage.canvas
        canvas.art.get(Wanted(picture, canvas.pixels(self._card_height)))

    def follow(self) -> None:
        self._behind = 0

    def scroll(self, cards: int) -> None:
        hidden = self._hidden
        self._behind = max(0, min(hidden, min(hidden, self._behind) - cards))
        self._changed()

    def reveal(self, place: int) -> None:
        self._behind = 0
        self.scroll(place + self._room // 2 + 1 - len(self._now()[1].verdicts))

    def drag(self, start: Point, point: Point) -> None:
        if not self._grabbed or self._grabbed[0] != start:
            self._grabbed = start, self._behind
        self._behind = self._grabbed[1]
        self.scroll(round((start[0] - point[0]) / self._pitch))

    def build(self, drag: Callable[[Point], None]) -> Iterator[Widget]:
        (box, state), room, hidden = self._now(), self._room, self._hidden
        first, height, pitch = hidden - min(hidden, self._behind), self._card_height, self._pitch
        yield Panel(box, _RACK, key="strip", focusable=False, drag=drag if hidden else None)
        if not state.verdicts:
            yield Label(box.inflate(-40, -40), self._stage.text("draw.strip"), 17, theme.MUTED)
        crown, y = state.crown, box.y + _NUMBERS + height / 2
        left = box.centerx - (room - 1) * pitch / 2
        for place in range(first, min(len(state.verdicts), first + room)):
            centre = left + (place - first) * pitch, y
            card = box_at(centre, height * aspect_of(state.kind.pack), height)
            yield from _cell(state, place, card, place == crown)
        if not hidden:
            return

        def scroll(cards: int) -> Callable[[], None]:
            return lambda: self.scroll(cards)

        earlier, later = (box_at((x, y), _ARROW, height) for x in (box.x + 23, box.right - 23))
        yield Button(
            earlier, icon="left", key="earlier", action=scroll(1 - room) if first else None
        )
        yield Button(
            later, icon="right", key="later", action=scroll(room - 1) if first < hidden else None
        )

        def jump(to: int) -> None:
            self._behind = hidden - to
            self._changed()

        if not self._stage.canvas.large:  # Large cards take its room.
            track = FRect(box.x + _ARROW, box.bottom - 22, box.width - 2 * _ARROW, 22)
            yield Slider(track, first, 0, hidden, jump, filled=False, key="scroll")

    @property
    def _card_height(self) -> float:
        return self._now()[0].height - _NUMBERS - (5 if self._stage.canvas.large else 22)

    @property
    def _pitch(self) -> float:
        return self._card_height * aspect_of(self._now()[1].kind.pack) + 8

    @property
    def _room(self) -> int:
        return int((self._now()[0].width - 2 * _ARROW - 20) // self._pitch)

    @property
    def _hidden(self) -> int:
        return max(0, len(self._now()[1].verdicts) - self._room)


def _cell(state: Round, place: int, box: FRect, crowned: bool) -> Iterator[Widget]:
    card, verdict, top = state.order[place], state.verdicts[place], box.top - 12
    look = Look.GLOWING if crowned else Look.PLAIN
    yield CardPicture(box, picture_of(card, state.kind.pack), look)
    number = box_at((box.centerx - 6 * bool(verdict), top), 36, 22)
    yield Label(number, str(place + 1), 15, theme.GOLD if crowned else theme.CREAM, Face.BOLD)
    if verdict:
        yield Icon(box_at((box.centerx + 18, top), 12, 12), *_VERDICT_ICONS[verdict])
    if card.court:
        star = box_at((box.right - 8, box.top + 9), 19, 19)
        yield Panel(star, theme.COUNTER._replace(edge_width=1))
        yield Icon(star.inflate(-7, -7), "icons/star", theme.GOLD)
    if crowned:
        badge = box_at((box.centerx, box.bottom - 12), 34, 26)
        yield Panel(badge, theme.RIBBON._replace(thread=None))
        yield Icon(badge.inflate(-6, -3), "icons/crown")
