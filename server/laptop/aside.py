"""Slow work, done in another process so that no table waits for it.

A thread would not do: it shares Python's lock, and psutil on Windows holds that for a whole scan.
"""

import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

import psutil

T = TypeVar("T")

COMMAND = (sys.executable, "-P", "-m", "kems.server.laptop.aside")
LONGEST_S = 120
LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)  # the name is Windows' alone


def run(work: Callable[..., T], *args: object) -> T:
    """It blocks, so call it from a thread. `work` is a module's own function."""
    order = pickle.dumps((work, args, None))
    with _start() as process:
        try:
            answer, _ = process.communicate(order, LONGEST_S)
        finally:
            process.kill()
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, COMMAND)
    result: T = pickle.loads(answer)
    return result


def _start(stderr: int | None = None) -> "subprocess.Popen[bytes]":
    """It gives way to the server at once, since just starting Python takes a core for a while."""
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
        while True:  # if the process fails, the last result stands until a new one has another
            time.sleep(every_s)
            with suppress(Exception), _start(stderr=subprocess.DEVNULL) as process:
                assert process.stdin and process.stdout
                process.stdin.write(pickle.dumps((look, (), every_s)))
                process.stdin.close()
                while True:
                    self._latest = pickle.load(process.stdout)


def _work() -> None:
    """It ends by itself once the server is gone, when it cannot write."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C reaches it too, and needs no traceback
    work, args, every_s = pickle.load(sys.stdin.buffer)
    while True:
        sys.stdout.buffer.write(pickle.dumps(work(*args)))
        sys.stdout.buffer.flush()
        if every_s is None:
            return
        time.sleep(every_s)


if __name__ == "__main__":
    _work()
