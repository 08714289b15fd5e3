"""What a key means, whatever the keyboard's layout and whichever system's habits a person has."""

import sys
from typing import NamedTuple

import pygame
from pygame.event import Event

# What each keypad key is with Num Lock on, and off.
_KEYPAD = {
    pygame.K_KP0: (pygame.K_0, pygame.K_INSERT),
    pygame.K_KP1: (pygame.K_1, pygame.K_END),
    pygame.K_KP2: (pygame.K_2, pygame.K_DOWN),
    pygame.K_KP3: (pygame.K_3, pygame.K_PAGEDOWN),
    pygame.K_KP4: (pygame.K_4, pygame.K_LEFT),
    pygame.K_KP5: (pygame.K_5, pygame.K_CLEAR),
    pygame.K_KP6: (pygame.K_6, pygame.K_RIGHT),
    pygame.K_KP7: (pygame.K_7, pygame.K_HOME),
    pygame.K_KP8: (pygame.K_8, pygame.K_UP),
    pygame.K_KP9: (pygame.K_9, pygame.K_PAGEUP),
    pygame.K_KP_PERIOD: (pygame.K_PERIOD, pygame.K_DELETE),
}
_TWINS = {
    pygame.K_KP_ENTER: pygame.K_RETURN,
    pygame.K_KP_PLUS: pygame.K_PLUS,
    pygame.K_KP_MINUS: pygame.K_MINUS,
    pygame.K_AC_BACK: pygame.K_ESCAPE,
}
_BY_PLACE = dict(enumerate(b"abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A))
# The older way to cut, copy and paste: the key, and whether it is with Shift or else with Ctrl.
_CLIPBOARD = {
    (pygame.K_DELETE, True): pygame.K_x,
    (pygame.K_INSERT, False): pygame.K_c,
    (pygame.K_INSERT, True): pygame.K_v,
}
_FIRST_UNPRINTABLE = 1 << 30  # Below this, SDL's number for a key is its character.


class Stroke(NamedTuple):
    key: int
    shift: bool = False
    command: bool = False  # Ctrl, or a Mac's ⌘.
    alt: bool = False

    @property
    def types(self) -> bool:
        """Whether it stands for a character, which then arrives as text."""
        printable = pygame.K_SPACE <= self.key < _FIRST_UNPRINTABLE and self.key != pygame.K_DELETE
        return printable and not self.command


def stroke_of(event: Event) -> Stroke:
    key = _plain_key(event.key, getattr(event, "scancode", 0), event.mod)
    shift, alt = bool(event.mod & pygame.KMOD_SHIFT), bool(event.mod & pygame.KMOD_ALT)
    # Windows reports AltGr as Ctrl with Alt.
    command = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not alt
    if shift != command and (key, shift) in _CLIPBOARD:
        return Stroke(_CLIPBOARD[key, shift], command=True)
    return Stroke(key, shift, command, alt)


def _plain_key(key: int, place: int, modifiers: int) -> int:
    if key in _KEYPAD:
        digit, movement = _KEYPAD[key]
        return digit if modifiers & pygame.KMOD_NUM or sys.platform == "darwin" else movement
    # A Russian keyboard has no H, and a French one no digit without Shift: they go by their place.
    on_digit_row = pygame.KSCAN_1 <= place <= pygame.KSCAN_0
    if on_digit_row or not (0 < key < 128 or key >= _FIRST_UNPRINTABLE):
        return _BY_PLACE.get(place, key)
    return _TWINS.get(key, key)
