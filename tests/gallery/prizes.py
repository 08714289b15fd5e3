"""The circuit, the challenge, the problems and the feats."""

from datetime import date, timedelta
from functools import partial
from random import Random

from game.logic.guinote.record import positions
from game.logic.prizes.challenge import Challenge, deals_of, of_day
from game.logic.prizes.circuit import BY_NAME
from game.logic.prizes.feats import FEATS
from game.logic.prizes.problems import Analysis, choices
from game.storage.challenges import Try
from game.storage.prizes import Day, Mark
from game.storage.problems import listings
from tests.gallery.menus import then
from tests.gallery.table import position
from tests.prizes import part_way
from tests.support import playout

NOON = 1_773_489_600


def door(game):
    game.routes.prizes("circuit")
    game.settle()


def having_won(count, game):
    for name in list(BY_NAME)[:count]:
        game.store.prizes.tournaments.add(Mark(name, NOON))
    door(game)


def in_tournament(name, scores, game):
    saved = part_way(name, *scores)
    game.store.tournaments.put(saved)
    having_won(list(BY_NAME).index(name), game)
    game.click("enter")


def after_the_last_partida(name, score, game):
    earlier = [(1, 0)] * (len(BY_NAME[name].pairs) - 1)
    in_tournament(name, earlier, game)
    circuit = game.top.circuit
    circuit.save(circuit.saved._replace(sheet=circuit.sheet.scored(len(earlier), score)))
    game.top.refresh()
    game.settle()


def with_days(game):
    today, prizes = date.today(), game.store.prizes
    for back in (*range(1, 13), 15, 16, 20):
        prizes.days.add(Day((today - timedelta(back)).isoformat(), NOON, back % 3 - 1))
    for challenge in (of_day(today), *map(Challenge, range(5_000_000, 5_000_005))):
        prizes.challenges.save(challenge, Try())
    then(door, "tab:challenge", "others")(game)


def challenge_after(deals, game):
    today, rng = of_day(date.today()), Random(3)
    played = (tuple(playout(d, rng)[-1] for d in deals_of(today)[:deals]) for _ in range(2))
    for name in FEATS:
        game.store.prizes.feats.add(Mark(name, NOON))
    game.store.prizes.challenges.save(today, Try(*played))
    then(door, "tab:challenge")(game)


def with_history(game):
    prizes = game.store.prizes
    for name in FEATS[::3]:
        prizes.feats.add(Mark(name, NOON))
    for listing in listings()[:35]:
        prizes.problems.add(Mark(listing.id, NOON))
    door(game)


def problem(number, game):
    tricks = listings()[number - 1].tricks
    then(door, "tab:problems", "others", f"tricks:{tricks}", f"problem:{number}")(game)
    return game.top.puzzle


def refuted(game):
    puzzle = problem(60, game)
    game.click(
        f"card:{next(card for card in choices(puzzle.deal) if card != puzzle.listing.answer)}"
    )


def play_the_right_cards(game):
    puzzle = game.top.puzzle
    while puzzle.waits_for_person:
        game.click(f"card:{Analysis(puzzle.problem).best_card(puzzle.deal)}")


def copied(game):
    then(partial(problem, 1), "problem.solution", "practice.again")(game)
    play_the_right_cards(game)


def forfeit(game):
    then(partial(in_tournament, "bar", ()), "play")(game)
    then(door, "tournament:kitchen", "enter")(game)


def left_in_a_tournament(game):
    game.sit_at(position("following"))
    in_tournament("final", (), game)
    game.routes.menu()
    game.settle()


def beside_the_original(game):
    original = position("to_vueltas")[-1]
    game.routes.practice(positions(original)[-17], 0, original)
    game.settle()
    while game.scene == "Table":
        game.click(game.top.home)


SCREENS = {
    "road_empty": door,
    "road_closed": then(door, "tournament:final"),
    "road_full": partial(having_won, 6),
    **{f"sheet_{name}": partial(in_tournament, name, ()) for name in ("kitchen", "bar", "casino")},
    "sheet_fiestas": partial(in_tournament, "fiestas", [(1, 0), (0, 1), (1, 0), (1, 0), (1, 1)]),
    "sheet_lost": partial(after_the_last_partida, "fair", (2, 3)),
    "prize_giving": partial(after_the_last_partida, "final", (3, 1)),
    "tie_table": then(partial(in_tournament, "fiestas", ()), "play"),
    "withdraw": then(partial(in_tournament, "bar", ()), "back", "tournament:kitchen", "enter"),
    "forfeit": forfeit,
    "calendar": with_days,
    "code_entry": then(with_days, "enter", "digit:1", "code.open"),
    "challenge_new": then(door, "tab:challenge", "others", "friend"),
    "challenge_midway": partial(challenge_after, 3),
    "challenge_table": then(partial(challenge_after, 4), "play"),
    "challenge_done": partial(challenge_after, 5),
    "problem_list": then(with_history, "tab:problems", "others"),
    "next_problem": then(with_history, "tab:problems"),
    "challenge_today": then(door, "tab:challenge"),
    "menu_in_a_tournament": left_in_a_tournament,
    "menu_in_a_challenge": then(partial(challenge_after, 3), "back"),
    "problem_of_six": partial(problem, 120),
    "problem_refuted": refuted,
    "problem_copied": copied,
    "problem_list_shown": then(copied, "back"),
    "feats": then(with_history, "back", "notebook", "tab:feats", "feat:without_trumps"),
    "beside": beside_the_original,
}
