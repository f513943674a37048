"""The driver's back end with real pages, at a server on a plain-http host name.

`open`, `visitor`, `phone` and `table` give pages. `come` fills the room with guests on bare
sockets, who cost no browser and take the driver's usual steps.
"""

from contextlib import ExitStack
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

from kems.engine.game.pauses import AWAY_PAUSE_MS
from kems.engine.kems.timing import PACES, SWEPT_GRIP_LEAD_MS, SWEPT_GRIP_SPREAD_MS, PaceName
from tests.kit.browser.chromium import HOST_NAME, PHONE, TABLET, join, wait_for_phase
from tests.kit.clock import ClockedServer
from tests.kit.driver import PATIENCE_MS
from tests.kit.relay import Relay
from tests.kit.server import Server
from tests.kit.sockets.driver import SocketDriver
from tests.kit.sockets.phone import RealTime, SocketPhone

LONGEST_GRIP_LEAD_MS = SWEPT_GRIP_LEAD_MS + SWEPT_GRIP_SPREAD_MS
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) => reportError(
    new Error(`${event.violatedDirective} forbids ${event.blockedURI}`)))"""
NO_VIDEO = "navigator.wakeLock = { request: async () => ({}) }"


def token_of(name: str) -> str:
    return sha256(name.encode()).hexdigest()[:32]


class BrowserDriver(SocketDriver):
    """The server starts when first needed, so a test may fill `data` or set `command` first."""

    def __init__(self, browser: Browser, folder: Path) -> None:
        self.timers, self.screens, self.phones = RealTime(), [], []
        self.data = folder / "data"
        self.command: tuple[str | Path, ...] | None = None
        """A program to serve with, such as an installed one. Its clock runs by itself."""
        self.prelude = ""
        self.language: str | None = "en"
        self.animates = False
        """Motion and the keep-awake video take half of the processor time with no graphics card."""
        self._browser, self._stack = browser, ExitStack()
        self._troubles: list[str] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        super().__exit__(*error)
        self._stack.close()

    @cached_property
    def server(self) -> Server:  # type: ignore[override]
        kind = Server if self.command else ClockedServer
        server = kind(address=HOST_NAME, data=self.data, prelude=self.prelude)
        server.command, server.language = self.command or (), self.language
        return self._stack.enter_context(server)

    def restart(self) -> None:
        self.server.restart()
        self.reconnect(*(each for each in self.screens if each is self.host or each in self.phones))

    def troubles(self) -> list[str]:
        output = self.server.output if "server" in vars(self) else ""
        return self._troubles + ([output] if "Traceback" in output else [])

    # Guests on bare sockets

    @cached_property
    def host(self) -> SocketPhone:  # type: ignore[override]
        return self.screen(key=self.server.key)

    def come(self, *names: str) -> None:
        """Each takes the seat that was saved under that name, or else joins."""
        for name in names:
            self.hand_over(name)
            self.phones.append(phone := self.screen(token=token_of(name)))
            if phone.view.device.player is None:
                self.does(phone, "party", "join", name=name)

    def come_slowly(self, name: str, one_way_ms: float) -> None:
        """Takes the seat that was saved under that name, over a slow link."""
        wifi = self.relay(up_ms=lambda: one_way_ms, down_ms=lambda: one_way_ms)
        self.hand_over(name)
        self.screen(token=token_of(name), origin=f"http://127.0.0.1:{wifi.port}")

    def guest(self, name: str) -> SocketPhone:
        return next(phone for phone in self.phones if phone.token == token_of(name))

    def id_of(self, name: str) -> int:
        self.catch_up()
        return next(each.id for each in self.host.view.party.players if each.name == name)

    def hand_over(self, name: str) -> None:
        """Another screen is about to take this guest's seat, so the driver's steps leave it out."""
        self.phones = [each for each in self.phones if each.token != token_of(name)]

    def go(self, name: str) -> None:
        self.guest(name).disconnect()
        self.phones.remove(self.guest(name))

    # Pages

    def relay(self, **options: Any) -> Relay:
        """One device's Wi-Fi, to give as `via`."""
        return self._stack.enter_context(Relay(self.server.port, **options))

    def open(
        self,
        url: str,
        size: tuple[int, int] = PHONE,
        locale: str = "en-GB",
        *,
        via: Relay | None = None,
        touch: bool = True,
        script: str = "",
        **options: Any,
    ) -> Page:
        """A new device. `script` runs before each of its pages, and `options` go to Playwright."""
        device = self._browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=locale,
            has_touch=touch,
            is_mobile=touch,
            reduced_motion="no-preference" if self.animates else "reduce",
            **options,
        )
        self._stack.callback(device.close)
        device.set_default_timeout(PATIENCE_MS)
        device.add_init_script(f"{REPORT_VIOLATIONS};{'' if self.animates else NO_VIDEO};{script}")
        device.on("page", self._watch)
        page = device.new_page()
        page.goto(url.replace(f":{self.server.port}/", f":{via.port}/") if via else url)
        return page

    def visitor(self, **options: Any) -> Page:
        """A phone that has scanned the code, and not yet given a name."""
        return self.open(self.server.join_link, **options)

    def phone(self, name: str, **options: Any) -> Page:
        return join(self.visitor(**options), name)

    def table(self, size: tuple[int, int] = TABLET, *, host: bool = True, **options: Any) -> Page:
        link = self.server.host_link
        page = self.open(link if host else link.partition("#")[0], size, **options)
        page.wait_for_selector("body[data-phase]")
        return page

    # Time

    def pass_time(self, ms: float) -> None:
        self.server.pass_time(ms)

    def grip(self, *pages: Page, pace: PaceName = "normal") -> None:
        """Once the cards are out on these pages, time passes until grip has been said."""
        for page in pages:
            wait_for_phase(page, "waiting", "playing")
        self.pass_time(PACES[pace].dealer_ms)
        self.pass_time(LONGEST_GRIP_LEAD_MS)
        for page in pages:
            wait_for_phase(page, "playing")

    def go_home(self, *names: str) -> None:
        """These guests hang up, and stay away for so long that the game misses them."""
        server = self.server
        assert isinstance(server, ClockedServer)
        left = server.count_screens() - len(names)
        for name in names:
            self.go(name)
        self.until(lambda: server.count_screens() == left)
        self.pass_time(AWAY_PAUSE_MS)

    def _watch(self, page: Page) -> None:
        page.on("pageerror", lambda error: self._troubles.append(error.stack or error.message))
        page.on("request", lambda request: self._check_host(request.url))
        page.on("websocket", lambda socket: self._check_host(socket.url))

    def _check_host(self, url: str) -> None:
        if not url.startswith(("data:", "blob:")) and urlsplit(url).hostname != HOST_NAME:
            self._troubles.append(f"A page asked another host for {url}")
