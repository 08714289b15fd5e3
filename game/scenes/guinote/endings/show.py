"""What the endings share: how each looks and sounds, and a show that a click cuts short."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial
from itertools import chain
from typing import NamedTuple

from pygame import FRect

from game.logic.guinote.board import Pair, pair_of
from game.logic.guinote.cards import DECK
from game.logic.guinote.moves import Seat
from game.logic.talk.faces import Mood
from game.play.messages import ONLOOKER
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.guinote.wording import picture_of
from game.scenes.kit.overlay import Option, Overlay
from game.ui import theme
from game.ui.canvas import Point, box_at
from game.ui.cascade import Cascade
from game.ui.compositor import Item
from game.ui.flourish import Burst, Effect, Slide, advanced
from game.ui.form import ACTIVATE
from game.ui.motion import overshoot
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Panel, State, Widget

_FALL = 0.4
FINEST = [picture_of(card) for card in DECK if card.number in (1, 11, 12)]
_WIPED = theme.WELL._replace(text=theme.CHALK_BLUE)


class EndingStyle(NamedTuple):
    banner: theme.Finish
    emblem: str  # In assets/icons/.
    moods: tuple[Mood, Mood]  # The winners', and the losers'.
    sound: str
    rise: int = 0
    stars: int = 0
    cards: int = 0


class Ending(EndingStyle, Enum):
    """The rivals' good news gets no stars and no fanfare. Whoever loses pays for the coffee."""

    DEAL_OVER = theme.PAPER, "dish", (Mood.THINKING, Mood.THINKING), "collect"
    VUELTAS = theme.PAPER, "again", (Mood.THINKING, Mood.THINKING), "vueltas"
    PARTIDA_LOST = _WIPED, "saucer", (Mood.PLEASED, Mood.DISMAYED), "lose"
    PARTIDA_WON = theme.RIBBON, "rosette", (Mood.PLEASED, Mood.DISMAYED), "win", 0, 18
    COTO_LOST = _WIPED, "coffee", (Mood.PLEASED, Mood.DISMAYED), "lose"
    COTO_WON = theme.RIBBON, "trophy", (Mood.PLEASED, Mood.DISMAYED), "coto", 0, 18, 18
    MATCH_DRAWN = theme.PAPER, "dish", (Mood.CALM, Mood.CALM), "vueltas"
    MATCH_LOST = _WIPED, "coffee", (Mood.PLEASED, Mood.CALM), "lose"
    MATCH_WON = theme.RIBBON, "trophy", (Mood.PLEASED, Mood.CALM), "coto", 3, 24, 40


def ending_for(viewpoint: Viewpoint, winner: Pair | None, prize: str) -> Ending:
    """Someone who only watches has no rivals, and cheers whoever wins."""
    if winner is None:
        return {"deal": Ending.DEAL_OVER, "match": Ending.MATCH_DRAWN}.get(prize, Ending.VUELTAS)
    cheered = winner == viewpoint.sides[0] or viewpoint.seat == ONLOOKER
    return Ending[f"{prize}_{'won' if cheered else 'lost'}".upper()]


