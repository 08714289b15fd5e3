"""All that is said about a bad record: the command line's message, and what the game words."""

import pytest

from game.logic.guinote.record import RecordError, from_record, to_record
from tests.support import standard_deal, standard_record

DECK = standard_record()["deck"]


def error_of(record):
    with pytest.raises(RecordError) as caught:
        from_record(record)
    return caught.value


@pytest.mark.parametrize(
    ("change", "rule", "found"),
    [
        ({"format": 0}, "must be 1", "0"),
        ({"dealer": 4}, "must be a seat from 0 to 3", "4"),
        ({"Dealer": 2}, "is given twice", "2"),
        ({"moves": 5}, "must be a list", "5"),
        ({"rules": "tute"}, "must be a list", '"tute"'),
        (
            {"rules": ["x"]},
            "may hold only tute, one-cante, strict-seven, two-players, call, thirty",
            '"x"',
        ),
        (
            {"carried": [1, 2]},
            "must be [0, 0], or two totals of 100 or less adding up to 130 or more",
            "[1, 2]",
        ),
        ({"deck": "a" * 38}, "must be a list of cards", f'"{"a" * 38}"'),
        ({"deck": "a" * 39}, "must be a list of cards", f'"{"a" * 36}...'),
    ],
)
def test_a_bad_field_is_told_with_its_rule_and_forty_characters_of_its_value(change, rule, found):
    error, field = error_of(standard_record() | change), next(iter(change)).lower()
    assert str(error) == f'"{field}" {rule} (found {found})'
    assert error.details == {"field": field, "value": found}


@pytest.mark.parametrize(
    ("record", "message", "details"),
    [
        ([], "a record is a JSON object, not []", {}),
        ({}, 'the field "format" is missing', {"field": "format"}),
        ({"format": 2}, "format 2 needs a newer version of Tapete", {}),
        (
            standard_record(deck=["8o"]),
            'the deck holds "8o", which is not a card',
            {"card": '"8o"'},
        ),
        (standard_record(deck=["3o", "3o"]), "the deck holds 3o twice", {"card": "3o"}),
        (standard_record(deck=DECK[:1]), "the deck has 1 card, not 40", {"count": 1}),
        (standard_record(deck=DECK[:2]), "the deck has 2 cards, not 40", {"count": 2}),
        (
            standard_record("0:1c 1:9c"),
            'move 2 ("1:9c") is not a move: '
            "write SEAT:CARD, SEAT:sing:SUIT, SEAT:swap, SEAT:tute or SEAT:call",
            {"number": 2, "move": '"1:9c"'},
        ),
        (
            standard_record("0:1c 2:4c"),
            "move 2 (2:4c) is illegal: it is not that seat's turn",
            {"number": 2, "move": "2:4c", "reason": "NOT_YOUR_TURN"},
        ),
    ],
)
def test_an_error_says_just_what_was_found(record, message, details):
    error = error_of(record)
    assert (str(error), error.details) == (message, details)


def test_a_record_with_no_house_rules_does_not_name_the_field():
    assert "rules" not in to_record(standard_deal())
