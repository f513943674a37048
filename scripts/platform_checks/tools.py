"""What the checks need beyond .venv. It is kept in the user's cache, for every clone to share."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from scripts.setup.browsers import apt_install
from scripts.setup.progress import step
from scripts.workspace import CONSTRAINTS, ROOT

Verdicts = Iterator[tuple[str, bool]]

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "kems-platforms"
PYTEST = ("-m", "pytest", "--numprocesses=2", "--dist=worksteal", "-q", "-rfEs")


def from_debian(program: str, *packages: str) -> str:
    if not shutil.which(program):
        apt_install(*packages)
    return shutil.which(program) or sys.exit(
        f"This needs {program}. On Debian, run: sudo apt-get install {' '.join(packages)}"
    )


def from_conda_forge(package: str, *options: str) -> Path:
    folder = CACHE / "-".join([package, *options]).replace("=", "-")
    stamp = folder / "complete"
    if not stamp.exists():
        if not shutil.which("micromamba"):
            sys.exit(f"This needs micromamba, to get {package}: https://mamba.readthedocs.io/")
        shutil.rmtree(folder, ignore_errors=True)
        create = ("create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge")
        step(f"Fetching {package}", "micromamba", *create, "--prefix", folder, *options, package)
        stamp.touch()
    return folder


def uv() -> Path:
    program = CACHE / "uv" / "bin" / "uv"
    if not program.exists():
        pip = ("-m", "pip", "install", "--only-binary=:all:", "--upgrade")
        step("Fetching uv", sys.executable, *pip, "--target", CACHE / "uv", "uv")
    return program


def install(doing: str, *arguments: str | Path) -> None:
    """At the versions that are tested."""
    constraints = CONSTRAINTS.relative_to(ROOT)  # uv splits this option at spaces
    step(doing, uv(), "pip", "install", "--quiet", "--constraint", constraints, *arguments)


def passes(
    arguments: Sequence[str],
    python: str | Path = sys.executable,
    environment: Mapping[str, str] | None = None,
) -> bool:
    return subprocess.call([python, *PYTEST, *arguments], cwd=ROOT, env=environment) == 0
