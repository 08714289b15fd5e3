"""The table's widgets. Most of them outlast a beat, so each group is built only when it changes."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game.logic.guinote.match import Tally
from game.logic.guinote.moves import Call, Play, Seat, Sing, Swap
from game.play.messages import ONLOOKER
from game.scenes.guinote.table import layout, markers, prompt
from game.scenes.guinote.table.animator import Animator
from game.scenes.guinote.table.bubbles import Bubbles, in_the_way
from game.scenes.guinote.table.cantes import own_cantes
from game.scenes.guinote.table.dialogue import Dialogue
from game.scenes.guinote.table.hand import HeldHand
from game.scenes.guinote.table.mode import Mode
from game.scenes.guinote.table.portraits import Portraits
from game.scenes.guinote.table.scoreboard import scoreboard, tag
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.card_drawing import SPANISH_ASPECT
from game.ui.widgets import Button, Widget

_CALL_HEIGHT = 38


class TableWidgets:
    def __init__(
        self,
        mode: Mode,
        hand: HeldHand,
        animator: Animator,
        dialogue: Dialogue,
        portraits: Portraits,
    ) -> None:
        self._mode, self._hand, self._portraits = mode, hand, portraits
        self._animator, self._dialogue = animator, dialogue
        self._bubbles = Bubbles()
        self._built: dict[str, tuple[object, list[Widget]]] = {}

    def kept(
        self, group: str, inputs: object, build: Callable[[], Iterable[Widget]]
    ) -> list[Widget]:
        """`inputs` is all that the group depends on, besides the looks and who is seated."""
        viewpoint = self._dialogue.viewpoint
        inputs = inputs, self._animator.geometry, viewpoint.stage.settings, viewpoint.occupants
        if group not in self._built or self._built[group][0] != inputs:
            self._built[group] = inputs, list(build())
        return self._built[group][1]

    def cloth(
        self, settled: bool, away: frozenset[Seat], look_back: Callable[[bool], None]
    ) -> Iterator[Widget]:
        """`settled` is whether the screen shows the deal as it stands."""
        animator, portraits = self._animator, self._portraits
        viewpoint, geometry, view = self._dialogue.viewpoint, animator.geometry, animator.shown
        board = view.board
        turn = board.turn if settled else None
        sung_and_dealt = board.cantes, board.trump, board.dealer
        yield from self.kept(
            "seats",
            (portraits.moods, portraits.speakers, turn, away, sung_and_dealt),
            partial(portraits.seats, viewpoint, geometry, view, turn, away),
        )
        allowed = None if self._mode.from_memory else look_back
        piles = partial(markers.piles, viewpoint, geometry, board, allowed)
        yield from self.kept("piles", board.tricks, piles)
        if not animator.dealing:
            lying = board.turned_up, board.stock_size, board.exchange, board.last_draw
            yield from self.kept("stock", lying, partial(markers.stock, viewpoint, geometry, view))
            landed = board.trick if animator.landed else board.trick[:-1]
            yield from markers.trick_tags(viewpoint, geometry, board._replace(trick=landed))

    def at_hand(self, settled: bool) -> Iterator[Widget]:
        """What the person is told, and can press besides the cards."""
        dialogue, hand, teaching = self._dialogue, self._hand, self._mode.teaching
        viewpoint, geometry, view = (
            dialogue.viewpoint,
            self._animator.geometry,
            self._animator.shown,
        )
        stage, board = viewpoint.stage, view.board
        if board.pinta and not self._animator.dealing:
            pose = layout.pinta_pose(geometry)
            centre = pose.x + pose.height / 4, pose.y
            box = box_at(centre, pose.height / 2, pose.height * SPANISH_ASPECT)
            swap = partial(dialogue.try_move, Swap())
            yield Widget(box, key="pinta", once=True, focusable=dialogue.may(Swap()), action=swap)
        if teaching and teaching.marks_cards:
            yield from self.kept(
                "order", (), partial(markers.card_order, viewpoint, geometry.card_order)
            )
        if teaching and teaching.marks_cards and settled:
            poses = {card: pose for card, pose in hand.places(geometry) if card != hand.dragged}
            yield from markers.card_marks(viewpoint, poses, board.trump)
            if dialogue.doubted and isinstance(better := dialogue.suggestion, Play):
                yield from markers.warning_marks(viewpoint, poses, dialogue.doubted, better.card)
        said = dialogue.prompt()
        if said.text:
            card_down = any(viewpoint.place(play.seat) == "bottom" for play in board.trick)
            room = geometry.trick_note if dialogue.explaining else geometry.band
            yield from prompt.band(stage, room, said, card_down and not teaching)
        moves = view.legal_moves() if settled else ()
        singable = [move.suit for move in moves if isinstance(move, Sing)]
        yield from own_cantes(stage, geometry.cantes, view, singable, dialogue.try_move)
        if hand.by_hand and stage.settings.sort_hand and view.hand:
            words = stage.text("table.sort")
            yield Button(geometry.sort, words, size=14, key="sort", action=hand.sort_itself)

    def speech(self, others: Iterable[Widget]) -> list[Widget]:
        """The bubbles, which keep clear of all the `others`."""
        if not (remarks := self._portraits.remarks):
            return []
        viewpoint, geometry = self._dialogue.viewpoint, self._animator.geometry
        view = self._animator.shown
        taken = in_the_way(viewpoint, geometry, view, others)
        build = partial(
            self._bubbles.widgets, viewpoint, geometry, remarks, taken, view.board.played_out
        )
        return self.kept("speech", (remarks, taken), build)

    def score(
        self, points: list[int], tally: Tally | None, hidden: bool, cotos: bool
    ) -> Iterator[Widget]:
        viewpoint, geometry = self._dialogue.viewpoint, self._animator.geometry
        board, caption = self._animator.shown.board, self._mode.caption()
        shown = self._mode.from_memory, cotos
        slate = partial(scoreboard, viewpoint, geometry.scoreboard, points, tally, hidden, *shown)
        yield from self.kept("slate", (points, tally, hidden), slate)
        box = geometry.tag
        if board.calling and self._animator.shown.seat != ONLOOKER:
            yield self._call_button(FRect(box.topleft, (box.width, _CALL_HEIGHT)))
            box = FRect(box.x, box.y + _CALL_HEIGHT + 4, box.width, box.height - _CALL_HEIGHT - 4)
        if notice := self._mode.notice():
            words = notice.words
            yield Button(
                box, words, notice.finish, "people", 15, key=notice.key, action=notice.action
            )
            return
        label = partial(tag, viewpoint, box, board, caption, tally is None)
        yield from self.kept("tag", (board.carried, board.trump, caption), label)

    def _call_button(self, box: FRect) -> Button:
        """Far from the hand, and the same whatever the tantos, unless a hint has named it."""
        dialogue = self._dialogue
        words = dialogue.viewpoint.stage.text("call")
        finish = theme.PRIMARY if dialogue.suggestion == Call() else theme.RIBBON
        action = dialogue.offer_to_call if dialogue.may(Call()) else None
        return Button(box, words, finish, size=18, key="call", once=True, action=action)
