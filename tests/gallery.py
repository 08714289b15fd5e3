"""Every screen, in its most crowded states. Each function takes a driver there from the menu."""

from functools import cache, partial

from game.controllers import guided
from game.demo import Autopilot
from game.logic.guinote.board import HouseRule, pair_of
from game.logic.guinote.deal import legal_moves
from game.logic.guinote.match import Tally
from game.logic.guinote.moves import Play, Sing, Swap
from game.logic.guinote.record import positions
from game.storage.folder import new_id
from game.storage.guinote_save import SavedMatch, to_fields
from tests.driver import Level, partida_where

TWO = frozenset({HouseRule.TWO_PLAYERS})


def cantes_open(deal):
    return sum(isinstance(move, Sing) for move in legal_moves(deal, 0))


def forbidden(deal):
    allowed = [move.card for move in legal_moves(deal, 0) if isinstance(move, Play)]
    return [card for card in deal.hands[0] if allowed and card not in allowed]


POSITIONS = {
    "following": lambda d: d.board.turn == 0 and len(d.board.trick) == 3 and d.board.cantes,
    "arrastre": lambda d: (
        len(forbidden(d)) >= 3
        and d.board.exchange
        and d.board.vueltas
        and len(d.board.trick) == 3
        and d.board.cantes
    ),
    "partner_waits": lambda d: cantes_open(d) and d.board.turn == 2,
    "own_lead": lambda d: cantes_open(d) and d.board.turn == 0,
    "two_cantes": lambda d: cantes_open(d) == 2,
    "may_swap": lambda d: (
        Swap() in legal_moves(d, 0) and d.board.turn == 0 and len(d.board.tricks) == 1
        and not cantes_open(d)
    ),
    "last_chance": lambda d: (
        Swap() in legal_moves(d, 0) and d.board.turn == 0 and d.board.last_free_trick
        and d.board.trick
    ),
    "last_card": lambda d: d.board.turn == 0 and sum(d.board.hand_sizes) == 1
    and pair_of(d.board.leader) == 1 and max(d.board.points) > 110,
    "to_vueltas": lambda d: d.board.over and d.board.winner is None,
    "won_in_vueltas": lambda d: d.board.winner == 0 and d.board.vueltas,
}  # fmt: skip


@cache
def position(name):
    # The rare ones are looked for near where they are known to be.
    first_seed = {"arrastre": 1751, "two_cantes": 1141}.get(name, 0)
    return partida_where(POSITIONS[name], first_seed=first_seed)


def at(name, game, tally=None):
    return game.sit_at(position(name), tally)


def then(first, *keys):
    def go(game):
        first(game)
        for key in keys:
            game.click(key)

    return go


def menu(game):
    game.settle()


def mano_a_mano(game):
    game.sit_at(partida_where(lambda d: d.board.turn == 0 and len(d.board.tricks) == 5, TWO))


def refused(game):
    at("arrastre", game, Tally(10, (9, 8), (12, 11)))
    game.click(f"card:{forbidden(position('arrastre')[-1])[0]}")


def asked_before_leading(game):
    game.click(f"card:{at('own_lead', game).hand.order[0]}")


def drawn(count, game):
    game.click("draw")
    for number in range(count):
        guess = "higher" if number and game.top.shown.drawn[-1].value(True) < 8 else "lower"
        game.click(guess if number else "draw", settle=False)
        game.wait(0.4)
    game.settle()


def with_results(game, count=12):
    for number in range(count):
        deals = tuple(position("won_in_vueltas"))
        tally = Tally(3, (number % 3, 0))
        level = list(Level)[number % 3]
        game.store.results.count(SavedMatch(new_id(), level, level, tally, deals, number % 4 == 3))


def with_streak(game):
    game.click("draw")
    pilot = Autopilot(game.app)
    while not game.store.streaks.record:
        pilot.act() or pilot.click("draw.reshuffle")
        game.settle()
    game.click("back")


def review(game, deals=None, frame=17):
    game.app.review(deals or position("won_in_vueltas"))
    game.settle()
    mistakes = game.top.review.mistakes
    game.top.scroll(game.top.review.frame_of(mistakes[0].index) if mistakes else frame)


def lessons(game):
    """Yields at each lesson of the guided partida, and then follows it."""
    game.app.tutorial()
    game.settle()
    table = game.top
    while lesson := guided.lesson_at(table.shown.board):
        yield lesson
        move = lesson.move
        if isinstance(move, Play):
            game.click(f"card:{move.card}")
        else:
            game.click("pinta" if move == Swap() else f"sing:{move.suit}")
        while game.top is table and table.explaining:
            yield guided.Lesson("trick", None)
            game.click("count.next")


def notice(kind, game):
    game.store.folder.tell(kind, "guinote-1.json")
    game.settle()


def saved_games(game):
    deals = tuple(position("following"))
    for number in range(1, 7):
        match = SavedMatch(new_id(), Level.EASY, Level.EASY, Tally(10, (9, 8), (120, 110)), deals)
        game.store.folder.write(f"guinote-{number}.json", to_fields(match))
    game.store.guinote.save(to_fields(match))
    game.click("guinote")


SCREENS = {
    "menu": menu,
    "saved_games": saved_games,
    **{
        f"settings_{tab}": then(menu, "settings", f"tab:{tab}")
        for tab in ("general", "game", "table", "pairs", "house")
    },
    "clear_counts": then(menu, "settings", "tab:pairs", "clear"),
    **{name: partial(at, name) for name in POSITIONS if name != "last_card"},
    "mano_a_mano": mano_a_mano,
    "refused": refused,
    "asked_before_leading": asked_before_leading,
    "hint": then(partial(at, "following"), "hint"),
    "last_trick": then(partial(at, "arrastre"), "last_trick"),
    "pause": then(partial(at, "following"), "pause"),
    "end_midway": then(partial(at, "following"), "pause", "end"),
    "draw_empty": partial(drawn, 0),
    "draw_midway": partial(drawn, 30),
    "draw_summary": partial(drawn, 52),
    "deck_settings": then(partial(drawn, 0), "deck"),
    "history_empty": then(menu, "history"),
    "history": then(with_results, "history"),
    "statistics": then(with_results, "statistics"),
    "luck": then(with_results, "statistics", "tab:luck"),
    "streaks": then(with_streak, "statistics", "tab:streaks"),
    "review": review,
    "review_end": then(review, "last"),
    "review_end_in_vueltas": then(review, "deal", "last"),
    "review_mano_a_mano": lambda game: review(
        game, positions(partida_where(lambda d: len(d.board.moves) == 1, TWO)[-1])[1:]
    ),
    "choose_seat": then(lambda game: review(game, position("following")), "first", "play"),
    **{f"notice_{kind}": partial(notice, kind) for kind in ("damaged", "unreadable", "other_copy")},
}
