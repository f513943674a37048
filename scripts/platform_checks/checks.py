"""The checks that run on Linux itself. Each takes arguments for pytest."""

import os
import sys

from scripts.platform_checks import tools
from scripts.platform_checks.tools import Verdicts
from scripts.setup.browsers import set_up_chromium, set_up_webkit
from scripts.setup.old_python import NEWEST, OLDEST
from scripts.workspace import ROOT, say, without_pythonpath


def pythons(arguments: list[str]) -> Verdicts:
    set_up_chromium(sys.executable)
    if not set_up_webkit():
        say("WebKitGTK is missing, so its tests will fail.")
    for major, minor in (OLDEST, NEWEST):
        name = f"Python {major}.{minor}"
        python = tools.from_conda_forge(f"python={major}.{minor}") / "bin" / "python"
        project = ("--reinstall-package", "kems", "--editable", f"{ROOT}[dev]")
        tools.install(f"Installing Kems on {name}", "--python", python, *project)
        yield name, tools.passes(arguments, python, without_pythonpath())


def firefox(arguments: list[str]) -> Verdicts:
    set_up_chromium(sys.executable)
    programs = {
        "KEMS_FIREFOX": tools.from_debian("firefox-esr", "firefox-esr"),
        "KEMS_GECKODRIVER": str(tools.from_conda_forge("geckodriver") / "bin" / "geckodriver"),
    }
    tests = ["tests/platforms/firefox.py", "--numprocesses=0", *arguments]
    yield "Firefox", tools.passes(tests, environment=os.environ | programs)


def installs(arguments: list[str]) -> Verdicts:
    set_up_chromium(sys.executable)
    tests = ["tests/test_install.py", "tests/platforms/installs.py", *arguments]
    yield "Installs", tools.passes(tests, environment=os.environ | {"KEMS_UV": str(tools.uv())})
