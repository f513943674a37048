"""A real server whose clock a test moves, so that no test waits for a timer or loses a race to one.

Time passes as usual, since the phones' clocks do. But a game's timer runs out only once the test
has moved the clock past it. No silence makes a phone away or the server asleep, and no touch is too
old to be played.
"""

import multiprocessing
import os
import sys
import time
from math import inf
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

import psutil
from flask import Flask
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from kems.engine.arbiter import link, pulses, queue, table_clock, timeline
from kems.engine.arbiter.clock import PhoneClock
from tests.kit.server import Server

DAY_S = 24 * 60 * 60
HOUR_MS = 60 * 60 * 1000
WAITS_FOR_EVERY_PHONE = """
from kems.engine.arbiter import link, queue
link.CAP_MS = queue.CAP_MS = 60_000
"""
"""A prelude for a test of a race, in which no touch may be too late for the server."""
REFUSES_STALE_TOUCHES = f"""
from kems.engine.arbiter import queue
queue.STALE_MS = {queue.STALE_MS}
"""
"""A prelude that brings back the real limit on a touch's age."""


class ClockedServer(Server):
    """It is forked from a process that has imported Kems, which spares most of a start."""

    days_ahead = 0
    """How far the date is moved, from the next start on."""

    def pass_time(self, ms: float) -> None:
        """Returns once every timer that came due has run out."""
        self._get(f"/test/pass-time/{round(ms)}")

    def count_screens(self) -> int:
        return int(self._get("/test/screens"))

    def kill(self) -> None:
        self._forked.kill()
        self._forked.join()

    def _get(self, path: str) -> bytes:
        with build_opener(ProxyHandler({})).open(self.origin + path) as response:
            return bytes(response.read())

    def _launch(self, flags: list[str], environment: dict[str, str]) -> None:
        method = "spawn" if sys.platform == "win32" else "forkserver"
        forks: Any = multiprocessing.get_context(method)
        forks.set_forkserver_preload(["kems.server.cli", __name__])
        order = (flags, environment, self._log, self._prelude, self.days_ahead)
        self._forked: multiprocessing.Process = forks.Process(target=_serve, args=order)
        self._forked.start()

    def _exit_status(self) -> int | None:
        return self._forked.exitcode


def _serve(flags: list[str], variables: dict[str, str], log: Path, prelude: str, days: int) -> None:
    """Runs in the server's process."""
    from kems.server.cli import main

    with log.open("ab") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    os.environ.clear()
    os.environ.update(variables)
    sys.argv = ["kems", *flags]
    _be_patient()
    _take_over_the_clock(days)
    exec(prelude, {})
    sys.exit(main())


def _be_patient() -> None:
    """A busy machine may starve a page or the server, and that must not change the game."""
    from kems.server.laptop import subprocesses
    from kems.server.net import sockets

    timeline.AWAY_MS = table_clock.SLEEP_MS = queue.STALE_MS = HOUR_MS
    link.FIRST_MEASURED_MS = 0  # Otherwise a phone whose first messages were slow is refused.
    sockets.PING_TIMEOUT_S = DAY_S  # Otherwise moving the clock during a ping drops that socket.
    # At low priority, the process that reads a word list gets almost no time beside busy browsers.
    subprocesses.LOW_PRIORITY = psutil.Process().nice()
    # Quick pulses only sharpen a clock by a millisecond or two, and keep the browser busy.
    pulses.SETTLING_PULSE_MS = pulses.JITTERY_PULSE_MS = 4 * pulses.GRID_MS
    pulses.SETTLING_BEAT_MS = 100


def _take_over_the_clock(days_ahead: int) -> None:
    from kems.server.cli import command
    from kems.server.net import runtime

    real_ms, real_s = runtime.now_ms, time.time
    follow, make_app = timeline.Timeline.follow, command.make_app  # type: ignore[attr-defined]
    ahead_ms, moved_to_ms = 0.0, -inf

    def follow_with_timer_held(
        self: timeline.Timeline[Any], step: Any, seated: Any, deadline_ms: float | None, *rest: Any
    ) -> None:
        is_due = deadline_ms is not None and self.clock.to_steady(deadline_ms) <= moved_to_ms
        follow(self, step, seated, deadline_ms if is_due else None, *rest)

    def make_app_with_clock(connections: Any, *rest: Any) -> Flask:
        app, controls, tables = make_app(connections, *rest), Flask(__name__), connections.tables

        @controls.get("/screens")
        def count_screens() -> str:
            return str(sum(len(table.screens) for table in tables.by_code.values()))

        @controls.get("/pass-time/<int:ms>")
        def pass_time(ms: int) -> str:
            nonlocal ahead_ms, moved_to_ms
            ahead_ms += ms
            moved_to_ms = runtime.now_ms()
            for table in tables.by_code.values():
                # The phones' clocks have not moved, so they are measured afresh.
                for phone in table.timeline.links.values():
                    phone.clock = PhoneClock(known_one_way_ms=0)
                table.advance()
                table.reseat()
                tables.guard(table, table.tick)
            while any(
                each.screens and each.timeline.is_waiting() for each in tables.by_code.values()
            ):
                runtime.Alarm().sleep_until(runtime.now_ms() + 5)
            return ""

        both = DispatcherMiddleware(app.wsgi_app, {"/test": controls})
        app.wsgi_app = both  # type: ignore[method-assign]
        return app

    runtime.now_ms = lambda: real_ms() + ahead_ms
    time.time = lambda: real_s() + ahead_ms / 1000 + days_ahead * DAY_S
    timeline.Timeline.follow = follow_with_timer_held  # type: ignore[method-assign,assignment]
    command.make_app = make_app_with_clock  # type: ignore[attr-defined,assignment]
