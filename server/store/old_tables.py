"""Converts one table of format 2 to rows of format 3: its people, standings and sitting."""

from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from typing import Any

import msgspec

from kems.engine.party.names import likeness
from kems.server.store import old_games
from kems.server.store.schema import Rows

Json = dict[str, Any]
Counts = Counter[tuple[str, str]]
"""Keyed by a person's id and one of `DEEDS`."""

DEEDS = ("played", "wins", "right_calls", "wrong_calls", "caught", "guesses")


class OldTable:
    def __init__(self, table: Json, states: Json) -> None:
        """`table` is the saved part of that name. `states` has the rest, and is changed."""
        self.code: str = table["code"]
        self.order = bool(table.get("opened_from")), float(table["opened_s"])
        """The sort key. A table opened from another is never first, even if the clock was wrong."""
        self.states, self._table, self._party = states, table, table["party"]
        self._sitting_id = hashed(table["seed"])
        self._everyone = [*self._party["players"], *reversed(self._party.get("departed", ()))]
        self._lost_seats = dict.fromkeys(table.get("removed", ()), "removed")
        self._lost_seats |= table.get("lost_seats", {})
        self._people = self._people_by_player()

    def kept_out(self) -> list[str]:
        return [device for device, why in self._lost_seats.items() if why == "kept_out"]

    def rows(self, group: str, place: int) -> Rows:
        old_games.to_format_3(self.states)
        rows = self._people_rows(group) + self._result_rows(group) + self._table_rows(place)
        for name, part in (self.states | {"party": self._sitting()}).items():
            rows.append(("sittings", (self.code, group, False, name, msgspec.json.encode(part))))
        return rows

    def _people_by_player(self) -> dict[int, Json]:
        """Whoever left and came back under the same name was two players, and is one person."""
        by_name: dict[str, Json] = {}
        people = {}
        for player in (each for each in self._everyone if not each["bot"]):
            person = player | {"person": hashed(f"{self._sitting_id}/{player['id']}")}
            # When someone came back, their count of matches moved to the new player. So an earlier
            # player with the same name who still has a count is a different person.
            namesake = by_name.setdefault(likeness(player["name"]), person)
            people[player["id"]] = person if player.get("played") else namesake
        return people

    def _person_of(self, player: int) -> str | None:
        return self._people[player]["person"] if player in self._people else None

    def _people_rows(self, group: str) -> Rows:
        owners = self._table.get("former_owners", {}) | self._table["owners"]
        rows: Rows = []
        for person, player in {each["person"]: each for each in self._people.values()}.items():
            devices = " ".join(d for d, owned in owners.items() if self._person_of(owned) == person)
            details = (player["name"], player["face"], False, devices, player["id"])
            rows.append(("people", (person, group, *details)))
        return rows

    def _result_rows(self, group: str) -> Rows:
        """Convert the old standings to results.

        A finished match that is still on screen becomes a result of its own. The rest becomes one
        result for each person, which holds their totals and names no game.
        """
        game, played_s = self._party["game"], self._table["active_s"]
        played = ((each["id"], "played", each.get("played", 0)) for each in self._everyone)
        totals = self._counted((*played, *_credits(self._party.get("standings", ()))))
        match, rows = old_games.match_on_screen(game, self.states), Rows()
        on_screen = self._counted_of(match) if match else Counts()
        if match and match.is_over and on_screen and not +totals:
            # The standings had been reset for a new evening, but the last match was still shown.
            old_games.clear_ending(game, self.states)
        elif match and match.is_over:
            result = f"{self._sitting_id}/{game}/{match.number}"
            rows += [
                ("results", (result, group, 1, played_s, game, "", False)),
                *_lines(result, on_screen),
            ]
        for person, counts in _by_person(totals - on_screen).items():
            rows += [
                ("results", (person, group, 1, played_s, "", "", False)),
                *_lines(person, counts),
            ]
        return rows

    def _counted_of(self, match: old_games.Match) -> Counts:
        """The part of that match that the old standings already include."""
        latest = self._party.get("latest") or {}
        if (self._party.get("latest_game"), latest.get("number")) != (
            self._party["game"],
            match.number,
        ):
            return Counts()
        people = set(filter(None, map(self._person_of, match.players)))
        return self._counted(_credits(latest["credits"])) + Counter((p, "played") for p in people)

    def _counted(self, credits: Iterable[tuple[int, str, int]]) -> Counts:
        counts = Counts()
        for player, deed, count in credits:
            if person := self._person_of(player):
                counts[person, deed] += count
        return counts

    def _table_rows(self, place: int) -> Rows:
        table, rows = self._table, Rows()
        record = _pick(table, "code", "key", "language", "awaits_language", "clock_ms", "asks")
        record["door"] = {"locked": self._party["locked"], "admitted": list(table["owners"])}
        if place == 0 and not table.get("opened_from"):
            # Its key is now the host key, which no table may have as its own.
            rows.append(("settings", ("host_key", table["key"])))
            record["key"] = hashed(f"table/{table['seed']}", 32)
        return [*rows, ("tables", (self.code, place, msgspec.json.encode(record)))]

    def _sitting(self) -> Json:
        table, old = self._table, self._party
        party = _pick(old, "game", "joined", "bot_level", "matches", "leader", "podium")
        party |= _pick(table, "owners", "former_owners")
        for name in ("players", "departed"):
            party[name] = [self._player(each) for each in old.get(name, ())]
        if old.get("latest"):
            party["latest_match"] = [old["latest_game"], old["latest"]["number"]]
        party["lost_seats"] = self._lost_seats | dict.fromkeys(self.kept_out(), "removed")
        party["requests"] = [
            request | {"kind": "seat", "device": device, "browser": device}
            for device, request in table.get("requests", {}).items()
        ]
        sitting = {"id": self._sitting_id, "seed": table["seed"], "party": party}
        return sitting | {"evening": 1, "played_s": table["active_s"]}

    def _player(self, player: Json) -> Json:
        kept = _pick(player, "id", "stand_in", "pinned", "last_match", "streak", "was", "phoneless")
        bot_name = player["name"] if player["bot"] else ""
        return kept | {"person": self._person_of(player["id"]), "bot_name": bot_name}


def hashed(text: str, digits: int = 16) -> str:
    return sha256(text.encode()).hexdigest()[:digits]


def _credits(saved: Iterable[Json]) -> list[tuple[int, str, int]]:
    return [(credit["player"], credit["deed"], credit["count"]) for credit in saved]


def _by_person(counts: Counts) -> dict[str, Counts]:
    found: dict[str, Counts] = {}
    for (person, deed), count in counts.items():
        found.setdefault(person, Counts())[person, deed] = count
    return found


def _lines(result: str, counts: Counts) -> Rows:
    figures = {person: [counts[person, deed] for deed in DEEDS] for person, _ in counts}
    return [("lines", (result, person, *each, None, None)) for person, each in figures.items()]


def _pick(source: Json, *names: str) -> Json:
    return {name: source[name] for name in names if name in source}
