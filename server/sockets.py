"""Socket.IO, set up for a game in which milliseconds count, and wired to the door."""

import logging
from typing import Any

import msgspec
from engineio.payload import Payload
from flask import Flask
from flask_socketio import SocketIO

from kems.server import limits
from kems.server.door import Door

PING_EVERY_S = 4
PING_TIMEOUT_S = 6
PACKETS_PER_POLL = 256  # the default of 16 silently drops a slow phone's whole batch
MESSAGES_PER_TURN = 16


class _Json:
    @staticmethod
    def dumps(value: object, **_options: object) -> str:
        return msgspec.json.encode(value).decode()

    @staticmethod
    def loads(text: str) -> Any:
        return msgspec.json.decode(text)


class Sockets:
    """The tables' `Sender`. Sending only queues, so a table is never interrupted midway."""

    def __init__(self, async_mode: str) -> None:
        Payload.max_decode_packets = PACKETS_PER_POLL
        # The libraries log every odd packet that a client sends, some with a traceback.
        quiet = logging.getLogger("kems.sockets")
        quiet.disabled = True
        self._options: dict[str, Any] = {
            "async_mode": async_mode,
            "async_handlers": False,  # keeps one phone's messages in order
            "ping_interval": PING_EVERY_S,
            "ping_timeout": PING_TIMEOUT_S,
            "max_http_buffer_size": limits.MESSAGE_BYTES,
            "http_compression": False,
            "json": _Json,
            "logger": quiet,
            "engineio_logger": quiet,
        }
        self._transports: dict[str, Any] = {}
        self._received = 0

    def attach(self, app: Flask, door: Door) -> None:
        self._door = door
        # Handlers go on the inner server: a Flask context per message would double its cost.
        extension: Any = SocketIO(app, **self._options)
        self._server = extension.server
        self._server.on("connect", self._on_connect)
        self._server.on("disconnect", self._on_disconnect)
        self._server.on("*", self._on_message)

    def send(self, connection: str, event: str, message: msgspec.Struct) -> None:
        socket = self._transports.get(connection)
        if socket is None:
            return
        if socket.queue.qsize() > limits.UNSENT_MESSAGES:
            self.drop(connection)
        else:
            self._server.emit(event, message, to=connection)

    def drop(self, connection: str) -> None:
        if socket := self._transports.pop(connection, None):
            self._server.start_background_task(socket.close, wait=False)

    def _on_connect(self, connection: str, environ: dict[str, Any], _auth: object) -> None:
        transport_id = self._server.manager.eio_sid_from_sid(connection, "/")
        self._transports[connection] = self._server.eio.sockets[transport_id]
        self._door.open(connection, environ.get("REMOTE_ADDR", ""))

    def _on_disconnect(self, connection: str, _reason: object) -> None:
        self._transports.pop(connection, None)
        # A send can be what notices the loss, so the table hears of it afterwards.
        self._server.start_background_task(self._door.close, connection)

    def _on_message(self, event: str, connection: str, *payload: object) -> None:
        self._door.receive(connection, event, payload[0] if len(payload) == 1 else None)
        self._received += 1
        if self._received % MESSAGES_PER_TURN == 0:
            # A socket that always has more to read would otherwise never let another be served.
            self._server.sleep(0)
