"""«La verbena» through its real screens."""

import pygame
import pytest

from game.basics.options import LANGUAGES
from game.logic.arcade import run as steps
from game.logic.arcade.amulets import AMULETS
from game.logic.arcade.run import Phase
from game.logic.arcade.twists import TWISTS
from game.logic.talk.faces import Mood
from game.scenes.arcade.offers import amulet_card
from game.scenes.arcade.table_marks import rule_tag
from game.selftest.arcade_demo import open_busiest_table, run_arcade_demo
from game.ui import theme
from game.ui.widgets import Button, Icon, Label
from tests.runs import (
    FIVE,
    at_bonus,
    at_table,
    enter,
    first_screen,
    following,
    last_card,
    new_run,
    passed,
)


def saved_run(game):
    return game.store.arcade.resume().run


def busiest_table(game):
    """The player leads the six best trumps, with duro, boina, alpargatas, naranja, tambor."""
    table = open_busiest_table(game.app)
    game.settle()
    return table


def test_the_menu_has_a_third_door_and_no_more_controls_or_gold_than_before(game):
    buttons = [each for each in game.top.form.widgets if isinstance(each, Button)]
    assert len(buttons) <= 11 and sum(each.finish == theme.PRIMARY for each in buttons) <= 2
    game.click("arcade")
    game.click("play")
    game.click("rival:0")
    assert game.scene == "Table" and game.says("Meta: 110") and game.says("Mesa 1 de 9")


def test_the_first_table_tells_its_rules_in_turn_and_later_tables_only_the_sum(game):
    def told(table, tricks):
        run = new_run(table=table, night=2)  # Sunday's target is not reached in six tricks.
        enter(game, at_table(run, lambda board: len(board.tricks) == tricks))
        return [game.says(words) for words in ("pierdes una vida", "bazas seguidas", "multiplica")]

    assert told(0, 0) == [True, False, False]
    assert told(0, 3) == [False, True, False]
    assert told(0, 6) == told(1, 0) == [False, False, True]


def test_a_rival_is_never_spoken_of_as_a_partner(game):
    enter(game, new_run())
    assert game.says("¿Contra quién juegas?") and not game.says("Jugar con")


@pytest.mark.parametrize(("host", "forgets"), [("amparo", True), ("blas", False)])
def test_v10_the_forgotten_amulet_is_named_before_the_table_and_at_it(game, host, forgets):
    run = new_run(host, held=FIVE)
    for each in (run, at_table(run, following)):
        enter(game, each)
        game.click("held:1")
        assert game.texts().count("En esta mesa no cuenta.") == forgets


def test_v12_the_forgotten_amulet_is_rated_by_what_it_would_have_paid(game):
    enter(game, passed(new_run("amparo", held=FIVE)))
    game.click("offer:0")
    ratings = [text[:6] for text in game.texts() if text.startswith(("Habría", "Sin él"))]
    assert ratings == ["Habría"] + ["Sin él"] * 4


def test_nobody_is_warned_about_their_first_amulet_before_they_have_one(game):
    enter(game, first_screen("amparo"))
    assert game.says("Ganarás amuletos") and not game.says("Se olvida")
    enter(game, first_screen("amparo")._replace(table=1, held=FIVE[:1]))
    assert game.says("Se olvida")


@pytest.mark.parametrize(
    ("ahead", "faces"),
    [(900_000, (Mood.PLEASED, Mood.DISMAYED)), (0, (Mood.DISMAYED, Mood.PLEASED))],
)
def test_the_last_faces_follow_the_target_and_not_the_last_trick(game, ahead, faces):
    table = enter(game, at_table(new_run(table=7, night=2, head_start=ahead), last_card))
    game.click(table.home)
    assert game.scene == "TableResult" and table.portraits.moods == faces


def test_the_book_at_the_table_opens_on_the_run(game):
    enter(game, at_table(new_run(), following))
    game.click("rules")
    assert game.says("tres vidas") and game.says("Paga 19")  # A tres, a rey and 5.


