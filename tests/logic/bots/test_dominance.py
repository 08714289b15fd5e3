"""In the last four tricks, expert plays no card that is never better and sometimes worse."""

from random import Random

import pytest

from game.logic.bots import dominance
from game.logic.bots.engine import never
from game.logic.bots.knowledge import Knowledge
from game.logic.bots.loaded_kernel import COMPILED, kernel
from game.logic.guinote.board import STANDARD, HouseRule
from game.logic.guinote.legality import playable
from game.storage.weights import load_engine
from tests.logic.bots.brute_force import dominating_cards, possible_worlds
from tests.logic.bots.deals import MANO_A_MANO, cards, case, mover, open_positions

BRAIN = load_engine()
HOUSE = frozenset(HouseRule) - MANO_A_MANO


def endings(seeds, rules, most_worlds):
    """Each with its legal cards and its worlds, where these are few enough for the brute force."""
    for deal in open_positions(seeds, rules):
        view = mover(deal)
        board, legal = view.board, playable(view.board, view.seat, view.hand)
        uncalled = board.could_call(0) or board.could_call(1)
        if board.arrastre and len(view.hand) <= 4 and len(legal) > 1 and not uncalled:
            count = kernel.Endings(Knowledge(view).position).worlds()
            if count <= most_worlds:
                worlds = possible_worlds(deal)
                assert len(worlds) == count
                yield deal, legal, worlds


def allowed(deal, legal, wanted):
    """What is played by a search that takes the wanted card whenever it is offered."""
    knowledge = Knowledge(mover(deal))
    codes = knowledge.coding.codes

    def search(offered):
        return codes[wanted] if codes[wanted] in offered else offered[0]

    played = dominance.undominated_card(knowledge, [codes[c] for c in legal], search, never)
    return knowledge.coding.cards[played]


@pytest.mark.parametrize(
    ("name", "wrong"),
    [
        ("ending-of-two", "12e"),
        ("ending-of-three", "11o"),
        ("ending-with-a-caballo", "7c"),
        ("ending-of-four", "11b"),
    ],
)
def test_expert_and_the_hint_no_longer_play_these_dominated_cards(name, wrong):
    deal = case(name)
    view, worlds = mover(deal), possible_worlds(deal)
    assert dominating_cards(deal, *cards(wrong), worlds)
    played = {BRAIN.choose("expert", view, Random(seed)).card for seed in range(3)}
    for card in {*played, BRAIN.card(view, Random(3), never)}:
        assert not dominating_cards(deal, card, worlds)


@pytest.mark.parametrize("rules", [STANDARD, HOUSE, MANO_A_MANO], ids=["four", "house", "two"])
def test_a_card_is_ruled_out_if_and_only_if_the_rules_show_it_dominated(rules):
    ruled_out = 0
    for deal, legal, worlds in endings(range(16 if COMPILED else 8), rules, most_worlds=12):
        for card in legal:
            dominated = bool(dominating_cards(deal, card, worlds))
            assert (allowed(deal, legal, card) != card) == dominated
            ruled_out += dominated
    assert ruled_out >= 5


def test_a_card_that_ties_in_the_sample_is_still_tried_in_the_other_worlds(monkeypatch):
    monkeypatch.setattr(dominance, "_SAMPLE", 1)
    monkeypatch.setattr(dominance, "_BATCH", 1)
    for deal, legal, worlds in endings(range(16, 32), STANDARD, most_worlds=12):
        for card in {allowed(deal, legal, wanted) for wanted in legal}:
            assert not dominating_cards(deal, card, worlds)
