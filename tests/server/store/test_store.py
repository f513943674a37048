"""The data file: what outlives a kill, a failing disk and a folder that comes and goes."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from kems.server.cli.language import worded
from kems.server.store import disk
from kems.server.store.files import FILE_NAME
from kems.server.store.schema import FORMAT_VERSION
from kems.server.store.store import FolderInUse, Store
from tests.kit.saved import lists_in, run_sql, save_lists, save_lists_and_die, writes_refused
from tests.kit.virtual.driver import VirtualDriver

NOBODY = 65534
PATIENCE_S = 30


def add(store, name):
    store.put("lists", name, b'["sun"]')
    store.flush()
    return store.saving


def names(store):
    return [name for (name,) in store.rows("SELECT name FROM lists ORDER BY name")]


def test_what_is_saved_is_there_after_a_restart(tmp_path):
    folder = tmp_path / "blåbær #1? 100%" if os.name == "posix" else tmp_path / "blåbær #1"
    with Store(folder) as store:
        add(store, "A")
        store.set_setting("port", "5368")
    with Store(folder) as store:
        assert (names(store), store.setting("port"), store.notices) == (["A"], "5368", [])
    assert run_sql(folder, "PRAGMA user_version") == [(FORMAT_VERSION,)]


def test_a_killed_server_loses_nothing_and_frees_the_folder(tmp_path):
    save_lists_and_die(tmp_path, "A")
    assert lists_in(tmp_path) == ["A"]


def test_a_file_that_a_killed_server_had_only_begun_is_used_without_fuss(tmp_path):
    run_sql(tmp_path, "PRAGMA journal_mode = WAL")
    save_lists(tmp_path, "A")
    assert lists_in(tmp_path) == ["A"] and list(tmp_path.glob("damaged-*")) == []


@pytest.mark.parametrize("first_byte", [b"\x37", b"\xff"], ids=["only a header", "a bad header"])
def test_a_log_that_a_kill_left_with_nothing_to_read_does_not_hide_the_file(tmp_path, first_byte):
    save_lists(tmp_path, "A")
    save_lists_and_die(tmp_path, "B")
    log = tmp_path / f"{FILE_NAME}-wal"
    # The log's first 32 bytes are its header, which SQLite writes on its own.
    header = b"\x7f\x06\x82\x00\x2d\xe2\x18\x00\x00\x10\x00" + bytes(range(1, 21))
    log.write_bytes(first_byte + header + (b"" if first_byte == b"\x37" else bytes(5_000)))
    with Store(tmp_path) as store:
        assert store.saving and store.notices == []
    assert "A" in lists_in(tmp_path)


def test_a_second_server_is_refused_until_the_first_has_stopped(tmp_path):
    with Store(tmp_path) as first:
        with pytest.raises(FolderInUse):
            Store(tmp_path)
        assert add(first, "A")
    add(first, "B")
    assert lists_in(tmp_path) == ["A"]


def test_a_change_reaches_the_file_itself_with_no_help_from_the_thread_that_plays(tmp_path):
    """A copy of the file without its log is what a power cut may leave."""
    folder, copy = tmp_path / "data", tmp_path / "copy"
    copy.mkdir()
    with Store(folder) as store:
        add(store, "A")
        deadline_s = time.monotonic() + PATIENCE_S
        while (folder / f"{FILE_NAME}-wal").stat().st_size > 0:
            assert time.monotonic() < deadline_s
            time.sleep(0.05)
        # By another process, since closing a file in this one would drop SQLite's locks on it.
        script = "import shutil, sys; shutil.copy(*sys.argv[1:])"
        subprocess.run([sys.executable, "-c", script, folder / FILE_NAME, copy], check=True)
    assert lists_in(copy) == ["A"]


def test_a_write_does_not_wait_for_a_disk_that_is_slow_to_sync(tmp_path, monkeypatch):
    syncing, released, connect = threading.Event(), threading.Event(), disk.DataFile._connect

    def stall(statement):
        if "PASSIVE" in statement:
            syncing.set()
            released.wait(PATIENCE_S)

    def slow(self):
        connection = connect(self)
        connection.set_trace_callback(stall)
        return connection

    monkeypatch.setattr(disk.DataFile, "_connect", slow)
    with Store(tmp_path) as store:
        add(store, "A")
        assert syncing.wait(PATIENCE_S) and add(store, "B")
        assert run_sql(tmp_path, "SELECT count(*) FROM lists") == [(2,)]
        released.set()


def test_what_failed_to_be_saved_is_caught_up_with_deletions_included(tmp_path):
    with Store(tmp_path) as store:
        add(store, "Gone")
        with writes_refused(tmp_path):
            assert not add(store, "A")
            store.change("DELETE FROM lists WHERE name = 'Gone'")
            store.look_after()
        [notice] = store.notices
        assert "not being saved" in worded(notice, "en")
        store.look_after()
        assert store.saving and run_sql(tmp_path, "SELECT name FROM lists") == [("A",)]


def test_stopping_tries_once_more_to_save(tmp_path):
    with Store(tmp_path) as store, writes_refused(tmp_path):
        assert not add(store, "A")
    assert lists_in(tmp_path) == ["A"]


def test_a_flush_that_fails_halfway_stores_none_of_its_changes(tmp_path):
    with Store(tmp_path) as store:
        run_sql(tmp_path, "CREATE TRIGGER t BEFORE INSERT ON lists WHEN new.name = 'B' "
                "BEGIN SELECT RAISE(FAIL, 'no room'); END")  # fmt: skip
        store.put("lists", "A", b"[]")
        assert not add(store, "B") and run_sql(tmp_path, "SELECT * FROM lists") == []


def test_a_folder_that_was_away_at_the_start_loses_nothing_when_it_comes_back(tmp_path):
    stick, away = tmp_path / "stick", tmp_path / "away"
    monday = VirtualDriver(stick / "kems")
    for name in ("A", "B", "C"):
        monday.http("POST", "list", json={"name": name, "words": ["sun"]})
    monday.finish_kems(loser=monday.phones[0])
    monday.play_kems()
    monday.restart(hours_later=24)
    monday.world.stop_server()
    stick.rename(away)
    stick.write_text("a file where a folder should be")

    thursday = VirtualDriver(stick / "kems", people=0, seed="another")
    for phone in monday.phones:
        thursday.phones.append(thursday.screen(token=phone.token))
        thursday.does(thursday.phones[-1], "party", "join", name=phone.view.device.known_as)
    thursday.http("POST", "list", json={"name": "a", "words": ["sea"]})
    thursday.finish_kems(loser=thursday.phones[0])
    assert not thursday.host.view.device.controls.saving
    stick.unlink()
    away.rename(stick)
    thursday.until(lambda: thursday.host.view.device.controls.saving)
    assert [each["name"] for each in thursday.http("GET", "lists")] == ["a", "A 2", "B", "C"]
    assert thursday.standings()["Cato"] == (1, 1)

    thursday.restart()
    assert thursday.phones[2].view.device.player == 3
    host = thursday.screen(key=monday.host.key)
    assert host.code == monday.host.code and host.view.device.controls.hosts
    past = thursday.request("GET", f"/history/{host.code}", host).json
    assert (len(past["evenings"]), [row["wins"] for row in past["all_time"]]) == (2, [2, 2, 0, 0])
    assert host.view.device.controls.unfinished == "kems"
    thursday.world.stop_server()


if os.name == "posix":  # Windows has neither these permissions nor a limit on file size.
    import resource

    def test_a_folder_that_comes_back_in_place_of_an_empty_one_is_not_written_over(tmp_path):
        folder, away = tmp_path / "kems", tmp_path / "away"
        save_lists(away, "A", "B", "C")
        with Store(folder) as store:
            assert add(store, "D")
            shutil.move(folder, tmp_path / "hidden under the mount")
            away.rename(folder)
            add(store, "E")
        assert lists_in(folder) == ["A", "B", "C", "D", "E"]

    def test_no_second_copy_is_made_where_a_stick_was_pulled_out(tmp_path):
        folder, away = tmp_path / "kems", tmp_path / "away"
        with Store(folder) as store:
            folder.rename(away)
            store.look_after()
            assert not add(store, "A") and not folder.exists()
            away.rename(folder)
        assert lists_in(folder) == ["A"]

    @pytest.fixture
    def folder():
        """A folder that any user can reach, which pytest's own are not."""
        with tempfile.TemporaryDirectory() as name:
            yield Path(name)

    @contextmanager
    def read_only(folder):
        paths = [folder, *folder.rglob("*")]
        for path in paths:
            path.chmod(0o555 if path.is_dir() else 0o444)
        user = os.geteuid()
        os.seteuid(user or NOBODY)  # Permissions do not bind root.
        try:
            yield
        finally:
            os.seteuid(user)
            for path in filter(Path.exists, paths):
                path.chmod(0o700)

    @contextmanager
    def full_disk():
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    def test_nobody_else_can_read_the_folder_its_files_or_its_backups(tmp_path):
        save_lists(tmp_path / "data", "A")
        with Store(tmp_path / "data"):
            paths = list(tmp_path.rglob("*"))
            assert {f"{FILE_NAME}-wal", "backups"} <= {path.name for path in paths}
            assert [path for path in paths if path.stat().st_mode & 0o077] == []

    @pytest.mark.parametrize("save", [save_lists, save_lists_and_die])
    def test_a_read_only_folder_still_gives_what_it_holds(folder, save):
        save(folder, "A")
        with read_only(folder), Store(folder) as store:
            assert (names(store), add(store, "B")) == (["A"], False)
            [notice] = store.notices
            assert "not being saved" in worded(notice, "en")

    def test_a_damaged_file_that_could_not_be_moved_aside_at_first_is_never_overwritten(folder):
        (folder / FILE_NAME).write_bytes(b"not a database" * 500)
        with read_only(folder):
            store = Store(folder)
            assert not add(store, "A")
        store.close()
        assert [path.read_bytes() for path in folder.glob("damaged-*")] == [b"not a database" * 500]
        assert lists_in(folder) == ["A"]

    def test_a_disk_that_fills_during_play_is_caught_up_with_when_there_is_room(tmp_path):
        with Store(tmp_path) as store:
            with full_disk():
                saved = add(store, "A")
            assert not saved
        assert lists_in(tmp_path) == ["A"]

    @pytest.mark.parametrize("save", [save_lists, save_lists_and_die])
    def test_a_server_started_on_a_full_disk_still_has_everything(tmp_path, save):
        save(tmp_path, "A")
        with full_disk(), Store(tmp_path) as store:
            found, saved = names(store), add(store, "B")
        assert (found, saved, lists_in(tmp_path)) == (["A"], False, ["A"])

else:

    def test_read_only_folders_private_files_and_a_full_disk():
        pytest.skip("Windows has neither these permissions nor a limit on file size")
