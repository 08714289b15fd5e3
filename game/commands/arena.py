"""`tapete arena`: duplicate partidas between two computer players."""

import json
import signal
import sys
from argparse import ArgumentParser, Namespace
from functools import cache, partial

from game.commands import flags
from game.commands.pool import in_order
from game.logic.bots.duplicate import Computer, Contestant, RandomPlayer, play_pair, share_of
from game.logic.bots.regulars import BOT_NAMES
from game.storage.weights import load_engine

RANDOM = "random"
CONTESTANTS = (*BOT_NAMES, RANDOM)
_PROGRESS_LINES = 10


def describe(parser: ArgumentParser) -> None:
    parser.description = "Plays duplicate partidas between two players."
    add, count = parser.add_argument, flags.whole(1)
    flags.add_json(parser)
    flags.add_seed(parser)
    for side in "ab":
        add(side, choices=CONTESTANTS, metavar=side.upper(), help=", ".join(CONTESTANTS))
    add("--pairs", type=count, default=100, metavar="N", help="default: 100")
    add("--jobs", type=count, default=1, metavar="N", help="default: 1")


def run(options: Namespace) -> int:
    return run_arena(options.a, options.b, options.pairs, options.seed, options.jobs, options.json)


@cache
def contestant(name: str) -> Contestant:
    return RandomPlayer() if name == RANDOM else Computer(load_engine(), name)


def run_arena(a: str, b: str, pairs: int, seed: int, jobs: int, as_json: bool) -> int:
    """Plays the match and prints A's share. Returns the exit status."""
    if problem := _problem(a, b, pairs, jobs):
        print(f"tapete arena: {problem}", file=sys.stderr)
        return 2
    wins: list[int] = []
    try:
        for won in in_order(partial(_play, a, b, seed), range(pairs), jobs):
            wins.append(won)
            show_progress(wins, pairs)
    except KeyboardInterrupt:
        print(f"\ntapete arena: interrupted after {len(wins)} pairs", file=sys.stderr)
        return 128 + signal.SIGINT
    result = share_of(wins)
    if as_json:
        match = {"a": a, "b": b, "seed": seed, "pairs": pairs, "partidas": 2 * pairs}
        interval = [round(result.low, 4), round(result.high, 4)]
        print(json.dumps({**match, "wins": sum(wins), "share": result.share, "interval": interval}))
    else:
        print(f"{a} won {sum(wins)} of {2 * pairs} partidas against {b}: {result}")
    return 0


def _problem(a: str, b: str, pairs: int, jobs: int) -> str | None:
    for name in (a, b):
        if name not in CONTESTANTS:
            return f"{name!r} is not a player: choose from {', '.join(CONTESTANTS)}"
    return "--pairs and --jobs must be 1 or more" if min(pairs, jobs) < 1 else None


def _play(a: str, b: str, seed: int, index: int) -> int:
    return play_pair(contestant(a), contestant(b), seed, index)


def show_progress(wins: list[int], pairs: int) -> None:
    """One line that rewrites itself on a terminal, and a few plain lines in a log."""
    done = len(wins)
    line = f"{done}/{pairs} pairs, {50 * sum(wins) / done:5.1f} %"
    if sys.stderr.isatty():
        print(f"\r{line}", end="\n" if done == pairs else "", file=sys.stderr, flush=True)
    elif done * _PROGRESS_LINES // pairs > (done - 1) * _PROGRESS_LINES // pairs:
        print(line, file=sys.stderr, flush=True)
