"""What is kept of the judge's opinion of one seat's cards in a deal."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Departure:
    """A card that was not the hint's."""

    index: int  # How many moves had been made.
    better: str  # The hint's card.
    cost: float  # With its sign: a fresh sample may favour the card that was played.
    mistake: bool  # Whether the cost is clear.
    drawback: str  # As `Drawback`. Text, so that a later release's can be read.


@dataclass(frozen=True)
class JudgedDeal:
    choices: int  # How many times the seat had a real choice of card.
    stake: float  # The chance of winning that hung on those choices, all told.
    departures: tuple[Departure, ...]

    @property
    def mistakes(self) -> list[Departure]:
        return [each for each in self.departures if each.mistake]