def test_closed_nights_keep_their_padlocks_in_large_valencian(game):
    game.store.settings.override(language="ca", large=True)
    game.routes.arcade()
    icons = [each for each in game.top.form.widgets if isinstance(each, Icon)]
    assert sum(each.name == "icons/lock" for each in icons) == 2


def test_the_ribbon_for_the_target_stays_on_the_slate(game):
    run = new_run()
    table = enter(game, at_table(run._replace(head_start=run.target - 1), lambda board: True))
    while not table.flourish:
        if table.dialogue.my_turn:
            game.click(table.home, settle=False)
        game.wait(0.1)
        game.app.items()
        assert game.top is table
    assert table.animator.geometry.scoreboard.contains(table.flourish.box(game.stage.canvas))


def test_v6_each_card_that_would_win_shows_its_price_and_is_then_paid_it(game):
    table = enter(game, at_table(new_run(), lambda board: following(board) and not board.arrastre))
    led, trump = table.shown.board.trick[0].card, table.shown.board.trump
    winners = [card for card in table.hand.order if card.beats(led, trump)]
    prices = [5 + led.points + card.points for card in winners]
    assert prices and [text for text in game.texts() if text[0] == "+"] == [f"+{p}" for p in prices]
    before = table.scorekeeper.meter.total
    game.click(f"card:{winners[0]}")
    assert game.says(str(before + prices[0]))


def test_a_payment_is_shown_part_by_part_and_never_holds_up_the_next_card(game):
    table = busiest_table(game)
    game.click("card:1o", settle=False)
    while not table.dialogue.my_turn:
        game.wait(0.05)
        game.app.items()
    show = table.scorekeeper
    assert show.busy and show.items() and show.meter.total == 0
    game.click("card:3o", settle=False)
    game.wait(0.1)
    assert table.client.view.board.trick or table.dialogue.prompt().options
    game.settle()
    assert not show.items() and show.meter.total >= (11 + 5 + 10 + 5 + 6) * 5


def test_a_click_hurries_a_payment(game):
    def seconds_taken(click):
        table, waited = busiest_table(game), 0
        game.click("card:1o", settle=False)
        while not (table.dialogue.my_turn and table.scorekeeper.busy):
            game.wait(0.05)
            game.app.items()
        if click:
            game.click((400, 300), settle=False)
        while table.scorekeeper.busy:
            game.wait(0.05)
            waited += 0.05
        return waited

    assert seconds_taken(click=True) < seconds_taken(click=False) / 2


def test_with_reduced_motion_a_payment_is_a_few_still_pictures(game):
    def different_frames(reduced_motion):
        game.store.settings.override(reduced_motion=reduced_motion)
        table, frames = busiest_table(game), set()
        game.click("card:1o", settle=False)
        for _ in range(400):
            game.wait(0.02)
            table.sprites.items()
            frames.add(tuple(item[1:] for item in table.scorekeeper.items()))
        return len(frames)

    assert 7 < different_frames(True) < 20 < 80 < different_frames(False)


def test_v14_a_missed_target_takes_a_bean_before_the_screen_says_so(game):
    table = enter(game, at_table(new_run(table=7), last_card))
    game.click(table.home, settle=False)
    while table.client.view.board.turn is not None:
        game.wait(0.05)
        game.app.items()
    game.routes.menu()
    assert (saved_run(game).lives, saved_run(game).table) == (2, 7)


def test_v12_a_sixth_amulet_asks_which_goes_and_can_be_thought_better_of(game):
    run = passed(new_run(held=FIVE))
    enter(game, run)
    game.click("others")
    game.click("offer:1")
    assert game.texts().count("Cambiar") == 5 and game.says("Sin él, ")
    game.click("cancel")
    assert saved_run(game) == run
    game.click("offer:1")
    game.click("give_up:escalera")
    assert saved_run(game).held[1].name == run.offer[4] and game.scene == "RivalChoice"


