"""Read a data folder from outside, and write the samples that later versions must open.

`python3 -m scripts.reliability.saved` rewrites the current format's description and samples.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from kems.engine.games import shipped
from kems.server.store.saves import FORMAT_VERSION
from kems.server.store.store import FILE_NAME
from kems.server.tables.record import Record
from tests.kit import shapes
from tests.kit.shapes import Description
from tests.kit.virtual.evening import Evening

SAMPLES = Path(__file__).parents[2] / "tests" / "fixtures"
DESCRIPTION = SAMPLES / f"format-{FORMAT_VERSION}.txt"
OWN_WORDS = ["Blåbær", "New York", *(f"word{a}{b}" for a in "abcdef" for b in "abcde")]


def saved_parts(folder: Path) -> dict[str, Any]:
    """What is on disk for the one table there, also while a server runs."""
    with closing(sqlite3.connect(f"{(folder / FILE_NAME).as_uri()}?mode=ro", uri=True)) as file:
        rows = file.execute("SELECT name, json FROM parts UNION SELECT name, json FROM words")
        return {name: msgspec.json.decode(json) for name, json in rows}


def describe() -> Description:
    """The format that the code would save now."""
    found = shapes.shape_of({"table": Record, **{n: g.state_type for n, g in shipped().items()}})
    for name, game in shipped().items():
        for field in game.word_lists:
            found[f"{name}.{field}"].add("apart")
    return found


def described() -> Description:
    """The format as it was last written down. Empty for a new one."""
    return shapes.read(DESCRIPTION) if DESCRIPTION.exists() else {}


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
