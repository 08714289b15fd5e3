"""The draw table, worked by mouse and keyboard."""

import pygame
import pytest

from game.logic.draw.round import Verdict
from game.ui import theme
from game.ui.card_drawing import Look
from game.ui.widgets import Button, CardPicture, Icon
from tests.gallery.draw import build_streak, drawn, right_guess


@pytest.fixture
def table(game):
    game.click("draw")
    return game.top


def strip_pictures(table):
    top = table.form.find("strip").box.top
    return [w for w in table.form.widgets if isinstance(w, CardPicture) and w.box.top > top]


def after(game, words):
    texts = game.texts()
    return texts[texts.index(words) + 1]


def gold(table):
    buttons = (widget for widget in table.form.widgets if isinstance(widget, Button))
    return {button.key for button in buttons if button.finish == theme.PRIMARY}


def test_d3_the_button_the_deck_and_the_slot_each_draw_one_card(game, table):
    for count, key in enumerate(("slot", "deck-pile", "draw", "slot"), 1):
        game.click(key)
        assert len(table.shown.drawn) == count


def test_d3_quick_clicks_each_draw_one_card(game, table):
    for _ in range(9):
        game.click("draw", settle=False)
    game.settle()
    assert [w.name for w in strip_pictures(table)] == [f"french/{c}" for c in table.shown.order[:9]]


