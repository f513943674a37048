"""Real Chromium pages on an event loop, so that several fingers can land at once."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from playwright.async_api import Browser, CDPSession, Page, async_playwright

from scripts.setup.browsers import chromium_to_launch
from tests.kit.browser.chromium import FLAGS, PHONE


@dataclass(frozen=True)
class Device:
    page: Page
    cdp: CDPSession

    async def centre(self, selector: str) -> dict[str, float]:
        box = await self.page.locator(selector).first.bounding_box()
        assert box, f"{selector} is not on the screen"
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    async def tap(self, point: dict[str, float], in_ms: float = 0) -> None:
        await asyncio.sleep(in_ms / 1000)
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            await self.cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    async def mark_a_card(self) -> None:
        """So that the take is a whole swap."""
        marked = self.page.locator('[data-testid="hand-card"][aria-pressed="true"]')
        if not await marked.count():
            await self.page.get_by_test_id("hand-card").first.tap()  # waits while it rests
            await marked.wait_for()

    async def read(self, expression: str, argument: object = None) -> Any:
        """Once the page has it."""
        handle = await self.page.wait_for_function(expression, arg=argument, polling=50)
        return await handle.json_value()

    async def join(self, name: str) -> None:
        await self.page.get_by_test_id("name").fill(name)
        await self.page.get_by_test_id("join").click()
        await self.page.wait_for_selector("body[data-phase]")


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    async with async_playwright() as playwright:
        program = chromium_to_launch(playwright.chromium.executable_path)
        browser = await playwright.chromium.launch(executable_path=program, args=FLAGS)
        try:
            yield browser
        finally:
            await browser.close()


async def open_device(browser: Browser, script: str, size: tuple[int, int] = PHONE) -> Device:
    """`script` runs before each of its pages."""
    context = await browser.new_context(
        viewport={"width": size[0], "height": size[1]}, has_touch=True, is_mobile=True
    )
    await context.add_init_script(script)
    page = await context.new_page()
    return Device(page, await context.new_cdp_session(page))
