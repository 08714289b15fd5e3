"""The draw table."""

from functools import partial

from game.selftest.demo import Autopilot
from tests.gallery.menus import then


def drawn(count, game):
    game.click("draw")
    for number in range(count):
        guess = "higher" if number and game.top.shown.drawn[-1].value(True) < 8 else "lower"
        game.click(guess if number else "draw", settle=False)
        game.wait(0.4)
    game.settle()


def with_streak(game):
    game.click("draw")
    pilot = Autopilot(game.app)
    while not game.store.streaks.best:
        pilot.act() or pilot.click("draw.reshuffle")
        game.settle()
    game.click("back")


SCREENS = {
    "draw_empty": partial(drawn, 0),
    "draw_midway": partial(drawn, 30),
    "draw_summary": partial(drawn, 52),
    "deck_settings": then(partial(drawn, 0), "deck"),
    "streaks": then(with_streak, "statistics", "tab:streaks"),
}
