"""From the files of earlier releases to the current format.

Formats 1 and 2 kept each table as parts of JSON, with its people and standings inside. The steps
work on that plain JSON and never on today's classes, which may change.
"""

import sqlite3
from collections import Counter
from hashlib import sha256
from typing import Any

import msgspec

from kems.engine.party.names import likeness
from kems.server.store import old_games, schema
from kems.server.store.reading import Unreadable, parse
from kems.server.store.schema import FORMAT_VERSION

Json = dict[str, Any]
Parts = dict[str, bytes]
Rows = list[tuple[str, tuple[object, ...]]]
"""Each new row, after the name of its SQL table."""

DEEDS = ("played", "wins", "right_calls", "wrong_calls", "caught", "guesses")
UNNAMED_LIST = {"nb": "Egne ord", "en": "My words"}
WRONG_SHAPE = (Unreadable, LookupError, TypeError, AttributeError, ValueError)


def upgraded(old: sqlite3.Connection, notices: list[str]) -> sqlite3.Connection:
    """The same file always gives the same ids. What cannot be read goes under set_aside."""
    version = schema.version_of(old)
    if version == FORMAT_VERSION:
        return old
    saved = _parts_by_code(old, version)
    group, upgrade = _hashed(repr(saved)), _Upgrade(version, notices)
    rows: Rows = [("settings", row) for row in old.execute("SELECT * FROM settings")]
    rows += [("settings", ("writer", group)), ("settings", ("group", group))]
    if version > 1:
        rows += [("set_aside", row) for row in old.execute("SELECT * FROM set_aside")]
    new = schema.in_memory()
    for table, row in (*rows, *upgrade.rows(saved, group)):
        new.execute(schema.inserting(table, row), row)
    new.execute("UPDATE set_aside SET at = datetime() WHERE at = ''")
    return new


class _Upgrade:
    def __init__(self, version: int, notices: list[str]) -> None:
        self._version, self._notices = version, notices
        self._lists: dict[str, list[str]] = {}
        self._kept_out: list[str] = []
        self._set_aside: Rows = []

    def rows(self, saved: dict[str, Parts], group: str) -> Rows:
        """Every saved table becomes a table of one evening, of one group."""
        for part, json in saved.pop("library", {}).items():
            if words := self._words("library", part, json):
                self._lists[part.removeprefix("list.")] = words
        left = {code: saved.pop(code) for code in list(saved) if "table" not in saved[code]}
        used_at_ended = [self._take_words(code, parts, {}) for code, parts in left.items()]
        tables = [each for code, parts in saved.items() if (each := self._read(code, parts))]
        rows: Rows = []
        tables.sort(key=lambda each: (bool(each[0].get("opened_from")), each[0]["opened_s"]))
        for place, (table, parts) in enumerate(tables):
            if place == 0:
                used = (*used_at_ended, parts["codenames.used_words"])
                parts["codenames.used_words"] = [word for words in used for word in words]
            try:
                rows += self._table(table, parts, group, place)
            except WRONG_SHAPE as problem:
                self._put_aside(table["code"], saved[table["code"]], problem)
        rows += [("lists", (n, msgspec.json.encode(words))) for n, words in self._lists.items()]
        rows.append(("groups", (group, "", 1, "free", False, " ".join(self._kept_out))))
        return rows + self._set_aside

    def _read(self, code: str, parts: Parts) -> tuple[Json, Json] | None:
        """The table's own part, and the others in format 2. Its words are kept whatever happens."""
        try:
            states = {name: parse(name, parts[name], Json) for name in parts if "." not in name}
            words = old_games.words_from_format_1(states) if self._version == 1 else parts
            settings = states.get("codenames", {}).get("settings", {})
            states["codenames.used_words"] = self._take_words(code, words, settings)  # type: ignore[assignment]
            table = states.pop("table")
            return table | {"opened_s": float(table["opened_s"]), "key": table["key"]}, states
        except WRONG_SHAPE as problem:
            self._take_words(code, parts, {})
            self._put_aside(code, parts, problem)
            return None

    def _take_words(self, code: str, parts: Parts, settings: Json) -> list[str]:
        """Own words that are in no list become one, named in `settings`. Returns the used words."""
        own, used = (
            self._words(code, name, parts.get(name, b"[]"))
            for name in ("codenames.own_words", "codenames.used_words")
        )
        if own and settings.get("own_list") not in self._lists:
            stem = settings.get("own_list") or UNNAMED_LIST[settings.get("language", "en")]
            taken = set(map(str.casefold, self._lists))
            same = (name for name, words in self._lists.items() if words == own)
            name = next(same, None) or schema.free_name(stem, lambda n: n.casefold() in taken)
            self._lists[name], settings["own_list"] = own, name
        return used

    def _words(self, code: str, name: str, json: bytes) -> list[str]:
        try:
            return parse(name, json, list[str])
        except Unreadable as problem:
            self._put_aside(code, {name: json}, problem)
            return []

    def _put_aside(self, code: str, parts: Parts, problem: Exception) -> None:
        self._set_aside += [
            ("set_aside", (code, *part, self._version, "")) for part in parts.items()
        ]
        self._notices.append(
            f"What was saved for table {code} cannot be read ({problem}). "
            "It is kept under set_aside in the data file."
        )

    def _table(self, table: Json, parts: Json, group: str, place: int) -> Rows:
        code, party, sitting_id = table["code"], table["party"], _hashed(table["seed"])
        people = _people(table, sitting_id)
        rows = _results(table, parts, people, group, sitting_id)
        old_games.to_format_3(parts)
        for person in {person["id"]: person for person in people.values()}.values():
            devices = " ".join(person["devices"])
            row = (person["id"], group, person["name"], person["face"], False, devices, person["n"])
            rows.append(("people", row))
        lost = dict.fromkeys(table.get("removed", ()), "removed") | table.get("lost_seats", {})
        self._kept_out += [device for device, why in lost.items() if why == "kept_out"]
        asking = table.get("requests", {}).items()
        parts["party"] = {
            "id": sitting_id,
            "seed": table["seed"],
            "evening": 1,
            "played_s": table["active_s"],
            "party": _pick(party, "game", "joined", "bot_level", "matches", "leader", "podium")
            | _pick(table, "owners", "former_owners")
            | {
                "players": [_player(each, people) for each in party["players"]],
                "departed": [_player(each, people) for each in party.get("departed", ())],
                "latest_match": party.get("latest")
                and [party["latest_game"], party["latest"]["number"]],
                "lost_seats": {
                    d: "removed" if why == "kept_out" else why for d, why in lost.items()
                },
                "requests": [r | {"kind": "seat", "device": d, "browser": d} for d, r in asking],
            },
        }
        record = _pick(table, "code", "key", "language", "awaits_language", "clock_ms", "asks")
        record["door"] = {"locked": party["locked"], "admitted": list(table["owners"])}
        if place == 0 and not table.get("opened_from"):
            # Its key is now the host key, which no table may have as its own.
            rows.append(("settings", ("host_key", table["key"])))
            record["key"] = _hashed(f"table/{table['seed']}", 32)
        rows.append(("tables", (code, place, msgspec.json.encode(record))))
        encoded = ((name, msgspec.json.encode(part)) for name, part in parts.items())
        return rows + [("sittings", (code, group, False, *part)) for part in encoded]


