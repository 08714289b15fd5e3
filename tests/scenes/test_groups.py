"""Groups that last: pasting, keeping, absences, and what is remembered from day to day."""

import json
from datetime import date

import pygame
import pytest

from game.commands.export import stored_things
from game.controllers import groups as groups_module
from game.logic.draw.round import Action
from game.scenes.draw_table.group.board import struck_through
from game.ui.widgets import Label
from tests.gallery.draw import decided, gathered, listed, paste, pasted, pupils

CLASS = ["3º B", "Nombre\tRol", "García, Ana\tAlumna", "Pérez, Luis\tAlumno", "Gil, Eva\tAlumna"]
THREE = ("Ana García", "Luis Pérez", "Eva Gil")


@pytest.fixture
def set_day(monkeypatch):
    def set_day(day):
        today = staticmethod(lambda: date(2027, 1, day))
        monkeypatch.setattr(groups_module, "date", type("Calendar", (), {"today": today}))

    set_day(11)
    return set_day


def stored(game):
    return {group.name: group.names for group in game.store.groups}


def clicks(game, keys):
    for key in keys.split():
        game.click(key)


def typed(game, words):
    game.send(pygame.TEXTINPUT, text=words)


def draw_of(game):
    return game.stage.stack.scenes[1].game


def test_d41_every_line_is_shown_and_nothing_is_stored_before_enter(game):
    pasted(CLASS, game)
    assert {"3 personas", "3º B", "Nombre · Rol", *THREE, "Alumno"} <= set(game.texts())
    game.click("line:3")
    assert game.says("2 personas") and game.says("Pérez, Luis · Alumno") and stored(game) == {}
    game.key(pygame.K_RETURN)
    assert (game.scene, stored(game)) == ("RollPage", {"3º B": ("Ana García", "Eva Gil")})


@pytest.mark.parametrize("keys", ["", "line:0"])
def test_d41_typing_names_the_group_and_its_spaces_press_nothing(game, keys):
    pasted(CLASS, game)
    clicks(game, f"{keys} {keys}")
    game.wait(0.1)
    typed(game, "4")
    game.key(pygame.K_SPACE)
    typed(game, " A")
    assert stored(game) == {}
    game.key(pygame.K_RETURN)
    assert stored(game) == {"4 A": THREE}


def test_d41_a_line_that_wraps_is_struck_through_each_of_its_parts(game):
    canvas, box = game.stage.canvas, pygame.FRect(0, 0, 130, 60)
    upper, lower = struck_through(canvas, Label(box, "Conselleria d’Educació", 20))
    assert upper.box.bottom < box.centery - 5 and lower.box.top > box.centery + 5


def test_d32_no_card_lies_under_the_name_of_somebody_else(game):
    gathered(5, "order", game)
    game.click("draw")
    game.click("draw", settle=False)
    game.wait(0.1)
    assert [key for key in game.top.sprites.by_key if isinstance(key, int)] == [1]


def test_d40_a_finished_game_in_turns_is_put_away_the_next_day(start, set_day):
    game = start()
    gathered(2, "turns", game)
    draw = draw_of(game)
    while not draw.round.finished:
        draw.act(Action.HIGHER if draw.round.drawn else Action.DRAW)
    for day, scene in ((11, "Result"), (12, "DrawTable")):
        set_day(day)
        game = start()
        game.click("draw")
        assert game.scene == scene
    assert (game.top.shown.players, game.top.shown.remaining) == ((), 52)


def test_d41_one_click_changes_the_column_or_how_a_line_is_read(game):
    pasted(CLASS, game)
    clicks(game, "column:0")
    assert game.says("No queda nadie") and game.top.form.find("list.new").action is None
    paste(["García López, Ana"], game)
    assert game.says("1 persona")
    clicks(game, "several:True list.new")
    assert stored(game) == {"Grupo 1": ("García López", "Ana")}


@pytest.mark.parametrize(
    "keys", ["", "deck", "group", "group people.number", "group people.names", "group group:0"]
)
def test_d41_ctrl_v_works_on_every_screen_and_a_second_class_is_a_new_group(game, keys):
    listed(2, game)
    game.routes.draw_table()
    clicks(game, keys)
    paste(CLASS, game)
    game.key(pygame.K_RETURN)
    assert stored(game) == {"Grupo 1": tuple(pupils(2)), "3º B": THREE}


def test_d41_a_list_pasted_over_a_draw_does_not_end_it_unasked(game):
    gathered(5, "order", game)
    game.click("draw")
    paste(CLASS, game)
    clicks(game, "list.new next purpose:starts")
    assert game.says("¿Dejar el sorteo?") and len(draw_of(game).lots.people) == 5


@pytest.mark.parametrize(("answer", "added"), [("new", ()), ("all", ("Ana García (2)",))])
def test_d41_adding_to_the_present_group_asks_about_names_that_it_has(game, answer, added):
    pasted(CLASS, game)
    game.click("list.new")
    paste(["Ana García", "Pau"], game)
    clicks(game, f"list.add list.known.{answer}")
    assert stored(game) == {"3º B": (*THREE, *added, "Pau")}


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["Ana"] * 55, "Serían 55"),
        (["x" * 60], "pasa de 48"),
        ([" "], "No hay nada copiado"),
        (["Ana"] * 9000, "demasiado largo"),
    ],
    ids=["many", "long name", "empty", "long text"],
)
def test_a_list_that_cannot_be_taken_says_why_and_changes_nothing(game, lines, words):
    pasted(lines, game)
    assert game.says(words)
    game.key(pygame.K_RETURN)
    assert stored(game) == {}