def test_a_double_click_on_an_amulet_does_not_also_choose_a_rival(game):
    offer = enter(game, passed(new_run()))
    spot = offer.form.find("offer:0").box.center
    for _ in range(2):
        game.click(spot, settle=False)
        game.wait(0.2)
    assert saved_run(game).phase is Phase.RIVAL


def test_v13_the_bonus_that_is_kept_is_on_the_next_slate(game):
    run = at_bonus()
    shown, next_card = (card.value(False) for card in run.bonus.order[:2])
    assert shown != next_card
    enter(game, run)
    game.click("higher" if next_card > shown else "lower")
    assert game.says("Guarda tus 145, o sigue: si fallas, los pierdes.")  # 4,700 / 32
    for key in ("bank", "count.next", "rival:1"):
        game.click(key)
    assert game.top.scorekeeper.meter.total == run.bonus_for(1) > 0


def test_v16_a_win_opens_the_next_night_and_no_other(game):
    def open_nights():
        game.routes.arcade()
        return [bool(game.top.form.find(f"night:{night}").action) for night in range(3)]

    assert open_nights() == [True, False, False]
    enter(game, passed(new_run(table=8)))
    game.click("arcade.retire")
    game.click("sign.done")
    game.click("arcade.again")
    assert (saved_run(game).night, game.top.place) == (1, "bar")
    game.store.arcade.clear()
    assert open_nights() == [True, True, False]
    game.click("night:0")
    game.click("play")
    assert (saved_run(game).night, game.top.place) == (0, "kitchen")


def test_v17_a_best_score_is_signed_and_one_more_night_is_one_click(game):
    enter(game, steps.retire(new_run(score=1234, held=FIVE)))
    for key in (pygame.K_a, pygame.K_n, pygame.K_RETURN):
        game.key(key)
    assert game.says("AN") and game.says("1.234")
    game.click("arcade.again")
    assert (game.scene, saved_run(game).score, saved_run(game).held) == ("RivalChoice", 0, ())
    assert [(s.points, s.initials) for s in game.store.arcade.best(0)] == [(1234, "AN")]
    game.routes.arcade()
    game.click("arcade.album")
    assert game.says("Tienes 5 de 44")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_amulets_line_and_every_twist_fits_in_large_letters(game, language):
    game.store.settings.override(language=language, large=True)
    table = enter(game, at_table(new_run(), following))
    stage, card = game.stage, pygame.FRect(0, 0, 244, 280)
    widgets = [widget for name in AMULETS for widget in amulet_card(stage, card, name)]
    for host in TWISTS:
        run, room = steps.sit_down(new_run(host), host), table.animator.geometry.tag
        widgets += rule_tag(table.dialogue.viewpoint, room, run, table.shown, 0)
    for tricks in (0, 3, 6):
        board = table.shown.board._replace(tricks=table.shown.board.tricks[:1] * tricks)
        run, view = (
            steps.sit_down(new_run(), new_run().rivals[0]),
            table.shown._replace(board=board),
        )
        widgets += rule_tag(table.dialogue.viewpoint, room, run, view, 0)
    labels = [each for each in widgets if isinstance(each, Label)]
    fitted = {w.text: (stage.canvas.fitted(w.text, w.box, w.size, w.face), w.size) for w in labels}
    assert [text for text, (f, size) in fitted.items() if f.cut or f.pixels < 1.3 * size] == []


def test_the_demo_plays_a_hosts_table_takes_an_amulet_and_reaches_the_next_place(game):
    game.store.settings.override(reduced_motion=True, trick_pause=1, process_speed=200)
    run_arcade_demo(game.app)
    run = saved_run(game)
    assert (run.table, run.phase, run.lives) == (3, Phase.RIVAL, 3) and run.held[0].name != "duro"
