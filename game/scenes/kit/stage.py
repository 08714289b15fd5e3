"""What every scene is handed."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from game.scenes.kit.stack import Stack
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.canvas import Canvas
from game.ui.catalogue import Catalogue
from game.ui.frame_budget import FrameBudget
from game.ui.sound import Sounds
from game.ui.window import Window

if TYPE_CHECKING:
    from game.logic.guinote.cards import Card
    from game.logic.guinote.deal import Deal
    from game.play.terms import Occupant, Terms


class Routes(Protocol):
    """The places that a scene can send the player."""

    def menu(self) -> None: ...
    def sit_down(self) -> None: ...
    def guinote(self, terms: "Terms | None" = None, coached: bool = False) -> None: ...
    def friends(self, go_on: bool = False) -> None: ...
    def arcade(self, go_on: bool = False) -> None: ...
    def draw_table(self) -> None: ...
    def settings(self) -> None: ...
    def rules(self, game: str) -> None: ...
    def tutorial(self, go_on: bool = False) -> None: ...
    def drill(self) -> None: ...
    def practice(self, deal: "Deal", seat: int, original: "Deal | None" = None) -> None: ...
    def prizes(self, tab: str = "challenge") -> None: ...
    def resume_tournament(self) -> None: ...
    def challenge(self, code: str, play: bool = False) -> None: ...
    def notebook(self, tab: str = "") -> None: ...
    def review(
        self,
        deals: "Sequence[Deal]",
        first: int = 0,
        viewer: int = 0,
        occupants: "tuple[Occupant, ...]" = (),
        single: bool = False,
        card: "Card | None" = None,
    ) -> None: ...
    def paste_record(self) -> None: ...
    def open_file(self, path: Path) -> None: ...
    def quit(self) -> None: ...


class Stage:
    text: Catalogue
    routes: Routes

    def __init__(
        self,
        store: Store,
        window: Window,
        canvas: Canvas,
        sounds: Sounds,
        stack: Stack,
        frame_budget: FrameBudget,
    ) -> None:
        self.store = store
        self.window = window
        self.canvas = canvas
        self.stack = stack
        self.sounds = sounds
        self.frame_budget = frame_budget

    @property
    def settings(self) -> Settings:
        return self.store.settings.values

    def setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.store.settings.change(**{name: value})

    def toggler(self, name: str) -> Callable[[], None]:
        return lambda: self.setter(name)(not getattr(self.settings, name))
