"""Each reason is checked against the whole deal, hidden cards included, by the Python rules."""

from functools import cache
from random import Random

from game.logic.bots.levels import Level
from game.logic.coach.hint import Reason, hint, reason_for
from game.logic.guinote.board import STANDARD, HouseRule, best_play, pair_of
from game.logic.guinote.cards import REY, SOTA, Card
from game.logic.guinote.deal import apply, legal_moves
from game.logic.guinote.moves import Play, Sing, Swap, Tute
from game.storage.weights import load_brain
from tests.logic.bots.deals import MANO_A_MANO, arranged, mover, open_positions, play


class Facts:
    def __init__(self, deal, card):
        self.deal, self.card, self.board = deal, card, deal.board
        self.seat, self.trump, self.trick = deal.board.turn, deal.board.trump, deal.board.trick
        self.allowed = [m.card for m in legal_moves(deal, self.seat) if isinstance(m, Play)]
        self.kept = [held for held in deal.hands[self.seat] if held != card]
        self.others = [c for hand in deal.hands for c in hand if c not in deal.hands[self.seat]]
        self.best = best_play(self.trick, self.trump) if self.trick else None
        self.partners = bool(self.best) and pair_of(self.best.seat) == pair_of(self.seat)
        self.rivals = bool(self.best) and not self.partners
        self.on_top = not self.best or card.beats(self.best.card, self.trump)

    def endings(self):
        """Every way in which the trick can be finished."""
        deals = [apply(self.deal, self.seat, Play(self.card))]
        while deals[0].board.trick:
            turn = deals[0].board.turn
            moves = [(deal, move) for deal in deals for move in legal_moves(deal, turn)]
            deals = [apply(deal, turn, move) for deal, move in moves if isinstance(move, Play)]
        return deals

    def ours_whatever_follows(self):
        return all(pair_of(end.board.leader) == pair_of(self.seat) for end in self.endings())

    def reaches_101(self):
        for end in self.endings():
            while cantes := [m for m in legal_moves(end, self.seat) if isinstance(m, Sing)]:
                end = apply(end, self.seat, cantes[0])
            if end.board.winner != pair_of(self.seat):
                return False
        return True

    def keeps_a_cante(self):
        sung = {cante.suit for cante in self.board.cantes}
        reyes = [card for card in self.kept if card.number == REY and card.suit not in sung]
        return any(Card(SOTA, rey.suit) in self.kept for rey in reyes)

    def unbeaten_in_suit(self, card):
        return not any(c.suit == card.suit and c.strength > card.strength for c in self.others)

    def could_win(self):
        return any(card.beats(self.best.card, self.trump) for card in self.allowed)


CLAIMS = {
    Reason.ONLY_CARD: lambda f: f.allowed == [f.card],
    Reason.SURE_101: lambda f: f.board.vueltas and f.reaches_101(),
    Reason.LOAD_PARTNER: lambda f: (
        f.partners and not f.on_top and f.card.points and f.ours_whatever_follows()
    ),
    Reason.WIN_TO_SING: lambda f: f.on_top and f.keeps_a_cante(),
    Reason.TRUMP_POINTS: lambda f: (
        f.rivals
        and f.on_top
        and f.card.suit == f.trump
        and any(each.card.points >= 10 for each in f.trick)
    ),
    Reason.SURE_TRICK: lambda f: f.on_top and f.ours_whatever_follows(),
    Reason.TAKE_LEAD: lambda f: f.rivals and f.on_top,
    Reason.LEAD_MASTER: lambda f: not f.trick and f.unbeaten_in_suit(f.card),
    Reason.DRAW_TRUMPS: lambda f: not f.trick and f.board.arrastre and f.card.suit == f.trump,
    Reason.KEEP_CANTE: lambda f: f.keeps_a_cante(),
    Reason.KEEP_MASTER_TRUMP: lambda f: any(
        card.suit == f.trump and f.unbeaten_in_suit(card) for card in f.kept
    ),
    Reason.LEAVE_TO_PARTNER: lambda f: f.partners and not f.on_top,
    Reason.CANNOT_WIN: lambda f: (
        f.rivals and not f.could_win() and all(f.card.points <= c.points for c in f.allowed)
    ),
    Reason.LET_IT_GO: lambda f: (
        f.rivals
        and not f.on_top
        and f.could_win()
        and sum(each.card.points for each in f.trick) < 10
    ),
    Reason.LEAD_LOW: lambda f: not f.trick and f.card.points == 0,
}
DECLARATIONS = {Reason.TUTE: Tute, Reason.SING: Sing, Reason.EXCHANGE: Swap}


@cache
def examples():
    """For each reason, some of the legal moves that it was given for."""
    tute = arranged("2b", "1o 2o 4o 5o", "12o 12c 12e 12b", rules=frozenset({HouseRule.TUTE}))
    deals = [tute, *open_positions(range(24), STANDARD), *open_positions(range(4), MANO_A_MANO)]
    found = {reason: [] for reason in Reason}
    for deal in deals:
        for move in mover(deal).legal_moves():
            found[reason_for(mover(deal), move)].append((deal, move))
    return found


def test_every_reason_is_given_for_something():
    assert [reason for reason, moves in examples().items() if not moves] == []
    assert {*CLAIMS, *DECLARATIONS, Reason.BEST_CHANCE} == set(Reason)


def test_a_reason_for_a_card_is_true():
    for reason, claim in CLAIMS.items():
        moves = examples()[reason]
        for deal, move in moves[:: 1 + len(moves) // 120]:
            assert claim(Facts(deal, move.card)), (reason, deal.board.moves, move)


def test_a_declaration_is_called_what_it_is():
    for reason, kind in DECLARATIONS.items():
        assert all(isinstance(move, kind) for _, move in examples()[reason])


def test_g5_a_trick_is_not_called_safe_on_the_strength_of_hidden_cards():
    deal = arranged("2b", "3b 4o", "3c 4c 5e 6e 4b 7o", "2o 5o 6o 2c 5c 6c")
    assert Facts(deal, play("3c").card).ours_whatever_follows()
    assert reason_for(mover(deal), play("3c")) is not Reason.LOAD_PARTNER


def test_the_hint_is_experts_move_with_its_reason():
    brain, view = load_brain(), mover(arranged("2b", "4o 12o 5o", "3c 4c 5e 6e 4b 7o"))
    move = brain.choose(Level.EXPERT, view, Random(1))
    assert hint(brain, view, Random(1), lambda: False) == (move, Reason.LOAD_PARTNER)
