"""Read a data folder from outside, and write the sample that later versions must open."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from kems.engine.games import GAMES
from kems.server.store import FILE_NAME, FORMAT_VERSION
from scripts.virtual.evening import Evening

SAMPLES = Path(__file__).parents[2] / "tests" / "fixtures"


def saved_parts(folder: Path) -> dict[str, Any]:
    """What is on disk for the one table there, also while a server runs."""
    with closing(sqlite3.connect(f"{(folder / FILE_NAME).as_uri()}?mode=ro", uri=True)) as file:
        rows = file.execute("SELECT name, json FROM parts").fetchall()
    return {name: msgspec.json.decode(json) for name, json in rows}


def write_sample(game: str) -> None:
    """An SQL dump of a game in progress, and beside it what each phone was shown."""
    with TemporaryDirectory(prefix="kems-") as folder:
        evening = Evening(Path(folder), seed="sample")
        if game == "kems":
            evening.play_kems()
            evening.swap(evening.phones[0])
            evening.does(evening.phones[1], "kems", "call", call="double")
        else:
            evening.play_codenames()
            evening.uncover(evening.state.board.key.index(evening.state.board.team))
        ledger = evening.world.table.ledger
        phones = [{"token": phone.token, "game": phone.view.game} for phone in evening.phones]
        evening.world.stop_server()
        with closing(sqlite3.connect(Path(folder) / FILE_NAME)) as file:
            file.execute("UPDATE parts SET json = CAST(json AS TEXT)")  # readable, not hex
            pragmas = [
                f"PRAGMA {name} = {file.execute(f'PRAGMA {name}').fetchone()[0]};"
                for name in ("application_id", "user_version")
            ]
            dump = "\n".join([*pragmas, *file.iterdump(), ""])
    sample = SAMPLES / f"format-{FORMAT_VERSION}-{game}.sql"
    sample.write_text(dump, "utf-8", newline="\n")
    seen = {"code": ledger.code, "key": ledger.key, "phones": phones}
    sample.with_suffix(".json").write_bytes(msgspec.json.encode(seen) + b"\n")


if __name__ == "__main__":
    SAMPLES.mkdir(exist_ok=True)
    for name in GAMES:
        write_sample(name)
