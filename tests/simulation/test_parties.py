"""Small runs of the scripts in scripts/reliability/."""

import asyncio
from collections import Counter
from dataclasses import replace

import pytest

from kems.engine.games import GAMES
from kems.engine.kems import swaps
from kems.engine.party.results import lines_of
from kems.server.tables import recording
from kems.server.tables.asks import Asks
from kems.server.tables.table import Table
from tests.kit.fuzz import fuzz
from tests.kit.kills import kill_repeatedly
from tests.kit.simulation.judge import HARD_CASES
from tests.kit.simulation.party import PLAYED, simulate
from tests.kit.simulation.promises import Broken


def test_whole_parties_keep_every_promise():
    seen = Counter()
    for seed in range(1, 100):
        seen += simulate(seed)
        # A short party seldom sees a match of Kems to its end, so play on until one has.
        if seed >= 30 and seen["kems played to a winner"]:
            break
    assert all(seen[f"{game} played to a winner"] for game in PLAYED)
    assert all(seen[f"{game} in the ledger"] for game in ("kems", "kemps", "codenames"))
    assert seen["mishap: leave"] and seen["mishap: rename"] and seen["a slip was taken back"]
    assert seen["restarts"] and seen["calls judged"] > seen["right calls"] > 0
    assert sum(seen[case] > 0 for case in HARD_CASES) > len(HARD_CASES) / 2


def test_a_seed_replays_its_party():
    assert simulate(7) == simulate(7) != simulate(8)


def forget_to_save(patch):
    commit = Table.commit

    def careless(self, step, must_save=False):
        with patch.context() as disk:
            if step.events:
                disk.setattr(self, "save", lambda: None)
            commit(self, step, must_save)

    patch.setattr(Table, "commit", careless)


def show_everyone_one_hand(patch):
    kems = GAMES["kems"]
    patch.setitem(GAMES, "kems", replace(kems, view=lambda state, who: kems.view(state, who or 1)))


def judge_touches_as_they_arrive(patch):
    as_written = GAMES["kems"].apply

    def apply(state, actor, action, moment):
        late = replace(moment, at_ms=max(moment.at_ms, moment.arrived_ms))
        return as_written(state, actor, action, late)

    patch.setattr(GAMES["kems"], "apply", apply)


def give_a_leaver_no_result(patch):
    def of_those_still_here(result, party):
        return lines_of(result, replace(party, departed=()))

    patch.setattr(recording, "lines_of", of_those_still_here)


FAULTS = {
    "the judge's ledger": give_a_leaver_no_result,
    "nothing told is lost": forget_to_save,
    "secret": show_everyone_one_hand,
    "no card is lost": lambda patch: patch.setattr(swaps, "HAND_SIZE", 5),
    "hands at its touch|a right call voids|a false start wins": judge_touches_as_they_arrive,
    "applied once": lambda patch: patch.setattr(Asks, "last_id", lambda *_: 0),
}


@pytest.mark.parametrize("promise", FAULTS)
def test_a_planted_fault_is_caught(promise, monkeypatch):
    FAULTS[promise](monkeypatch)
    with pytest.raises(Broken, match=promise):
        for seed in range(1, 100):
            simulate(seed)


@pytest.mark.parametrize("game", PLAYED)
def test_a_killed_server_loses_nothing_that_it_acknowledged(game):
    assert asyncio.run(kill_repeatedly(game, 2))["kills"] == 2


def test_junk_is_refused_with_no_traceback_and_no_change():
    refusals = asyncio.run(fuzz(1_500))
    assert refusals["malformed"] and refusals["not_allowed"] and refusals["not_now"]
