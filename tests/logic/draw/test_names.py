import pytest

from game.logic.draw.names import ListError, as_initials, initials_of, joined, spoken


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("García López, Ana", "Ana García López"),
        ("de la Hoz,Mª Carmen (2)", "Mª Carmen de la Hoz (2)"),
        ("gil, pau", "pau gil"),
        ("Ana, la de Pepe", "Ana, la de Pepe"),
        ("Ana, 3º B", "Ana, 3º B"),
    ],
)
def test_d43_surnames_first_are_said_last(written, said):
    assert spoken(written) == said


def test_namesakes_are_told_apart():
    assert joined(["Ana"], ["Ana", "Luis", "Ana"]) == ("Ana", "Ana (2)", "Luis", "Ana (3)")
    assert joined(["x" * 48], ["x" * 48])[1] == "x" * 44 + " (2)"
    assert joined(["Gil, Ana"], ["Ana Gil"]) == ("Gil, Ana", "Ana Gil (2)")


@pytest.mark.parametrize(("names", "cause"), [(["Ana"] * 54, "many"), (["x" * 49], "long_name")])
def test_a_list_past_a_limit_is_refused_whole(names, cause):
    with pytest.raises(ListError, match=cause):
        joined(["Luis"], names)


def test_initials_are_three_capitals():
    assert [as_initials(text) for text in ("j. l. ñ. x", "e\u0301", "{}\n")] == ["JLÑ", "É", ""]
    assert initials_of("García López, Ana") == "AGL"
