"""The draw table, worked by mouse and keyboard."""

import pygame
import pytest

from game.logic.draw.round import Verdict
from game.ui.card_drawing import Look
from game.ui.widgets import CardPicture, Icon
from tests.gallery.draw import drawn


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


def guess_rightly(game, table):
    """A test may look at the next card; the table does not."""
    state = table.game.round
    shown, coming = (card.value(True) for card in state.order[len(state.drawn) - 1 :][:2])
    game.click("higher" if coming > shown else "lower")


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
    while table.shown.streak < 2:
        guess_rightly(game, table)
    game.click("bank", settle=False)
    assert table.flourish.text == "¡Nuevo récord!"
    assert (after(game, "Récord"), after(game, "Mejor de esta baraja")) == ("2", "2")
    assert "bank" not in game.targets()


def test_a_first_streak_of_one_is_kept_but_not_cheered(game, table):
    game.click("draw")
    while not table.shown.streak:
        guess_rightly(game, table)
    game.click("bank", settle=False)
    assert (table.flourish, after(game, "Récord")) == (None, "1")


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
