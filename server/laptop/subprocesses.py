"""Slow work, done in another process so that no table waits for it.

A thread would not do: it shares the GIL, which psutil on Windows holds for a whole network scan.
"""

import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Generic, TypeVar

import psutil

T = TypeVar("T")

COMMAND = (sys.executable, "-P", "-m", "kems.server.laptop.subprocesses")
LONGEST_S = 120
MEMORY_CHECK_S = 0.02
# Only Windows has this constant. Elsewhere the priority is a nice value.
LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)


def run(
    work: Callable[..., T], *args: object, longest_s: float = LONGEST_S, most_bytes: float = inf
) -> T:
    """This blocks, so call it from a thread. `work` must be a module-level function.

    It raises `SubprocessError` if the work fails, or takes more time or memory than it may.
    """
    order = pickle.dumps((work, args, None))
    with _start() as process:
        if most_bytes < inf:
            threading.Thread(target=_cap_memory, args=(process, most_bytes), daemon=True).start()
        try:
            answer, _ = process.communicate(order, longest_s)
        finally:
            process.kill()
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, COMMAND)
    result: T = pickle.loads(answer)
    return result


def _cap_memory(process: "subprocess.Popen[bytes]", most_bytes: float) -> None:
    """We measure it from outside, because only Linux enforces a process's own memory limit."""
    with suppress(psutil.Error):
        helper = psutil.Process(process.pid)
        while process.returncode is None:
            # On Windows, a virtual environment's python.exe starts the real one as its child.
            family = [helper, *(helper.children() if psutil.WINDOWS else ())]
            if sum(each.memory_info().rss for each in family) > most_bytes:
                process.kill()
            time.sleep(MEMORY_CHECK_S)


def _start(stderr: int | None = None) -> "subprocess.Popen[bytes]":
    """Start a helper at low priority, since even starting Python keeps a core busy for a while."""
    process = subprocess.Popen(
        COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=stderr
    )
    with suppress(psutil.Error):
        psutil.Process(process.pid).nice(LOW_PRIORITY)
    return process


class Watch(Generic[T]):
    """Calling it gives the latest result of `look`, which another process repeats."""

    def __init__(self, look: Callable[[], T], every_s: float, first: T | None = None) -> None:
        self._latest = look() if first is None else first
        threading.Thread(target=self._follow, args=(look, every_s), daemon=True).start()

    def __call__(self) -> T:
        return self._latest

    def _follow(self, look: Callable[[], T], every_s: float) -> None:
        while True:  # If the process fails, we keep its last result and start another.
            time.sleep(every_s)
            with suppress(Exception), _start(stderr=subprocess.DEVNULL) as process:
                assert process.stdin and process.stdout
                process.stdin.write(pickle.dumps((look, (), every_s)))
                process.stdin.close()
                while True:
                    self._latest = pickle.load(process.stdout)


def _work() -> None:
    """The helper process's main loop. Once the server is gone, its next write fails and ends it."""
    # Ctrl-C reaches this process too, and should end it without a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    work, args, every_s = pickle.load(sys.stdin.buffer)
    while True:
        sys.stdout.buffer.write(pickle.dumps(work(*args)))
        sys.stdout.buffer.flush()
        if every_s is None:
            return
        time.sleep(every_s)


if __name__ == "__main__":
    _work()
