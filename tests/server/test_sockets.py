"""A real server's doors: origins, headers, limits, and clients that misbehave."""

import asyncio
import functools
from contextlib import AsyncExitStack, suppress

import aiohttp
import msgspec
import pytest

from kems.server import limits
from tests.kit.driver import ENDLESS_AND_STILL, kems_play
from tests.kit.relay import Relay
from tests.kit.server import Server
from tests.kit.sockets.driver import SocketDriver
from tests.kit.sockets.raw import SOCKET_PATH, UPGRADE, RawSocket, frame, open_poll

# No limit runs out or refills by itself, however slowly the test goes.
NO_HURRY = """
from kems.server import limits
limits.HELLO_WITHIN_MS, limits.WRONG_CODES = 600_000, (0, limits.WRONG_CODES[1])
"""
QUICK_TO_PING_AND_TO_CLOSE = """
from kems.server import limits
from kems.server.net import sockets
limits.HELLO_WITHIN_MS, sockets.PING_EVERY_S, sockets.PING_TIMEOUT_S = 500, 0.05, 600
"""
ALWAYS_COLLECTING = """
import gc, kems.server.cli
def finalize(depth):
    return depth and finalize(depth - 1)
gc.callbacks.append(lambda *_: finalize(10))
gc.set_threshold(5, 10**9)
"""


@pytest.fixture
def server():
    with Server(prelude=NO_HURRY) as server:
        printed = server.output
        yield server
        assert server.output == printed, "Nothing more is logged, so no token or key is."


@pytest.fixture
def driver(server):
    with SocketDriver(server) as driver:
        yield driver


def story(test):
    @functools.wraps(test)
    def run(**fixtures):
        asyncio.run(asyncio.wait_for(test(**fixtures), 120))

    return run


@story
async def test_other_origins_are_refused_and_pages_have_a_strict_policy(server):
    async with aiohttp.ClientSession(server.origin) as http:
        for origin, status in ((server.origin, 200), ("http://other.test", 400), ("null", 400)):
            opened = await http.get(f"{SOCKET_PATH}polling", headers={"Origin": origin})
            assert opened.status == status
        with pytest.raises(aiohttp.WSServerHandshakeError):
            await http.ws_connect(f"{SOCKET_PATH}websocket", origin="http://other.test")
        real, unreal = [await http.get(f"/join/{code}") for code in (server.code, "AAAA")]
        policy = real.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy and "*" not in policy
        assert await real.text() == await unreal.text()
        assert (await http.get(f"/qr/{server.code}.svg")).content_type == "image/svg+xml"
        guesses = [(await http.get("/qr/AAAA.svg")).status for _ in range(40)]
        assert guesses[0] == 404 and 429 in guesses
        assert (await http.get(f"/qr/{server.code}.svg")).status == 429


@story
async def test_the_hosts_routes_need_the_key_and_take_a_word_list(server, driver):
    words = [f"word{first}{second}" for first in "abcde" for second in "abcde"]
    order = {"name": "Mine", "words": words, "use": "alone"}
    async with aiohttp.ClientSession(server.origin) as http:

        def post(route, key=server.key, **body):
            return http.post(f"/host/{server.code}/{route}", headers={"X-Host-Key": key}, **body)

        for route in ("qr", "words", "list"):
            assert (await post(route, key="0" * 32, json=order)).status == 403
        assert (await (await post("words", data=",".join(words))).json())["words"] == words
        assert (await post("words", data=b"x" * 1_050_000)).status == 422
        assert (await post("qr", data="x" * 400)).status == 413
        assert (await post("list", data=b"\xff{")).status == 400
        driver.does(driver.host, "party", "choose_game", game="codenames")
        assert (await post("list", json=order)).status == 200
        driver.play_codenames()
        cards = driver.phones[0].view.game.board.cards
        assert sorted(card.word for card in cards) == words

        sent = msgspec.json.encode([screen.views for screen in driver.screens])
        saved = b"".join(path.read_bytes() for path in server.data.glob("kems.sqlite3*"))
        assert server.key.encode() not in sent
        assert not any(screen.token.encode() in sent + saved for screen in driver.screens)


def test_where_websockets_are_refused_a_phone_joins_by_polling(server):
    with Relay(server.port, websockets="refuse") as relay, SocketDriver(server, people=0) as driver:
        assert driver.join("Ada", origin=relay.origin).is_polling()


def test_the_game_plays_over_polling_alone(server):
    with SocketDriver(server, polls=True) as driver:
        driver.play_kems(**ENDLESS_AND_STILL)
        ada, bo, *_ = driver.phones
        card = kems_play(bo).slots[0].card
        driver.swap(ada)
        driver.catch_up()
        assert card in ada.view.game.own.hand and kems_play(bo).slots[0].card != card
        assert ada.is_polling() and bo.is_polling()


