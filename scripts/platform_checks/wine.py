"""Windows' own CPython, under Wine."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.platform_checks import tools
from scripts.platform_checks.tools import CACHE, Verdicts
from scripts.setup.browsers import set_up_chromium
from scripts.setup.progress import step
from scripts.workspace import ROOT, without_pythonpath

VERSION = "3.12.0"  # the one whose shutil.which takes a shell script for npm
PREFIX = CACHE / "wine"
TESTS = ["tests/engine", "tests/server"]
# Programs in Rust and Go ask this library for random bytes. Wine 8 lacks it, but has the function.
RANDOM_LIBRARY = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def check(arguments: list[str]) -> Verdicts:
    """With arguments, only those tests run: on Windows' Python, unless they need a browser."""
    set_up_chromium(sys.executable)
    tools.from_debian("wine", "wine", "wine64")
    home = tools.from_conda_forge(f"python={VERSION}", "--platform=win-64")
    variables = {
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        # Python asks wbemprox for the version of Windows, and Wine 8 crashes on the answer.
        "WINEDLLOVERRIDES": "wbemprox,mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        "WINEPATH": f"Z:{home / 'Library' / 'bin'}".replace("/", "\\"),
        "KEMS_WINDOWS_PYTHON": str(home / "python.exe"),
    }
    environment = without_pythonpath() | variables
    _make_prefix(environment)
    _copy_files_the_old_way(home / "Lib" / "shutil.py")
    _install_kems(home / "Lib" / "site-packages")
    with_browser = any(each.startswith("tests/platforms") for each in arguments)
    if not with_browser:
        named = any(each.startswith("tests") for each in arguments)
        tests = arguments if named else [*TESTS, *arguments]
        command = ["wine", str(home / "python.exe"), *tools.PYTEST, *tests]
        yield "Tests on Windows' Python", _runs_piped(command, environment)
    if with_browser or not arguments:
        tests = [*(arguments or ["tests/platforms/windows.py"]), "--numprocesses=0"]
        passed = tools.passes(tests, environment=os.environ | variables)
        yield "Starting and a match on Windows", passed


def _make_prefix(environment: dict[str, str]) -> None:
    stamp = PREFIX / "complete"
    if stamp.exists():
        return
    # Python does not start on Wine's default, Windows 7.
    if not _runs_piped(["wine", "winecfg", "-v", "win10"], environment):
        sys.exit("Wine could not be set up.")
    library = PREFIX / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    if not library.exists():
        linker = tools.from_debian("x86_64-w64-mingw32-ld", "binutils-mingw-w64-x86-64")
        exports = PREFIX / "bcryptprimitives.def"
        exports.write_text(RANDOM_LIBRARY)
        step(f"Making {library.name}", linker, "--shared", "--entry=0", "-o", library, exports)
    stamp.touch()


def _copy_files_the_old_way(shutil_py: Path) -> None:
    """Wine 8 claims to have CopyFile2, and crashes when it is called."""
    source, asks = shutil_py.read_bytes(), b'hasattr(_winapi, "CopyFile2")'
    if asks in source:
        shutil_py.unlink()  # it is a hard link into micromamba's cache
        shutil_py.write_bytes(source.replace(asks, b"False"))


def _install_kems(site: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        step("Building the wheel", tools.uv(), "build", "--quiet", "--wheel", "--out-dir", folder)
        (wheel,) = Path(folder).glob("*.whl")
        tools.install(
            "Installing Kems for Windows",
            *("--python", sys.executable, "--python-version", VERSION),
            *("--python-platform", "x86_64-pc-windows-msvc", "--only-binary", ":all:"),
            *("--target", site, "--reinstall-package", "kems", f"{wheel}[dev]"),
        )


def _runs_piped(command: list[str], environment: dict[str, str]) -> bool:
    """Under Wine, Python cannot use a file of Linux's as a standard stream."""
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        assert process.stdout
        while chunk := os.read(process.stdout.fileno(), 2**16):
            os.write(sys.stdout.fileno(), chunk)
    return process.returncode == 0
