"""Socket.IO, set up for a game in which milliseconds count, and wired to the door.

The library keeps the transports and the handshake. Events go straight between its packets and the
door: that costs less, and leaves no packet that is not counted and checked.
"""

import logging
from typing import Any

import msgspec
from engineio.packet import MESSAGE, Packet
from engineio.payload import Payload
from flask import Flask
from flask_socketio import SocketIO

from kems.server import limits
from kems.server.door import Door

PING_EVERY_S = 4
PING_TIMEOUT_S = 6
PACKETS_PER_POLL = 256  # the default of 16 silently drops a slow phone's whole batch
LINGER_STEPS, LINGER_STEP_S = 100, 0.05

# Socket.IO's packet types, as the first character of a message.
CONNECTS, DISCONNECT, EVENT = ("0", "0{}"), "1", "2"

_decode_event = msgspec.json.Decoder(tuple[str, Any]).decode
_log = logging.getLogger("kems")


class Sockets:
    """The tables' `Sender`. Sending only queues, so a table is never interrupted midway."""

    def __init__(self, async_mode: str) -> None:
        self._async_mode = async_mode
        self._sessions: dict[str, Any] = {}
        self._handshaking: set[str] = set()

    def attach(self, app: Flask, door: Door) -> None:
        Payload.max_decode_packets = PACKETS_PER_POLL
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
            "logger": quiet,
            "engineio_logger": quiet,
        }
        extension: Any = SocketIO(app, **options)
        self._door, self._engine = door, extension.server.eio
        self._library = dict(self._engine.handlers)
        self._engine.on("connect", self._on_open)
        self._engine.on("disconnect", self._on_close)
        self._engine.on("message", self._on_message)
        # After a bad poll, the library's own would wait for ever for the client to read on.
        self._engine.disconnect = self.drop

    def send(self, connection: str, event: str, message: msgspec.Struct) -> None:
        session = self._sessions.get(connection)
        if session is None:
            return
        if session.queue.qsize() > limits.UNSENT_MESSAGES:
            self.drop(connection)
        else:
            session.send(Packet(MESSAGE, EVENT + msgspec.json.encode((event, message)).decode()))

    def drop(self, connection: str) -> None:
        if session := self._sessions.pop(connection, None):
            self._engine.start_background_task(self._hang_up, connection, session)

    def _hang_up(self, connection: str, session: Any) -> None:
        self._door.close(connection)
        # A closed session answers no poll, so the last words would be lost.
        for _ in range(LINGER_STEPS):
            if session.closed or session.queue.empty():
                break
            self._engine.sleep(LINGER_STEP_S)
        session.close(wait=False)

    def _on_open(self, connection: str, environ: dict[str, Any]) -> bool:
        if len(self._sessions) >= limits.CONNECTIONS:
            return False
        self._library["connect"](connection, environ)
        self._sessions[connection] = self._engine.sockets[connection]
        self._handshaking.add(connection)
        self._door.open(connection, environ.get("REMOTE_ADDR", ""))
        return True

    def _on_close(self, connection: str, reason: str) -> None:
        self._library["disconnect"](connection, reason)
        self._sessions.pop(connection, None)
        self._handshaking.discard(connection)
        # A send can be what notices the loss, so the table hears of it afterwards.
        self._engine.start_background_task(self._door.close, connection)

    def _on_message(self, connection: str, data: object) -> None:
        if connection in self._handshaking and data in CONNECTS:
            self._handshaking.remove(connection)
            self._library["message"](connection, data)
        elif data == DISCONNECT:
            self.drop(connection)
        else:
            try:
                self._door.receive(connection, *_read_event(data))
            except Exception:  # the library would swallow it
                _log.exception("Error at the door")


def _read_event(data: object) -> tuple[str, object]:
    """Whatever is not one event with one payload gets a name that the door refuses."""
    if isinstance(data, str) and data.startswith(EVENT):
        try:
            return _decode_event(data[1:])
        except (ValueError, RecursionError):
            pass
    return "", None
