import pytest

from game.play.names import distinct_name, is_visible, plain_name

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
FARMER = "👩🏽\u200d🌾"
RAINBOW = "🏳\ufe0f\u200d🌈"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize(
    "name",
    ["María José", "Lluís Gal·là", f"Ana {FAMILY}", FARMER, RAINBOW, WALES, "🇪🇸", "\U0001fae8"],
)
def test_a_name_stays_whole(name):
    assert (plain_name(name), is_visible(name)) == (name, True)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("a" * 17 + FAMILY, "a" * 17 + FAMILY),
        ("a" * 18 + FAMILY + "b", "a" * 18),
        ("a" * 23 + "🇪🇸", "a" * 23),
        ("a" * 23 + "e\u0301z", "a" * 23 + "é"),
        ("A\u200dn\u200ba\u3164\u202e", "Ana"),
        ("Ana\tMaría", "Ana María"),
    ],
)
def test_a_name_is_cut_between_whole_symbols_and_loses_what_cannot_be_seen(typed, kept):
    assert plain_name(typed) == kept


@pytest.mark.parametrize(
    "name", ["", "  ", "\u200b\u200d", "\u3164", "\u2800", "\ufe0f", " \u0301"]
)
def test_an_invisible_name_is_known(name):
    assert not is_visible(plain_name(name))


def test_a_name_that_reads_as_another_is_numbered_within_the_length():
    assert distinct_name("Ana", ["Anna", "Blas"]) == "Ana"
    assert distinct_name("ANA\ufe0f", ["Ana", "Ana (2)"]) == "ANA\ufe0f (3)"
    assert distinct_name("a" * 24, ["a" * 24]) == "a" * 20 + " (2)"
