"""The deck, the slot beside it, and the card that slides from one to the other (D3, D4)."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.logic.draw.lots import Lots
from game.logic.draw.round import Round
from game.scenes.draw_table.wording import picture_of
from game.scenes.kit.scene import Scene
from game.ui import theme
from game.ui.card_drawing import Look, Wanted, aspect_of
from game.ui.sprites import Pose
from game.ui.text import Face
from game.ui.widgets import Label, Panel, Widget

GAP = 14
_SLIDE = 0.36
_TURN = 0.2
_LAYERS = 6
_LAYER_RISE = 0.8
_DOUBLE_CLICK = 0.6  # Slower than any desktop's default, as many hands are.


class Places(NamedTuple):
    deck: FRect
    slot: FRect


def places_in(room: FRect, pack: str) -> Places:
    """The two cards side by side in the middle, as large as there is room for."""
    height = min(room.height, (room.width - GAP) / 2 / aspect_of(pack))
    width = height * aspect_of(pack)
    deck = FRect(room.centerx - GAP / 2 - width, room.centery - height / 2, width, height)
    return Places(deck, deck.move(width + GAP, 0))


def counter(box: FRect, state: Round | Lots, alarmed: bool = False) -> Iterator[Widget]:
    """It lies beside the deck: on top, it would float over each card that left."""
    yield Panel(box, theme.RIBBON if alarmed else theme.COUNTER)
    left = "∞" if state.kind.replacement else str(state.remaining)
    yield Label(box.inflate(-10, -2), left, 22, face=Face.BOLD)


class Pile:
    """`now` gives where the cards lie, and the deck as it stands."""

    def __init__(self, scene: Scene, now: Callable[[], tuple[Places, Round | Lots]]) -> None:
        self._scene, self._now = scene, now
        self.sliding = False

    def targets(self, draw: Callable[[], None]) -> Iterator[Widget]:
        for key, box in zip(("deck-pile", "slot"), self._now()[0], strict=True):
            yield Panel(box, theme.SLOT, key=key, focusable=False, action=draw)

    def restyle(self) -> None:
        back = f"backs/{self._now()[1].kind.pack}-{self._scene.stage.settings.back}"
        self._scene.sprites.redraw(back)
        self.rest()

    def rest(self) -> None:
        self.sliding = False
        self._arrange(0)
        self._scene.refresh()

    def slide(self, reveal: Callable[[], None], suspense: float = 0) -> None:
        """Brings out the card just drawn. With `suspense` it lies face down for so long first."""
        scene, ((deck, slot), state) = self._scene, self._now()
        place = len(state.order) - state.remaining - 1
        picture = picture_of(state.order[place], state.kind.pack)
        if place == 0:
            scene.sprites.keep_only(())
        scene.stage.canvas.art.get(Wanted(picture, scene.stage.canvas.pixels(slot.height)))
        start = Pose(*deck.center, deck.height, depth=_LAYERS + place)
        scene.sprites.place(place, start, 0, picture)
        scene.stage.sounds.play("card")
        self.sliding, seconds = True, scene.motion(_SLIDE)
        if suspense and seconds:
            face_down = partial(self._arrange, seconds, face_up=False)
            scene.timeline.add(face_down, seconds + scene.motion(suspense))
            seconds = scene.motion(_TURN)
        scene.timeline.add(partial(self._arrange, seconds), seconds * 0.75)
        scene.timeline.add(reveal, seconds * 0.25)
        scene.timeline.add(self.rest)
        scene.timeline.advance(0)

    def _arrange(self, seconds: float, face_up: bool = True) -> None:
        """Of the cards drawn only the last can be seen, and the one before it while that slides."""
        sprites, ((deck, slot), state) = self._scene.sprites, self._now()
        share = 1 if state.kind.replacement else state.remaining / len(state.order)
        layers = range(math.ceil(share * _LAYERS))  # The deck thins as it goes.
        count = len(state.order) - state.remaining
        # Among people the slot is cleared, as the name over it is already the next owner's (D32).
        covered = self.sliding and isinstance(state, Round)
        places = range(max(0, count - 1 - covered), count)
        sprites.keep_only([*(("deck", layer) for layer in layers), *places])
        for layer in layers:
            rise, look = layer * _LAYER_RISE, Look.STACKED if layer else Look.PLAIN
            pose = Pose(deck.centerx - rise, deck.centery - rise, deck.height, 0, 0, layer, look)
            sprites.place(("deck", layer), pose, 0)
        for place in places:
            flip = face_up or place < count - 1
            pose = Pose(*slot.center, slot.height, 0, flip, _LAYERS + place)
            sprites.place(place, pose, seconds, picture_of(state.order[place], state.kind.pack))


class ClickGuard:
    """The moment after somebody's card in which a click is still theirs, and is ignored (D32)."""

    def __init__(self) -> None:
        self._left = 0.0

    @property
    def lasts(self) -> bool:
        return self._left > 0

    def begin(self) -> None:
        self._left = _DOUBLE_CLICK

    def card_seen(self) -> None:
        self._left = max(self._left, _DOUBLE_CLICK / 2)

    def advance(self, seconds: float) -> None:
        self._left = max(0.0, self._left - seconds)
