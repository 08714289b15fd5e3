"""The way through a group's screens: who, what for, the drawing, the result."""

from collections.abc import Callable
from functools import partial

from game.controllers.draw import DrawGame
from game.logic.draw.cards import DeckKind
from game.logic.draw.lots import Purpose
from game.scenes.draw_table.group import outcome
from game.scenes.draw_table.group.lots_table import LotsTable
from game.scenes.draw_table.group.people import PeoplePage
from game.scenes.draw_table.group.purposes import PurposesPage
from game.scenes.draw_table.group.result import Result
from game.scenes.draw_table.new_round import unless_lost
from game.scenes.kit.overlay import Option
from game.scenes.kit.scene import Scene
from game.ui import theme


class GroupFlow:
    """Its screens lie on `table`, and `changed` tells that table of a new round."""

    def __init__(self, table: Scene, game: DrawGame, changed: Callable[[], None]) -> None:
        self._table, self._game, self._changed = table, game, changed
        self._stage = table.stage

    def ask_who(self) -> None:
        self._stage.stack.push(PeoplePage(self._stage, self._ask_what))

    def show_lots(self) -> None:
        """The draw among people as it stands: under way, decided, or put away."""
        stage, lots = self._stage, self._game.lots
        self._back_to_table()
        if lots and not lots.finished:
            stage.stack.push(LotsTable(stage, self._game, lots, self.show_lots))
        elif lots:
            options = (
                Option("result.another", partial(self._ask_what, lots.people)),
                Option("result.done", self._put_away, theme.PRIMARY),
            )
            stage.sounds.play("cante")
            stage.stack.push(
                Result(stage, lambda: outcome.of_lots(stage.text, lots), options, stage.routes.menu)
            )

    def show_standings(self) -> None:
        stage, game, state = self._stage, self._game, self._game.round
        options = (
            Option("turns.replay", partial(self._start, game.reshuffle)),
            Option("result.done", partial(self._start, game.play_alone), theme.PRIMARY),
        )
        stage.sounds.play("win")
        stage.stack.push(
            Result(stage, lambda: outcome.of_turns(stage.text, state), options, self._back_to_table)
        )

    def _ask_what(self, people: tuple[str, ...]) -> None:
        deck, begin = self._game.usual_deck, partial(self._begin, people)
        self._stage.stack.push(PurposesPage(self._stage, len(people), deck, begin))

    def _begin(self, people: tuple[str, ...], purpose: Purpose, kind: DeckKind) -> None:
        gather = partial(self._game.gather, purpose, people, kind)
        if purpose is Purpose.TURNS:
            unless_lost(self._stage, self._game.round, partial(self._start, gather))
        else:
            gather()
            self._stage.sounds.play("shuffle")
            self.show_lots()

    def _start(self, shuffle: Callable[[], None]) -> None:
        shuffle()
        self._changed()
        self._back_to_table()

    def _put_away(self) -> None:
        self._game.end_lots()
        self._back_to_table()

    def _back_to_table(self) -> None:
        stack = self._stage.stack
        stack.cut_to(stack.scenes.index(self._table) + 1)
