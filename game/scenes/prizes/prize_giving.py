"""A tournament is won: the prize comes down on the table, under fireworks and the whole pack."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.logic.guinote.cards import DECK
from game.logic.prizes.circuit import Tournament
from game.logic.talk.faces import Mood, portrait
from game.scenes.guinote.endings.show import FINEST
from game.scenes.guinote.name_plate import name_plate
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.scenes.prizes.context import name_of, winnings
from game.ui import theme
from game.ui.canvas import Point, box_at
from game.ui.cascade import Cascade
from game.ui.compositor import Item
from game.ui.fireworks import Firework
from game.ui.flourish import Effect, Slide, advanced
from game.ui.text import Face
from game.ui.widgets import Icon, Label, Panel, Widget

_FALL = 0.45
_BETWEEN_FIREWORKS = 0.55
# Where each bursts, as shares of the window.
_FIREWORKS = ((0.16, 0.16), (0.84, 0.2), (0.3, 0.3), (0.72, 0.12), (0.1, 0.42), (0.9, 0.4)) * 2


class PrizeGiving(Overlay):
    opaque = True

    def __init__(self, stage: Stage, tournament: Tournament) -> None:
        super().__init__(stage, unasked=True)
        self._tournament, self.place = tournament, tournament.name
        saved = stage.store.tournaments.latest
        self._partner = saved.sheet.partner if saved and saved.sheet.won else ""
        self.effects: list[Effect] = []
        self._cascade = Cascade(FINEST, len(DECK))
        self._landed = stage.settings.reduced_motion
        self.timeline.add(partial(stage.store.prizes.tournaments.announce, tournament.name))
        if self._landed:
            self.timeline.add(partial(stage.sounds.play, "coto"))
            return
        self.timeline.add(self._drop, _FALL)
        self.timeline.add(self._land, _BETWEEN_FIREWORKS)
        for number, at in enumerate(_FIREWORKS):
            self.timeline.add(partial(self._let_off, number, at), _BETWEEN_FIREWORKS)
        self.timeline.add(partial(stage.sounds.play, "win"))

    @property
    def home(self) -> str:
        return "prize.take"

    @property
    def busy(self) -> bool:
        return bool(self.effects) or super().busy

    def update(self, seconds: float) -> None:
        self.effects = advanced(self.effects, seconds)
        if not self._landed:
            self._cascade.prepare(self.stage.canvas)
        super().update(seconds)

    def restyle(self) -> None:
        super().restyle()
        self.effects = []

    def cover(self) -> None:
        super().cover()
        self.effects = []

    def cards(self) -> list[Item]:
        canvas = self.stage.canvas
        return super().cards() + [item for effect in self.effects for item in effect.items(canvas)]

    def build(self) -> Iterable[Widget]:
        stage, box, tournament = self.stage, self._box, self._tournament
        ribbon = box_at((box.centerx, box.y + 66), 480, 88)
        yield Panel(ribbon, theme.RIBBON, above=True)
        shout = stage.text("prize.shout")
        yield Label(ribbon.inflate(-20, -6), shout, 48, theme.GOLD, Face.TITLE, above=True)
        seated = [(-230, stage.settings.player_face, "")]
        seated += [(230, self._partner, self._partner)] if self._partner else []
        for across, face, name in seated:
            chair = box_at((box.centerx + across, box.y + 240), 150, 150)
            yield Icon(chair, portrait(face, Mood.PLEASED), above=True)
            plate = box_at((chair.centerx, chair.bottom + 20), 130, 30)
            yield from name_plate(plate, name_of(stage, name), 0, to_play=False)
        if self._landed:
            yield self._prize()
        note = FRect(box.x + 20, box.y + 396, box.width - 40, 118)
        title = FRect(note.x, note.y + 4, note.width, 38)
        yield Panel(note, theme.PAPER, above=True)
        name = stage.text(f"tournament.{tournament.name}")
        yield Label(title, name, 22, theme.RED, Face.TITLE, above=True)
        words = stage.text("prize.yours", prizes=winnings(stage, tournament))
        room = FRect(note.x + 14, title.bottom, note.width - 28, 70)
        yield Label(room, words, 19, theme.INK, above=True)
        for button in self.footer(box, [Option("prize.take", finish=theme.PRIMARY)]):
            button.above = True
            yield button

    @property
    def _box(self) -> FRect:
        return self.stage.canvas.middle(760, 600)

    def _prize(self) -> Icon:
        box = box_at((self._box.centerx, self._box.y + 252), 260, 260)
        return Icon(box, f"prizes/{self._tournament.prize}", above=True)

    def _drop(self) -> None:
        self.effects = [Slide([self._prize()], (0, -400), (0, 0), _FALL, lambda t: t * t)]

    def _land(self) -> None:
        self._landed, self._cascade.source = True, self._prize().box.center
        self.effects = [self._cascade]
        self.stage.sounds.play("thump")
        self.stage.sounds.play("coto")
        self.refresh()

    def _let_off(self, number: int, at: Point) -> None:
        area = self.stage.canvas.area
        self.effects.append(Firework((at[0] * area.width, at[1] * area.height), number))
        self.stage.sounds.play("pay", number + 2)
