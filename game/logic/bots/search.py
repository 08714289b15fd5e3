"""Choosing a move: which are worth trying, the first opinion of each, and how hard to look."""

from __future__ import annotations

from math import log
from random import Random

from game.logic.bots.best_move import Option, Uncertainty, best_move, by_preference
from game.logic.bots.candidate import Candidate
from game.logic.bots.dominance import undominated_card
from game.logic.bots.kernel.masks import NOTHING, SEVEN
from game.logic.bots.kernel.playouts import EXCHANGE_FIRST
from game.logic.bots.knowledge import Knowledge, Stop
from game.logic.bots.loaded_kernel import COMPILED, kernel
from game.logic.bots.networks import Networks
from game.logic.bots.trial import Effort, Trial
from game.logic.guinote.board import TARGET, THIRTY, Board, HouseRule

# Every amount here is a chance of winning the partida.
_BY_HABIT = Uncertainty(
    spread=0.04, surprise_weight=0, playout_bias=0, usual_allowance=0.015, counted_on_allowance=0.08
)
_IN_ARRASTRE = Uncertainty(
    spread=0.03,
    surprise_weight=0.25,
    playout_bias=0.004,
    usual_allowance=0.001,
    counted_on_allowance=0.01,
)
_WITH_STOCK = _IN_ARRASTRE._replace(spread=0.018)  # Cards differ less, with more luck to come.
_CHANCE_PER_LOG_ODDS = 0.005  # What the policy means by liking one card e times as much as another.
_LEAST_ODDS = 1e-4
_CUTOFF = _CHANCE_PER_LOG_ODDS * log(0.002)  # With a stock, a card that is liked less is not tried.
# With a stock, what a lead that may be beaten must gain over a worthless plain card.
_PRICE_OF_A_RICH_LEAD = 0.02  # An as or a tres.
_PRICE_OF_A_DEAR_LEAD = 0.007  # A figure or a trump.

FULL_WORK = 300_000
_ARRASTRE_EFFORT = Effort(worlds=192, playouts=2400, horizon=6, patience=0.85)
_STOCK_EFFORT = Effort(worlds=96, playouts=2400, horizon=6, patience=0.8)
_UNCOMPILED_EFFORT = Effort(worlds=6, playouts=6)
_UNCOMPILED_CARDS = 2  # The most cards in hand with which the uncompiled policy is played out.


def by_habit(knowledge: Knowledge, playouts: int, rng: Random, stop: Stop) -> int:
    """The usual card, unless playouts by habit show a clearly better one."""
    position = knowledge.position
    if (card := kernel.clinching_card(position)) != NOTHING:
        return card
    usual = kernel.usual_card(position)
    opinions = {usual: 0.0} | dict.fromkeys(distinct_cards(knowledge, position), 0.0)
    options = _with_allowances(knowledge, opinions, usual, _BY_HABIT)
    return _best(knowledge, options, None, _BY_HABIT, Effort(playouts, playouts), rng, stop)


def by_policy(
    knowledge: Knowledge, networks: Networks, rng: Random, stop: Stop, exchanging: bool = True
) -> int:
    """The best of the cards that the policy likes, plus EXCHANGE_FIRST if that is to be done."""
    position, view, policy = knowledge.position, knowledge.view, networks.policy
    if (card := kernel.clinching_card(position)) != NOTHING:
        return card
    if exchanging and position.may_exchange(view.seat):
        opinions, usual = _opinions_with_exchange(knowledge, policy)
    else:
        opinions, usual = opinions_of(knowledge, position, policy), kernel.usual_card(position)
    options = _with_allowances(knowledge, opinions, usual, _uncertainty_of(knowledge))

    def best_of(among: dict[int, Option]) -> int:
        return best_option(knowledge, among, networks, FULL_WORK, rng, stop)

    if view.board.arrastre:
        return undominated_card(
            knowledge, list(options), lambda kept: best_of({c: options[c] for c in kept}), stop
        )
    # Only that lead jars enough to be priced: pricing others too lost matches.
    first = by_preference(options)[0]
    move = first if _leads_into_trumps(knowledge, first) else best_of(options)
    if _leads_into_trumps(knowledge, move):
        return best_of(_with_leads_priced(knowledge, options, usual))
    return move


def best_option(
    knowledge: Knowledge,
    options: dict[int, Option],
    networks: Networks,
    work: int,
    rng: Random,
    stop: Stop,
) -> int:
    """Searches with the policy, for so much of its work at most."""
    board = knowledge.view.board
    if not board.arrastre:
        first = by_preference(options)[0]
        options = {
            move: option
            for move, option in options.items()
            if option.opinion >= _CUTOFF or option.allowance > 0 or move == first
        }
    effort = (_ARRASTRE_EFFORT if board.arrastre else _STOCK_EFFORT)._replace(work=work)
    if any(option.needs_proof for option in options.values()):
        effort = effort._replace(horizon=None)  # The critic may share the policy's error.
    if _ends_unlike_training(board):
        effort = effort._replace(horizon=None)
    if not work:
        effort = Effort(0, 0)
    elif board.arrastre and board.seats == 2:
        effort = Effort(worlds=1, playouts=360)  # There is but one, and it is solved once.
    elif not COMPILED:
        few = len(knowledge.view.hand) <= _UNCOMPILED_CARDS
        effort = _UNCOMPILED_EFFORT if few else Effort(0, 0)
    return _best(knowledge, options, networks, _uncertainty_of(knowledge), effort, rng, stop)


