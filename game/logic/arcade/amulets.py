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
_WON, _LOST = (Kind.WON,), (Kind.LOST,)


def _always(moment: Moment, count: int) -> int:
    return 1


def _for_each_counted(moment: Moment, count: int) -> int:
    return count


def _each(suit: Suit) -> Callable[[Moment, int], int]:
    return lambda moment, _: moment.of_suit(suit)


def _won_with(number: int) -> Callable[[Moment, int], int]:
    return lambda moment, _: moment.mine.number == number


def _growing(
    rarity: Rarity,
    effect: Effect,
    amount: int,
    at: tuple[Kind, ...],
    when: Callable[[Moment], bool],
) -> Amulet:
    def recount(moment: Moment, count: int) -> int:
        return count + (moment.kind in at and when(moment))

    pays_at = () if effect is START else _WON
    return Amulet(rarity, effect, amount, _for_each_counted, pays_at, recount, grows=True)


def _losses_since_a_win(moment: Moment, count: int) -> int:
    return count + 1 if moment.kind is Kind.LOST else 0


def _worth_guarding(moment: Moment) -> bool:
    return moment.multiplier >= 3 and moment.multiplier > moment.start


def _guarded(moment: Moment, count: int) -> int:
    return count + (moment.kind is Kind.LOST and _worth_guarding(moment))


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
    "abanico": Amulet(COMMON, ADD, 8, lambda m, _: m.numbered(*FIGURES)),
    "jamon": Amulet(COMMON, ADD, 25, lambda m, _: m.numbered(AS, TRES)),
    "botijo": Amulet(COMMON, ADD, 15, lambda m, _: not m.tantos),
    "alpargatas": Amulet(COMMON, ADD, 6, lambda m, _: m.led),
    "candil": Amulet(COMMON, ADD, 25, lambda m, _: m.arrastre),
    "dedal": Amulet(COMMON, ADD, 10, lambda m, _: not m.mine.points),
    "paella": Amulet(COMMON, ADD, 8, _changes_suit),
    "tijeras": Amulet(
        COMMON, ADD, 50, lambda m, _: m.with_trump and m.theirs.suit != m.trump and not m.led
    ),
    "guindilla": Amulet(RARE, ADD, 120, _won_with(2)),
    "hucha": Amulet(GOOD, ADD, 35, _for_each_counted, recount=_losses_since_a_win),
    "cesta": Amulet(COMMON, ADD, 7, _always, _LOST),
    "gallo": Amulet(COMMON, TIMES, 3, lambda m, _: m.number <= 6),
    "herradura": Amulet(GOOD, TIMES, 7, _won_with(CABALLO)),
    "cabezudo": Amulet(GOOD, TIMES, 7, _won_with(REY)),
    "castanuelas": Amulet(GOOD, TIMES, 10, lambda m, _: m.mine.number == m.theirs.number),
    "bandurria": Amulet(COMMON, TIMES, 4, _always, (Kind.CANTE,)),
    "campana": Amulet(GOOD, TIMES, 5, lambda m, _: m.number > TRICKS - 3, (Kind.WON, Kind.ULTIMAS)),
    "ajos": Amulet(RARE, TIMES, 4, _keeps_to_the_suit),
    "reloj": Amulet(GOOD, TIMES, 3, lambda m, _: m.in_a_row % 3 == 2),
    "cencerro": Amulet(GOOD, TIMES, 5, lambda m, _: not m.led and m.mine.suit == m.theirs.suit),
    "gato": Amulet(GOOD, TIMES, 4, lambda m, _: m.number > 1 and not m.in_a_row),
    "almirez": Amulet(GOOD, TIMES, 8, lambda m, _: m.theirs.number in (AS, TRES)),
    "naranja": Amulet(RARE, TIMES, 5, lambda m, _: m.mine.suit == Suit.OROS),
    "cachirulo": Amulet(RARE, TIMES, 3, lambda m, _: not m.with_trump),
    "cohete": Amulet(RARE, TIMES, 3, lambda m, _: m.multiplier >= 4),
    "tambor": Amulet(RARE, RAISE, 2, _always),
    "escalera": Amulet(GOOD, RAISE, 3, _climbs),
    "sifon": Amulet(COMMON, RAISE, 3, lambda m, _: m.with_trump),
    "bota": Amulet(GOOD, RAISE, 3, lambda m, _: m.mine.suit == Suit.COPAS),
    "estampa": Amulet(GOOD, KEEP, 2, lambda m, n: n < 2 and _worth_guarding(m), _LOST, _guarded),
    "paraguas": Amulet(GOOD, KEEP, 0, lambda m, _: m.theirs.suit == m.trump, _LOST),
    "llave": Amulet(GOOD, KEEP, 0, lambda m, _: m.mine.number in FIGURES, _LOST),
    "manta": Amulet(COMMON, HALVE, 0, _always, _LOST),
    "silla": Amulet(RARE, START, 2, _always, ()),
    "guitarra": _growing(RARE, START, 2, (Kind.CANTE,), lambda m: True),
    "olivo": _growing(RARE, ADD, 3, _WON + _LOST, lambda m: m.number == TRICKS),
    "tonel": _growing(RARE, ADD, 1, _WON, lambda m: not m.tantos),
    "colmena": _growing(RARE, ADD, 2, _WON, lambda m: m.in_a_row == 2),
    "geranio": _growing(RARE, ADD, 2, _WON, lambda m: m.mine.number == SOTA),
}
