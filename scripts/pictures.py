"""Make the pictures in docs/pictures/ by playing the real product in real browsers.

Run it from the repository's root: python3 -m scripts.pictures
"""

import base64
import time
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image, ImageDraw
from playwright.sync_api import Page

from tests.kit.browser.chromium import chromium, wait_for_phase
from tests.kit.browser.driver import BrowserDriver
from tests.kit.server import COMMAND

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
NAMES = ("Anna", "Bjørn", "Cato", "Dina")
CLASS = (
    *NAMES,
    *("Elias", "Fatima", "Gina", "Henrik", "Ida", "Jakob", "Kaja", "Leo", "Maja", "Noah", "Oda"),
    *("Pia", "Ravi", "Sara", "Tiril", "Ulrik", "Vera", "William", "Yusuf", "Zara", "Aksel"),
    *("Emma", "Filip", "Hedda"),
)
PHONE = (390, 760)
HEIGHT, BEZEL, GAP = 520, 8, 14
FILM_S, FRAMES_PER_S, VERDICT_S = 17, 10, 4.5
THINK_MS = 450
MOST_ROUNDS = 12
LONGEST_ROUND_S = 180


class Camera:
    """Keeps each frame that a page paints, with its time."""

    def __init__(self, page: Page) -> None:
        self._times_s: list[float] = []
        self._frames: list[bytes] = []
        self._session = page.context.new_cdp_session(page)
        self._session.on("Page.screencastFrame", self._keep)
        self._session.send(
            "Page.startScreencast", {"format": "jpeg", "quality": 92, "maxHeight": HEIGHT}
        )

    def _keep(self, frame: dict[str, Any]) -> None:
        self._times_s.append(frame["metadata"]["timestamp"])
        self._frames.append(base64.b64decode(frame["data"]))
        self._session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    def stop(self) -> None:
        self._session.remove_listener("Page.screencastFrame", self._keep)
        self._session.send("Page.stopScreencast")

    def frame_at(self, time_s: float) -> bytes:
        return self._frames[max(0, bisect_right(self._times_s, time_s) - 1)]


