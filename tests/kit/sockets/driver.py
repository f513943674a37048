"""The driver's back end at a real `kems` process, over real sockets and in real time."""

import time
from typing import Any, Self

from tests.kit.driver import Driver
from tests.kit.server import Server
from tests.kit.sockets import background
from tests.kit.sockets.phone import RealTime, SocketPhone


class SocketDriver(Driver[SocketPhone]):
    """`with` opens the host's screen and joins the people, and at its end hangs up every screen.

    The screens run in the background, so they go on beating while the caller is busy or blocked.
    """

    def __init__(self, server: Server, people: int | None = 4, **link: Any) -> None:
        """With `people=None`, not even the host's screen is opened."""
        self.server, self.timers = server, RealTime()
        self.screens: list[SocketPhone] = []
        """Every screen that has been connected."""
        self._people, self._link = people, link

    def __enter__(self) -> Self:
        if self._people is not None:
            self.seat(self.server.key, self._people, **self._link)
        return self

    def __exit__(self, *_error: object) -> None:
        background.run_all(screen.hang_up() for screen in self.screens)

    def new_screen(self, code: str | None, key: str | None, **link: Any) -> SocketPhone:
        """`link` may hold an `origin`, such as a relay's, and `polls=True` for no WebSocket."""
        link.setdefault("origin", self.server.origin)
        return SocketPhone(code=code or self.server.code, key=key, **link)

    def reconnect(self, *phones: SocketPhone) -> None:
        self.screens += [phone for phone in phones if phone not in self.screens]
        background.run_all(phone.dial() for phone in phones)

    def wait(self, for_ms: float) -> None:
        time.sleep(for_ms / 1000)

    def catch_up(self) -> None:
        shown = [screen for screen in self.screens if screen.views]
        for code in {screen.view.party.code for screen in shown}:  # Each table has its own clock.
            self._catch_up(code, [each for each in shown if each.view.party.code == code])

    def restart(self) -> None:
        self.server.restart()
        self.reconnect(self.host, *self.phones)

    def _catch_up(self, code: str, screens: list[SocketPhone]) -> None:
        """A screen for which nothing changed gets no view, but a later pulse shows as much."""
        newest_ms = max((each.view.now_ms for each in screens if each.connection), default=0)
        self.until(
            lambda: all(
                each.view.now_ms >= newest_ms or each.pulse_ms > newest_ms
                for each in screens
                if each.connection and each.view.party.code == code
            )
        )
