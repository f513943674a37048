"""Looks at a page at every size that it must fit. With KEMS_SHOTS=folder it keeps pictures."""

import os
from functools import partial
from pathlib import Path

from tests.browser.checks import axe_findings, layout_findings
from tests.browser.player import close_sheet, open_menu
from tests.kit.browser.chromium import PHONE, SMALL_PHONE, TABLET
from tests.kit.languages import LONGEST_LANGUAGE, said

USUAL_TEXT_PX, LARGE_TEXT_PX = 16, 24
WITH_BARS = (320, 454)
"""A small iPhone while Safari shows its bars."""
TIGHT_PHONES = [WITH_BARS, WITH_BARS[::-1]]
PHONES = [*TIGHT_PHONES, SMALL_PHONE, SMALL_PHONE[::-1], PHONE[::-1], PHONE]
TELEVISION, LAPTOP, OLD_TABLET = (1920, 1080), (1366, 650), (1024, 768)
TIGHT_TABLES = [LAPTOP, OLD_TABLET, OLD_TABLET[::-1]]
TABLES = [TELEVISION, *TIGHT_TABLES, TABLET]
LONGEST = os.environ.get("KEMS_TOUR_LANGUAGE", LONGEST_LANGUAGE)
"""The language of the layout tours. A translator can name another, to see whether that fits."""
label = partial(said, LONGEST)


class Inspector:
    """Goes on past a fault, so that one run lists them all."""

    def __init__(self, locale):
        self.findings = []
        self._is_longest = locale == LONGEST

    def look(self, screen, *pages, in_play=False, may_scroll=False, sizes=None):
        for page in pages:
            is_table, own_size = "/table/" in page.url, page.viewport_size
            # Nobody scrolls a television, so only a sheet may have anything out of sight there.
            must_fit = in_play or (is_table and not page.get_by_role("dialog").count())
            for width, height in sizes or self._sizes(is_table, in_play):
                page.set_viewport_size({"width": width, "height": height})
                found = self.at_this_size(page, must_fit and not may_scroll)
                self._note(f"{screen} at {width} x {height}", found)
                if folder := os.environ.get("KEMS_SHOTS"):
                    page.screenshot(path=Path(folder, f"{screen} {width}x{height}.png"))
            page.set_viewport_size(own_size)
            self._note(screen, axe_findings(page))
            if self._is_longest:
                self._note(f"{screen} with large text", self._with_large_text(page, in_play))
            # Whatever has moved rests from now, and not from some later change under the next tap.
            page.evaluate("dispatchEvent(new Event('resize'))")

    def at_this_size(self, page, must_fit):
        return layout_findings(page, may_scroll=not must_fit)

    def look_in_sheet(self, name, *pages):
        for page in pages:
            open_menu(page, name)
            self.look(name, page)
            close_sheet(page)

    def _sizes(self, is_table, in_play):
        """Play fills the screen, and has a layout for each size. Other pages fail where tight."""
        if in_play and self._is_longest:
            return TABLES if is_table else PHONES
        tight = TIGHT_TABLES if is_table else TIGHT_PHONES
        return tight if self._is_longest else tight[:2]

    def _with_large_text(self, page, in_play):
        browser = page.context.new_cdp_session(page)
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": LARGE_TEXT_PX}})
        text_px = page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)")
        found = layout_findings(page, may_scroll=not in_play)
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": USUAL_TEXT_PX}})
        return found if text_px >= LARGE_TEXT_PX else [*found, f"the text stays {text_px} px"]

    def _note(self, where, found):
        self.findings += [f"{where}: {finding}" for finding in found]
