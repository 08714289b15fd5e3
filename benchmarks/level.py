"""What each computer player gives away in a deal, and how few deals put the levels in order.

    python -m benchmarks.level --journal FILE [--rounds N] [--seed N] [--mano-a-mano]

In a round every player sits down, among others drawn by lot, and every seat is judged. The journal
keeps each partida, so a run that was stopped goes on from it, and --rounds 0 only reports.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

import msgspec

from game.logic.bots.duplicate import Z_95, play_deal
from game.logic.bots.engine import BotEngine, never
from game.logic.bots.regulars import REGULARS
from game.logic.guinote.board import STANDARD, HouseRule
from game.logic.guinote.match import first_deal, vueltas_after
from game.logic.level.judged_deal import JudgedDeal
from game.logic.level.judging import judged
from game.logic.level.ladder import GIVEN_AWAY, USUAL_STAKE, given_away, nearest_regular
from game.logic.prizes.bot_deals import SeatedBots
from game.storage.weights import load_engine

_LEVELS = "easy", "normal", "remedios"  # She is expert itself.
# Easy and normal sit four times, since the order turns on them.
_PLAYERS = {4: (*REGULARS, *_LEVELS[:2] * 4), 2: _LEVELS[:2]}
_CAREERS = 10_000
_RESAMPLES = 200
_OTHER_POOLS = 20
_LENGTHS = 6, 8, 10, 12, 20

Deals = Sequence[JudgedDeal]


class Sample(NamedTuple):
    bot: str
    seats: int
    cards: JudgedDeal


def partida(engine: BotEngine, bots: Sequence[str], seed: str) -> Iterator[Sample]:
    shuffler, players = Random(f"cards {seed}"), SeatedBots(engine, bots, never)
    deal = first_deal(shuffler, STANDARD if len(bots) == 4 else frozenset({HouseRule.TWO_PLAYERS}))
    while True:
        deal = play_deal(deal, (players, players), Random(seed))
        for seat, bot in enumerate(bots):
            if (cards := judged(engine, deal, seat, never)) and cards.choices:
                yield Sample(bot, len(bots), cards)
        if deal.board.winner is not None:
            return
        deal = vueltas_after(deal.board, shuffler)


def tables(rounds: int, seats: int, seed: int) -> Iterator[tuple[str, list[str]]]:
    players = _PLAYERS[seats]
    for number in range(rounds):
        order = Random(f"{seed} {number}").sample(players, len(players))
        for first in range(0, len(order), seats):
            yield f"{seed} {seats} {number} {first}", order[first : first + seats]


def plain_mean(deals: Deals) -> float:
    """Of `given_away` as `tapete review --json` has it, in points."""
    return 100 * sum(each.cost for deal in deals for each in deal.departures) / len(deals)


def of_regular_named(deals: Deals) -> float:
    return GIVEN_AWAY[nearest_regular(given_away(deals))]


def in_order(
    pools: Sequence[Deals], length: int, measure: Callable[[Deals], float], rng: Random
) -> float:
    """The share of careers, drawn with replacement, in which each gives away less than the last."""
    careers = ([measure(rng.choices(pool, k=length)) for pool in pools] for _ in range(_CAREERS))
    return fmean(all(more > less for more, less in pairwise(each)) for each in careers)


def summary(deals: Deals, rng: Random) -> str:
    spread = stdev(given_away(rng.choices(deals, k=len(deals))) for _ in range(_RESAMPLES))
    figure = f"{given_away(deals):4.1f} ± {Z_95 * spread:.1f}"
    return f"{figure} in {len(deals)} deals; plain mean {plain_mean(deals):.1f}"


def report(samples: Sequence[Sample], rng: Random) -> None:
    deals: defaultdict[tuple[int, str], list[JudgedDeal]] = defaultdict(list)
    for each in samples:
        deals[each.seats, each.bot].append(each.cards)
    for (seats, bot), own in sorted(deals.items(), key=lambda d: (d[0][0], given_away(d[1]))):
        print(f"{bot:9} {seats} seats: {summary(own, rng)}; shipped: {GIVEN_AWAY.get(bot, '-')}")
    pools = [deals[4, bot] for bot in _LEVELS]
    if not all(pools):
        return
    stake = fmean(each.cards.stake for each in samples if each.seats == 4)
    print(f"The usual stake: {stake:.3f}; shipped: {USUAL_STAKE}")
    print("In order by the figure, by the regular named, and by the plain mean:")
    for length in _LENGTHS:
        measures = given_away, of_regular_named, plain_mean
        print(f"{length:2} deals", *(f"{in_order(pools, length, m, rng):.1%}" for m in measures))
    others = ([rng.choices(pool, k=len(pool)) for pool in pools] for _ in range(_OTHER_POOLS))
    doubt = Z_95 * stdev(in_order(other, 12, given_away, rng) for other in others)
    print(f"With other deals, the figure's share in 12 might differ by {doubt:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--journal", type=Path, required=True)
    parser.add_argument("--rounds", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--mano-a-mano", action="store_true")
    options = parser.parse_args()
    journal: Path = options.journal
    lines = journal.read_text().splitlines() if journal.exists() else []
    done = dict(msgspec.json.decode(line, type=tuple[str, list[Sample]]) for line in lines)
    engine = load_engine()
    for seed, bots in tables(options.rounds, 2 if options.mano_a_mano else 4, options.seed):
        if seed not in done:
            done[seed] = list(partida(engine, bots, seed))
            with journal.open("ab") as file:
                file.write(msgspec.json.encode((seed, done[seed])) + b"\n")
    report([each for samples in done.values() for each in samples], Random(options.seed))


if __name__ == "__main__":
    main()
