"""How fast the kernel plays out, and how long each level thinks, on one core.

    python -m benchmarks.speed [--uncompiled]

Times are the processor's, so other work on the machine hardly moves them.
"""

import argparse
import sys
from collections.abc import Callable
from itertools import pairwise
from random import Random
from statistics import fmean, median, quantiles
from time import process_time


def playout_rates(deals: int) -> None:
    """Whole deals of 40 cards, each with its own shuffle."""
    from game.logic.bots.coding import dealt_position
    from game.logic.bots.loaded_kernel import kernel
    from game.logic.guinote.match import first_deal
    from game.storage.weights import load_engine

    rng, networks = Random(1), load_engine().networks()
    assert networks is not None
    policy = networks.policy
    starts = [dealt_position(first_deal(rng)) for _ in range(deals)]

    def rate(play_out: Callable[[kernel.Position], None], count: int) -> float:
        positions = [start.copy() for start in starts[:count]]
        began = process_time()
        for position in positions:
            play_out(position)
        return count / (process_time() - began)

    print(f"playouts by rule: {rate(kernel.play_out_by_habit, deals):,.0f} a second")
    by_policy = rate(lambda position: kernel.play_out_by_policy(position, policy), deals // 20)
    print(f"playouts by policy: {by_policy:,.0f} a second")


def move_times(partidas: int) -> None:
    """Of the moves with a choice of cards, and of the stretches between looks at the stop flag."""
    from game.logic.bots.duplicate import play_partida
    from game.logic.bots.levels import Level
    from game.logic.coach.hint import explained
    from game.logic.coach.reasons import Reason
    from game.logic.guinote.moves import Move
    from game.logic.guinote.view import View
    from game.storage.weights import load_engine

    engine = load_engine()

    class Timed:
        def __init__(self, level: Level) -> None:
            self.level = level
            self.moves: list[float] = []
            self.gaps: list[float] = []
            self.unexplained = 0

        def declaration(self, view: View) -> Move | None:
            return engine.declaration(self.level, view)

        def choose(self, view: View, rng: Random) -> Move:
            marks = [process_time()]

            def stop() -> bool:
                marks.append(process_time())
                return False

            move = engine.choose(self.level, view, rng, stop)
            stop()
            if len(view.legal_moves()) > 1:
                self.moves.append(1000 * (marks[-1] - marks[0]))
                self.gaps += [1000 * (later - sooner) for sooner, later in pairwise(marks)]
                self.unexplained += explained(view, move).reason is Reason.BEST_CHANCE
            return move

    for level in Level:
        timed = Timed(level)
        for partida in range(partidas):
            play_partida((timed, timed), f"speed {partida}")
        moves = timed.moves
        print(
            f"{level}, {len(moves):,} moves, in ms: median {median(moves):.1f}, "
            f"mean {fmean(moves):.1f}, p99 {quantiles(moves, n=100)[-1]:.1f}, "
            f"longest {max(moves):.1f}; longest deaf to a stop {max(timed.gaps):.1f}; "
            f"with no particular reason {timed.unexplained / len(moves):.1%}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Times the computer players.")
    parser.add_argument("--uncompiled", action="store_true", help="ignore the compiled kernel")
    uncompiled = parser.parse_args().uncompiled
    if uncompiled:
        # This makes importing it fail, which is why the game is imported only afterwards.
        sys.modules["game.logic.bots.kernel._compiled"] = None  # type: ignore[assignment]
    playout_rates(1000 if uncompiled else 40_000)
    move_times(8 if uncompiled else 30)


if __name__ == "__main__":
    main()
