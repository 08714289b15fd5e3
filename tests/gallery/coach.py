"""The review and the guided partida."""

from game.controllers import guided
from game.logic.guinote.moves import Play, Swap
from game.logic.guinote.record import positions
from tests.driver import partida_where
from tests.gallery.menus import then
from tests.gallery.table import TWO, position


def open_review(game, deals=None, frame=17):
    game.routes.review(deals or position("won_in_vueltas"))
    game.settle()
    mistakes = game.top.review.mistakes
    game.top.scroll(game.top.review.frame_of(mistakes[0].index) if mistakes else frame)


def lessons(game):
    """Yields at each lesson of the guided partida, and then follows it."""
    game.routes.tutorial()
    game.settle()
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
    "review_end": then(open_review, "last"),
    "review_end_in_vueltas": then(open_review, "deal", "last"),
    "choose_seat": then(lambda game: open_review(game, position("following")), "first", "play"),
    "review_mano_a_mano": lambda game: open_review(
        game, positions(partida_where(lambda d: len(d.board.moves) == 1, TWO)[-1])[1:]
    ),
}
