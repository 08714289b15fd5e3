"""The circuit as a road through its six places, from the kitchen by day to the theatre at night."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from pygame import FRect

from game.logic.prizes.circuit import TOURNAMENTS, Tournament, open_to
from game.logic.talk.faces import portrait
from game.scenes.kit.stage import Stage
from game.ui import shapes, theme
from game.ui.canvas import Canvas, box_at
from game.ui.compositor import Item
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Panel, State, Widget

LANDSCAPE = (880, 190)  # As drawn. A narrow window shows only its middle.
# Where the road passes each door, from the landscape's top left.
STOPS = tuple((138 + 121 * place, (166, 126)[place % 2]) for place in range(len(TOURNAMENTS)))
_BUILDING = 90
_CLOSED = (120, 126, 146)
_FRAME = theme.outline((*theme.FRAME, 255), 3, 2)


class _Landscape(Widget):
    def draw(self, canvas: Canvas, state: State) -> list[Item]:
        rect = canvas.rect(self.box)
        whole = canvas.pixels(LANDSCAPE[0]), canvas.pixels(LANDSCAPE[1])
        picture = shapes.load_svg("places/road", whole).convert()
        shown = rect.move_to(center=picture.get_rect().center).clip(picture.get_rect())
        return [(picture.subsurface(shown), rect.x, rect.y)]


def road(
    stage: Stage,
    box: FRect,
    won: Collection[str],
    chosen: Tournament,
    pick: Callable[[Tournament], None],
) -> Iterator[Widget]:
    """The player goes as near the chosen place as is open. Each prize won is left at its door."""
    standing_at = chosen if chosen in open_to(won) else open_to(won)[-1]
    yield _Landscape(box)
    yield Panel(box.inflate(2, 2), _FRAME)
    for (across, down), tournament in zip(STOPS, TOURNAMENTS, strict=True):
        x, y, name = box.centerx - LANDSCAPE[0] / 2 + across, box.y + down, tournament.name
        building = box_at((x, y - _BUILDING / 2), _BUILDING, _BUILDING)
        words = stage.text(f"tournament.{name}.short")
        wide = stage.canvas.text_width(words, 16, Face.BOLD) + 16
        sign = box_at((x, building.top - 13), wide, 28)
        is_open = tournament in open_to(won)
        yield Icon(building, f"places/{name}/landmark", None if is_open else _CLOSED)
        if not is_open:
            yield Icon(box_at((x, building.centery + 8), 28, 28), "icons/lock", theme.CREAM)
        if name in won:
            yield Icon(box_at((x + 38, y - 8), 50, 50), f"prizes/{tournament.prize}")
        if tournament == standing_at:
            yield Icon(box_at((x - 34, y - 1), 42, 42), portrait(stage.settings.player_face))
        finish = theme.PAPER if tournament == chosen else theme.NAME_PATCH
        yield Panel(sign, finish)
        yield Label(sign.inflate(-4, 0), words, 16, finish.text, Face.BOLD)
        yield Widget(
            sign.union(building), key=f"tournament:{name}", action=partial(pick, tournament)
        )
