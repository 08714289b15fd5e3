"""The base of the screens between tables: the place, the slate, the host to come, the amulets."""

from collections.abc import Iterable, Iterator

from pygame import FRect

from game.logic.arcade import night
from game.logic.arcade.run import SLOTS, Run
from game.logic.arcade.twists import TWISTS
from game.scenes.arcade import wording
from game.scenes.arcade.context import ArcadeContext
from game.scenes.arcade.rack import rack
from game.scenes.arcade.table_marks import slate_heading
from game.scenes.kit.banner import SpareLine
from game.scenes.kit.overlay import Overlay
from game.scenes.kit.page import fullscreen_tool, toolbar
from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Panel, Widget

_TO_COME = theme.outline((*theme.CREAM, 170), 1.5, 99)
_PASSED = theme.flat((*theme.GOLD, 255), 99)
_NOW = theme.flat((*theme.RED, 255), 99)._replace(edge=(*theme.GOLD, 255), edge_width=2.5)


class BetweenTables(Overlay):
    """Each comes up under the pointer, so like an overlay it ignores the end of a double click."""

    opaque = True
    music_level = 1
    rack_tips = True

    def __init__(self, context: ArcadeContext) -> None:
        super().__init__(context.stage, unasked=True)
        self.context, self.run = context, context.arcade.run
        self.place = self.run.place

    def heading(self) -> str:
        raise NotImplementedError

    def content(self, box: FRect) -> Iterable[Widget]:
        raise NotImplementedError

    @property
    def sleeping(self) -> int:
        """How many amulets are shown as doing nothing."""
        return 0

    @property
    def area(self) -> FRect:
        return self.stage.canvas.middle(1040, 640).inflate(-28, -28)

    @property
    def content_box(self) -> FRect:
        return box_at((self.area.centerx, self.area.centery + 51), 760, 330)

    def build(self) -> Iterable[Widget]:
        stage, area, box = self.stage, self.area, self.content_box
        yield from self._slate(FRect(area.topleft, (290, 108)))
        tools = [fullscreen_tool(stage), ("to_menu", "back", stage.routes.menu)]
        yield from toolbar(stage, area.right, area.y, tools)
        if self.run.rivals[1:]:
            yield from self._host_to_come(FRect(area.right - 470, area.y, 374, 108))
        words = self.heading()
        width = min(area.width, stage.canvas.text_width(words, 23, Face.TITLE) + 48)
        ribbon = box_at((area.centerx, box.y - 30), width, 46)
        yield Panel(ribbon, theme.RIBBON)
        yield SpareLine(ribbon.inflate(-20, -2), words, 23, theme.GOLD, Face.TITLE)
        yield from self.content(box)
        slots = columns(self.rack_box, SLOTS, 6)
        yield from rack(stage, slots, self.run.held, self.sleeping, self.rack_tips)

    @property
    def rack_box(self) -> FRect:
        return box_at((self.area.centerx, self.content_box.bottom + 38), 58 * SLOTS + 24, 58)

    def _slate(self, slate: FRect) -> Iterator[Widget]:
        text, run = self.stage.text, self.run
        yield from slate_heading(self.stage, slate, wording.table_name(text, run.table), run.lives)
        yield from _road(FRect(slate.x + 16, slate.y + 42, slate.width - 32, 24), run)
        words = text("arcade.points", points=wording.figure(text, run.score))
        row = FRect(slate.x + 16, slate.y + 68, slate.width - 32, 30)
        yield Label(row, words, 18, theme.GOLD, Face.BOLD, "left")

    def _host_to_come(self, box: FRect) -> Iterator[Widget]:
        text, table = self.stage.text, self.run.table
        host = night.host_of(self.run.seed, table)
        number = table - table % night.TABLES_A_PLACE + night.TABLES_A_PLACE
        yield Panel(box, theme.PAPER)
        yield Icon(box_at((box.x + 46, box.centery), 76, 76), f"cast/{host}-calm")
        words = FRect(box.x + 92, box.y + 6, box.width - 100, 28)
        heading = text("arcade.host_waits", name=text(f"cast.{host}.name"), number=number)
        yield Label(words, heading, 15, theme.SEPIA, Face.BOLD, "left")
        twist = FRect(words.x, words.bottom, words.width, box.height - 40)
        unknown = TWISTS[host].sleeping and not (self.run.held or self.run.offer)
        line = text("arcade.amulets_to_come") if unknown else wording.twist_line(text, host)
        yield Label(twist, line, 16, theme.SEPIA if unknown else theme.RED, Face.BOLD, "left")


def _road(row: FRect, run: Run) -> Iterator[Widget]:
    """A chalk ring for each table, and a larger one for each host's."""
    first = run.table - run.table % night.TABLES
    places = columns(row, night.TABLES // night.TABLES_A_PLACE, 14)
    spots = (spot for place in places for spot in columns(place, night.TABLES_A_PLACE, 0))
    for table, spot in enumerate(spots, first):
        side = 22 if night.is_hosts(table) else 15
        finish = _PASSED if table < run.table else _NOW if table == run.table else _TO_COME
        yield Panel(box_at(spot.center, side, side), finish)