class Show(Overlay):
    """Its buttons come only once it is over, so that a click to cut it short cannot press one."""

    def __init__(
        self,
        viewpoint: Viewpoint,
        winner: Pair | None,
        prize: str,
        options: Sequence[Option],
        leave: Callable[[], object],
    ) -> None:
        super().__init__(viewpoint.stage, unasked=True)
        self.viewpoint, self.winner = viewpoint, winner
        self.ending = ending_for(viewpoint, winner, prize)
        self.effects: list[Effect] = []
        self.told = self.landed = self.over = False  # The verdict, its emblem, and all of it.
        self._options, self._leave = options, leave
        self._cascade = Cascade(FINEST, self.ending.cards)
        self._rehearsed: Iterator[Widget] = iter(())  # One a frame, to have their pictures cached.

    @property
    def verdict(self) -> str:
        raise NotImplementedError

    @property
    def emblem_box(self) -> FRect:
        raise NotImplementedError

    @property
    def slate(self) -> FRect:
        return self.stage.canvas.middle(920, 600).inflate(-26, -26)

    @property
    def home(self) -> str:
        return self._options[-1].key

    @property
    def busy(self) -> bool:
        return bool(self.effects) or super().busy

    def queue_suspense(self, seconds: float) -> None:
        self.timeline.add(self._rehearse_verdict, self.motion(seconds))

    def queue_ending(self, *, again: bool = False) -> None:
        """`again` is for a player who has seen it, and comes back to the figures."""
        if not (again or self.stage.settings.reduced_motion):
            self.timeline.add(self._announce, _FALL, sight=True)
            self.timeline.add(self._land, max(self._cascade.seconds, 0.2))
            self.timeline.add(self._finish)
            return
        self.tell()
        self.landed = self.over = True
        if not again:
            self.stage.sounds.play(self.ending.sound, self.ending.rise)

    def tell(self) -> None:
        self.told = True
        self.refresh()

    def update(self, seconds: float) -> None:
        self.effects = advanced(self.effects, seconds)
        if not self.landed:
            self._cascade.prepare(self.stage.canvas)
        if widget := next(self._rehearsed, None):
            widget.draw(self.stage.canvas, State.REST)
        super().update(seconds)

    def hurry(self) -> None:
        super().hurry()
        self.effects = []
        self.deafen()

    def restyle(self) -> None:
        super().restyle()
        self.effects = []
        if not self.told:
            coming = *self._portraits(told=True), self._emblem()
            self.stage.canvas.draw_ahead((icon.name, icon.box) for icon in coming)

    def cover(self) -> None:
        super().cover()
        self.effects = []

    def back(self) -> None:
        if self.over:
            self._leave()
        else:
            self.hurry()

    def press(self, point: Point) -> None:
        if self.over:
            super().press(point)
        elif self.listens():
            self.hurry()

    def take_key(self, key: int, shift: bool) -> None:
        if self.over:
            super().take_key(key, shift)
        elif key in ACTIVATE and self.listens():
            self.hurry()

    def items(self) -> list[Item]:
        canvas = self.stage.canvas
        in_front = (effect for effect in self.effects if effect is not self._cascade)
        return super().items() + [item for effect in in_front for item in effect.items(canvas)]

    def cards(self) -> list[Item]:
        """The cascade comes from behind the cup, and hides neither that nor the verdict."""
        falling = self._cascade in self.effects
        return super().cards() + (self._cascade.items(self.stage.canvas) if falling else [])

    def framing(self, waiting: str) -> Iterator[Widget]:
        """The slate with its heading and faces, and in their time the emblem and the buttons."""
        sheet = self.slate
        yield Panel(sheet, theme.SHEET)
        if self.told:
            yield from self._banner()
            yield from self.afterword()
        else:
            yield Label(self._heading, waiting, 30, theme.CREAM, Face.TITLE)
            hint = self.band(sheet.height - 60, 32)
            yield Label(hint, self.stage.text("count.skip"), 16, theme.MUTED)
        yield from self._portraits(self.told)
        if self.landed:
            yield self._emblem()
        if self.over:
            yield from self.footer(sheet, self._options)

    def footer(self, sheet: FRect, options: Sequence[Option]) -> Iterator[Widget]:
        """The way on comes last, and is the largest."""
        *others, way_on = options
        side = min(190, (sheet.width - 380) / max(1, len(others)))
        left = sheet.centerx - (side * len(others) + 330) / 2
        for place, option in enumerate(others):
            box = FRect(left + place * side, sheet.bottom - 65, side - 10, 44)
            yield self.button(box, option, partial(self.choose, option))
        box = FRect(left + len(others) * side, sheet.bottom - 70, 330, 54)
        button = self.button(box, way_on, partial(self.choose, way_on))
        yield replace(button, size=21)

    def afterword(self) -> Iterator[Widget]:
        """What is written on the slate once the verdict is out."""
        raise NotImplementedError

    def band(self, top: float, height: float) -> FRect:
        """Across the slate within its margins, so far below its top."""
        inside = self.slate.inflate(-48, 0)
        return FRect(inside.x, inside.y + top, inside.width, height)

    def seats(self, side: int) -> range:
        return range(self.viewpoint.sides[side], len(self.viewpoint.occupants), 2)

    def chairs(self, side: int) -> Iterable[tuple[Seat, FRect]]:
        """Where each of a pair's faces goes."""
        raise NotImplementedError

    @property
    def _heading(self) -> FRect:
        sheet = self.slate
        return box_at((sheet.centerx, sheet.y + 40), sheet.width - 40, 48)

    def _banner(self) -> Iterator[Widget]:
        heading, verdict, finish = self._heading, self.verdict, self.ending.banner
        wanted = self.stage.canvas.text_width(verdict, 30, Face.TITLE) + 80
        banner = box_at(heading.center, min(wanted, heading.width), heading.height)
        yield Panel(banner, finish, above=True)
        yield Label(banner.inflate(-16, 0), verdict, 30, finish.text, Face.TITLE, above=True)

    def _portraits(self, told: bool) -> Iterator[Icon]:
        for seat, box in (*self.chairs(0), *self.chairs(1)):
            mood = self.ending.moods[pair_of(seat) != self.winner] if told else Mood.THINKING
            yield Icon(box, self.viewpoint.portrait(seat, mood))

    def _emblem(self) -> Icon:
        return Icon(self.emblem_box, f"icons/{self.ending.emblem}", above=True)

    def _rehearse_verdict(self) -> None:
        self._rehearsed = chain(self._banner(), self.afterword())

    def _announce(self) -> None:
        self.tell()
        self.stage.sounds.play(self.ending.sound, self.ending.rise)
        self.effects = [Slide([self._emblem()], (0, -50), (0, 0), _FALL, overshoot)]
        self._rehearsed = self.footer(self.slate, self._options)

    def _land(self) -> None:
        self.landed = True
        box = self.emblem_box
        self._cascade.source = box.centerx, box.y + box.height / 3
        self.effects = [Burst(box.center, (box.width, box.height * 0.7), self.ending.stars)]
        self.effects.append(self._cascade)
        self.refresh()

    def _finish(self) -> None:
        self.over = True
        self.deafen()
        self.refresh()