def _ends_unlike_training(board: Board) -> bool:
    """Whether H5 or H6 may settle the deal in a way that the critic has never seen."""
    if board.calling:
        return max(board.points) >= TARGET
    if HouseRule.THIRTY not in board.rules or board.vueltas:
        return False
    scores = map(board.score, (0, 1))
    return any(score.cantes > TARGET - THIRTY and score.cards < THIRTY for score in scores)


def distinct_cards(knowledge: Knowledge, position: kernel.Position) -> dict[int, list[int]]:
    """The playable cards, with those that cannot differ gathered under the weakest of them."""
    seat, board, coding = knowledge.view.seat, knowledge.view.board, knowledge.coding
    elsewhere = position.unseen_by(seat) | coding.mask(play.card for play in board.trick)
    groups: dict[int, list[int]] = {}
    weakest = NOTHING
    for code in sorted(coding.codes[card] for card in coding.cards_in(position.playable())):
        alike = (
            weakest >> 4 == code >> 4
            and coding.cards[code].points == 0
            and not elsewhere & (1 << code) - (1 << weakest)
            and (board.arrastre or code > SEVEN)  # A trump may have the pinta or the 7 between.
        )
        weakest = weakest if alike else code
        groups.setdefault(weakest, []).append(code)
    return groups


def opinions_of(
    knowledge: Knowledge, position: kernel.Position, policy: kernel.Policy
) -> dict[int, float]:
    """The cards that differ, each with what the policy thinks that it loses to its favourite."""
    chances = policy.chances(position)
    top = max(chances.values())
    return {
        card: _CHANCE_PER_LOG_ODDS * log(max(_LEAST_ODDS, *(chances[each] / top for each in group)))
        for card, group in distinct_cards(knowledge, position).items()
    }


def _opinions_with_exchange(
    knowledge: Knowledge, policy: kernel.Policy
) -> tuple[dict[int, float], int]:
    """The opinions and the usual move of a player who has been putting the exchange off.

    Waiting costs nothing until the pinta is to be played, or the last free trick has come. Then
    both ways are tried: left there, the pinta may make the partner's 40.
    """
    position, board = knowledge.position, knowledge.view.board
    exchanged = position.copy()
    exchanged.exchange(knowledge.view.seat)
    pinta = knowledge.coding.codes[board.turned_up]

    def move(card: int) -> int:
        return card + EXCHANGE_FIRST if board.last_free_trick or card == pinta else card

    opinions = {
        move(card): loss for card, loss in opinions_of(knowledge, exchanged, policy).items()
    }
    if board.last_free_trick:
        opinions |= opinions_of(knowledge, position, policy)
    return opinions, move(kernel.usual_card(exchanged))


def _uncertainty_of(knowledge: Knowledge) -> Uncertainty:
    return _IN_ARRASTRE if knowledge.view.board.arrastre else _WITH_STOCK


def _with_allowances(
    knowledge: Knowledge, opinions: dict[int, float], usual: int, uncertainty: Uncertainty
) -> dict[int, Option]:
    options = {
        move: Option(
            opinion,
            uncertainty.usual_allowance * (move == usual),
            _candidate(knowledge, move).gives_away_rich_card,
        )
        for move, opinion in opinions.items()
    }
    if _candidate(knowledge, usual).counted_on:
        # Only playouts, never an opinion, can overrule a card that the partner counts on.
        options[usual] = Option(0.0, uncertainty.counted_on_allowance)
    return options


def _leads_into_trumps(knowledge: Knowledge, move: int) -> bool:
    """Whether it opens a trick with an as or a tres that only a trump can beat, and one may."""
    card = _candidate(knowledge, move)
    suit = (other for other in card.unseen if other.suit == card.card.suit)
    master = not any(other.strength > card.card.strength for other in suit)
    return card.leads and card.rich and master and not card.secure


def _with_leads_priced(
    knowledge: Knowledge, options: dict[int, Option], usual: int
) -> dict[int, Option]:
    """A gain too small for the search to be sure of is no reason to surprise a club player."""

    def price(move: int) -> float:
        card = _candidate(knowledge, move)
        if card.secure or not (card.trump or card.card.points):
            return 0.0
        return _PRICE_OF_A_RICH_LEAD if card.rich else _PRICE_OF_A_DEAR_LEAD

    return {
        move: option._replace(allowance=option.allowance - max(0.0, price(move) - price(usual)))
        for move, option in options.items()
    }


def _candidate(knowledge: Knowledge, move: int) -> Candidate:
    return Candidate(knowledge, knowledge.coding.cards[move % EXCHANGE_FIRST])


def _best(
    knowledge: Knowledge,
    options: dict[int, Option],
    networks: Networks | None,
    uncertainty: Uncertainty,
    effort: Effort,
    rng: Random,
    stop: Stop,
) -> int:
    if len(options) == 1 or not effort.playouts or stop():
        return by_preference(options)[0]
    return best_move(
        options, uncertainty, lambda moves: Trial(knowledge, moves, networks, effort, rng, stop)
    )
