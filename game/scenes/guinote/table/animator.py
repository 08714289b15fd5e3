"""Turns what has happened into motion and sound."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial

from game.logic.guinote.board import pair_of
from game.logic.guinote.cards import Card
from game.logic.guinote.deal import PACKET, dealing_order
from game.logic.guinote.events import CardPlayed, Drew, Exchanged, Sang, TrickWon, TuteDeclared
from game.logic.guinote.moves import Seat
from game.logic.guinote.view import View
from game.play.messages import Happening
from game.scenes.guinote import wording
from game.scenes.guinote.table import layout
from game.scenes.guinote.table.geometry import Geometry
from game.scenes.guinote.table.hand import HeldHand
from game.scenes.kit.scene import Scene
from game.ui.card_drawing import Look

# In seconds, at single speed.
_PLAY, _COLLECT, _DRAW, _EXCHANGE, _DEAL, _SETTLE = 0.28, 0.36, 0.34, 0.55, 0.34, 0.14
_BETWEEN_CARDS, _BETWEEN_PACKETS, _BETWEEN_DRAWS = 0.04, 0.08, 0.1
_SHUFFLE, _SMALL_NEWS, _BIG_NEWS = 0.5, 1.2, 1.6
_TAUGHT_TRICK = 0.1  # It waits for a click instead.


class Animator:
    """`shown` lags behind the deal while the timeline plays, so nothing gives a trick away."""

    def __init__(
        self,
        scene: Scene,
        view: View,
        hand: HeldHand,
        looks: Callable[[], dict[Card, Look]],
        taught: bool,
    ) -> None:
        self._scene, self._stage, self._timeline = scene, scene.stage, scene.timeline
        self._hand, self._looks, self._taught = hand, looks, taught
        self.shown = view
        self.geometry = Geometry(scene.stage.canvas, taught)
        self._undealt: list[Hashable] = []
        self.disarranged = False  # Something may have changed a card's place or look.

    @property
    def dealing(self) -> bool:
        return bool(self._undealt)

    def update(self) -> None:
        if self.disarranged:
            self.arrange(self._scene.motion(_SETTLE))

    def restyle(self) -> None:
        self.geometry = Geometry(self._stage.canvas, self._taught)
        self._scene.sprites.redraw(f"backs/spanish-{self._stage.settings.back}")
        self.arrange(0)

    def lay_out(self, view: View, deal_it: bool) -> None:
        """Starts on a deal: from the pack if it is new, or else as it stands."""
        self._timeline.clear()
        self._scene.sprites.keep_only(())
        self.shown, self._undealt = view, []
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
        board, text = view.board, self._stage.text

        def step(seconds: float, sound: str, wait: float | None = None) -> None:
            begin = partial(self._advance_to, happening, self._scene.motion(seconds), sound)
            self._timeline.add(begin, self._scene.motion(seconds if wait is None else wait))

        match event:
            case CardPlayed():
                step(_PLAY, "card")
                if len(board.trick) == board.seats:
                    self._timeline.add(seconds=self._trick_pause(), sight=True)
            case TrickWon(trick):
                step(_COLLECT, "collect")
                if board.played_out:
                    self._news(trick.winner, text("shout.ultimas"), "cante", big=False)
            case Drew(seat):
                last = (seat + 1) % board.seats == board.leader
                step(_DRAW, "deal", None if last else _BETWEEN_DRAWS)
            case Exchanged(exchange):
                step(_EXCHANGE, "card")
                if exchange.seat != view.seat or exchange.automatic:
                    key = "shout.auto_swap" if exchange.automatic else "shout.swap"
                    self._news(exchange.seat, text(key), "click", big=False)
            case Sang(cante):
                step(0, "")
                forty = cante.suit == board.trump
                words = text(
                    "shout.forty" if forty else "shout.twenty", suit=text(f"suit.{cante.suit}")
                )
                self._news(cante.seat, words, "forty" if forty else "cante", big=forty)
            case TuteDeclared(seat):
                step(0, "")
                self._news(seat, text("shout.tute"), "forty", big=True)

    def _advance_to(self, happening: Happening, seconds: float, sound: str) -> None:
        self._scene.sprites.rename(
            layout.new_keys(happening.event, self.shown.board, happening.view)
        )
        self.shown = happening.view
        if sound:
            self._stage.sounds.play(sound)
        self._scene.refresh()
        self.arrange(seconds)

    def _news(self, seat: Seat, words: str, sound: str, big: bool) -> None:
        """A flourish on the side of the table of whoever it concerns."""
        seconds = (_BIG_NEWS if big else _SMALL_NEWS) / self._stage.settings.speed**0.5

        def begin() -> None:
            place = wording.place_of(self.shown.board, seat, self.shown.seat)
            (x, y), (mid_x, mid_y) = self.geometry.played(place), self.geometry.trick.center
            centre = x + (x - mid_x) * 1.2, y + (y - mid_y) * 0.5
            ours = pair_of(seat) == pair_of(self.shown.seat)
            self._stage.sounds.play(sound)
            self._scene.celebrate(
                words, centre, 42 if big else 26, seconds, (28 if big else 12) * ours
            )

        self._timeline.add(begin, seconds, sight=True)
