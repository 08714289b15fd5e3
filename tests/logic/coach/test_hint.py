"""Each reason is checked against the whole deal, hidden cards included, by the Python rules."""

import re
from functools import cache
from random import Random

import pytest

from game.logic.bots.levels import Level
from game.logic.coach.hint import explained
from game.logic.coach.reasons import Reason
from game.logic.guinote.board import STANDARD, HouseRule, best_play, pair_of
from game.logic.guinote.cards import REY, SEVEN, SOTA, Card
from game.logic.guinote.deal import apply, legal_moves
from game.logic.guinote.moves import Call, Play, Sing, Swap, Tute
from game.storage.weights import load_engine
from game.ui.catalogue import texts_of
from tests.logic.bots.deals import MANO_A_MANO, arranged, case, mover, open_positions, play


def reason_for(view, move):
    return explained(view, move).reason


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
        self.last, self.plain = len(self.trick) == self.board.seats - 1, card.suit != self.trump
        self.rich, self.figure = card.points >= 10, 0 < card.points < 10
        self.blank, self.stake = (
            self.plain and not card.points,
            sum(p.card.points for p in self.trick),
        )
        self.rival_hands = deal.hands[1 - pair_of(self.seat) :: 2]
        self.trumps = [c.strength for c in self.allowed if c.suit == self.trump]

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
            if end.board.points[pair_of(self.seat)] < 101:
                return False
        return True

    def keeps_a_cante(self):
        return bool(cantes_in(self.kept, self.board))

    def unbeaten_in_suit(self, card):
        return not any(c.suit == card.suit and c.strength > card.strength for c in self.others)

    def could_win(self):
        return any(card.beats(self.best.card, self.trump) for card in self.allowed)

    def takes_it(self):
        return self.on_top and self.ours_whatever_follows()

    def ducks(self):
        return self.board.last_free_trick and self.rivals and self.could_win() and not self.on_top

    def draws_the_forty(self):
        """Or somebody's seven took the pinta first, as the words allow."""
        [end] = self.endings()
        forty = {Card(REY, self.trump), Card(SOTA, self.trump)}
        return forty <= set(end.hands[self.seat]) or end.board.exchange

    def height(self, card):
        return card.suit == self.trump, (2, 4, 5, 6, 7, 11, 10, 12, 3, 1).index(card.number)

    def lowest(self, that=lambda facts: True):
        """Whether that is true of the card, and of no lower one that is allowed."""
        lower = [card for card in self.allowed if self.height(card) < self.height(self.card)]
        return that(self) and not any(that(Facts(self.deal, card)) for card in lower)

    def no_rival_beats_it(self):
        rivals = (
            p for end in self.endings() for p in end.board.tricks[-1].plays[len(self.trick) :]
        )
        cards = [card for seat, card in rivals if pair_of(seat) != pair_of(self.seat)]
        return self.on_top and not any(card.beats(self.card, self.trump) for card in cards)

    def could_still_sing(self):
        pair_may_win = self.on_top or self.partners or self.board.seats - len(self.trick) > 2
        return self.keeps_a_cante() and (pair_may_win or len(self.kept) > 2)

    def keeps_as_much(self, other):
        return cantes_in(self.kept, self.board) >= cantes_in(other.kept, self.board)

    def contends(self):
        higher = [c for c in (*self.others, *self.deal.stock[:-1]) if c.suit == self.card.suit]
        top_of_suit = not any(card.strength > self.card.strength for card in higher)
        return self.on_top and (bool(self.trick) or top_of_suit)

    def leads_in_arrastre(self):
        return not self.trick and self.board.arrastre


def cantes_in(hand, board):
    reyes = {card.suit for card in hand if card.number == REY and Card(SOTA, card.suit) in hand}
    return reyes - {cante.suit for cante in board.cantes}


def lacks(hand, suit):
    return all(card.suit != suit for card in hand)


