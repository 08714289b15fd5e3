"""A challenge: five deals made from a number, which is a day's or a friend's (P6-P10).

Every copy of every release must make the same cards from a code. Nothing that `deals_of` or a
code depends on may change, so it uses neither `random` nor the order of `DECK`.
"""

import hashlib
import re
from collections.abc import Collection, Iterable
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from game.logic.guinote.board import Board
from game.logic.guinote.cards import CARDS_BY_NAME
from game.logic.guinote.deal import Deal, new_deal

DEALS = 5
_NUMBERS = 10_000_000
# A day's number is its place in the calendar. The numbers past these are for friends.
_DAYS = range(date(1970, 1, 1).toordinal(), date(3000, 1, 1).toordinal())
_CARDS = [f"{number}{suit}" for suit in "oceb" for number in (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)]
_CODE = re.compile(r"(?<!\d)\d{3}\W{0,3}\d{3}\W{0,3}\d{3}(?!\d)")
_LONGEST_MESSAGE = 10_000


class CodeError(ValueError):
    """Its argument is the cause: "none", "mistyped" or "several"."""


class Challenge(NamedTuple):
    number: int

    @property
    def day(self) -> date | None:
        return date.fromordinal(self.number) if self.number in _DAYS else None

    @property
    def code(self) -> str:
        """The last two digits catch any one wrong digit or swapped pair (ISO 7064, mod 97)."""
        digits = f"{self.number:07}{98 - self.number * 100 % 97:02}"
        return f"{digits[:3]}-{digits[3:6]}-{digits[6:]}"


def of_day(day: date) -> Challenge:
    return Challenge(day.toordinal())


def for_friends(rng: Random) -> Challenge:
    return Challenge(rng.randrange(_DAYS.stop, _NUMBERS))


def challenge_in(message: str) -> Challenge:
    """From a code as it was typed, or from a whole message that holds one. Raises CodeError."""
    written = _CODE.findall(message[:_LONGEST_MESSAGE])
    numbers = {int(re.sub(r"\D", "", code)) for code in written}
    sound = [number // 100 for number in numbers if number % 97 == 1]
    if len(sound) != 1:
        raise CodeError("several" if sound else "mistyped" if numbers else "none")
    return Challenge(sound[0])


def deals_of(challenge: Challenge) -> tuple[Deal, ...]:
    """The person has seat 0, leads the first deal and the last, and each other place between."""
    return tuple(_deal(challenge, index) for index in range(DEALS))


def _deal(challenge: Challenge, index: int) -> Deal:
    """Sorting by a hash gives every order the same chance."""

    def place(card: str) -> bytes:
        return hashlib.sha256(f"tapete {challenge.number} {index} {card}".encode()).digest()

    deck = tuple(CARDS_BY_NAME[card] for card in sorted(_CARDS, key=place))
    return new_deal(deck, dealer=(3 + index) % 4)


def margin(board: Board) -> int:
    """What a deal scores: our points less theirs."""
    ours, theirs = board.points
    return ours - theirs


def run_to(today: date, days: Collection[date]) -> int:
    """The days in a row up to today, or up to yesterday while today's is still to play."""
    day = today if today in days else today - timedelta(1)
    length = 0
    while day - timedelta(length) in days:
        length += 1
    return length


def longest_run(days: Iterable[date]) -> int:
    runs: dict[date, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - timedelta(1), 0) + 1
    return max(runs.values(), default=0)
