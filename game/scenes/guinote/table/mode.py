"""What a table is for. It is handed one of these values, and has no subclasses."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.logic.guinote.board import Board, Pair
from game.logic.guinote.cards import Card
from game.logic.guinote.deal import Deal
from game.logic.guinote.moves import Move
from game.logic.guinote.view import View
from game.play.messages import State
from game.scenes.guinote.table.scorekeeper import Scorekeeper
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.overlay import Option
from game.scenes.kit.page import Tool
from game.scenes.kit.scene import Scene


class TableHandle(NamedTuple):
    """What a mode is told of its table, and what it can have it do."""

    viewpoint: Viewpoint
    state: State
    just_ended: bool  # The deal ended before the viewer's eyes, and nothing has been made of it.
    ready: Callable[[], None]  # Asks for the next deal.
    close: Callable[[], None]


class Lesson(NamedTuple):
    words: str
    move: Move  # The only one that the table will send.


class Teaching(NamedTuple):
    trick_note: Callable[[Viewpoint, Board], str]  # A full trick waits until this has been read.
    lesson: Callable[[Board], Lesson | None] = lambda board: None
    marks_cards: bool = False  # With their values, and as trumps.
    warns: bool = False  # Before a costly card.
    between_tricks: Callable[[Viewpoint, View], None] = lambda viewpoint, view: None


class Mode(NamedTuple):
    caption: Callable[[], str]
    pause_options: Callable[[TableHandle], Sequence[Option]]
    # What to lay over a finished deal or match. It is asked again whenever the table is uncovered.
    ending: Callable[[TableHandle], Scene]
    pass_time: Callable[[float], None] = lambda seconds: None  # To a host with no other clock.
    leave: Callable[[], None] = lambda: None
    saved: bool = False
    unsaved_deal: Callable[[], Deal | None] = lambda: None  # For the crash log.
    hints: bool = True
    from_memory: bool = False  # No tantos are shown, and no trick can be looked at again.
    every_trick_open: bool = False  # The rivals' too can be looked at again.
    your_turn: Callable[[], str] | None = None  # In place of the usual words.
    scorekeeper: Callable[[Scene, View], Scorekeeper] | None = None
    winner: Callable[[Board], Pair] | None = None  # Of a finished deal, if tantos do not decide.
    book: tuple[str, str] = "rules.cards", "values"  # The button's tip, and the page it opens.
    on_help: Callable[[], None] = lambda: None
    hand_order: tuple[Card, ...] = ()
    keep_hand_order: Callable[[tuple[Card, ...]], None] = lambda order: None
    teaching: Teaching | None = None
    place: str = ""  # As `Scene.place`.
    idle: Callable[[TableHandle], None] = lambda table: None  # The ending has come to rest.
    tools: Callable[[TableHandle], Sequence[Tool]] = lambda table: ()
    notice: Callable[[], Option | None] = lambda: None  # A button in the tag's place.
    alert: Callable[[], str] = lambda: ""  # It is said before anything else.
