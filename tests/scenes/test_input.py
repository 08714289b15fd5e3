"""Clicks, keys and swipes, as desktops and keyboards really send them."""

import pygame
import pytest

from game.ui.keys import Stroke, stroke_of
from tests.gallery.table import at

CTRL, NUM = pygame.KMOD_CTRL, pygame.KMOD_NUM
LOST, GAINED = pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED


def a_card(game):
    return next(widget.key for widget in game.top.form.widgets if widget.drop and widget.action)


@pytest.mark.parametrize("focus_comes_first", [True, False])
@pytest.mark.parametrize("clicks", [1, 2])
def test_the_click_that_raises_the_window_plays_nothing(game, focus_comes_first, clicks):
    at("may_swap", game)
    card = a_card(game)
    game.send(LOST)
    game.wait(2)
    if focus_comes_first:
        game.send(GAINED)
    for _ in range(clicks):
        game.click(card, settle=False)
        game.send(GAINED)
    game.settle()
    assert card in game.targets()
    game.click(card)
    assert card not in game.targets()


def test_after_coming_back_by_the_keyboard_the_first_click_counts(game):
    game.send(LOST)
    game.send(GAINED)
    game.wait(0.5)
    game.routes.settings()
    game.click("back")
    assert game.scene == "Menu"


@pytest.mark.parametrize(
    ("key", "place", "modifiers", "meant"),
    [
        (ord("р"), pygame.KSCAN_H, 0, Stroke(pygame.K_h)),
        (ord("м"), pygame.KSCAN_V, CTRL, Stroke(pygame.K_v, command=True)),
        (0, pygame.KSCAN_H, 0, Stroke(pygame.K_h)),
        (pygame.K_h, pygame.KSCAN_J, 0, Stroke(pygame.K_h)),  # Dvorak
        (pygame.K_AMPERSAND, pygame.KSCAN_1, 0, Stroke(pygame.K_1)),  # French
        (ord("ñ"), pygame.KSCAN_SEMICOLON, 0, Stroke(ord("ñ"))),
        (pygame.K_v, pygame.KSCAN_V, CTRL | pygame.KMOD_RALT, Stroke(pygame.K_v, alt=True)),
        (pygame.K_v, pygame.KSCAN_V, pygame.KMOD_GUI, Stroke(pygame.K_v, command=True)),
        (pygame.K_KP4, pygame.KSCAN_KP_4, NUM, Stroke(pygame.K_4)),
        (pygame.K_KP_ENTER, pygame.KSCAN_KP_ENTER, 0, Stroke(pygame.K_RETURN)),
    ],
)
def test_a_key_means_the_same_on_any_keyboard(key, place, modifiers, meant):
    assert stroke_of(pygame.Event(pygame.KEYDOWN, key=key, scancode=place, mod=modifiers)) == meant


def swipe(game, y):
    for _ in range(40):
        game.send(pygame.MOUSEWHEEL, x=0, y=y)
        game.wait(0.03)
    game.wait(0.3)


def test_a_swipe_turns_one_page_as_page_down_does(game):
    game.routes.rules("guinote")
    first = game.texts()
    game.key(pygame.K_PAGEDOWN)
    second = game.texts()
    game.key(pygame.K_END)
    last = game.texts()
    assert first != second != last
    game.key(pygame.K_PAGEDOWN)
    assert game.texts() == last
    game.key(pygame.K_HOME)
    swipe(game, -3)
    assert game.texts() == second
    swipe(game, 3)
    assert game.texts() == first


def test_home_and_end_go_to_the_ends_of_the_hand(game):
    at("may_swap", game)
    form = game.top.form
    cards = sorted((w for w in form.widgets if w.drop), key=lambda widget: widget.box.x)
    game.key(pygame.K_LEFT)
    for key, card in ((pygame.K_END, cards[-1]), (pygame.K_HOME, cards[0])):
        game.key(key)
        assert form.focused == card.key


@pytest.mark.parametrize("modifier", [pygame.KMOD_ALT, pygame.KMOD_GUI, CTRL])
def test_the_desktops_own_shortcuts_play_nothing(game, modifier):
    at("may_swap", game)
    game.key(pygame.K_LEFT)
    hand = game.targets()
    game.key(pygame.K_SPACE, modifier)
    assert game.targets() == hand


def test_the_mouses_back_button_goes_back_and_ctrl_q_quits(game):
    game.routes.settings()
    game.send(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=pygame.BUTTON_X1)
    assert game.scene == "Menu"
    game.key(pygame.K_q, CTRL)
    assert not game.app.running