CLAIMS = {
    Reason.ONLY_CARD: lambda f: f.allowed == [f.card],
    Reason.SURE_101: lambda f: f.board.vueltas and f.reaches_101(),
    Reason.STOP_101: lambda f: (
        f.rivals and f.on_top and f.board.points[1 - f.seat % 2] + f.stake > 100
    ),
    Reason.NEAR_101: lambda f: (
        f.board.vueltas and f.on_top and 90 <= f.board.points[f.seat % 2] < 101
    ),
    Reason.DUCK_FOR_FORTY: lambda f: f.ducks() and f.draws_the_forty(),
    Reason.SURE_TO_SING: lambda f: f.takes_it() and f.keeps_a_cante(),
    Reason.WIN_TO_SING: lambda f: f.lowest(lambda g: g.contends() and g.keeps_a_cante()),
    Reason.WIN_TO_EXCHANGE: lambda f: (
        f.on_top and Card(SEVEN, f.trump) in f.kept and f.board.pinta.points
    ),
    Reason.DUCK_FOR_PINTA: lambda f: f.lowest(Facts.ducks) and f.board.pinta.points,
    Reason.LOAD_PARTNER: lambda f: f.partners and f.rich and f.ours_whatever_follows(),
    Reason.TRUMP_POINTS: lambda f: (
        f.rivals
        and f.card
        == min(
            (c for c in f.allowed if c.suit == f.trump and c.beats(f.best.card, f.trump)),
            key=lambda c: c.strength,
        )
        and any(each.card.points >= 10 for each in f.trick)
    ),
    Reason.STOP_CANTE: lambda f: (
        f.takes_it() and {Card(REY, f.trump), Card(SOTA, f.trump)} <= {*f.others, *f.deal.stock}
    ),
    Reason.TRUMPS_COUNTED: lambda f: (
        f.takes_it() and all(lacks(hand, f.trump) for hand in f.rival_hands)
    ),
    Reason.DRAW_WITH_MASTER: lambda f: f.leads_in_arrastre() and not f.plain and f.takes_it(),
    Reason.DRAW_TRUMPS: lambda f: (
        f.leads_in_arrastre() and not f.plain and f.card.strength == min(f.trumps)
    ),
    Reason.PARTNER_TRUMPS: lambda f: (
        f.leads_in_arrastre() and lacks(f.deal.hands[f.seat - 2], f.card.suit)
    ),
    Reason.SURE_TRICK: lambda f: f.no_rival_beats_it(),
    Reason.BANK_POINTS: lambda f: f.takes_it() and f.rich and f.plain,
    Reason.WIN_CHEAPLY: lambda f: f.lowest(Facts.takes_it) if f.last else f.takes_it(),
    Reason.LEAD_MASTER: lambda f: not f.trick and f.plain and f.unbeaten_in_suit(f.card),
    Reason.GAMBLE_LOAD: lambda f: f.partners and f.rich and not f.on_top and not f.last,
    Reason.GAMBLE_ON_PARTNER: lambda f: (
        f.rich and not f.on_top and (len(f.trick), f.board.seats) == (1, 4)
    ),
    Reason.GAMBLE_ON_TRICK: lambda f: f.rich and f.plain and f.on_top and not f.last,
    Reason.FORCE_TRUMP: lambda f: (
        f.leads_in_arrastre()
        and f.plain
        and any(lacks(hand, f.card.suit) for hand in f.rival_hands)
    ),
    Reason.VOID_SUIT: lambda f: lacks(f.kept, f.card.suit) and not lacks(f.kept, f.trump),
    Reason.KEEP_CANTE: lambda f: f.could_still_sing(),
    Reason.KEEP_MASTER_TRUMP: lambda f: any(
        card.suit == f.trump and f.unbeaten_in_suit(card) for card in f.kept
    ),
    Reason.TAKE_LEAD: lambda f: f.rivals and f.lowest(lambda g: g.on_top),
    Reason.ADD_POINTS: lambda f: f.partners and f.figure and f.ours_whatever_follows(),
    Reason.CANNOT_WIN: lambda f: f.rivals and not f.could_win() and f.lowest(),
    Reason.LEAVE_TO_PARTNER: lambda f: f.partners and f.blank,
    Reason.LET_IT_GO: lambda f: f.rivals and not f.on_top and f.blank,
    Reason.LEAD_LOW: lambda f: not f.trick and f.blank,
    Reason.ALL_ALIKE: lambda f: all(abs(c.points - f.card.points) <= 2 for c in f.allowed),
    Reason.SAVE_TRUMPS: lambda f: f.trumps and f.lowest(lambda g: g.plain and g.keeps_as_much(f)),
    Reason.KEEP_HOPE: lambda f: (
        not f.board.arrastre and any(c.number in (REY, SOTA) for c in f.kept)
    ),
    Reason.KEEP_GUARD: lambda f: any(
        c.points >= 10 and sum(k.suit == c.suit for k in f.kept) == 2 for c in f.kept
    ),
    Reason.SMALL_TRUMP: lambda f: f.on_top and not f.plain and f.card.strength == min(f.trumps),
    Reason.BEAT_WITH_FIGURE: lambda f: f.trick and f.on_top and f.figure and f.plain,
    Reason.PLAY_HIGH: lambda f: f.on_top and f.height(f.card) == max(map(f.height, f.allowed)),
    Reason.KEEP_HIGHER: lambda f: f.lowest(),
    Reason.SHED_FIGURE: lambda f: f.figure and f.plain and f.rivals and not f.on_top,
    Reason.SMALL_STAKE: lambda f: f.figure and f.plain and not f.last and (f.on_top or f.partners),
    Reason.BANK_TRUMP: lambda f: f.takes_it() and f.figure and f.card.strength > min(f.trumps),
    Reason.FORCE_HIGHER: lambda f: f.on_top and not f.plain and f.card.strength > min(f.trumps) + 1,
}
# Whatever the reason, what must hold wherever these words are said: in English, Spanish, Valencian.
PHRASES = {
    ("spend|nor a trump|trump spent", "(gastar?|ni) triunfo", "(gastar?|ni) triomf"): lambda f: (
        f.plain and f.trumps
    ),
    ("breaks a cante", "rompe un cante", "trenca un cant"): lambda f: f.keeps_a_cante(),
    ("with the lowest", "con el triunfo más bajo", "amb el triomf més baix"): lambda f: (
        min(c.strength for c in f.kept if c.suit == f.trump) > f.card.strength
    ),
    ("partner", "compañero", "company"): lambda f: f.board.seats == 4,
    ("others still", "los demás", "als altres"): lambda f: not lacks(f.others, f.trump),
}
DECLARATIONS = {Reason.TUTE: Tute, Reason.SING: Sing, Reason.EXCHANGE: Swap, Reason.CALL: Call}


