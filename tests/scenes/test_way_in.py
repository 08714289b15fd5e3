"""The menu, the first «Jugar», the learner's path, and the way on from each ending."""

import shutil
from datetime import date, timedelta
from pathlib import Path

import pygame
import pytest

from game.controllers import learning
from game.logic.bots.regulars import level_of
from game.logic.guinote.match import Tally
from game.logic.prizes.challenge import of_day
from game.storage.challenges import Try
from game.storage.folder import now
from game.storage.prizes import Day, Mark
from game.ui import theme
from game.ui.widgets import Button
from tests.gallery import prizes
from tests.gallery.coach import lessons
from tests.gallery.history import with_results
from tests.gallery.menus import menu, then
from tests.gallery.table import position
from tests.gallery.way_in import left_a_table_with_friends, one_partida_won
from tests.support import saved_match


def click(game, *keys):
    then(menu, *keys)(game)


def gold(game):
    buttons = (w for w in game.top.form.widgets if isinstance(w, Button))
    return [(w.key, w.text) for w in buttons if w.finish == theme.PRIMARY]


def controls(game):
    return [w.key for w in game.top.form.widgets if w.key and w.focusable]


def rivals(game):
    return {level_of(each.bot) for each in game.top.client.state.terms.occupants[1::2]}


def test_the_menu_has_ten_controls_and_sitting_down_eight(game):
    assert (len(controls(game)), gold(game)) == (10, [("guinote", "Jugar")])
    game.click("guinote")
    assert (len(controls(game)), gold(game)) == (8, [("sit.deal", "Repartir")])


def test_continuar_is_one_click_from_whatever_was_last_in_progress(start):
    game = start()

    def leave_and_continue(key):
        nonlocal game
        before = game.scene, game.top.shown
        game = start()
        assert gold(game) == [(key, "Continuar")] and len(controls(game)) <= 11
        game.click(key)
        assert (game.scene, game.top.shown) == before
        game.routes.menu()

    click(game, "guinote", "sit.deal")
    leave_and_continue("guinote")
    click(game, "prizes", "play")
    game.click(game.top.home)
    leave_and_continue("resume")
    assert game.says("Reto del día") and game.says("Mano 1 de 5")
    prizes.in_tournament("bar", [(1, 0), (1, 0)], game)
    game.click("play")
    leave_and_continue("resume")
    assert game.says("Torneo: Bar · Final")
    click(game, "arcade", "play")
    while game.scene != "Table":
        game.click(game.top.home)
    leave_and_continue("arcade")
    click(game, "draw", "draw")
    leave_and_continue("draw")
    game.click("guinote")
    leave_and_continue("guinote")


def with_a_prize_waiting(game):
    game.store.prizes.tournaments.add(Mark("kitchen", prizes.NOON, announced=False))


@pytest.mark.parametrize("own_match", [False, True])
@pytest.mark.parametrize(
    ("leave", "about", "count"),
    [
        (with_a_prize_waiting, "¡Te espera un premio!", 10),
        (lambda game: prizes.in_tournament("bar", [], game), "Torneo: Bar · Semifinal", 11),
        (
            lambda game: game.store.prizes.challenges.save(of_day(date.today()), Try()),
            "Reto del día",
            11,
        ),
        (lambda game: learning.begin(game.store), "La partida guiada", 11),
        (left_a_table_with_friends, "Tu mesa con amigos", 11),
    ],
)
def test_the_menu_has_one_gold_button_and_an_eleventh_control_only_for_a_saved_game(
    game, own_match, leave, about, count
):
    if own_match:
        game.store.matches.put(saved_match(position("arrastre")))
    leave(game)
    game.routes.menu()
    assert (gold(game), len(controls(game))) == ([("resume", "Continuar")], count)
    assert game.says(about) and game.says("Seguir tu partida") == own_match


@pytest.mark.parametrize(("days", "key"), [(6, "resume"), (8, "guinote")])
def test_a_table_with_friends_is_offered_for_a_week(game, days, key):
    left_a_table_with_friends(game)
    game.store.tickets.put(game.store.tickets.latest, now() - days * 86_400)
    assert game.top.home == key