def _people(table: Json, sitting_id: str) -> dict[int, Json]:
    """By player. Whoever left and came back under the same name was two players."""
    party, devices = table["party"], table.get("former_owners", {}) | table["owners"]
    by_name: dict[str, Json] = {}
    people = {}
    for player in (*party["players"], *reversed(party.get("departed", ()))):
        if not player["bot"]:
            new = {"id": _hashed(f"{sitting_id}/{player['id']}"), "devices": [], "n": player["id"]}
            # A namesake who left with results of their own was never taken for the one who is here.
            like = likeness(player["name"])
            is_another = like in by_name and player.get("played", 0) > 0
            person = new | _pick(player, "name", "face")
            person = people[player["id"]] = (
                person if is_another else by_name.setdefault(like, person)
            )
            person["devices"] += [d for d, owned in devices.items() if owned == player["id"]]
    return people


def _results(
    table: Json, parts: Json, people: dict[int, Json], group: str, sitting_id: str
) -> Rows:
    """The standings become opening totals, less the match on the screens, which is a result."""
    party = table["party"]
    totals = _counted(party.get("standings", ()), people)
    for player in (*party["players"], *party.get("departed", ())):
        if player["id"] in people:
            totals[people[player["id"]]["id"], "played"] += player.get("played", 0)
    game, rows = party["game"], []
    number, is_over = old_games.match_on_screen(game, parts)
    latest = party.get("latest") if party.get("latest_game") == game else None
    shown = Counter[tuple[str, str]]()
    if latest and latest["number"] == number:
        played = ({"player": player, "deed": "played", "count": 1} for player in latest["players"])
        shown = _counted((*latest["credits"], *played), people)
    if is_over and latest and not any(totals.values()):
        old_games.clear_ending(game, parts)  # A new evening had begun, and still showed the last.
    elif is_over:
        result = (f"{sitting_id}/{game}/{number}", group, 1, table["active_s"], game, "")
        rows += [("results", result), *_lines(result[0], shown)]
    totals -= shown
    for person in dict.fromkeys(person for person, _ in totals):
        own = Counter({key: count for key, count in totals.items() if key[0] == person})
        rows += [("results", (person, group, 1, table["active_s"], "", "")), *_lines(person, own)]
    return rows


def _counted(credits: Any, people: dict[int, Json]) -> Counter[tuple[str, str]]:
    """By person and deed."""
    counts = Counter[tuple[str, str]]()
    for credit in credits:
        if credit["player"] in people:
            counts[people[credit["player"]]["id"], credit["deed"]] += credit["count"]
    return counts


def _lines(result: str, counts: Counter[tuple[str, str]]) -> Rows:
    people = dict.fromkeys(person for person, _ in counts)
    return [
        ("lines", (result, p, *(counts[p, deed] for deed in DEEDS), None, None)) for p in people
    ]


def _player(player: Json, people: dict[int, Json]) -> Json:
    kept = _pick(player, "id", "stand_in", "pinned", "last_match", "streak", "was", "phoneless")
    if player["bot"]:
        return kept | {"bot_name": player["name"]}
    return kept | {"person": people[player["id"]]["id"]}


def _parts_by_code(old: sqlite3.Connection, version: int) -> dict[str, Parts]:
    saved: dict[str, Parts] = {}
    for table in ("parts", "words")[:version]:
        for code, name, json in old.execute(f"SELECT code, name, CAST(json AS BLOB) FROM {table}"):
            saved.setdefault(code, {})[name] = json
    return saved


def _pick(source: Json, *names: str) -> Json:
    return {name: source[name] for name in names if name in source}


def _hashed(text: str, digits: int = 16) -> str:
    return sha256(text.encode()).hexdigest()[:digits]
