"""A real `kems` process on loopback."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self

MAIN = "from kems.server.cli import main; raise SystemExit(main())"
COMMAND = (sys.executable, "-c", MAIN)
START_WITHIN_S = 180  # under Wine on a busy machine, a minute is not enough
# To its last newline, which unbuffered Python writes apart from the text.
BANNER = re.compile(
    r"(http://\S+/join/\w+)\n.*?(http://\S+:(\d+)/table/(\w+)#(\w+))\n.*?(?:Ctrl|Strg)-C[^\n]*\n",
    re.DOTALL,
)


class Server:
    """`with Server() as server:` runs it on a free port, with a data folder that is thrown away."""

    def __init__(
        self, *flags: str, address: str | None = None, data: Path | None = None, prelude: str = ""
    ) -> None:
        """`prelude` is Python that the process runs first: a test's way to break the server."""
        self._prelude = prelude
        self.command: Sequence[str | Path] = (sys.executable, "-c", f"{prelude}\n{MAIN}")
        # On Windows, a killed server's files may stay open for a moment longer.
        self._scratch = tempfile.TemporaryDirectory(prefix="kems-", ignore_cleanup_errors=True)
        self._log = Path(self._scratch.name) / "output.txt"
        self._log.touch()
        self.data = data or Path(self._scratch.name) / "data"
        self.flags = [*flags, *(["--address", address] if address else [])]
        self.port = 0
        self.language: str | None = "en"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.kill()
        self._scratch.cleanup()

    @property
    def origin(self) -> str:
        """Straight to the process, whatever address its links hold."""
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self) -> str:
        """All that it has printed, on either stream and across restarts."""
        return self._log.read_text("utf-8", errors="replace")

    def start(self) -> None:
        """Returns once the banner is printed. After the first time, the port stays the same."""
        printed = len(self.output)
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        language = ["--lang", self.language] if self.language else []
        # Or what it prints and shows would depend on whether this computer can stay awake.
        environment = os.environ | {"WAKEPY_FAKE_SUCCESS": "1"}
        self._launch(["--no-open", *language, *where, *self.flags], environment)
        deadline_s = time.monotonic() + START_WITHIN_S
        while not (links := BANNER.search(self.output, printed)):
            if (status := self._exit_status()) is not None or time.monotonic() > deadline_s:
                self.kill()
                why = "in time" if status is None else f"(exit status {status})"
                raise RuntimeError(f"kems did not start {why}:\n{self.output[printed:]}")
            time.sleep(0.02)
        self.join_link: str = links[1]
        self.host_link: str = links[2]
        self.code: str = links[4]
        self.key: str = links[5]
        self.port = int(links[3])

    def kill(self) -> None:
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()

    def restart(self) -> None:
        self.kill()
        self.start()

    def pass_time(self, ms: float) -> None:
        time.sleep(ms / 1000)

    def _launch(self, flags: list[str], environment: dict[str, str]) -> None:
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, *flags],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=self._scratch.name,
                env=environment,
            )

    def _exit_status(self) -> int | None:
        return self.process.poll()
