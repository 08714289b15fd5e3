"""Simulates the circuit and the two measures, with easy, normal and expert in the player's seat.

python -m benchmarks.prizes circuit [--tries N] [--only TOURNAMENT] [--level LEVEL] [--by-ratings]
python -m benchmarks.prizes measures [--partidas N] [--judged N]
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise, product
from random import Random
from statistics import fmean

from game.logic.bots.engine import BotEngine, never
from game.logic.bots.levels import Level
from game.logic.bots.regulars import rating_of
from game.logic.coach.review import chance_given_away
from game.logic.guinote.deal import Deal
from game.logic.prizes.bot_deals import SeatedBots, whole_partida
from game.logic.prizes.bracket import drawn_sheet
from game.logic.prizes.circuit import BY_NAME, TOURNAMENTS, Tournament, partners
from game.logic.prizes.rating import Outcome, break_even_rating, given_away, rating, winning_chance
from game.storage.weights import load_engine

_TABLE = (Level.NORMAL,) * 3
_CAREERS = 500
_LENGTHS = (3, 5, 10, 20, 30, 50, 100, 200, 400, 900)

Decider = Callable[[Sequence[str], str], bool]  # Whether seat 0 wins, given the ways and a seed.


def partida(engine: BotEngine, bot_names: Sequence[str], seed: str) -> list[Deal]:
    """Each level is dealt the same cards, so that they differ by less luck."""
    return whole_partida(
        SeatedBots(engine, bot_names, never), Random(f"cards {seed}"), Random(seed)
    )


def by_play(engine: BotEngine, bot_names: Sequence[str], seed: str) -> bool:
    return partida(engine, bot_names, seed)[-1].board.winner == 0


def by_ratings(bot_names: Sequence[str], seed: str) -> bool:
    return Random(seed).random() < winning_chance(
        rating_of(bot_names[0]), break_even_rating(bot_names[1:])
    )


def one_try(
    first_wins: Decider, level: Level, tournament: Tournament, seed: str
) -> tuple[bool, int]:
    """Whether it is won with the best partner to be had, and in how many partidas."""
    earlier = [each.name for each in TOURNAMENTS[: TOURNAMENTS.index(tournament)]]
    sheet, played = drawn_sheet(tournament, partners(earlier)[-1], Random(seed)), 0
    while (own := sheet.own_tie) is not None:
        tie = own if sheet.other_table is None else sheet.other_table
        bot_names = [bot or level for bot in sheet.seats(tie)]
        won = first_wins(bot_names, f"{seed} {tie} {sum(sheet.scores[tie])}")
        sheet = sheet.after_partida(tie, 0 if won else 1)
        played += tie == own
    return sheet.won, played


def circuit(engine: BotEngine, options: argparse.Namespace) -> None:
    decide = by_ratings if options.by_ratings else partial(by_play, engine)
    for name, level in product(options.only or BY_NAME, options.level or Level):
        seeds = (f"{options.seed} {name} {number}" for number in range(options.tries))
        tries = [one_try(decide, level, BY_NAME[name], seed) for seed in seeds]
        wins, lengths = zip(*tries, strict=True)
        print(
            f"{name:8} {level:7} won {sum(wins)} of {options.tries} ({fmean(wins):.0%})", end="; "
        )
        print(f"{fmean(lengths):.1f} partidas a try, at most {max(lengths)}", flush=True)


def in_order(scores: Sequence[Callable[[int], float]], length: int) -> float:
    """The share of careers of that length in which the levels' scores rise in turn."""
    careers = ([score(length) for score in scores] for _ in range(_CAREERS))
    return fmean(all(lower < higher for lower, higher in pairwise(each)) for each in careers)


def measures(engine: BotEngine, options: argparse.Namespace) -> None:
    """Careers are drawn, with replacement, from the partidas that were really played."""
    rng = Random(options.seed)
    by_results: list[Callable[[int], float]] = []
    by_cards: list[Callable[[int], float]] = []
    for level in Level:
        seeds = (f"{options.seed} {number}" for number in range(options.partidas))
        played = [partida(engine, (level, *_TABLE), seed) for seed in seeds]
        outcomes = [Outcome(deals[-1].board.winner == 0, _TABLE) for deals in played]
        costs = [
            [100 * (chance_given_away(engine, deal, 0) or 0) for deal in deals]
            for deals in played[: options.judged]
        ]
        each_deal = [cost for deals in costs for cost in deals]
        print(f"{level:7} won {fmean(each.won for each in outcomes):.1%}", end="; ")
        print("rating {:.0f} ± {:.0f}".format(*rating(outcomes)), end="; ")
        print("gave away {:.1f} ± {:.1f}".format(*given_away(each_deal) or (0, 0)), end=" ")
        print(f"in each of {len(each_deal)} deals", flush=True)

        def rated(length: int, pool: list[Outcome] = outcomes) -> float:
            return rating(rng.choices(pool, k=length)).value

        def kept(length: int, pool: list[list[float]] = costs) -> float:
            career = [cost for deals in rng.choices(pool, k=length) for cost in deals]
            return -sum(career) / len(career)

        by_results.append(rated)
        by_cards.append(kept)
    for length in _LENGTHS:
        shares = in_order(by_results, length), in_order(by_cards, length)
        print(f"{length:3} partidas: in order by rating {shares[0]:.0%}, by cards {shares[1]:.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("circuit", "measures"))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tries", type=int, default=100)
    parser.add_argument("--only", choices=BY_NAME, action="append")
    parser.add_argument("--level", type=Level, action="append")
    parser.add_argument("--by-ratings", action="store_true", help="by lot, with no cards")
    parser.add_argument("--partidas", type=int, default=600)
    parser.add_argument("--judged", type=int, default=50, help="how many of them")
    options = parser.parse_args()
    (circuit if options.what == "circuit" else measures)(load_engine(), options)


if __name__ == "__main__":
    main()
