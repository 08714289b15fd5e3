"""The server forgets nothing by accident, and keeps nothing of a table that is closed."""

import asyncio
import shutil
import sqlite3
import time
from contextlib import closing
from random import Random

import pytest

from game.net import table_database
from game.net.table_database import TableDatabase
from game.net.table_file import FILE, DatabaseDamaged, DatabaseInUse, DatabaseTooNew, back_up
from tests.net.clubs import PATIENCE, Guest, Table, play
from tests.support import FIRST_TRICK, ROOT, tapete

DAY = 86_400
STORED_CODE = "a2b3c4d5e6f7g8"


def change(folder, script):
    with closing(sqlite3.connect(folder / FILE)) as database:
        database.executescript(script)


def restart_after(club, folder, running_days):
    club.stop()
    change(folder, f"UPDATE clock SET running_seconds = running_seconds + {running_days * DAY}")
    club.start()
    club.open()  # Whatever was swept has been written by the time that this is.


def on_writer(club, statement):
    database = club.server._registry._database
    return database._thread.submit(lambda: database._writer.execute(statement).fetchone()).result()


def test_every_write_is_synced_to_the_disk_before_it_is_acknowledged(club):
    """A kill cannot show this, since the system still writes what it was handed. 2 is FULL."""
    assert (on_writer(club, "PRAGMA synchronous"), on_writer(club, "PRAGMA fullfsync")) == (
        (2,),
        (1,),
    )


def test_a_calendar_that_leaps_ahead_forgets_no_table(clubs, monkeypatch):
    club = clubs()
    table = club.open()
    club.stop()
    next_year, rebooted = time.time() + 365 * DAY, time.monotonic
    monkeypatch.setattr(time, "time", lambda: next_year)
    monkeypatch.setattr(time, "monotonic", lambda: rebooted() + 365 * DAY)
    club.start()
    club.open()
    assert table.ask()[0] == 200
    monkeypatch.undo()


def test_a_clubs_table_goes_after_thirty_idle_days_of_running_and_it_is_logged(
    clubs, tmp_path, caplog
):
    club = clubs(folder=tmp_path)
    idle, used = club.open(), club.open()
    restart_after(club, tmp_path, 29.99)
    used.sit(0)
    assert (idle.ask()[0], caplog.text) == (200, "")
    restart_after(club, tmp_path, 0.02)
    assert [idle.ask()[0], used.ask()[0]] == [404, 200]
    assert "tables forgotten after 30 idle days: 1" in caplog.text


def test_running_time_is_kept_from_one_start_to_the_next(clubs, tmp_path):
    club = clubs(folder=tmp_path)
    table = club.open()
    for status in (200, 404):
        club.server._registry._database._started -= 16 * DAY
        restart_after(club, tmp_path, 0)
        assert table.ask()[0] == status


def test_a_table_at_home_stays_until_it_is_closed(clubs, tmp_path):
    club = clubs(folder=tmp_path, home=True)
    table = club.open()
    restart_after(club, tmp_path, 1000)
    assert table.ask()[0] == 200


def test_a_close_that_cannot_be_saved_is_refused_and_the_table_plays_on(club):
    table, guests = club.seated()
    on_writer(club, "PRAGMA query_only = ON")
    assert table.owner.order("close")[1]["cause"] == "not_saved"
    assert [guest.next_event() for guest in guests] == [None] * 4  # No `bye`, so they come back.
    on_writer(club, "PRAGMA query_only = OFF")
    play([guest.listen() for guest in guests])
    assert table.owner.order("close")[0] == 200
    assert (guests[0].next_named(), table.ask()[0]) == (("bye", {"cause": "closed"}), 404)


def test_a_closed_tables_names_leave_the_files(clubs, tmp_path):
    club, rng = clubs(folder=tmp_path), Random(0)
    tables = {f"Nombre{number}.": club.open() for number in range(40)}
    for seat in range(4):  # The rows grow, and are moved from page to page.
        for name in rng.sample(list(tables), len(tables)):
            tables[name].sit(seat, f"{name}{seat}")
    while tables:
        name = rng.choice(list(tables))
        assert tables.pop(name).owner.order("close")[0] == 200
        stored = b"".join(path.read_bytes() for path in tmp_path.iterdir() if FILE in path.name)
        assert name.encode() not in stored
        assert all(each.encode() in stored for each in tables)


def test_a_backup_beside_a_running_server_has_every_table_and_move(clubs, tmp_path):
    club = clubs(folder=tmp_path / "live", speed=0.01)
    others, (table, guests) = [club.open() for _ in range(39)], club.seated()
    move = play(guests)
    (tmp_path / "restored").mkdir()
    ran = tapete("serve", "--data-dir", tmp_path / "live", "--backup", tmp_path / "restored" / FILE)
    assert (ran.returncode, ran.stdout.split()[-1]) == (0, b"40")
    assert [path.name for path in (tmp_path / "restored").iterdir()] == [FILE]
    table.script = restored = clubs(folder=tmp_path / "restored", speed=0.01)
    assert {restored.ask(f"/{each.code}")[0] for each in others} == {200}
    assert guests[0].listen().state["moves"] == [move]


