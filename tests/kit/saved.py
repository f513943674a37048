"""Read a data folder from outside, and write the samples that later versions must open.

`python3 -m scripts.write_saved` rewrites the current format's description and samples.
"""

import sqlite3
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from kems.engine.games import shipped
from kems.server.store.files import FILE_NAME
from kems.server.store.schema import FORMAT_VERSION
from kems.server.store.store import Store
from kems.server.tables.record import Record
from kems.server.tables.sitting import Sitting
from tests.kit import shapes
from tests.kit.shapes import Description
from tests.kit.virtual.driver import VirtualDriver

SAMPLES = Path(__file__).parents[2] / "tests" / "fixtures"
DESCRIPTION = SAMPLES / f"format-{FORMAT_VERSION}.txt"
OWN_WORDS = ["Blåbær", "New York", *(f"word{a}{b}" for a in "abcdef" for b in "abcde")]


def saved_parts(folder: Path) -> dict[str, Any]:
    """What is on disk for the one table there, also while a server runs."""
    with closing(sqlite3.connect(f"{(folder / FILE_NAME).as_uri()}?mode=ro", uri=True)) as file:
        rows = file.execute(
            "SELECT part, json FROM sittings UNION SELECT 'table', json FROM tables"
        )
        return {name: msgspec.json.decode(json) for name, json in rows}


def run_sql(folder: Path, sql: str, *values: object) -> list[Any]:
    with closing(sqlite3.connect(folder / FILE_NAME)) as file, file:
        return file.execute(sql, values).fetchall()


