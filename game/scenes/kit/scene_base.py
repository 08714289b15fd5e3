"""The half of a scene that needs no stage: its widgets, cards, time and input."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pygame import Surface

from game.ui.canvas import Canvas, Point
from game.ui.compositor import Item
from game.ui.flourish import Effect
from game.ui.form import Form
from game.ui.motion import Timeline
from game.ui.sprites import Sprites
from game.ui.widgets import Widget

if TYPE_CHECKING:
    from game.logic.guinote.deal import Deal


class SceneBase:
    """All that the stack and the loop know of a scene. Screens derive from `Scene`."""

    opaque = True
    pastes_when_covered = False  # Whether Ctrl+V reaches it through the scenes that lie on it.
    place = ""  # A folder of assets/places, painted instead of the player's own cloth.
    music_level = 0  # From 1 up, music plays, and gains voices as this rises.
    rationed = False  # Whether its widgets may come a few frames late, to keep cards moving evenly.

    def __init__(self, canvas: Canvas) -> None:
        self.sprites = Sprites(canvas)
        self.timeline = Timeline()
        self.flourish: Effect | None = None
        self._form = Form()
        self._stale = True

    def build(self) -> Iterable[Widget]:
        """The widgets for the scene as it now stands. It must change nothing."""
        raise NotImplementedError

    @property
    def home(self) -> str:
        """The key of the widget that the keyboard starts on."""
        return ""

    @property
    def form(self) -> Form:
        if self._stale:
            self._stale = False
            self._form.replace(self.build(), self.home)
        return self._form

    @property
    def busy(self) -> bool:
        """Whether time must keep running for it. A scene that only waits for input is not."""
        return self.timeline.busy or self.sprites.unsettled or self.flourish is not None

    @property
    def working(self) -> bool:
        """Whether another thread is still changing what it shows."""
        return False

    @property
    def unsettled(self) -> bool:
        """Whether more frames are needed to show it as it stands."""
        return self.sprites.unsettled or self._form.frames_behind > 0

    @property
    def held(self) -> bool:
        """Whether the timeline must wait. A slow machine plays slower, but shows every card."""
        return self.sprites.awaiting_faces

    @property
    def pointer(self) -> Surface | str:
        widget = self.form.find(self.form.hovered)
        return "hand" if widget and (widget.action or widget.drag) else "arrow"

    @property
    def unsaved_deal(self) -> "Deal | None":
        """The deal that it shows, if no save holds it. The crash log needs it."""
        return None

    def refresh(self) -> None:
        self._stale = True

    def restyle(self) -> None:
        """It has come into view, or the size, language or looks have changed."""
        self.redraw()
        self.refresh()
        self.flourish = None

    def redraw(self) -> None:
        self._form.redraw()

    def cover(self) -> None:
        """Another scene now has the pointer and the clock."""
        self._form.move(None)
        self._form.keyboard = False
        self.flourish = None
        self.sprites.finish()

    def hide(self) -> None:
        """It is out of view, and lets go of its pictures."""
        self._form.redraw()
        self.sprites.release()

    def leave(self) -> None:
        """It has been taken off the stack."""

    def back(self) -> None:
        raise NotImplementedError

    def watch(self) -> None:
        """Takes in what another thread has done. Unlike `update`, it goes on under an overlay."""

    def keep_watch(self) -> None:
        """Like `watch`, but it goes on out of view too, and may change what lies on the stack."""

    def take_paste(self, message: str) -> bool:
        """Whether it has used what was pasted."""
        return False

    @property
    def quit_warning(self) -> str:
        """The subject of a question to ask before the program ends, if others would feel it."""
        return ""

    def update(self, seconds: float) -> None:
        if not self.held:
            self.timeline.advance(seconds)
        self.arrange()
        self.sprites.advance(seconds)
        if self.flourish:
            self.flourish.advance(seconds)
            if self.flourish.over:
                self.flourish = None

    def arrange(self) -> None:
        """Sends cards to their places, once a frame and after any beat, which may have done it."""

    def hurry(self) -> None:
        self.timeline.hurry()
        self.sprites.finish()
        self.flourish = None

    def move(self, point: Point | None) -> None:
        self.form.move(point)

    def press(self, point: Point) -> None:
        self.form.press(point)

    def release(self, point: Point) -> None:
        self.form.release(point)
        self.refresh()

    def take_key(self, key: int, shift: bool) -> None:
        self.form.take_key(key, shift)
        self.refresh()

    def scroll(self, steps: int) -> None:
        """The wheel has turned; positive is down or right."""

    def items(self) -> list[Item]:
        raise NotImplementedError

    def cards(self) -> list[Item]:
        """What lies between the widgets and those of them that are `above`."""
        return self.sprites.items()
