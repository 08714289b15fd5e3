"""Simulates the circuit, with easy, normal and expert in the player's seat.

python -m benchmarks.prizes [--tries N] [--only TOURNAMENT] [--level LEVEL] [--by-ratings]
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from random import Random
from statistics import fmean

from game.logic.bots.engine import BotEngine, never
from game.logic.bots.levels import Level
from game.logic.bots.regulars import rating_of
from game.logic.guinote.deal import Deal
from game.logic.prizes.bot_deals import SeatedBots, whole_partida
from game.logic.prizes.bracket import drawn_sheet
from game.logic.prizes.circuit import BY_NAME, TOURNAMENTS, Tournament, partners
from game.storage.weights import load_engine

Decider = Callable[[Sequence[str], str], bool]  # Whether seat 0 wins, given the ways and a seed.


def partida(engine: BotEngine, bot_names: Sequence[str], seed: str) -> list[Deal]:
    """Each level is dealt the same cards, so that they differ by less luck."""
    return whole_partida(
        SeatedBots(engine, bot_names, never), Random(f"cards {seed}"), Random(seed)
    )


def by_play(engine: BotEngine, bot_names: Sequence[str], seed: str) -> bool:
    return partida(engine, bot_names, seed)[-1].board.winner == 0


def by_ratings(bot_names: Sequence[str], seed: str) -> bool:
    """A pair's rating is the mean of its players', and 400 between pairs are odds of ten to one."""
    ours, theirs = (fmean(map(rating_of, bot_names[pair::2])) for pair in (0, 1))
    return bool(Random(seed).random() < 1 / (1 + 10 ** ((theirs - ours) / 400)))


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tries", type=int, default=100)
    parser.add_argument("--only", choices=BY_NAME, action="append")
    parser.add_argument("--level", type=Level, action="append")
    parser.add_argument("--by-ratings", action="store_true", help="by lot, with no cards")
    circuit(load_engine(), parser.parse_args())


if __name__ == "__main__":
    main()
