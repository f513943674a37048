"""Both games in Safari's engine, since many guests bring iPhones."""

import os
import signal
import socket
import subprocess
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.utils import free_port
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.codenames_game import CLUE, cards, press, roles
from tests.browser.party import PATIENCE_MS
from tests.browser.player import eventually
from tests.browser.saved import remembering, save_round

pytestmark = pytest.mark.webkit

NOTE_TROUBLES = """window.troubles = [];
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
        addEventListener(kind, (e) => troubles.push(`${e.message ?? e.reason ?? e.blockedURI}`));
    }"""


class WebKitPhone:
    """On loopback's own address, since WebKit cannot be given a made-up host name."""

    def __init__(self, driver):
        self._driver = driver

    def open(self, server, script=""):
        self._driver.get(server.origin)
        self._driver.execute_script(script)
        self._driver.get(f"{server.origin}/join/{server.code}")
        self.find("main")
        self._driver.execute_script(NOTE_TROUBLES)

    def find(self, selector):
        return self._until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector), selector)

    def tap(self, test_id, narrowed=""):
        selector = f"[data-testid={test_id}]{narrowed}:not([aria-disabled], :disabled)"
        self._until(lambda d: not d.find_element(By.CSS_SELECTOR, selector).click(), selector)

    def run(self, script):
        return self._driver.execute_script(script)

    def _until(self, act, what):
        wait = WebDriverWait(self._driver, PATIENCE_MS / 1000, 0.05, [WebDriverException])
        return wait.until(act, what)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def iphone(tmp_path):
    port = free_port()
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    with ExitStack() as stack:
        process = subprocess.Popen(
            ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"],
            env=os.environ | {"HOME": str(tmp_path), "TMPDIR": str(tmp_path)},
            start_new_session=True,
        )
        stack.callback(process.wait)
        stack.callback(os.killpg, process.pid, signal.SIGTERM)
        eventually(lambda: is_listening(port))
        driver = stack.enter_context(webdriver.Remote(f"http://127.0.0.1:{port}", options=options))
        yield WebKitPhone(driver)


def test_kems_is_swapped_called_and_won_in_webkit(party, iphone):
    save_round(party, ["Ada"], target=2)
    iphone.open(party.server, remembering("Ada"))
    iphone.find("body[data-phase=playing]")

    iphone.tap("hand-card", "[data-card=QH]")
    iphone.tap("table-card", "[data-card='7H']")
    iphone.find("[data-testid=table-card][data-card=QH]")
    iphone.tap("call-double")

    assert "Ada and Bo win!" in iphone.find("[data-testid=winners]").get_property("textContent")
    assert iphone.run("return troubles") == []


def test_codenames_is_joined_and_a_word_uncovered_in_webkit(party, iphone):
    spymaster = party.phone("Ada")
    press(spymaster, "game-codenames")
    iphone.open(party.server)
    iphone.find("[data-testid=name]").send_keys("Bo")
    iphone.tap("join")
    press(spymaster, "start")

    team = iphone.find("[data-testid=banner]").get_attribute("data-side")
    agent = roles(spymaster).index(team)
    spymaster.get_by_test_id("clue-word").fill(CLUE)
    press(spymaster, "give-clue")
    eventually(lambda: CLUE in iphone.find("[data-testid=banner]").get_property("textContent"))
    assert iphone.run("return document.querySelectorAll('main [data-role]').length") == 0
    iphone.tap("word-card", f":nth-of-type({agent + 1})")
    iphone.tap("uncover")

    expect(cards(spymaster).nth(agent)).to_have_attribute("data-covered", "true")
    iphone.find(f"[data-testid=word-card][data-role={team}]")
    assert iphone.run("return troubles") == []
