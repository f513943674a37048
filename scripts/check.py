#!/usr/bin/env python3
"""Set up whatever is missing, then run the tests. Arguments go to pytest.

With --lint, run the linters, the format checks and the type checkers instead.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts.setup.browsers import WEBKIT_PACKAGES, set_up_chromium, set_up_webkit
from scripts.setup.steps import set_up
from scripts.workspace import CLIENT, PYTHON, ROOT, say, succeeds

# A browser test waits about half of its time, mostly for controls that rest after a change.
# So it takes four workers to keep two cores busy.
WORKERS = 4
NO_WEBKIT = f"""
{"!" * 78}
THE WEBKIT TESTS WERE NOT RUN: they need Linux with WebKitGTK. On Debian, run:
    sudo apt-get install {" ".join(WEBKIT_PACKAGES)}
{"!" * 78}"""
TYPING_PACKAGE = ROOT / "build" / "typing" / "kems"


def run_tests(arguments: list[str]) -> int:
    set_up_chromium(PYTHON)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each test's server compiles Kems anew
    pytest = [str(PYTHON), "-m", "pytest", f"--numprocesses={WORKERS}", "--dist=worksteal"]
    if set_up_webkit():
        return subprocess.call([*pytest, *arguments], cwd=ROOT)
    status = subprocess.call([*pytest, "-m", "not webkit", *arguments], cwd=ROOT)
    say(NO_WEBKIT)
    in_ci = os.environ.get("CI", "").lower() not in ("", "0", "false")
    return status or int(in_ci)


def lay_out_package_for_mypy() -> None:
    """mypy cannot follow the package-dir mapping in pyproject.toml, so show it the result."""
    shutil.rmtree(TYPING_PACKAGE, ignore_errors=True)
    TYPING_PACKAGE.mkdir(parents=True)
    (TYPING_PACKAGE / "__init__.py").touch()
    for name in ("engine", "server"):
        try:
            (TYPING_PACKAGE / name).symlink_to(ROOT / name, target_is_directory=True)
        except OSError:  # Windows keeps links for administrators
            shutil.copytree(ROOT / name, TYPING_PACKAGE / name)


def lint() -> int:
    lay_out_package_for_mypy()
    npx = ("npm", "exec", "--no", "--")
    mypy = (PYTHON, "-m", "mypy")
    passed = {
        "ruff check": succeeds(PYTHON, "-m", "ruff", "check"),
        "ruff format": succeeds(PYTHON, "-m", "ruff", "format", "--check"),
        "mypy": succeeds(*mypy, "--explicit-package-bases", TYPING_PACKAGE, "scripts"),
        "biome": succeeds(*npx, "biome", "check", "--error-on-warnings", folder=CLIENT),
        "tsc": succeeds(*npx, "tsc", folder=CLIENT),
    }
    for name, ok in passed.items():
        say(f"{name}: {'passed' if ok else 'FAILED'}")
    return 0 if all(passed.values()) else 1


def main() -> None:
    arguments = sys.argv[1:]
    set_up(dev=True)
    sys.exit(lint() if arguments == ["--lint"] else run_tests(arguments))


if __name__ == "__main__":
    main()
