"""Sets up a clone: the Python environment, the client's packages and the built client.

Each step looks before it acts, so a clone that is set up needs no network.
"""

import hashlib
import importlib
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from scripts.setup import client
from scripts.setup.old_python import become
from scripts.setup.progress import step
from scripts.workspace import CONSTRAINTS, PYTHON, ROOT, VENV, VENV_BIN, in_venv, say

LOCK = ROOT / "build" / "setup.lock"
LOCK_TRIED_FOR_S = 0.5


def set_up(*, dev: bool) -> None:
    """Make the clone ready to play, and with `dev` to be tested and linted."""
    try:
        with _one_at_a_time():
            if dev or client.client_is_stale():
                if not client.has_node():
                    options = ("--only-binary=:all:", "--force-reinstall")
                    _pip_install("Node.js (about 60 MB)", *options, client.node_package())
                client.install_client_packages(dev=dev)
            if client.client_is_stale():
                client.build_client()
            _install_project(dev=dev)
            _point_to_the_clone()
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run this again to finish setting up.")


def go_where_importable(module: str) -> None:
    """If this Python lacks what `module` imports, set up .venv and run the same command there."""
    try:
        importlib.import_module(module)
    except ImportError as error:
        if f"{module}.".startswith(f"{error.name}."):
            return  # a misspelt name, which Python will report
        set_up(dev=True)
        if not in_venv():
            become([str(PYTHON), *sys.orig_argv[1:]])
        importlib.invalidate_caches()
    else:
        del sys.modules[module]  # or Python warns when it runs it as __main__


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """People double-click twice. SQLite's is the one file lock that Python has on every system."""
    with ExitStack() as stack:
        # In a folder that cannot be written, either nothing needs doing or a step will say so.
        with suppress(OSError, sqlite3.Error):
            LOCK.parent.mkdir(exist_ok=True)
            lock = stack.enter_context(closing(sqlite3.connect(LOCK, timeout=LOCK_TRIED_FOR_S)))
            if not _takes(lock):
                say("Waiting for another window, which is setting Kems up...")
                while not _takes(lock):
                    pass
        yield


def _takes(lock: sqlite3.Connection) -> bool:
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True


def _install_project(*, dev: bool) -> None:
    # An editable install points at this very folder, so a clone that has moved needs a new one.
    asked = bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    digest = hashlib.sha256(asked).hexdigest()
    stamp = VENV / "kems-installed.txt"
    wanted = digest + ("[dev]" if dev else "")
    if PYTHON.exists() and stamp.exists() and stamp.read_text().startswith(wanted):
        return
    what, project = ("Kems and its test tools", ".[dev]") if dev else ("Kems", ".")
    _pip_install(what, "--constraint", str(CONSTRAINTS), "--editable", project)
    stamp.write_text(wanted)


def _point_to_the_clone() -> None:
    """Let Python find the package without the editable install's .pth file.

    iCloud marks all that is in .venv as hidden, and Python skips a hidden .pth file.
    """
    text = f"__path__ = [{str(ROOT)!a}]\n"
    for packages in (*VENV.glob("lib/*/site-packages"), *VENV.glob("Lib/site-packages")):
        module = packages / "kems.py"
        # In a folder that cannot be written, the .pth file has to do.
        with suppress(OSError):
            if not module.exists() or module.read_text() != text:
                module.write_text(text)


def _pip_install(what: str, *arguments: str) -> None:
    if not (PYTHON.exists() and any(VENV_BIN.glob("pip*"))):
        # What is left from a Python that has since been removed is of no use.
        clear = [] if PYTHON.exists() else ["--clear"]
        step(f"Creating {VENV}", sys.executable, "-m", "venv", *clear, VENV)
    pip = ("-m", "pip", "install", "--disable-pip-version-check", "--no-input")
    step(f"Installing {what}", PYTHON, *pip, *arguments)
