"""Learning to count: the drill, and each kind of question with its answer."""

from functools import partial
from random import Random

from game.logic.counting.questions import about_tantos, about_tres, about_trumps
from game.logic.guinote.board import Cante, Played, Trick
from game.logic.guinote.cards import DECK, Suit
from game.scenes.guinote.counting.quiz import Quiz
from game.scenes.kit.overlay import Option
from tests.gallery.menus import menu, then
from tests.support import standard_deal


def crowded():
    """Eight tricks and four cantes, all ours, with a card of each suit in every trick."""
    tricks = (Trick(tuple(map(Played, range(4), DECK[n::10])), 0, 0) for n in range(9, 1, -1))
    cantes = (Cante(0, suit, 20, 1) for suit in Suit)
    return standard_deal().board._replace(tricks=tuple(tricks), cantes=tuple(cantes))


def asked(question, game):
    game.stage.stack.push(Quiz(game.stage, question, Option("quiz.decline")))
    game.settle()


def answer(game, right):
    question = game.top.question
    choice = next(each for each in question.choices if (each == question.answer) == right)
    game.click(f"choice:{choice}")


def answered(question, game):
    asked(question, game)
    answer(game, False)


def drill(game):
    game.routes.drill()
    game.click("drill.begin", settle=False)
    game.wait(4)


def drill_over(game):
    drill(game)
    game.settle()
    for right in (True, False, False, False):
        answer(game, right)
        game.click("count.next")


QUESTIONS = {
    "tantos": about_tantos(crowded(), 0, Random(0)),
    "trumps": about_trumps(crowded(), Random(0)),
    "tres": about_tres(crowded(), Suit.ESPADAS),
}
SCREENS = {
    "drill_introduction": then(menu, "rules", "drill"),
    "drill": drill,
    "drill_over": drill_over,
    **{f"question_{name}": partial(asked, each) for name, each in QUESTIONS.items()},
    **{f"answer_{name}": partial(answered, each) for name, each in QUESTIONS.items()},
}
