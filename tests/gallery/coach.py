"""The review and the guided partida."""

from functools import partial

from game.controllers import guided
from game.logic.coach.contrast import Drawback
from game.logic.coach.hint import Hint
from game.logic.coach.judge import Appraisal
from game.logic.coach.reasons import Reason
from game.logic.guinote.cards import Card, Suit
from game.logic.guinote.deal import apply
from game.logic.guinote.moves import Play, Sing, Swap
from game.logic.guinote.record import positions
from game.scenes.guinote import reasons, wording
from tests.driver import partida_where
from tests.gallery.menus import then
from tests.gallery.table import TWO, position
from tests.logic.bots.deals import arranged, case


def open_review(game, deals=None, frame=17):
    game.routes.review(deals or position("won_in_vueltas"))
    game.settle()
    mistakes = game.top.review.mistakes
    game.top.scroll(game.top.review.frame_of(mistakes[0].index) if mistakes else frame)


def review_case(name, game, seat=0):
    game.routes.review([case(name)], 0, seat)
    game.settle()


def asked(game):
    """Why a card that was a mistake was played, with a full trick on the table."""
    game.routes.review([arranged("2b", "4o 5o 1o 3c", "", "4b 5c 6c 5e 6e", carried=(60, 70))])
    game.click("card:3c")


def coached(game):
    """Last to play to the rivals' as, at a table whose coach warns."""
    deal = arranged("2b", "4o 5o 1o", "3c 4b 5c 6c 5e 6e")
    return game.sit_at([deal], viewer=3, kind="coached")


def longest_hint(stage):
    """Longer than any real one: the longest name, reason and drawback do not go together."""
    card, better = Card(11, Suit.ESPADAS), Play(Card(4, Suit.ESPADAS))
    whys = (
        reasons.why(stage, Hint(better, reason, False, reason.startswith("keep"), 3, 21, 11))
        for reason in Reason
    )
    others = (
        Appraisal(0, chance, card, better, drawback=drawback)
        for drawback in Drawback
        for chance in (0, 0.5)
    )
    instead = max((reasons.instead_in_words(stage, other) for other in others), key=len)
    return f"{wording.card_name(stage, card)}: {max(whys, key=len)} {instead}"


def after_cantes(game):
    hands = "12o 10o 12c 10c", "", "12e 10e 12b 10b"
    deal = arranged("2b", "1o 2o 4o 5o", *hands)
    for seat, suit in zip((0, 0, 2, 2), Suit, strict=True):
        deal = apply(deal, seat, Sing(suit))
    game.routes.review([deal], 0, 1)
    game.click("last")


def lessons(game):
    """Yields at each lesson of the guided partida, and then follows it."""
    game.routes.tutorial()
    game.click("guided.begin")
    table = game.top
    while lesson := guided.lesson_at(table.shown.board):
        yield lesson
        move = lesson.move
        if isinstance(move, Play):
            game.click(f"card:{move.card}")
        else:
            game.click("pinta" if move == Swap() else f"sing:{move.suit}")
        while game.top is table and table.dialogue.explaining:
            yield guided.Lesson("trick", None)
            game.click("count.next")


SCREENS = {
    "review": open_review,
    "coachs_word": then(coached, "card:3c"),
    "review_why": asked,
    "review_why_not": then(asked, "card:5c"),
    "review_cantes": after_cantes,
    "review_unsung": then(partial(review_case, "forty-unsung"), "mistake:1"),
    "review_end": then(open_review, "last"),
    "review_end_in_vueltas": then(open_review, "deal", "last"),
    "choose_seat": then(lambda game: open_review(game, position("following")), "first", "play"),
    "review_mano_a_mano": lambda game: open_review(
        game, positions(partida_where(lambda d: len(d.board.moves) == 1, TWO)[-1])[1:]
    ),
}
