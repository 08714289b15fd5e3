import time
from datetime import date, timedelta
from random import Random

import pygame
import pytest

from game import app
from game.controllers.prizes import problem
from game.controllers.scorer import score_deal
from game.logic.prizes.challenge import challenge_in, deals_of, of_day
from game.logic.prizes.problems import Analysis
from game.scenes.guinote.modes.feat_news import tell_of_feat
from game.scenes.kit.overlay import Dialog
from game.scenes.prizes import calendar
from game.storage.challenges import Try
from game.storage.prizes import Mark
from game.storage.problems import listings
from game.ui.card_drawing import Look
from game.ui.widgets import Button
from tests.gallery import prizes as gallery
from tests.gallery.menus import then
from tests.gallery.table import position
from tests.prizes_monkey import check_prizes
from tests.support import playout, saved_match


@pytest.fixture
def clock(monkeypatch):
    class Clock(date):
        now = date(2026, 3, 14)

        @classmethod
        def today(cls):
            return cls.now

    for module in (app, calendar, problem):
        monkeypatch.setattr(module, "date", Clock)
    return Clock


def test_a_problems_card_wears_the_focus_only_while_the_keyboard_is_in_use(game):
    def focused():
        game.settle()
        return [sprite.target.look for sprite in table.sprites.by_key.values()].count(Look.FOCUSED)

    gallery.problem(2, game)
    table = game.top
    game.key(pygame.K_TAB)
    assert focused() == 1
    game.stage.stack.push(Dialog(game.stage, "", ""))
    game.key(pygame.K_RETURN)
    assert game.top is table and focused() == 1
    game.click((400, 300))
    assert focused() == 0


def test_a_problem_is_refuted_taken_back_and_solved_by_clicking(game):
    gallery.refuted(game)
    table = game.top
    puzzle = table.puzzle
    assert table.shown.board.over and game.says(f"os quedáis en {table.shown.board.points[0]}")
    game.click("problem.take_back")
    while puzzle.waits_for_person:
        check_prizes(game)
        game.click(f"card:{Analysis(puzzle.problem).best_card(puzzle.deal)}")
    assert game.says("¡Resuelto!") and puzzle.listing.id in game.store.prizes.problems
    game.click("next")
    assert table.puzzle.listing == listings()[60]


def places(game):
    return {w.key: tuple(w.box) for w in game.top.form.widgets if isinstance(w, Button)}


def test_a_problems_buttons_keep_their_places(game):
    gallery.problem(60, game)
    at_first = places(game)
    gallery.refuted(game)
    for key in ("problem.take_back", "problem.solution", "practice.again"):
        assert places(game) == at_first
        game.click(key)
    gallery.play_the_right_cards(game)
    assert places(game) == at_first


def test_a_challenges_buttons_keep_their_places(game):
    gallery.challenge_after(4, game)
    before = places(game)
    gallery.challenge_after(5, game)
    assert before.items() <= places(game).items()
    assert game.top.form.find("play").action is None


def test_p13_a_shown_solution_earns_no_tick_until_another_day(start, clock):
    game, first = start(), listings()[0]
    gallery.copied(game)
    assert game.says("contará si lo haces otro día") and not game.says("¡Resuelto!")
    game = start()
    gallery.problem(1, game)
    gallery.play_the_right_cards(game)
    game.click("back")
    assert first.id not in game.store.prizes.problems and game.says("Resueltos: 0 de")
    assert game.top.form.find("problem:1").icon == "eye"
    clock.now += timedelta(1)
    game.click("problem:1")
    gallery.play_the_right_cards(game)
    assert game.says("¡Resuelto!") and first.id in game.store.prizes.problems
    then(lambda game: None, "problem.solution", "practice.again")(game)
    gallery.play_the_right_cards(game)
    assert game.says("¡Resuelto!")


def test_enter_pressed_while_the_defence_plays_does_not_show_the_solution(game):
    puzzle = gallery.problem(60, game)
    game.click(f"card:{puzzle.listing.answer}", settle=False)
    game.key(pygame.K_RETURN)
    assert puzzle.status is problem.ProblemStatus.TRYING


def test_p4_leaving_a_tournament_says_what_is_lost(game):
    gallery.SCREENS["withdraw"](game)
    assert game.says("El torneo se da por perdido") and not game.says("partida")
    game.click("withdraw.yes")
    assert list(game.store.prizes.rated) == []
    gallery.forfeit(game)
    assert game.says("La partida que tienes a medias contará como perdida")
    game.click("forfeit.yes")
    assert [each.won for each in game.store.prizes.rated] == [False]


def test_a_problem_can_be_played_with_the_keyboard(game):
    puzzle = gallery.problem(1, game)
    game.key(pygame.K_TAB)
    while game.top.form.focused != f"card:{puzzle.listing.answer}":
        game.key(pygame.K_TAB)
    game.key(pygame.K_RETURN)
    assert puzzle.wrong_card is None and puzzle.deal != puzzle.problem.deal


def test_a_closed_tournament_cannot_be_entered_and_a_prize_is_shown_once(game):
    gallery.SCREENS["road_closed"](game)
    assert game.top.form.find("enter").action is None
    gallery.after_the_last_partida("kitchen", (2, 0), game)
    assert game.scene == "PrizeGiving" and game.says("rosquillas")
    then(lambda game: None, "prize.take", "play")(game)
    assert game.scene == "PrizesPage" and game.says("El campeonato del bar")
    assert game.top.form.find("enter").action


