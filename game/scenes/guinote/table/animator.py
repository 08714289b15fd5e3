"""Turns what has happened into motion and sound."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial

from game.logic.guinote.board import Cante, best_play, pair_of
from game.logic.guinote.cards import Card
from game.logic.guinote.deal import PACKET, dealing_order
from game.logic.guinote.events import (
    Called,
    CardPlayed,
    Drew,
    Exchanged,
    Sang,
    TrickWon,
    TuteDeclared,
)
from game.logic.guinote.moves import Seat
from game.logic.guinote.view import View
from game.play.messages import ONLOOKER, Happening
from game.scenes.guinote import wording
from game.scenes.guinote.table import layout
from game.scenes.guinote.table.flying_points import FlyingPoints
from game.scenes.guinote.table.forty import Forty, height_within
from game.scenes.guinote.table.geometry import Geometry
from game.scenes.guinote.table.hand import HeldHand
from game.scenes.guinote.table.portraits import Portraits
from game.scenes.guinote.table.scorekeeper import Scorekeeper
from game.scenes.kit.scene import Scene
from game.ui.canvas import Point
from game.ui.card_drawing import Look
from game.ui.flourish import Flourish

# In seconds, at single speed.
_PLAY, _COLLECT, _DRAW, _EXCHANGE, _DEAL, _SETTLE = 0.28, 0.36, 0.34, 0.55, 0.34, 0.14
_BETWEEN_CARDS, _BETWEEN_PACKETS, _BETWEEN_DRAWS = 0.04, 0.08, 0.1
_SHUFFLE, _SMALL_NEWS, _BIG_NEWS = 0.5, 1.2, 1.8
_TAUGHT_TRICK = 0.1  # It waits for a click instead.
_GREAT_TRICK = {2: 20, 4: 25}  # Its least tantos, by the number of seats.


class Animator:
    """`shown` lags behind the deal while the timeline plays, so nothing gives a trick away."""

    def __init__(
        self,
        scene: Scene,
        view: View,
        hand: HeldHand,
        portraits: Portraits,
        flying_points: FlyingPoints | Scorekeeper,
        looks: Callable[[], dict[Card, Look]],
        taught: bool,
    ) -> None:
        self._scene, self._stage, self._timeline = scene, scene.stage, scene.timeline
        self._hand, self._looks, self._taught = hand, looks, taught
        self._portraits, self._flying_points = portraits, flying_points
        self.shown = view
        self.landed = True  # Whether the last card played has reached the cloth.
        self.geometry = Geometry(scene.stage.canvas, taught, view.seat == ONLOOKER)
        self._undealt: list[Hashable] = []
        self.disarranged = False  # Something may have changed a card's place or look.

    @property
    def dealing(self) -> bool:
        return bool(self._undealt)

    def update(self) -> None:
        if self.disarranged:
            self.arrange(self._scene.motion(_SETTLE))

    def restyle(self) -> None:
        self.geometry = Geometry(self._stage.canvas, self._taught, self.shown.seat == ONLOOKER)
        self._flying_points.settle()
        self._scene.sprites.redraw(f"backs/spanish-{self._stage.settings.back}")
        self.arrange(0)

    def lay_out(self, view: View, deal_it: bool) -> None:
        """Starts on a deal: from the pack if it is new, or else as it stands."""
        self._timeline.clear()
        self._scene.sprites.keep_only(())
        self.shown, self.landed, self._undealt = view, True, []
        self._flying_points.settle(view)
        if deal_it:
            self._queue_deal(view)
        self._scene.refresh()
        self.arrange(0)

    def show(self, happenings: Iterable[Happening]) -> None:
        for happening in happenings:
            self._queue(happening)

    def arrange(self, seconds: float) -> None:
        """Sends every card toward its place."""
        hand = self._hand
        order = hand.order
        hand.follow(self.shown, self._stage.settings.sort_hand)
        if hand.order != order:
            self._scene.refresh()
        self.disarranged = False
        looks = self._looks()
        poses = dict(layout.table_poses(self.shown, self.geometry))
        poses.update(hand.poses(self.geometry, looks, hand.pointed_in(self._scene.form)))
        if (pinta := self.shown.board.pinta) in looks and pinta:
            poses[pinta] = poses[pinta]._replace(look=looks[pinta])
        for place, key in enumerate(reversed(self._undealt)):
            poses[key] = layout.undealt_pose(place, self.geometry)
        for key, pose in poses.items():
            face = wording.picture_of(key) if isinstance(key, Card) else None
            self._scene.sprites.place(key, pose, 0 if key == hand.dragged else seconds, face)

    def _trick_pause(self) -> float:
        return _TAUGHT_TRICK if self._taught else self._stage.settings.trick_pause / 100

    def _queue_deal(self, view: View) -> None:
        board = view.board
        order = dealing_order(board.dealer, board.seats)
        for place, seat in enumerate(order):
            held = order[:place].count(seat)
            self._undealt.append(view.hand[held] if seat == view.seat else ("hand", seat, held))
        self._undealt += [board.pinta, *(("stock", n) for n in reversed(range(board.face_down)))]

        def deal_out(count: int, sound: str) -> None:
            del self._undealt[:count]
            self._stage.sounds.play(sound)
            if not self._undealt:
                self._scene.refresh()
            self.arrange(self._scene.motion(_DEAL))

        self._timeline.add(
            partial(self._stage.sounds.play, "shuffle"), self._scene.motion(_SHUFFLE)
        )
        for number in range(1, len(order) + 1):
            gap = _BETWEEN_CARDS + (0 if number % PACKET else _BETWEEN_PACKETS)
            self._timeline.add(partial(deal_out, 1, "deal"), self._scene.motion(gap))
        self._timeline.add(partial(deal_out, 1, "card"), self._scene.motion(_DEAL))
        self._timeline.add(partial(deal_out, board.face_down, "collect"), self._scene.motion(_DEAL))

    def _queue(self, happening: Happening) -> None:
        event, view = happening
        board, motion = view.board, self._scene.motion

        def step(seconds: float, sound: str, wait: float | None = None) -> None:
            begin = partial(self._advance_to, happening, motion(seconds), sound)
            self._timeline.add(begin, motion(seconds if wait is None else wait))

        match event:
            case CardPlayed():
                step(_PLAY, "card")
                self._timeline.add(self._land)
                if len(board.trick) == board.seats:
                    self._timeline.add(self._give_weight)
                    self._timeline.add(seconds=self._trick_pause(), sight=True)
            case TrickWon(trick):
                step(_COLLECT, "collect")
                if board.played_out:
                    self._let_it_be_heard(self._cheer(trick.winner, "cante"))
            case Drew(seat):
                last = (seat + 1) % board.seats == board.leader
                step(_DRAW, "deal", None if last else _BETWEEN_DRAWS)
            case Exchanged(exchange):
                step(_EXCHANGE, "card")
                if exchange.seat != view.seat or exchange.automatic:
                    self._let_it_be_heard("click")
            case Sang(cante) if cante.suit == board.trump:
                step(0, "")
                self._queue_forty(cante)
            case Sang(cante):
                step(0, "")
                self._let_it_be_heard(self._cheer(cante.seat, "cante"))
            case TuteDeclared(seat):
                step(0, "")
                self._let_it_be_heard(self._cheer(seat, "forty"))
            case Called():  # It sounds the same whoever calls, and whether or not they are right.
                step(0, "")
                self._timeline.add(partial(self._scene.thump, self.geometry.trick.center, 1.0))
                self._let_it_be_heard("vueltas")

    def _advance_to(self, happening: Happening, seconds: float, sound: str) -> None:
        event, view = happening
        self._scene.sprites.rename(layout.new_keys(event, self.shown.board, view))
        self.shown, self.landed = view, self.landed and not isinstance(event, CardPlayed)
        self._portraits.witness(event, view.board)
        if isinstance(event, TrickWon):
            self._flying_points.pay(
                view, event.trick.winner, self.geometry.trick.center, self.geometry
            )
        elif isinstance(event, Sang):
            seat = event.cante.seat
            self._flying_points.pay(view, seat, self._portrait_of(seat), self.geometry)
        if sound:
            self._stage.sounds.play(sound)
        self._scene.refresh()
        self.arrange(seconds)

    def _land(self) -> None:
        self.landed = True
        self._scene.refresh()

    def _give_weight(self) -> None:
        """To a full trick, if it is a great one. The rivals' is felt less."""
        board = self.shown.board
        points = sum(play.card.points for play in board.trick)
        if points >= _GREAT_TRICK[board.seats]:
            ours = self._is_ours(best_play(board.trick, board.trump).seat)
            self._scene.thump(self.geometry.trick.center, 0.9 if ours else 0.3)

    def _portrait_of(self, seat: Seat) -> Point:
        place = wording.place_of(self.shown.board, seat, self.shown.seat)
        return self.geometry.chairs[place].portrait.center

    def _is_ours(self, seat: Seat) -> bool:
        """An onlooker is glad for everybody."""
        return self.shown.seat == ONLOOKER or pair_of(seat) == pair_of(self.shown.seat)

    def _cheer(self, seat: Seat, fanfare: str) -> str:
        return fanfare if self._is_ours(seat) else "theirs"

    def _let_it_be_heard(self, sound: str) -> None:
        seconds = _SMALL_NEWS / self._stage.settings.speed**0.5
        self._timeline.add(partial(self._stage.sounds.play, sound), seconds, sight=True)

    def _queue_forty(self, cante: Cante) -> None:
        stage, ours = self._stage, self._is_ours(cante.seat)
        seconds, still = _BIG_NEWS / stage.settings.speed**0.5, stage.settings.reduced_motion
        room = self.geometry.clear_middle
        height = min(290 if ours else 220, height_within(room))
        start = room.center if still else self._portrait_of(cante.seat)
        forty = Forty(cante.suit, start, room.center, height, seconds)
        forty.prepare(stage.canvas)
        if ours:
            foot = room.centerx, min(room.centery + height / 2, room.bottom - 38)
            forty.ribbon = Flourish(stage.text("shout.forty"), foot, 40, seconds, 28, still)
            forty.ribbon.room = forty.ribbon.box(stage.canvas).clip(room)

        def begin() -> None:
            stage.sounds.play(self._cheer(cante.seat, "forty"))
            self._scene.flourish = forty

        self._timeline.add(begin, seconds, sight=True)