def test_a_backup_that_cannot_be_made_says_why_and_spoils_nothing(tmp_path):
    (last := tmp_path / "last").write_bytes(b"the last backup")
    with pytest.raises(OSError, match="no tables in"):
        back_up(tmp_path, last)
    (tmp_path / FILE).write_bytes(b"not a database" * 99)
    with pytest.raises(OSError, match="the server's own"):
        back_up(tmp_path, tmp_path / FILE)
    with pytest.raises(OSError, match="cannot copy"):
        back_up(tmp_path, last)
    assert {path.name for path in tmp_path.iterdir()} == {"last", FILE}
    assert last.read_bytes() == b"the last backup"


def test_a_plain_copy_of_the_one_file_soon_has_the_tables_too(clubs, tmp_path, monkeypatch):
    monkeypatch.setattr(table_database, "_CHECKPOINT_SECONDS", 0)
    club = clubs(folder=tmp_path / "live")
    table = club.open()
    club.background.start(asyncio.sleep(0.01)).result(PATIENCE)
    on_writer(club, "SELECT 1")
    shutil.copy(tmp_path / "live" / FILE, tmp_path)
    assert clubs(folder=tmp_path).ask(f"/{table.code}")[0] == 200


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"x" * len(data),
        lambda data: data[:5000],
        lambda data: data[:4096] + bytes(9000),
    ],
    ids=["no database", "cut short", "zeroed"],
)
def test_a_damaged_file_is_set_aside_at_home_and_left_alone_at_a_club(clubs, tmp_path, spoil):
    club = clubs(folder=tmp_path, home=True)
    for number in (1, 2):
        club.open()
        club.stop()
        (tmp_path / FILE).write_bytes(damaged := spoil((tmp_path / FILE).read_bytes()))
        with pytest.raises(DatabaseDamaged, match="put a backup in its place"):
            TableDatabase(tmp_path)
        club.start()
        assert club.server.set_aside == tmp_path / f"damaged-{number}-{FILE}"
        assert club.server.set_aside.read_bytes() == damaged
    assert club.open().ask()[0] == 200


def test_a_damaged_table_spoils_no_other(clubs, tmp_path):
    club = clubs(folder=tmp_path, key="clave")
    sound, damaged = club.open(), club.open()
    club.stop()
    change(tmp_path, f"UPDATE tables SET seating = '[]' WHERE code = '{damaged.code}'")
    club.start()
    assert [each["code"] for each in club.ask("", token=club.key)[1]["tables"]] == [sound.code]
    assert [table.ask()[0] for table in (sound, damaged)] == [200, 500]


def test_a_folder_in_use_or_from_a_newer_version_is_left_alone_even_at_home(clubs, tmp_path):
    clubs(folder=tmp_path / "used")
    with pytest.raises(DatabaseInUse):
        TableDatabase(tmp_path / "used", replace_damaged=True)
    change(tmp_path, "PRAGMA user_version = 3")
    with pytest.raises(DatabaseTooNew):
        TableDatabase(tmp_path, replace_damaged=True)


def from_format_1(clubs, folder, *edits):
    script = (ROOT / "tests" / "net" / "format-1.sql").read_text("utf-8")
    for old, new in edits:
        assert old in script
        script = script.replace(old, new)
    change(folder, script)
    club = clubs(folder=folder, speed=0.01)
    return Table(club, {"code": STORED_CODE, "url": "", "owner": "owner"})


def test_a_table_stored_in_format_1_resumes_however_long_ago(clubs, tmp_path):
    with_tute = ('"rules":[]', '"rules":["TUTE"]'), ('"format":1,', '"format":1,"rules":["tute"],')
    table = from_format_1(clubs, tmp_path, *with_tute)
    ana = Guest(table, 0, "token").listen()
    state = ana.state
    assert (state["moves"], state["points"]) == (FIRST_TRICK.split(), [11, 0])
    assert (state["partidas"], state["table"]["rules"]) == ([1, 0], ["tute"])
    seated = [place["name"] or place["regular"] for place in state["table"]["seats"]]
    assert seated == ["Ana", "pilar", "Íñigo", "nico"]
    assert [ana.move("0:sing:c")[0], table.owner.order("door", open=False)[0]] == [200, 200]


def test_a_seat_that_format_1_had_opened_to_anybody_must_now_be_claimed(clubs, tmp_path):
    opened = '"d9298a10d1b0735837dc4bd85dac641b","free":false', '"","free":true'
    table = from_format_1(clubs, tmp_path, opened)
    assert table.ask("/seats", {"name": "Otro"})[1]["cause"] == "full"
    back = table.claim(2)
    table.owner.order("admit", id=back.id)
    assert (len(back.listen().state["hand"]), table.seats[2]["name"]) == (6, "Íñigo")


def test_a_damaged_table_in_format_1_does_not_stop_the_server(clubs, tmp_path):
    table = from_format_1(clubs, tmp_path, ('"chairs"', '"sillas"'))
    assert (table.ask()[1]["cause"], table.script.open().ask()[0]) == ("damaged", 200)
