"""Every amulet: when it fires, and what it then does to the score (V7, V8)."""

from collections.abc import Callable
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from game.logic.arcade.moments import TRICKS, Kind, Moment
from game.logic.guinote.cards import AS, CABALLO, REY, SOTA, TRES, Suit

FIGURES = SOTA, CABALLO, REY


class Effect(Enum):
    ADD = auto()  # To the tantos, before they are multiplied.
    TIMES = auto()  # The whole payment.
    RAISE = auto()  # The multiplier, beyond its usual step.
    KEEP = auto()  # The multiplier, when a trick is lost.
    HALVE = auto()  # The multiplier, when a trick is lost, in place of its whole fall.
    START = auto()  # Adds to the multiplier that a run of tricks starts from.


class Rarity(IntEnum):
    COMMON = 1
    GOOD = 2
    RARE = 3


class Amulet(NamedTuple):
    """`fires` and `recount` are given the moment and the amulet's own count."""

    rarity: Rarity
    effect: Effect
    amount: int
    fires: Callable[[Moment, int], int]  # How many times over.
    at: tuple[Kind, ...] = (Kind.WON,)
    recount: Callable[[Moment, int], int] | None = None  # Asked at every moment, after paying.
    grows: bool = False  # Its count lasts the night, and not only the deal.


class Held(NamedTuple):
    name: str
    charges: int = 0  # The amulet's own count.


COMMON, GOOD, RARE = Rarity
ADD, TIMES, RAISE, KEEP, HALVE, START = Effect
_LOST = (Kind.LOST,)
_WORTH_GUARDING = 3


def _always(moment: Moment, count: int) -> int:
    return 1


def _for_each_counted(moment: Moment, count: int) -> int:
    return count


def _each(suit: Suit) -> Callable[[Moment, int], int]:
    return lambda moment, _: moment.of_suit(suit)


def _won_with(number: int) -> Callable[[Moment, int], int]:
    return lambda moment, _: moment.mine.number == number


def _growing(
    rarity: Rarity, effect: Effect, amount: int, kind: Kind, when: Callable[[Moment], bool]
) -> Amulet:
    def recount(moment: Moment, count: int) -> int:
        return count + (moment.kind is kind and when(moment))

    at = () if effect is START else (Kind.WON,)
    return Amulet(rarity, effect, amount, _for_each_counted, at, recount, grows=True)


def _losses_since_a_win(moment: Moment, count: int) -> int:
    return count + 1 if moment.kind is Kind.LOST else 0


def _runs_guarded(moment: Moment, count: int) -> int:
    return count + (moment.kind is Kind.LOST and moment.multiplier >= _WORTH_GUARDING)


def _keeps_to_the_suit(moment: Moment, count: int) -> bool:
    return moment.previous is not None and moment.mine.suit == moment.previous.suit


def _changes_suit(moment: Moment, count: int) -> bool:
    return moment.previous is not None and moment.mine.suit != moment.previous.suit


def _climbs(moment: Moment, count: int) -> bool:
    return moment.previous is not None and moment.mine.number > moment.previous.number


AMULETS = {
    "cayado": Amulet(COMMON, ADD, 10, _each(Suit.BASTOS)),
    "porron": Amulet(COMMON, ADD, 10, _each(Suit.COPAS)),
    "duro": Amulet(COMMON, ADD, 10, _each(Suit.OROS)),
    "navaja": Amulet(COMMON, ADD, 10, _each(Suit.ESPADAS)),
    "boina": Amulet(COMMON, ADD, 5, _always),
    "abanico": Amulet(COMMON, ADD, 10, lambda m, _: m.numbered(*FIGURES)),
    "jamon": Amulet(COMMON, ADD, 15, lambda m, _: m.numbered(AS, TRES)),
    "botijo": Amulet(COMMON, ADD, 25, lambda m, _: not m.tantos),
    "alpargatas": Amulet(COMMON, ADD, 8, lambda m, _: m.led),
    "candil": Amulet(COMMON, ADD, 15, lambda m, _: m.arrastre),
    "dedal": Amulet(COMMON, ADD, 20, lambda m, _: not m.mine.points),
    "paella": Amulet(COMMON, ADD, 10, _changes_suit),
    "tijeras": Amulet(
        COMMON, ADD, 60, lambda m, _: m.with_trump and m.theirs.suit != m.trump and not m.led
    ),
    "guindilla": Amulet(GOOD, ADD, 100, _won_with(2)),
    "hucha": Amulet(GOOD, ADD, 25, _for_each_counted, recount=_losses_since_a_win),
    "cesta": Amulet(COMMON, ADD, 10, _always, _LOST),
    "gallo": Amulet(COMMON, TIMES, 3, lambda m, _: m.number <= 6),
    "herradura": Amulet(GOOD, TIMES, 5, _won_with(CABALLO)),
    "cabezudo": Amulet(GOOD, TIMES, 4, _won_with(REY)),
    "castanuelas": Amulet(GOOD, TIMES, 8, lambda m, _: m.mine.number == m.theirs.number),
    "bandurria": Amulet(COMMON, TIMES, 4, _always, (Kind.CANTE,)),
    "campana": Amulet(GOOD, TIMES, 3, lambda m, _: m.number == TRICKS, (Kind.WON, Kind.ULTIMAS)),
    "ajos": Amulet(GOOD, TIMES, 2, _keeps_to_the_suit),
    "reloj": Amulet(GOOD, TIMES, 3, lambda m, _: m.in_a_row % 3 == 2),
    "cencerro": Amulet(GOOD, TIMES, 4, lambda m, _: not m.led and m.mine.suit == m.theirs.suit),
    "gato": Amulet(GOOD, TIMES, 3, lambda m, _: m.number > 1 and not m.in_a_row),
    "almirez": Amulet(GOOD, TIMES, 3, lambda m, _: m.theirs.number in (AS, TRES)),
    "naranja": Amulet(RARE, TIMES, 3, lambda m, _: m.mine.suit == Suit.OROS),
    "cachirulo": Amulet(RARE, TIMES, 2, lambda m, _: not m.with_trump),
    "cohete": Amulet(RARE, TIMES, 2, lambda m, _: m.multiplier >= 4),
    "tambor": Amulet(RARE, RAISE, 1, _always),
    "escalera": Amulet(GOOD, RAISE, 2, _climbs),
    "sifon": Amulet(COMMON, RAISE, 1, lambda m, _: m.with_trump),
    "bota": Amulet(GOOD, RAISE, 3, lambda m, _: m.mine.suit == Suit.COPAS),
    "estampa": Amulet(
        GOOD, KEEP, 2, lambda m, n: n < 2 and m.multiplier >= _WORTH_GUARDING, _LOST, _runs_guarded
    ),
    "paraguas": Amulet(GOOD, KEEP, 0, lambda m, _: not m.tantos, _LOST),
    "llave": Amulet(RARE, KEEP, 0, lambda m, _: m.mine.number in FIGURES, _LOST),
    "manta": Amulet(GOOD, HALVE, 0, _always, _LOST),
    "silla": Amulet(RARE, START, 2, _always, ()),
    "guitarra": _growing(RARE, START, 1, Kind.CANTE, lambda m: True),
    "olivo": _growing(GOOD, ADD, 4, Kind.ULTIMAS, lambda m: True),
    "tonel": _growing(RARE, ADD, 1, Kind.WON, lambda m: not m.tantos),
    "colmena": _growing(RARE, ADD, 3, Kind.WON, lambda m: m.in_a_row == 2),
    "geranio": _growing(GOOD, ADD, 2, Kind.WON, lambda m: m.mine.number == SOTA),
}
