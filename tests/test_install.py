"""Installed outside the checkout, `kems` serves a game that can be played."""

import os
import subprocess
import sys
import venv

import pytest
from playwright.sync_api import expect

from scripts.workspace import ROOT, VENV_BIN, search_path
from tests.browser.party import PATIENCE_MS, Party
from tests.browser.player import grip, hand, swap
from tests.browser.saved import phone_of, save_round
from tests.kit.live.browser import chromium


def run(*command, folder):
    environment = os.environ | {"PATH": search_path()}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def repository(tmp_path):
    """The checkout as it stands, less what git ignores. Building here disturbs no other test."""
    folder = tmp_path / "repository"
    folder.mkdir()
    author = ("-c", "user.name=Kems", "-c", "user.email=kems@party.test")
    run("git", "init", folder=folder)
    run("git", "--work-tree", ROOT, "add", "--all", folder=folder)
    run("git", *author, "commit", "--no-verify", "--no-gpg-sign", "-m", "Kems", folder=folder)
    run("git", "checkout", "--", ".", folder=folder)
    return folder


def wheel(repository):
    run(sys.executable, "-m", "build", "--wheel", folder=repository)
    return next(repository.glob("dist/*.whl"))


def git_url(repository):
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_kems_serves_a_playable_game(source, repository, tmp_path, monkeypatch):
    home = tmp_path / "elsewhere"
    venv.create(home)
    pip = (sys.executable, "-m", "pip", "--python", home)
    run(*pip, "install", "--no-compile", source(repository), folder=tmp_path)
    repository.rename(tmp_path / "out of reach")
    monkeypatch.setattr("tests.kit.live.server.COMMAND", [home / VENV_BIN.name / "kems"])

    with chromium() as browser, Party(browser, tmp_path) as party:
        save_round(party, ["Ada"], target=2)
        table, ada = party.table(), phone_of(party, "Ada")
        grip(ada)
        swap(ada, "QH", "7H")
        assert hand(ada) == ["7S", "7D", "7C", "7H"]
        ada.get_by_test_id("call-double").tap()

        expect(table.get_by_test_id("winners")).to_contain_text(
            "Ada and Bo win!", timeout=PATIENCE_MS
        )
        assert party.troubles() == []
