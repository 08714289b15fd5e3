"""A roomful of people at the draw table."""

import pygame
import pytest

from game.logic.draw.lots import Purpose
from game.logic.draw.round import Action
from game.ui.widgets import Label, Panel
from tests.gallery.draw import (
    build_streak,
    decided,
    gathered,
    in_turns,
    listed,
    pasted,
    right_guess,
)


def draw_all(game):
    while game.scene == "LotsTable":
        game.click("draw")


def copied(game):
    copies = []
    game.stage.window.copy = lambda text: copies.append(text) or True
    game.click("result.copy")
    return copies[0]


def large_name(game):
    """What is written over the card."""
    labels = [w for w in game.top.form.widgets if isinstance(w, Label)]
    return max(labels, key=lambda label: label.size).text


def numbered(game, *figures):
    for key in ("draw", "group", "people.number"):
        game.click(key)
    for key in (*figures, pygame.K_RETURN):
        game.key(key)


def test_d31_a_number_is_enough_and_is_remembered(start):
    game = start()
    numbered(game, pygame.K_1, pygame.K_2)
    game.click("purpose:order")
    game.click("deal_all")
    assert all(f"Número {number}" in game.texts() for number in range(1, 13))
    game.click("result.done")
    game = start()
    numbered(game)
    assert game.says("12 personas")


@pytest.mark.parametrize(
    ("language", "turn", "winner"),
    [
        ("es", "Le toca al número", "Empieza el número"),
        ("ca", "Li toca al número", "Comença el número"),
        ("en", "Your turn, number", "The first to play is number"),
    ],
)
def test_d31_a_number_has_its_article_in_a_sentence(start, language, turn, winner):
    game = start(language=language)
    numbered(game)
    game.click("purpose:starts")
    assert game.says(turn)
    game.click("deal_all")
    assert game.says(winner)


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("gap", [0, 0.2, 0.5])
def test_d32_the_table_names_the_turn_and_a_double_click_takes_one_card(start, gap, reduced_motion):
    game = start(reduced_motion=reduced_motion)
    gathered(5, "order", game)
    table = game.top
    for count, key in enumerate(("draw", "slot", "deck-pile")):
        name = table.shown.people[count]
        assert game.says(f"Le toca a {name[:12]}")
        game.click(key, settle=False)
        game.wait(gap)
        game.click(key)
        assert len(table.shown.drawn) == count + 1
        assert large_name(game).split()[0] == name.split()[0]


def test_d47_dealing_them_all_goes_card_after_card_and_a_click_ends_it(game):
    gathered(28, "order", game)
    table, counts = game.top, set()
    game.click("deal_all", settle=False)
    for _ in range(30):
        game.wait(0.1)
        game.app.items()
        counts.add(len(table.shown.drawn))
    assert {1, 2, 3} <= counts and max(counts) < 8
    game.click((400, 300), settle=False)
    game.wait(0.5)
    game.app.items()
    lots = game.stage.stack.scenes[1].game.lots
    assert [each.card for each in lots.drawn] == list(lots.order[:28])
    game.settle()
    assert game.scene == "Result"


def patches(game):
    """Each team's colour, and the words that stand on it."""
    widgets = game.top.form.widgets
    teams = [w for w in widgets if isinstance(w, Panel) and w.finish.thread]
    labels = [w for w in widgets if isinstance(w, Label)]
    return [(t.finish.top, [w.text for w in labels if t.box.contains(w.box)]) for t in teams]


def test_d48_teams_of_a_size_stand_in_colours_of_their_own(game):
    listed(14, game)
    for key in ("next", "purpose:teams", "size:True", "plus"):
        game.click(key)
    assert game.says("2 equipos de 3 y 2 equipos de 4")
    game.click("next")
    game.click("deal_all")
    colours, words = zip(*patches(game), strict=True)
    assert len(set(colours)) == 4
    assert [(each[0], len(each) - 1) for each in words] == [
        *(("Equipo 1", 3), ("Equipo 2", 3), ("Equipo 3", 4), ("Equipo 4", 4))
    ]


