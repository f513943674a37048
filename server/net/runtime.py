"""The one module that knows eventlet: the sockets, taking turns, the timer loop and stopping."""

import gc
import os
import signal
import socket
import sys
import time
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from math import inf
from typing import Any

from flask import Flask

from kems.server import limits
from kems.server.laptop import subprocesses

# We look up no names, and loading green DNS slows the start.
os.environ["EVENTLET_NO_GREENDNS"] = "yes"
with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # eventlet announces on import that it is deprecated
    import eventlet
    import eventlet.greenio
    import eventlet.hubs
    import eventlet.queue
    import eventlet.tpool
    import eventlet.wsgi

ASYNC_MODE = "eventlet"
LONGEST_NAP_MS = 500.0  # Ctrl-C is noticed between naps
IDLE_SOCKET_S = 30
PROCESSES_ASIDE = 2
READ_BYTES = 4_096
PIECES_PER_TURN = 48
# Each read is charged this much extra, because tiny frames cost far more than their size.
PIECE_COST_BYTES = 30
BUSY = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"


def now_ms() -> float:
    return time.perf_counter() * 1000


class _Connection(eventlet.greenio.GreenSocket):  # type: ignore[misc]
    """A socket that yields regularly, so that a client who never stops sending starves no other."""

    def __init__(self, accepted: socket.socket) -> None:
        super().__init__(accepted)
        self._unread = b""
        self._pieces = 0
        self._allowance = limits.Allowance(limits.WEBSOCKET_BYTES, now_ms())

    def recv(self, size: int, flags: int = 0) -> bytes:
        """Only WebSockets call this, several times a frame. One that sends too much is cut off."""
        if self._pieces >= PIECES_PER_TURN or not self._unread:
            cost, self._pieces = self._pieces * PIECE_COST_BYTES, 0
            if self._unread:
                eventlet.sleep(0)
            else:
                self._unread = self._read(flags)
                cost += len(self._unread)
            if not self._allowance.spend(now_ms(), cost):
                return b""
        self._pieces += 1
        piece, self._unread = self._unread[:size], self._unread[size:]
        return piece

    def _read(self, flags: int) -> bytes:
        """Wait for data, then read. Eventlet tries a read first, which is nearly always wasted."""
        try:
            eventlet.hubs.trampoline(
                self,
                read=True,
                timeout=self.gettimeout(),
                timeout_exc=TimeoutError,
                mark_as_closed=lambda: None,
            )
        except eventlet.hubs.IOClosed:
            return b""
        read: bytes = super().recv(READ_BYTES, flags)
        return read

    def recv_into(self, buffer: Any, size: int = 0, flags: int = 0) -> int:
        eventlet.sleep(0)
        received: int = super().recv_into(buffer, size, flags)
        return received


class Listener:
    """A listening socket that turns Nagle off and refuses connections past the limit."""

    def __init__(self, host: str, port: int) -> None:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        # With SO_REUSEPORT, two servers would silently share one port.
        self._socket = eventlet.listen((host, port), family, backlog=512, reuse_port=False)
        self.port: int = self._socket.getsockname()[1]
        self.pool = eventlet.GreenPool(limits.CONNECTIONS + 1)

    def accept(self) -> tuple[Any, Any]:
        while True:
            eventlet.sleep(0)
            try:
                accepted, address = self._socket.accept()
            # We may be out of file descriptors. If eventlet saw the error, it would stop listening
            # for good.
            except OSError:
                eventlet.sleep(0.05)
                continue
            with suppress(OSError):
                if self.pool.running() < limits.CONNECTIONS:
                    # With Nagle on, a second small message waits about 40 ms.
                    accepted.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    return _Connection(socket.socket(fileno=accepted.detach())), address
                accepted.send(BUSY)
            accepted.close()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._socket, name)


class Alarm:
    """The timer loop's sleep, which a message can cut short. Times are those of `now_ms`."""

    def __init__(self) -> None:
        self._due_ms = -inf
        self._bell = eventlet.queue.LightQueue()

    def ring_by(self, due_ms: float) -> None:
        if due_ms < self._due_ms:
            self._due_ms = due_ms
            self._bell.put(None)

    def sleep_until(self, due_ms: float) -> None:
        self._due_ms = min(due_ms, now_ms() + LONGEST_NAP_MS)
        eventlet.sleep(0)
        while (left_ms := self._due_ms - now_ms()) > 0:
            with suppress(eventlet.queue.Empty):
                self._bell.get(timeout=left_ms / 1000)
        self._due_ms = -inf


def in_subprocess(work: Callable[..., Any], *args: object) -> Any:
    """Run `work` in another process. Only the calling request waits for it."""
    eventlet.tpool.set_num_threads(PROCESSES_ASIDE)
    return eventlet.tpool.execute(subprocesses.run, work, *args)


def serve(
    listener: Listener,
    app: Flask,
    alarm: Alarm,
    tick: Callable[[], float],
    ready: Callable[[], None],
) -> None:
    """Serve until interrupted. `tick` returns the time at which to call it again."""
    stopping: list[int] = []
    # Closing the terminal's window also stops the server, unless SIGHUP is ignored, as by nohup.
    hang_up = getattr(signal, "SIGHUP", signal.SIGTERM)
    is_ignored = signal.getsignal(hang_up) == signal.SIG_IGN
    for number in (signal.SIGINT, signal.SIGTERM, *([] if is_ignored else [hang_up])):
        signal.signal(number, lambda received, _frame: stopping.append(received))
    _allow_enough_files()

    def application(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        eventlet.sleep(0)  # One read can bring many requests, so let others run between them.
        # Deflating costs each phone a few hundred KB, and saves little on messages this small.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        environ["wsgi.errors"] = _Silence()
        return app(environ, start_response)

    # The server has its own green thread, so that stopping never waits for a long poll.
    eventlet.spawn_n(
        eventlet.wsgi.server,
        listener,
        application,
        log=_Silence(),
        log_output=False,
        debug=False,
        protocol=_Protocol,
        custom_pool=listener.pool,
        socket_timeout=IDLE_SOCKET_S,
    )
    ready()
    # Otherwise every full garbage collection walks the libraries' objects, and delays play.
    gc.freeze()
    while not stopping:
        alarm.sleep_until(tick())


def _allow_enough_files() -> None:
    """Raise the limit on open files, which is only 256 by default on macOS."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < limits.CONNECTIONS + 100:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (limits.CONNECTIONS + 100, hard))


class _Protocol(eventlet.wsgi.HttpProtocol):  # type: ignore[misc]
    """Logs nothing for a request that is not HTTP, or for a phone that drops off mid-request."""

    def handle(self) -> None:
        with suppress(OSError, EOFError, ValueError):
            super().handle()

    def log_message(self, *_message: object) -> None:
        pass


class _Silence:
    """A log that discards everything, because request lines contain session ids."""

    def write(self, _text: str) -> None:
        pass
