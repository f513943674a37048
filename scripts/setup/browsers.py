"""Gets the browsers and other programs that the tests and the benchmarks drive."""

import os
import platform
import shutil
import sys
from pathlib import Path

from scripts.workspace import say, succeeds
from tests.kit.browser.programs import CHROMIUM_SHELL, chromium_on_path

WEBKIT_PROGRAMS = ("WebKitWebDriver", "xvfb-run", "xauth")
WEBKIT_PACKAGES = ("webkit2gtk-driver", "xvfb", "xauth")


def is_root_on_debian() -> bool:
    if sys.platform != "linux" or os.geteuid() != 0:
        return False
    try:
        return platform.freedesktop_os_release()["ID"] in ("debian", "raspbian")
    except OSError:
        return False


def apt_install(*packages: str) -> None:
    if is_root_on_debian():
        say(f"Installing {', '.join(packages)}...")
        apt = ("DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120")
        succeeds("env", *apt, "update")
        succeeds("env", *apt, "install", "--no-install-recommends", *packages)


def set_up_chromium(python: str | Path) -> None:
    for package in (CHROMIUM_SHELL, "chromium"):  # an older Debian has no shell
        if not chromium_on_path():
            apt_install(package, "fonts-noto-color-emoji")
    if not chromium_on_path() and not succeeds(python, "-m", "playwright", "install", "chromium"):
        sys.exit(
            "This needs Chromium. On Debian, run: sudo apt-get install chromium\n"
            f"Elsewhere, run: {python} -m playwright install --with-deps chromium"
        )


def set_up_webkit() -> bool:
    if not all(map(shutil.which, WEBKIT_PROGRAMS)):
        apt_install(*WEBKIT_PACKAGES)
    return all(map(shutil.which, WEBKIT_PROGRAMS))
