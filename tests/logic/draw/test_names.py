import pytest

from game.logic.draw.names import ListError, Reading, as_initials, joined, names_in

THREE = ["Ana", "José Luis", "Mª Àngels"]


@pytest.mark.parametrize(
    "text",
    [
        "Ana\nJosé Luis\nMª Àngels",
        "\ufeffAna\r\nJosé Luis\r\nMª Àngels\r\n",
        "Ana\rJose\u0301\u00a0 Luis\r\u200bMª Àngels\x00",
        '\n\n  Ana \n\n\t\nJosé Luis\t\t\n,,\n;\n""\nMª Àngels\n\n',
        "Ana, José Luis, Mª Àngels",
        "Ana,José Luis,,Mª Àngels,\n",
        "Ana, José Luis y Mª Àngels",
        "Ana, José Luis, and Mª Àngels",
        "Ana; José Luis; Mª Àngels;",
        "Ana\tJosé Luis\tMª Àngels",
        "Ana,\nJosé Luis,\nMª Àngels",
        "Ana;;\nJosé Luis;;\nMª Àngels;;",
        '"Ana"\n"José Luis"\n"Mª Àngels"',
        '"Ana", "José Luis", "Mª Àngels"',
        "1. Ana\n2. José Luis\n3. Mª Àngels",
        "1.Ana\n2)José Luis\n3.- Mª Àngels",
        "1 - Ana\n(2) José Luis\n3.º Mª Àngels",
        "01 Ana\n02 José Luis\n10 Mª Àngels",
        "1.\tAna\n2.\tJosé Luis\n3.\tMª Àngels",
        "1\tAna\n2\t\n3\tJosé Luis\n4\tMª Àngels",
        "1,Ana\n2,José Luis\n3,Mª Àngels",
        "1. Ana 2. José Luis 3. Mª Àngels",
        "1. Ana, 2. José Luis, 3. Mª Àngels",
        "• Ana\n- José Luis\n* Mª Àngels",
        "•\tAna\n•\tJosé Luis\n•\tMª Àngels",
        "```\nAna\nJosé Luis\n---\nMª Àngels\n```",
        'Ana\n"José\nLuis"\nMª Àngels',
        "Nombre y apellidos\tNota\nAna\t7,5\nJosé Luis\t9\nMª Àngels\t-",
        "1.0,Ana\n2.0,José Luis\n3.0,Mª Àngels",
        "Ana\nDe mi casa:\nJosé Luis\nMª Àngels",
        "Nombre\nAna\nJosé Luis\nMª Àngels",
        "N.º\tCognoms i nom\n1\tAna\n2\tJosé Luis\n3\tMª Àngels",
        "Lista de 3.º B\n\nAlumno\nAna\nJosé Luis\nMª Àngels",
        "Vienen a cenar:\nAna, José Luis y Mª Àngels",
        "sep=;\nid;name\n1;Ana\n2;José Luis\n3;Mª Àngels",
    ],
)
def test_d31_a_list_gives_the_same_names_however_it_was_written(text):
    assert names_in(text) == THREE


def test_d31_names_stay_text():
    odd = ["007", "1984", "1e3", "3.5", "3-2", "NULL", "true", "=A1", "{name}", "<b>", "50 Cent"]
    odd += ["O'Neil", 'Pepe "el Largo"', "Ramón y Cajal", "Ana-Belén", "Marcel·lí", "👩\u200d🔬"]
    odd = ["No", "Y", "Last", *odd, "Nom"]
    assert names_in("\n".join(odd)) == odd
    assert names_in("12\n7\n30") == names_in("12, 7, 30") == ["12", "7", "30"]
    assert [names_in(name) for name in odd] == [[name] for name in odd]


@pytest.mark.parametrize(
    "text",
    [
        '"García, Ana"\n"Pérez, Luis"',
        "García, Ana; Pérez, Luis",
        "1. García, Ana\n2. Pérez, Luis",
        "1\tGarcía, Ana\n2\tPérez, Luis",
    ],
)
def test_a_comma_stays_in_a_name_where_something_else_parts_the_names(text):
    assert names_in(text) == ["García, Ana", "Pérez, Luis"]


@pytest.mark.parametrize(("mark", "whole"), [(", ", "García, Ana"), ("\t", "García Ana")])
def test_a_line_that_may_be_one_person_or_two_is_not_guessed_at(mark, whole):
    text = f"Luis\nGarcía{mark}Ana"
    with pytest.raises(ListError) as refusal:
        names_in(text)
    assert (refusal.value.cause, refusal.value.details) == ("several", {"line": "García, Ana"})
    assert names_in(text, Reading.ONE) == ["Luis", whole]
    assert names_in(text, Reading.EACH) == ["Luis", "García", "Ana"]
    assert names_in(text, Reading.FIRST) == ["Luis", "García"]


@pytest.mark.parametrize("text", ["", " \n\t\n", ",", '"', "\x00", '" "', '", ;"\n","'])
def test_nothing_is_nobody(text):
    assert names_in(text) == []


def test_namesakes_are_told_apart():
    assert joined(["Ana"], ["Ana", "Luis", "Ana"]) == ("Ana", "Ana (2)", "Luis", "Ana (3)")
    assert joined(["x" * 48], ["x" * 48])[1] == "x" * 44 + " (2)"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Ana\n" * 54, "many"), ("x" * 49, "long_name"), ("Ana\n" * 1_000_000, "long_list")],
    ids=["many", "long name", "long list"],
)
def test_a_list_past_a_limit_is_refused_whole(text, cause):
    with pytest.raises(ListError, match=cause):
        joined(["Luis"], names_in(text))


def test_initials_are_three_capitals():
    assert [as_initials(text) for text in ("j. l. ñ. x", "e\u0301", "{}\n")] == ["JLÑ", "É", ""]
