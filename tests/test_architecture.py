"""Imports go one way, the engine is pure, and the server knows no game."""

import ast
import inspect
import re
import sys
import tomllib
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

from kems.engine.games import GAMES, shipped

ROOT = Path(__file__).parent.parent
GAME_PACKAGES = {game.types.state.__module__.rpartition(".")[0] for game in shipped().values()}
# Each may import from those before it.
CLIENT_LAYERS = [
    *("protocol", "link", "device", "language", "formats", "generated", "text", "labels"),
    *("game", "ui", "tell", "lobby"),
    *("history", "roomcheck", "host", "crowd", "menu"),
    *("wordgames", "a game", "games", "App", "main"),
]
# A list of what is allowed, so that no clock, file, socket or entropy gets in by another name.
PURE_MODULES = {
    *("__future__", "abc", "collections", "contextlib", "copy", "dataclasses", "enum", "types"),
    *("bisect", "functools", "heapq", "itertools", "operator", "typing"),
    *("decimal", "fractions", "hashlib", "hmac", "math", "random", "statistics", "struct"),
    *("difflib", "json", "re", "string", "textwrap", "unicodedata"),
}
IMPURE_BUILTINS = {"__import__", "input", "open", "print"}


def sources(folder):
    paths = sorted((ROOT / folder).rglob("*.py"))
    assert paths, f"no source in {folder}"
    return [path.relative_to(ROOT) for path in paths]


def package_of(path):
    return ".".join(["kems", *path.parent.parts])


def nodes(path):
    return ast.walk(ast.parse((ROOT / path).read_bytes()))


def imports(path):
    """Full names, so that `from .. import kems` counts as kems.engine.kems."""
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package_of(path))
            yield from (f"{module}.{alias.name}" for alias in node.names)


def within(name, packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def imports_in(folder):
    return [(path.as_posix(), name) for path in sources(folder) for name in imports(path)]


def test_the_engine_imports_only_itself_and_pure_parts_of_the_standard_library():
    assert sys.stdlib_module_names >= PURE_MODULES
    allowed = {"kems.engine", *PURE_MODULES}
    assert [found for found in imports_in("engine") if not within(found[1], allowed)] == []


def test_the_engine_opens_no_file_and_prints_nothing():
    calls = [
        (path.as_posix(), node.func.id)
        for path in sources("engine")
        for node in nodes(path)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    ]
    assert [call for call in calls if call[1] in IMPURE_BUILTINS] == []


def test_games_never_import_each_other_or_the_registry():
    for game in GAMES.values():
        path = Path(inspect.getfile(game.types.state)).relative_to(ROOT)
        paths = sources(path.parent) if path.parts[0] == "engine" else [path]
        others = {*GAME_PACKAGES, "kems.engine.games"} - {package_of(path)}
        assert [name for each in paths for name in imports(each) if within(name, others)] == []


def test_the_interface_the_party_and_the_arbiter_know_no_game():
    found = imports_in("engine/game") + imports_in("engine/party") + imports_in("engine/arbiter")
    assert [each for each in found if within(each[1], {*GAME_PACKAGES, "kems.engine.games"})] == []


def check_for_circles(found):
    """A module that lies loose in engine/ or server/ counts as a package of its own."""

    def part(name):
        return ".".join(name.split(".")[:3])

    uses = {}
    for path, name in found:
        own = part(f"kems.{path.removesuffix('.py').replace('/', '.')}")
        if name.startswith("kems.") and part(name) != own:
            uses.setdefault(own, set()).add(part(name))
    assert "kems.engine.party" in uses["kems.server.tables"]
    TopologicalSorter(uses).prepare()  # It raises for a circle, and names it.


def test_the_kit_imports_no_script_and_no_test():
    found = [each for each in imports_in("tests/kit") if within(each[1], {"scripts", "tests"})]
    assert [each for each in found if not within(each[1], {"tests.kit"})] == []


def test_tests_import_no_script_but_those_that_set_up_the_checkout_and_its_types():
    found = [each for each in imports_in("tests") if within(each[1], {"scripts"})]
    allowed = {"scripts.workspace", "scripts.setup", "scripts.write_protocol"}
    assert [each for each in found if not within(each[1], allowed)] == []


def test_scripts_import_nothing_of_the_tests_but_the_kit():
    found = [each for each in imports_in("scripts") if within(each[1], {"tests"})]
    assert found and [each for each in found if not within(each[1], {"tests.kit"})] == []


def test_no_package_imports_itself_by_way_of_another():
    check_for_circles(imports_in("engine") + imports_in("server"))


@pytest.mark.parametrize(
    "planted",
    [
        ("engine/powers.py", "kems.engine.games.GAMES"),
        ("engine/game/interface.py", "kems.engine.party.roster.Party"),
        ("server/store/store.py", "kems.server.tables.record.Record"),
    ],
)
def test_an_import_that_closes_a_circle_is_seen(planted):
    with pytest.raises(CycleError):
        check_for_circles([*imports_in("engine"), *imports_in("server"), planted])


def test_nothing_in_the_client_imports_upward():
    client = ROOT / "client"

    def part(path):
        return path.resolve().relative_to(client).parts[0].split(".")[0]

    def layer(path):
        return CLIENT_LAYERS.index("a game" if part(path) in GAMES else part(path))

    found = [
        (path, path.parent / name)
        for path in client.rglob("*.ts*")
        if "node_modules" not in path.parts
        for name in re.findall(r'(?:from |import\()"(\.[^"]*)(?<!\.mp4)"', path.read_text("utf-8"))
    ]
    assert len(found) > 100
    assert [(a, b) for a, b in found if part(a) != part(b) and layer(b) >= layer(a)] == []


def test_the_server_reaches_games_only_through_the_registry():
    assert [each for each in imports_in("server") if within(each[1], GAME_PACKAGES)] == []


def test_one_module_alone_knows_eventlet():
    knowing = {
        path.as_posix()
        for path in sources("engine") + sources("server")
        if b"eventlet" in (ROOT / path).read_bytes().lower()
    }
    assert knowing <= {"server/net/runtime.py"}


def test_every_package_is_listed_for_the_wheel():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    packages = {package_of(path) for path in sources("engine") + sources("server")}
    assert packages == set(settings["tool"]["setuptools"]["packages"])
