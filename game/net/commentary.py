"""What the guests' page shows besides the cards: moods, talk, and points as they are won.

It is the desktop table's own talk, and like it is given only the board, which is public.
"""

from random import Random
from typing import Any

from game.basics import lines
from game.basics.options import LANGUAGES
from game.logic.guinote.board import best_play, malas_and_buenas
from game.logic.guinote.events import Event, Sang, TrickWon
from game.logic.talk.table_talk import Reaction, Remark, Stake, TableTalk
from game.play.messages import Phrase, State
from game.play.progress import Position


class Commentary:
    """One table's, so that every guest hears the same words."""

    __slots__ = "_regulars", "_talk"

    def __init__(self) -> None:
        self._regulars: list[str] = []
        self._talk: TableTalk | None = None

    def fields(self, state: State) -> dict[str, Any]:
        """A reaction to each of the state's events, and one to where they leave the table."""
        talk, board = self._talk_for(state), state.view.board
        reactions = [
            _plain(talk.after(event, view.board))
            | _score(event, state.terms.points_shown(view.board))
            for event, view in state.happenings
        ]
        closing = None
        if state.finished and state.happenings:
            stake = Stake.of(state.tally_now, state.match_over)
            closing = _plain(talk.after_deal(state.winner, stake))
        elif state.at == Position(0, 0):  # Marks go on rising from one match to the next.
            closing = _plain(talk.greeting())
        best = str(best_play(board.trick, board.trump).card) if board.trick else None
        return {"reactions": reactions, "closing": closing, "best": best}

    def reply(self, phrase: Phrase) -> tuple[object, ...] | None:
        remark = self._talk.reply(phrase) if self._talk else None
        return _remark(remark) if remark else None

    def _talk_for(self, state: State) -> TableTalk:
        regulars = state.terms.regulars
        if not self._talk or regulars != self._regulars:
            # Seeded with what is public, so that a state stays a function of what is public.
            lots = Random(f"{regulars} {state.at} {state.view.board.turned_up}")
            self._regulars, self._talk = regulars, TableTalk(regulars, lots)
        return self._talk


def _plain(reaction: Reaction) -> dict[str, Any]:
    remarks = (reaction.aside, reaction.call)  # The call comes last, so that nothing covers it.
    return {"moods": reaction.moods, "remarks": [_remark(each) for each in remarks if each]}


def _remark(remark: Remark) -> tuple[object, ...]:
    """A regular's own line goes with its words, as the page does not load them all."""
    seat, key, suit, _ = remark
    if not key.startswith(lines.PREFIX):
        return seat, key, suit
    return seat, key, suit, {language: lines.line(language, key) for language in LANGUAGES}


def _score(event: Event, points: tuple[int, int]) -> dict[str, Any]:
    if not isinstance(event, TrickWon | Sang):
        return {}
    return {"points": points, "halves": [malas_and_buenas(total) for total in points]}
