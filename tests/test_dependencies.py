"""What is tested is what play.py installs, and no later major release gets in unseen."""

import tomllib
from importlib.metadata import distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts.workspace import CONSTRAINTS, ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NEEDED = [Requirement(line) for line in PROJECT["dependencies"]]
TOOLS = [Requirement(line) for line in PROJECT["optional-dependencies"]["dev"]]
LINES = CONSTRAINTS.read_text("utf-8").splitlines()
PINS = {pin.name: pin for pin in (Requirement(line) for line in LINES if line[0] != "#")}


def test_every_dependency_has_an_upper_bound_and_a_pin():
    bounded = {each.name for each in NEEDED + TOOLS if "<" in str(each.specifier)}
    assert {each.name for each in NEEDED + TOOLS} == bounded <= set(PINS)


def test_the_tests_run_on_the_pinned_versions():
    installed = {canonicalize_name(each.name): each.version for each in distributions()}
    pinned = {name: str(pin.specifier) for name, pin in PINS.items() if not pin.marker}
    assert {name: f"=={installed.get(name)}" for name in pinned} == pinned