def test_d3_a_key_held_down_draws_once(game, table):
    for _ in range(5):
        game.send(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    game.settle()
    assert len(table.shown.drawn) == 1


def test_d4_the_card_slides_and_flips_and_then_joins_the_strip(game, table):
    game.click("draw", settle=False)
    game.wait(0.1)
    sprite = table.sprites.by_key[0]
    assert 0 < sprite.pose.flip < 1
    assert table.form.find("deck-pile").box.centerx < sprite.pose.x < sprite.target.x
    assert "51" in game.texts()
    assert strip_pictures(table) == []
    game.settle()
    assert sprite.pose.flip == 1
    assert len(strip_pictures(table)) == 1


def test_d5_the_guesses_appear_after_a_card_and_are_judged_in_words(game, table):
    assert not {"higher", "lower"} & set(game.targets())
    game.click("draw")
    words = {Verdict.HIT: "¡Acierto!", Verdict.MISS: "Fallo.", Verdict.TIE: "Empate."}
    while set(table.shown.verdicts) < {None, *words}:
        game.click("higher")
        assert game.says(words[table.shown.verdicts[-1]])


def test_d7_banking_is_offered_only_with_a_streak_and_cheers_a_record(game, table):
    game.click("draw")
    assert "bank" not in game.targets()
    build_streak(2, game)
    game.click("bank", settle=False)
    game.wait(0.1)
    assert game.top.flourish.text == "¡Nuevo récord!"
    game.settle()
    game.click("sign.done")
    assert (after(game, "Récord"), after(game, "Mejor de esta baraja")) == ("2", "2")
    assert "bank" not in game.targets()


def test_d28_a_first_streak_of_one_is_kept_but_not_cheered(game, table):
    build_streak(1, game)
    game.click("bank", settle=False)
    assert (game.top, table.flourish, after(game, "Récord")) == (table, None, "1")


def test_d11_the_ace_switch_moves_the_crown_at_once(game, table):
    while not any(card.rank == "A" for card in table.shown.drawn):
        game.click("draw")
    game.click("draw")
    drawn = table.shown.drawn
    assert "french/A" in table.form.find("crown").name
    game.click("deck")
    game.click("ace_high")
    assert "french/A" not in table.form.find("crown").name
    assert table.shown.drawn == drawn


def test_d13_d15_the_last_suit_is_refused_in_words_and_nothing_is_reshuffled(game, table):
    game.click("deck")
    for suit in "shd":
        game.click(f"suit:{suit}")
    order = table.shown.order
    game.click("suit:c")
    assert game.says("al menos un palo")
    assert table.game.round.order is order
    assert len(order) == 13


def test_d16_d17_the_summary_agrees_with_the_strip_and_survives_stray_clicks(game):
    drawn(51, game)
    table = game.top
    targets = [table.form.find(key).box for key in ("draw", "slot", "deck-pile", "higher", "lower")]
    game.click("draw")
    assert game.scene == "Summary"
    for box in targets:
        for spot in (box.center, box.bottomleft, box.bottomright):
            game.click(spot)
    game.key(pygame.K_SPACE)
    assert game.scene == "Summary"
    assert [after(game, words) for words in ("Rojas", "Negras", "Picas")] == ["26", "26", "13"]
    assert game.says(f"Carta n.º {table.shown.crown + 1}")
    game.click("draw.reshuffle")
    assert (game.top, table.shown.remaining, strip_pictures(table)) == (table, 52, [])


def test_d18_with_replacement_the_counter_is_endless(start):
    game = start(replacement=True)
    game.click("draw")
    game.click("draw")
    assert "∞" in game.texts()


def test_d19_d21_d22_the_strip_scrolls_back_to_the_crown_and_the_first_court(game):
    drawn(40, game)
    table, state = game.top, game.top.shown
    assert after(game, "Rojas") == str(sum(card.suit in "hd" for card in state.drawn))
    first_court = next(n for n, card in enumerate(state.drawn, 1) if card.rank in "JQK")
    assert after(game, "Primera figura, n.º") == str(first_court)
    game.click("crown")
    crowned = [w.name for w in strip_pictures(table) if w.look is Look.GLOWING]
    assert crowned == [f"french/{state.order[state.crown]}"]
    while table.form.find("earlier").action:
        game.click("earlier")
    shown = state.drawn[: len(strip_pictures(table))]
    assert [w.name for w in strip_pictures(table)] == [f"french/{card}" for card in shown]
    top = table.form.find("strip").box.top
    icons = [w.name for w in table.form.widgets if isinstance(w, Icon) and w.box.top > top]
    assert icons.count("icons/star") == sum(card.court for card in shown)


def test_continue_returns_to_the_same_round(start):
    game = start()
    drawn(7, game)
    state = game.top.shown
    game = start(seed=2)
    game.click("draw")
    assert game.top.shown == state


def test_a_slide_that_an_overlay_interrupts_is_finished(game, table):
    game.click("draw")
    game.click("draw", settle=False)
    table.form.find("deck").action()
    assert [key for key in table.sprites.by_key if isinstance(key, int)] == [1]


def test_the_counter_is_never_over_a_sliding_card(game, table):
    game.click("draw", settle=False)
    (counter,) = (widget for widget in table.form.widgets if getattr(widget, "text", "") == "51")
    bot = table.form.find("deck-pile").box.union(table.form.find("slot").box)
    assert not counter.box.colliderect(bot)


@pytest.mark.parametrize("size", [(800, 600), (1024, 600)])
@pytest.mark.parametrize("pack", ["french", "spanish"])
def test_large_cards_makes_every_card_larger(start, size, pack):
    game = start(size=size, pack=pack)
    drawn(1, game)

    def heights():
        cards = game.top.form.find("slot"), game.top.form.find("crown"), *strip_pictures(game.top)
        return [card.box.height for card in cards]

    usual = heights()
    game.store.settings.override(large=True)
    assert all(large > height for large, height in zip(heights(), usual, strict=True))


def test_d23_the_spanish_pack_is_chosen_at_the_gear_and_has_its_own_record(start):
    game = start()
    game.click("draw")
    build_streak(1, game)
    for key in ("bank", "deck", "pack:spanish"):
        game.click(key)
    assert "jokers" not in game.targets() and game.says("Oros y copas hacen de rojas")
    game.click("close")
    game.click("draw")
    assert (game.stage.settings.pack, after(game, "Récord")) == ("spanish", "0")
    game = start()
    game.click("draw")
    assert "39" in game.texts() and strip_pictures(game.top)[0].name.startswith("spanish/")
    for key in ("deck", "pack:french", "close"):
        game.click(key)
    assert after(game, "Récord") == "1"


def test_d25_the_table_says_that_a_moved_ace_spoils_the_streak_and_means_it(game, table):
    build_streak(2, game)
    game.click("deck")
    assert game.says("Si cambias el as, no valdrá")
    game.click("ace_high")
    game.click("close")
    assert game.says("Cambiaste el as")
    build_streak(3, game)
    game.click("bank")
    assert (after(game, "Mejor de esta baraja"), after(game, "Récord")) == ("3", "0")


def test_d26_the_guesses_are_gold_while_a_streak_is_alive(game, table):
    game.click("draw")
    assert gold(table) == {"draw"}
    build_streak(1, game)
    assert (gold(table), table.home) == ({"higher", "lower"}, "higher")
    assert not table.form.find("bank").icon
    build_streak(2, game)
    assert gold(table) == {"higher", "lower", "bank"}
    while table.shown.streak:
        game.click("higher")
    assert gold(table) == {"draw"}


def test_d26_a_longer_streak_keeps_its_card_face_down_for_longer(game, table):
    def frames_until_seen(streak):
        build_streak(streak, game)
        game.click(right_guess(table.shown).value, settle=False)
        frames = 0
        while table.shown is not table.game.round:
            game.wait(1 / 60)
            game.app.items()
            frames += 1
        return frames

    assert frames_until_seen(1) < frames_until_seen(3) < frames_until_seen(7)


def test_d26_an_impatient_guess_turns_the_card_and_stakes_nothing(game, table):
    build_streak(4, game)
    count, guess = len(table.shown.drawn), right_guess(table.shown).value
    game.click(guess, settle=False)
    game.wait(0.5)
    assert game.says("¿Será")
    game.click(guess, settle=False)
    assert len(table.shown.drawn) == len(table.game.round.drawn) == count + 1


def test_d27_the_end_of_the_deck_is_announced_to_an_unbanked_streak(start):
    game = start(suits="h")
    game.click("draw")
    table = game.top
    build_streak(8, game)
    assert table.shown.remaining == 4 and not game.says("Guarda antes")
    build_streak(9, game)
    assert game.says("¡Quedan 3!")
    build_streak(11, game)
    assert game.says("Guarda ya") and gold(table) == {"bank"}


def test_d28_a_record_is_signed_by_mouse_or_keyboard_and_is_safe_before_that(start):
    game = start()
    game.click("draw")
    build_streak(2, game)
    game.click("bank")
    game.click("letter:Ñ")
    for key in (pygame.K_x, pygame.K_BACKSPACE, pygame.K_a, pygame.K_m, pygame.K_z):
        game.key(key)
    game.key(pygame.K_RETURN)
    assert after(game, "Récord de ÑAM") == "2"
    build_streak(3, game)
    game.click("bank")
    assert game.top.initials == "ÑAM"
    best = start().store.streaks.best
    assert [(streak.length, streak.initials) for streak in best] == [(3, ""), (2, "ÑAM")]


def test_d30_a_new_round_asks_only_if_something_would_be_lost(game, table):
    first = table.shown.order
    game.click("round")
    assert game.top is table and table.shown.order != first
    build_streak(2, game)
    state = table.shown
    for bot in (["round"], ["deck", "draw.reshuffle"]):
        for key in bot:
            game.click(key)
        assert game.says("Perderás tu racha de 2")
        game.click("cancel")
        assert table.game.round is state
    game.click("round")
    game.click("round")
    assert (game.top, table.shown.drawn) == (table, ())