def test_what_is_copied_has_the_code_and_no_card(game):
    copied = []
    game.stage.window.copy = lambda text: copied.append(text) or True
    gallery.challenge_after(5, game)
    attempt = game.top.pane.attempt
    game.click("copy")
    title, result, code = copied[0].splitlines()
    assert title == f"Tapete · Reto del {date.today():%d/%m/%Y}"
    marks = "".join("🟩" if lead > 0 else "🟥" if lead else "⬜" for lead in attempt.leads)
    assert result == f"{marks} {sum(attempt.leads):+} frente al experto".replace("-", "−")
    assert code == f"Código: {attempt.challenge.code}"
    assert challenge_in(copied[0]) == attempt.challenge


def test_a_code_is_clicked_in_or_pasted_and_a_slip_is_named(game):
    friends = of_day(date(2026, 1, 5))
    digits = [f"digit:{digit}" for digit in friends.code.replace("-", "")]
    then(gallery.door, "tab:challenge", "others", "enter", *digits[:-1], "digit:0", "code.open")(
        game
    )
    assert game.says("Alguna cifra está mal")
    then(lambda game: None, "rub", digits[-1], "code.open")(game)
    assert game.top.pane.attempt.challenge == friends
    game.stage.window.clipboard = lambda: f"hola\n{friends.code}"
    then(lambda game: None, "back", "enter", "paste")(game)
    assert game.top.pane.attempt.challenge == friends


def test_midnight_and_a_clock_put_back_lose_no_challenge(game, clock):
    begun = clock.now
    game.store.prizes.challenges.save(of_day(begun), Try())
    then(gallery.door, "tab:challenge", "others")(game)
    assert game.top.form.find("day:15").action is None
    game.app.take_input()
    assert game.says("Seguir el de hoy") and not game.app.take_input()
    clock.now += timedelta(1)
    assert game.app.take_input(), "the loop would not paint the new day"
    assert game.top.form.find("day:15").action and game.says("Jugar el de hoy")
    game.click("today")
    assert game.top.pane.attempt.challenge.day == clock.now
    clock.now = date(2026, 1, 1)
    game.click("back")
    while not game.says("Marzo de 2026"):
        game.click("right")
    game.click("day:14")
    assert game.top.pane.attempt.challenge.day == begun


def test_the_calendar_turns_its_page_at_the_months_last_midnight(game, clock):
    clock.now = date(2026, 3, 31)
    then(gallery.door, "tab:challenge", "others", "left", "right")(game)
    clock.now = date(2026, 4, 1)
    game.app.take_input()
    assert game.says("Abril de 2026") and game.top.form.find("day:1").action


def test_a_tie_is_played_in_its_tournaments_place_and_taken_up_after_quitting(start):
    game = start()
    gallery.SCREENS["tie_table"](game)
    game.click(game.top.home)
    view = game.top.shown
    assert game.top.place == "fiestas" and view.board.moves
    check_prizes(game)
    game = start()
    then(gallery.door, "enter", "play")(game)
    assert game.top.shown == view


def test_the_challenge_gives_no_hint(game):
    gallery.SCREENS["challenge_table"](game)
    assert game.scene == "Table" and "hint" not in game.targets()
    check_prizes(game)


def test_p16_an_ordinary_wins_feat_is_told_at_its_count(game):
    deals = position("won_in_vueltas")
    score_deal(game.store.prizes, saved_match(deals))  # Its last card.
    table = game.sit_at(deals, settle=False)
    ribbons = set()
    for _ in range(40):
        game.wait(0.3)
        game.app.items()
        ribbons.add(game.top.flourish and game.top.flourish.text)
    assert game.top is not table and "Hazaña: La primera" in ribbons


@pytest.mark.parametrize(
    ("names", "ago", "words"),
    [
        (["first_win", "forty"], 5, "Hazañas: La primera, y 1 más"),
        (["first_win"], 120, "Hazaña de antes: La primera"),
    ],
)
def test_p16_no_feat_is_passed_off_as_a_later_deals(game, names, ago, words):
    game.sit_at(position("won_in_vueltas"))
    for name in names:
        game.store.prizes.feats.put(Mark(name, int(time.time()) - ago, announced=False))
    tell_of_feat(game.top)
    assert game.top.flourish.text == words and not game.store.prizes.feats.news


def test_p18_a_deal_played_again_ends_beside_the_original_and_counts_for_nothing(game, tmp_path):
    gallery.beside_the_original(game)
    ours, theirs = position("to_vueltas")[-1].board.points
    assert game.scene == "ReplayComparison" and game.says(f"{ours} – {theirs}")
    assert not (tmp_path / "prizes").exists()


def test_p7_a_challenges_deal_is_no_partida_whoever_reaches_101(game):
    today = of_day(date.today())
    endings = (playout(deals_of(today)[0], Random(seed)) for seed in range(500))
    deals = next(each for each in endings if each[-1].board.winner is not None)
    before_own_last_card = [deal for deal in deals if deal.hands[0]][-1]
    game.store.prizes.challenges.save(today, Try((before_own_last_card,)))
    then(gallery.door, "tab:challenge", "play")(game)
    while game.scene == "Table":
        game.click(game.top.home)
    ours, theirs = game.top._board.points
    assert max(ours, theirs) >= 101 and not game.says("Partida")
    assert game.says("Fin de la mano")
    assert game.says(
        f"diferencia: {abs(ours - theirs)} {'a favor' if ours > theirs else 'en contra'}"
    )