def side_by_side(shots: list[bytes]) -> Image.Image:
    screens = [Image.open(BytesIO(shot)).convert("RGB") for shot in shots]
    screens = [each.resize((each.width * HEIGHT // each.height, HEIGHT)) for each in screens]
    width = sum(screen.width + 2 * BEZEL + GAP for screen in screens) - GAP
    picture, left = Image.new("RGBA", (width, HEIGHT + 2 * BEZEL)), 0
    for screen in screens:
        bezel = (left, 0, left + screen.width + 2 * BEZEL - 1, picture.height - 1)
        ImageDraw.Draw(picture).rounded_rectangle(bezel, 2 * BEZEL, fill="#15181a")
        corners = Image.new("L", screen.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *screen.size), BEZEL, fill=255)
        picture.paste(screen, (left + BEZEL, BEZEL), corners)
        left += screen.width + 2 * BEZEL + GAP
    return picture


def still(name: str, pages: list[Page]) -> None:
    pages[0].wait_for_timeout(1000)
    side_by_side([page.screenshot() for page in pages]).save(FOLDER / f"{name}.webp", quality=90)


def press(page: Page, selector: str) -> None:
    """If it is still there: the bots are playing too."""
    page.evaluate("selector => document.querySelector(selector)?.click()", selector)


def cards(page: Page, where: str) -> list[str]:
    found = page.get_by_test_id(where).evaluate_all("all => all.map(card => card.dataset.card)")
    return [str(card) for card in found]


def make_a_move(phone: Page, sign: str) -> None:
    """Play as a person would, from what this phone shows."""
    if phone.locator(f'[data-testid="partner"] [data-gesture="{sign}"]').count():
        phone.wait_for_timeout(THINK_MS)
        press(phone, '[data-testid="call-games"]')
        return
    press(phone, '[data-testid="grip"]')
    hand = cards(phone, "hand-card")
    if not hand or phone.get_attribute("body", "data-phase") != "playing":
        return
    held = Counter(card[0] for card in hand)
    spare = min(hand, key=lambda card: held[card[0]])
    best = max(cards(phone, "table-card"), key=lambda card: held[card[0]], default=spare)
    if 4 in held.values():
        press(phone, f'[data-testid="gesture-{sign}"]')
    elif held[best[0]] - (best[0] == spare[0]) >= held[spare[0]]:
        press(phone, f'[data-card="{spare}"][aria-pressed="false"]')
        phone.wait_for_timeout(THINK_MS)
        press(phone, f'[data-testid="table-card"][data-card="{best}"]')
    else:
        press(phone, '[data-testid="pass"]')


def play_until_we_call_games(table: Page, phones: list[Page], sign: str) -> None:
    for _ in range(MOST_ROUNDS):
        for phone in phones:
            phone.get_by_test_id("ready").click()
        wait_for_phase(table, "waiting", "playing")
        give_up_s = time.monotonic() + LONGEST_ROUND_S
        while not table.get_by_test_id("verdict").count() and time.monotonic() < give_up_s:
            for phone in phones:
                make_a_move(phone, sign)
                table.wait_for_timeout(THINK_MS / 2)
        if table.locator('[data-testid="verdict"][data-team="0"]').count():
            return
    raise SystemExit(f"The bots won {MOST_ROUNDS} rounds running. Try again.")


def film_kems(table: Page, phones: list[Page]) -> None:
    table.get_by_role("button", name="Settings").click()
    table.get_by_label("Points to win").select_option(label="20")
    table.locator("summary:not([aria-disabled])", has_text="More settings").click()
    table.get_by_role("switch", name="On-screen signs").click()
    table.get_by_role("button", name="Close").click()
    table.get_by_test_id("start").click()
    for phone in phones:
        wait_for_phase(phone, "signs")
    sign = phones[0].locator('[data-testid="sign"] .face').get_attribute("data-gesture") or ""
    cameras = [Camera(page) for page in (table, *phones)]
    play_until_we_call_games(table, phones, sign)
    table.wait_for_timeout(VERDICT_S * 1000)
    start_s = time.time() - FILM_S
    for camera in cameras:
        camera.stop()
    first, *rest = (
        side_by_side([camera.frame_at(start_s + frame / FRAMES_PER_S) for camera in cameras])
        for frame in range(FILM_S * FRAMES_PER_S)
    )
    first.save(
        FOLDER / "kems.webp", save_all=True, append_images=rest, duration=1000 // FRAMES_PER_S
    )


def show_codenames(table: Page, phones: list[Page]) -> None:
    table.get_by_test_id("game-codenames").click()
    table.get_by_test_id("start").click()
    for phone in phones:
        wait_for_phase(phone, "playing")
    spymaster = next(phone for phone in phones if phone.get_by_test_id("clue-word").count())
    spymaster.get_by_test_id("clue-word").fill("Holiday 2")
    spymaster.get_by_test_id("give-clue").click()
    table.wait_for_timeout(1000)
    guesser = next(
        phone for phone in phones if phone.locator("[data-testid=end-turn]:enabled").count()
    )
    guesser.get_by_test_id("word-card").nth(7).click()
    still("codenames", [table, spymaster, guesser])


@contextmanager
def table_and_phones(count: int) -> Iterator[tuple[Page, list[Page]]]:
    with (
        TemporaryDirectory(prefix="kems-") as folder,
        chromium() as browser,
        BrowserDriver(browser, Path(folder)) as party,
    ):
        party.command, party.animates = COMMAND, True
        yield party.table(), [party.phone(name, size=PHONE) for name in NAMES[:count]]


def show_a_crowd() -> None:
    """A class in the second round of its tournament, on a television."""
    with (
        TemporaryDirectory(prefix="kems-") as folder,
        chromium() as browser,
        BrowserDriver(browser, Path(folder)) as party,
    ):
        big_screen, phone = party.table((1920, 1080)), party.phone(CLASS[0], size=PHONE)
        party.come(*CLASS[1:])
        party.does(party.host, "party", "hold_tournament", minutes=30)
        for order in ("start_all", None, "end_all", "start_all", "start_all", None):
            if order:
                big_screen.wait_for_timeout(1000)
                party.does(party.host, "party", order)
                continue
            party.grip(phone)
            party.pass_time(1_000)
            for guest in party.phones[::5]:
                party.tries(guest, "kems", "call", call="games")
        still("crowd", [big_screen, phone])


def main() -> None:
    with table_and_phones(4) as (table, phones):
        phones[0].get_by_test_id("ready").click()
        still("lobby", [table, *phones[:2]])
        show_codenames(table, phones)
    with table_and_phones(2) as (table, phones):
        table.get_by_role("button", name="Fill with bots").click()
        film_kems(table, phones)
    show_a_crowd()


if __name__ == "__main__":
    main()
