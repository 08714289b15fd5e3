import json
from collections import Counter

import pytest

from game.logic.guinote.board import TARGET
from game.logic.guinote.cards import REY, SOTA, Card, Suit
from game.logic.guinote.record import from_record
from game.logic.guinote.view import view_of
from game.logic.prizes.arrastre_solver import Solver
from game.logic.prizes.problems import GRADES, Analysis, choices
from game.storage.problems import PROBLEMS_FILE, listings
from tools.problems import ByHabit, mine

LINES = [json.loads(line) for line in PROBLEMS_FILE.read_bytes().splitlines()]


def of_grade(tricks):
    return [listing for listing in listings() if listing.tricks == tricks]


def by_brute_force(deal):
    """Our total under perfect play, by every line through the rules and nothing else."""
    if deal.board.over:
        return deal.board.points[0]
    totals = [by_brute_force(after) for after in choices(deal).values()]
    return min(totals) if deal.board.turn % 2 else max(totals)


def test_there_are_plenty_in_every_grade_and_no_two_from_one_deal():
    grades = Counter(listing.tricks for listing in listings())
    assert sorted(grades) == list(GRADES)
    assert min(grades.values()) >= 15 and len({each.id for each in listings()}) == len(LINES) >= 120


@pytest.mark.parametrize("tricks", GRADES)
def test_p11_the_answer_and_no_other_lead_reaches_the_goal(tricks):
    for listing in of_grade(tricks):
        deal, goal = from_record(listing.record), listing.record["goal"]
        board = deal.board
        assert board.arrastre and not board.vueltas and not board.rules and board.turn == 0
        assert [len(hand) for hand in deal.hands] == [tricks] * 4
        sung = {cante.suit for cante in board.cantes}
        pairs = [{Card(REY, suit), Card(SOTA, suit)} for suit in set(Suit) - sung]
        assert not any(pair <= set(hand) for pair in pairs for hand in deal.hands)
        in_all = 130 + sum(cante.points for cante in board.cantes)
        assert goal == TARGET or in_all - goal == TARGET - 1
        solver = Solver(board, 0)
        good = [f"0:{card}" for card, after in choices(deal).items() if solver.reaches(after, goal)]
        assert good == [listing.record["answer"]]


def test_the_solver_agrees_with_trying_every_line():
    for listing in [*of_grade(2), *of_grade(3)[::3]]:
        deal = listing.problem().deal
        solver = Solver(deal.board, 0)
        for after in choices(deal).values():
            assert solver.total(after) == by_brute_force(after)


def test_p12_the_defence_holds_the_pair_to_its_least_total():
    for listing in of_grade(3)[1::8]:
        problem = listing.problem()
        analysis = Analysis(problem)
        for deal in choices(problem.deal).values():
            least = by_brute_force(deal)
            while not deal.board.over:
                deal = choices(deal)[analysis.best_card(deal)]
            assert deal.board.points[0] == least


def test_the_obvious_card_fails_in_most():
    obvious = [ByHabit().choose(view_of(from_record(line), 0), None) for line in LINES]
    failures = sum(f"0:{card}" != line["answer"] for card, line in zip(obvious, LINES, strict=True))
    assert 0.6 < failures / len(LINES) < 0.9


def test_the_miner_finds_problems_whose_answer_is_the_only_one():
    finds = mine(seed=1, wanted={3: 2})
    assert len(finds) == 2
    for problem, answer, *_ in finds:
        options = choices(problem.deal).items()
        assert [card for card, after in options if by_brute_force(after) >= problem.goal] == [
            answer
        ]
