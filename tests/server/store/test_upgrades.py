"""The files of every release open whole, and what cannot be read is kept."""

import csv
import io
import json

import msgspec
import pytest

from kems.engine.games import GAMES
from kems.server.cli.language import worded
from kems.server.groups.stored_group import StoredGroup
from kems.server.store.schema import FORMAT_VERSION
from kems.server.store.store import Store
from kems.server.tables import saving
from tests.kit.saved import OWN_WORDS, SAMPLES, describe, described, lay_out, run_sql
from tests.kit.shapes import breaking_changes
from tests.kit.store_kills import kill_at_random_points
from tests.kit.virtual.driver import VirtualDriver

ALL_SAMPLES = [
    (int(version), scene)
    for path in sorted(SAMPLES.glob("format-*.sql"))
    for _, version, scene in [path.stem.split("-", 2)]
]
FIRST, SECOND = "VSFJ", "JBBJ"  # The tables of the older own-words samples.
every_old_version = pytest.mark.parametrize("version", [1, 2])


@pytest.fixture
def start(tmp_path):
    """Starts a server on the folder, with the host's screen open."""
    started = []
    yield lambda: started.append(VirtualDriver(tmp_path, people=0)) or started[-1]
    for evening in started:
        evening.world.stop_server()


def plain(value):
    return json.loads(msgspec.json.encode(value))


def as_written(folder, version):
    """Every value in an older file, read with none of the product's code."""
    tables = {}
    for code, name, text in run_sql(folder, "SELECT * FROM parts"):
        tables.setdefault(code, {})[name] = json.loads(text)
    for code, name, text in run_sql(folder, "SELECT * FROM words") if version > 1 else ():
        if code != "library":
            tables[code]["codenames"][name.split(".")[1]] = json.loads(text)
    return tables


def less_what_has_moved(parts):
    kems, codenames = parts["kems"], parts["codenames"]
    del kems["layout"]["countdown_ms"], codenames["own_words"]
    if kems["settings"].get("sweep_when_quiet", 0) is None:
        kems["settings"]["sweep_when_quiet"] = True
    codenames["settings"].pop("own_list", None)
    if board := codenames["board"]:
        board.pop("never_came", None)
        if board.pop("paused", False):
            codenames["pause"] = {"reason": "host", "since_ms": 0}
            board["deadline_ms"] = board["frozen_ms"]
        board.pop("frozen_ms", None)
    return {"kems": kems, "codenames": codenames}


def less_new_fields(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: less_new_fields(now[name], then[name]) for name in now if name in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(less_new_fields, now, then))
    return now


def test_the_code_saves_the_format_that_is_written_down():
    assert describe() == described(), "Run: python3 -m scripts.reliability.saved"
    assert {version for version, _ in ALL_SAMPLES} == set(range(1, FORMAT_VERSION + 1))


def test_only_an_addition_that_older_files_can_do_without_keeps_the_format():
    def after(change, less=""):
        new = {path: what for path, what in described().items() if path != less}
        return breaking_changes(described(), new | change)

    assert after({"table.mood": {"object"}, "table.mood.level": {"int", "required"}}) == []
    assert after({"table.language": {*described()["table.language"], "'sv'"}}) == []
    assert after({"table.time_ms": {"float"}}, less="table.clock_ms") == ["table.clock_ms"]
    assert after({"table.mood": {"int", "required"}}) == ["table.mood"]
    assert after({"table.language": {"'en'", "required"}}) == ["table.language"]


@pytest.mark.parametrize(("version", "scene"), [each for each in ALL_SAMPLES if each[0] < 3])
def test_every_value_of_an_older_files_games_people_and_doors_is_kept(tmp_path, version, scene):
    lay_out(tmp_path, version, scene)
    written = as_written(tmp_path, version)
    Store(tmp_path).close()
    assert run_sql(tmp_path, "PRAGMA user_version") == [(FORMAT_VERSION,)]
    with Store(tmp_path) as store:
        book, records = StoredGroup.present(store, None), saving.saved_records(store)
        assert [record.code for record in records] == sorted(written, reverse=True)
        for record in records:
            sitting, old = saving.saved_sitting(book, record), written[record.code]["table"]
            states = less_what_has_moved(written[record.code])
            assert less_new_fields(plain(sitting.states), states) == states
            people = [book.group.people[player.person] for player in sitting.party.players]
            assert [(p.name, p.face) for p in people] == [
                (p["name"], p["face"]) for p in old["party"]["players"]
            ]
            assert (sitting.party.owners, plain(record.asks)) == (old["owners"], old["asks"])
            assert (record.door.locked, record.clock_ms) == (
                old["party"]["locked"],
                old["clock_ms"],
            )
        assert store.notices == []


