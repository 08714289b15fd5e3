"""A full sheet with a heading and tabs, and the buttons that sit in every screen's corner."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.scenes.kit.banner import SpareLine
from game.scenes.kit.scene import Scene
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.text import Face
from game.ui.widgets import Button, Panel, Widget

TOOL = 40

Tool = tuple[str, str, Callable[[], object] | None]  # Its key and tip, its icon, its action.


def fullscreen_tool(stage: Stage) -> Tool:
    on = stage.settings.fullscreen
    return "fullscreen", "windowed" if on else "fullscreen", stage.toggler("fullscreen")


def toolbar(stage: Stage, right: float, top: float, tools: Sequence[Tool]) -> Iterator[Widget]:
    for place, (key, icon, action) in enumerate(tools):
        box = FRect(right - (len(tools) - place) * (TOOL + 5) + 5, top, TOOL, TOOL)
        yield Button(box, icon=icon, key=key, tip=stage.text(key), once=True, action=action)


def back_button(scene: Scene, left: float, top: float, key: str = "back") -> Button:
    box = FRect(left, top, 118, TOOL)
    return Button(box, scene.stage.text(key), icon="back", key="back", action=scene.back)


class Page(Scene):
    """`name` and each tab are keys in the catalogues."""

    name = ""
    tabs: Sequence[str] = ()

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.tab = self.tabs[0] if self.tabs else ""

    @property
    def home(self) -> str:
        return f"tab:{self.tab}" if self.tabs else "back"

    @property
    def heading(self) -> str:
        return self.stage.text(self.name)

    def content(self, box: FRect) -> Iterable[Widget]:
        raise NotImplementedError

    def open_tab(self, tab: str) -> None:
        self.tab = tab

    @property
    def content_box(self) -> FRect:
        box, above = self._page_box.inflate(-40, -34), TOOL + 12 + 54 * bool(self.tabs)
        return FRect(box.x, box.y + above, box.width, box.height - above)

    def build(self) -> Iterable[Widget]:
        stage, box, top = self.stage, self.content_box, self._page_box.y + 17
        yield Panel(self._page_box, theme.SHEET)
        yield back_button(self, box.x, top)
        heading = FRect(box.x + 130, top, box.width - 260, TOOL + 2)
        yield SpareLine(heading, self.heading, 28, theme.GOLD, Face.TITLE)
        yield from toolbar(stage, box.right, top, [fullscreen_tool(stage)])
        if self.tabs:
            yield from self._tab_row(FRect(box.x, top + TOOL + 12, box.width, 40))
        yield from self.content(box)

    @property
    def _page_box(self) -> FRect:
        return self.stage.canvas.middle(940, 660).inflate(-26, -26)

    def _tab_row(self, row: FRect) -> Iterator[Widget]:
        texts = {tab: self.stage.text(f"{self.name}.{tab}") for tab in self.tabs}
        needs = [
            self.stage.canvas.text_width(text, Button.size, Face.BOLD) for text in texts.values()
        ]
        # Each has what its words need, and an equal share of the rest.
        share, left = (row.width + 6 - sum(needs)) / len(needs), row.x
        for (tab, text), need in zip(texts.items(), needs, strict=True):
            box, left = FRect(left, row.y, need + share - 6, row.height), left + need + share
            finish = theme.PAPER if tab == self.tab else theme.BUTTON
            yield Button(box, text, finish, key=f"tab:{tab}", action=partial(self.open_tab, tab))
            if tab == self.tab:
                underline = FRect(box.x + 10, box.bottom + 3, box.width - 20, 3)
                yield Panel(underline, theme.flat((*theme.GOLD, 255), 1.5))
