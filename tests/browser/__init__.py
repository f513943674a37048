"""A package, so that Chromium is closed when its tests end: Playwright holds the asyncio loop."""
