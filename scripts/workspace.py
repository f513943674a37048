"""Where things are in a clone, and how its programs are found and run."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CLIENT = ROOT / "client"
LANGUAGES = ROOT / "engine" / "languages"
BUILT_PAGE = ROOT / "server" / "static" / "index.html"
CONSTRAINTS = ROOT / "scripts" / "constraints.txt"
VENV = ROOT / ".venv"
VENV_BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = VENV_BIN / ("python.exe" if os.name == "nt" else "python")


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def in_venv() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def search_path() -> str:
    """PATH, with the Node that was installed for want of a usable one ahead of any other."""
    path = os.environ.get("PATH", os.defpath)
    # Run by .venv's own Python, this may be an isolated build, whose tools must come first.
    return os.pathsep.join([path, str(VENV_BIN)] if in_venv() else [str(VENV_BIN), path])


def find(program: str | Path) -> str | None:
    if os.path.isabs(program):
        return str(program) if os.path.exists(program) else None
    if os.name != "nt":
        return shutil.which(str(program), path=search_path())
    # On Python 3.12.0, shutil.which takes the shell script `npm` that lies beside `npm.cmd`.
    folders = [folder.strip('"') for folder in search_path().split(os.pathsep) if folder]
    paths = (os.path.join(each, f"{program}{end}") for each in folders for end in (".exe", ".cmd"))
    return next(filter(os.path.isfile, paths), None)


def succeeds(program: str | Path, *arguments: str | Path, folder: Path = ROOT) -> bool:
    """Run a program with its output on standard error, since standard output belongs to `kems`."""
    found = find(program)
    if found is None:
        say(f"Could not find {program}.")
        return False
    environment = os.environ | {"PATH": search_path()}
    finished = subprocess.run([found, *arguments], cwd=folder, env=environment, stdout=sys.stderr)
    return finished.returncode == 0


def without_pythonpath() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
