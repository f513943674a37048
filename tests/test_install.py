"""Installed outside the checkout, `kems` serves a game that can be played."""

import sys
import venv

from scripts.workspace import VENV_BIN
from tests.platforms.clones import clone, git_url, run
from tests.platforms.stories import win_a_round_served_by


def test_a_wheel_built_from_the_git_url_serves_a_playable_game(tmp_path, monkeypatch):
    """pip also builds a wheel when it installs from a git URL, so this covers both ways in."""
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("PIP_NO_COMPILE", "false")  # pip reads this as "compile: false".
    repository, home = clone(tmp_path / "repository"), tmp_path / "elsewhere"
    pip = (sys.executable, "-m", "pip")
    run(*pip, "wheel", "--no-deps", git_url(repository), folder=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    venv.create(home)
    run(*pip, "--python", home, "install", wheel, folder=tmp_path)
    repository.rename(tmp_path / "out of reach")

    win_a_round_served_by([home / VENV_BIN.name / "kems"], tmp_path)
