"""The server lasts the evening: no sleep, no chore that ends it, and folders on the network."""

import sqlite3
from contextlib import contextmanager
from pathlib import PurePosixPath, PureWindowsPath
from queue import SimpleQueue

import psutil
import pytest
from wakepy import keep

from kems.server.laptop.awake import LINGER_MS, Awake
from kems.server.laptop.network import Interface, lan_addresses, rank
from kems.server.store.files import FILE_NAME, file_uri
from kems.server.store.store import Store
from tests.kit.server import Server
from tests.kit.sockets.driver import SocketDriver
from tests.kit.virtual.driver import VirtualDriver

PATIENCE_S = 30
BREAK_THE_SCAN = """
from kems.server.laptop import addresses
from kems.server.tables import tables
def refresh(self):
    raise RuntimeError("an adapter appeared")
addresses.Addresses.refresh, tables.CHORES_MS = refresh, 50
"""


def test_the_computer_stays_awake_from_the_first_guest_until_long_after_the_last(
    tmp_path, monkeypatch
):
    told, presenting = SimpleQueue(), keep.presenting

    @contextmanager
    def watched(**options):
        with presenting(**options):
            told.put("awake")
            yield
        told.put("may sleep")

    monkeypatch.setattr(keep, "presenting", watched)
    evening = VirtualDriver(tmp_path, people=0)
    evening.world.awake = Awake()
    evening.restart()
    evening.world.run(4_000)
    assert not evening.world.table.is_in_use()

    for guest in ("Ada", "Bo"):
        phone = evening.join(guest)
        evening.world.run(4_000)
        assert told.get(timeout=PATIENCE_S) == "awake"
        phone.disconnect()
        evening.host.disconnect()
        evening.world.run(LINGER_MS - 10_000)
        assert told.empty()
        evening.world.run(20_000)
        assert told.get(timeout=PATIENCE_S) == "may sleep"
    evening.world.stop_server()


def test_a_chore_that_fails_is_logged_and_the_party_goes_on():
    with Server(prelude=BREAK_THE_SCAN) as server, SocketDriver(server, people=0) as driver:
        driver.until(lambda: "an adapter appeared" in server.output)
        driver.join("Ada")
        assert server.process.poll() is None


def test_an_adapter_that_appears_during_the_first_scan_does_not_stop_the_start(monkeypatch):
    def changing():
        raise RuntimeError("GetAdaptersAddresses() syscall failed")

    monkeypatch.setattr(psutil, "net_if_addrs", changing)
    assert lan_addresses() == []


def test_an_address_that_only_this_computer_can_reach_is_no_network(monkeypatch):
    assert rank([Interface("en0", "192.0.0.2")]) == []
    in_wsl = Interface("eth0", "172.22.5.9", mac="00:15:5d:01:02:03")
    monkeypatch.setattr("platform.release", lambda: "6.1.0-amd64")
    assert len(rank([in_wsl])) == 1
    monkeypatch.setattr("platform.release", lambda: "5.15.153.1-microsoft-standard-WSL2")
    assert rank([in_wsl]) == []


def test_a_host_who_asks_for_loopback_is_told_that_no_phone_can_come():
    with Server() as alone, Server(address="party.test") as reachable:
        assert "Only this computer can open these links" in alone.output
        assert "Only this computer" not in reachable.output


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\share\Kems #1\k.db"), "file:////nas/share/Kems%20%231/k.db"),
        (PureWindowsPath(r"C:\Åse\k.db"), "file:///C:/%C3%85se/k.db"),
        (PurePosixPath("/home/a?b/k.db"), "file:///home/a%3Fb/k.db"),
    ],
)
def test_no_folder_gives_sqlite_a_uri_with_a_host(path, uri):
    assert file_uri(path) == uri


def test_a_file_that_cannot_even_be_opened_is_not_taken_for_damaged(tmp_path, monkeypatch):
    with Store(tmp_path) as store:
        store.set_setting("port", "5367")
    connect = sqlite3.connect

    def as_on_a_share(name, **options):
        return connect(str(name).replace("file:///", "file://nas/"), **options)

    monkeypatch.setattr(sqlite3, "connect", as_on_a_share)
    with Store(tmp_path) as store:
        assert "damaged" not in [notice.code for notice in store.notices]
    assert [path.name for path in tmp_path.glob("*.sqlite3")] == [FILE_NAME]
