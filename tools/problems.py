"""Mines assets/problems.jsonl from self-play: `python -m tools.problems`."""

import argparse
import json
from collections.abc import Iterator, Mapping
from itertools import count
from random import Random
from typing import NamedTuple

from game.logic.bots.duplicate import any_declaration, play_deal
from game.logic.bots.knowledge import Knowledge
from game.logic.bots.loaded_kernel import kernel
from game.logic.guinote.board import TARGET, pair_of
from game.logic.guinote.cards import REY, SOTA, Card, Suit
from game.logic.guinote.deal import Deal, apply, new_deal
from game.logic.guinote.match import first_deal
from game.logic.guinote.moves import Move, Play
from game.logic.guinote.record import positions
from game.logic.guinote.view import View
from game.logic.prizes.problems import (
    GRADES,
    SOLVER,
    Analysis,
    Problem,
    choices,
    saving_total,
    to_line,
)
from game.storage.problems import PROBLEMS_FILE

_WANTED = dict(zip(GRADES, (24, 30, 30, 24, 18), strict=True))
_PLAIN_SHARE = (
    1 / 3
)  # That the obvious card may solve. With none, "never that one" would solve all.
_SAVING_SHARE = 1 / 2
_NEAR = 22  # A deal that ended further than this from the goal is not worth solving.
_MOST_POSITIONS = 5000  # In a proof. The defence must answer at once on an old laptop.


class Find(NamedTuple):
    problem: Problem
    answer: Card
    plain: bool  # Whether the answer is the obvious card.
    positions: int  # In its proof, which is a fair guide to how hard it is.


class ByHabit:
    """Plays the obvious card: the one that normal's rules of thumb name."""

    def declaration(self, view: View) -> Move | None:
        return any_declaration(view)

    def choose(self, view: View, rng: Random) -> Move:
        knowledge = Knowledge(view)
        return Play(knowledge.coding.cards[kernel.usual_card(knowledge.position)])


def self_play(seed: int) -> Iterator[Deal]:
    player = ByHabit()
    for number in count():
        rng = Random(f"problems {seed} {number}")
        yield play_deal(first_deal(rng), (player, player), rng)


def turned(deal: Deal, by: int) -> Deal:
    """The same deal with everybody moved so many seats on."""
    board = deal.board
    moved = new_deal(deal.deck, (board.dealer + by) % board.seats)
    for seat, move in board.moves:
        moved = apply(moved, (seat + by) % board.seats, move)
    return moved


def cante_left(deal: Deal) -> bool:
    unsung = set(Suit) - {cante.suit for cante in deal.board.cantes}
    return any(
        Card(REY, suit) in hand and Card(SOTA, suit) in hand
        for hand in deal.hands
        for suit in unsung
    )


def close_endings(deal: Deal) -> Iterator[tuple[Deal, int, Card]]:
    """Each lead of the arrastre with a goal in doubt, and the card that was led, the last first."""
    save = saving_total(deal)
    totals = deal.board.points
    # Where both pairs can pass 101, the últimas decide and no total is the goal (G21).
    if save > TARGET or abs(max(totals) - TARGET) > _NEAR:
        return
    for position, (seat, move) in reversed(
        list(zip(positions(deal), deal.board.moves, strict=False))
    ):
        board, pair = position.board, pair_of(seat)
        goal = TARGET if totals[pair] == max(totals) else save
        leading = board.arrastre and not board.trick and board.cantes == deal.board.cantes
        if isinstance(move, Play) and leading and board.points[pair] < goal:
            yield position, goal, move.card


def find_in(position: Deal, goal: int, obvious: Card) -> Find | None:
    """None unless exactly one card makes the goal."""
    if cante_left(position):
        return None
    problem = Problem(turned(position, SOLVER - position.board.leader), goal)
    analysis = Analysis(problem)
    good: list[Card] = []
    for card, after in choices(problem.deal).items():
        good += [card] if analysis.holds(after) else []
        if len(good) > 1 or analysis.solver.positions > _MOST_POSITIONS:
            return None
    return Find(problem, good[0], good[0] == obvious, analysis.solver.positions) if good else None


def balanced(finds: list[Find], wanted: int) -> bool:
    plain = sum(find.plain for find in finds)
    saving = sum(not find.problem.to_win for find in finds)
    return plain <= _PLAIN_SHARE * wanted and saving <= _SAVING_SHARE * wanted


def mine(seed: int, wanted: Mapping[int, int]) -> list[Find]:
    """At most one problem from a deal. The shortest come first, then the easiest to prove."""
    found: dict[int, list[Find]] = {grade: [] for grade in wanted}
    deals = self_play(seed)
    while short := {grade for grade in wanted if len(found[grade]) < wanted[grade]}:
        for position, goal, obvious in close_endings(next(deals)):
            grade = len(position.hands[0])
            find = find_in(position, goal, obvious) if grade in short else None
            if find and balanced([*found[grade], find], wanted[grade]):
                found[grade].append(find)
                break
    return [find for finds in found.values() for find in sorted(finds, key=lambda f: f.positions)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    finds = mine(parser.parse_args().seed, _WANTED)
    lines = (json.dumps(to_line(f.problem, f.answer), separators=(",", ":")) for f in finds)
    PROBLEMS_FILE.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
    missed = sum(not find.plain for find in finds)
    print(f"{len(finds)} problems. The obvious card fails in {missed}.")


if __name__ == "__main__":
    main()