def test_d39_a_reyes_shows_two_pairs(game):
    decided(7, "partners", game)
    lots = game.stage.stack.scenes[1].game.lots
    kings = [lots.people[each.person].split()[0] for each in lots.chosen]
    shown = [[name.split()[0] for name in names] for _, names in patches(game)]
    assert shown == [kings[:2], kings[2:]]


def test_d35_twenty_eight_pupils_make_two_teams_of_fourteen_and_are_told_how(game):
    gathered(28, "colours", game)
    assert game.says("Baraja recortada a 28 cartas, para que salgan equipos de 14.")
    draw_all(game)
    (red, reds), (black, blacks) = patches(game)
    assert (reds[0], len(reds) - 1, blacks[0], len(blacks) - 1) == ("Rojas", 14, "Negras", 14)
    assert red[0] > 4 * red[1] and max(black[:3]) < 30


def test_d38_a_small_deck_is_said_to_be_so_and_a_larger_one_is_lent(start):
    game = start(pack="spanish")
    listed(54, game)
    game.click("next")
    game.click("purpose:starts")
    assert game.says("Hacen falta 54 cartas, y la baraja tiene 40.")
    assert game.says("baraja francesa con comodines, 54 cartas")
    game.click("obstacle.use")
    assert (game.top.shown.remaining, game.stage.settings.pack) == (54, "spanish")


@pytest.mark.parametrize("purpose", [purpose.value for purpose in Purpose][:-2])
def test_d39_all_54_are_on_the_result_and_in_its_copy(game, purpose):
    decided(54, purpose, game)
    lots = game.stage.stack.scenes[1].game.lots
    labels = [widget for widget in game.top.form.widgets if isinstance(widget, Label)]
    first_names = sorted(name.split()[0] for name in lots.people)
    shown = [label.text.split()[0] for label in labels]
    shown = [word for word in shown if word in first_names]
    assert (game.scene, sorted(shown)) == ("Result", first_names)
    text = copied(game)
    lines = [line.partition(". ")[2] for line in text.splitlines() if line[:1].isdigit()]
    assert sorted(line.partition(":")[0] for line in lines) == sorted(lots.people)
    if purpose in ("starts", "speaks"):
        assert lots.people[lots.chosen[0].person] in text.partition("\n")[0]
    assert game.says("Copiado")


def test_d39_the_copy_reads_as_a_message_and_no_line_is_a_formula(game):
    pasted(["=1+1", "Ana"], game)
    game.click("list.new")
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
    assert copied(game).startswith(f"Gana {winner}, con {max(state.banks)} aciertos\n")
    game.click("result.done")
    assert (game.top.shown.players, game.top.shown.kind.replacement) == ((), True)


def test_d50_a_record_made_in_turns_is_signed_without_stopping_the_game(game):
    pasted(["Ana Gil", "Ana Gil Sanz"], game)
    for key in ("list.new", "next", "purpose:turns", "draw"):
        game.click(key)
    initials = {"Ana Gil": "AG", "Ana Gil Sanz": "AGS"}[game.top.shown.players[0]]
    build_streak(2, game)
    game.click("bank")
    assert game.scene == "DrawTable" and game.says(f"Récord de {initials}")


def test_d27_the_table_says_what_counts_and_where_the_ace_ranks(game):
    game.click("draw")
    assert game.says("Solo cuenta la racha guardada. El as es la más alta.")
    game.top.game.set_ace_high(False)
    game.routes.draw_table()
    assert game.says("El as es la más baja.")


def test_d30_turns_ask_before_they_replace_a_round_and_before_they_are_given_up(game):
    game.click("draw")
    game.click("draw")
    for key in ("group", "people.number", "minus", "minus", "next", "purpose:turns"):
        game.click(key)
    assert game.says("Se recoge de la tira 1 carta,")
    for key in ("round", "draw", "round"):
        game.click(key)
    assert game.says("se perderán los puntos")
    game.click("turns.again")
    assert (len(game.top.shown.players), game.top.shown.drawn) == (2, ())
