"""The first release's server, taken from git, to measure beside this one."""

import io
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.kit.live.server import Server

COMMIT = "274db0b"
ROOT = Path(__file__).parents[2]


@contextmanager
def first_release() -> Iterator[Server]:
    command = ["git", "archive", "--prefix=kems/", COMMIT, "engine", "server"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True)
    if done.returncode:
        raise SystemExit(f"This section needs a clone that has commit {COMMIT}.")
    with tempfile.TemporaryDirectory(prefix="kems-") as folder:
        with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
            archive.extractall(folder, filter="data")
        prelude = (
            f"import sys; sys.path.insert(0, {folder!r}); import kems.server.cli as old\n"
            f"assert old.__file__.startswith({folder!r})"
        )
        with Server(prelude=prelude) as server:
            yield server
