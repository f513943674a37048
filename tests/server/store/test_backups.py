"""A damaged file, a newer one, and one that an older release has set aside."""

import os
import random
import subprocess
from pathlib import Path

import pytest

from kems.server.cli.language import worded
from kems.server.store.backups import KEPT
from kems.server.store.files import FILE_NAME
from kems.server.store.schema import FORMAT_VERSION
from kems.server.store.store import Store
from tests.kit.saved import lay_out, lists_in, run_sql, save_lists, save_lists_and_die
from tests.kit.server import COMMAND
from tests.kit.virtual.driver import VirtualDriver

SIX = ["A", "B", "C", "D", "E", "F"]


def file_and_log(path):
    return [file.read_bytes() for file in (path, Path(f"{path}-wal")) if file.exists()]


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


def garbage(folder):
    (folder / FILE_NAME).write_bytes(random.Random(1).randbytes(9000))
    (folder / f"{FILE_NAME}-wal").write_bytes(b"nor is this a log")


def cut_short(folder):
    os.truncate(folder / FILE_NAME, 6000)


def one_bad_byte_in_an_empty_table(folder):
    [(page,)] = run_sql(folder, "SELECT rootpage FROM sqlite_master WHERE name = 'set_aside'")
    overwrite(folder / FILE_NAME, (page - 1) * 4096, b"\xff")


def one_bad_byte_in_a_list(folder):
    overwrite(folder / FILE_NAME, (folder / FILE_NAME).read_bytes().index(b'["sun"]') + 2, b"\xff")


def one_bad_byte_in_a_columns_name(folder):
    overwrite(folder / FILE_NAME, (folder / FILE_NAME).read_bytes().index(b"quickest_ms"), b"x")


def one_bad_byte_in_the_present_groups_id(folder):
    VirtualDriver(folder).world.stop_server()
    [(group,)] = run_sql(folder, "SELECT id FROM groups")
    overwrite(
        folder / FILE_NAME,
        (folder / FILE_NAME).read_bytes().index(b"group" + group.encode()) + 5,
        b"x",
    )


def emptied_beside_its_log(folder):
    save_lists_and_die(folder, "A")
    os.truncate(folder / FILE_NAME, 0)


def foreign(folder):
    (folder / FILE_NAME).unlink()
    run_sql(folder, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    "spoil",
    [
        garbage,
        cut_short,
        one_bad_byte_in_an_empty_table,
        one_bad_byte_in_a_list,
        one_bad_byte_in_a_columns_name,
        one_bad_byte_in_the_present_groups_id,
        emptied_beside_its_log,
        foreign,
    ],
)
def test_the_backup_is_restored_the_bad_file_is_kept_and_the_host_is_told(tmp_path, spoil):
    save_lists(tmp_path, *SIX)
    spoil(tmp_path)
    before = file_and_log(tmp_path / FILE_NAME)
    with Store(tmp_path) as store:
        why, restored, kept = (worded(notice, "en") for notice in store.notices)
    assert ("not written by Kems" if spoil is foreign else "damaged") in why
    assert "has been restored" in restored and "kept as" in kept
    assert [file_and_log(path) for path in tmp_path.glob("damaged-*.sqlite3")] == [before]
    assert lists_in(tmp_path) == SIX


def test_a_damaged_backup_is_passed_over_and_with_none_the_start_says_so(tmp_path):
    save_lists(tmp_path, "A")
    save_lists(tmp_path, "B")
    os.truncate(max((tmp_path / "backups").iterdir()), 6000)
    garbage(tmp_path)
    assert lists_in(tmp_path) == ["A"]
    for path in (tmp_path / FILE_NAME, *(tmp_path / "backups").iterdir()):
        os.truncate(path, 6000)
    with Store(tmp_path) as store:
        assert "no sound backup" in worded(store.notices[1], "en")
    assert len(list(tmp_path.glob("damaged-*.sqlite3"))) == 2


def test_a_server_that_is_never_stopped_still_makes_backups(tmp_path):
    save_lists_and_die(tmp_path, *SIX, then="store.look_after(); store._backup.result()")
    garbage(tmp_path)
    assert lists_in(tmp_path) == SIX


def test_a_start_that_fails_pushes_out_no_backup(tmp_path):
    save_lists(tmp_path, "A")
    before = list((tmp_path / "backups").iterdir())
    with pytest.raises(RuntimeError), Store(tmp_path):
        raise RuntimeError
    assert list((tmp_path / "backups").iterdir()) == before


def test_only_a_few_are_kept_and_those_of_a_running_server_never_push_out_the_last_stop(tmp_path):
    for name in SIX:
        save_lists(tmp_path, name)
    with Store(tmp_path) as store:
        for name in SIX:
            store.put("lists", name, b"[]")
            store.look_after()
            store._backup.result()
        kinds = sorted(path.name.split("-")[1] for path in (tmp_path / "backups").iterdir())
    assert kinds == ["running"] * KEPT["running"] + ["stop"] * KEPT["stop"]


@pytest.mark.parametrize(
    "command", [["--host", "127.0.0.1", "--port", "0", "--no-open"], ["results"]]
)
def test_a_newer_file_is_left_untouched_and_the_command_stops(tmp_path, command):
    save_lists(tmp_path, "A")
    run_sql(tmp_path, f"PRAGMA user_version = {FORMAT_VERSION + 1}")

    def contents():
        return {p: p.read_bytes() for p in tmp_path.rglob("*.sqlite3*")}

    before = contents()
    flags = ["--lang", "en", *command, "--data", tmp_path]
    done = subprocess.run([*COMMAND, *flags], capture_output=True, text=True, timeout=60)
    assert done.returncode == 1 and "A newer version of Kems" in done.stderr
    assert contents() == before


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("kept_its_copy", [True, False])
def test_one_start_of_an_older_release_loses_nothing_of_either(tmp_path, version, kept_its_copy):
    """Those releases rename a file that is too new for them, and begin one of their own."""
    evening = VirtualDriver(tmp_path, seed="newer")
    for name in SIX:
        evening.http("POST", "list", json={"name": name, "words": ["sun"]})
    evening.finish_kems(loser=evening.phones[0])
    evening.world.stop_server()
    set_aside = (tmp_path / FILE_NAME).rename(tmp_path / "set-aside-2026-01-01-1.sqlite3")
    if not kept_its_copy:
        set_aside.unlink()
    lay_out(tmp_path, version, "own-words")

    for _ in range(2):
        evening.restart()
        assert evening.standings()["Cato"] == (1, 1) and not set_aside.exists()
        assert sorted(each["count"] for each in evening.http("GET", "lists")) == [1] * 6 + [1, 32]
    evening.world.stop_server()
