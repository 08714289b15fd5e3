"""The screen between «Jugar» and the deal."""

import pygame

from game.basics.options import Options
from game.logic.bots.regulars import level_of
from game.logic.guinote.match import Tally
from tests.gallery.table import position


def terms(game):
    return game.top.client.state.terms


def click(game, *keys):
    for key in keys:
        game.click(key)


def test_a_rematch_that_is_offered_can_be_taken(game, monkeypatch):
    monkeypatch.setattr(
        "game.scenes.guinote.sitting_down.terms_sheet.chief_rival", lambda _: "eusebio"
    )
    game.click("guinote")
    game.click("rematch")
    assert game.top.terms.regulars[1] == "eusebio" and "rematch" not in game.targets()


def test_two_clicks_deal_with_the_faces_that_were_shown(game):
    game.click("guinote")
    shown = game.top.terms
    game.click("sit.deal")
    assert terms(game) == shown
    assert (len(shown.occupants), shown.cotos, shown.rules) == (4, 0, set())


def test_it_remembers_and_the_flag_goes_straight_to_the_table(start):
    game = start()
    click(game, "guinote", "sit.more", "two_players:True", "cotos_to_win:2", "tute", "back")
    game = start(options=Options(size=(800, 600), scene="guinote"))
    assert (terms(game).rules, terms(game).cotos) == ({"two-players", "tute"}, 2)


def test_a_regular_can_be_asked_for_until_a_level_is_chosen(game):
    click(game, "guinote", "chair:partner", "regular:pilar", "chair:left_rival", "regular:pilar")
    assert [each.bot == "pilar" for each in game.top.terms.occupants] == [0, 0, 0, 1]
    click(game, "chair:partner", "regular:eusebio", "level", "sit.deal")
    _, right, partner, left = (each.bot for each in terms(game).occupants)
    assert (level_of(right), partner, level_of(left)) == ("normal", "eusebio", "normal")


def test_the_players_name_and_face_come_to_the_table_as_text(game):
    click(game, "guinote", "chair:you", "face:guest3", "player_name")
    game.send(pygame.TEXTINPUT, text="{Ana} l·l")
    game.key(pygame.K_RETURN)
    game.click("sit.deal")
    assert terms(game).occupants[0] == ("{Ana} l·l", "guest3", "")
    assert "{Ana} l·l" in game.texts()


def test_g23_the_agreed_cotos_end_the_match_and_the_next_is_agreed_afresh(seated):
    seated.sit_at(position("won_in_vueltas"), Tally(3, (2, 0), (1, 1)), cotos=2)
    seated.click("count.next")
    assert seated.scene == "MatchEnd" and seated.store.matches.latest is None
    seated.click("end.again")
    assert seated.scene == "SittingDown"
