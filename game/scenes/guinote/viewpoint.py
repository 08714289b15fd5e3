"""Who is who, as one seat sees the table. "Us" has no other meaning."""

from typing import NamedTuple

from game.logic.bots.regulars import REGULARS
from game.logic.guinote.board import Board, Pair, pair_of
from game.logic.guinote.moves import Refusal, Seat
from game.logic.talk.faces import GUESTS, Mood, portrait
from game.play.messages import ONLOOKER, Objection
from game.play.terms import Occupant
from game.scenes.guinote import wording
from game.scenes.kit.stage import Stage


def name_of(stage: Stage, occupant: Occupant) -> str:
    """Empty for someone who has none."""
    face = occupant.face
    return occupant.name or (stage.text(f"cast.{face}.name") if face in REGULARS else "")


class Viewpoint(NamedTuple):
    stage: Stage
    seat: Seat
    occupants: tuple[Occupant, ...]

    @property
    def sides(self) -> tuple[Pair, Pair]:
        return wording.sides(self.seat)

    def ours(self, seat: Seat) -> bool:
        return pair_of(seat) == self.sides[0]

    def text(self, key: str, /, **values: object) -> str:
        """A text's `.watching` form is for an onlooker, and its `.solo` for mano a mano."""
        forms = [".watching"] * (self.seat == ONLOOKER) + [".solo"] * (len(self.occupants) == 2)
        catalogue = self.stage.text
        return catalogue(key + next((f for f in forms if key + f in catalogue), ""), **values)

    def place(self, seat: Seat) -> str:
        return wording.place_among(len(self.occupants), seat, self.seat)

    def name(self, seat: Seat) -> str:
        return name_of(self.stage, self.occupants[seat]) or self.text(f"seat.{self.place(seat)}")

    def portrait(self, seat: Seat, mood: Mood = Mood.CALM) -> str:
        """A save or another Tapete may name a face that this release lacks."""
        face = self.occupants[seat].face
        return portrait(face if face in REGULARS or face in GUESTS else "", mood)

    @property
    def pair_names(self) -> tuple[str, str]:
        """Ours, then theirs."""
        if self.seat == ONLOOKER:
            return self._members(0), self._members(1)
        if len(self.occupants) == 2:
            return wording.pair_names(self.stage, (self.name(self.seat), self.name(1 - self.seat)))
        return wording.pair_names(self.stage)

    def _members(self, pair: Pair) -> str:
        return " · ".join(map(self.name, range(pair, len(self.occupants), 2)))


def refusal(viewpoint: Viewpoint, board: Board, reason: Refusal | Objection) -> str:
    text = viewpoint.text
    led = board.trick[0].card.suit if board.trick else board.trump
    suits = {"led": text(f"suit.{led}"), "trump": text(f"suit.{board.trump}")}
    return text(f"refusal.{reason.name.lower()}", **suits)