def test_a_lesson_that_is_left_goes_on_where_it_was_until_it_is_over(start):
    game = start(experience="")
    click(game, "guinote", "first.learns", "back", "resume", "guided.begin", "card:1c")
    click(game, "count.next", "pinta")
    before = game.top.shown
    game = start()
    game.click("resume")
    assert game.top.shown == before and game.says("Pulsa «Cantar 40»")
    for _ in lessons(game):
        pass
    assert gold(start()) == [("guinote", "Jugar")]


def test_a_lesson_is_not_offered_to_somebody_who_has_played_instead(start):
    game = start(experience="")
    click(game, "guinote", "first.learns", "back", "guinote", "sit.deal")
    assert not game.store.has("lesson")


def test_the_regulars_greet_on_sitting_down_and_not_after_otra_partida(game):
    def greeted_after(key):
        game.click(key, settle=False)
        for _ in range(50):
            game.wait(0.1)
            if game.scene == "Table" and game.top.portraits.remarks:
                return not game.top.shown.board.tricks
        return False

    game.store.settings.change(right_rival="vicent", partner="remedios", left_rival="fermin")
    one_partida_won(game)
    assert not greeted_after("count.next")
    one_partida_won(game)
    click(game, "menu", "guinote")
    assert greeted_after("sit.deal")


def test_a_tournament_that_is_lost_is_not_offered(game):
    prizes.after_the_last_partida("bar", (0, 2), game)
    game.routes.menu()
    assert gold(game) == [("guinote", "Jugar")]


def test_a_prize_that_was_left_waiting_is_offered_until_it_is_taken(game):
    with_a_prize_waiting(game)
    game.top.refresh()
    assert game.says("Te espera un premio")
    click(game, "resume", "prize.take", "back")
    assert gold(game) == [("guinote", "Jugar")]


def test_the_menu_says_how_todays_challenge_stands(game):
    game.store.prizes.challenges.save(of_day(date.today() - timedelta(1)), Try())
    game.top.refresh()
    assert game.says("Sin jugar")
    game.store.prizes.days.add(Day(date.today().isoformat(), prizes.NOON, -17))
    game.top.refresh()
    assert game.says("Hecho: −17")
    click(game, "prizes:leaf", "others")
    assert "−17" in game.texts()


def test_whoever_knows_the_game_is_asked_once_and_dealt_to_in_two_clicks(start, tmp_path):
    game = start(experience="")
    click(game, "guinote", "first.knows")
    assert game.scene == "Table" and game.top.mode.teaching is None
    assert '"experience": "knows"' in (tmp_path / "settings.json").read_text()


def test_somebody_with_results_from_an_earlier_release_is_not_asked(start, tmp_path):
    samples = Path(__file__).parent.parent / "storage" / "samples"
    shutil.copy(samples / "format-1" / "results.jsonl", tmp_path)
    game = start(experience="")
    game.click("guinote")
    assert game.scene == "SittingDown"


def test_a_newcomer_is_shown_the_cards_order_and_then_sits_down_to_a_coached_partida(start):
    game = start(experience="", level="normal")
    click(game, "guinote", "first.learns")
    shown = [w.name for w in game.top.form.widgets if getattr(w, "name", "").startswith("spanish")]
    assert shown == [f"spanish/{n}o" for n in (1, 3, 12, 10, 11, 7, 6, 5, 4, 2)]
    assert game.says("la sota, que lleva el 10")
    click(game, "back", "guinote", "sit.deal")
    assert game.says("As › 3 › Rey (12) › Sota (10) › Caballo (11) › 7 › 6 › 5 › 4 › 2")
    saved = game.store.matches.latest
    assert (saved.kind, saved.terms.coto_length, rivals(game)) == ("coached", 1, {"easy"})


def test_every_second_win_leads_a_learner_a_step_on(game):
    learning.begin(game.store)
    for kind, level, rivals_next, length in (
        ("coached", "easy", "easy", 1),
        ("match", "easy", "normal", 1),
        ("match", "normal", "normal", 3),
    ):
        for scene in ("Table", "Dialog"):
            won = saved_match(position("won_in_vueltas"), Tally(1), level, cotos=1, kind=kind)
            game.store.results.count(won)
            game.store.matches.replace((game.store.matches.latest or won).id, won)
            game.routes.guinote()
            click(game, "count.next")
            assert game.scene == scene
        game.click("step.try")
        saved = game.store.matches.latest
        assert (saved.kind, rivals(game)) == ("match", {rivals_next})
        assert saved.terms.coto_length == length
    assert game.stage.settings.experience == "knows"


