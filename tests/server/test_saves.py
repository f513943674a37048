"""The saved format: old files, changed fields, unreadable tables, and words that outlast tables."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import msgspec
import pytest

from kems.engine.games import GAMES
from kems.engine.party.actions import OpenTable
from kems.server import limits
from kems.server.store.saves import FORMAT_VERSION
from kems.server.store.store import FILE_NAME, Store
from kems.server.tables.record import Record
from tests.kit.saved import (
    OWN_WORDS,
    SAMPLES,
    SCENES,
    describe,
    described,
)
from tests.kit.shapes import breaking_changes
from tests.kit.virtual.phone import Phone
from tests.kit.virtual.world import World

VERSIONS = range(1, FORMAT_VERSION + 1)
FIRST, SECOND = "VSFJ", "JBBJ"  # the tables of the own-words sample
every_version = pytest.mark.parametrize("version", VERSIONS)
every_scene = pytest.mark.parametrize("scene", SCENES)


def run_sql(folder, sql, *values):
    with closing(sqlite3.connect(folder / FILE_NAME)) as file, file:
        return file.execute(sql, values).fetchall()


def lay_out(folder, version, scene):
    """Put a sample in the folder, and return what its phones were last shown."""
    sample = SAMPLES / f"format-{version}-{scene}.sql"
    with closing(sqlite3.connect(folder / FILE_NAME)) as file:
        file.executescript(sample.read_text("utf-8"))
    return json.loads(sample.with_suffix(".json").read_bytes())


def as_written(folder, version):
    """Every value in the file, read with none of the product's code."""
    tables = {}
    for code, name, text in run_sql(folder, "SELECT * FROM parts"):
        tables.setdefault(code, {})[name] = json.loads(text)
    for code, name, text in run_sql(folder, "SELECT * FROM words") if version > 1 else ():
        game, field = name.split(".")
        tables[code][game][field] = json.loads(text)
    for state in (parts["codenames"] for parts in tables.values() if version == 1):
        # The one thing that has moved since: a paused board's timer.
        if board := state["board"]:
            paused, left_ms = board.pop("paused"), board.pop("frozen_ms")
            state["pause"] = {"reason": "host", "since_ms": 0} if paused else None
            board["deadline_ms"] = left_ms if paused else board["deadline_ms"]
    return tables


def plain(value):
    return json.loads(msgspec.json.encode(value))


def as_opened(store):
    records = {code: Record.from_parts(parts) for code, parts in store.load().items()}
    return plain({code: {"table": each, **each.states} for code, each in records.items()})


def less_new_fields(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: less_new_fields(now[name], then[name]) for name in now if name in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(less_new_fields, now, then))
    return now


def words_at(world, code):
    state = Record.from_parts(world.tables.store.load()[code]).states["codenames"]
    return list(state.own_words), list(state.used_words)


def restart(world, fresh=False):
    world.stop_server()
    world.start_server(fresh)


@pytest.fixture
def start(tmp_path):
    worlds = []
    yield lambda: worlds.append(World(tmp_path)) or worlds[-1]
    for world in worlds:
        world.stop_server()


def test_the_code_saves_the_format_that_is_written_down():
    assert describe() == described(), "Run: python3 -m scripts.reliability.saved"


def test_only_an_addition_that_older_files_can_do_without_keeps_the_format():
    def after(change, less=""):
        new = {path: what for path, what in described().items() if path != less}
        return breaking_changes(described(), new | change)

    assert after({"table.mood": {"object"}, "table.mood.level": {"int", "required"}}) == []
    assert after({"table.language": {"'en'", "'nb'", "'sv'", "required"}}) == []
    assert after({"table.time_ms": {"float"}}, less="table.clock_ms") == ["table.clock_ms"]
    assert after({"table.mood": {"int", "required"}}) == ["table.mood"]
    assert after({"table.language": {"'en'", "required"}}) == ["table.language"]


@every_version
@every_scene
def test_every_value_in_a_sample_is_read_and_outlives_the_upgrade(tmp_path, version, scene):
    lay_out(tmp_path, version, scene)
    written = as_written(tmp_path, version)
    for version_on_disk in (version, FORMAT_VERSION):
        assert run_sql(tmp_path, "PRAGMA user_version") == [(version_on_disk,)]
        with closing(Store(tmp_path)) as store:
            assert less_new_fields(as_opened(store), written) == written
            store.set_setting("port", "5368")
            assert store.notices == []


@every_version
@every_scene
def test_a_sample_opens_and_shows_each_phone_its_secrets(tmp_path, start, version, scene):
    seen = lay_out(tmp_path, version, scene)
    world = start()
    for before in seen["phones"]:
        phone = Phone(world, code=seen["code"], key=seen["key"])
        phone.token = before["token"]
        phone.connect()
        world.run(50)
        now, then = plain(phone.view.game), before["game"]
        assert phone.view.device.controls.hosts
        if "board" in then:
            roles = [[(c["word"], c["role"]) for c in v["board"]["cards"]] for v in (now, then)]
            assert roles[0] == roles[1]
        else:
            assert now["own"]["hand"] == then["own"]["hand"]
            assert now["match"]["scores"] == then["match"]["scores"] == [-2, 0]


@every_version
def test_the_samples_hold_a_fifth_card_a_pause_and_an_absence(tmp_path, version):
    code = lay_out(tmp_path, version, "fifth-card")["code"]
    kems = as_written(tmp_path, version)[code]["kems"]
    assert len(kems["round"]["hands"][0]) == 5 and kems["pause"] and kems["absences"]


