"""The one module that knows eventlet: the listening socket, the timer loop and stopping."""

import os
import signal
import socket
import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from flask import Flask

from kems.server import limits

os.environ["EVENTLET_NO_GREENDNS"] = "yes"  # nothing is looked up, and it slows the start
with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # eventlet announces its maintenance mode on import
    import eventlet
    import eventlet.wsgi

ASYNC_MODE = "eventlet"
LONGEST_NAP_S = 0.02
IDLE_SOCKET_S = 30
BUSY = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"


class Listener:
    """A listening socket that turns Nagle off and refuses connections past the limit."""

    def __init__(self, host: str, port: int) -> None:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        # With SO_REUSEPORT, two servers would silently share one port.
        self._socket = eventlet.listen((host, port), family, backlog=256, reuse_port=False)
        self.port: int = self._socket.getsockname()[1]
        self.pool = eventlet.GreenPool(limits.CONNECTIONS + 1)

    def accept(self) -> tuple[Any, Any]:
        while True:
            connection, address = self._socket.accept()
            with suppress(OSError):
                if self.pool.running() < limits.CONNECTIONS:
                    # With Nagle on, a second small message waits about 40 ms.
                    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    return connection, address
                connection.send(BUSY)
            connection.close()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._socket, name)


def serve(
    listener: Listener, app: Flask, tick: Callable[[], float], ready: Callable[[], None]
) -> None:
    """Serve until interrupted. `tick` tells when it is next due, in ms of `time.perf_counter`."""
    stopping: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _frame: stopping.append(received))
    # In a green thread of its own, so that stopping never waits for a long poll.
    eventlet.spawn_n(
        eventlet.wsgi.server,
        listener,
        app,
        log=_Silence(),
        log_output=False,
        debug=False,
        custom_pool=listener.pool,
        socket_timeout=IDLE_SOCKET_S,
    )
    ready()
    while not stopping:
        wait_s = tick() / 1000 - time.perf_counter()
        eventlet.sleep(min(max(wait_s, 0.001), LONGEST_NAP_S))


class _Silence:
    """Request lines hold session ids, and a phone that drops off is no news."""

    def write(self, _text: str) -> None:
        pass
