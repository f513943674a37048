import os
import random
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from kems.server.store.saves import FORMAT_VERSION, Unreadable
from kems.server.store.store import FILE_NAME, FolderInUse, Store

TABLE = {"party": b'{"players":["Ola"]}', "game": b'{"round":1}'}
NOBODY = 65534


def opened(folder):
    return closing(Store(folder))


def saved_in(folder):
    with opened(folder) as store:
        return store.load()


def save_a_table(folder):
    with opened(folder) as store:
        assert store.save("ABCD", TABLE)


def save_a_table_and_die(folder, then=""):
    """Leave the folder as a killed server does, with the newest writes only in the log."""
    script = f"""
import os, pathlib, sqlite3, sys
from kems.server.store.store import Store
store = Store(pathlib.Path(sys.argv[1]))
store.save("ABCD", {TABLE!r})
other = sqlite3.connect(pathlib.Path(sys.argv[1], {FILE_NAME!r}))
other.executescript({then!r})
os._exit(0)
"""
    subprocess.run([sys.executable, "-c", script, folder], check=True)
    assert (folder / f"{FILE_NAME}-wal").stat().st_size > 0


def run_sql(folder, sql):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        return connection.execute(sql).fetchall()


@contextmanager
def writes_refused(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def file_and_log(path):
    return [file.read_bytes() for file in (path, Path(f"{path}-wal")) if file.exists()]


def set_aside_files(folder):
    return [file_and_log(path) for path in sorted(folder.glob("set-aside-*.sqlite3"))]


def test_tables_and_settings_are_there_after_a_restart(tmp_path):
    folder = tmp_path / "blåbær #1? 100%" if os.name == "posix" else tmp_path / "blåbær #1"
    with opened(folder) as store:
        assert (store.load(), store.setting("language")) == ({}, None)
        store.save("ABCD", TABLE)
        store.save("ABCD", {"game": b'{"round":2}'})
        store.save("WXYZ", TABLE)
        store.delete("WXYZ")
        store.set_setting("language", "en")
        store.set_setting("language", "nb")
    with opened(folder) as store:
        assert store.load() == {"ABCD": TABLE | {"game": b'{"round":2}'}}
        assert (store.setting("language"), store.saving, store.notices) == ("nb", True, [])
    assert run_sql(folder, "PRAGMA user_version") == [(FORMAT_VERSION,)]


def test_a_killed_server_loses_nothing_and_frees_the_folder(tmp_path):
    save_a_table_and_die(tmp_path)
    assert saved_in(tmp_path) == {"ABCD": TABLE}


def test_a_file_that_a_killed_server_had_only_begun_is_used_without_fuss(tmp_path):
    run_sql(tmp_path, "PRAGMA journal_mode = WAL")
    save_a_table(tmp_path)
    assert (saved_in(tmp_path), set_aside_files(tmp_path)) == ({"ABCD": TABLE}, [])


def test_a_second_server_is_refused_until_the_first_has_stopped(tmp_path):
    with opened(tmp_path) as first:
        with pytest.raises(FolderInUse, match="--data"):
            Store(tmp_path)
        assert first.save("ABCD", TABLE)
    assert not first.save("WXYZ", TABLE)
    assert saved_in(tmp_path) == {"ABCD": TABLE}


def test_what_failed_to_be_saved_goes_along_with_the_next_save(tmp_path):
    with opened(tmp_path) as store:
        store.save("ABCD", TABLE)
        store.save("GONE", TABLE)
        with writes_refused(tmp_path):
            assert not store.save("ABCD", {"party": b"2"})
            store.delete("GONE")
            store.save("GONE", {"party": b"3"})
            store.set_setting("language", "nb")
        assert not store.saving
        [notice] = store.notices
        assert "not being saved" in notice
        assert store.save("ABCD", {"game": b"4"})
        assert store.saving
        assert run_sql(tmp_path, "SELECT * FROM parts ORDER BY json") == [
            ("ABCD", "party", b"2"),
            ("GONE", "party", b"3"),
            ("ABCD", "game", b"4"),
        ]
        assert run_sql(tmp_path, "SELECT * FROM settings") == [("language", "nb")]


def test_stopping_tries_once_more_to_save(tmp_path):
    with opened(tmp_path) as store, writes_refused(tmp_path):
        assert not store.save("ABCD", TABLE)
    assert saved_in(tmp_path) == {"ABCD": TABLE}


def test_a_save_that_fails_halfway_stores_none_of_its_parts(tmp_path):
    save_a_table(tmp_path)
    run_sql(tmp_path, "CREATE TRIGGER t BEFORE INSERT ON parts WHEN new.name = 'game' "
            "BEGIN SELECT RAISE(FAIL, 'no room'); END")  # fmt: skip
    with opened(tmp_path) as store:
        assert not store.save("ABCD", {"party": b"2", "game": b"2"})
    assert saved_in(tmp_path) == {"ABCD": TABLE}


def test_play_goes_on_without_a_folder_and_is_saved_once_there_can_be_one(tmp_path):
    obstacle = tmp_path / "data"
    obstacle.write_text("a file where a folder should be")
    with opened(obstacle / "kems") as store:
        assert (store.load(), store.saving) == ({}, False)
        assert not store.save("ABCD", {"party": TABLE["party"]})
        obstacle.unlink()
        assert store.save("ABCD", {"game": TABLE["game"]})
    assert saved_in(obstacle / "kems") == {"ABCD": TABLE}


def garbage(folder):
    (folder / FILE_NAME).write_bytes(random.Random(1).randbytes(9000))
    (folder / f"{FILE_NAME}-wal").write_bytes(b"nor is this a log")


def cut_short(folder):
    save_a_table(folder)
    os.truncate(folder / FILE_NAME, 6000)


def overwritten_in_the_middle(folder):
    save_a_table(folder)
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 4096)