def test_g23_one_partida_has_no_cotos_and_ends_at_its_count(game):
    click(game, "guinote", "sit.more", "one_partida", "sit.deal")
    game.store.settings.change(coto_length=5)
    assert game.top.client.state.terms[2:4] == (1, 1) and not game.says("Cotos")
    one_partida_won(game)
    company = game.store.matches.latest.terms
    assert gold(game) == [("count.next", "Otra partida")] and not game.says("Se gana con 101")
    game.click("count.next")
    assert game.scene == "Table" and game.top.client.state.terms == company
    one_partida_won(game)
    game.key(pygame.K_ESCAPE)
    assert gold(game) == [("guinote", "Jugar")]


def test_one_coto_has_one_trophy(game):
    game.sit_at(position("won_in_vueltas"), Tally(3, (2, 0)), cotos=1)
    assert game.says("¡Coto ganado!")
    game.click("menu")
    assert game.scene == "Menu" and game.store.matches.latest is None


def test_stopping_at_a_count_keeps_the_match_unless_it_is_ended(game):
    game.sit_at(position("won_in_vueltas"))
    click(game, "count.leave", "leave.keep")
    assert gold(game) == [("guinote", "Continuar")]


def test_the_bars_way_holds_for_its_match_whatever_the_settings_become(start):
    game = start()
    click(game, "guinote", "sit.more", "coached", "bar", "sit.deal")
    saved = game.store.matches.latest
    assert (saved.terms.rules, saved.kind, saved.terms.bar) == ({"call"}, "match", True)
    game.sit_at(position("arrastre"), bar=True)
    game = start(bar=False, show_score=True)
    game.click("guinote")
    assert game.texts().count("?") == 2
    assert not {"hint", "score", "last_trick"} & set(game.targets())
    click(game, "pile:0", "pile:1")
    game.key(pygame.K_h)
    assert game.scene == "Table" and game.top.dialogue.suggestion is None


def test_a_villages_rules_are_kept_under_its_name_and_come_back_with_a_click(start):
    game = start()
    click(game, "guinote", "sit.more", "tute", "thirty", "village.keep", "village.name")
    game.send(pygame.TEXTINPUT, text="l’Alcora {x}")
    click(game, "sit.village.save", "tute", "one_cante")
    game = start()
    click(game, "guinote", "sit.more", "village", "back")
    assert game.says("Como en l’Alcora {x}")
    game.click("sit.deal")
    assert game.top.client.state.terms.rules == {"tute", "thirty"}


@pytest.mark.parametrize(("x", "speeds"), [(0, (1, 220, 70)), (799, (2, 40, 200))])
def test_the_pace_sets_all_three_speeds(start, x, speeds):
    game = start(trick_pause=200)
    click(game, "settings", "tab:game")
    assert game.says("a tu medida")
    game.drag("pace", (x, 200))
    settings = game.stage.settings
    assert (settings.speed, settings.trick_pause, settings.process_speed) == speeds


def test_problemas_opens_on_the_next_unsolved(game):
    then(prizes.with_history, "tab:problems", "play")(game)
    assert game.says("Problema 36 ")


def test_the_history_puts_a_challenge_among_the_partidas_and_turns_by_pages(game):
    with_results(game, 4)
    game.store.prizes.challenges.save(of_day(date(2026, 3, 14)), Try())
    with_results(game, 4)
    click(game, "notebook", "tab:history", "row:4")
    assert game.scene == "ChallengePage" and game.says("14/03/2026")
    click(game, "back", "next")
    assert [key for key in game.targets() if key.startswith("row")] == ["row:0", "row:1", "row:2"]


def test_the_history_names_a_ties_tournament_and_round(game):
    prizes.forfeit(game)
    game.click("forfeit.yes")
    game.routes.notebook("history")
    assert {"Semifinal · perdida", "El campeonato del bar"} <= set(game.texts())
