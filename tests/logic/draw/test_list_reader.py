from pathlib import Path
from random import Random

import pytest

from game.logic.draw.list_reader import read_list
from game.logic.draw.names import ListError

LISTS = Path(__file__).parent / "lists"
THREE = ["Ana", "José Luis", "Mª Àngels"]
TWO = ["Ana García", "Luis Pérez"]


def names_in(text):
    return read_list(text).best.names


def sample(name):
    return read_list((LISTS / f"{name}.txt").read_text("utf-8"))


@pytest.mark.parametrize(
    ("name", "people", "title"),
    [
        ("role-column", [*TWO, "Pepa Martí", "Juan Gil", "Eva Sanz", "Raúl Paz"], ""),
        ("two-headings", ["Juan", "Luis", "Pepa", "Marta"], ""),
        ("group-first", ["Ana García López", "Luis Pérez Ruiz"], "3º B"),
        ("other-heading", TWO, ""),
        ("sign-up", ["Ana", "Luis", "Pepa"], "Lista del sábado"),
        ("title-and-total", [*TWO, "Pepa Martí i Soler"], "3º ESO B"),
    ],
)
def test_d42_titles_headings_totals_and_other_columns_start_out_right(name, people, title):
    reading = sample(name).best
    assert (reading.names, reading.title) == (people, title)
    lines = (LISTS / f"{name}.txt").read_text("utf-8").split("\n")
    assert ["\t".join(row).strip() for row in reading.rows] == [line for line in lines if line]


def test_d42_one_row_may_be_one_person_or_two_and_both_are_offered():
    pasted = sample("one-row")
    assert pasted.best.names == pasted.one_a_line.names == ["Ana García López"]
    assert pasted.several_a_line.names == ["García López", "Ana"]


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
def test_d42_a_list_gives_the_same_names_however_it_was_written(text):
    assert names_in(text) == THREE


@pytest.mark.parametrize(
    "heading",
    [
        *("Alumnado", "ALUMNES", "Estudiantes", "Jugadores", "Socios", "Asistentes", "Miembros"),
        *("Apellidos y nombre", "Apellidos, Nombre", "Nom i cognoms", "Full name", "Student Name"),
        *(
            "Llistat d’alumnes",
            "Curso 2026-27",
            "4t B",
            "Year 7",
            "Niños",
            "Grupo A",
            "Equipo rojo",
        ),
        *("Excursión a Morella", "Los que vienen", "IES La Plana\n2º B", "Tutora: Marta Gil"),
    ],
)
def test_a_heading_is_not_a_pupil(heading):
    assert names_in(f"{heading}\nAna García\nLuis Pérez") == TWO


@pytest.mark.parametrize(
    "text",
    [
        '"García, Ana"\n"Pérez, Luis"',
        "García, Ana; Pérez, Luis",
        "García, Ana\nPérez, Luis",
        "1. García, Ana\n2. Pérez, Luis",
        "1\tGarcía, Ana\n2\tPérez, Luis",
        "García\tAna\nPérez\tLuis",
        "Ana\tGarcía\nLuis\tPérez",
        "Ana,García,ana@example.org\nLuis,Pérez,luis@example.org",
        "Apellidos;Nombre;Grupo\nGarcía;Ana;A\nPérez;Luis;A",
        "First name,Last name,Email\nAna,García,a@example.org\nLuis,Pérez,l@example.org",
        "Alumno\tNombre del padre\nAna García\tJuan García\nLuis Pérez\tPedro Pérez",
        "Ana García\tAlumna\nLuis Pérez\tAlumno",
        "Ana García, alumna\nLuis Pérez, delegado",
        "Ana García\tC/ Mayor, 3\tOnda\nLuis Pérez\tCalle del Mar\tNules",
        "Ana García\tOnda\nLuis Pérez\tNules",
        "3º B\tAna García\n3º B\tLuis Pérez\nTotal\t2",
        "Salida Cultural\nNombre\tGrupo\nAna García\tA\nLuis Pérez\tB",
        "| Nombre | Nota |\n|---|---|\n| Ana García | 7 |\n| Luis Pérez | 8 |",
        "Ana García\nLuis Pérez\n2 alumnos",
        "MAÑANA\nAna García\nLuis Pérez",
        "Ana García    Alumna\nLuis Pérez    Alumno",
        "Ana García - 600123123\nLuis Pérez - 600123124",
        "1 Ana García\n2 Luis Pérez\n3\n4",
        "1\tAna García\t2\tLuis Pérez",
        "Ana García y Luis Pérez",
        "Onda, 3 de mayo\nCurso 1, tarde\n1\tGarcía, Ana\n2\tPérez, Luis",
        "1er apellido;2º apellido;Nombre\nGarcía;;Ana\nPérez;;Luis",
        "N,Nombre,Nota\n1,Ana García,7; bien\n2,Luis Pérez,8",
    ],
)
def test_d43_the_name_is_found_among_the_columns_and_said_as_people_say_it(text):
    assert names_in(text) == TWO


