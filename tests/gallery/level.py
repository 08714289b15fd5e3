"""«Mi nivel», each habit's page, and an exercise with each of its verdicts."""

from functools import partial

from tests.gallery.menus import menu, then
from tests.level import keep_career, keep_missed_101

_A_DRAWBACK_OF = {
    "giving_points": "gives_points",
    "holding_points": "fails_to_load",
    "wasting_trumps": "spends_trump",
    "letting_tricks_go": "loses_trick",
    "taking_poor_tricks": "takes_poor_trick",
    "spoiling_cantes": "breaks_cante",
    "forgetting_the_score": "misses_101",
    "neglecting_the_end": "loses_ultimas",
}


def level(costs, game, drawback="gives_points", days_ago=1):
    keep_career(game.store, costs, drawback, days_ago)
    then(menu, "notebook", "tab:level")(game)


def slip(game):
    keep_missed_101(game.store)
    game.top.refresh()
    menu(game)


exercise = then(slip, "notebook", "exercises")

SCREENS = {
    "level_new": partial(level, []),
    "level_early": partial(level, [0.1] * 3, days_ago=0),
    "level_first": partial(level, [0.12] * 12),
    "level_crowded_rung": partial(level, [0.055] * 12),
    "level_top": partial(level, [0] * 12),
    "level_shrinking": partial(level, [0.15, 0, 0] * 10 + [0.15] * 30),
    "level_perhaps": partial(level, [0.1, 0] * 5 + [0.1] * 10, days_ago=0),
    **{
        f"level_{habit}": partial(level, [0.04, 0] * 8, drawback=drawback)
        for habit, drawback in _A_DRAWBACK_OF.items()
    },
    "menu_with_homework": slip,
    "exercise": exercise,
    "exercise_solved": then(exercise, "card:7o"),
    "exercise_failed": then(exercise, "card:12c"),
    "exercise_failed_alike": then(exercise, "card:2b"),
    "exercise_shown": then(exercise, "exercise.show"),
}
