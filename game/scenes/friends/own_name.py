"""Asking the player's name, when the others are about to need it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from pygame import FRect

from game.controllers.match_terms import player
from game.play.names import is_visible
from game.play.terms import Occupant
from game.scenes.guinote.sitting_down.faces import ChooseOwnFace
from game.scenes.kit.overlay import Option
from game.scenes.kit.stage import Stage
from game.ui.controls import TextField
from game.ui.widgets import Button, Widget


class OwnName(ChooseOwnFace):
    def __init__(
        self,
        stage: Stage,
        then: Callable[[Occupant], object] = lambda person: None,
    ) -> None:
        super().__init__(stage)
        self._then = then

    def build(self) -> Iterable[Widget]:
        done = self._done if is_visible(self.stage.settings.player_name) else None
        for widget in super().build():
            if isinstance(widget, TextField):
                yield replace(widget, submit=done, paste=self.take_paste)
            elif isinstance(widget, Button) and widget.key == "ok":
                yield replace(widget, action=done)
            else:
                yield widget

    def footer(self, sheet: FRect, options: Sequence[Option]) -> Iterator[Widget]:
        return super().footer(sheet, [Option("back", icon="back"), *options])

    def take_paste(self, message: str) -> bool:
        """A link is no name: it is for the screen below."""
        from game.net.codes import invitation_in

        if is_link := "://" in message or invitation_in(message) is not None:
            self.stage.stack.scenes[-2].take_paste(message)
        return is_link

    def _done(self) -> None:
        self.stage.stack.close(self)
        self._then(player(self.stage.settings))


def with_name(stage: Stage, then: Callable[[Occupant], object]) -> None:
    if is_visible(stage.settings.player_name):
        then(player(stage.settings))
    else:
        stage.stack.push(OwnName(stage, then))
