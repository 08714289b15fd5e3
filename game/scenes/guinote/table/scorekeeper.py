"""What a mode supplies when its table is not scored in tantos."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from game.logic.guinote.cards import Card
from game.logic.guinote.moves import Seat
from game.logic.guinote.view import View
from game.scenes.guinote.table.geometry import Geometry
from game.scenes.guinote.viewpoint import Viewpoint
from game.ui.canvas import Point
from game.ui.compositor import Item
from game.ui.sprites import Pose
from game.ui.widgets import Widget


class Scorekeeper(Protocol):
    """It takes the place of `FlyingPoints`, the slate and the tag. The ending waits while it is
    busy, and nothing else does."""

    @property
    def busy(self) -> bool: ...

    def settle(self, view: View | None = None) -> None:
        """Shows the score as it stands, at once."""

    def pay(self, view: View, seat: Seat, source: Point, geometry: Geometry) -> None:
        """A trick has been won or a cante sung, and `view` includes it."""

    def hurry(self) -> None: ...

    def update(self, seconds: float) -> None: ...

    def items(self) -> list[Item]: ...

    def widgets(
        self, viewpoint: Viewpoint, geometry: Geometry, view: View, hand: Mapping[Card, Pose]
    ) -> Iterable[Widget]:
        """`hand` is where the person's cards lie, and is empty unless they may play one now."""