@cache
def examples():
    """For each reason, some of the legal moves that it was given for."""
    tute = arranged("2b", "1o 2o 4o 5o", "12o 12c 12e 12b", rules=frozenset({HouseRule.TUTE}))
    deals = [
        tute,
        arranged("2b", "1e 2e 4e 10e 1o 4o 5o", "10c 12e 1c 3c 3o 4b"),
        case("ducks-for-the-forty"),
        *open_positions(range(24), STANDARD),
        *open_positions(range(4), MANO_A_MANO),
        *open_positions(range(24, 27), frozenset(HouseRule) - MANO_A_MANO),
    ]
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
        for deal, move in moves[:: 1 + len(moves) // 40]:
            assert claim(Facts(deal, move.card)), (reason, deal.board.moves, move)


def test_what_a_reason_says_in_any_language_holds_of_the_hand():
    catalogues, said = [texts_of(language) for language in ("en", "es", "ca")], set()
    for reason in CLAIMS.keys() - {Reason.FORCE_TRUMP}:  # There it is a rival who spends a trump.
        moves = examples()[reason]
        for deal, move in moves[:: 1 + len(moves) // 40]:
            found, facts = explained(mover(deal), move), Facts(deal, move.card)
            said.add(key := found.words_key)
            for phrases, holds in PHRASES.items():
                uses = {
                    bool(re.search(p, c[key])) for p, c in zip(phrases, catalogues, strict=True)
                }
                assert uses == {False} or (uses == {True} and holds(facts)), (key, phrases)
            if "{count}" in catalogues[0][key]:
                assert found.trumps_out == sum(card.suit == facts.trump for card in facts.others)
    assert said >= {key for key in catalogues[0] if re.fullmatch(r"hint\..*\.short", key)}


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        ("1o 4o 5o 6e 4e 7c", "gana seguro y pone a salvo sus tantos."),
        ("1o 4o 5o 6e 4e 7b", "gana seguro y pone a salvo sus tantos, sin gastar triunfo."),
    ],
)
def test_a_hand_with_no_trump_is_not_told_that_it_saves_one(hand, words):
    found = explained(mover(arranged("2b", "2o 4c 5c", hand)), play("1o"))
    assert texts_of("es")[found.words_key] == words


