"""The night is won, or over: the score, its place among the best, and one more (V15, V17)."""

from collections.abc import Iterable, Iterator
from functools import partial

from pygame import FRect

from game.logic.arcade.night import NIGHTS, TABLES
from game.logic.arcade.run import SLOTS, Phase
from game.scenes.arcade import wording
from game.scenes.arcade.best_scores import best_scores
from game.scenes.arcade.context import ArcadeContext
from game.scenes.arcade.rack import rack
from game.scenes.kit.overlay import Overlay
from game.scenes.kit.signature import Signature
from game.ui import theme
from game.ui.canvas import box_at, columns
from game.ui.compositor import Item
from game.ui.fireworks import Firework
from game.ui.flourish import Effect, advanced
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Widget

_BEFORE_SIGNING, _BETWEEN_FIREWORKS = 1.6, 0.45
_FIREWORKS = (0.2, 0.2), (0.8, 0.3), (0.5, 0.12), (0.12, 0.7), (0.88, 0.65), (0.66, 0.2)


class NightEnd(Overlay):
    opaque = True

    def __init__(self, context: ArcadeContext) -> None:
        super().__init__(context.stage, unasked=True)
        assert context.arcade.saved is not None
        self._context, self._arcade = context, context.arcade
        self._id, self._run = context.arcade.saved.id, context.arcade.run
        self._over = self._run.phase is Phase.OVER
        self._best = self._arcade.kept.best(self._run.night)
        self.place = NIGHTS[self._run.night][-1] if self._run.won else self._run.place
        self.music_level = 8 if self._run.won else 1
        self._fireworks: list[Effect] = []
        if not self._over:
            self.timeline.add(self._cheer)
            for number in range(0 if self.stage.settings.reduced_motion else len(_FIREWORKS)):
                self.timeline.add(partial(self._let_off, number), _BETWEEN_FIREWORKS)
        elif any(score.id == self._id and not score.initials for score in self._best):
            self.timeline.add(seconds=_BEFORE_SIGNING)
            self.timeline.add(self._ask_for_initials)

    @property
    def home(self) -> str:
        return "arcade.again" if self._over else "arcade.play_on"

    @property
    def _next_night(self) -> int:
        return min(self._run.night + self._run.won, len(NIGHTS) - 1)

    @property
    def busy(self) -> bool:
        return bool(self._fireworks) or super().busy

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._fireworks = advanced(self._fireworks, seconds)

    def cover(self) -> None:
        super().cover()
        self._fireworks = []

    def items(self) -> list[Item]:
        sparks = (item for each in self._fireworks for item in each.items(self.stage.canvas))
        return [*super().items(), *sparks]

    def listens(self) -> bool:
        """Nobody must leave a record unsigned by being quick."""
        return super().listens() and not (self._over and self.timeline.busy)

    def back(self) -> None:
        if self._over:
            self._arcade.put_away()
        super().back()

    def build(self) -> Iterable[Widget]:
        area = self.stage.canvas.middle(772, 520)
        yield from self._summary(FRect(area.topleft, (440, area.height)))
        slate = FRect(area.x + 452, area.y, area.width - 452, area.height)
        yield from best_scores(self.stage, slate, self._best, self._id)

    def _summary(self, paper: FRect) -> Iterator[Widget]:
        text, run = self.stage.text, self._run

        def row(middle: float, height: float) -> FRect:
            return box_at((paper.centerx, paper.y + middle), paper.width - 40, height)

        yield Panel(paper, theme.PAPER)
        yield Panel(paper.inflate(-12, -12), theme.outline((*theme.RED, 150), 1.5, 2))
        title = text("arcade.won" if run.won else "arcade.over")
        yield Label(row(46, 48), title, 25, theme.RED, Face.TITLE)
        yield Label(
            row(114, 84), wording.figure(text, run.score), 62, theme.INK, Face.BOLD, fills=True
        )
        best = wording.figure(text, run.best_payment)
        yield Label(row(190, 64), text("arcade.summary", count=run.table, best=best), 18, theme.INK)
        if run.held:
            slots = box_at(row(264, 0).center, 66 * len(run.held) - 6, 60)
            yield from rack(self.stage, columns(slots, min(SLOTS, len(run.held)), 6), run.held)
        yield Label(row(342, 84), self._note(), 17, theme.SEPIA, Face.BOLD)
        first, second = (box_at(row(y, 0).center, 340, 50) for y in (418, 476))
        if self._over:
            night = self._next_night
            again = text("arcade.again" if night == run.night else f"arcade.on_to.{night}")
            yield Button(
                first,
                again,
                theme.PRIMARY,
                "again",
                key=self.home,
                action=self._again,
            )
            yield Button(second, text("back"), key="back", action=self.back)
        else:
            play_on, retire = (partial(self._step, playing_on) for playing_on in (True, False))
            yield Button(
                first, text("arcade.play_on"), theme.PRIMARY, key=self.home, action=play_on
            )
            yield Button(second, text("arcade.retire"), key="arcade.retire", action=retire)

    def _note(self) -> str:
        text, run = self.stage.text, self._run
        if not self._over:
            return text("arcade.won.last" if run.night + 1 == len(NIGHTS) else "arcade.won.opens")
        key = "arcade.over.beyond" if run.won else "arcade.over.short"
        return text(key, count=abs(TABLES - run.table)) if run.table != TABLES else ""

    def _cheer(self) -> None:
        self.stage.sounds.play("forty")
        centre = self.stage.canvas.area.center
        self.celebrate(self.stage.text("arcade.won.shout"), centre, 48, 2.2, 48)

    def _let_off(self, number: int) -> None:
        (across, down), area = _FIREWORKS[number], self.stage.canvas.area
        self._fireworks.append(Firework((across * area.width, down * area.height), number))
        self.stage.sounds.play("pay", rise=number + 2)

    def _ask_for_initials(self) -> None:
        stage, kept = self.stage, self._arcade.kept
        place = 1 + [score.id for score in self._best].index(self._id)
        title = stage.text("arcade.sign", place=place)
        name = stage.settings.player_name
        stage.stack.push(Signature(stage, title, name, kept.last_initials(), self._sign))

    def _sign(self, initials: str) -> None:
        self._arcade.sign(initials)
        self._best = self._arcade.kept.best(self._run.night)
        self.deafen()

    def _step(self, playing_on: bool) -> None:
        (self._arcade.play_on if playing_on else self._arcade.retire)()
        self._context.go_on()

    def _again(self) -> None:
        self._arcade.start(self._next_night)
        self._context.go_on()
