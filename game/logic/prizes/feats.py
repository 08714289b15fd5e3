"""Things worth telling, found in what was played (P16). The person has seat 0."""

from collections.abc import Callable, Sequence

from game.logic.guinote.board import HAND_SIZE, TARGET, Board, Trick, best_play, pair_of
from game.logic.guinote.cards import AS, REY, SOTA, TRES, Card
from game.logic.guinote.deal import Deal
from game.logic.guinote.record import positions

_PERSON, _US, _THEM = 0, 0, 1


def _ours(board: Board) -> list[Trick]:
    return [trick for trick in board.tricks if pair_of(trick.winner) == _US]


def _own_cantes(board: Board) -> list[int]:
    return [cante.points for cante in board.cantes if cante.seat == _PERSON]


def _sung_by(board: Board, pair: int) -> list[int]:
    return [cante.points for cante in board.cantes if pair_of(cante.seat) == pair]


def _exchanged_for(board: Board) -> int | None:
    exchange = board.exchange
    return exchange.taken.number if exchange and exchange.seat == _PERSON else None


def _forty_with_pinta(board: Board) -> bool:
    """Whoever sings the 40 holds both cards, so a pinta that is one of them came to that hand."""
    return 40 in _own_cantes(board) and board.turned_up.number in (REY, SOTA)


def _caught_the_tres(board: Board) -> bool:
    return any(
        (_PERSON, Card(AS, board.trump)) in trick.plays
        and any(
            pair_of(seat) == _THEM and card == (TRES, board.trump) for seat, card in trick.plays
        )
        for trick in board.tricks
    )


def _ultimas_with_a_two(board: Board) -> bool:
    seat, card = best_play(board.tricks[-1].plays, board.trump)
    return board.played_out and seat == _PERSON and card.number == 2


def _all_eight(board: Board) -> bool:
    taken = [play.card.number for trick in _ours(board) for play in trick.plays]
    return taken.count(AS) + taken.count(TRES) == 8


def _whole_arrastre(board: Board) -> bool:
    last = board.tricks[-HAND_SIZE:]
    return board.played_out and all(pair_of(trick.winner) == _US for trick in last)


def _from_under_thirty(deals: Sequence[Deal]) -> bool:
    """Nobody carries under 30 into vueltas, so it is the worst moment of the first deal."""
    scores = (position.board.points for position in positions(deals[0]))
    return any(ours < 30 and theirs >= 80 for ours, theirs in scores)


def _without_trumps(deals: Sequence[Deal]) -> bool:
    dealt = deals[0].received[_PERSON][:HAND_SIZE]
    return len(deals) == 1 and all(card.suit != deals[0].board.trump for card in dealt)


# Of any finished deal, won or lost.
_IN_A_DEAL: dict[str, Callable[[Board], bool]] = {
    "forty": lambda board: 40 in _own_cantes(board),
    "seven_for_as": lambda board: _exchanged_for(board) == AS,
    "forty_with_pinta": _forty_with_pinta,
    "sixty": lambda board: sum(_own_cantes(board)) >= 60,
    "three_cantes": lambda board: len(_sung_by(board, _US)) >= 3,
    "caught_the_tres": _caught_the_tres,
    "rich_trick": lambda board: any(t.winner == _PERSON and t.points >= 40 for t in board.tricks),
    "ultimas_with_a_two": _ultimas_with_a_two,
    "whole_arrastre": _whole_arrastre,
    "all_eight": _all_eight,
    "capote": lambda board: board.played_out and len(_ours(board)) == len(board.tricks),
    "hundred_and_seventy": lambda board: board.points[_US] - board.carried[_US] >= 170,
}
# Of the deals of a partida that was won.
_IN_A_WIN: dict[str, Callable[[Sequence[Deal]], bool]] = {
    "first_win": lambda deals: True,
    "no_cantes": lambda deals: len(deals) == 1 and not _sung_by(deals[0].board, _US),
    "without_trumps": _without_trumps,
    "just_enough": lambda deals: len(deals) == 1 and deals[0].board.points[_US] == TARGET,
    "against_the_forty": lambda deals: any(40 in _sung_by(deal.board, _THEM) for deal in deals),
    "from_the_brink": lambda deals: deals[-1].board.carried[_THEM] >= 95,
    "from_under_thirty": _from_under_thirty,
    "by_ultimas": lambda deals: min(deals[-1].board.points) >= TARGET,
}
# Those that take more than one partida's cards to tell. The controller finds them.
WINS_IN_A_ROW, DAYS_IN_A_ROW = 5, 7
_OTHERS = ("five_in_a_row", "beat_the_best", "beat_expert", "week")

FEATS = (*_IN_A_DEAL, *_IN_A_WIN, *_OTHERS)


def feats_of_deal(board: Board) -> list[str]:
    return [name for name, done in _IN_A_DEAL.items() if board.over and done(board)]


def feats_of_partida(deals: Sequence[Deal]) -> list[str]:
    """Those of each deal, and those of the win if it was one."""
    found = [name for deal in deals for name in feats_of_deal(deal.board)]
    if deals[-1].board.winner == _US:
        found += [name for name, done in _IN_A_WIN.items() if done(deals)]
    return list(dict.fromkeys(found))
