import pytest

from game.logic.guinote.record import RecordError, from_record, to_record
from tests.support import FIRST_TRICK, after, standard_deal, standard_record

DECK = standard_record()["deck"]


def test_a_record_is_the_deck_and_the_moves_made():
    deal = after(standard_deal(carried=(60, 70), rules="tute one-cante"), FIRST_TRICK)
    record = to_record(after(deal, "2:sing:e 0:swap"))
    assert " ".join(record.pop("deck")) == (
        "1c 12c 10c 2c 12b 10b 4c 12e 10e 5c 3b 5b 7o 10o 2b 1b 4e 5e 4b 1e 6e 6b 7e 2e "
        "12o 6c 7c 11c 3c 7b 11b 3e 11e 2o 4o 5o 6o 11o 3o 1o"
    )
    assert record == {
        "format": 1,
        "rules": ["one-cante", "tute"],
        "dealer": 3,
        "carried": [60, 70],
        "moves": ["0:1c", "1:2c", "2:4c", "3:5c", "2:sing:e", "0:swap"],
    }


def test_carried_may_be_absent_and_unknown_fields_are_ignored():
    record = standard_record(note="from the club")
    del record["carried"]
    assert from_record(record) == standard_deal()


def test_a_cante_that_is_not_listed_was_not_sung():
    assert from_record(standard_record(f"{FIRST_TRICK} 0:2b")).board.points == (11, 0)


def test_capitals_and_spaces_carry_no_meaning():
    record = standard_record(deck=[f" {card.upper()} " for card in DECK], rules=[" TUTE"])
    record["moves"] = ["0 : 1C", " 1:2c", "2:4c ", "3:5c", "2: Sing :E"]
    loose = {f" {key.title()}": value for key, value in record.items()}
    assert from_record(loose) == after(standard_deal(rules="tute"), f"{FIRST_TRICK} 2:sing:e")


@pytest.mark.parametrize("carried", [[30, 100], [100, 100], [65, 65]])
def test_the_edges_of_what_can_be_carried(carried):
    assert from_record(standard_record(carried=carried)).board.points == tuple(carried)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("format", value) for value in (0, "1", True, None)),
        *(("dealer", value) for value in (-1, 4, "3", True, 2.5, None)),
        *(("carried", v) for v in ([101, 40], [64, 65], [0, 1], [70], [70.5, 70], "70 70", None)),
        ("deck", "1o 2o"),
        ("moves", "0:1c"),
        ("rules", "tute"),
        ("rules", ["capote"]),
        ("rules", [["tute"]]),
        ("Dealer", 2),
    ],
)
def test_a_bad_field_is_named(field, value):
    with pytest.raises(RecordError, match=field.lower()) as caught:
        from_record(standard_record() | {field: value})
    assert (caught.value.cause, caught.value.details["field"]) == ("bad_field", field.lower())


@pytest.mark.parametrize(
    ("record", "cause", "words"),
    [
        ([], "not_object", "JSON object"),
        ({}, "missing", '"format"'),
        ({"format": 1, "dealer": 0, "deck": DECK}, "missing", '"moves"'),
        ({"format": 2}, "newer", "newer version"),
        (standard_record(rules=["two-players"]), "bad_field", "from 0 to 1"),
        (standard_record(deck=DECK[:39]), "deck_size", "39 cards"),
        (standard_record(deck=[*DECK, "3o"]), "card_twice", "3o twice"),
        (standard_record(deck=["8o", *DECK[1:]]), "not_card", '"8o"'),
        (standard_record(deck=["1 2c", *DECK[1:]]), "not_card", '"1 2c"'),
        (standard_record("0:1c 1:9c"), "not_move", 'move 2 ("1:9c")'),
        (standard_record("1c"), "not_move", "move 1"),
        (standard_record("٠:1c"), "not_move", "move 1"),
        (standard_record() | {"moves": [7]}, "not_move", "move 1 (7)"),
        (standard_record("0:1c 2:4c"), "illegal", "move 2 (2:4c) is illegal: it is not that seat"),
        (standard_record("7:1c"), "illegal", "no such seat"),
        (standard_record(f"{FIRST_TRICK} 0:2b", carried=[90, 40]), "illegal", "the deal is over"),
    ],
)
def test_an_error_names_its_cause_and_its_move(record, cause, words):
    with pytest.raises(RecordError) as caught:
        from_record(record)
    assert caught.value.cause == cause
    assert words in str(caught.value)
