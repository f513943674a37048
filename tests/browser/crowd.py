"""Guests on bare sockets, who fill a room at no cost in browsers."""

import asyncio
from threading import Thread

from tests.browser.saved import token_of
from tests.kit.driver import game_on
from tests.kit.sockets.evening import LiveEvening
from tests.kit.sockets.phone import LivePhone


class Crowd:
    """On a thread, since the browser keeps this one's event loop."""

    def __init__(self, server):
        self._server, self._loop = server, asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever)
        self.phones = {}

    def __enter__(self):
        self._thread.start()
        self._evening = LiveEvening(self._server, origins=[])
        self.phones["host"] = self._evening.host
        self._run(self._evening.connect())
        return self

    def __exit__(self, *_error):
        self.go(*self.phones)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def game(self):
        return game_on(self.phones["host"])

    def come(self, *names):
        """Each takes the seat that was saved under that name, or else joins."""
        for name in names:
            phone = self.phones[name] = LivePhone(self._server.origin, self._server.code)
            phone.token = token_of(name)
            self._run(phone.connect())
            if phone.view.device.player is None:
                self.does(name, "party", "join", name=name)

    def go(self, *names):
        for name in names:
            self._run(self.phones.pop(name).disconnect())

    def does(self, who, to, action, /, **args):
        self._run(self._evening.does(self.phones[who], to, action, **args))

    def race(self, slot, *names):
        """All touch that card at once."""

        async def touch_together():
            placement = {"placement": self.game["match"]["play"]["slots"][slot]["id"]}
            phones = [self.phones[name] for name in names]
            await asyncio.gather(*(each.ask_and_wait("kems", "take", placement) for each in phones))

        self._run(touch_together())

    def _run(self, steps):
        return asyncio.run_coroutine_threadsafe(steps, self._loop).result()