@contextmanager
def writes_refused(folder: Path) -> Iterator[None]:
    with closing(sqlite3.connect(folder / FILE_NAME)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        yield


def all_bytes(folder: Path) -> bytes:
    """Of every saved file. A backup that is being written may vanish before it is read."""
    found = b""
    for path in folder.rglob("*.sqlite3*"):
        with suppress(FileNotFoundError):
            found += path.read_bytes()
    return found


def save_lists(folder: Path, *names: str) -> None:
    with Store(folder) as store:
        for name in names:
            store.put("lists", name, b'["sun"]')


def save_lists_and_die(folder: Path, *names: str, then: str = "") -> None:
    """Leave the folder as a killed server does, with the newest writes only in the log."""
    script = f"""
import os, pathlib, sys
from kems.server.store import disk, store
disk.SYNC_EVERY_S = 600
store = store.Store(pathlib.Path(sys.argv[1]))
for name in {names!r}:
    store.put("lists", name, b'["sun"]')
store.flush()
{then}
os._exit(0)
"""
    subprocess.run([sys.executable, "-c", script, folder], check=True)
    assert (folder / f"{FILE_NAME}-wal").stat().st_size > 0


def lists_in(folder: Path) -> list[str]:
    with Store(folder) as store:
        return [name for (name,) in store.rows("SELECT name FROM lists ORDER BY name")]


def lay_out(folder: Path, version: int, scene: str) -> Any:
    """Put a sample in the folder, and return its links and what its phones were last shown."""
    sample = SAMPLES / f"format-{version}-{scene}.sql"
    with closing(sqlite3.connect(folder / FILE_NAME)) as file:
        file.executescript(sample.read_text("utf-8"))
    return msgspec.json.decode(sample.with_suffix(".json").read_bytes())


def describe() -> Description:
    """The format that the code would save now."""
    found = shapes.shape_of(
        {"table": Record, "party": Sitting, **{n: g.types.state for n, g in shipped().items()}}
    )
    for name, game in shipped().items():
        for field in game.words.lists:
            found[f"{name}.{field}"].add("apart")
    return found


def described() -> Description:
    """The format as it was last written down. Empty for a new one."""
    return shapes.read(DESCRIPTION) if DESCRIPTION.exists() else {}


def _a_wrong_call(evening: VirtualDriver) -> None:
    evening.play_kems()
    evening.swap(evening.phones[0])
    evening.does(evening.phones[1], "kems", "call", call="double")


def _a_first_guess(evening: VirtualDriver) -> None:
    evening.play_codenames()
    evening.uncover(evening.state.board.key.index(evening.state.board.team))


def _a_bystander_in_duet(evening: VirtualDriver) -> None:
    """The board has pictures."""
    ada, bo, *_ = evening.phones
    evening.does(evening.host, "party", "choose_game", game="duet")
    evening.does(evening.host, "duet", "configure", settings={"built_in": "pictures"})
    evening.does(evening.host, "duet", "start")
    evening.does(ada, "duet", "clue", turn=evening.state.turn, word="xyzzy", number=2)
    card = evening.state.board.key.index(("bystander", "agent"))
    evening.does(bo, "duet", "point", turn=evening.state.turn, card=card)
    evening.does(bo, "duet", "confirm", move=evening.state.move, card=card)
    evening.catch_up()


def _a_fifth_card_in_a_pause(evening: VirtualDriver) -> None:
    """Ada holds five cards, Dina is away, Eli was removed, and the table is locked."""
    host, (ada, *_, dina) = evening.host, evening.phones
    evening.does(host, "party", "remove", player=evening.join("Eli").view.device.player)
    evening.does(host, "party", "lock", locked=True)
    _a_wrong_call(evening)
    dina.disconnect()
    evening.does(ada, "kems", "take", placement=ada.view.game.match.play.slots[1].id)
    evening.does(host, "kems", "pause")


def _own_words(evening: VirtualDriver) -> None:
    """The table has lost one board and is paused in the next. The library has two lists."""
    host = evening.host
    evening.does(host, "party", "choose_game", game="codenames")
    for words in (["Tromsø"], OWN_WORDS):
        evening.http("POST", "list", json={"name": words[0], "words": words})
        evening.does(host, "party", "use_list", name=words[0])
    evening.does(host, "codenames", "configure", settings={"timer_s": 60, "language": "nb"})
    evening.play_codenames()
    evening.uncover(evening.state.board.key.index("assassin"))
    _a_first_guess(evening)
    card = evening.state.board.key.index("bystander")
    evening.does(evening.who_may("point"), "codenames", "point", turn=evening.state.turn, card=card)
    evening.does(host, "codenames", "pause")


def _three_matches_with_comings_and_goings(evening: VirtualDriver) -> None:
    """Cato has left with two wins, Dina has left and come back, and the last ending is up."""
    ada, _, cato, dina = evening.phones
    evening.does(evening.host, "party", "show_wifi", name="Hytta", password="kemskems")
    for loser in (ada, ada):
        evening.finish_kems(loser)
    for phone in (cato, dina):
        evening.leave(phone)
    evening.does(dina, "party", "join", name="Dina")
    evening.phones[2] = evening.join("Eli")
    evening.finish_kems(dina)


SCENES: dict[str, Callable[[VirtualDriver], None]] = {
    "kems": _a_wrong_call,
    "codenames": _a_first_guess,
    "duet": _a_bystander_in_duet,
    "fifth-card": _a_fifth_card_in_a_pause,
    "standings": _three_matches_with_comings_and_goings,
    "own-words": _own_words,
}


def write_sample(scene: str) -> None:
    """An SQL dump of a game in progress, and beside it what each phone was shown."""
    with TemporaryDirectory(prefix="kems-") as folder:
        evening = VirtualDriver(Path(folder), seed="sample")
        SCENES[scene](evening)
        record = evening.world.table.record
        phones = [{"token": phone.token, "game": phone.view.game} for phone in evening.phones]
        evening.world.stop_server()
        with closing(sqlite3.connect(Path(folder) / FILE_NAME)) as file:
            for table in ("lists", "tables", "sittings"):
                file.execute(f"UPDATE {table} SET json = CAST(json AS TEXT)")  # readable, not hex
            pragmas = [
                f"PRAGMA {name} = {file.execute(f'PRAGMA {name}').fetchone()[0]};"
                for name in ("application_id", "user_version")
            ]
            dump = "\n".join([*pragmas, *file.iterdump(), ""])
    sample = SAMPLES / f"format-{FORMAT_VERSION}-{scene}.sql"
    sample.write_text(dump, "utf-8", newline="\n")
    seen = {"code": record.code, "key": evening.host.key, "phones": phones}
    sample.with_suffix(".json").write_bytes(msgspec.json.encode(seen) + b"\n")
