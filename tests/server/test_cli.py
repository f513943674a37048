"""The real command."""

import os
import re
import signal
import socket
import subprocess
from importlib.metadata import version
from typing import get_args

import pytest

from kems.engine.languages import VOCABULARIES
from kems.server.cli import command as cli
from kems.server.cli.banner import banner
from kems.server.cli.language import sentences
from kems.server.store.store import WHY_NOT_SAVED
from kems.server.words.answers import NoteCode
from scripts.workspace import ROOT
from tests.kit.server import COMMAND, Server
from tests.kit.sockets.driver import SocketDriver
from tests.kit.virtual.world import World

WRITING_IN_PIECES = """
import re, sys, time
class Halting:
    def __getattr__(self, name):
        return getattr(sys.__stdout__, name)
    def write(self, text):
        for piece in re.split(r"(?=\\nCtrl-C)", text):
            time.sleep(0.2)
            sys.__stdout__.write(piece)
            sys.__stdout__.flush()
sys.__stdout__.reconfigure(encoding="utf-8")
sys.stdout = Halting()
"""


def kems(*args):
    command = [*COMMAND, "--host", "127.0.0.1", "--no-open", *map(str, args)]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", errors="replace", timeout=60
    )


def test_help_names_every_flag_and_the_version_is_the_packages():
    text = kems("--help").stdout
    assert all(f"--{flag}" in text for flag in ("port", "address", "data", "lang", "fresh"))
    assert kems("--version").stdout == f"kems {version('kems')}\n"


@pytest.mark.parametrize("flag", [("--port", 70_000), ("--address", "http://party.test")])
def test_a_bad_flag_is_explained(flag, tmp_path):
    done = kems(*flag, "--data", tmp_path)
    assert done.returncode == 2 and f"{flag[1]}' is not" in done.stderr


def test_a_word_list_is_printed_as_read(tmp_path):
    (tmp_path / "words.txt").write_text("1. Oslo\n2. New York\n3. oslo\n")
    assert kems("words", tmp_path / "words.txt").stdout == "Oslo\nNew York\n"


def test_both_links_reach_a_file_at_once_and_outlive_a_kill():
    with Server(address="party.test") as server:
        origin = f"http://party.test:{server.port}"
        links = (f"{origin}/join/{server.code}", f"{origin}/table/{server.code}#{server.key}")
        server.restart()
        assert (server.join_link, server.host_link) == links


@pytest.mark.parametrize("language", VOCABULARIES)
def test_a_test_gets_its_server_only_once_the_whole_banner_is_out(language):
    """Or a test that nothing more is printed could take the banner's end for more."""
    server = Server(prelude=WRITING_IN_PIECES)
    server.language = language
    with server:
        assert server.output.endswith(f"{sentences(language)['stop']}\n")


@pytest.mark.parametrize(
    ("language", "running", "busy"),
    [("en", "already running", "is busy"), ("nb", "et annet vindu", "er opptatt")],
)
def test_a_second_start_is_refused_in_the_terminals_language(language, running, busy, tmp_path):
    with Server() as server:
        second = kems("--port", 0, "--data", server.data, "--lang", language)
        same_port = kems("--port", server.port, "--data", tmp_path, "--lang", language)
    assert second.returncode == 1 and running in second.stderr
    assert same_port.returncode == 1 and f"port {server.port} {busy}" in same_port.stderr


def test_the_help_a_word_list_and_a_damaged_file_are_spoken_of_in_the_terminals_language(tmp_path):
    (tmp_path / "words.txt").write_text("Oslo\noslo\n")
    (tmp_path / "kems.sqlite3").write_text("not a database" * 500)

    assert "keinen Browser" in kems("--help", "--lang", "de").stdout
    assert "Repetidas omitidas: 1" in kems("words", tmp_path / "words.txt", "--lang", "es").stderr
    assert "pas de sauvegarde" in kems("--lang", "fr", "results", "--data", tmp_path).stderr
    server = Server(data=tmp_path)
    server.language = "nn"
    with server, SocketDriver(server, people=0) as driver:
        driver.until(lambda: "Fila er teken vare" in server.output)


def test_every_note_and_notice_has_a_sentence():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "server").rglob("*.py"))
    codes = {*re.findall(r'(?:Notice|Unusable)\("(\w+)"', source), *WHY_NOT_SAVED.values()}
    assert codes | {"disk_fails"} == set(sentences("en", "saving"))
    assert set(get_args(NoteCode)) <= set(sentences("en", "words"))


def test_a_busy_default_port_gives_way_to_a_later_one(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(cli, "DEFAULT_PORT", port)
        listener = cli._listen("127.0.0.1", None, None, "en")
        listener.close()
    assert port < listener.port < port + cli.PORTS_TRIED


@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl-C to a whole console, pytest too")
def test_ctrl_c_stops_it_cleanly_with_a_poll_open():
    with Server() as server, SocketDriver(server, people=0, polls=True):
        printed = server.output
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(20) == 0 and server.output == printed


def test_with_no_network_the_terminal_says_so(tmp_path):
    world = World(tmp_path)
    world.addresses = []
    world.run(3_500)
    assert "on no network" in banner(world.tables, "http://localhost:5367", "en")
    world.stop_server()