def emptied_beside_its_log(folder):
    save_a_table_and_die(folder)
    os.truncate(folder / FILE_NAME, 0)


def newer(folder):
    save_a_table_and_die(folder, then=f"PRAGMA user_version = {FORMAT_VERSION + 1}")


def foreign(folder):
    run_sql(folder, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (garbage, "damaged"),
        (cut_short, "damaged"),
        (overwritten_in_the_middle, "damaged"),
        (emptied_beside_its_log, "damaged"),
        (newer, "newer version"),
        (foreign, "not written by Kems"),
    ],
)
def test_an_unusable_file_is_set_aside_byte_for_byte(tmp_path, spoil, reason):
    spoil(tmp_path)
    before = file_and_log(tmp_path / FILE_NAME)
    with opened(tmp_path) as store:
        assert store.load() == {}
        assert reason in store.notices[0]
        assert "set-aside-" in store.notices[1]
        assert store.save("WXYZ", TABLE)
    assert set_aside_files(tmp_path) == [before]
    assert saved_in(tmp_path) == {"WXYZ": TABLE}


def test_unusable_files_are_each_kept_under_their_own_name(tmp_path):
    before = []
    for _ in range(2):
        newer(tmp_path)
        before.append(file_and_log(tmp_path / FILE_NAME))
        assert saved_in(tmp_path) == {}
    assert set_aside_files(tmp_path) == before


def test_a_table_is_set_aside_and_removed_in_one_write(tmp_path):
    with opened(tmp_path) as store:
        store.save("ABCD", TABLE)
        with writes_refused(tmp_path):
            store.set_aside("ABCD", Unreadable("game", "odd"))
        assert (store.load(), len(run_sql(tmp_path, "SELECT * FROM parts"))) == ({}, 2)
    assert dict(run_sql(tmp_path, "SELECT name, json FROM set_aside")) == TABLE
    assert saved_in(tmp_path) == {}


def test_tables_that_another_server_saved_meanwhile_are_kept(tmp_path):
    obstacle = tmp_path / "data"
    obstacle.write_text("a file where a folder should be")
    with opened(obstacle / "kems") as store:
        assert not store.save("WXYZ", TABLE)
        obstacle.unlink()
        save_a_table(obstacle / "kems")
    assert saved_in(obstacle / "kems") == {"ABCD": TABLE, "WXYZ": TABLE}


if os.name == "posix":  # Windows has neither these permissions nor a limit on file size
    import resource

    @pytest.fixture
    def folder():
        """A folder that any user can reach, which pytest's own are not."""
        with tempfile.TemporaryDirectory() as name:
            yield Path(name)

    @contextmanager
    def read_only(folder):
        for path in folder.iterdir():
            path.chmod(0o444)
        folder.chmod(0o555)
        user = os.geteuid()
        os.seteuid(user or NOBODY)  # permissions do not bind root
        try:
            yield
        finally:
            os.seteuid(user)
            folder.chmod(0o700)

    @contextmanager
    def full_disk():
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    def test_nobody_else_can_read_the_folder_or_its_files(tmp_path):
        with opened(tmp_path / "data") as store:
            store.save("ABCD", TABLE)
            paths = list(tmp_path.rglob("*"))
            assert tmp_path / "data" / f"{FILE_NAME}-wal" in paths
            assert [path for path in paths if path.stat().st_mode & 0o077] == []

    @pytest.mark.parametrize("save", [save_a_table, save_a_table_and_die])
    def test_a_read_only_folder_still_gives_its_tables(folder, save):
        save(folder)
        with read_only(folder), opened(folder) as store:
            assert (store.load(), store.saving) == ({"ABCD": TABLE}, False)
            assert not store.save("ABCD", {"game": b"2"})
            [notice] = store.notices
            assert "not being saved" in notice

    def test_a_file_that_could_not_be_moved_aside_at_first_is_still_never_overwritten(folder):
        newer(folder)
        before = file_and_log(folder / FILE_NAME)
        with read_only(folder):
            store = Store(folder)
            assert not store.save("WXYZ", TABLE)
        (folder / "kems.lock").unlink(missing_ok=True)
        store.close()
        assert set_aside_files(folder) == [before]
        assert saved_in(folder) == {"WXYZ": TABLE}

    def test_a_disk_that_fills_during_play_is_caught_up_with_when_there_is_room(tmp_path):
        with opened(tmp_path) as store:
            store.save("ABCD", TABLE)
            with full_disk():
                saved = store.save("ABCD", {"party": b"2"})
            assert not saved
            assert store.save("ABCD", {"game": b"3"})
        assert saved_in(tmp_path) == {"ABCD": {"party": b"2", "game": b"3"}}

    @pytest.mark.parametrize("save", [save_a_table, save_a_table_and_die])
    def test_a_server_started_on_a_full_disk_still_has_its_tables(tmp_path, save):
        save(tmp_path)
        with full_disk(), opened(tmp_path) as store:
            tables, saved = store.load(), store.save("ABCD", {"game": b"2"})
        assert (tables, saved) == ({"ABCD": TABLE}, False)
        assert saved_in(tmp_path) == {"ABCD": TABLE}

else:

    def test_read_only_folders_private_files_and_a_full_disk():
        pytest.skip("Windows has neither these permissions nor a limit on file size")