@pytest.mark.parametrize(("version", "scene"), ALL_SAMPLES)
def test_a_sample_opens_on_the_same_links_and_shows_each_phone_its_secrets(
    tmp_path, start, version, scene
):
    seen, evening = lay_out(tmp_path, version, scene), start()
    assert (evening.host.code, evening.host.key) == (seen["code"], seen["key"])
    for before in seen["phones"]:
        now, then = plain(evening.screen(token=before["token"]).view.game), before["game"]
        if "board" in then:
            roles = [[(c["word"], c["role"]) for c in v["board"]["cards"]] for v in (now, then)]
            assert roles[0] == roles[1]
        else:
            assert now["own"]["hand"] == then["own"]["hand"]
            assert now["match"]["scores"] == then["match"]["scores"] != [0, 0]


@every_old_version
def test_the_samples_hold_a_fifth_card_a_pause_and_an_absence(tmp_path, version):
    code = lay_out(tmp_path, version, "fifth-card")["code"]
    kems = as_written(tmp_path, version)[code]["kems"]
    assert len(kems["round"]["hands"][0]) == 5 and kems["pause"] and kems["absences"]


def test_the_standings_carry_on_as_the_release_showed_them_and_can_still_be_corrected(
    tmp_path, start
):
    lay_out(tmp_path, 2, "standings")
    evening = start()
    shown = {"Cato": (2, 2), "Dina": (3, 2), "Bo": (3, 1), "Ada": (3, 1), "Eli": (1, 0)}
    assert evening.standings() == shown
    assert [row.wrong_calls for row in evening.host.view.party.standings] == [0, 1, 0, 2, 0]
    assert evening.http("GET", "lists") == [{"name": "Week 12", "count": 2}]
    assert evening.host.view.party.wifi.name == "Hytta"
    exported = evening.request("GET", f"/host/{evening.host.code}/results.csv", evening.host).text
    assert [
        row["won"] for row in csv.DictReader(io.StringIO(exported)) if row["name"] == "Dina"
    ] == ["1", "1", "0"]
    evening.does(
        evening.host, "kems", "take_back", penalty=evening.host.view.game.match.last_wrong_call.id
    )
    assert evening.standings() == shown | {"Ada": (3, 0), "Bo": (3, 0)}


def test_a_codenames_game_that_had_just_ended_counts_once(tmp_path, start):
    lay_out(tmp_path, 2, "codenames-ending")
    assert sorted(start().standings().values()) == [(1, 0), (1, 0), (1, 1), (1, 1)]


def test_an_older_file_that_is_opened_days_later_is_the_last_evening(tmp_path, start):
    seen = lay_out(tmp_path, 2, "standings")
    run_sql(
        tmp_path, "UPDATE parts SET json = json_set(json, '$.active_s', 1e9) WHERE name = 'table'"
    )
    evening = start()
    assert (evening.standings(), evening.host.view.party.wifi) == ({}, None)
    assert evening.screen(token=seen["phones"][3]["token"]).view.device.known_as == "Dina"
    past = evening.request("GET", f"/history/{evening.host.code}", evening.host).json
    assert [row["wins"] for row in past["all_time"]] == [2, 2, 1, 1, 0]


@every_old_version
def test_a_match_in_play_at_the_upgrade_counts_once_when_it_ends(tmp_path, start, version):
    lay_out(tmp_path, version, "kems")
    evening = start()
    evening.does(evening.host, "kems", "finish")
    assert evening.standings() == {"Ada": (1, 0), "Bo": (1, 0), "Cato": (1, 1), "Dina": (1, 1)}


