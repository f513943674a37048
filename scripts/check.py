#!/usr/bin/env python3
"""Set up whatever is missing, then run the tests. Arguments go to pytest.

With --lint, run the linters, the format checks and the type checkers instead.
"""

import os
import platform
import shutil
import subprocess
import sys

from workspace import CLIENT, PYTHON, ROOT, chromium_on_path, say, set_up, succeeds

WORKERS = 2
WEBKIT_PROGRAMS = ("WebKitWebDriver", "xvfb-run", "xauth")
WEBKIT_PACKAGES = ("webkit2gtk-driver", "xvfb", "xauth")
NO_WEBKIT = f"""
{"!" * 78}
THE WEBKIT TESTS WERE NOT RUN: they need Linux with WebKitGTK. On Debian, run:
    sudo apt-get install {" ".join(WEBKIT_PACKAGES)}
{"!" * 78}"""
# These start before anything is installed, and import `workspace` by its bare name.
RUN_AS_FILES = [f"scripts/{name}.py" for name in ("build", "build_backend", "check", "play")]
TYPING_PACKAGE = ROOT / "build" / "typing" / "kems"


def is_root_on_debian() -> bool:
    if sys.platform != "linux" or os.geteuid() != 0:
        return False
    try:
        return platform.freedesktop_os_release()["ID"] in ("debian", "raspbian")
    except OSError:
        return False


def apt_install(*packages: str) -> None:
    if is_root_on_debian():
        say(f"Installing {', '.join(packages)}...")
        apt = ("DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120")
        succeeds("env", *apt, "update")
        succeeds("env", *apt, "install", "--no-install-recommends", *packages)


def set_up_chromium() -> None:
    if not chromium_on_path():
        apt_install("chromium", "fonts-noto-color-emoji")
    if not chromium_on_path() and not succeeds(PYTHON, "-m", "playwright", "install", "chromium"):
        sys.exit(
            "The browser tests need Chromium. On Debian, run: sudo apt-get install chromium\n"
            f"Elsewhere, run: {PYTHON} -m playwright install --with-deps chromium"
        )


def set_up_webkit() -> bool:
    if not all(map(shutil.which, WEBKIT_PROGRAMS)):
        apt_install(*WEBKIT_PACKAGES)
    return all(map(shutil.which, WEBKIT_PROGRAMS))


def run_tests(arguments: list[str]) -> int:
    set_up_chromium()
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
    others = [f"--exclude={name}" for name in RUN_AS_FILES]
    passed = {
        "ruff check": succeeds(PYTHON, "-m", "ruff", "check"),
        "ruff format": succeeds(PYTHON, "-m", "ruff", "format", "--check"),
        "mypy": succeeds(*mypy, TYPING_PACKAGE, *RUN_AS_FILES),
        "mypy, tools": succeeds(*mypy, "--explicit-package-bases", *others, "scripts"),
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
