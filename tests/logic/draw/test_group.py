from game.logic.draw.group import Group

MONDAY, TUESDAY = "2027-01-11", "2027-01-12"
CLASS = Group("id", "3º B", ("Ana", "Luis", "Pepa"))


def after_turns(group, names):
    for name in names.split():
        group = group.after_turn_of(name)
    return group


def test_d45_an_absence_lasts_one_day():
    group = CLASS.toggling_absence("Luis", MONDAY)
    assert (group.present_at(MONDAY), group.present_at(TUESDAY)) == (("Ana", "Pepa"), CLASS.names)
    assert group.toggling_absence("Luis", MONDAY).present_at(MONDAY) == CLASS.names
    assert group.toggling_absence("Ana", TUESDAY).present_at(TUESDAY) == ("Luis", "Pepa")


def test_d49_nobody_repeats_until_all_have_had_a_turn():
    waiting = [
        after_turns(CLASS, names).waiting(CLASS.names)
        for names in ("Luis", "Luis Ana", "Luis Ana Pepa", "Luis Ana Pepa Ana")
    ]
    assert waiting == [["Ana", "Pepa"], ["Pepa"], ["Ana", "Luis", "Pepa"], ["Luis", "Pepa"]]


def test_d49_whoever_missed_several_laps_is_owed_one_turn():
    group = after_turns(CLASS, "Ana Luis Ana Luis Ana Luis")
    assert (group.waiting(["Ana", "Luis"]), group.waiting(CLASS.names)) == (
        ["Ana", "Luis"],
        ["Pepa"],
    )
    assert after_turns(group, "Pepa").waiting(CLASS.names) == ["Ana", "Luis", "Pepa"]


def test_d49_a_newcomer_waits_with_the_rest():
    group = after_turns(CLASS, "Ana Luis Pepa Ana").adding(["Eva"])
    assert group.waiting(group.names) == ["Luis", "Pepa", "Eva"]
    assert group.lap_of("Eva") == group.lap_of("Luis")


def test_d44_somebody_brought_back_is_as_they_were():
    group = after_turns(CLASS, "Luis").toggling_absence("Luis", MONDAY)
    assert group.without("Luis").restoring("Luis", group) == group
    again = group.without("Luis").adding(["Luis"]).restoring("Luis", group)
    assert again.names == ("Ana", "Luis (2)", "Pepa", "Luis")