@every_old_version
def test_several_tables_become_one_evenings_each_with_its_words_and_own_key(
    tmp_path, start, version
):
    lay_out(tmp_path, version, "own-words")
    key = as_written(tmp_path, version)[SECOND]["table"]["key"]
    evening = start()
    tables = evening.world.tables.by_code
    assert [list(t.state.own_words) for t in tables.values()] == [OWN_WORDS, ["Tromsø"]]
    assert sorted(each["count"] for each in evening.http("GET", "lists")) == [1, len(OWN_WORDS)]
    assert not evening.screen(code=SECOND, key=key, table="flat").view.device.controls.hosts
    assert sum(row.wins for row in evening.screen().view.party.standings) == 2 * (version == 2)


def test_the_words_of_a_table_that_had_ended_are_kept(tmp_path, start):
    lay_out(tmp_path, 2, "own-words")
    run_sql(tmp_path, "DELETE FROM parts WHERE code = ?", FIRST)
    evening = start()
    assert sorted(each["count"] for each in evening.http("GET", "lists")) == [1, len(OWN_WORDS)]
    assert len(evening.state.used_words) == 50


def test_a_second_tables_key_does_not_become_the_host_key_where_the_first_had_ended(
    tmp_path, start
):
    lay_out(tmp_path, 2, "own-words")
    run_sql(
        tmp_path,
        "UPDATE parts SET json = json_set(json, '$.opened_from', ?) WHERE name = 'table'",
        FIRST,
    )
    key = as_written(tmp_path, 2)[SECOND]["table"]["key"]
    run_sql(tmp_path, "DELETE FROM parts WHERE code = ?", FIRST)
    assert not start().screen(key=key).view.device.controls.hosts


@every_old_version
@pytest.mark.parametrize(
    ("part", "spoilt"),
    [
        ("table", "substr(json, 1, 40)"),
        ("table", "replace(json, '\"codenames\"', '\"chess\"')"),
        ("kems", "'{\"seed\": 5}'"),
        ("kems", "replace(json, 'target', 'renamed')"),
        ("codenames", "x'ff'"),
    ],
)
def test_an_unreadable_part_sets_aside_its_table_alone(tmp_path, start, version, part, spoilt):
    lay_out(tmp_path, version, "own-words")
    run_sql(tmp_path, "INSERT INTO settings VALUES ('port', '5399')")
    run_sql(tmp_path, f"UPDATE parts SET json = {spoilt} WHERE code = ? AND name = ?", SECOND, part)
    evening = start()
    store = evening.world.tables.store
    [notice] = store.notices
    assert f"table {SECOND} cannot be read" in worded(notice, "en")

    evening.restart()
    store = evening.world.tables.store
    assert (store.setting("port"), store.notices, evening.state.boards_dealt) == ("5399", [], 2)
    assert {("kems",), ("codenames",)} <= set(run_sql(tmp_path, "SELECT name FROM set_aside"))


def test_an_unreadable_word_list_is_set_aside_and_the_rest_is_used(tmp_path, start):
    lay_out(tmp_path, 2, "own-words")
    run_sql(tmp_path, "UPDATE words SET json = '[1' WHERE code = ? AND name LIKE '%used%'", FIRST)
    evening = start()
    assert (list(evening.state.own_words), evening.state.used_words) == (OWN_WORDS, ())
    assert run_sql(tmp_path, "SELECT json FROM set_aside") == [(b"[1",)]


def test_a_bug_of_ours_is_logged_as_one_and_the_table_opens_once_it_is_mended(
    tmp_path, start, monkeypatch, caplog
):
    def fails_in_a_match(state, moment):
        if state.in_match:
            raise KeyError("oops")
        return interrupt(state, moment)

    interrupt, code = GAMES["kems"].interrupt, lay_out(tmp_path, 1, "kems")["code"]
    with monkeypatch.context() as bug:
        bug.setattr(GAMES["kems"], "interrupt", fails_in_a_match)
        evening = start()
    assert f"A bug in Kems keeps table {code}" in caplog.text and "KeyError" in caplog.text
    assert evening.world.tables.store.notices == [] and code not in evening.world.tables.by_code
    evening.restart()
    assert evening.world.tables.by_code[code].state.match.scores == (-2, 0)


@pytest.mark.parametrize("work", ["upgrade", "backup", "restore"])
def test_a_kill_at_a_random_point_loses_nothing(work):
    assert kill_at_random_points(work, 4)["kills"] == 4