@story
async def test_a_goodbye_waits_for_the_next_poll(server):
    async with aiohttp.ClientSession(server.origin) as http:
        session = await open_poll(http)
        hello = frame("hello", {"code": "AAAA", "token": "0" * 32})
        await http.post(session, data=f"40\x1e{hello}")
        await asyncio.sleep(0.3)
        assert "no_such_table" in await (await http.get(session)).text()


@story
async def test_a_message_past_the_size_limit_is_refused_on_either_transport(server):
    large = frame("hello", "x" * limits.MESSAGE_BYTES)
    async with RawSocket(server.origin) as raw, aiohttp.ClientSession(server.origin) as http:
        await raw.send(large)
        assert await raw.next("reply") is None
        assert (await http.post(await open_poll(http), data=large)).status == 400


@story
async def test_past_the_connection_limit_comes_a_refusal_and_the_party_plays_on(server, driver):
    async with AsyncExitStack() as stack:
        for _ in range(limits.CONNECTIONS + 10):
            reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
            stack.callback(writer.close)
        assert b" 503 " in await reader.read()
        driver.does(driver.host, "kems", "start")


@story
async def test_sessions_that_hold_no_connection_are_limited_too():
    with Server(prelude=f"{NO_HURRY}\nlimits.CONNECTIONS = 5") as server:
        async with aiohttp.ClientSession(server.origin) as http:
            for _ in range(5):
                await open_poll(http)
            assert (await http.get(f"{SOCKET_PATH}polling")).status == 401


@story
async def test_a_socket_that_answers_pings_and_never_shakes_hands_is_closed():
    with Server(prelude=QUICK_TO_PING_AND_TO_CLOSE) as server:
        async with aiohttp.ClientSession(server.origin) as http:
            socket, pings = await http.ws_connect(f"{SOCKET_PATH}websocket"), 0
            async for message in socket:
                if message.data == "2":
                    pings += 1
                    await socket.send_str("3")
            assert pings and socket.closed


@story
async def test_each_packet_of_a_long_poll_is_answered_whatever_it_holds(server):
    odd = ["4", "40", "42[", "43[]", frame("disconnect", "x"), frame("connect", {})]
    async with aiohttp.ClientSession(server.origin) as http:
        session = await open_poll(http)
        await http.post(session, data="\x1e".join(["40", *odd * 20]))
        assert (await (await http.get(session)).text()).count("malformed") == len(odd) * 20


@story
async def test_a_client_that_says_goodbye_has_its_socket_closed(server):
    async with RawSocket(server.origin) as raw:
        await raw.hello(server.code, "0" * 32)
        await raw.send("41")
        await raw.send(frame("ask", None))
        assert await raw.next("reply") is None


PONG, EMPTY_MESSAGE = b"\x8a\x80\0\0\0\0", b"\x81\x81\0\0\0\0" + b"4"


@pytest.mark.parametrize("noise", [PONG, EMPTY_MESSAGE])
@story
async def test_a_flooder_that_reads_nothing_is_cut_off_while_the_others_play(server, driver, noise):
    async def flood():
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(UPGRADE)
        await reader.readuntil(b"\r\n\r\n")
        with suppress(OSError):
            for _ in range(1_000):
                writer.write(noise * 10_000)
                await writer.drain()
            raise AssertionError("60 MB were let in.")
        writer.close()

    await asyncio.gather(flood(), asyncio.to_thread(driver.play_kems))
    driver.does(driver.host, "kems", "finish")


@story
async def test_a_phone_that_stops_fetching_is_dropped_and_the_others_go_on(server, driver):
    async with aiohttp.ClientSession(server.origin) as http:
        session = await open_poll(http)
        await http.post(session, data="\x1e".join(["40", *["4"] * 200]))
        await http.post(session, data="\x1e".join(["4"] * 200))
        driver.play_kems()
        answer = await http.get(session)
        assert (await answer.text()).count("malformed") <= limits.UNSENT_MESSAGES + 1
        driver.does(driver.host, "kems", "finish")


@story
async def test_a_message_nested_too_deep_leaves_no_traceback_whenever_garbage_is_collected():
    with Server(prelude=ALWAYS_COLLECTING) as server:
        async with RawSocket(server.origin) as raw:
            await raw.hello(server.code, "0" * 32, None)
            for start in ('42["ask",', "4"):
                await raw.send(start + "[" * 8_000)
                assert (await raw.next("reply"))["refusal"]["code"] == "malformed"
        assert "Error" not in server.output
