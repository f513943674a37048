"""A phone in a browser other than Chromium, driven through WebDriver."""

import os
import signal
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from selenium.webdriver import Remote, WebKitGTKOptions
from selenium.webdriver.common.by import By
from selenium.webdriver.common.options import ArgOptions
from selenium.webdriver.common.utils import free_port
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from tests.kit.browser.chromium import HOST_NAME, PHONE
from tests.kit.browser.finger import FINISH_ANIMATIONS
from tests.kit.browser.proxy import NameProxy
from tests.kit.server import Server

PATIENCE_S, LOOK_EVERY_S = 40, 0.05
NOTE_TROUBLES = """window.troubles = [];
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
        addEventListener(kind, (e) => troubles.push(`${e.message ?? e.reason ?? e.blockedURI}`));
    }"""
# No desktop browser's window gets as narrow as a phone, but a frame does.
FRAME = """const [url, width, height] = arguments;
    const frame = Object.assign(document.createElement("iframe"), { src: url, width, height });
    frame.style.border = document.body.style.margin = 0;
    document.body.replaceChildren(frame);
    return frame;"""


class Guest:
    def __init__(self, driver: WebDriver) -> None:
        self._driver = driver

    def open(self, server: Server, script: str = "") -> None:
        """`script` runs first, on the server's origin."""
        self._driver.set_window_size(1000, 1100)
        # Only its own origin may frame Kems, and only this address there may hold a frame.
        self._driver.get(f"http://{HOST_NAME}:{server.port}/socket.io/")
        self.run(script)
        self._driver.switch_to.frame(self._driver.execute_script(FRAME, server.join_link, *PHONE))
        self.find("main")
        self.run(NOTE_TROUBLES)
        seen = self.run("return [location.hostname, isSecureContext, innerWidth, innerHeight]")
        assert seen == [HOST_NAME, False, *PHONE]

    def find(self, selector: str) -> WebElement:
        wait = WebDriverWait(self._driver, PATIENCE_S, LOOK_EVERY_S)
        return wait.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector), selector)

    def tap(self, test_id: str, narrowed: str = "") -> None:
        selector = f"[data-testid={test_id}]{narrowed}:not([aria-disabled], :disabled)"
        self.find(selector)
        self.run(f"return ({FINISH_ANIMATIONS})()")
        self.find(selector).click()

    def run(self, script: str) -> Any:
        return self._driver.execute_script(script)


@contextmanager
def guest_in(driver_command: list[str], options: ArgOptions, home: Path) -> Iterator[Guest]:
    port = free_port()
    with ExitStack() as stack:
        proxy = f"127.0.0.1:{stack.enter_context(NameProxy()).port}"
        environment = os.environ | {"HOME": str(home), "TMPDIR": str(home)}
        if isinstance(options, WebKitGTKOptions):
            # WebKit ignores WebDriver's way of setting a proxy.
            environment |= {"http_proxy": f"socks5://{proxy}", "no_proxy": "127.0.0.1"}
            # By default it paints and composes with OpenGL on two threads. With no graphics card
            # that is Mesa's software driver, where one thread can read what the other has freed.
            environment["WEBKIT_SKIA_ENABLE_CPU_RENDERING"] = "1"
        else:
            socks = {"proxyType": "manual", "socksProxy": proxy, "socksVersion": 5}
            options.set_capability("proxy", socks)
        process = subprocess.Popen(
            [*driver_command, f"--port={port}"],
            env=environment,
            start_new_session=True,
        )
        stack.callback(process.wait)
        stack.callback(os.killpg, process.pid, signal.SIGTERM)
        deadline_s = time.monotonic() + PATIENCE_S
        while not _is_listening(port):
            assert time.monotonic() < deadline_s, f"{driver_command} did not start"
            time.sleep(0.03)
        yield Guest(stack.enter_context(Remote(f"http://127.0.0.1:{port}", options=options)))


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
