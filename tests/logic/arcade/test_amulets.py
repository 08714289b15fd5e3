"""Each amulet, on a few tricks where it fires and a few where it does not, worked out by hand."""

import pytest

from game.logic.arcade.amulets import AMULETS
from game.logic.arcade.scoring import new_meter, payments
from tests.logic.arcade.scripts import board_of, pay, played

# The script, and what each payment comes to: (tantos + 5 + additions) times the multipliers.
WORKED = {
    "cayado": ("5b 4b, 5o 4b, 5o 4c", [5 + 20, (5 + 10) * 2, 5 * 3]),
    "porron": ("5c 4c, 5o 4c, 5o 4b", [5 + 20, (5 + 10) * 2, 5 * 3]),
    "duro": ("5o 4o, 5c 4o, 5c 4b", [5 + 20, (5 + 10) * 2, 5 * 3]),
    "navaja": ("5e 4e, 2e 4o, 5c 4b", [5 + 20, (5 + 10) * 2, 5 * 3]),
    "boina": ("1o 4c, 20, 5o 4c", [16 + 5, 25 * 2, (5 + 5) * 2]),
    "abanico": ("12o 11c, 10o 4c, 1o 4c", [11 + 16, (8 + 8) * 2, 16 * 3]),
    "jamon": ("1o 3o, 3c 4b, 12o 4c", [26 + 50, (15 + 25) * 2, 9 * 3]),
    "botijo": ("5o 4c, 6o 11c", [5 + 15, 7 * 2]),
    "alpargatas": ("< 4o 5o, 6o 4c", [5, (5 + 6) * 2]),
    "candil": ("lose 13, < 4o 5o, 6o 4c", [5, (5 + 25) * 2]),
    "dedal": ("7o 1c, 11o 4c", [16 + 10, 7 * 2]),
    "paella": ("5o 4c, 6o 4b, 7c 2b", [5, 5 * 2, (5 + 8) * 3]),
    "tijeras": ("< 4o 2e, 4e 5o, lose 1, < 5e 7e", [5 + 50, 5 * 2, 5]),
    "guindilla": ("2o 4c, 5o 2c", [5 + 120, 5 * 2]),
    "hucha": ("lose 2, < 4o 5o, 6o 4c", [5 + 70, 5 * 2]),
    "cesta": ("5o 4c, 6o 1o, lose 1", [5, 7 * 2, 7]),
    "gallo": ("lose 5, < 4o 5o, 6o 4c", [5 * 3, 5 * 2]),
    "herradura": ("11o 4c, 5o 11c", [7 * 7, 7 * 2]),
    "cabezudo": ("12o 4c, 5o 12c", [9 * 7, 9 * 2]),
    "castanuelas": ("5o 5c, 6o 4c", [5 * 10, 5 * 2]),
    "bandurria": ("5o 4c, 40", [5, 45 * 4 * 2]),
    "campana": (
        "lose 16, < 4o 5o, 6o 4c, 7o 5c, 1o 6c",
        [5, 5 * 5 * 2, 5 * 5 * 3, 16 * 5 * 4, 15 * 5 * 5],
    ),
    "ajos": ("5o 4c, 6o 4b, 7c 2b", [5, 5 * 4 * 2, 5 * 3]),
    "reloj": ("5o 4c, " * 6, [5, 5 * 2, 5 * 3 * 3, 5 * 4, 5 * 5, 5 * 3 * 6]),
    "cencerro": ("< 4o 5o, 7o 6o, lose 1, < 4c 2e", [5 * 5, 5 * 2, 5]),
    "gato": ("5o 4c, lose 1, < 4o 6o, 7o 5c", [5, 5 * 4, 5 * 2]),
    "almirez": ("< 1o 2e, 1c 4b, 5o 3c", [16 * 8, 16 * 2, 15 * 8 * 3]),
    "naranja": ("5o 4c, 5c 4o", [5 * 5, 5 * 2]),
    "cachirulo": ("5o 4c, 5e 4o", [5 * 3, 5 * 2]),
    "cohete": ("5o 4c, " * 4, [5, 5 * 2, 5 * 3, 5 * 3 * 4]),
    "tambor": ("5o 4c, " * 3, [5, 5 * 4, 5 * 7]),
    "escalera": ("5o 4c, 6o 4b, 2c 5b, 7o 5c", [5, 5 * 2, 5 * 6, 5 * 7]),
    "sifon": ("5e 4c, 5o 4b, 6o 5b", [5, 5 * 5, 5 * 6]),
    "bota": ("5c 4o, 5o 4c, 6o 5b", [5, 5 * 5, 5 * 6]),
    # It lets a 2 fall, keeps a 3 through two lost tricks, and is then spent.
    "estampa": (
        "5o 4c, lose 1, 5o 4c, 5o 4c, lose 2, 5o 4c, lose 1, 5o 4c",
        [5, 5, 5 * 2, 5 * 3, 5],
    ),
    "paraguas": ("5o 4c, 1o 2e, < 4o 6o, 2o 7o, < 4b 5b", [5, 5 * 2, 5]),
    "llave": ("5o 4c, 11o 1o, < 4o 6o, 2o 12o, < 4b 5b", [5, 5 * 2, 5]),
    "manta": ("5o 4c, " * 4 + "lose 1, 5o 4c, lose 2, 5o 4c", [5, 10, 15, 20, 5 * 3, 5]),
    "silla": ("5o 4c, 6o 4b, lose 1, < 4o 7o", [5 * 3, 5 * 4, 5 * 3]),
    "guitarra": ("5o 4c, 20, lose 1, < 4o 7o", [5, 25 * 2, 5 * 3]),
    "olivo": ("lose 19, < 4o 5o", [5, 15 * 2]),  # And it has grown: see below.
    "tonel": ("5o 4c, 11o 4b, 6o 5b, 7o 5c", [5, (7 + 1) * 2, (5 + 1) * 3, (5 + 2) * 4]),
    "colmena": ("5o 4c, " * 5, [5, 10, 15, (5 + 2) * 4, (5 + 2) * 5]),
    "geranio": ("10o 4c, 5o 10c, 6o 4b", [8, (8 + 2) * 2, (5 + 2) * 3]),
}


@pytest.mark.parametrize("name", AMULETS)
def test_v8_an_amulet_pays_as_its_line_says(name):
    script, paid = WORKED[name]
    assert pay(script, name) == paid


@pytest.mark.parametrize("script", ["lose 20", "lose 19, < 4o 5o"])
def test_v8_the_olive_branch_grows_once_a_table_and_then_adds_three(script):
    grown = new_meter(played(script, "olivo")[-1].after.held)
    assert [each.paid for each in payments(grown, board_of("5o 4c"))] == [5 + 3]


def test_v7_additions_come_before_multiplications_whatever_the_order_of_the_slots():
    # A dos de oros that takes a cuatro: (5 + 120 + 10 for the oro) times 5 and times 3.
    for amulets in ("naranja cachirulo guindilla duro", "duro guindilla cachirulo naranja"):
        assert pay("2o 4c", amulets) == [2025]


def test_v7_of_two_guards_the_better_holds():
    assert pay("5o 4c, 6o 4b, 7o 5b, 1o 2e, < 4o 3o", "manta paraguas")[-1] == 15 * 4


def test_v7_a_guard_that_saves_nothing_has_not_fired():
    assert played("1o 2e", "paraguas manta")[0].parts == ()


def test_v7_the_holy_card_is_not_spent_on_a_streak_that_cannot_fall():
    script = "lose 2, < 4o 5o, lose 1, < 2o 6o"
    assert pay(script, "silla estampa") == [5 * 3, 5 * 4]
