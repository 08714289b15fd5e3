"""The draw table."""

from functools import partial
from itertools import cycle, islice

import pygame

from game.logic.draw.lots import Purpose
from game.logic.draw.round import Action
from tests.gallery.menus import then

FIRST_NAMES = [
    "Ana",
    "José Luis",
    "Mª Àngels",
    "Iker",
    "Nerea",
    "Mohamed",
    "Pau",
    "Lucía",
    "Guillermo",
    "Wei",
    "Aitana",
]
SURNAMES = ["Gil", "Ferrer", "", "Domínguez", "", "Sanz", "", "Beltrán"]
LONGEST = "María del Carmen Fernández de la Hoz"


def pupils(count):
    pairs = zip(cycle(FIRST_NAMES), cycle(SURNAMES))
    return [*(" ".join(pair).strip() for pair in islice(pairs, count - 1)), LONGEST]


def drawn(count, game):
    game.click("draw")
    for number in range(count):
        guess = "higher" if number and game.top.shown.drawn[-1].value(True) < 8 else "lower"
        game.click(guess if number else "draw", settle=False)
        game.top.hurry()
    game.settle()


def right_guess(state):
    """A test may look at the next card; the table does not."""
    shown, coming = (card.value(state.ace_high) for card in state.order[len(state.drawn) - 1 :][:2])
    return Action.HIGHER if coming > shown else Action.LOWER


def build_streak(length, game):
    table = game.top
    if not table.shown.drawn:
        game.click("draw")
    while table.shown.streak < length:
        game.click(right_guess(table.shown).value)


def record(game):
    game.click("draw")
    build_streak(3, game)
    game.click("bank")


def ending(game):
    """A long streak, spoilt by plain draws, with two Spanish cards left."""
    game.store.settings.change(pack="spanish", suits="hd")
    then(record, "letter:W", "letter:M", "letter:W", "sign.done")(game)
    build_streak(7, game)
    while game.top.shown.remaining > 2:
        game.click("draw")


def paste(lines, game):
    """From the draw table, or any of its screens."""
    game.stage.window.clipboard = lambda: "\n".join(lines)
    game.key(pygame.K_v, pygame.KMOD_CTRL)


def pasted(lines, game):
    game.click("draw")
    paste(lines, game)


def listed(count, game):
    pasted(pupils(count), game)
    game.click("list.new")


def pasted_beside(count, lines, game):
    listed(count, game)
    paste(lines, game)


def register(count):
    rows = (f"{n}\t3º B\t{name}\tAlumno\tp{n}@example.org" for n, name in enumerate(pupils(count)))
    return ["Curso 2026-27", "N.º\tGrupo\tNombre\tRol\tCorreo", *rows, f"Total: {count}"]


def shelf(game):
    game.click("draw")
    groups = game.top.game.groups
    for name in ("3º ESO B", "4t A", "Club de guiñote «La Amistad», los sábados", *"ABCDE"):
        groups.create(name, pupils(28))
    groups.remove(groups.all[-1].id)
    game.click("group")
    game.click("left")


def gathered(count, purpose, game):
    then(partial(listed, count), "next", f"purpose:{purpose}")(game)
    for key in ("next", "obstacle.use"):
        if key in game.targets():
            game.click(key)


def decided(count, purpose, game, pack="french", stop_at=None):
    """The cards are drawn behind the table's back, as clicking for 54 is slow."""
    game.store.settings.change(pack=pack)
    gathered(count, purpose, game)
    draw = game.stage.stack.scenes[1].game
    while not draw.lots.finished and len(draw.lots.drawn) != stop_at:
        draw.draw_lot()
    game.routes.draw_table()
    game.settle()


def past_draws(game):
    gathered(28, "starts", game)
    draw = game.stage.stack.scenes[1].game
    for purpose in ("starts", "speaks", "colours", "suits", "pairs", "partners") * 2:
        draw.gather(Purpose(purpose), draw.party, draw.usual_deck)
        draw.draw_all()
    draw.end_lots()
    then(lambda game: game.routes.draw_table(), "group", "group:0", "past")(game)


def in_turns(count, cards, game):
    gathered(count, "turns", game)
    draw = game.top.game
    draw.act(Action.DRAW)
    while len((state := draw.round).drawn) < cards:
        draw.act(Action.BANK if state.streak > 1 else Action.HIGHER)
    game.routes.draw_table()
    game.settle()


SCREENS = {
    "draw_empty": partial(drawn, 0),
    "draw_midway": partial(drawn, 30),
    "draw_ending": ending,
    "draw_summary": partial(drawn, 52),
    "draw_new_round": then(ending, "round"),
    "draw_signature": record,
    "draw_turns": partial(in_turns, 8, 30),
    "draw_standings": partial(in_turns, 8, 52),
    "deck_settings": then(partial(drawn, 0), "deck"),
    "deck_settings_spanish": then(ending, "deck"),
    "streaks": then(record, "letter:W", "sign.done", "back", "notebook", "tab:streaks"),
    "group_none": then(partial(drawn, 0), "group"),
    "group_shelf": shelf,
    "group_number": then(partial(drawn, 0), "group", "people.number", "plus"),
    "group_no_names": then(partial(drawn, 0), "group", "people.names"),
    "group_pasted": partial(pasted_beside, 2, register(28)),
    "group_pasted_too_many": partial(pasted, pupils(58)),
    "group_pasted_one_row": partial(pasted, ["García López, Ana"]),
    "group_repeated": then(partial(pasted_beside, 3, pupils(4)), "list.add"),
    "group_roll": then(partial(listed, 54), "person:3", "person:53"),
    "group_edit": then(partial(listed, 54), "roll.edit", "person:1"),
    "group_remove": then(partial(listed, 3), "roll.edit", "groups.remove"),
    "group_pick": then(partial(listed, 28), "next", "purpose:turns", "person:2", "person:9"),
    "group_team_count": then(partial(listed, 28), "next", "purpose:teams", "plus", "plus"),
    "group_past": past_draws,
    "group_one_by_one": partial(decided, 28, "one_by_one", stop_at=9),
    "group_purposes": then(partial(listed, 54), "next"),
    "group_purposes_3": then(partial(listed, 3), "next"),
    "group_drawing_2": partial(decided, 2, "starts", stop_at=1),
    "group_drawing_54": partial(decided, 54, "suits", stop_at=45),
    "group_starts_2": partial(decided, 2, "starts"),
    "group_colours_28": partial(decided, 28, "colours", pack="spanish"),
    "group_suits_54": partial(decided, 54, "suits"),
    "group_teams_28": partial(decided, 28, "teams"),
    "group_pairs_53": partial(decided, 53, "pairs"),
    "group_drawing_pairs": partial(decided, 28, "pairs", stop_at=20),
    "group_partners_28": partial(decided, 28, "partners"),
    "group_order_54": partial(decided, 54, "order"),
    "group_partners_4": partial(decided, 4, "partners", pack="spanish"),
}