PAGE = """Conselleria d'Educació
Relació d'alumnes del grup 1r BAT A
Tutora: Carme Puig
Ordre Cognoms i nom NIA
1 Ferrer Puig, Raúl 10881000
2 Chen, Wei 10881001
3 El Amrani, Fatou 10881002
4 de la Fuente Gil, María José 10881003
5 Popescu, Ion 10881004
Pàgina 1 de 1"""
REGISTER = """IES Serra d'Espadà
Listado de alumnos 3º ESO B
Curso 2026/2027
Nº\tNIA\tApellidos y nombre\tF. nacimiento\tSexo\tRepite
1\t1023411\tGARCÍA LÓPEZ, ANA\t01/03/2012\tM\tNo
2\t1023788\tCHEN, WEI\t02/03/2012\tH\tNo
Total alumnos: 2"""
CHAT = """[29/12/26, 18:02] Marta Gil: Quién viene el sábado? Apuntaos 👇
1. Marta
2. Pepe 🎉
3- Luis (llega tarde)
4.✅ Awa
5.
Gracias a todos"""


def test_d42_a_page_whose_columns_are_single_spaces_keeps_the_whole_name():
    assert names_in(PAGE) == [
        "Raúl Ferrer Puig",
        "Wei Chen",
        "Fatou El Amrani",
        "María José de la Fuente Gil",
        "Ion Popescu",
    ]


def test_d42_a_group_is_called_after_the_class_and_not_the_letterhead():
    assert [read_list(text).best.title for text in (PAGE, REGISTER)] == ["1r BAT A", "3º ESO B"]
    assert names_in(REGISTER) == ["ANA GARCÍA LÓPEZ", "WEI CHEN"]


def test_d42_a_messages_greetings_and_emoji_are_nobodys_name():
    assert names_in(CHAT) == ["Marta", "Pepe", "Luis (llega tarde)", "Awa"]


def test_d43_one_name_with_a_comma_among_others_stays_whole():
    assert names_in("Ana García\nPérez, Luis\nEva Gil") == [*TWO, "Eva Gil"]


@pytest.mark.parametrize("text", ["1. Ana\n2. Luis\nKoldo", "Koldo\nAna\t7\nLuis\t8"])
def test_somebody_added_without_a_number_or_a_mark_counts(text):
    assert sorted(names_in(text)) == ["Ana", "Koldo", "Luis"]


def test_names_stay_text():
    odd = ["No", "Y", "007", "1984", "1e3", "3.5", "3-2", "NULL", "true", "=A1", "{name}", "<b>"]
    odd += [
        "50 Cent",
        "O'Neil",
        'Pepe "el Largo"',
        "Ramón y Cajal",
        "Marcel·lí",
        "👩\u200d🔬",
        "李明",
    ]
    assert names_in("\n".join(["Ana", *odd])) == ["Ana", *odd]
    assert names_in("12\n7\n30") == names_in("12, 7, 30") == ["12", "7", "30"]
    assert [names_in(name) for name in odd] == [[name] for name in odd]


@pytest.mark.parametrize(
    "people",
    [
        ["ana", "luis", "pepa"],
        ["pepito", "Ana", "Luis"],
        ["Wei 2", "Ana", "Luis"],
        ["Nina", "Domingo", "Abril"],
        ["Ainhoa", "Koldo", "Unai Gil", "Neus Paz", "Wei Chen"],
        ["Jugador 1", "Jugador 2"],
        ["Wei Chen", "Ana 2", "Luis (el alto)", "Pepa +1"],
        ["Marta Maestro", "Eva Mesa", "Pau Escuela"],
    ],
)
def test_nobody_is_struck_for_an_unusual_name(people):
    assert names_in("\n".join(people)) == people


def test_one_word_over_full_names_is_a_heading_whatever_it_says():
    assert names_in("Remeros\nAna García\nLuis Pérez\nWei Chen") == [*TWO, "Wei Chen"]
    assert names_in("Nombre\nAwa\nAna García\nLuis Pérez\nWei Chen")[0] == "Awa"
    assert names_in("李明\nAna García\nLuis Pérez\nWei Chen")[0] == "李明"


@pytest.mark.parametrize("text", ["Fatou, Wei, Ion\nRadu, Awa", "Ana\tLuis\nEva\tPau\nIon\t"])
def test_people_side_by_side_are_all_taken(text):
    assert len(names_in(text)) == 5


def test_a_surname_that_is_also_a_word_of_lists_is_a_surname():
    assert names_in("Mesa Gil, Ana\nMaestro, Wei\nPaz, Luis") == [
        "Ana Mesa Gil",
        "Wei Maestro",
        "Luis Paz",
    ]


def test_d41_one_change_strikes_a_line_or_chooses_a_column():
    reading = sample("role-column").best
    assert reading.toggling_row(1).names[0] == "Luis Pérez"
    assert reading.toggling_row(0).names[0] == "Nombre"
    assert reading.toggling_column(1).names[0] == "Ana García Alumna"
    assert reading.toggling_column(1).reordered().names[0] == "Alumna Ana García"
    assert reading.toggling_column(0).names == []


@pytest.mark.parametrize("text", ["", " \n\t\n", ",", '"', "\x00", '" "', '", ;"\n","'])
def test_nothing_is_nobody(text):
    assert names_in(text) == []


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(ListError, match="long_list"):
        read_list("Ana\n" * 1_000_000)


def test_any_text_is_read_and_every_line_with_a_letter_is_kept():
    rng = Random(0)
    pieces = ["Ana", "Nombre", "1.", "7", " y ", " ", ",", ";", "|", "\t", "\n", ":", "-", "é"]
    for _ in range(1000):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 14)))
        pasted = read_list(text)
        for reading in filter(None, pasted[:2]):
            assert sum("".join(row).count("Ana") for row in reading.rows) == text.count("Ana")
            assert all(reading.names) and len(reading.title) <= 48
