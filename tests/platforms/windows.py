"""Kems on Windows' Python, with the phones in Linux's Chromium. Run by `platforms.py wine`."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.browser import test_match
from tests.kit.server import MAIN
from tests.platforms.clones import clone

pytestmark = pytest.mark.usefixtures("no_pythonpath")

PYTHON = Path(os.environ["KEMS_WINDOWS_PYTHON"])
# Under Wine, Python cannot use a file of Linux's as a standard stream.
PIPED_WINE = ["bash", "-c", 'exec wine "$@" < <(:) > >(cat) 2>&1', "wine"]


def windows_path(path):
    return f"Z:{path}".replace("/", "\\")


def double_click(file, *flags, path=()):
    done = subprocess.run(
        ["wine", "cmd", "/c", "call", windows_path(file), *flags],
        env=os.environ | {"WINEPATH": ";".join([*map(windows_path, path), os.environ["WINEPATH"]])},
        input="n\n\n",
        capture_output=True,
        text=True,
        errors="replace",
    )
    return done.returncode, done.stdout + done.stderr


@pytest.fixture
def on_windows(party):
    party.command = (*PIPED_WINE, PYTHON, "-c", MAIN)
    return party


def test_four_phones_play_a_whole_match_which_outlives_a_kill(on_windows):
    test_match.test_four_play_a_match_from_the_lobby_to_a_win_and_then_play_again(on_windows)
    link = on_windows.server.host_link

    on_windows.server.restart()

    assert on_windows.server.host_link == link
    assert on_windows.table().get_by_test_id("score").count() == 2


def test_npm_is_the_batch_file_and_not_the_shell_script_beside_it(tmp_path):
    for name in ("npm", "npm.cmd"):
        (tmp_path / name).touch(0o755)
    ask = "from scripts.workspace import find; print(find('npm'))"
    environment = os.environ | {"WINEPATH": f"{windows_path(tmp_path)};{os.environ['WINEPATH']}"}

    done = subprocess.run(
        ["wine", PYTHON, "-c", ask], env=environment, input="", capture_output=True, text=True
    )

    assert done.stdout.strip() == windows_path(tmp_path / "npm.cmd")


def test_a_double_click_with_no_python_offers_one_and_keeps_its_window_open(tmp_path):
    file = clone(tmp_path / "Kems (1)") / "scripts" / "start-windows.cmd"

    status, output = double_click(file)

    assert status == 1
    assert "found none" in output and "Press any key" in output
