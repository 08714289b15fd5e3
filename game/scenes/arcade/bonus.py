"""After each host: «Mayor o menor» for a head start, or a life (V13)."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.logic.arcade.run import BONUS_DECK, HITS_FOR_A_LIFE, LIVES, Phase
from game.logic.draw.cards import SPANISH
from game.logic.draw.round import Action, Round, Verdict
from game.scenes.arcade import wording
from game.scenes.arcade.between import BetweenTables
from game.scenes.arcade.context import ArcadeContext
from game.scenes.draw_table.wording import picture_of
from game.scenes.kit.banner import announce
from game.ui import theme
from game.ui.canvas import box_at, columns, rows
from game.ui.props import Beans
from game.ui.sprites import Pose
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Widget

_CARD, _TURN = 190, 0.4
_REACHED = theme.flat((*theme.GOLD, 255), 5)
_ORDER = "  <  ".join(sorted(SPANISH.ranks.values(), key=int))


class BonusStage(BetweenTables):
    """`run` lags behind the saved one until the card has turned."""

    def __init__(self, context: ArcadeContext) -> None:
        super().__init__(context)
        self._lives_before = self.run.lives
        self._turned = len(self._round.verdicts)

    @property
    def home(self) -> str:
        return "higher" if self.run.phase is Phase.BONUS else "count.next"

    @property
    def held(self) -> bool:
        """A card is not turned until the guess is on the disk."""
        return self.stage.store.folder.holds_up_play or super().held

    def heading(self) -> str:
        return self.stage.text("arcade.bonus")

    def restyle(self) -> None:
        super().restyle()
        self.sprites.redraw(f"backs/spanish-{self.stage.settings.back}")
        self._lay_cards(0)

    def content(self, box: FRect) -> Iterator[Widget]:
        text = self.stage.text
        yield from self._ladder(FRect(box.right - 230, box.y, 230, box.height))
        left = FRect(box.x, box.y, box.width - 244, box.height)
        note = FRect(left.x, left.y + _CARD + 10, left.width, 70)
        yield Panel(note, theme.PAPER)
        yield Label(note.inflate(-16, -4), self._news(), 17, theme.INK, Face.BOLD)
        row = FRect(left.x, left.bottom - 52, left.width, 52)
        if self.run.phase is not Phase.BONUS:
            go_on = self.context.go_on
            yield Button(
                row.inflate(-240, 0), text("count.next"), theme.PRIMARY, key=self.home, action=go_on
            )
            return
        actions = (Action.LOWER, "down"), (Action.HIGHER, "up"), (Action.BANK, "")
        for cell, (action, icon) in zip(columns(row, 3), actions, strict=True):
            guess = partial(self._guess, action) if self._round.allows(action) else None
            finish = theme.PRIMARY if icon else theme.BUTTON
            words = text(f"draw.{action}")
            yield Button(cell, words, finish, icon, 20, key=str(action), once=True, action=guess)

    @property
    def _round(self) -> Round:
        assert self.run.bonus is not None
        return self.run.bonus

    @property
    def _hits(self) -> int:
        return self._round.streak or self._round.best

    def _news(self) -> str:
        text, run, verdict = self.stage.text, self.run, self._round.verdicts[-1]
        amount = wording.figure(text, run.bonus_for(self._hits))
        if run.phase is Phase.BONUS:
            said = f"{text(f'draw.{verdict}')} " if verdict else ""
            key = "arcade.bonus.risk" if self._hits else "arcade.bonus.ask"
            return f"{said}{text(key, amount=amount)}\n{_ORDER}"
        if verdict is Verdict.MISS:
            return f"{text('arcade.bonus.lost')}\n{_ORDER}"
        key = "arcade.bonus.life" if run.lives > self._lives_before else "arcade.bonus.kept"
        return text(key, amount=amount)

    def _ladder(self, slate: FRect) -> Iterator[Widget]:
        text = self.stage.text
        yield Panel(slate, theme.SHEET._replace(frame=7))
        heading = FRect(slate.x + 14, slate.y + 12, slate.width - 28, 76)
        yield Label(heading, text("arcade.bonus.prize"), 15, theme.MUTED)
        rungs = FRect(heading.x, heading.bottom + 4, heading.width, slate.height - 108)
        for hits, rung in enumerate(reversed(rows(rungs, HITS_FOR_A_LIFE, 5)), 1):
            reached = hits == self._hits
            yield Panel(rung, _REACHED if reached else theme.WELL)
            words = wording.signed(text, self.run.bonus_for(hits))
            yield Label(rung, words, 22, theme.INK if reached else theme.CREAM, Face.BOLD)
            if hits == HITS_FOR_A_LIFE and self._lives_before < LIVES:
                bean, tip = box_at((rung.right - 22, rung.centery), 32, 32), text("arcade.a_life")
                yield Beans(bean, key="life", tip=tip, focusable=False)

    def _guess(self, action: Action) -> None:
        if self.timeline.busy:
            return
        self.context.arcade.guess(action)
        if action is not Action.BANK:
            self.timeline.add(self._turn, self.motion(_TURN))
        self.timeline.add(self._tell)

    def _turn(self) -> None:
        self._turned += 1
        self.stage.sounds.play("card")
        self._lay_cards(self.motion(_TURN))

    def _tell(self) -> None:
        self.run = self.context.arcade.run
        verdict, sounds = self._round.verdicts[-1], self.stage.sounds
        if self._hits == HITS_FOR_A_LIFE:
            sounds.play("win")
            announce(self, self.stage.text("arcade.bonus.five"), 1.4, 28)
        elif verdict is Verdict.MISS:
            sounds.play("theirs")
        else:
            sounds.play("pay", rise=2 * self._hits)
        if self.run.phase is not Phase.BONUS:
            self.deafen()
        self.refresh()

    def _lay_cards(self, seconds: float) -> None:
        """The pack, with the next card on it face down, and beside it the last few turned."""
        box, order = self.content_box, self._round.order
        y, shown = box.y + _CARD / 2 + 2, range(max(0, self._turned - 5), self._turned)
        self.sprites.keep_only([*shown, self._turned])
        self.sprites.place(self._turned, Pose(box.x + 76, y, _CARD - 10), 0)
        for place, number in enumerate(shown):
            pose = Pose(box.x + 260 + 44 * place, y, _CARD - 10, 0, 1, 1 + number)
            self.sprites.place(number, pose, seconds, picture_of(order[number], BONUS_DECK.pack))
