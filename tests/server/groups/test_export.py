"""The results as CSV, from the page and from `kems results`."""

import csv
import io
import subprocess

import pytest

from tests.kit.server import COMMAND, Server
from tests.kit.sockets.driver import SocketDriver


def rows_of(data, separator=","):
    assert data.startswith("\ufeff".encode()) and data.endswith(b"\r\n")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))


def exported(evening, **query):
    path = f"/host/{evening.host.code}/results.csv"
    return evening.request("GET", path, evening.host, query_string=query).data


def results(folder, *flags):
    command = [*COMMAND, "results", "--data", str(folder), *flags]
    return subprocess.run(command, capture_output=True, timeout=60)


@pytest.mark.parametrize("separator", [",", ";"])
def test_there_is_a_row_for_each_person_in_each_finished_match(evening, separator):
    evening.does(evening.phones[1], "party", "rename", player=2, name='Åse "Ø", ja; nei')
    evening.finish_kems(loser=evening.phones[0])
    evening.play_kems()
    rows = rows_of(exported(evening, separator=separator), separator)
    assert [(r["name"], r["side"], r["won"], r["points"], r["wrong_calls"]) for r in rows] == [
        ("Ada", "1", "0", "-1", "1"),
        ('Åse "Ø", ja; nei', "1", "0", "-1", "0"),
        ("Cato", "2", "1", "0", "0"),
        ("Dina", "2", "1", "0", "0"),
    ]


def test_a_name_that_a_spreadsheet_would_run_or_convert_is_marked_as_text(evening):
    marked = ["=1+1", "+47", "-Bo", "@SUM(A1)", "007", "1/2", "1e5", "Jan 2", "3 mai", "TRUE"]
    evening.finish_kems()
    for name in (*marked, "Jan", "Ola 2", "7B", "R2-D2", "Dee"):
        evening.does(evening.host, "party", "rename", player=1, name=name)
        expected = f"'{name}" if name in marked else name
        assert expected in [row["name"] for row in rows_of(exported(evening))]


def test_the_command_prints_them_while_a_server_runs_and_after_it_is_killed():
    with Server() as server:
        with SocketDriver(server) as driver:
            driver.finish_kems(loser=driver.phones[0])
        running = results(server.data, "--separator", ",").stdout
        server.kill()
        assert results(server.data, "--separator", ",").stdout == running
    assert {r["name"]: r["won"] for r in rows_of(running)} == {
        "Ada": "0",
        "Bo": "0",
        "Cato": "1",
        "Dina": "1",
    }


def test_the_command_says_so_when_a_folder_has_nothing_and_makes_none(tmp_path):
    done = results(tmp_path / "misspelt")
    assert (done.returncode, done.stdout) == (1, b"") and b"nothing has been saved" in done.stderr
    assert list(tmp_path.iterdir()) == []
