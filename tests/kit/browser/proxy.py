"""Gives the made-up host name to a browser that has no flag for it."""

import asyncio
from contextlib import suppress

from tests.kit.browser.chromium import HOST_NAME
from tests.kit.relay import Relay, _Connection

NO_LOGIN = b"\x05\x00"
CONNECT_BY_NAME = b"\x05\x01\x00\x03" + bytes([len(HOST_NAME)]) + HOST_NAME.encode()
CONNECTED = b"\x05\x00\x00\x01" + bytes(6)


class NameProxy(Relay):
    """A SOCKS 5 proxy that takes that name to loopback, and hangs up on every other."""

    def __init__(self) -> None:
        super().__init__(target_port=0)

    async def _relay(self, connection: _Connection, from_phone: asyncio.StreamReader) -> None:
        to_phone = connection.writers[0]
        with suppress(OSError, EOFError):
            _version, login_methods = await from_phone.readexactly(2)
            await from_phone.readexactly(login_methods)
            to_phone.write(NO_LOGIN)
            for expected in CONNECT_BY_NAME:
                if await from_phone.readexactly(1) != bytes([expected]):
                    return
            self._target_port = int.from_bytes(await from_phone.readexactly(2))
            to_phone.write(CONNECTED)
            await super()._relay(connection, from_phone)