def test_d44_a_group_is_typed_named_and_kept_and_a_blank_one_is_not(start):
    game = start()
    clicks(game, "draw group people.names back people.names title")
    typed(game, "Club")
    game.key(pygame.K_RETURN)
    for name in ("Ana", "{name}", "Ana", "Gil, Pau"):
        typed(game, name)
        game.key(pygame.K_RETURN)
    typed(game, "007")
    game.click("done")
    assert stored(start()) == {"Club": ("Ana", "{name}", "Ana (2)", "Pau Gil", "007")}


def test_d44_the_group_of_the_last_release_is_the_first_and_is_exported(start, tmp_path):
    names = ["García, Ana", "Luis"]
    (tmp_path / "people.json").write_text(json.dumps({"format": 1, "names": names, "named": True}))
    game = start()
    pasted(CLASS, game)
    clicks(game, "list.new back group:0")
    assert {"Mi grupo", "Ana García", "Luis"} <= set(game.texts())
    exported = [each["names"] for each in stored_things(game.store) if each["type"] == "group"]
    assert sorted(exported) == [list(THREE), names]


def test_d44_removing_a_person_or_a_group_can_be_undone(game):
    decided(4, "starts", game)
    before = stored(game)
    clicks(game, "result.done group group:0 roll.edit person:1 person:0 undo groups.remove")
    assert game.says("¿Borrar el grupo?") and list(stored(game)) == list(before)
    game.click("groups.remove.yes")
    assert (stored(game), list(game.store.past_draws)) == ({}, [])
    game.routes.draw_table()
    clicks(game, "group undo group:0 roll.edit undo done past")
    assert stored(game) == before and game.says("Empieza")


def test_d45_two_teams_with_two_absent_take_eight_presses_and_all_are_back_tomorrow(start, set_day):
    game = start()
    listed(8, game)
    paste(CLASS, game)
    game.click("list.new")
    game = start()
    clicks(game, "draw group group:0 person:1 person:4 next purpose:colours deal_all")
    present = [name for place, name in enumerate(pupils(8)) if place not in (1, 4)]
    assert (game.scene, sorted(draw_of(game).lots.people)) == ("Result", sorted(present))
    set_day(12)
    game = start()
    clicks(game, "draw group group:0")
    assert game.says("Sortear entre 8")


def test_d45_another_draw_after_a_night_left_open_has_everybody_back(game, set_day):
    listed(4, game)
    clicks(game, "person:0 next purpose:starts deal_all result.another")
    assert game.says("3 personas")
    set_day(12)
    clicks(game, "back result.another")
    assert game.says("4 personas")


def test_d46_a_few_are_picked_and_a_class_is_asked_who_plays_in_turns(game):
    listed(28, game)
    clicks(game, "pick person:0")
    assert game.says("Elige al menos a dos")
    clicks(game, "person:5 person:7 next")
    assert game.says("3 personas")
    clicks(game, "back back next purpose:turns")
    clicks(game, " ".join(f"person:{place}" for place in range(8)))
    assert "person:8" not in game.targets()
    game.click("next")
    assert sorted(game.top.shown.players) == sorted(pupils(28)[:8])


def test_d49_one_at_a_time_goes_on_the_next_day_and_the_absent_are_not_left_out(start, set_day):
    def call(count):
        clicks(game, "next purpose:one_by_one" + " draw" * count)
        return [game.top.shown.people[each.person] for each in game.top.shown.drawn]

    game = start()
    listed(5, game)
    game.click("person:0")
    monday = call(2)
    set_day(12)
    game = start(seed=2)
    clicks(game, "draw group group:0")
    tuesday = call(3)
    assert "Ana Gil" in tuesday and sorted(monday + tuesday) == sorted(pupils(5))
    assert game.says("Ya han salido todos")
    game.click("draw")
    assert game.says("Quedan 5 por salir")


def test_d49_whoever_missed_a_whole_lap_is_called_first(game):
    listed(6, game)
    draw = draw_of(game)
    for name in (*pupils(6)[1:], "Iker Domínguez"):
        draw.groups.note_turn(draw.groups.present.id, name)
    clicks(game, "next purpose:one_by_one")
    assert (game.top.shown.people[0], len(game.top.shown.people)) == ("Ana Gil", 5)


def test_d51_a_groups_last_twelve_draws_can_be_seen_again(start):
    game = start()
    decided(4, "starts", game)
    draw = draw_of(game)
    for _ in range(12):
        draw.gather(draw.lots.purpose, draw.party, draw.lots.kind)
        last = draw.draw_all()
    draw.end_lots()
    game = start()
    clicks(game, "draw group group:0 past")
    assert sum(key.startswith("past:") for key in game.targets()) == 12
    game.click("past:0")
    assert game.says(f"Empieza {last.people[last.chosen[0].person]}")
