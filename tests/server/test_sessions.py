"""Why server/net/sessions.py exists, shown on the bare library.

When one of these fails the library has changed: see whether its public interface now does the job.
"""

import json
import threading

import pytest
from engineio.payload import Payload
from flask import Flask
from flask_socketio import SocketIO

from tests.kit.sockets.phone import LIBRARYS_PACKETS_PER_POLL
from tests.kit.sockets.raw import SOCKET_PATH, frame

POLL = f"{SOCKET_PATH}polling"


class Bare:
    """One polling session, and all that the public interface tells of it."""

    def __init__(self):
        app, self.heard = Flask(__name__), []
        self.server = SocketIO(
            app, async_mode="threading", async_handlers=False, monitor_clients=False
        ).server
        self.server.on("connect", lambda sid, *_: self.heard.append(sid))
        self.server.on("*", lambda event, *_: self.heard.append(event))
        self.http = app.test_client()
        self.path = f"{POLL}&sid={json.loads(self.http.get(POLL).text[1:])['sid']}"

    def post(self, *packets):
        return self.http.post(self.path, data="\x1e".join(packets)).status_code

    def shake_hands(self):
        self.post("40")
        self.http.get(self.path)
        return self.heard.pop()


@pytest.fixture
def bare():
    return Bare()


def test_nothing_is_told_of_a_session_or_its_packets_before_the_handshake(bare):
    assert (bare.post(frame("beat", 1)), bare.heard) == (200, [])


def test_nothing_is_told_of_an_empty_packet_or_a_second_handshake(bare):
    bare.shake_hands()
    assert (bare.post("4", "40", frame("beat", 1)), bare.heard) == (200, ["beat"])


def test_any_number_of_messages_wait_for_a_client(bare):
    sid = bare.shake_hands()
    for _ in range(5_000):
        bare.server.emit("view", to=sid)
    assert bare.http.get(bare.path).text.count("view") == 5_000


def test_a_client_that_was_disconnected_keeps_its_session(bare):
    bare.server.disconnect(bare.shake_hands())
    assert bare.post("40") == 200 and len(bare.heard) == 1


def test_the_answer_to_a_bad_poll_waits_for_the_client_to_read_on(bare):
    bare.shake_hands()
    [session] = bare.server.eio.sockets.values()
    waited = threading.Event()
    session.queue.join = waited.set  # or this test would never end
    assert bare.post("7") == 400 and waited.is_set() and session.queue.unfinished_tasks


def test_a_poll_of_17_packets_is_dropped_whole(bare, monkeypatch):
    monkeypatch.setattr(Payload, "max_decode_packets", LIBRARYS_PACKETS_PER_POLL)
    bare.shake_hands()
    for count in (16, 17):
        assert bare.post(*[frame("beat", 1)] * count) == 200
    assert len(bare.heard) == 16
