"""Fits the three numbers with which the kernel's outcome.py values the totals carried to vueltas.

python -m tools.training.fit_vueltas
"""

from collections import Counter
from itertools import product
from math import exp, log, sqrt
from random import Random

from game.logic.bots.coding import dealt_position
from game.logic.bots.loaded_kernel import kernel
from game.logic.bots.weights import unpack_weights
from game.logic.guinote.board import TARGET
from game.logic.guinote.cards import DECK
from game.logic.guinote.deal import new_deal
from game.logic.shuffle import shuffled
from game.storage.weights import WEIGHTS_FILE

PARTIDAS = 60_000
Races = Counter[tuple[int, int, bool]]  # The leaders' total, the dealers', and if the leaders won.


def self_play() -> Races:
    policy, rng = kernel.Policy(unpack_weights(WEIGHTS_FILE.read_bytes())[0]), Random(1)

    def finish(carried: tuple[int, int]) -> tuple[int, int, list[int]]:
        position = dealt_position(new_deal(shuffled(DECK, rng), 3, carried))
        kernel.play_out_by_policy(position, policy)
        last_trick, _, winner, *points = position.summary()
        return last_trick, winner, points

    races: Races = Counter()
    for _ in range(PARTIDAS):
        dealer, winner, points = finish((0, 0))
        if winner < 0:
            carried = points[1 - dealer % 2], points[dealer % 2]
            races[*carried, finish(carried)[1] == 0] += 1
    return races


def log_loss(races: Races, steepness: float, head_start: float, lead_worth: float) -> float:
    loss = 0.0
    for (leaders, dealers, won), count in races.items():
        gap = sqrt(TARGET - dealers + head_start) - sqrt(TARGET - leaders + head_start)
        loss += count * log(1 + exp((steepness * gap + lead_worth) * (-1 if won else 1)))
    return loss / races.total()


def main() -> None:
    races = self_play()
    grid = product(
        (step / 40 for step in range(16, 56)),
        (0, 10, 20, 40, 80),
        (step / 25 for step in range(-8, 9)),
    )
    best = min(grid, key=lambda numbers: log_loss(races, *numbers))
    print("steepness {}, head start {}, lead worth {}".format(*best))
    print(f"log loss {log_loss(races, *best):.4f} over {races.total():,} vueltas")


if __name__ == "__main__":
    main()
