"""What a coach adds to a match: marked cards, tricks that wait, warnings, and questions."""

from random import Random

from game.logic.counting.questions import CoachsQuestions
from game.logic.guinote.board import Board, best_play
from game.logic.guinote.cards import Card
from game.logic.guinote.view import View
from game.scenes.guinote.counting.quiz import Quiz
from game.scenes.guinote.table.mode import Teaching
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.overlay import Option


def _trick_note(viewpoint: Viewpoint, board: Board) -> str:
    winner = best_play(board.trick, board.trump)
    points = sum(play.card.points for play in board.trick)
    key = "coached.trick" + ".you" * (winner.seat == viewpoint.seat)
    key += ".uncounted" * board.calling
    taken = viewpoint.text(key, name=viewpoint.name(winner.seat), points=points)
    return f"{taken} {_why_it_won(viewpoint, board, winner.card)}"


def _why_it_won(viewpoint: Viewpoint, board: Board, card: Card) -> str:
    """Against the next best of its suit, if there is one (G9)."""
    text, led = viewpoint.text, board.trick[0].card.suit
    beaten = tuple(
        each for each in board.trick if each.card.suit == card.suit and each.card != card
    )
    if beaten:
        key = "coached.why.higher" + "_trump" * (card.suit != led)
        rival = best_play(beaten, board.trump).card
        names = (text(f"the_number.{each.number}") for each in (card, rival))
        return text(key, card=next(names), rival=next(names), suit=text(f"suit.{card.suit}"))
    key = "trumped" if card.suit != led else "only_trump" if led == board.trump else "only_one"
    return text(f"coached.why.{key}", suit=text(f"suit.{led}"), trump=text(f"suit.{board.trump}"))


def coaching(lots: Random) -> Teaching:
    questions = CoachsQuestions(lots)

    def ask(viewpoint: Viewpoint, view: View) -> None:
        if question := questions.between_tricks(view):
            decline = Option("quiz.decline", questions.decline)
            viewpoint.stage.stack.push(
                Quiz(viewpoint.stage, question, decline, excuse="quiz.excuse")
            )

    return Teaching(_trick_note, marks_cards=True, warns=True, between_tricks=ask)