def test_near_101_the_hint_says_how_near():
    view = mover(arranged("2b", "", "4b 4c 5c 4e 5e 6e", carried=(96, 40)))
    found = explained(view, play("4b"))
    assert (found.reason, found.wanting) == (Reason.NEAR_101, 5)


def test_near_101_is_the_reason_for_a_trump_though_a_plain_card_would_try_too():
    view = mover(arranged("2b", "5e", "11b 11o 11c 6c 3e 2e", carried=(78, 92)))
    assert reason_for(view, play("11b")) is Reason.NEAR_101


def test_a_reason_that_is_true_of_several_cards_still_tells_a_card_from_one_other():
    """The rey and the sota would add points too, but would break the cante."""
    view = mover(arranged("2b", "4o 12o 5o", "11o 12c 10c 7c 4c 6b"))
    assert explained(view, play("11o")).reason is Reason.BEST_CHANCE
    assert explained(view, play("11o"), play("4c").card).reason is Reason.ADD_POINTS


@pytest.mark.parametrize(("card", "concedes"), [("11e", True), ("7e", False)])
def test_a_card_that_is_praised_for_what_it_keeps_owns_up_to_its_points(card, concedes):
    found = explained(mover(arranged("2b", "4o 5o 1o", f"{card} 4b 5b 6b 1c 3c")), play(card))
    assert found.concedes == concedes


def test_a_declaration_is_called_what_it_is():
    for reason, kind in DECLARATIONS.items():
        assert all(isinstance(move, kind) for _, move in examples()[reason])


def test_g5_a_trick_is_not_called_safe_on_the_strength_of_hidden_cards():
    deal = arranged("2b", "3b 4o", "3c 4c 5e 6e 4b 7o", "2o 5o 6o 2c 5c 6c")
    assert Facts(deal, play("3c").card).ours_whatever_follows()
    assert reason_for(mover(deal), play("3c")) is not Reason.LOAD_PARTNER


def test_ducking_for_the_forty_is_called_that():
    assert reason_for(mover(case("ducks-for-the-forty")), play("5o")) is Reason.DUCK_FOR_FORTY


def test_a_reason_that_would_do_for_unlike_cards_is_not_given():
    view = mover(case("misleading-hint"))
    reasons = [reason_for(view, play(name)) for name in ("3o", "6e", "5b")]
    assert reasons == [Reason.GAMBLE_ON_PARTNER, Reason.VOID_SUIT, Reason.WIN_TO_SING]


def test_few_of_the_policys_choices_go_unexplained():
    engine, views = load_engine(), [mover(deal) for deal in open_positions(range(12))]
    moves = [engine.choose(Level.EXPERT, view, Random(1), lambda: True) for view in views]
    reasons = [r for r in map(reason_for, views, moves) if r is not Reason.ONLY_CARD]
    assert reasons.count(Reason.BEST_CHANCE) <= 0.04 * len(reasons)
