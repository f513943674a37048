"""Send malformed and out-of-turn messages to a real server, in the middle of each game.

Each must be refused with a code, nothing may be printed, and the saved game must stay as it was.
"""

import asyncio
from collections import Counter
from contextlib import suppress
from random import Random
from typing import Any

import aiohttp

from tests.kit import junk
from tests.kit.driver import ENDLESS_AND_STILL
from tests.kit.saved import saved_parts
from tests.kit.server import Server
from tests.kit.sockets.driver import SocketDriver
from tests.kit.sockets.raw import UPGRADE, RawSocket, frame, open_poll

BATCH = 36  # within one connection's allowance of asks, so that the rules see them all
# These follow who is connected and what time it is, whatever is sent.
NOT_THE_GAME = {"asks", "clock_ms", "played_s", "present", "absences", "grip_due_ms"}
ANYONES = {"join", "ask_for_seat", "ask_to_show", "open_practice"}
A_PLAYERS = {"ask_for_seat", "remove", "stand_in", "replace", "borrow", "open_practice"}
A_PLAYERS |= {"rename", "choose_face", "saw_sign"}


def send_junk(messages: int, seed: object = 0) -> Counter[str]:
    """How many were refused with each code."""
    rng, refusals = Random(f"junk/{seed}"), Counter[str]()
    for number, game in enumerate(("kems", "codenames"), 1):
        with Server() as server:
            printed = server.output
            with SocketDriver(server) as driver:
                roles = _set_the_scene(driver, game)
            before = _game_in(saved_parts(server.data))
            while refusals.total() < messages * number / 2:
                token, key, actions = rng.choice(roles)
                refusals += asyncio.run(_send_batch(server, token, key, actions, rng))
                asyncio.run(_send_undecodable(server, rng))
                assert _game_in(saved_parts(server.data)) == before, "The game changed."
                assert server.output == printed, server.output.removeprefix(printed)
    return refusals


def _set_the_scene(driver: SocketDriver, game: str) -> list[tuple[str, str | None, Any]]:
    """A game with no timer running, and for each sender the actions that are not theirs to give."""
    if game == "kems":
        driver.play_kems(**ENDLESS_AND_STILL)
        driver.does(driver.host, "kems", "pause")
        idle = driver.phones[-1]
    else:
        driver.start_codenames()
        idle = next(phone for phone in driver.phones if not phone.view.game.may)
    # A player who is alone at the table leads it, and may then give a leader's actions.
    leaders = {"start", "stop", "configure", "new_board", "pause", "play_on", "finish"}
    leaders |= {"add_bots", "set_bot_level", "name_leader", "check_room"}
    other_game = [action for action in junk.ACTIONS if action[0] not in (game, "party")]
    return [
        ("0" * 32, None, [action for action in junk.ACTIONS if action[1] not in ANYONES]),
        (idle.token, None, [o for o in junk.ACTIONS if o[1] not in A_PLAYERS | leaders]),
        (driver.host.token, driver.host.key, other_game),
    ]


async def _send_batch(
    server: Server, token: str, key: str | None, actions: Any, rng: Random
) -> Counter[str]:
    refusals = Counter[str]()
    async with RawSocket(server.origin) as raw:
        first_id = (await raw.hello(server.code, token, key))["last_ask"] + 1
        asks = {id_: junk.ask(rng, id_, actions) for id_ in range(first_id, first_id + BATCH)}
        for ask_id, ask in asks.items():
            out_of_turn = frame("ask", ask)
            malformed = frame(*junk.malformed(rng, ask_id))
            await raw.send(rng.choice([out_of_turn, malformed, junk.broken_frame(rng, ask_id)]))
        for _ in range(BATCH):
            reply = await raw.next("reply")
            assert reply and reply["refusal"], f"Not refused: {reply and asks.get(reply['id'])}"
            assert reply["refusal"]["code"] != "server_error", server.output
            refusals[reply["refusal"]["code"]] += 1
    return refusals


async def _send_undecodable(server: Server, rng: Random) -> None:
    """Bytes that are no packet: as a frame, a poll, or where a request or a frame should be."""
    noise = rng.randbytes(rng.randint(1, 300))
    with suppress(OSError, aiohttp.ClientError):
        match rng.randrange(4):
            case 0:
                async with RawSocket(server.origin) as raw:
                    await raw.send(rng.choice(junk.UNDECODABLE))
            case 1:
                async with aiohttp.ClientSession(server.origin) as http:
                    session = await open_poll(http)
                    body = rng.choice([noise, rng.choice(junk.UNDECODABLE).encode()])
                    await http.post(session, data=body)
                    await http.post(session, data="1")
            case kind:
                reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
                if kind == 2:
                    writer.write(UPGRADE)
                    await reader.readuntil(b"\r\n\r\n")
                writer.write(noise)
                writer.write_eof()
                await reader.read()
                writer.close()


def _game_in(saved: Any) -> Any:
    if isinstance(saved, dict):
        return {name: _game_in(part) for name, part in saved.items() if name not in NOT_THE_GAME}
    return list(map(_game_in, saved)) if isinstance(saved, list) else saved
