"""Read a data folder from outside, and write the samples that later versions must open.

`python -m scripts.reliability.saved` rewrites the current format's description and samples.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
from msgspec import inspect

from kems.engine.games import GAMES
from kems.server.saves import FORMAT_VERSION
from kems.server.store import FILE_NAME
from kems.server.table.record import Record
from tests.kit.virtual.evening import Evening

SAMPLES = Path(__file__).parents[2] / "tests" / "fixtures"
DESCRIPTION = SAMPLES / f"format-{FORMAT_VERSION}.txt"
OWN_WORDS = ["Blåbær", "New York", *(f"word{a}{b}" for a in "abcdef" for b in "abcde")]
REQUIRED = "required"

Description = dict[str, set[str]]
"""For each path into the saved JSON: what may be there, and `REQUIRED` if it has no default."""


def saved_parts(folder: Path) -> dict[str, Any]:
    """What is on disk for the one table there, also while a server runs."""
    with closing(sqlite3.connect(f"{(folder / FILE_NAME).as_uri()}?mode=ro", uri=True)) as file:
        rows = file.execute("SELECT name, json FROM parts UNION SELECT name, json FROM words")
        return {name: msgspec.json.decode(json) for name, json in rows}


def describe() -> Description:
    """The format that the code would save now."""
    found: Description = {}
    for name, kind in {"table": Record, **{n: g.state_type for n, g in GAMES.items()}}.items():
        for path, what in _walk(name, inspect.type_info(kind)):
            found.setdefault(path, set()).add(what)
    for name, game in GAMES.items():
        for field in game.word_lists:
            found[f"{name}.{field}"].add("apart")
    return found


def _walk(path: str, info: inspect.Type) -> Iterator[tuple[str, str]]:
    match info:
        case inspect.UnionType():
            for option in info.types:
                yield from _walk(path, option)
        case inspect.LiteralType():
            yield from ((path, repr(value)) for value in info.values)
        case inspect.DataclassType():
            yield path, "object"
            for field in info.fields:
                yield from _walk(f"{path}.{field.name}", field.type)
                if field.required:
                    yield f"{path}.{field.name}", REQUIRED
        case inspect.CollectionType():
            yield path, "list"
            yield from _walk(f"{path}.*", info.item_type)
        case inspect.TupleType():
            yield path, f"list-of-{len(info.item_types)}"
            for index, item in enumerate(info.item_types):
                yield from _walk(f"{path}.{index}", item)
        case inspect.DictType():
            yield path, "map"
            yield from _walk(f"{path}.*", info.value_type)
        case _:
            yield path, type(info).__name__.removesuffix("Type").lower()


def described() -> Description:
    """The format as it was last written down. Empty for a new one."""
    lines = DESCRIPTION.read_text("utf-8").splitlines() if DESCRIPTION.exists() else []
    return {path: set(what) for path, *what in map(str.split, lines)}


def breaking_changes(old: Description, new: Description) -> list[str]:
    """The paths at which a file saved as `old` could be lost or refused."""
    narrowed = [path for path in old if not old[path] - {REQUIRED} <= new.get(path, set())]
    demanded = [
        path
        for path in new
        if REQUIRED in new[path] - old.get(path, set()) and path.rpartition(".")[0] in old
    ]
    return narrowed + demanded


def _a_wrong_call(evening: Evening) -> None:
    evening.play_kems()
    evening.swap(evening.phones[0])
    evening.does(evening.phones[1], "kems", "call", call="double")


def _a_first_guess(evening: Evening) -> None:
    evening.play_codenames()
    evening.uncover(evening.state.board.key.index(evening.state.board.team))


def _a_fifth_card_in_a_pause(evening: Evening) -> None:
    """Ada holds five cards, Dina is away, Eli was removed, and the table is locked."""
    host, (ada, *_, dina) = evening.host, evening.phones
    evening.does(host, "party", "remove", player=evening.join("Eli").view.device.player)
    evening.does(host, "party", "lock", locked=True)
    _a_wrong_call(evening)
    dina.disconnect()
    evening.does(ada, "kems", "take", placement=ada.view.game.match.play.slots[1].id)
    evening.does(host, "kems", "pause")


def _own_words_at_two_tables(evening: Evening) -> None:
    """The first has lost one board and is paused in the next. The second has other words."""
    host = evening.host
    path = evening.reply_to(host, host.ask("party", "open_table", {})).path or ""
    code, key = path.removeprefix("/table/").split("#")
    for screen, words in ((evening.screen(code=code, key=key), ["Tromsø"]), (host, OWN_WORDS)):
        evening.does(screen, "party", "choose_game", game="codenames")
        evening.does(screen, "codenames", "own_words", words=words, use="mixed")
    evening.does(host, "codenames", "configure", timer_s=60, language="nb")
    evening.play_codenames()
    evening.uncover(evening.state.board.key.index("assassin"))
    _a_first_guess(evening)
    card = evening.state.board.key.index("bystander")
    evening.does(evening.who_may("point"), "codenames", "point", turn=evening.state.turn, card=card)
    evening.does(host, "codenames", "pause")


SCENES: dict[str, Callable[[Evening], None]] = {
    "kems": _a_wrong_call,
    "codenames": _a_first_guess,
    "fifth-card": _a_fifth_card_in_a_pause,
    "own-words": _own_words_at_two_tables,
}


def write_sample(scene: str) -> None:
    """An SQL dump of a game in progress, and beside it what each phone was shown."""
    with TemporaryDirectory(prefix="kems-") as folder:
        evening = Evening(Path(folder), seed="sample")
        SCENES[scene](evening)
        record = evening.world.table.record
        phones = [{"token": phone.token, "game": phone.view.game} for phone in evening.phones]
        evening.world.stop_server()
        with closing(sqlite3.connect(Path(folder) / FILE_NAME)) as file:
            for table in ("parts", "words"):
                file.execute(f"UPDATE {table} SET json = CAST(json AS TEXT)")  # readable, not hex
            pragmas = [
                f"PRAGMA {name} = {file.execute(f'PRAGMA {name}').fetchone()[0]};"
                for name in ("application_id", "user_version")
            ]
            dump = "\n".join([*pragmas, *file.iterdump(), ""])
    sample = SAMPLES / f"format-{FORMAT_VERSION}-{scene}.sql"
    sample.write_text(dump, "utf-8", newline="\n")
    seen = {"code": record.code, "key": record.key, "phones": phones}
    sample.with_suffix(".json").write_bytes(msgspec.json.encode(seen) + b"\n")
