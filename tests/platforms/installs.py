"""The ways in that docs/starting.md gives. Run by `scripts/platforms.py installs`."""

import os
import sys
from pathlib import Path

import pytest

from tests.platforms.clones import clone, git_url, path_with_only, run, wheel
from tests.platforms.stories import win_a_round_served_by

pytestmark = pytest.mark.usefixtures("no_pythonpath")

UV = Path(os.environ["KEMS_UV"])
PYTHON = os.path.realpath(sys.executable)  # outside any venv, so with none of the packages


@pytest.fixture
def repository(tmp_path):
    return clone(tmp_path / "Kems på hytta")


@pytest.fixture
def no_node(tmp_path):
    for_scripts = ("sh", "basename", "dirname", "realpath", "sed", "uname")
    return path_with_only(tmp_path / "programs", "git", *for_scripts)


def zip_file(repository):
    archive = repository.parent / "main.zip"
    run("git", "archive", "--prefix=kems-main/", "--output", archive, "HEAD", folder=repository)
    return archive


@pytest.mark.parametrize("source", [wheel, git_url, zip_file])
def test_uvx_plays_a_round_with_no_node(source, repository, no_node, tmp_path):
    uvx = [UV.with_name("uvx"), "--python", PYTHON, "--from", source(repository), "kems"]
    command = ["env", f"PATH={no_node}", *uvx]
    run(*command, "--version", folder=tmp_path)

    win_a_round_served_by(command, tmp_path)


def test_a_uv_tool_needs_neither_its_source_nor_uv_again(repository, no_node, tmp_path):
    places = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    archive = zip_file(repository)
    run(UV, "tool", "install", "--python", PYTHON, archive, folder=tmp_path, PATH=no_node, **places)
    archive.unlink()

    win_a_round_served_by([tmp_path / "bin" / "kems"], tmp_path)


def test_a_double_click_plays_a_round_and_then_a_benchmark_runs(repository, no_node, tmp_path):
    Path(no_node, "python3").symlink_to(PYTHON)
    double_click = ["env", f"PATH={no_node}", repository / "scripts" / "start-mac.command"]
    assert run(*double_click, "--version", folder=tmp_path).startswith("kems ")

    win_a_round_served_by(double_click, tmp_path)

    fuzz = ("-m", "scripts.bench", "fuzz", "--quick")
    assert "messages refused" in run(PYTHON, *fuzz, folder=repository)
    assert "sections:" in run(PYTHON, "-m", "scripts.bench", "--help", folder=repository)
