"""Asks for a friend's code. It can be clicked in, typed, or pasted with its whole message."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.logic.prizes.challenge import Challenge, CodeError, challenge_in
from game.scenes.kit.overlay import Option, Overlay
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import columns
from game.ui.controls import TextField
from game.ui.widgets import Button, Label, Widget

_LONGEST_PASTE = 1000


class CodeEntry(Overlay):
    def __init__(
        self, stage: Stage, recent: Sequence[Challenge], open_it: Callable[[Challenge], None]
    ) -> None:
        super().__init__(stage)
        self._recent, self._open = recent, open_it
        self._typed = self._trouble = ""

    @property
    def home(self) -> str:
        return "code"

    def build(self) -> Iterable[Widget]:
        text = self.stage.text
        box = self.stage.canvas.middle(660, 440 if self._recent else 350)
        yield from self.sheet(box, text("challenge.enter"))
        line = FRect(box.x + 30, box.y + 72, box.width - 60, 46)
        field = FRect(line.x, line.y, line.width - 214, line.height)
        yield TextField(
            field,
            self._typed,
            "123-456-789",
            self._type,
            key="code",
            limit=_LONGEST_PASTE,
            submit=self._go,
        )
        rub, paste = (
            FRect(field.right + 8, line.y, 50, 46),
            FRect(line.right - 148, line.y, 148, 46),
        )
        yield Button(rub, icon="back", key="rub", tip=text("code.rub"), action=self._rub_out)
        yield Button(paste, text("code.paste"), icon="copy", key="paste", action=self._paste)
        for cell, digit in zip(columns(line.move(0, 56), 10, 6), "1234567890", strict=True):
            yield Button(
                cell, digit, size=22, key=f"digit:{digit}", action=partial(self._add, digit)
            )
        words = text(f"code.{self._trouble or 'about'}")
        note = FRect(line.x, line.y + 112, line.width, 84)
        yield Label(note, words, 17, theme.BAD if self._trouble else theme.MUTED)
        if self._recent:
            yield from self._earlier(FRect(line.x, note.bottom, line.width, 80))
        cancel, go = columns(FRect(box.centerx - 240, box.bottom - 68, 480, 48), 2, 10)
        yield self.button(cancel, Option("cancel"), self.back)
        yield self.button(go, Option("code.open", finish=theme.PRIMARY), self._go)

    def _earlier(self, box: FRect) -> Iterator[Widget]:
        yield Label(FRect(box.x, box.y, box.width, 26), self.stage.text("code.recent"), 16)
        for cell, each in zip(
            columns(FRect(box.x, box.y + 32, box.w, 42), 4), self._recent, strict=False
        ):
            take_up = partial(self.choose, Option("code.open", partial(self._open, each)))
            yield Button(cell, each.code, size=16, key=f"recent:{each.code}", action=take_up)

    def _type(self, typed: str) -> None:
        self._typed, self._trouble = typed, ""
        self.refresh()

    def _add(self, digit: str) -> None:
        self._type((self._typed + digit)[:_LONGEST_PASTE])

    def _rub_out(self) -> None:
        self._type(self._typed[:-1])

    def _paste(self) -> None:
        self._take(self.stage.window.clipboard())

    def _go(self) -> None:
        self._take(self._typed)

    def _take(self, message: str) -> None:
        try:
            challenge = challenge_in(message)
        except CodeError as error:
            self._trouble = str(error)
        else:
            self.choose(Option("code.open", partial(self._open, challenge)))
