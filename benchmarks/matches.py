"""The arena, with the two opponents that are kept only for measuring.

    python -m benchmarks.matches expert baseline --pairs 1000 --seed 9001

With --journal each pair's result is kept in a file, and a match that was stopped goes on from it.
"""

import argparse
from functools import cache, partial
from pathlib import Path

from benchmarks.baseline import Baseline
from game.commands import arena
from game.commands.pool import in_order
from game.logic.bots.duplicate import Contestant, play_pair, share_of
from game.logic.guinote.board import HouseRule, Rules


@cache
def contestant(name: str) -> Contestant:
    if name == "ismcts":
        from benchmarks.ismcts import Ismcts  # Only this opponent needs OpenSpiel.

        return Ismcts()
    return Baseline() if name == "baseline" else arena.contestant(name)


def _play(a: str, b: str, seed: int, rules: Rules, index: int) -> int:
    return play_pair(contestant(a), contestant(b), seed, index, rules)


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays duplicate partidas between two players.")
    for side in "ab":
        parser.add_argument(side, choices=(*arena.CONTESTANTS, "baseline", "ismcts"))
    parser.add_argument("--pairs", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--rule", type=HouseRule, choices=HouseRule, action="append", default=[])
    parser.add_argument("--journal", type=Path, help="one digit a pair; use one file a match")
    options = parser.parse_args()
    journal: Path | None = options.journal
    kept = journal.read_text()[: options.pairs] if journal and journal.exists() else ""
    wins = [int(digit) for digit in kept]
    play = partial(_play, options.a, options.b, options.seed, frozenset(options.rule))
    for won in in_order(play, range(len(wins), options.pairs), options.jobs):
        wins.append(won)
        arena.show_progress(wins, options.pairs)
        if journal:
            with journal.open("a") as file:
                file.write(str(won))
    print(f"{options.a} against {options.b}, {len(wins)} pairs: {share_of(wins)}")


if __name__ == "__main__":
    main()
