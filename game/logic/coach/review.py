"""Going over a deal: the chance of winning as it went, the costly cards, and what went unsung."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from math import hypot

from game.logic.bots.engine import BotEngine, never
from game.logic.bots.knowledge import Stop
from game.logic.bots.levels import Level
from game.logic.coach.judge import Appraisal, Judge, has_choice
from game.logic.guinote.board import pair_of
from game.logic.guinote.deal import Deal, apply, legal_moves
from game.logic.guinote.moves import Call, IllegalMove, Move, Play, Seat, Swap
from game.logic.guinote.record import positions
from game.logic.guinote.view import view_of

_MOST_LISTED = 3


def first_chance_to_call(deal: Deal, seat: Seat) -> int | None:
    """How many moves had been made when a call by the seat would first have won (H5)."""
    boards = (position.board for position in positions(deal))
    return next((len(board.moves) for board in boards if board.could_call(pair_of(seat))), None)


def analyse(
    engine: BotEngine, deal: Deal, seat: Seat, stop: Stop = never, graph: bool = True
) -> Iterator[Appraisal]:
    """In order: the seat's cards and omissions and, for a graph, each lead and the last position.

    Once `stop()` is true it ends, without yielding anything half judged.
    """
    judge, history = Judge(engine, stop), positions(deal)
    omissions = _omissions(judge, history, seat)
    for index, (mover, move) in enumerate(deal.board.moves):
        yield from (omission for omission in omissions if omission.index == index)
        if isinstance(move, Play) and (mover == seat or (graph and not history[index].board.trick)):
            view = view_of(history[index], seat)
            appraisal = judge.card(view, move.card) if mover == seat else judge.position(view)
            if appraisal is None:
                return
            yield appraisal
    if graph and (last := judge.position(view_of(deal, seat))):
        yield last


def mistakes_among(appraisals: Iterable[Appraisal]) -> list[Appraisal]:
    """The worst first. A difference within the noise is not one."""
    return sorted((each for each in appraisals if each.mistake), key=lambda each: -each.cost)


def costliest(appraisals: Iterable[Appraisal]) -> list[Appraisal]:
    """Every declaration that was missed, and the worst of the rest, to make three."""
    mistakes = mistakes_among(appraisals)
    missed = [each for each in mistakes if each.missed]
    rest = [each for each in mistakes if not each.missed]
    return mistakes_among(missed + rest[: max(0, _MOST_LISTED - len(missed))])


def judged_choices(
    engine: BotEngine, deal: Deal, seat: Seat, stop: Stop = never
) -> list[Appraisal] | None:
    """Each of the seat's real choices of card, as `analyse` judges it. None if it was stopped."""
    judge, found = Judge(engine, stop), []
    for before, (mover, move) in zip(positions(deal), deal.board.moves, strict=False):
        if mover == seat and isinstance(move, Play) and has_choice(view := view_of(before, seat)):
            if (appraisal := judge.card(view, move.card)) is None:
                return None
            found.append(appraisal)
    return found


def given_away(appraisals: Iterable[Appraisal]) -> float:
    """What the cards cost beside the hint's. With signs and no threshold, the noise cancels."""
    return sum((each.cost for each in appraisals if each.played), 0.0)


def _omissions(judge: Judge, history: Sequence[Deal], seat: Seat) -> list[Appraisal]:
    """For each declaration that the seat let pass, the time when that cost most."""
    worst: dict[Move, Appraisal] = {}
    for index, move in _chances_lost(history, seat):
        if move == Swap() and not _exchange_was_advised(judge, history[: index + 1], seat):
            continue
        found = _cost_of_omitting(judge, history, index, seat, move)
        if found and (move not in worst or found.cost > worst[move].cost):
            worst[move] = found
    return list(worst.values())


def _chances_lost(history: Sequence[Deal], seat: Seat) -> Iterator[tuple[int, Move]]:
    """The declarations that were open to the seat before some card, and not after it."""
    for index, (_, played) in enumerate(history[-1].board.moves):
        before, after = history[index : index + 2]
        if not isinstance(played, Play) or after.board.winner == pair_of(seat):
            continue
        if before.board.could_call(pair_of(seat)):
            continue  # Nothing but the call was needed.
        for move in legal_moves(before, seat):
            gone = not isinstance(move, Play | Call) and move not in legal_moves(after, seat)
            if gone and not _was_made(after, seat, move):
                yield index, move


def _exchange_was_advised(judge: Judge, history: Sequence[Deal], seat: Seat) -> bool:
    """The hint sometimes leaves the pinta where it is, for the partner's 40."""
    views = (view_of(deal, seat) for deal in history if Swap() in legal_moves(deal, seat))
    return any(
        (judge.move(v) if v.board.turn == seat else judge.engine.declaration(Level.EXPERT, v))
        == Swap()
        for v in views
    )


def _was_made(deal: Deal, seat: Seat, move: Move) -> bool:
    """An exchange may have made itself (G18)."""
    return deal.board.exchange is not None if move == Swap() else (seat, move) in deal.board.moves


def _cost_of_omitting(
    judge: Judge, history: Sequence[Deal], index: int, seat: Seat, move: Move
) -> Appraisal | None:
    """The same card follows either way, if it can, so that only the declaration is judged."""
    declared = apply(history[index], seat, move)
    with suppress(IllegalMove):
        declared = apply(declared, *history[-1].board.moves[index])
    made, omitted = (judge.chance(view_of(deal, seat)) for deal in (declared, history[index + 1]))
    if made is None or omitted is None:
        return None
    cost, error = max(0.0, made.mean - omitted.mean), hypot(made.error, omitted.error)
    missed = not _was_made(history[-1], seat, move)
    return Appraisal(index, made.mean, None, move, cost, error, missed)
