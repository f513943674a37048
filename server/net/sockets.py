"""Flask-SocketIO, set up for a game in which milliseconds count, and wired to `Connections`.

Only its public interface is used here. What that cannot do is in sessions.py.
"""

import gc
import logging
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import msgspec
from flask import Flask
from flask_socketio import SocketIO
from socketio.packet import EVENT, Packet

from kems.server import limits
from kems.server.net.connections import Connections
from kems.server.net.sessions import CONNECTION, HANDSHAKES, Sessions

PING_EVERY_S = 10  # Pings only free dead sockets. The beats tell us who is away.
PING_TIMEOUT_S = 6
GOODBYE = "1"

_log = logging.getLogger("kems")


def _decoder(shape: Any) -> Callable[[str], Any]:
    decoder = msgspec.json.Decoder(shape)

    def decode(text: str) -> Any:
        # Deeply nested JSON fills the stack. If Python 3.11 collected garbage at that depth, the
        # finalizers would fail.
        gc.disable()
        try:
            return decoder.decode(text)
        except RecursionError:
            raise ValueError("nested too deep") from None
        finally:
            gc.enable()

    return decode


_JSON = SimpleNamespace(
    dumps=lambda value, **_: msgspec.json.encode(value).decode(), loads=_decoder(Any)
)
_decode_event = _decoder(tuple[str, Any])


class _Packet(Packet):  # type: ignore[misc]
    """Routes every event to one handler. The library would drop a broken one uncounted."""

    uses_binary_events = False

    def decode(self, encoded_packet: object) -> None:
        if encoded_packet in (*HANDSHAKES, GOODBYE):
            super().decode(encoded_packet)
            return
        # If decoding fails, `Connections` counts and refuses this empty event.
        self.data = ["message", "", None]
        if isinstance(encoded_packet, str) and encoded_packet.startswith(str(EVENT)):
            try:
                self.data = ["message", *_decode_event(encoded_packet[1:])]
            except ValueError:
                return


class Sockets:
    """The tables' `Sender`. Sending only queues, so a table is never interrupted midway."""

    def __init__(self, async_mode: str) -> None:
        self._async_mode = async_mode

    def attach(self, app: Flask, connections: Connections) -> None:
        # The libraries log every odd request that a client sends, some with a traceback.
        quiet = logging.getLogger("kems.sockets")
        quiet.disabled = True
        options: dict[str, Any] = {
            "async_mode": self._async_mode,
            "async_handlers": False,  # keeps one phone's messages in order
            "ping_interval": PING_EVERY_S,
            "ping_timeout": PING_TIMEOUT_S,
            "max_http_buffer_size": limits.MESSAGE_BYTES,
            "http_compression": False,
            "serializer": _Packet,
            "json": _JSON,
            "logger": quiet,
            "engineio_logger": quiet,
        }
        extension: Any = SocketIO(app, **options)
        # We use the server directly, because the extension's `on` builds a Flask request for each
        # message.
        server = extension.server
        self._server, self._sessions = server, Sessions(server.eio, connections)

        def connection_of(sid: str) -> str:
            return str(server.get_environ(sid)[CONNECTION])

        def receive(sid: str, event: str, payload: object) -> None:
            try:
                connections.receive(connection_of(sid), event, payload)
            except Exception:  # The library would hide the error, since its logger is off.
                _log.exception("Error in a connection")

        server.on("connect", lambda sid, *_: server.enter_room(sid, connection_of(sid)))
        server.on("message", receive)
        server.on("disconnect", lambda sid, _reason: self.drop(connection_of(sid)))

    def send(self, connection: str, event: str, message: msgspec.Struct) -> None:
        if self._sessions.keeps_up(connection):
            self._server.emit(event, message, to=connection)
        else:
            self.drop(connection)

    def drop(self, connection: str) -> None:
        self._sessions.drop(connection)