def test_an_upgrade_that_fails_halfway_leaves_the_file_in_its_old_format(tmp_path):
    lay_out(tmp_path, 1, "own-words")
    written = as_written(tmp_path, 1)
    run_sql(tmp_path, "CREATE TRIGGER t BEFORE INSERT ON parts WHEN new.name = 'table' "
            "BEGIN SELECT RAISE(FAIL, 'no room'); END")  # fmt: skip
    with closing(Store(tmp_path)) as store:
        store.set_setting("port", "5368")
        assert not store.saving and len(store.load()) == 2
    assert run_sql(tmp_path, "PRAGMA user_version") == [(1,)]
    assert as_written(tmp_path, 1) == written


@every_version
@pytest.mark.parametrize(
    ("part", "spoilt"),
    [
        ("table", "substr(json, 1, 40)"),
        ("table", "replace(json, '\"codenames\"', '\"chess\"')"),
        ("kems", "'{\"seed\": 5}'"),
        ("kems", "replace(json, 'sweep_after_s', 'renamed_s')"),
        ("codenames", "x'ff'"),
    ],
)
def test_an_unreadable_part_sets_aside_its_table_alone(tmp_path, start, version, part, spoilt):
    lay_out(tmp_path, version, "own-words")
    run_sql(tmp_path, "INSERT INTO settings VALUES ('port', '5399')")
    its_row = f"WHERE code = '{SECOND}' AND name = '{part}'"
    run_sql(tmp_path, f"UPDATE parts SET json = {spoilt} {its_row}")
    before = run_sql(tmp_path, f"SELECT CAST(json AS BLOB) FROM parts {its_row}")
    world = start()
    [notice] = world.tables.store.notices
    assert f"table {SECOND} cannot be read ({part}: " in notice

    restart(world)
    assert (list(world.tables.by_code), world.tables.store.setting("port")) == ([FIRST], "5399")
    assert world.tables.store.notices == []
    assert run_sql(tmp_path, f"SELECT json FROM set_aside {its_row}") == before
    kept = run_sql(tmp_path, "SELECT name FROM set_aside")
    assert {"table", "kems", "codenames"} <= {name for (name,) in kept}


def test_an_unreadable_word_list_is_set_aside_and_the_sound_one_is_passed_on(tmp_path, start):
    lay_out(tmp_path, FORMAT_VERSION, "own-words")
    run_sql(tmp_path, "UPDATE words SET json = '[1' WHERE code = ? AND name LIKE '%used%'", FIRST)
    world = start()
    assert list(world.tables.by_code) == [SECOND]
    world.tables.carry_out(world.table.record.code, OpenTable())
    assert words_at(world, list(world.tables.by_code)[1]) == (OWN_WORDS, [])
    assert len(world.tables.store.notices) == 1


def test_a_bug_of_ours_is_logged_as_one_and_the_table_opens_once_it_is_mended(
    tmp_path, start, monkeypatch, caplog
):
    def fails_in_a_match(state, moment):
        if state.in_match:
            raise KeyError("oops")
        return kems.interrupt(state, moment)

    kems, code = GAMES["kems"], lay_out(tmp_path, 1, "kems")["code"]
    with monkeypatch.context() as bug:
        bug.setitem(GAMES, "kems", replace(kems, interrupt=fails_in_a_match))
        world = start()
    assert f"A bug in Kems keeps table {code}" in caplog.text and "KeyError" in caplog.text
    assert world.tables.store.notices == [] and code not in world.tables.by_code
    restart(world)
    assert world.tables.by_code[code].state.match.scores == (-2, 0)


@every_version
def test_words_outlast_a_table_that_expires_while_another_plays_on(tmp_path, start, version):
    lay_out(tmp_path, version, "own-words")
    own, used = (
        as_written(tmp_path, version)[FIRST]["codenames"][f"{n}_words"] for n in ("own", "used")
    )
    assert (own, len(used)) == (OWN_WORDS, 50)
    long_ago = "UPDATE parts SET json = json_set(json, '$.active_s', 0) WHERE name = 'table'"
    run_sql(tmp_path, f"{long_ago} AND code = ?", FIRST)
    world = start()
    assert list(world.tables.by_code) == [SECOND] and words_at(world, SECOND) == (["Tromsø"], [])

    restart(world)
    for _ in range(2):
        world.tables.carry_out(world.table.record.code, OpenTable())
    restart(world)
    words = [words_at(world, code) for code in world.tables.by_code]
    assert sorted(words) == [([], []), (own, used), (["Tromsø"], [])]


def test_a_second_tables_words_go_to_the_next_table_that_opens(tmp_path, start):
    lay_out(tmp_path, 1, "own-words")
    world = start()
    world.wall_lead_s += limits.IDLE_TABLE_S + 100
    world.run(4_000)
    assert list(world.tables.by_code) == [FIRST]
    world.tables.carry_out(world.table.record.code, OpenTable())
    assert [words_at(world, code)[0] for code in world.tables.by_code] == [OWN_WORDS, ["Tromsø"]]


def test_fresh_starts_keep_the_first_tables_words_and_pile_nothing_up(tmp_path, start):
    lay_out(tmp_path, 1, "own-words")
    world = start()
    words = words_at(world, FIRST)
    for _ in range(5):
        restart(world, fresh=True)
        assert [words_at(world, code) for code in world.tables.by_code] == [words]
    assert len(run_sql(tmp_path, "SELECT * FROM words WHERE code != 'library'")) == 4
    library = world.tables.library
    kept = [list(library.words(each.name)) for each in library.summaries(world.table)]
    assert sorted(kept) == [OWN_WORDS, ["Tromsø"]]
