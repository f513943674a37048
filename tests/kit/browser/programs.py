"""Which browser the kit drives. The setup reads this before anything is installed."""

import shutil

# The shell draws no browser round its pages, and so takes a third less processor time.
CHROMIUM_SHELL = "chromium-headless-shell"
NAMES = (CHROMIUM_SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def chromium_on_path() -> str | None:
    """Without one, Playwright's own is used."""
    return next(filter(None, map(shutil.which, NAMES)), None)
