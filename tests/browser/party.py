"""A real server on a plain-http host name, and the devices in the room."""

from contextlib import ExitStack
from functools import cached_property
from urllib.parse import urlsplit

from tests.browser.crowd import Crowd
from tests.kit.browser.chromium import HOST_NAME, PHONE, TABLET, join, open_device
from tests.kit.relay import Relay
from tests.kit.server import Server

# Only a failing test waits this long.
PATIENCE_MS = 40_000
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) => reportError(
    new Error(`${event.violatedDirective} forbids ${event.blockedURI}`)))"""
NO_VIDEO = "navigator.wakeLock = { request: async () => ({}) }"


class Party:
    """The server starts when first needed, so a test may fill `data` or set `flags` before."""

    def __init__(self, browser, folder):
        self.data = folder / "data"
        self.flags = []
        self.prelude = ""
        self.language = "en"
        # With no graphics card, motion and the keep-awake video take nearly half of the processor
        # time, so only some tests ask for them.
        self.animates = False
        self._browser = browser
        self._troubles = []
        self._stack = ExitStack()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self._stack.close()

    @cached_property
    def server(self):
        server = Server(*self.flags, address=HOST_NAME, data=self.data, prelude=self.prelude)
        server.language = self.language
        return self._stack.enter_context(server)

    def relay(self, **options):
        """One device's Wi-Fi, to give as `via`."""
        return self._stack.enter_context(Relay(self.server.port, **options))

    def crowd(self):
        return self._stack.enter_context(Crowd(self.server))

    def open(self, url, size=PHONE, locale="en-GB", *, via=None, touch=True, script="", **options):
        """A new device. `script` runs before each of its pages, and `options` go to Playwright."""
        options.setdefault("reduced_motion", "no-preference" if self.animates else "reduce")
        device = open_device(self._browser, size, locale, touch=touch, **options)
        self._stack.callback(device.close)
        device.set_default_timeout(PATIENCE_MS)
        device.add_init_script(f"{REPORT_VIOLATIONS};{'' if self.animates else NO_VIDEO};{script}")
        device.on("page", self._watch)
        page = device.new_page()
        page.goto(url.replace(f":{self.server.port}/", f":{via.port}/") if via else url)
        return page

    def visitor(self, **options):
        """A phone that has scanned the code, and not yet given a name."""
        return self.open(self.server.join_link, **options)

    def phone(self, name, **options):
        return join(self.visitor(**options), name)

    def phones(self, *names, **options):
        return [self.phone(name, **options) for name in names]

    def table(self, size=TABLET, *, host=True, **options):
        link = self.server.host_link
        page = self.open(link if host else link.partition("#")[0], size, **options)
        page.wait_for_selector("body[data-phase]")
        return page

    def troubles(self):
        output = self.server.output if "server" in vars(self) else ""
        return self._troubles + ([output] if "Traceback" in output else [])

    def _watch(self, page):
        page.on("pageerror", lambda error: self._troubles.append(error.stack or error.message))
        page.on("request", lambda request: self._check_host(request.url))
        page.on("websocket", lambda socket: self._check_host(socket.url))

    def _check_host(self, url):
        if not url.startswith(("data:", "blob:")) and urlsplit(url).hostname != HOST_NAME:
            self._troubles.append(f"A page asked another host for {url}")
