"""One seeded party, from joining to the end of a match, on bad links and a server that dies."""

import logging
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from kems.engine.arbiter.queue import STALE_MS
from kems.engine.games import GAMES
from tests.kit.driver import NAMES
from tests.kit.simulation import crossings, spies
from tests.kit.simulation.promises import Broken, require
from tests.kit.simulation.screens import Guest, TableScreen
from tests.kit.simulation.watchman import Killed, Watchman

PLAYED = ("kems", "codenames")
TURN_MS = 100
MISHAPS_PER_TURN = {"kems": 0.02, "codenames": 0.06}
LONG_PARTY_EVERY = 100
KEMPS_EVERY = 4
LEAVER_EVERY = 5
EYES_UP_EVERY = 3
TURNS, LONG_PARTY_TURNS = 400, 1_200
MISHAPS = (
    "drop",
    "dead link",
    "sleep",
    "stall",
    "duplicate",
    "duplicate",
    "kill",
    "host",
    "nap",
    "host",
    "freeze",
    "leave",
    "rename",
    "host's Wi-Fi",
)
FREEZE_MS = (300, 3_000)
CROSSINGS_PER_TURN = 0.03


class SimulatedParty:
    def __init__(self, seed: int, folder: Path, mishaps: Sequence[str]) -> None:
        rng = self.rng = Random(f"party/{seed}")
        self.mishaps = mishaps
        self.world = Watchman(folder, seed)
        self.game = rng.choice(PLAYED)
        self.rules = "kemps" if seed % KEMPS_EVERY == 3 else "written"
        self.is_long = seed % LONG_PARTY_EVERY == 0
        sizes = [4] * 10 + [3, 6] if self.game == "kems" else [2, 2, 3, 4, 4, 5]
        size = rng.choice([4, 6, 8, 10] if self.is_long else sizes)
        self.host = Guest(self.world, rng, self.world.tables.host_key)
        self.guests = [Guest(self.world, rng) for _ in range(size)]
        self.screens = [self.host, *self.guests]
        self.is_eyes_up = self.game == "kems" and seed % EYES_UP_EVERY == 1
        if self.is_eyes_up:
            # A tablet lies on the table, and the laptop's own table page is open too.
            self.screens += [TableScreen(self.world, rng, stands) for stands in ("flat", "upright")]
        has_leaver = self.game == "kems" and seed % LEAVER_EVERY == 2
        self.leaver = self.guests[-1] if has_leaver else None
        """This guest goes home in the middle of the match, and must still get its result.

        Whoever leaves by a mishap joins again at once, and so is seldom gone when a match ends.
        """
        self._leaver_has_played = False
        self.seen = Counter[str]()

    def run(self) -> Counter[str]:
        """Raises `Broken` at the first promise that is not kept."""
        world = self.world
        try:
            with patch.dict(GAMES, kems=world.judge.watching(GAMES["kems"])):
                self._play()
                self._come_to_rest()
        finally:
            world.tables.store.close()
        world.judge.give_findings()
        self.seen.update({"saved steps": world.steps, "seconds": round(world.now_ms / 1000)})
        return self.seen + world.judge.seen + world.ledger.finished()

    def _play(self) -> None:
        for _ in range(LONG_PARTY_TURNS if self.is_long else TURNS):
            self._come_back()
            if self._tempo() == "over":
                self._linger()
                if self._tempo() != "over":
                    continue
                self.seen[f"{self.game} played to a winner"] += 1
                if not self.is_long:
                    return
                self.game = self.rng.choice(PLAYED)
                self.host.ask("party", "choose_game", {"game": self.game})
                self._pass_time(1_000)
            elif self._tempo() == "lobby":
                self._gather()
            elif self.rng.random() < 0.2:
                self._mend()
            for guest in self.guests:
                self._act(guest)
            if self.rng.random() < MISHAPS_PER_TURN[self.game]:
                self._mishap(self.rng.choice(self.mishaps), self.rng.choice(self.screens))
            if self.game == "kems" and self.rng.random() < CROSSINGS_PER_TURN:
                self._cross()
            self._pass_time(TURN_MS)

    def _linger(self) -> None:
        """At an ending somebody leaves and comes back, and the host may take a slip back."""
        guest = self.rng.choice(self.guests)
        self._mishap(self.rng.choice(["leave", "rename", "kill"]), guest)
        self._pass_time(3 * TURN_MS)
        self._come_back()
        self._act(guest)
        match = getattr(self.host.view.game, "match", None) if self.host.views else None
        if match and match.last_wrong_call and self.rng.random() < 0.5:
            self.host.ask("kems", "take_back", {"penalty": match.last_wrong_call.id})
        self._pass_time(5 * TURN_MS)

    def _cross(self) -> None:
        world, held_ms = self.world, self.rng.uniform(500, STALE_MS)
        phones = {guest.view.device.player: guest for guest in self.guests if guest.views}
        touches = crossings.plan(world.table.sitting.states["kems"], self.rng)
        if touches and all(player in phones for player, _, _ in touches):
            (early, name, args), (late, *prompt) = touches
            wire = phones[early].up
            wire.busy_until_ms = max(wire.busy_until_ms, world.now_ms + held_ms)
            phones[early].ask_if_online(name, args)
            world.at(
                world.now_ms + self.rng.uniform(100, held_ms), phones[late].ask_if_online, *prompt
            )

    def _tempo(self) -> str:
        return self.world.table.game.tempo(self.world.table.state)

    def _pass_time(self, for_ms: float) -> None:
        with suppress(Killed):
            self.world.run(for_ms)
        if self.world.is_down:
            self.seen["restarts"] += 1
            self.world.run(self.rng.uniform(0, 3_000))
            self.world.start_server()

    def _come_back(self) -> None:
        for screen in self.screens:
            if screen.back_ms <= self.world.now_ms:
                screen.wake()
                if screen.connection not in self.world.listeners:
                    self.seen["connections"] += 1
                    screen.connect()

    def _gather(self) -> None:
        party = self.world.table.sitting.party
        if party.game != self.game:
            self.host.ask("party", "choose_game", {"game": self.game})
        elif sum(not player.bot for player in party.players) == len(self.guests):
            if self.game == "kems":
                self.host.ask("party", "add_bots", {"fill": True})
                self.host.ask("kems", "configure", {"settings": self._settings()})
            self.host.ask(self.game, "start")

    def _settings(self) -> dict[str, Any]:
        head_start = {"player": 1, "ms": self.rng.choice([500, 1_000])}
        return {
            "target": 1 + self.is_long,
            "gestures": True,
            "eyes_up": self.is_eyes_up,
            "rules": self.rules,
            "pace": self.rng.choice(["quick", "quick", "normal", "relaxed"]),
            "head_starts": [head_start] if self.rng.random() < 0.2 else [],
        }

    def _mend(self) -> None:
        """What a host does when the game stands still."""
        state = self.world.table.state
        if self.game == "kems" and getattr(state, "pause", None):
            self.host.ask("party", "add_bots", {"fill": True})
            self.host.ask("kems", "play_on")
        elif getattr(state, "live_board", None):
            if state.pause:
                self.host.ask("codenames", "play_on")
            elif self.rng.random() < 0.01:
                self.host.ask("codenames", "new_board", {"turn": state.turn})

    def _act(self, guest: Guest) -> None:
        if not guest.views or self.rng.random() < 0.1:
            return
        view = guest.view
        if guest is self.leaver and (self._leaver_has_played or self._tempo() == "live"):
            self._leaver_has_played = True
            if view.device.player:
                guest.ask("party", "remove", {"player": view.device.player})
        elif view.device.player is None:
            guest.ask(
                "party", "join", {"name": view.device.known_as or NAMES[self.guests.index(guest)]}
            )
        elif view.party.game == "codenames":
            state = self.world.table.sitting.states["codenames"]
            if choice := spies.choose(view.game, state, self.rng):
                guest.ask("codenames", *choice)

    def _mishap(self, kind: str, screen: Guest) -> None:
        world, rng = self.world, self.rng
        self.seen[f"mishap: {kind}"] += 1
        away_ms = world.now_ms + rng.uniform(0, 15_000 if self.is_long else 2_500)
        match kind:
            case "drop" | "dead link":
                screen.disconnect(cleanly=kind == "drop")
                screen.back_ms = away_ms
            case "sleep" if screen.back_ms <= world.now_ms:
                screen.sleep()
                screen.back_ms = away_ms
            case "stall":
                wire = rng.choice([screen.up, screen.down])
                wire.busy_until_ms = max(wire.busy_until_ms, away_ms)
            case "duplicate":
                for payload in screen.sent[-5:]:
                    screen.emit("ask", payload)
            case "kill":
                world.dies_at_next_word = True
            case "nap":
                world.wall_lead_s += 600
            case "freeze":
                world.frozen_until_ms = world.now_ms + rng.uniform(*FREEZE_MS)
            case "host's Wi-Fi":
                world.stall_ms = (world.now_ms, world.now_ms + rng.uniform(*FREEZE_MS))
            case "leave" | "rename" if screen.views and (player := screen.view.device.player):
                new_name = {"name": f"Guest {rng.randrange(1_000)}"} if kind == "rename" else {}
                screen.ask(
                    "party", "rename" if new_name else "remove", {"player": player, **new_name}
                )
            case "host":
                self.host.ask(*self._whim())

    def _whim(self) -> tuple[str, str, dict[str, Any]]:
        player = self.rng.randint(1, len(self.guests))
        whims: list[tuple[str, str, dict[str, Any]]] = [
            ("party", "stand_in", {"player": player, "on": self.rng.random() < 0.7}),
            ("party", "remove", {"player": player}),
            ("party", "add_bots", {"fill": True}),
            ("kems", "force_sweep", {}),
            (self.game, "pause", {}),
        ]
        match = getattr(self.host.view.game, "match", None) if self.host.views else None
        if match and match.last_wrong_call:
            whims.append(("kems", "take_back", {"penalty": match.last_wrong_call.id}))
        return self.rng.choice(whims)

    def _come_to_rest(self) -> None:
        """The links heal, the host ends what is still being played, and all screens must agree."""
        self.world.dies_at_next_word = False
        for screen in self.screens:
            screen.back_ms = 0
        for _ in range(200):
            self._come_back()
            if self.world.table.sitting.party.game == "kems" and self._tempo() in ("live", "calm"):
                self.host.ask("kems", "finish")
            elif all(map(self._is_up_to_date, self.screens)):
                return
            self._pass_time(TURN_MS)
        require(False, "in the end all screens agree")

    def _is_up_to_date(self, screen: Guest) -> bool:
        table = self.world.table
        if not screen.views or screen.connection not in table.screens:
            return False
        player = table.sitting.party.owners.get(table.screens[screen.connection or ""].device)
        return (
            screen.view.game == table.game.view(table.state, player)
            and screen.view.party == self.host.view.party
        )


class _NoErrors(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        raise Broken("no table has an error") from sys.exception()


def simulate(seed: int, mishaps: Sequence[str] = MISHAPS) -> Counter[str]:
    """What happened at that party. Raises `Broken` if it went wrong."""
    handler, log = _NoErrors(), logging.getLogger("kems")
    log.addHandler(handler)
    try:
        with TemporaryDirectory(prefix="kems-") as folder:
            return SimulatedParty(seed, Path(folder), mishaps).run()
    finally:
        log.removeHandler(handler)
