"""The draw table."""

from functools import partial
from itertools import cycle, islice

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


def paste(names, game):
    """From the draw table."""
    game.stage.window.clipboard = lambda: "\n".join(names)
    for key in ("group", "tab:names", "paste"):
        game.click(key)


def listed(count, game):
    game.click("draw")
    paste(pupils(count), game)


def asked_about(game):
    game.click("draw")
    paste(["García López, Ana", "Gil, Pau"], game)


def gathered(count, purpose, game):
    then(partial(listed, count), "next", f"purpose:{purpose}")(game)
    if "obstacle.use" in game.targets():
        game.click("obstacle.use")


def decided(count, purpose, game, pack="french", stop_at=None):
    """The cards are drawn behind the table's back, as clicking for 54 is slow."""
    game.store.settings.change(pack=pack)
    gathered(count, purpose, game)
    draw = game.stage.stack.scenes[1].game
    while not draw.lots.finished and len(draw.lots.drawn) != stop_at:
        draw.draw_lot()
    game.routes.draw_table()
    game.settle()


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
    "streaks": then(record, "letter:W", "sign.done", "back", "statistics", "tab:streaks"),
    "group_number": then(partial(drawn, 0), "group"),
    "group_no_names": then(partial(drawn, 0), "group", "tab:names"),
    "group_names": partial(listed, 54),
    "group_question": asked_about,
    "group_purposes": then(partial(listed, 54), "next"),
    "group_drawing_2": partial(decided, 2, "starts", stop_at=1),
    "group_drawing_54": partial(decided, 54, "suits", stop_at=45),
    "group_starts_2": partial(decided, 2, "starts"),
    "group_colours_28": partial(decided, 28, "colours", pack="spanish"),
    "group_suits_54": partial(decided, 54, "suits"),
    "group_order_54": partial(decided, 54, "order"),
    "group_partners_4": partial(decided, 4, "partners", pack="spanish"),
}
