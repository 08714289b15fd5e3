"""The settings page, and the keys that work everywhere."""

import pygame
import pytest

from game.basics.options import Options
from game.play.names import NAME_LENGTH
from game.storage.settings import Settings
from tests.gallery import every_screen
from tests.gallery.history import with_results
from tests.gallery.table import at

ELSEWHERE = {"window_width", "window_height", "jokers", "suits", "replacement", "ace_high"}
ELSEWHERE |= {"maximised", "pack", "cotos_to_win", "partner", "right_rival", "left_rival"}
ELSEWHERE |= {"player_name", "player_face", "coached", "level", "partner_level"}
ELSEWHERE |= {"tute", "one_cante", "strict_seven", "call", "thirty", "two_players", "group_size"}
ELSEWHERE |= {"one_partida", "experience", "bar", "village", "village_rules"}


def name_field(game):
    game.click("settings")
    game.click("tab:pairs")
    game.click("our_name")


def test_every_setting_is_on_the_page(game):
    game.click("settings")
    found = set()
    for step in (*(f"tab:{tab}" for tab in game.top.tabs), "tab:game", "speeds"):
        game.click(step)
        found |= {key.partition(":")[0] for key in game.targets()}
    assert set(Settings._fields) - found == ELSEWHERE


def test_changes_reach_a_game_in_progress_at_once_and_are_kept(start):
    game = start()
    view = at("following", game).shown
    for key in (
        "pause",
        "settings",
        "language:ca",
        "tab:game",
        "speeds",
        "speed:2",
        "trick_pause:less",
        "back",
    ):
        game.click(key)
    game.key(pygame.K_ESCAPE)
    assert game.top.shown == view
    assert game.says("Nosaltres")
    settings = start(language="ca").stage.settings
    assert (settings.speed, settings.trick_pause) == (2, 110)


@pytest.mark.parametrize(("name", "ends"), [("trick_pause", (1, 400)), ("coto_length", (2, 10))])
def test_a_slider_reaches_both_ends_and_no_further(game, name, ends):
    game.click("settings")
    game.click("tab:game")
    if name == "trick_pause":
        game.click("speeds")
    for x, button, value in zip((0, 799), ("less", "more"), ends, strict=True):
        game.drag(name, (x, 300))
        game.click(f"{name}:{button}")
        assert getattr(game.stage.settings, name) == value


def test_cloths_and_backs_are_chosen_from_swatches(game):
    for key in ("settings", "tab:table", "cloth:blue", "back:green"):
        game.click(key)
    assert (game.stage.settings.cloth, game.stage.settings.back) == ("blue", "green")
    assert {w.key for w in game.top.form.widgets if getattr(w, "chosen", False)} == {
        "cloth:blue",
        "back:green",
    }
    painting = game.fresh_painting()
    red, green, blue, _ = painting.get_at(game.pixel("cloth:red"))
    assert red > 2 * max(green, blue)


def test_a_cloth_that_is_still_to_be_won_says_how_and_cannot_be_chosen(game):
    for key in ("settings", "tab:table", "cloth:wine"):
        game.click(key)
    assert game.stage.settings.cloth == "green"
    assert game.top.form.find("cloth:wine").tip == "Se gana en la copa del casino"


def test_an_ordinary_partida_is_two_clicks_from_the_menu(game):
    game.click("guinote")
    game.click(game.top.home)
    assert game.scene == "Table"


def test_the_rules_offer_the_guided_partida_from_the_menu_but_not_over_a_table(game):
    game.click("rules")
    assert "guided" in game.targets()
    at("following", game)
    game.routes.rules("guinote")
    assert "guided" not in game.targets()


def test_a_name_takes_accents_and_spaces_and_is_kept_when_switched_off(game):
    name_field(game)
    for char in "Col·la d’Añón!":
        game.send(pygame.TEXTINPUT, text=char)
    game.key(pygame.K_BACKSPACE)
    assert game.stage.settings[1:3] == ("Col·la d’Añón", True)
    game.click("use_our_name")
    assert game.stage.settings[1:3] == ("Col·la d’Añón", False)


@pytest.mark.parametrize(
    "pasted", ["{name} {0} {", "%s %d 100%", "a\nb\r\n\0c", "🃏\U0001f600", "W" * 10_000, "\u0301"]
)
def test_any_name_is_shown_as_plain_text(game, monkeypatch, pasted):
    monkeypatch.setattr(game.stage.window, "clipboard", lambda: pasted)
    name_field(game)
    game.key(pygame.K_v, pygame.KMOD_CTRL)
    game.app.draw()
    name = game.stage.settings.our_name
    assert 0 < len(name) <= NAME_LENGTH
    at("won_in_vueltas", game)
    game.app.draw()
    assert game.says(f"{name}: 62 buenas")


def test_the_counts_are_cleared_only_after_a_confirmation(game):
    with_results(game, 4)
    for key in ("settings", "tab:pairs", "clear", "cancel"):
        game.click(key)
    assert game.says("Partidas 3 – 1")
    game.click("clear")
    game.click("clear.yes")
    assert game.says("Partidas 0 – 0")


def test_full_screen_by_button_f11_and_alt_enter_and_it_is_remembered(start):
    game = start()
    game.click("fullscreen")
    assert game.stage.window.fullscreen
    game.key(pygame.K_F11)
    assert not game.stage.window.fullscreen
    game.key(pygame.K_RETURN, pygame.KMOD_ALT)
    assert game.scene == "Menu"
    assert start(options=Options()).stage.window.fullscreen


def test_the_pointer_finds_its_target_after_a_resize(game):
    game.resize((1900, 700))
    game.click("settings")
    assert game.scene == "SettingsPage"


def test_the_second_half_of_a_double_click_does_not_reach_the_next_scene(game):
    spot = game.top.form.find("draw:cards").box.center
    game.click(spot, settle=False)
    game.wait(0.1)
    game.click(spot)
    assert game.top.shown.drawn == ()


@pytest.mark.parametrize(
    "screen", ["menu", "settings_game", "partner_waits", "draw_midway", "review"]
)
def test_tab_reaches_everything_that_has_an_action(game, screen):
    every_screen()[screen](game)
    form, reached = game.top.form, set()
    for _ in form.widgets:
        game.key(pygame.K_TAB, settle=False)
        reached.add(form.focused)
    assert reached == {w.key for w in game.top.form.widgets if w.key and w.focusable}
    assert form.keyboard


def test_escape_goes_back_and_the_menu_asks_before_quitting(game):
    game.click("notebook")
    game.key(pygame.K_ESCAPE)
    assert game.scene == "Menu"
    game.key(pygame.K_ESCAPE)
    assert game.app.running
    game.click("quit")
    assert not game.app.running


def test_a_double_click_turns_a_switch_once(game):
    game.click("settings")
    game.click("large", settle=False)
    game.wait(0.15)
    game.click("large")
    assert game.stage.settings.large


def test_the_menus_cards_close_again_when_a_dialog_takes_the_pointer(game):
    menu = game.top

    def poses():
        game.settle()
        return [sprite.pose for sprite in menu.sprites.by_key.values()]

    closed = poses()
    game.point("draw:cards")
    assert poses() != closed
    game.key(pygame.K_ESCAPE)
    assert poses() == closed
