"""A roomful of people at the draw table."""

import pygame
import pytest

from game.logic.draw.round import Action
from game.ui.widgets import Label
from tests.gallery.draw import decided, gathered, in_turns, listed, paste, right_guess


def draw_all(game):
    while game.scene == "LotsTable":
        game.click("draw")


def copied(game):
    copies = []
    game.stage.window.copy = lambda text: copies.append(text) or True
    game.click("result.copy")
    return copies[0]


def typed(game, words):
    game.send(pygame.TEXTINPUT, text=words)


def test_d31_a_number_is_enough(game):
    for key in ("draw", "group", "number:3", "purpose:order"):
        game.click(key)
    draw_all(game)
    assert all(game.says(f"Número {number}") for number in (1, 2, 3))


def test_d31_names_are_typed_pasted_removed_and_remembered(start):
    game = start()
    for key in ("draw", "group", "tab:names"):
        game.click(key)
    typed(game, "Ana")
    game.key(pygame.K_RETURN)
    game.stage.window.clipboard = lambda: "1. Luis\r\n\r\n2. {name}\r\n3. Ana\r\n"
    game.key(pygame.K_v, pygame.KMOD_CTRL)
    for key in ("remove:1", "clear", "undo"):
        game.click(key)
    typed(game, "007")
    game.click("next")
    assert game.says("4 personas")
    game = start()
    game.click("draw")
    game.click("group")
    names = ["Ana", "{name}", "Ana (2)", "007"]
    assert [words for words in game.texts() if words in (*names, "Luis")] == names


@pytest.mark.parametrize(("answer", "count"), [("cancel", 0), ("list.one", 2), ("list.each", 4)])
def test_a_list_that_can_be_read_two_ways_is_asked_about(game, answer, count):
    game.click("draw")
    paste(["García, Ana", "Pérez, Luis"], game)
    assert game.says("«García, Ana»")
    game.click(answer)
    assert game.says(f"{count} personas")


@pytest.mark.parametrize(
    ("lines", "words"),
    [(["Ana"] * 53, "Seríais 55"), (["x" * 60], "pasa de 48"), ([" "], "No hay nada copiado")],
)
def test_a_list_that_cannot_be_taken_says_why_and_changes_nothing(game, lines, words):
    listed(2, game)
    game.stage.window.clipboard = lambda: "\n".join(lines)
    game.click("paste")
    assert game.says(words)
    game.click("ok")
    assert game.says("2 personas")


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("gap", [0, 0.2, 0.5])
def test_d32_the_table_names_the_turn_and_a_double_click_takes_one_card(start, gap, reduced_motion):
    game = start(reduced_motion=reduced_motion)
    gathered(5, "order", game)
    table = game.top
    for count, key in enumerate(("draw", "slot", "deck-pile")):
        texts = game.texts()
        assert texts[texts.index("Le toca a") + 1] == table.shown.people[count]
        game.click(key, settle=False)
        game.wait(gap)
        game.click(key)
        assert len(table.shown.drawn) == count + 1


def test_d35_twenty_eight_pupils_make_two_teams_of_fourteen_and_are_told_how(game):
    gathered(28, "colours", game)
    assert game.says("Baraja recortada a 28 cartas, para que salgan equipos de 14.")
    draw_all(game)
    assert game.says("Rojas (14)") and game.says("Negras (14)")


def test_d38_a_small_deck_is_said_to_be_so_and_a_larger_one_is_lent(start):
    game = start(pack="spanish")
    listed(54, game)
    game.click("next")
    assert game.says("Hacen falta 54 cartas, y la baraja tiene 40.")
    assert game.top.form.find("purpose:turns").action is None
    game.click("purpose:starts")
    assert game.says("baraja francesa con comodines, 54 cartas")
    game.click("obstacle.use")
    assert (game.top.shown.remaining, game.stage.settings.pack) == (54, "spanish")


