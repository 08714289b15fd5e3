"""The arena, with the opponents that are kept only for measuring.

    python -m benchmarks.matches expert baseline --pairs 1000 --seed 9001
    python -m benchmarks.matches expert baseline --partner baseline
    python -m benchmarks.matches expert other --other "python OLD/main.py" [--same-luck]

With --journal each pair's result is kept in a file, and a match that was stopped goes on from it.
"""

import argparse
from functools import cache, partial
from pathlib import Path

from benchmarks.baseline import Baseline
from benchmarks.opponents import Advised, FlatMonteCarlo, Partnered, SameLuck
from game.commands import arena
from game.commands.pool import in_order
from game.logic.bots.duplicate import Contestant, play_pair, share_of
from game.logic.guinote.board import HouseRule

NAMES = (*arena.CONTESTANTS, "baseline", "flat", "ismcts")


@cache
def contestant(name: str, command: str = "") -> Contestant:
    if name == "other":
        return Advised(command, arena.contestant("expert"))
    if name == "flat":
        return FlatMonteCarlo()
    if name == "ismcts":
        from benchmarks.ismcts import Ismcts  # Only this opponent needs OpenSpiel.

        return Ismcts()
    return Baseline() if name == "baseline" else arena.contestant(name)


def _play(options: argparse.Namespace, index: int) -> int:
    a, b = contestant(options.a), contestant(options.b, options.other)
    if options.partner:
        # Each takes the first seat in turn.
        both = a, contestant(options.partner)
        a = Partnered(both[index % 2], both[1 - index % 2])
    if options.same_luck:
        a = SameLuck(a)
    watch = b.watch if isinstance(b, Advised) else None
    return play_pair(a, b, options.seed, index, frozenset(options.rule), watch)


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays duplicate partidas between two players.")
    parser.add_argument("a", choices=NAMES)
    parser.add_argument("b", choices=(*NAMES, "other"))
    parser.add_argument("--partner", choices=NAMES, help="a's partner, if not another like it")
    parser.add_argument("--other", default="tapete", metavar="COMMAND", help="runs the other build")
    parser.add_argument("--same-luck", action="store_true", help="a uses the other build's seed")
    parser.add_argument("--pairs", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--rule", type=HouseRule, choices=HouseRule, action="append", default=[])
    parser.add_argument("--journal", type=Path, help="one digit a pair; use one file a match")
    options = parser.parse_args()
    journal: Path | None = options.journal
    kept = journal.read_text()[: options.pairs] if journal and journal.exists() else ""
    wins = [int(digit) for digit in kept]
    play = partial(_play, options)
    for won in in_order(play, range(len(wins), options.pairs), options.jobs):
        wins.append(won)
        arena.show_progress(wins, options.pairs)
        if journal:
            with journal.open("a") as file:
                file.write(str(won))
    print(f"{options.a} against {options.b}, {len(wins)} pairs: {share_of(wins)}")


if __name__ == "__main__":
    main()
