"""What a night holds in store: its places, targets, regulars and offers (V9-V12, V15, V16).

Whatever is drawn by lot here follows from the run's seed, so asking again gives the same answer.
"""

from collections.abc import Collection
from random import Random

from game.logic.arcade.amulets import AMULETS, Rarity
from game.logic.arcade.twists import NO_TWIST, TWISTS, WHOLE, Twist
from game.logic.bots.regulars import REGULARS

TABLES_A_PLACE, TABLES = 3, 9
# The circuit's places, for each difficulty.
NIGHTS = (("kitchen", "bar", "fiestas"), ("bar", "casino", "fiestas"), ("casino", "fair", "final"))

_TARGETS = (
    (140, 200, 300, 600, 1200, 2400, 4700, 8600, 15_000),
    (160, 240, 380, 800, 1700, 3500, 7000, 13_000, 23_000),
    (180, 280, 460, 1100, 2400, 5000, 10_000, 19_000, 34_000),
)
_RISE_BEYOND_THE_WIN = 1.5
_AGAINST_THE_GENTLER = 80  # In percent.

_WEAKEST_FIRST = tuple(REGULARS)
# For each place: who may be the gentler rival, the harder one, and the host.
_GENTLE = _WEAKEST_FIRST[0:4], _WEAKEST_FIRST[2:6], _WEAKEST_FIRST[4:8]
_HARD = _WEAKEST_FIRST[4:8], _WEAKEST_FIRST[6:10], _WEAKEST_FIRST[8:12]
_HOSTS = _WEAKEST_FIRST[0:4], _WEAKEST_FIRST[4:8], _WEAKEST_FIRST[8:12]

PLAIN_OFFER = Rarity.COMMON, Rarity.COMMON, Rarity.GOOD
RARER_OFFER = Rarity.GOOD, Rarity.GOOD, Rarity.RARE


def place_of(night: int, table: int) -> str:
    """Tables count from 0. Beyond the win, the night goes round its places again."""
    places = NIGHTS[night]
    return places[table // TABLES_A_PLACE % len(places)]


def is_hosts(table: int) -> bool:
    return table % TABLES_A_PLACE == TABLES_A_PLACE - 1


def host_of(seed: int, table: int) -> str:
    """Of the place that the table is in."""
    place = table // TABLES_A_PLACE
    return Random(f"host {seed} {place}").choice(
        _HOSTS[place] if table < TABLES else _WEAKEST_FIRST
    )


def rivals_at(seed: int, table: int) -> tuple[str, ...]:
    """The host alone, or the gentler and the harder. Nobody comes twice in one place."""
    host, (place, turn) = host_of(seed, table), divmod(table, TABLES_A_PLACE)
    if is_hosts(table):
        return (host,)
    lots = Random(f"rivals {seed} {place}")
    pools = (each[min(place, len(each) - 1)] for each in (_GENTLE, _HARD))
    return tuple(lots.sample([name for name in pool if name != host], 2)[turn] for pool in pools)


def twist_at(seed: int, table: int) -> Twist:
    return TWISTS[host_of(seed, table)] if is_hosts(table) else NO_TWIST


def target_at(night: int, seed: int, table: int, gentle: bool = False) -> int:
    """`gentle` is against the gentler of two rivals."""
    beyond = max(0, table + 1 - TABLES)
    usual = _TARGETS[night][table - beyond] * _RISE_BEYOND_THE_WIN**beyond
    share = _AGAINST_THE_GENTLER if gentle else twist_at(seed, table).target
    return _round_figure(usual * share / WHOLE)


def offer(
    seed: int, table: int, rarities: tuple[Rarity, ...], held: Collection[str]
) -> tuple[str, ...]:
    """One amulet of each rarity asked for, all different, and none that is held."""
    names = [*AMULETS]
    Random(f"offer {seed} {table}").shuffle(names)
    offered: list[str] = []
    for rarity in rarities:
        free = (name for name in names if name not in held and name not in offered)
        offered.append(next(name for name in free if AMULETS[name].rarity is rarity))
    return tuple(offered)


def _round_figure(amount: float) -> int:
    """To two figures, and never finer than tens."""
    whole = round(amount)
    return round(whole, min(-1, 2 - len(str(whole))))