@pytest.mark.parametrize("purpose", ["starts", "speaks", "colours", "suits", "order", "partners"])
def test_d39_all_54_are_on_the_result_and_in_its_copy(game, purpose):
    decided(54, purpose, game)
    lots = game.stage.stack.scenes[1].game.lots
    labels = [widget for widget in game.top.form.widgets if isinstance(widget, Label)]
    first_names = sorted(name.split()[0] for name in lots.people)
    shown = [label.text.split()[0] for label in labels if label.align == "left"]
    assert (game.scene, sorted(shown)) == ("Result", first_names)
    text = copied(game)
    lines = [line.partition(". ")[2] for line in text.splitlines() if line[:1].isdigit()]
    assert sorted(line.partition(":")[0] for line in lines) == sorted(lots.people)
    assert all(lots.people[each.person] in text.partition("\n\n")[0] for each in lots.chosen)
    assert game.says("Copiado")


def test_d39_the_copy_reads_as_a_message_and_no_line_is_a_formula(game):
    game.click("draw")
    paste(["=1+1", "Ana"], game)
    game.click("next")
    game.click("purpose:starts")
    draw_all(game)
    assert copied(game).splitlines() == [
        "Empieza =1+1",
        "El orden de sacar va por sorteo.",
        "",
        "1. =1+1: reina de corazones",
        "2. Ana: 2 de tréboles",
    ]


def test_d40_a_draw_is_taken_up_where_it_was_and_the_round_waits_under_it(start):
    game = start()
    game.click("draw")
    game.click("draw")
    waiting = game.top.shown
    game.routes.menu()
    gathered(4, "partners", game)
    game.click("draw")
    lots = game.top.shown
    game = start(seed=2)
    game.click("draw")
    assert game.top.shown == lots
    game.click("lots.stop")
    game.click("lots.stop.yes")
    assert game.top.shown == waiting
    game = start()
    game.click("draw")
    assert game.scene == "DrawTable"


def test_the_same_people_can_draw_again_for_something_else(game):
    decided(4, "starts", game)
    people = game.stage.stack.scenes[1].game.lots.people
    game.click("result.another")
    game.click("purpose:colours")
    assert sorted(game.top.shown.people) == sorted(people)
    draw_all(game)
    game.click("result.done")
    assert (game.scene, game.top.game.lots) == ("DrawTable", None)


def test_d29_the_table_names_the_player_and_a_double_click_does_not_guess_for_the_next(game):
    in_turns(3, 1, game)
    table = game.top
    first, second, _ = table.shown.players
    assert game.says(f"Le toca a {first}") and not {"draw", "deck"} & set(game.targets())
    game.click("deck-pile")
    while table.shown.turn == 0:
        wrong = "lower" if right_guess(table.shown) is Action.HIGHER else "higher"
        count = len(table.shown.drawn)
        game.click(wrong, settle=False)
        game.wait(0.4)
        game.click(wrong)
        assert len(table.shown.drawn) == count + 1
    assert game.says(f"Le toca a {second}")


def test_d29_the_largest_bank_wins_and_the_table_goes_back_to_one_player(start):
    game = start(replacement=True)
    in_turns(2, 52, game)
    state = game.stage.stack.scenes[1].shown
    winner = state.players[state.banks.index(max(state.banks))]
    assert copied(game).startswith(f"Gana {winner}, con {max(state.banks)}\n")
    game.click("result.done")
    assert (game.top.shown.players, game.top.shown.kind.replacement) == ((), True)


def test_d30_turns_ask_before_they_replace_a_round_and_before_they_are_given_up(game):
    game.click("draw")
    game.click("draw")
    for key in ("group", "number:2", "purpose:turns"):
        game.click(key)
    assert game.says("Se recoge de la tira 1 carta,")
    for key in ("round", "draw", "round"):
        game.click(key)
    assert game.says("se perderán los puntos")
    game.click("turns.again")
    assert (len(game.top.shown.players), game.top.shown.drawn) == (2, ())
