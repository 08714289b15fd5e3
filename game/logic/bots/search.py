"""Choosing a move: a first opinion of each, revised by as much as the playouts can prove."""

from __future__ import annotations

from math import log, sqrt
from random import Random
from typing import NamedTuple

from game.logic.bots.kernel.masks import NOTHING, SEVEN
from game.logic.bots.kernel.playouts import EXCHANGE_FIRST
from game.logic.bots.knowledge import Knowledge, Stop
from game.logic.bots.loaded_kernel import COMPILED, kernel
from game.logic.bots.trial import Effort, Estimate, Networks, Trial
from game.logic.guinote.board import best_play, pair_of
from game.logic.guinote.cards import AS, TRES

# Every amount here is a chance of winning the partida.


class Temper(NamedTuple):
    spread: float  # How far wrong a first opinion may well be.
    courtesy: float  # What the card that a person expects may cost and still be played.
    loyalty: float  # The same where that card is a duty, which a person counts on.


BY_POLICY = Temper(spread=0.018, courtesy=0.002, loyalty=0.015)
BY_HABIT = Temper(spread=0.04, courtesy=0.015, loyalty=0.08)
_WORTH_OF_ODDS = 0.005  # What the policy means by liking one card e times as much as another.
_SETTLED = 1.5  # A move this many standard errors behind is dropped...
_FAIR_HEARING = 36  # ...once it has had this many playouts.

_FREE_EFFORT = Effort(worlds=256, playouts=240, horizon=1)
_ARRASTRE_EFFORT = Effort(worlds=512, playouts=360, horizon=3)
_UNCOMPILED_EFFORT = Effort(worlds=6, playouts=6)
_UNCOMPILED_CARDS = 2  # The most cards in hand with which the uncompiled policy is played out.
_FREE_CUTOFF, _ARRASTRE_CUTOFF = 0.02, 0.002  # A card that the policy likes less is not tried.


def by_habit(knowledge: Knowledge, playouts: int, rng: Random, stop: Stop) -> int:
    """The usual card, unless playouts by habit show a clearly better one."""
    position = knowledge.position
    if (card := kernel.clinching_card(position)) != NOTHING:
        return card
    usual = kernel.usual_card(position)
    opinions = {usual: 0.0} | dict.fromkeys(distinct_cards(knowledge, position), 0.0)
    effort = Effort(playouts, playouts)
    return _revised(knowledge, opinions, usual, None, BY_HABIT, effort, rng, stop)


def by_policy(knowledge: Knowledge, networks: Networks, rng: Random, stop: Stop) -> int:
    """The best of the cards that the policy likes, plus EXCHANGE_FIRST if that is to be done."""
    position, view, policy = knowledge.position, knowledge.view, networks.policy
    if (card := kernel.clinching_card(position)) != NOTHING:
        return card
    if position.may_exchange(view.seat):
        opinions, usual = _opinions_with_exchange(knowledge, policy)
    else:
        opinions, usual = _opinions(knowledge, position, policy), kernel.usual_card(position)
    effort = _ARRASTRE_EFFORT if view.board.arrastre else _FREE_EFFORT
    if view.board.arrastre and view.board.seats == 2:
        effort = effort._replace(worlds=1)
    elif not COMPILED:
        effort = _UNCOMPILED_EFFORT if len(view.hand) <= _UNCOMPILED_CARDS else Effort(0, 0)
    return _revised(knowledge, opinions, usual, networks, BY_POLICY, effort, rng, stop)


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


def _opinions(
    knowledge: Knowledge, position: kernel.Position, policy: kernel.Policy
) -> dict[int, float]:
    """The cards worth trying, each with what the policy thinks that it loses to its favourite."""
    board = knowledge.view.board
    chances = policy.chances(position)
    groups = distinct_cards(knowledge, position)
    liking = {card: max(chances[each] for each in group) for card, group in groups.items()}
    top, usual = max(liking.values()), kernel.usual_card(position)
    cutoff = _ARRASTRE_CUTOFF if board.arrastre else _FREE_CUTOFF
    if board.arrastre and (board.seats == 2 or len(knowledge.view.hand) <= 3):
        cutoff = 0.0
    return {
        card: _WORTH_OF_ODDS * log(max(chance / top, 1e-4))
        for card, chance in liking.items()
        if chance >= cutoff * top or card == usual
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

    opinions = {move(card): loss for card, loss in _opinions(knowledge, exchanged, policy).items()}
    if board.last_free_trick:
        opinions |= _opinions(knowledge, position, policy)
    return opinions, move(kernel.usual_card(exchanged))


def _is_a_duty(knowledge: Knowledge, move: int) -> bool:
    """Whether it loads the partner's sure trick, or makes sure of a rich one or one to sing."""
    view, position, code = knowledge.view, knowledge.position, move % EXCHANGE_FIRST
    board = view.board
    if not board.trick or not kernel.secures(position, code):
        return False
    if pair_of(best_play(board.trick, board.trump).seat) == pair_of(view.seat):
        return knowledge.coding.cards[code].number in (AS, TRES)
    rich = any(play.card.number in (AS, TRES) for play in board.trick)
    return rich or position.cante_points(position.hand(view.seat) & ~(1 << code)) > 0


def _revised(
    knowledge: Knowledge,
    opinions: dict[int, float],
    usual: int,
    networks: Networks | None,
    temper: Temper,
    effort: Effort,
    rng: Random,
    stop: Stop,
) -> int:
    """Each move's gain over the favourite is the mean of opinion and playouts, by precision."""
    allowance = temper.courtesy
    if _is_a_duty(knowledge, usual):
        # Only playouts, never an opinion, can excuse a player from a duty.
        allowance, opinions = temper.loyalty, opinions | {usual: 0.0}
    courtesy = {move: allowance * (move == usual) for move in opinions}
    moves = sorted(opinions, key=lambda move: -opinions[move] - courtesy[move])
    favourite = best = moves[0]
    if len(moves) == 1 or not effort.playouts or stop():
        return favourite
    trial = Trial(knowledge, moves, networks, effort, rng, stop)

    def belief(move: int) -> Estimate:
        if move == favourite:
            return Estimate(courtesy[move], 0.0)
        seen, opinion = trial.gain(move), opinions[move] - opinions[favourite]
        trust = temper.spread**2 / (temper.spread**2 + seen.error**2)
        mean = opinion + trust * (seen.mean - opinion) + courtesy[move]
        return Estimate(mean, sqrt(trust) * seen.error)

    while len(moves) > 1 and trial.advance():
        beliefs = {move: belief(move) for move in moves}
        best = max(moves, key=lambda move: beliefs[move].mean)
        if trial.count < _FAIR_HEARING:
            continue
        lead = beliefs[best]
        moves = [
            move
            for move, (mean, error) in beliefs.items()
            if lead.mean - mean <= _SETTLED * max(error, lead.error)
        ]
        trial.moves = [favourite, *(move for move in moves if move != favourite)]
    return best
