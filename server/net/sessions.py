"""The only module that uses a library's internals: Engine.IO's sessions, under Socket.IO.

The limits need five things that Socket.IO's public interface does not give:

1. Noticing a session that never sends a handshake. It would stay for as long as it answered pings.
2. Noticing an empty packet, a second handshake, or a packet before the handshake. None of them
   would count towards the rate limit.
3. The number of messages that are waiting to be sent to a screen. That queue has no bound.
4. Closing a session. Socket.IO's `disconnect` leaves it open, and Engine.IO's waits for ever
   for a client that does not read. Engine.IO calls that itself after a bad poll.
5. Accepting more than 16 packets in a poll. A slow phone's whole batch would be dropped, although
   the answer is HTTP 200.

tests/server/test_sessions.py shows each gap in the library, and fails when the library fixes one.
tests/server/test_sockets.py fails when the internals that are used here change.
"""

from typing import Any

from engineio.payload import Payload

from kems.server import limits
from kems.server.net.connections import Connections

CONNECTION = "kems.connection"  # This key holds a session's id in its WSGI environment.
HANDSHAKES = ("0", "0{}")
PACKETS_PER_POLL = 256
LINGER_STEPS, LINGER_STEP_S = 100, 0.05


class Sessions:
    def __init__(self, engine: Any, connections: Connections) -> None:
        self._engine, self._connections, self._library = engine, connections, dict(engine.handlers)
        self._open: dict[str, Any] = {}
        self._handshaking: set[str] = set()
        engine.on("connect", self._on_open)
        engine.on("message", self._on_packet)
        engine.on("disconnect", self._on_close)
        engine.disconnect = self.drop
        Payload.max_decode_packets = PACKETS_PER_POLL

    def keeps_up(self, connection: str) -> bool:
        session = self._open.get(connection)
        return session is not None and session.queue.qsize() <= limits.UNSENT_MESSAGES

    def drop(self, connection: str) -> None:
        # This may be called in the middle of a table's send, so the table is told later.
        if session := self._open.pop(connection, None):
            self._engine.start_background_task(self._hang_up, connection, session)

    def _hang_up(self, connection: str, session: Any) -> None:
        self._connections.close(connection)
        # A closed session answers no poll, so first give its last messages time to leave.
        for _ in range(LINGER_STEPS):
            if session.closed or session.queue.empty():
                break
            self._engine.sleep(LINGER_STEP_S)
        session.close(wait=False)

    def _on_open(self, connection: str, environ: dict[str, Any]) -> bool:
        if len(self._open) >= limits.CONNECTIONS:
            return False
        self._library["connect"](connection, environ | {CONNECTION: connection})
        self._open[connection] = self._engine.sockets[connection]
        self._handshaking.add(connection)
        self._connections.open(connection, environ.get("REMOTE_ADDR", ""))
        return True

    def _on_packet(self, connection: str, packet: object) -> None:
        if packet and (packet in HANDSHAKES) == (connection in self._handshaking):
            self._handshaking.discard(connection)
            self._library["message"](connection, packet)
        else:
            self._connections.receive(connection, "", None)

    def _on_close(self, connection: str, reason: str) -> None:
        self._library["disconnect"](connection, reason)
        self._handshaking.discard(connection)
        self.drop(connection)
